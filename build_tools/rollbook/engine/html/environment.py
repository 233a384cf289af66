"""The one source of HTML in the engine: autoescaped templates, each a set of macros."""

import os.path
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from jinja2.runtime import Context

from rollbook.engine.authoring import Chance
from rollbook.engine.dice import percent
from rollbook.engine.display import counted, decimal, listing, spell
from rollbook.engine.html import chart
from rollbook.engine.model.character import NAME
from rollbook.engine.requests import export_formats, fight, roster

TEMPLATES = os.path.dirname(__file__) + "/templates"


class _Context(Context):
    """Nothing that our templates call takes a context, and asking is a sixth of an edit's time."""

    def call(self, function: Any, /, *args: Any, _loop_vars: object = None, **kwargs: Any) -> Any:
        return function(*args, **kwargs)


# The browser's bundle holds the templates as compiled modules, in the same place.
environment = Environment(
    loader=ChoiceLoader([ModuleLoader(TEMPLATES), FileSystemLoader(TEMPLATES)]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
environment.context_class = _Context
vars(environment)["getattr"] = getattr  # Quicker, but "a.b" is then never an item of a.
environment.filters.update(
    spell=spell, percent=percent, decimal=decimal, listing=listing, counted=counted
)
environment.tests.update(
    chance=lambda value: type(value) is Chance,
    fraction=lambda value: isinstance(value, Fraction),
    list=lambda value: isinstance(value, (list, tuple)),
    fallen=fight.fallen,
)
environment.globals.update(
    NAME=NAME, COUNT=roster.COUNT, SEED=roster.SEED, VIEWS=chart.VIEWS, figure=export_formats.figure
)


@cache
def macros(template: str) -> Any:
    return environment.get_template(f"{template}.html").module
