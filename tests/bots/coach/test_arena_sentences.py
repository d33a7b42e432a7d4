"""Every sentence of the coach's about Arena is true, on built-in and random packs."""

import os
import re
from math import dist

import pytest

import fireteam
from fireteam.engine.notation import words_of
from fireteam.engine.protocols.explanations import Line, Variation
from fireteam.engine.steps import END
from fireteam.games.arena.rules.notation import parse
from fireteam.games.arena.rules.state import with_unit_at
from fireteam.games.arena.rules.steps import Pick
from tests.bots.coach.claims import Claims, events_in, ids_in
from tests.games.arena.previews.support import HILL, SPECIALIST_PACK, on_the_hill
from tests.games.arena.support import pack_with

claim = Claims("arena")
WHO, NUMBER = r"<([^>]+)>", r"(\d+(?:\.\d+)?)"
WITH_ODDS = rf"{WHO} \(([^)]+)\)"


def state(position):
    return position.describe()


def preview(position, step):
    return claim.preview(position, kind="step", step=str(step))


def odds_of(position, step):
    """The odds that the table shows for the rolls that a step commits its side to."""
    if step.kind == "attack":
        return preview(position, step)["manners"][0]["odds"]
    if step.kind == "fire":
        return [claim.ruleset.previews.view(position)["reaction"]["odds"]]
    if step.kind in ("move", "jump"):
        hazards = [each["odds"] for each in preview(position, step)["hazards"]]
        return [odds for odds in hazards if odds["cause"] != "reaction"]
    return []


def odds_in(line, side, own=True):
    return [
        odds
        for position, step in zip(line.positions, line.steps, strict=False)
        if position.waiting() != "dice" and (position.waiting() == side) == own
        for odds in odds_of(position, step)
    ]


def is_near(shown, chance):
    return abs(float(shown.strip("<>")) - 100 * chance) <= (1 if shown[0] in "<>" else 0.5001)


def fits(text, found):
    """Whether the text has the odds of the one roll, or the sum of the averages of several."""
    average = float(re.search(rf"{NUMBER} damage on average", text)[1])
    chances = {
        "hit": "to hit",
        "defeat": "to defeat(?! once)",
        "defeat_with_burn": "(?:to defeat )?once",
    }
    shown = {key: re.search(rf"([<>]?\d+)% {words}", text) for key, words in chances.items()}
    return abs(average - sum(odds["average"] for odds in found)) <= 0.05001 and all(
        len(found) == 1 and is_near(match[1], found[0][key])
        for key, match in shown.items()
        if match
    )


def each_fits(text, found):
    told = re.findall(WITH_ODDS, text)
    return told != [] and all(
        any(odds["victim"] == unit and fits(words, [odds]) for odds in found)
        for unit, words in told
    )


def who(found, role):
    return {odds[role] for odds in found}


def threats(position, unit):
    shots = claim.preview(position, kind="unit", unit=unit)["exchange"]["threats"]
    return who([shot["odds"] for shot in shots], "attacker")


def threats_after(c):
    if c.step.kind == "place":
        return threats(c.after, c.step.unit)
    shots = preview(c.before, c.step)["exchange"]["threats"]
    return who([shot["odds"] for shot in shots], "attacker")


def is_gap(position, one, other, told):
    places, base = state(position)["units"], position.board.radius / 50
    return abs(dist(places[one], places[other]) - base - float(told)) <= 0.0101


@claim(rf"{WHO} has (\d+) health: (.+)")
def _(c, unit, health, odds):
    main = odds_of(c.before, c.step)[:1]
    return (
        state(c.before)["health"][unit] == int(health)
        and who(main, "victim") == {unit}
        and fits(odds, main)
    )


@claim(r"(?:It also hits|On the way it bats) (.+)")
def _(c, text):
    return each_fits(text, odds_of(c.before, c.step))


@claim(r"That gives up the move")
def _(c):
    return c.step.steady


