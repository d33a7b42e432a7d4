"""No edit in the workshop is taken back by a later one, or by a late reply."""

import re

import pytest
from playwright.sync_api import expect

from fireteam.files.dotted_keys import value_at
from fireteam.games import RULESETS
from fireteam.workshop.editing.drafts import Draft
from fireteam.workshop.editing.schemas import whole_schema
from tests.browser.support import pixel_of
from tests.browser.workshop_support import downloaded, drag, open_section, press, start, written
from tests.server.support import wait_for

# Each list that a form shows: a field to edit in it, the new value, and the button that adds to it.
LISTS = {
    "strike-teams": {
        "missions.tutorial.stages.0.objectives": (".0.heroes", 7, "Add objective 2"),
        "missions.tutorial.stages": (".0.name", "Renamed", "Add stage 2"),
        "missions.tutorial.characters": (".0", "hydra", "Add character 4"),
        "cards.hurl-shield.shared_with": (".0", "iron-man", "Add shared with 4"),
    },
    "arena": {
        "rosters.red": (".0", "heavy", "Add red 6"),
        "rosters.blu": (".1", "sniper", "Add blu 6"),
        "classes.scout.without": (".0", "splash", "Add without 2"),
    },
}
# The lists that only `campaign` has: a field of the first item, and its new value.
CAMPAIGN_LISTS = {
    "missions.first-strike.stages.0.objectives.0.squares": (".0", "k2"),
    "missions.first-strike.loadouts.cap": (".1", "shield-block"),
    **{f"levels.{name}": (".1", 5) for name in ("points", "build", "cards")},
    "tiles.gatehouse.rows": (".0", "..c.."),
    "tiles.gatehouse.walls": (".0", "a1-b1"),
    "scenarios.jammers.objectives.0.place.count": (".0", 1),
    "scenarios.jammers.objectives": (".0.heroes", 3),
    "scenarios.blueprints.objectives.0.exit.count": (".0", 2),
    **{f"scaling.{name}": (".0", 6) for name in ("tiles", "white_points")},
    "scaling.groups": (".0", 2),
    **{f"scaling.henchman_{name}": (".0", 60) for name in ("figures", "income")},
    **{f"scaling.villain_{name}": (".0", 60) for name in ("income", "health")},
    **{f"balance.{name}": (".0", 1) for name in ("team", "level", "level_lead")},
    "balance.characters.cap": (".0", 1),
    "balance.scenarios.jammers": (".0", 1),
    "campaigns.thirteenth-hour.missions.0.henchmen": (".0", "brute"),
    "campaigns.thirteenth-hour.missions.0.scenarios": (".0", "scouts"),
    "campaigns.thirteenth-hour.missions": (".0.name", "Renamed"),
}
CAMPAIGN_COLLECTIONS = ["tiles", "scenarios", "campaigns"]
IDS = r"tutorial|hurl-shield|scout|first-strike|cap\b|gatehouse|jammers|blueprints|thirteenth-hour"


def contents(page, game):
    return Draft(RULESETS[game], downloaded(page)).contents()


def edit(page, key, value):
    control = page.locator(f".content :is(input, select)[data-key='{key}']")
    if control.evaluate("control => control.tagName") == "SELECT":
        control.select_option(value)
    else:
        control.fill(str(value))


def containers(game):
    """The lists and the tables of entries in a game's schema, as in `missions.*.stages`."""
    schema = whole_schema(RULESETS[game])

    def walk(rule, key):
        if "$ref" in rule:
            rule = schema["$defs"][rule["$ref"].rpartition("/")[2]]
        for kind in rule.get("anyOf", []):
            yield from walk(kind, key)
        for name, inner in rule.get("properties", {}).items():
            yield from walk(inner, f"{key}.{name}".lstrip("."))
        entries = [*rule.get("patternProperties", {}).values(), rule.get("additionalProperties")]
        for kind, inner in (("list", rule.get("items")), ("collection", entries[0])):
            if isinstance(inner, dict):
                yield kind, key
                yield from walk(inner, f"{key}.*")

    return [(kind, key) for kind, key in walk(schema, "") if key not in ("remove", "rulebook")]


