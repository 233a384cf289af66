"""Reads a sidecar as its schema directs, remembering the line of everything in it.

Values are read by the type that the schema expects and not by YAML's guess, so a label "No" or
a choice "010" stays text. Keys and names may be typed in any letter case.
"""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from rollbook.compiler.sidecar import Place, Sidecar
from rollbook.engine.dice.tokens import PLAIN_MINUS
from rollbook.engine.errors import DesignError, nearest
from rollbook.engine.model.fields import FLAGS
from rollbook.project.sidecar_schema import FIELD, SIDECAR, Schema
from rollbook.text.names import identifier
from rollbook.text.readers.files import read_text

MOST_VALUES = 200_000
NULL = "tag:yaml.org,2002:null"
WHOLE = re.compile(r"[-+]?\d{1,9}")
WANTED = {
    "object": '"key: value" lines, indented under it',
    "array": "a list, such as [a, b]",
    "string": "text; put quotes around it if it has a colon or starts with a bracket",
    "integer": "a whole number",
    "boolean": "true or false",
}


def read_sidecar(path: Path) -> Sidecar:
    """The sidecar in a file, which is an empty one if the file is absent or blank."""
    text, doubts = read_text(path, may_be_blank=True) if path.exists() else ("", [])
    return replace(_Reader(path, text).sidecar(), notes=[note.about(path) for note in doubts])


class _Reader:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self._source = text.split("\n")
        self._root = _compose(path, text)
        self._lines: dict[Place, int] = {}
        self._spellings: dict[Place, str] = {}
        self.error = Sidecar(path, lines=self._lines).error

    def sidecar(self) -> Sidecar:
        data = self._read(self._root, SIDECAR, ()) if self._root else {}
        return Sidecar(self.path, data, self._lines, self._spellings)

    def _read(self, node: yaml.Node, schema: Schema, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        if len(self._lines) > MOST_VALUES or len(place) > 10:
            raise self.error(place, "The sidecar holds too much.", "Check its & and * marks.")
        types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
        if isinstance(node, yaml.MappingNode) and "object" in types:
            return self._mapping(node, schema, place)
        if isinstance(node, yaml.SequenceNode) and "array" in types:
            if not schema.get("minItems", 0) <= len(node.value) <= schema.get("maxItems", 10**9):
                raise self.error(place, f'"{place[-1]}" takes two numbers.', "Write [low, high].")
            items = schema.get("items", {"type": "string"})
            return [self._read(item, items, (*place, i)) for i, item in enumerate(node.value)]
        if node.tag == NULL and "null" in types:
            empty = yaml.MappingNode("", [])
            return self._mapping(empty, schema, place) if "object" in types else None
        if isinstance(node, yaml.ScalarNode):
            text = node.value.strip()
            if types == ["array", "string"]:
                return [self._text(part, schema["items"], place) for part in _split(text)]
            if "string" in types:
                self._refuse_if_cut(node, place)
                return self._text(text, schema, place)
            if "integer" in types and WHOLE.fullmatch(digits := text.translate(PLAIN_MINUS)):
                if int(digits) < (least := schema.get("minimum", int(digits))):
                    raise self.error(place, f"{digits} is too low.", f"Use {least} or more.")
                return int(digits)
            if "boolean" in types and text.casefold() in FLAGS:
                return FLAGS[text.casefold()]
        what = next((f'"{key}"' for key in reversed(place) if isinstance(key, str)), "The sidecar")
        advice = f"Give it {WANTED[types[0]]}."
        if schema is FIELD:
            advice = "Write it like {roll: 3d6}, {default: 0} or {type: text}."
        raise self.error(place, f"{what} has the wrong kind of value.", advice)

    def _refuse_if_cut(self, node: yaml.ScalarNode, place: Place) -> None:
        """YAML takes the end of "Issue #3" for a comment."""
        rest = "".join(self._source[node.end_mark.line : node.end_mark.line + 1])[
            node.end_mark.column :
        ]
        if not node.style and re.match(r" #\d", rest):
            problem = f'Everything from "{rest.split()[0]}" on is read as a comment.'
            raise self.error(place, problem, "Put quotes around the text, or a space after the #.")

    def _text(self, text: str, schema: Schema, place: Place) -> str:
        if "enum" in schema:
            if text.casefold() not in schema["enum"]:
                raise self.error(place, f'"{text}" is not allowed.', nearest(text, schema["enum"]))
            return text.casefold()
        if schema.get("format") == "name":
            if not identifier(text):
                raise self.error(place, f'"{text}" is no name.', "Use letters and digits.")
            return identifier(text)
        return " ".join(text.split())

    def _mapping(self, node: yaml.MappingNode, schema: Schema, place: Place) -> dict[str, Any]:
        found: dict[str, Any] = {}
        properties = schema.get("properties")
        for key_node, value in node.value:
            typed, line = str(key_node.value).strip(), key_node.start_mark.line + 1
            key = identifier(typed) if properties or "propertyNames" in schema else typed
            if not key or not isinstance(key_node, yaml.ScalarNode):
                raise DesignError(
                    self.path, line, "This key is no name.", "Use letters and digits."
                )
            if key in found:
                raise DesignError(self.path, line, f'"{typed}" is here twice.', "Merge the two.")
            if properties and key not in properties:
                advice = nearest(key, properties)
                if ":" in typed:
                    advice = "Put a space after the colon."
                elif value.tag == NULL and node.flow_style:
                    advice += " Text with a comma in it needs quotes here."
                raise DesignError(self.path, line, f'"{typed}" is not a known key.', advice)
            self._lines[(*place, key)], self._spellings[(*place, key)] = line, typed
            inner = properties[key] if properties else schema["additionalProperties"]
            found[key] = self._read(value, inner, (*place, key))
        for key in schema.get("required", ()):
            if key not in found:
                raise self.error(place, f'"{place[-1]}" has no "{key}".', "Add one under it.")
        return found


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",") if part.strip()]


def _compose(path: Path, text: str) -> yaml.Node | None:
    try:
        node: yaml.Node | None = yaml.compose(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        line = mark.line + 1 if mark else None
        advice = _advice("".join(text.split("\n")[line - 1 : line]) if line else "")
        problem = (
            f"This is not valid YAML: {getattr(error, 'problem', 'a character is not allowed')}."
        )
        raise DesignError(path, line, problem, advice) from None
    return node


def _advice(line: str) -> str:
    """The likeliest cure for a line that is not YAML."""
    if line.lstrip().startswith("```"):
        return "Take out the lines of backticks, which only mark an example."
    if "\t" in line:
        return "Indent with spaces: this line has a tab."
    return "Check the indentation, and put quotes around text that has a colon or a bracket."