@claim(r"From there it can attack (.+)")
def _(c, text):
    move = preview(c.before, c.step)
    return move["may_attack"] and each_fits(
        text, [shot["odds"] for shot in move["exchange"]["shots"]]
    )


@claim(r"<[^>]+> is then no longer open to (.+)")
def _(c, enemies):
    return set(ids_in(enemies)) == threats(c.before, c.step.unit) - threats_after(c)


@claim(r"<[^>]+> will be open to (.+)")
def _(c, enemies):
    return set(ids_in(enemies)) == threats_after(c)


@claim(r"On the way it may draw fire from (.+)")
def _(c, text):
    hazards = [each["odds"] for each in preview(c.before, c.step)["hazards"]]
    fire = [{**odds, "victim": odds["attacker"]} for odds in hazards if odds["cause"] == "reaction"]
    return len(ids_in(text)) == len(fire) and each_fits(text, fire)


def at_destination(c):
    if c.step.kind == "place":
        return c.after
    return with_unit_at(c.before, c.before.unit(c.step.unit), *c.step.corners[-1])[0]


def is_beyond_reach(position, unit, enemy):
    """Whether no corner of the area that the enemy's preview shows has the unit in range."""
    shown, places = claim.preview(position, kind="unit", unit=enemy), state(position)["units"]
    corners = [corner for ring in shown["reach"] + shown["jump_reach"] for corner in ring]
    farthest = (position.unit(enemy).kind.attack.range + 2 * position.board.radius) / 100
    return all(dist(corner, places[unit]) > farthest - 0.02 for corner in corners)


@claim(
    rf"That (closes on|closes up to|keeps .+ back from) {WHO}, "
    rf"{NUMBER} in away(?: instead of {NUMBER})?(, still beyond its move and attack)?"
)
def _(c, verb, other, now, was, is_safe):
    after, unit = at_destination(c), c.step.unit
    old, new = (dist(*map(state(each)["units"].get, (unit, other))) for each in (c.before, after))
    return (
        (abs(new - old) < 0.52 if was is None else is_gap(c.before, unit, other, was))
        and is_gap(after, unit, other, now)
        and (was is None or verb.startswith("closes") == (float(now) < float(was)))
        and (abs(new - old) < 0.02 or verb.startswith("closes") == (new < old))
        and (verb == "closes up to") == (after.roster()[other] == c.side)
        and (not is_safe or is_beyond_reach(after, unit, other))
    )


@claim(rf"That takes {WHO} beyond a move and an attack by (.+)")
def _(c, unit, enemies):
    return all(is_beyond_reach(at_destination(c), unit, enemy) for enemy in ids_in(enemies))


def is_hidden(position, unit, enemy):
    alone = position.copy()
    for each in alone.units:
        each.on_table = each.id in (unit, enemy)
    shot = preview(alone, f"attack {enemy} {unit}")
    return shot["blocking_terrain"] and not shot["lines"]


@claim(rf"Terrain hides {WHO} from (.+)")
def _(c, unit, enemies):
    return all(is_hidden(at_destination(c), unit, enemy) for enemy in ids_in(enemies))


@claim(rf"After the best reply, {WHO} can attack {WHO} next turn")
def _(c, unit, enemy):
    found = odds_in(c.variation.next_turn, c.side)
    return any((odds["attacker"], odds["victim"]) == (unit, enemy) for odds in found)


@claim(rf"{WHO} has (\d+) health, and this shot has (.+)")
def _(c, unit, health, odds):
    shown = claim.ruleset.previews.view(c.before)["reaction"]["odds"]
    return state(c.before)["health"][unit] == int(health) and fits(odds, [shown])


@claim(r"Kept, it meets (.+) in the best reply")
def _(c, text):
    return each_fits(text, odds_in(c.variation.reply, c.side))


@claim(rf"Holding fire lets {WHO} keep it for any later mover in this turn")
def _(c, unit):
    return unit not in state(c.after)["reacted"]