@pytest.mark.parametrize("game", RULESETS)
def test_adding_to_a_list_or_removing_from_it_keeps_its_edits(windows, game):
    in_forms = {key for kind, key in containers(game) if kind == "list" and key[:5] != "maps."}
    tested = [*LISTS[game], *(CAMPAIGN_LISTS if game == "strike-teams" else ())]
    assert {re.sub(rf"{IDS}|\d", "*", key) for key in tested} == in_forms
    page = start(windows, RULESETS[game].title, next(iter(LISTS[game])).partition(".")[0])
    for key, (field, value, add) in LISTS[game].items():
        open_section(page, key.partition(".")[0])
        if value_at(contents(page, game), key) is None:
            page.locator(f"[data-key='add {key}']").click()
        edit(page, key + field, value)
        before = value_at(contents(page, game), key)
        assert value_at(before, field[1:]) == value
        press(page, add)
        assert value_at(contents(page, game), key)[:-1] == before
        page.locator(f"[data-field='{key}']").get_by_label(add.replace("Add", "Remove")).click()
        assert value_at(contents(page, game), key) == before
    final = contents(page, game)
    for key, (field, value, _) in LISTS[game].items():
        assert value_at(final, key + field) == value


def test_changing_the_length_of_a_campaigns_list_keeps_its_edits(windows):
    page = start(windows, "Strike Teams", "missions", "campaign")
    before, lengths = contents(page, "strike-teams"), {}
    for key, (field, value) in CAMPAIGN_LISTS.items():
        table, entry, *_ = key.split(".")
        open_section(page, table)
        if ("collection", table) in containers("strike-teams"):
            page.locator(f".entries [data-key='{table}.{entry}']").click()
        part, add = (page.locator(f"[data-{each}{key}']") for each in ("field='", "key='add "))
        part.or_(add).wait_for()
        if add.count():
            add.click()
        edit(page, key + field, value)
        # A list that the pack leaves out shows its default.
        length = len(value_at(before, key) or part.locator(".item").all())
        if length > 1:
            part.get_by_role("button", name=re.compile(f"^Remove .* {length}$")).last.click()
        else:
            part.get_by_role("button", name=re.compile("^Add .* 2$")).click()
        lengths[key] = length - 1 if length > 1 else 2
    final = contents(page, "strike-teams")
    for key, (field, value) in CAMPAIGN_LISTS.items():
        assert (value_at(final, key + field), len(value_at(final, key))) == (value, lengths[key])


@pytest.mark.parametrize(
    ("game", "base"), [*((game, "reference") for game in RULESETS), ("strike-teams", "campaign")]
)
def test_every_command_on_a_collection_keeps_its_edits(windows, game, base):
    # A table by id inside an entry has no such commands, and test_workshop.py edits it.
    every = [key for kind, key in containers(game) if kind == "collection" and "." not in key]
    tables = [key for key in every if (key in CAMPAIGN_COLLECTIONS) == (base == "campaign")]
    assert len(tables) > 1
    page = start(windows, RULESETS[game].title, tables[0], base)
    firsts = {}

    def answer(button, text):
        page.locator(".content").get_by_role("button", name=re.compile(button)).click()
        page.locator("dialog input").fill(text)
        page.keyboard.press("Enter")

    for table in tables:
        open_section(page, table)
        first = firsts[table] = page.locator(".entry [data-key=id]").inner_text()
        edit(page, f"{table}.{first}.name", "Edited")
        answer("^Duplicate", "Copy")
        edit(page, f"{table}.copy.name", "Edited copy")
        answer("^Change the id", "moved")
        edit(page, f"{table}.moved.name", "Edited again")
        answer("^New ", "Spare")
        press(page, "Remove")
        page.locator(f".entries [data-key='{table}.{first}']").click()
        if page.locator(".entry [data-key=first]").count():
            press(page, "Put first")
    final = contents(page, game)
    for table, first in firsts.items():
        assert final[table][first]["name"] == "Edited"
        assert final[table]["moved"] == final[table][first] | {"name": "Edited again"}
        assert not final[table].keys() & {"copy", "spare"}


def test_a_number_is_left_as_it_was_typed_through_the_servers_check(windows):
    page = start(windows, "Arena", "classes")
    box = page.get_by_label("Move", exact=True)
    box.clear()
    box.press_sequentially("5.0")
    assert written(page)["classes"] == {"scout": {"move": 5}}
    box.press("End")
    box.press_sequentially("5")
    assert written(page)["classes"] == {"scout": {"move": 5.05}}


def test_a_blank_field_of_a_class_that_extends_another_shows_and_takes_its_value(windows):
    page = start(windows, "Arena", "toml")
    source = page.get_by_label("The pack as TOML")
    source.fill(source.input_value() + '[classes.giant]\nextends = "heavy"\nhealth = 40\n')
    open_section(page, "classes")
    page.locator(".entries [data-key='classes.giant']").click()
    expect(page.get_by_label("Health")).to_have_attribute("placeholder", "30")
    page.get_by_label("Health").clear()
    assert written(page)["classes"] == {"giant": {"extends": "heavy"}}


