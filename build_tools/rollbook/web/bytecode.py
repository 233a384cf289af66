"""Build time, inside Pyodide: compiles sources for its Python, which the build's own cannot."""

import binascii
import json
import marshal
from contextlib import suppress
from importlib.util import MAGIC_NUMBER

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # There is no source to check it against.


def pyc(path: str, source: bytes | str, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def compile_all() -> None:
    """From the paths and sources in /work/sources.json to /work/0, /work/1 and so on, in base64."""
    with open("/work/sources.json", "rb") as file:
        sources = json.load(file)
    for number, (path, source) in enumerate(sources):
        # If a game imports a file with a mistake in it, the build says so, with the line.
        with open(f"/work/{number}", "wb") as output, suppress(SyntaxError):
            output.write(binascii.b2a_base64(pyc(path, source, optimize=0)))
