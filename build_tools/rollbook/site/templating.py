"""Renders the page templates. A rule text is only ever a value in them, never a template."""

from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
    select_autoescape,
)

from rollbook.engine import markup
from rollbook.text.markdown import escape

environment = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=select_autoescape(["html.jinja"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
# Compiling the templates would take longer than rendering them.
environment.bytecode_cache = markup.environment.bytecode_cache = FileSystemBytecodeCache()
environment.filters["text"] = escape
environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def render(template: str, /, **values: object) -> str:
    return environment.get_template(f"{template}.jinja").render(values)