@claim(
    rf"There {WHO} is {NUMBER} in from the centre of the table, which takes it at least (\d+) .+"
)
def _(c, unit, inches, moves):
    centre = c.after.board.width / 200, c.after.board.height / 200
    away, move = dist(state(c.after)["units"][unit], centre), c.after.unit(unit).kind.walk.distance
    return abs(away - float(inches)) < 0.06 and (int(moves) - 1) * move < 100 * away + 1


@claim(rf"There {WHO} is {NUMBER} in from {WHO}")
def _(c, unit, gap, enemy):
    return is_gap(c.after, unit, enemy, gap)


@claim(r"The game then (?:is (draw)n|goes to (\w+))")
def _(c, draw, winner):
    return c.after.winner() == (draw or winner.lower())


@claim(r"No unit has a move left, or a target for an attack")
def _(c):
    return [str(step) for step in c.before.choices()] == ["end"]


@claim(r"No unit with an attack left has a target")
@claim(r"That leaves (.+) with an attack unused")
def _(c, units=""):
    return set(ids_in(units)) == set(preview(c.before, "end")["unused"])


@claim(r"No enemy can attack (.+) without moving first")
def _(c, units):
    return not any(threats(c.before, unit) for unit in ids_in(units))


@claim(r"The best reply draws fire from (.+)")
def _(c, units):
    return set(ids_in(units)) == who(odds_in(c.variation.reply, c.side), "attacker")


@claim(r"The best reply attacks (?:nobody|(.+) \((.+)\))")
def _(c, units, odds):
    found = odds_in(c.variation.reply, c.side, False)
    return set(ids_in(units)) == who(found, "victim") and fits(odds, found) if units else not found


# What a played plan allowed, and what a better one gains.


@claim(r"That allowed a draw, once nobody has been hurt for \d+ turns")
def _(c):
    return c.variation.reply.end.is_stalled()


@claim(r"It avoids that draw")
def _(c):
    return c.variation.reply.end.winner() != "draw"


@claim(rf"{WHO} was not attacked(?:, and kept its (\d+) health)?")
def _(c, unit, health):
    plan = c.variation.plan
    has_health = health is None or state(plan.end)["health"][unit] == int(health)
    return unit not in who(odds_in(plan, c.side), "victim") and has_health


@claim(rf"No attack on {WHO} had better than ([<>]?\d+)% to defeat it")
def _(c, unit, chance):
    found = [odds for odds in odds_in(c.variation.plan, c.side) if odds["victim"] == unit]
    return is_near(chance, max(odds["defeat_with_burn"] for odds in found))


@claim(rf"It has {WHO} hit (.+?)(?:, if earlier rolls leave it on (\d+) health)?")
def _(c, unit, text, health):
    plan, [victim] = c.variation.plan, ids_in(text)
    healths = [state(position)["health"].get(victim) for position in plan.positions]
    made = [odds for odds in odds_in(plan, c.side) if odds["attacker"] == unit]
    return each_fits(text, made) and (not health or healths[0] > int(health) in healths)


@claim(r"(<.+>) made no attack")
def _(c, units):
    return not set(ids_in(units)) & who(odds_in(c.variation.plan, c.side), "attacker")


@claim(r"The attacks were worth (.+)")
def _(c, odds):
    return fits(odds, odds_in(c.variation.plan, c.side))


def hits(found, units, odds):
    return set(ids_in(units)) == who(found, "victim") and fits(odds, found)


@claim(r"It hits (.+) \((.+)\)")
def _(c, units, odds):
    return hits(odds_in(c.variation.plan, c.side), units, odds)


@claim(rf"{WHO} (?:ended|was left) on (\d+) health(?:, open to (.+)|, {NUMBER} in from {WHO})")
def _(c, unit, health, enemies, gap, enemy):
    end = c.variation.plan.end
    if gap:
        is_true = is_gap(end, unit, enemy, gap) and enemy not in threats(end, unit)
    else:
        is_true = set(ids_in(enemies)) == threats(end, unit)
    return is_true and state(end)["health"][unit] == int(health)


