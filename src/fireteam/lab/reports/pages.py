"""Filling the report templates. Everything that they are given is escaped."""

from base64 import b64encode
from collections import Counter
from collections.abc import Iterable
from functools import cache
from math import ceil
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

import fireteam
from fireteam.lab.reports.diagrams import Diagrams
from fireteam.lab.statistics.endings import ENDINGS, UNSCORED
from fireteam.lab.statistics.estimates import Estimate, in_points, percent

_MAX_BARS = 24
_TEMPLATES = Path(__file__).parent / "templates"
_TABLE_STYLES = Path(fireteam.__file__).parent / "web" / "styles"


def render_page(name: str, **given: object) -> str:
    return _environment().get_template(f"{name}.html").render(given, diagrams=Diagrams())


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
    environment.filters.update(
        fmt=format,
        percent=percent,
        points=in_points,
        histogram=_histogram,
        reach=_reach,
        data_url=_data_url,
    )
    environment.globals.update(version=fireteam.__version__, ENDINGS=ENDINGS, UNSCORED=UNSCORED)
    return environment


def _histogram(lengths: Counter[int]) -> dict[str, int]:
    """Games by their turns, in bars of equal width."""
    least, most = min(lengths), max(lengths)
    width = ceil((most - least + 1) / _MAX_BARS)
    return {
        str(start) if width == 1 else f"{start}–{start + width - 1}": sum(
            lengths[turns] for turns in range(start, start + width)
        )
        for start in range(least, most + 1, width)
    }


def _reach(differences: Iterable[Estimate]) -> float:
    """How far an axis must run each side of 0 to hold these intervals, in whole tens of points."""
    return ceil(10 * max(max(-each.low, each.high) for each in differences)) / 10


def _data_url(text: str, media_type: str) -> str:
    return f"data:{media_type};base64,{b64encode(text.encode(errors='replace')).decode()}"
