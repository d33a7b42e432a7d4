"""What a designer does in the workshop."""

import re
import tomllib

from playwright.sync_api import expect

from tests.browser.support import pixel_of


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(windows, game, section, base="reference", **options):
    """The editor, on a new pack that extends a built-in one."""
    page = windows.open("/workshop", **options)
    packs = page.get_by_role("region", name=game)
    packs.get_by_role("button", name=f"Make my own from {base}").click()
    open_section(page, section)
    return page


def open_section(page, section):
    page.locator(f".sections [data-key={section}]").click()


def downloaded(page):
    with page.expect_download() as download:
        press(page, "Download as TOML")
    return download.value.path().read_text(encoding="utf-8")


def drag(page, *points):
    page.locator(".canvas").scroll_into_view_if_needed()
    page.mouse.move(*pixel_of(page, *points[0]))
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*pixel_of(page, *point), steps=3)
    page.mouse.up()


def written(page):
    return tomllib.loads(downloaded(page))


def saved_pack(windows, name):
    """The editor, at the Scout of an Arena pack that has just been saved."""
    page = start(windows, "Arena", "about")
    page.get_by_label("Name").fill(name)
    press(page, "Save")
    page.wait_for_url(re.compile(f"pack={name.lower()}#"))
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
    open_section(page, "classes")
    return page
