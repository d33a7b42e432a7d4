"""The pages use only what MDN's data says that the browsers in docs/playing.md have."""

import json
import re
from collections import defaultdict

import pytest
from playwright.sync_api import expect

from tests.support import ROOT

OLDEST = {"safari": "16.5", "safari_ios": "16.5", "chrome": "112", "firefox": "121"}
WEB = ROOT / "src" / "fireteam" / "web"
DATA = ROOT / "node_modules" / "@mdn" / "browser-compat-data" / "data.json"
# A browser without one of these loses a little polish and nothing else.
COSMETIC = {"accent-color", "cursor", "resize", "rx", "scrollbar-width"}
# The pages' own class and its instances. Newer browsers have globals with the same names.
OWN_NAMES = {"Viewport", "viewport"}


@pytest.fixture(scope="module")
def data():
    if not DATA.exists():
        pytest.skip("MDN's data is not installed; run `make check`")
    return json.loads(DATA.read_bytes())


def version(text):
    return [int(part) for part in re.findall(r"\d+", text or "")] or [10_000]


def is_supported(feature, prefixes=(None,)):
    def has(browser):
        said = feature["__compat"]["support"][browser]
        return any(
            version(each["version_added"]) <= version(OLDEST[browser])
            and version(each.get("version_removed")) > version(OLDEST[browser])
            and each.get("prefix") in prefixes
            and not each.keys() & {"flags", "alternative_name"}
            for each in (said if isinstance(said, list) else [said])
        )

    return all(map(has, OLDEST))


def by_name(*trees):
    """Every feature in the trees, under its last name."""
    found, pending = defaultdict(list), list(trees)
    while pending:
        for name, feature in pending.pop().items():
            if name != "__compat":
                pending.append(feature)
                if "__compat" in feature:
                    found[name.removesuffix("_static")].append(feature)
    return found


def too_new(names, features):
    return {
        name for name in names if features.get(name) and not any(map(is_supported, features[name]))
    }


def sources(pattern):
    texts = (path.read_text(encoding="utf-8") for path in sorted(WEB.rglob(pattern)))
    return re.sub(r"/\*.*?\*/|(?<!\S)// [^\n]*", "", "\n".join(texts), flags=re.DOTALL)


@pytest.mark.npm
def test_the_styles_use_nothing_newer(data):
    css, styles = data["css"], sources("*.css")
    found = too_new(re.findall(r"(?<![:\w-])([a-z-]+)\(", styles), by_name(css["types"]))
    found |= too_new(re.findall(r"\d([a-z]+)\b", styles), by_name(css["types"]["length"]))
    found |= too_new(re.findall(r":([a-z-]+)", styles), by_name(css["selectors"]))
    found |= too_new(re.findall(r"@([a-z-]+)", styles), by_name(css["at-rules"]))
    for block in re.split("[{}]", styles):
        for name, value in re.findall(r"(?<![\w-])([a-z][a-z-]*): ([^;]*);", block):
            feature = css["properties"][name]
            prefixes = (None, "-webkit-") if f"-webkit-{name}:" in block else (None,)
            if name in COSMETIC:
                continue
            if not is_supported(feature, prefixes):
                found.add(name)
            elif prefixes == (None,):
                words = too_new(re.findall("[a-z-]+", value), by_name(feature))
                found |= {f"{name}: {word}" for word in words}
    assert found == set()


def test_no_nested_selector_begins_with_a_letter():
    """Safari reads such a rule only from 17.2, and Chrome from 120. Put `&` before it."""
    outer, bare = [], []
    for text, mark in re.findall(r"([^{};]*)([{};])", sources("*.css")):
        if mark == "{":
            if any(not each.startswith("@") for each in outer):
                bare += re.findall(r"(?:^|,\n)\s*([a-z].*)", text)
            outer.append(text.strip())
        elif mark == "}":
            outer.pop()
    assert bare == []


@pytest.mark.npm
def test_the_scripts_use_nothing_newer(data):
    scripts = sources("*.js")
    builtins = data["javascript"]["builtins"]
    api = data["api"]
    our_methods = set(re.findall(r"(?m)^ +(?:async )?(\w+)\(.*\) \{$", scripts))
    methods = set(re.findall(r"(?<!\.)\.(\w+)\(", scripts)) - our_methods
    found = too_new(methods, by_name(api, builtins))
    everywhere = {name: [each] for name, each in (api["Window"] | api | builtins).items()}
    found |= too_new(set(re.findall(r"(?<![\w.#])(\w+)[(.]", scripts)) - OWN_NAMES, everywhere)
    for owner, member in re.findall(r"\b([A-Z]\w+)\.(\w+)", scripts):
        found |= too_new([member], by_name(builtins.get(owner) or api.get(owner, {})))
    assert found == set()


def test_an_older_browser_is_told_so_with_the_versions_that_the_manual_gives(windows):
    page = windows.open("/")
    page.get_by_role("button", name="Play Arena").wait_for()
    page.add_init_script("CSS.supports = (condition) => !condition.includes('&')")
    windows.expected.append("Content Security Policy")
    page.goto("/?game=arena", wait_until="networkidle")
    assert page.screenshot()
    expect(page.locator("body")).to_contain_text("This browser is too old for Fireteam")
    expect(page.get_by_role("button")).to_have_count(0)
    manual = (ROOT / "docs" / "playing.md").read_text(encoding="utf-8")
    for words in ("Safari {safari}", "Chrome or Edge {chrome}", "Firefox {firefox}"):
        assert words.format(**OLDEST) in page.locator("body").inner_text()
        assert words.format(**OLDEST) in manual
