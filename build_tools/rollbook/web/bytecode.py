"""Build time, inside Pyodide: compiles sources for its Python, which the build's own cannot."""

import binascii
import json
import marshal
from importlib.util import MAGIC_NUMBER

UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # There is no source to check it against.


def pyc(path: str, source: bytes | str, optimize: int) -> bytes:
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def compile_calculators() -> None:
    """From /work/sources.json to /work/compiled.json, in base64."""
    compiled = {}
    with open("/work/sources.json", "rb") as file:
        for path, source in json.load(file).items():
            try:
                compiled[f"{path}c"] = binascii.b2a_base64(pyc(path, source, 0)).decode()
            except SyntaxError:
                continue  # If a game imports it, the build says so, with the line.
    with open("/work/compiled.json", "w") as output:
        json.dump(compiled, output)
