"""Build time, inside Pyodide: compiles sources for its Python, which the build's own cannot."""

import binascii
import json
import marshal
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ast import Module


def marshalled(path: str, source: "bytes | str | Module", optimize: int) -> bytes:
    return marshal.dumps(compile(source, path, "exec", dont_inherit=True, optimize=optimize))


def compile_all() -> None:
    """From the paths and sources in /host/sources.json to /host/0, /host/1 and so on, in base64."""
    with open("/host/sources.json", "rb") as file:
        sources = json.load(file)
    for number, (path, source) in enumerate(sources):
        # If a game imports a file with a mistake in it, the build says so, with the line.
        with open(f"/host/{number}", "wb") as output, suppress(SyntaxError):
            output.write(binascii.b2a_base64(marshalled(path, source, optimize=0)))