@claim(rf"In the best reply, (.+) hits? {WHO} \((.+)\)")
@claim(rf"It ()lets the best reply do less to {WHO} \((.+)\)")
def _(c, enemies, unit, odds):
    found = [o for o in odds_in(c.variation.reply, c.side, False) if o["victim"] == unit]
    return fits(odds, found) and (not enemies or set(ids_in(enemies)) == who(found, "attacker"))


def is_protected(c, how):
    end, worse = c.variation.plan.end, c.other.plan.end
    verb, units, gaps = how.split()[0], ids_in(how), re.findall(rf" {NUMBER}", how)
    if verb == "removes":
        return units[0] not in end.standing()
    if "beyond a move" in how:
        return is_beyond_reach(end, *units)
    has_gaps = all(is_gap(each, *units, gap) for each, gap in zip((end, worse), gaps, strict=False))
    if "terrain" in how:
        return is_hidden(end, *units) and has_gaps
    spared = units[0] not in who(odds_in(c.variation.reply, c.side, False), "victim")
    return spared and has_gaps and verb in ("spares", "leaves")


@claim(r"It (.+), and the best reply makes no attack")
@claim(rf"It (.+), and the best reply's attacks come to (.+), not {NUMBER}")
def _(c, how, odds=None, instead=None):
    found, worse = (odds_in(each.reply, c.side, False) for each in (c.variation, c.other))
    is_less = (
        fits(odds, found) and fits(f"{instead} damage on average", worse) if odds else not found
    )
    return is_less and is_protected(c, how)


@claim(r"It can end the game before any reply")
def _(c):
    return c.variation.plan.end.winner() is not None


@claim(r"(<.+>) drew fire from .+ \((.+)\)")
def _(c, units, odds):
    return hits(odds_in(c.variation.plan, c.side, False), units, odds)


@claim(r"It draws no reaction fire")
def _(c):
    return "fire" not in map(str, c.variation.plan.steps)


@claim(r"After the best reply, the best next turn has (?:no attack|attacks worth (.+))")
def _(c, odds):
    found = odds_in(c.variation.next_turn, c.side)
    return fits(odds, found) if odds else not found


@claim(r"It prepares to hit (.+) next turn \((.+)\)")
def _(c, units, odds):
    return hits(odds_in(c.variation.next_turn, c.side), units, odds)


@claim(rf"It leaves {WHO} where no enemy can attack it without moving")
def _(c, unit):
    return not threats(c.variation.plan.end, unit)


# The point, health packs, the draft, and what units do in place of an attack.


def from_the_point(position, unit):
    """The gap between its base and the point, in inches: 0 or less if it is on it."""
    point, at = position.board.point, state(position)["units"][unit]
    return dist(at, (point.x / 100, point.y / 100)) - (point.radius + position.board.radius) / 100


def sides_on_the_point(position):
    movers = [unit for unit in position.standing() if position.unit(unit).kind.walk.distance]
    return {position.roster()[unit] for unit in movers if from_the_point(position, unit) < 1e-9}


def shown(position):
    return claim.ruleset.previews.view(position)


def captures(position, side):
    return shown(position)["status"]["score"][side.lower()]


def gains(line, side, number):
    return captures(line.start, side) + 1 == captures(line.end, side) == int(number)


@claim(rf"That puts {WHO} on the point(, with no enemy there| before it opens)")
@claim(rf"That has {WHO} (help to hold|contest) the point")
def _(c, unit, how):
    after = at_destination(c)
    return (
        from_the_point(after, unit) < 1e-9
        and (len(sides_on_the_point(after)) == 2) == (how == "contest")
        and (how == "contest" or (shown(after)["point"]["state"] == "locked") == ("opens" in how))
        and (how != "help to hold" or shown(c.before)["point"]["side"] == c.side)
    )


