"""Renders the page templates. A rule text is only ever a value in them, never a template."""

from jinja2 import (
    Environment,
    FileSystemBytecodeCache,
    FileSystemLoader,
    StrictUndefined,
    select_autoescape,
)

from rollbook.engine.html.environment import environment as widget_environment
from rollbook.project.folders import PACKAGE
from rollbook.text.to_markdown import escape

environment = Environment(
    loader=FileSystemLoader([PACKAGE / "site/templates", PACKAGE / "scaffold/templates"]),
    autoescape=select_autoescape(["html.jinja"]),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
# Compiling the templates would take longer than rendering them.
environment.bytecode_cache = widget_environment.bytecode_cache = FileSystemBytecodeCache()
environment.filters["text"] = escape
environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False}


def render(template: str, /, **values: object) -> str:
    return environment.get_template(f"{template}.jinja").render(values)
