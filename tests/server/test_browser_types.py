import pytest

from scripts.browser_types import FOLDER, NAMES, declarations


@pytest.mark.parametrize("name", NAMES)
def test_the_browsers_types_are_those_of_the_server(name):
    written = (FOLDER / f"{name}.d.ts").read_text(encoding="utf-8")
    assert written == declarations(name), "run: python scripts/browser_types.py"