@claim(rf"That takes {WHO} off the point")
def _(c, unit):
    return from_the_point(c.before, unit) < 1e-9 < from_the_point(at_destination(c), unit)


@claim(rf"That brings {WHO} to {NUMBER} in from the point")
def _(c, unit, gap):
    now = from_the_point(at_destination(c), unit)
    return abs(now - float(gap)) < 0.06 and now < from_the_point(c.before, unit)


@claim(r"A health pack gives it (\d+) health")
def _(c, health):
    return preview(c.before, c.step)["health_gain"] == int(health)


@claim(r"It sets off a trap \((.+)\)")
def _(c, odds):
    return any(fits(odds, [trap["odds"]]) for trap in preview(c.before, c.step)["traps"])


@claim(rf"From there it can heal {WHO}")
def _(c, ally):
    return preview(at_destination(c), f"heal {c.step.unit} {ally}")["refusal"] is None


@claim(rf"That uncloaks {WHO}")
def _(c, unit):
    return shown(c.before)["units"][unit]["cloaked"] and unit == c.step.unit


@claim(rf"{WHO} starts on (\d+) health, moves {NUMBER} in and rolls (\d+) di.+")
def _(c, unit, health, move, dice):
    kind = c.after.unit(unit).kind
    told = int(health), round(100 * float(move)), int(dice)
    return told == (kind.health, kind.walk.distance, kind.attack.dice)


@claim(r"It brings (.+)")
def _(c, names):
    return len(re.split(", | and ", names)) == len(c.after.unit(c.step.unit).kind.abilities)


@claim(rf"{WHO} goes from (\d+) to (\d+) health")
def _(c, unit, was, now):
    return [state(each)["health"][unit] for each in (c.before, c.after)] == [int(was), int(now)]


@claim(r"It is open to (.+)")
def _(c, enemies):
    return set(ids_in(enemies)) == threats(c.after, c.step.target)


@claim(rf"{WHO} can attack from the next turn")
def _(c, unit):
    return unit in c.after.standing() and not shown(c.after)["units"][unit]["ready"]


@claim(r"It covers (.+)")
def _(c, enemies):
    [built] = set(c.after.standing()) - set(c.before.standing())
    shots = claim.preview(c.after, kind="unit", unit=built)["exchange"]["shots"]
    return set(ids_in(enemies)) == who([shot["odds"] for shot in shots], "victim")


@claim(rf"An enemy that stops there takes {NUMBER} damage on average")
def _(c, damage):
    return f"≈{damage} damage" in preview(c.before, c.step)["outcome"]


@claim(r"The trap covers part of the point")
def _(c):
    trap, point = preview(c.before, c.step), c.after.board.point
    return dist(trap["at"], (point.x / 100, point.y / 100)) < trap["radius"] + point.radius / 100


@claim(r"(RED|BLU) then owns the point")
def _(c, side):
    return shown(c.after)["point"]["text"] == f"{side} owns it"


@claim(r"(RED|BLU) then gains capture (\d+) of \d+")
def _(c, side, number):
    return gains(c.variation.plan.part(c.index, c.index + 1), side, number)


@claim(r"After the best reply, (RED|BLU) gains capture (\d+) of \d+")
@claim(r"It ()gains capture (\d+) of \d+, even after the best reply")
def _(c, side, number):
    return gains(c.variation.reply, side or c.side, number)


@claim(r"That let (RED|BLU) gain capture (\d+) of \d+")
def _(c, side, number):
    return gains(c.variation.plan, side, number)


@claim(r"It denies (RED|BLU) a capture")
def _(c, side):
    return captures(c.variation.plan.start, side) == captures(c.variation.plan.end, side)


@claim(r"After the best reply, (RED|BLU) gains no capture")
def _(c, side):
    return captures(c.variation.reply.start, side) == captures(c.variation.reply.end, side)


