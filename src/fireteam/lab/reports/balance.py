"""The balance report of one simulation."""

from base64 import b64encode
from collections import Counter
from collections.abc import Callable
from math import ceil

from fireteam.lab.reports.boards import Grounds, frames_of, heat_maps
from fireteam.lab.reports.pages import page
from fireteam.lab.results import Results

_MOST_BARS = 24
_MOST_EMBEDDED_ROWS = 20_000


def balance_page(results: Results, replay_link: Callable[[int], str] | None) -> str:
    grounds = Grounds()
    samples = [
        {
            "sample": sample,
            "file": _download("application/toml", sample.file_text()),
            "link": replay_link and replay_link(index),
            "frames": frames_of(sample, grounds),
        }
        for index, sample in enumerate(results.samples)
    ]
    return page(
        "balance",
        results=results,
        lengths=_histogram(results.lengths),
        heat=heat_maps(results, grounds) if results.match.details else {},
        samples=samples,
        grounds=grounds.drawn(),
        csv=results.games <= _MOST_EMBEDDED_ROWS and _download("text/csv", results.csv()),
    )


def _histogram(lengths: Counter[int]) -> dict[str, int]:
    """Games by their turns, in bars of equal width."""
    least, most = min(lengths), max(lengths)
    width = ceil((most - least + 1) / _MOST_BARS)
    return {
        str(start) if width == 1 else f"{start}–{start + width - 1}": sum(
            lengths[turns] for turns in range(start, start + width)
        )
        for start in range(least, most + 1, width)
    }


def _download(kind: str, text: str) -> str:
    return f"data:{kind};base64,{b64encode(text.encode(errors='replace')).decode()}"
