"""A game as JSON, which is how the build hands it to the browser."""

from collections.abc import Mapping
from typing import Any

from rollbook.engine.dice import Band
from rollbook.engine.model.fields import Field, field_of, settings_of
from rollbook.engine.model.game import (
    Action,
    Aim,
    Example,
    Game,
    Pool,
    Roster,
    Ruling,
    Stat,
    State,
    Widget,
)

# The parts of a game that hold objects of one type, each by its name.
SECTIONS: dict[str, Any] = {
    "stats": Stat,
    "actions": Action,
    "pools": Pool,
    "states": State,
    "rulings": Ruling,
    "examples": Example,
    "widgets": Widget,
}


def to_json(value: Any) -> Any:
    """A game, or any part of one, as keyed data. What has its default is left out."""
    if isinstance(value, Field):
        return to_json(settings_of(value))
    if hasattr(value, "_field_defaults"):
        defaults = value._field_defaults
        return {
            key: to_json(part)
            for key, part in value._asdict().items()
            if key not in defaults or part != defaults[key]
        }
    if isinstance(value, Mapping):
        return {key: to_json(part) for key, part in value.items()}
    return [to_json(part) for part in value] if isinstance(value, list | tuple) else value


def from_json(data: Mapping[str, Any]) -> Game:
    """The game that `to_json` wrote."""
    parts = dict(data)
    for section, kind in SECTIONS.items():
        parts[section] = {name: kind(**each) for name, each in data[section].items()}
    parts["fields"] = {name: field_of(each) for name, each in data["fields"].items()}
    parts["roster"] = Roster(**data["roster"])
    for name, action in parts["actions"].items():
        inputs = [field_of(each) for each in action.inputs]
        bands = tuple(Band(**each) for each in action.bands)
        aim = action.aim and Aim(**action.aim)
        parts["actions"][name] = action._replace(inputs=inputs, bands=bands, aim=aim)
    return Game(**parts)
