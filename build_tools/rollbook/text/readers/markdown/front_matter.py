"""The settings at the top of a Markdown file: YAML, Hugo's TOML or Homebrewery's metadata."""

import re
import tomllib

import yaml

from rollbook.text.readers.markdown.reading import Reading

# Between two rules there may as well be prose, so the first line must look like a setting.
YAML = re.compile(
    r"\n*---[ \t]*\n"
    r"((?:(?:#.*+)?\n)*+(?:[\w\"'][\w\"' -]{0,60}:.*+\n(?:.*+\n)*?)?)(?:---|\.\.\.) *\n"
)
TOML = re.compile(r"\+\+\+ *\n((?:.*+\n)*?)\+\+\+ *\n")
METADATA = re.compile(r"\n*```metadata *\n((?:.*+\n)*?)``` *\n")
MOST_FOR_C = 4_000  # characters. The parser in C is quicker, and crashes on very deep nesting.


def read_front_matter(text: str, reading: Reading) -> tuple[dict[str, object], int]:
    """The settings, and where the text after them starts."""
    found = YAML.match(text) or METADATA.match(text) or TOML.match(text)
    if not found:
        return {}, 0
    try:
        settings = tomllib.loads(found[1]) if found.re is TOML else _yaml(found[1])
    except (yaml.YAMLError, ValueError, RecursionError):
        reading.note(1, "The front matter cannot be read, and is left out. Check its quotes.")
        return {}, found.end()
    if settings is None and not found[1].strip():
        return {}, found.end()
    if not isinstance(settings, dict):
        return {}, 0
    return {str(key): value for key, value in settings.items()}, found.end()


def _yaml(text: str) -> object:
    has_c = yaml.__with_libyaml__ and len(text) <= MOST_FOR_C
    return yaml.load(text, yaml.CSafeLoader if has_c else yaml.SafeLoader)