@claim(r"(?:RED|BLU) did (not) take the point")
@claim(r"It ()takes the point")
def _(c, is_denied):
    return bool(events_in(c.variation.plan, "point-taken")) != bool(is_denied)


@claim(r"That (lost) the game on time")
@claim(r"It (wins) the game instead")
def _(c, verb):
    winner = c.variation.reply.end.winner()
    return winner is not None and (winner == c.side) == (verb == "wins")


@claim(r"(<.+>) stopped on a trap")
@claim(r"It ()sets off no trap")
def _(c, units):
    sprung = {event.target for event in events_in(c.variation.plan, "trap-triggered")}
    return set(ids_in(units)) == {u for u in sprung if c.variation.plan.start.roster()[u] == c.side}


@claim(r"The team regained (?:no|only (\d+)) health")
@claim(r"It regains (\d+) health")
def _(c, health):
    plan = c.variation.plan
    events = events_in(plan, "healed") + events_in(plan, "health-pack-taken")
    own = [event.amount for event in events if plan.start.roster()[event.unit] == c.side]
    return sum(own) == int(health or 0)


def test_every_sentence_is_true_on_the_standard_pack():
    claim.verify_game(fireteam.new_game("arena", "standard").setup, 1, 100)


def scripted(game, steps):
    """RED plays the steps and ends its turn, and BLU's reply is to do nothing."""
    plan = Line(game.position, [parse(words_of(step)) for step in [*steps, "end"]])
    reply = Line(plan.end, [END] if plan.end.winner() is None else [])
    return Variation("red", plan, reply, Line(reply.end))


BLU_OWNS = {"counters": {"blu_owns": 1}}
TAKING = ["move red-medic 10.5,10"]


@pytest.mark.parametrize(
    ("position", "played", "better", "gains"),
    [
        (BLU_OWNS, [], TAKING, ["denies BLU a capture"]),
        ({}, ["move red-medic 9,10"], TAKING, ["gains capture 1 of 3, even after the best reply"]),
        ({"turn_number": 19, "enemy": [14.5, 12]}, [], TAKING, ["wins the game instead"]),
        (
            {"health": {"red-medic": 12, "red-engineer": 4}},
            ["move red-medic 7,13", "roll 1"],
            ["move red-medic 9,13", "heal red-medic red-engineer", "move red-engineer 12,16"],
            ["sets off no trap", "regains 11 health"],
        ),
        ({}, ["trap red-demoman 12,10"], ["build red-engineer 11,14"], []),
    ],
)
def test_every_sentence_is_true_of_the_point_and_the_specialists(position, played, better, gains):
    units = {"red-medic": [7, 10], "red-engineer": [10, 15], "red-demoman": [9, 7.5]}
    position = dict(position)
    units["blu-demoman"] = position.pop("enemy", [17.5, 15])
    game = on_the_hill(units, traps=[{"unit": "blu-demoman", "at": [6, 13]}], **position)
    worse, best = scripted(game, played), scripted(game, better)
    found = claim.ruleset.explanations.differences(worse, best)
    assert [each.gain for each in found if each.is_material] == gains
    for variation in worse, best:
        claim.verify_reasons(variation)
    for each in found:
        for text, subject in (each.allowed, worse), (f"It {each.gain}.", best):
            claim.verify(text, game.position, variation=subject, other=worse, side="red")


def test_a_pick_is_explained_by_its_card():
    game = fireteam.new_game("arena", pack_with(**SPECIALIST_PACK, draft=2), map=HILL, first="red")
    plan = Line(game.position, [Pick("red-spy")])
    claim.verify_reasons(Variation("red", plan, Line(plan.end), Line(plan.end)))


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIRETEAM_COACH_PACKS", "3"))))
def test_every_sentence_is_true_on_a_random_pack(seed):
    claim.verify_game(claim.random_setup(seed), seed, 100)