def test_painting_resizing_and_naming_a_map_keep_each_other(windows):
    page = start(windows, "Strike Teams", "maps")
    drag(page, (3.5, 1.5), (4.5, 1.5))
    page.get_by_label("Name").fill("Renamed")
    press(page, "Wall")
    drag(page, (2, 2), (3, 2))
    page.get_by_label("Width").fill("16")
    page.keyboard.press("Control+s")
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
    page.reload()
    painted = written(page)["maps"]["warehouse"]
    assert (painted["name"], painted["rows"][1]) == ("Renamed", "G..##......c....")
    assert painted["walls"][-1] == "c2-c3"


def test_a_drag_that_outlasts_an_undo_does_not_write_its_old_shape_over_another(windows):
    page = start(windows, "Arena", "maps")
    page.get_by_label("Mirror").select_option("none")
    press(page, "Box")
    drag(page, (2, 2), (4, 3))
    drag(page, (2, 20), (4, 21))
    press(page, "Move")
    both = written(page)["maps"]["yard"]["terrain"]
    page.mouse.click(*pixel_of(page, 3, 2.5))
    press(page, "Remove shape")
    page.mouse.move(*pixel_of(page, 3, 20.5))
    page.mouse.down()
    page.mouse.move(*pixel_of(page, 4, 20.5), steps=3)
    for _ in range(2):
        page.keyboard.press("Control+z")
    page.mouse.move(*pixel_of(page, 5, 20.5), steps=3)
    page.mouse.up()
    assert written(page)["maps"]["yard"]["terrain"] == both


def test_an_edit_made_while_a_save_waits_for_the_server_is_saved_too(windows):
    page = start(windows, "Arena", "classes")
    page.get_by_label("Health").wait_for()
    held = []
    page.route("**/drafts/check", lambda route: held.append(route), times=1)
    page.get_by_label("Health").fill("21")
    press(page, "Save")
    wait_for(lambda: page.title() and held)
    page.get_by_label("Move", exact=True).fill("5")
    held[0].continue_()
    expect(page.locator(".toolbar")).to_contain_text("· Saved")
    assert written(page)["classes"]["scout"] == {"health": 21, "move": 5}


def test_tuned_values_leave_alone_what_was_edited_while_tuning_ran(windows):
    page = start(windows, "Arena", "measure")
    changes = {f"classes.{unit}.health": 15 for unit in ("scout", "soldier")}
    finding = {"verdict": "Tuned.", "caption": "", "changes": changes, "reports": ["Report"]}
    finding |= {"scores": [], "cautions": [], "samples": []}
    job = {"id": "tuning", "status": "done", "finding": finding}
    page.route("**/api/workshop/jobs**", lambda route: route.fulfill(json=job))
    page.route("**/api/workshop/jobs/**", lambda route: route.fulfill(json=job))
    page.get_by_text("Let the computer tune it").click()
    for key in changes:
        page.get_by_label("It may change").select_option(key)
    press(page, "Tune")
    page.locator(".finding").wait_for()
    open_section(page, "classes")
    page.get_by_label("Health").fill("21")
    open_section(page, "measure")
    press(page, "Use these values")
    assert written(page)["classes"] == {"scout": {"health": 21}, "soldier": {"health": 15}}
    expect(page.locator(".toast")).to_contain_text("Scout › health")
    expect(page.locator(".finding")).to_contain_text("Soldier › health: 15 →")


def test_typing_a_letter_with_altgr_or_undoing_in_another_box_leaves_the_pack_alone(windows):
    page = start(windows, "Arena", "classes")
    page.get_by_label("Health").fill("21")
    name = page.get_by_label("Name")
    for keys in ({"altKey": True}, {"isComposing": True}):
        for key in "zs":
            name.dispatch_event("keydown", {"key": key, "ctrlKey": True, **keys})
    open_section(page, "measure")
    page.get_by_text("Let the computer tune it").click()
    page.get_by_label("Target for").press_sequentially("4")
    page.keyboard.press("Control+z")
    assert written(page)["classes"] == {"scout": {"health": 21}}
    expect(page.locator(".toolbar")).to_contain_text("Not saved")


def test_a_button_that_goes_when_it_is_pressed_hands_the_focus_to_a_field(windows):
    page = start(windows, "Arena", "classes")
    page.get_by_label("Health").fill("21")
    press(page, "Was 13")
    expect(page.get_by_label("Health")).to_be_focused()
    page.locator(".entries button").last.click()
    press(page, "Put first")
    expect(page.get_by_label("Name")).to_be_focused()


def test_a_pack_keeps_its_name_while_its_toml_cannot_be_read(windows):
    page = start(windows, "Arena", "toml")
    page.get_by_label("The pack as TOML").fill("[")
    expect(page.locator(".toolbar")).to_contain_text("1 error")
    expect(page.get_by_role("heading", level=1)).to_have_text("My reference pack")
