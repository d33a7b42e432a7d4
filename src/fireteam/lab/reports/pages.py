"""Filling the report templates. Everything that they are given is escaped."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import fireteam
from fireteam.lab.differences import described
from fireteam.lab.endings import ENDINGS, UNSCORED
from fireteam.lab.rounding import in_points, percent

_TEMPLATES = Path(__file__).parent / "templates"
_TABLE_STYLES = Path(fireteam.__file__).parent / "web" / "styles"


def page(name: str, **given: object) -> str:
    return _environment().get_template(f"{name}.html").render(given)


@cache
def _environment() -> Environment:
    environment = Environment(
        # The table's colours are included, so that a report looks like the product it came from.
        loader=FileSystemLoader([_TEMPLATES, _TABLE_STYLES]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(fmt=format, percent=percent, points=in_points, described=described)
    environment.globals.update(version=fireteam.__version__, ENDINGS=ENDINGS, UNSCORED=UNSCORED)
    return environment
