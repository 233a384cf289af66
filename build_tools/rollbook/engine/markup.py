"""The one source of HTML in the engine: autoescaped templates, each a set of macros."""

import os.path
from fractions import Fraction
from functools import cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, ModuleLoader, StrictUndefined
from jinja2.runtime import Context

from rollbook.engine import chart, fight, party, sharing
from rollbook.engine.calculator import Chance
from rollbook.engine.character import NAME
from rollbook.engine.dice import percent
from rollbook.engine.spelling import counted, decimal, listing, spell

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
    NAME=NAME, COUNT=party.COUNT, SEED=party.SEED, VIEWS=chart.VIEWS, figure=sharing.figure
)


@cache
def macros(template: str) -> Any:
    return environment.get_template(f"{template}.html").module
