"""Every sentence of the coach's about Strike Teams is true, on built-in and random packs."""

import os
import re
from itertools import chain

import pytest

import fireteam
from fireteam.engine.protocols.explanations import Line
from fireteam.games.strike_teams.rules.squares import distance, square_named
from tests.bots.coach.claims import Claims, events_in, ids_in
from tests.games.strike_teams.previews.support import EVERY_RULE

claim = Claims("strike-teams")
NUMBERS = ["three", "four", "five", "six", "seven", "eight", "nine"]
WHO, SQUARE = r"<([^>]+)>", r"([a-z]+\d+)"
SCORE = r"(Heroes \d+, Mastermind \d+)"


def state(position):
    return position.describe()


def is_exactly(text, figures):
    """Whether the text names those figures, some perhaps as "three of the Hydra Soldiers"."""
    counted = sum(
        NUMBERS.index(word) + 3 for word in re.findall(rf"({'|'.join(NUMBERS)}) of", text)
    )
    counted += sum(map(int, re.findall(r"(\d+) of the", text)))
    return set(ids_in(text)) <= set(figures) and len(ids_in(text)) + counted == len(set(figures))


def character(position, figure):
    return position.config.figure_by_id[figure].character


def named(position, text):
    """The character that a text names."""
    if ids_in(text):
        return character(position, ids_in(text)[0])
    return next(each for each in position.config.characters if each.name == text)


def score(position):
    return re.search(SCORE, claim.ruleset.previews.view(position)["result"][0])[1]


def threats(position, figure):
    squares, config = state(position)["figures"], position.config
    if figure in state(position)["protected"]:
        return []

    def reaches(power, origin):
        line = origin, square_named(squares[figure])
        near = [position.object_strength(at) for at in config.board.neighbours(origin)]
        if power.heaviest and not any(0 < strength <= power.heaviest for strength in near):
            return False
        if power.attack:
            return config.board.in_reach(power.attack, *line)
        return config.board.in_sight(*line, power.turret.range if power.turret else power.radius)

    enemies = config.figure_by_id[figure].enemies
    turrets = [each for each in position.turrets if each.owner in enemies]
    return [each.owner.id for each in turrets if reaches(each.ability, each.square)] + [
        enemy.id
        for enemy in enemies
        for power in enemy.character.powers
        if enemy.id in squares and (power.is_primary or not position.is_stunned(enemy))
        if not power.move and reaches(power, square_named(squares[enemy.id]))
    ]


def defeated(line, side, own):
    roster = line.start.roster()
    return [e.figure for e in events_in(line, "defeated") if (roster[e.figure] == side) == own]


def wounds(line, figure):
    return sum(event.damage for event in events_in(line, "wounded") if event.figure == figure)


def destroyed(line):
    return sorted(set(state(line.start)["spawns"]) - set(state(line.end)["spawns"]))


def squares_in(text):
    return sorted(re.findall(rf"\b{SQUARE}\b", text))


def does(line, aims, figure=None):
    """Whether the line has each thing that the text says is destroyed, freed or attacked."""
    steps = [step for step in line.steps if figure in (None, getattr(step, "figure", ""))]
    points = squares_in("".join(re.findall(r"destroy the white (.+?)(?:, and to|$)", aims)))
    targets = [a or b for a, b in re.findall(rf"attack (?:{WHO}|the .+? on {SQUARE})", aims)]
    captives = re.findall(rf"free the captive on {SQUARE}", aims)
    return (
        points + targets + captives != []
        and set(captives) <= {step.square for step in steps if step.kind == "free"}
        and set(points) <= {step.square for step in steps if step.kind == "destroy"}
        and set(targets) <= {getattr(step, "target", None) for step in steps}
    )


def rest_of(c):
    """The plan after the step, and after the Mastermind's pass if she is asked to respawn."""
    is_asked = c.side == "heroes" and claim.ruleset.previews.is_interruption(c.after)
    passes = is_asked and [str(each) for each in c.variation.plan.steps[c.index + 1 :][:1]] == [
        "pass"
    ]
    return c.variation.plan.part(c.index + 1 + passes)


def has_deeds(events, text):
    """Whether the events have each thing that the text says is done to a marker."""
    kinds = {
        "frees the captive": "freed",
        "picks up the case": "case-taken",
        "delivers a case": "case-delivered",
        "brings the escort": "escort-moved",
        "removes a turret": "turret-removed",
        "leaves a turret": "turret-set",
        "uses up the": "object-thrown",
    }
    told = re.findall(rf"({'|'.join(kinds)})(?:[^,<]*? (?:on|to) {SQUARE})?", text)
    return [
        any(each.kind == kinds[deed] and square in ("", each.square) for each in events)
        for deed, square in told
    ]


def goes_on(position):
    markers = claim.ruleset.previews.view(position)["markers"]
    return any(each["kind"] == "escort" and each["target"] for each in markers)


def steps_between(position, figure, square):
    origin = square_named(state(position)["figures"][figure])
    return position.config.board.steps_from((square_named(square),))[origin]


def answers(c):
    """For each button of the reaction's menu: the wounds taken, and whether it says "Defeated"."""
    menu = claim.preview(c.before, kind="menu", figure="", begun=None, cp=0)

    def taken(step):
        return events_in(Line(c.before, [c.before.parse(step.split())]), "wounded")[0].damage

    return {
        each["label"]: (taken(each["step"]), "Defeated" in each["detail"])
        for each in menu["options"]
        if not each["refusal"]
    }


def health_left(position, figure):
    return character(position, figure).health - state(position)["wounds"][figure]


def has_health(position, figure, left, most):
    found = health_left(position, figure), character(position, figure).health
    return found == (int(left), int(most))


def shots_are(position, step, text):
    """Whether each hit that the text tells of is one that the step's preview shows."""
    shots = claim.preview(position, kind="step", step=str(step))["shots"]
    names, squares = position.names(), state(position)["figures"]
    by_figure = {each: shot for each in squares for shot in shots if shot["target"] == names[each]}
    checks = []
    for number, figure, total in re.findall(
        rf"deals (\d+) wounds? to {WHO} \(leaving (\d+) of", text
    ):
        shot = by_figure[figure]
        checks.append(shot["damage"] == int(number) and not shot["lethal"])
        checks.append(int(total) == health_left(position, figure) - int(number))
    for figure, least, name, cost in re.findall(
        rf"{WHO} \([^)]*\), or (\d+) after (.+?) for (\d+)", text
    ):
        pattern = rf"{re.escape(name)} \({cost} AP\): (.* = )?{least} wounds?"
        checks.append(any(re.fullmatch(pattern, each) for each in by_figure[figure]["answers"]))
    for figure, unless in re.findall(rf"defeats {WHO}( unless)?", text):
        saved = any("defeated" not in each for each in by_figure[figure]["answers"])
        checks.append(by_figure[figure]["lethal"] and saved == bool(unless))
    for verb, square in re.findall(rf"(destroys|too weak for) the .+? on {SQUARE}", text):
        checks.append((shots[0]["square"], shots[0]["lethal"]) == (square, verb == "destroys"))
    line = Line(position, [step])
    for number, figure in re.findall(rf"heals (\d+) wounds? on {WHO}", text):
        healed = events_in(line, "healed")[0]
        before = state(position)["wounds"][figure]
        checks.append((healed.figure, before - healed.wounds) == (figure, int(number)))
    for figure in re.findall(rf"stuns {WHO}", text):
        checks.append(figure in [each.figure for each in events_in(line, "stunned")])
    if "stuns whoever it wounds" in text:
        checks.append(character(position, step.figure).abilities[step.card].stuns)
    for ap, cp in re.findall(r"gains (?:(\d+) AP)?(?: \+ )?(?:(\d+) CP)?", text):
        gained = events_in(line, "gained")[0]
        checks.append((gained.ap, gained.cp) == (int(ap or 0), int(cp or 0)))
    checks += has_deeds(line.events[0], text)
    return checks != [] and all(checks)


def attacks_in_place(position):
    steps = [each for each in position.choices() if each.kind in ("attack", "use")]
    return [step for step in steps if step.destination is None]


@claim(r"Resting heals (\d+) wounds? in place of income, leaving (\d+) of (\d+) health")
def _(c, healed, left, health):
    was = health_left(c.before, c.step.character)
    return has_health(c.after, c.step.character, left, health) and was == int(left) - int(healed)


@claim(r"(?:With|That gives) (\d+) AP(?: and (\d+) CP)? to spend(?:, the plan is to (.+))?")
def _(c, ap, cp, aims):
    after = state(c.after)
    has_funds = (after["ap"][c.step.character], after["command"][c.side]) == (int(ap), int(cp or 0))
    if aims and not re.match("attack|destroy|free", aims):
        own = [each.id for each in c.after.config.character_by_id[c.step.character].figures]
        first = next(each for each in rest_of(c).steps if getattr(each, "figure", "") in own)
        is_run = getattr(first, "card", "") in ("run", "march")
        return has_funds and aims.split()[0] == ("move" if is_run else first.kind)
    return has_funds and (aims is None or does(rest_of(c), aims))


@claim(r"Take the income, and then stop")
def _(c):
    return str(rest_of(c).steps[0]) == "end"


@claim(rf"From {SQUARE}, {WHO} can attack .+ for (\d+) damage instead of (\d+)")
def _(c, square, figure, now, was):
    rest = rest_of(c)
    index = [getattr(step, "figure", "") for step in rest.steps].index(figure)
    step, places = str(rest.steps[index]), (rest.positions[index], c.before)
    shots = [claim.preview(position, kind="step", step=step)["shots"] for position in places]
    return [sum(shot["damage"] for shot in each) for each in shots] == [int(now), int(was)]


@claim(r"A henchman can respawn for 3 AP")
def _(c):
    return state(c.after)["spawns"] != [] and c.variation.plan.end.winner() is None


@claim(rf"From {SQUARE}, {WHO} can (.+)")
def _(c, square, figure, aim):
    return state(c.after)["figures"][figure] == square and does(rest_of(c), aim, figure)


@claim(rf"{WHO} then holds {SQUARE}")
def _(c, figure, square):
    objectives = c.after.config.stages[c.after.stage].objectives
    flags = [at for each in objectives for at in each.squares_to_hold(c.after.config.board)]
    return state(c.after)["figures"][figure] == square and square_named(square) in flags


@claim(rf"On {SQUARE}, {WHO} (.+)")
def _(c, square, figure, deeds):
    checks = has_deeds(c.variation.plan.events[c.index], deeds)
    if "escort" in deeds:
        checks.append((goes_on(c.before), goes_on(c.after)) == ("holds" in deeds, "lets" in deeds))
    return state(c.after)["figures"][figure] == square and checks != [] and all(checks)


@claim(rf"No enemy guards the captive on {SQUARE}")
def _(c, square):
    markers = claim.ruleset.previews.view(c.before)["markers"]
    return (square, "Nobody guards him.") in [(each["square"], each["note"]) for each in markers]


@claim(rf"After a March, {WHO} can do nothing more this round")
def _(c, figure):
    return all(getattr(step, "figure", "") != figure for step in c.before.choices())


@claim(rf"(?:If the game ended then, the score would be|That ends the game at) {SCORE}")
def _(c, told):
    return score(c.after) == told


@claim(r"That is on the way to (.+)")
def _(c, aims):
    return does(rest_of(c), aims, c.step.figure)


@claim(rf"(.+) would then have to move to attack {WHO}")
def _(c, enemies, figure):
    still = claim.preview(c.before, kind="step", step=str(c.step))["threats"]
    still += [
        each["owner"] for each in state(c.after).get("turrets", []) if each["square"] in still
    ]
    return is_exactly(enemies, set(threats(c.before, figure)) - set(still))


@claim(rf"After the best reply, {WHO} can go on to (.+) next turn")
def _(c, figure, aims):
    return does(c.variation.next_turn, aims, figure)


@claim(rf"{WHO} is then (\d+) steps? from the .+ {SQUARE}, instead of (\d+)")
def _(c, figure, now, square, was):
    return [steps_between(each, figure, square) for each in (c.after, c.before)] == [
        int(now),
        int(was),
    ]


@claim(rf"{WHO} is then (\d+) squares? from {WHO}(?:, instead of (\d+))?(, where no enemy .+)?")
def _(c, figure, now, enemy, was, is_safe):
    def apart(position):
        return distance(
            *(square_named(state(position)["figures"][each]) for each in (figure, enemy))
        )

    is_true = apart(c.after) == int(now) and (was is None or apart(c.before) == int(was))
    return is_true and bool(is_safe) != bool(threats(c.after, figure))


@claim(rf"With {WHO} adjacent, {WHO} must pay 2 AP to step away")
def _(c, figure, enemy):
    return steps_between(c.after, figure, state(c.after)["figures"][enemy]) == 1


@claim(rf"No enemy is on the map to attack {WHO} on {SQUARE}")
def _(c, figure, square):
    return {c.after.roster()[each] for each in c.after.standing()} == {c.side}


@claim(rf"No enemy can respawn on {SQUARE} after that")
def _(c, square):
    return square not in state(c.after)["spawns"]


@claim(r"The plan goes on to defeat (.+)")
def _(c, figures):
    return set(ids_in(figures)) <= set(defeated(rest_of(c), c.side, False)) != set()


@claim(rf"{WHO} comes back unwounded, (and can act from the next round|safe for .+)")
def _(c, figure, how):
    is_henchman = character(c.after, figure).is_group
    return state(c.after)["wounds"][figure] == 0 and is_henchman == how.startswith("and")


@claim(r"Passing keeps the Mastermind's AP and CP .+")
def _(c):
    return state(c.before)["ap"] == state(c.after)["ap"]


@claim(
    rf"(.+) cuts the hit from (\d+) wounds? to (\d+), "
    rf"(?:which (saves|defeats)|leaving) {WHO}(?: with (\d+) of (\d+) health| from defeat)?"
)
def _(c, name, full, dealt, fate, figure, total, health):
    shown = answers(c)
    if (shown["Pass"][0], shown[name]) != (int(full), (int(dealt), fate == "defeats")):
        return False
    return shown["Pass"][1] if fate else int(total) == health_left(c.before, figure) - int(dealt)


@claim(rf"No reaction would save {WHO}, so pay for none")
def _(c, figure):
    return all(is_lethal for _, is_lethal in answers(c).values())


@claim(rf"No reaction would change the (\d+) wounds? to {WHO}")
def _(c, number, figure):
    return {dealt for dealt, _ in answers(c).values()} == {int(number)}


@claim(r"(.+) would cost (?:(\d+) AP)?(?: \+ )?(?:(\d+) CP)? to spare (\d+) wounds?")
def _(c, name, ap, cp, spared):
    reactions = [step for step in c.before.choices() if step.kind == "react"]
    paid = [events_in(Line(c.before, [step]), "reacted")[0] for step in reactions]
    is_price = (name, int(ap or 0), int(cp or 0)) in [(e.name, e.ap, e.cp) for e in paid]
    return is_price and answers(c)["Pass"][0] - answers(c)[name][0] == int(spared)


@claim(rf"Passing takes (\d+), (?:which defeats {WHO}|leaving {WHO} with (\d+) of \d+ health)")
def _(c, dealt, lost, figure, total):
    is_total = lost or int(total) == health_left(c.before, figure) - int(dealt)
    return answers(c)["Pass"] == (int(dealt), bool(lost)) and is_total


@claim(r"No AP or CP is left for (.+) to spend")
def _(c, name):
    return state(c.after)["ap"][named(c.after, name).id] == state(c.before)["command"][c.side] == 0


@claim(r"Stopping keeps (?:(\d+) AP for (.+)|(\d+) CP on the dial)")
def _(c, ap, name, cp):
    if cp:
        return state(c.before)["command"][c.side] == int(cp)
    return state(c.after)["ap"][named(c.after, name).id] == int(ap)


@claim(r"Against the best reply, saved AP pay for (.+)")
def _(c, names):
    paid = {each.name for each in events_in(c.variation.reply, "reacted") if each.ap}
    return any(name in names for name in paid)


@claim(r"Next turn's plan needs (\d+) AP, more than income alone, to (.+)")
def _(c, spent, aims):
    turn = c.variation.next_turn
    start, end = state(turn.start)["ap"], state(turn.end)["ap"]
    gained = {each.character: each.total - each.saved for each in events_in(turn, "activated")}
    needs = [
        start[each] + gained.get(each, 0) - end[each] for each in start if end[each] < start[each]
    ]
    return int(spent) in needs and does(turn, aims)


def here(c):
    """The position in which the activation is ended."""
    return c.before if str(c.step) == "end" else rest_of(c).start


@claim(r"No attack that can be made without moving would wound an enemy")
def _(c):
    previews = [claim.preview(here(c), kind="step", step=str(s)) for s in attacks_in_place(here(c))]
    shots = [shot for each in previews for shot in each["shots"]]
    return not any(shot["damage"] and "wound" in shot["sum"] for shot in shots)


@claim(
    r"The coach values that above .+? for \d+ (?:AP|CP|AP \+ \d+ CP), which ((?:deals|defeats) .+)"
)
def _(c, text):
    def fits(step):
        try:
            return shots_are(here(c), step, text)
        except KeyError:
            return False

    return any(map(fits, attacks_in_place(here(c))))


@claim(rf"The best reply makes no attack on {WHO}")
def _(c, figure):
    return all(event.figure != figure for event in events_in(c.variation.reply, "wounded"))


# What a played plan allowed, and what a better one gains.


@claim(r"Nobody destroyed the white points? on (.+)")
def _(c, squares):
    return set(squares_in(squares)) <= set(state(c.variation.plan.end)["spawns"])


@claim(r"Nothing in this turn (.+)")
def _(c, deed):
    return has_deeds([*chain(*c.variation.plan.events)], deed) == [False]


@claim(r"It (?:also )?((?:frees|picks up|delivers|brings the escort) .+)")
def _(c, deeds):
    return all(has_deeds([*chain(*c.variation.plan.events)], deeds) or [False])


@claim(r"The side was left with (\d+) figures? on the map")
@claim(r"It ends with (\d+) figures? on the map")
def _(c, number):
    end = c.variation.plan.end
    return [end.roster()[each] for each in end.standing()].count(c.side) == int(number)


@claim(r"Nobody defeated (.+)")
def _(c, figures):
    return set(ids_in(figures)) <= set(c.variation.plan.end.standing())


@claim(r"It keeps (.+) on the map")
def _(c, figures):
    return set(ids_in(figures)) <= set(c.variation.reply.end.standing())


@claim(r"It destroys the white points? on (.+)")
def _(c, squares):
    return squares_in(squares) == destroyed(c.variation.plan)


@claim(r"It also destroys the white points? on (.+)")
def _(c, squares):
    return set(squares_in(squares)) < set(destroyed(c.variation.plan))


@claim(r"It also defeats (.+)")
def _(c, figures):
    return set(ids_in(figures)) < set(defeated(c.variation.plan, c.side, False))


@claim(r"It prepares to destroy (.+) next turn")
@claim(r"After the best reply, the best next turn destroys (.+)")
def _(c, squares):
    return squares_in(squares) == destroyed(c.variation.next_turn)


@claim(r"The best reply destroys (.+)")
@claim(r"It holds the best reply to (the white points? on .+)")
@claim(r"It keeps every remaining white point (standing) through the best reply")
def _(c, squares):
    return squares_in(squares) == destroyed(c.variation.reply)


@claim(r"It defeats (.+)")
def _(c, figures):
    return is_exactly(figures, defeated(c.variation.plan, c.side, False))


@claim(r"It prepares to defeat (.+) next turn")
@claim(r"After the best reply, the best next turn defeats (.+)")
def _(c, figures):
    return is_exactly(figures, defeated(c.variation.next_turn, c.side, False))


@claim(r"The hit defeated (.+)")
def _(c, figures):
    return set(ids_in(figures)) <= set(defeated(c.variation.plan, c.side, True))


@claim(rf"In the best reply, (.+) (?:defeats?|deals? (\d+) wounds? to) {WHO}")
def _(c, attackers, number, figure):
    reply = c.variation.reply
    hits = [each for each in events_in(reply, "wounded") if each.figure == figure and each.damage]
    is_done = (
        wounds(reply, figure) == int(number) if number else figure in defeated(reply, c.side, True)
    )
    return is_done and is_exactly(attackers, {hit.attacker for hit in hits})


@claim(rf"It holds the best reply to (\d+) wounds? on {WHO}")
@claim(rf"It ()spares {WHO} any wound in the best reply")
def _(c, number, figure):
    return wounds(c.variation.reply, figure) == int(number or 0)


@claim(rf"{WHO} was off the map")
def _(c, figure):
    return figure not in c.variation.plan.end.standing()


@claim(rf"{WHO} (?:ended|was left) on {SQUARE}(?: within reach of (.+?))?(?:, with (.+))?")
def _(c, figure, square, enemies, details):
    end, details = c.variation.plan.end, details or ""
    owner = character(end, figure)
    ap, dial = state(end)["ap"][owner.id], state(end)["command"][c.side]
    costs = [each.cost + (state(end)["wounds"][figure] >= each.full_at) for each in owner.reactions]
    hurt = re.match(r"(\d+) of (\d+) health", details)
    return (
        state(end)["figures"][figure] == square
        and is_exactly(enemies or "", threats(end, figure))
        and (hurt is None or has_health(end, figure, *hurt.groups()))
        and ("AP for" not in details or all(cost > ap + dial for cost in costs))
        and ("no AP" not in details or ap == 0)
    )


@claim(rf"(?:The game ended|As the coach plays it out, the game ends|It ends the game) at {SCORE}")
def _(c, told):
    return c.variation.next_turn.end.winner() and score(c.variation.next_turn.end) == told


@claim(rf"(?:After the best reply and one more turn, the score is|It leads to a score of) {SCORE}")
def _(c, told):
    return score(c.variation.next_turn.end) == told


@claim(r"The enemy took only (\d+) wounds?|No enemy was wounded")
@claim(r"It deals (\d+) wounds to .+")
def _(c, number):
    roster = c.variation.plan.start.roster()
    dealt = sum(wounds(c.variation.plan, each) for each in roster if roster[each] != c.side)
    return dealt == int(number or 0)


@claim(rf"(?:It leaves )?{WHO} (?:was left )?with (\d+) (?:of \d+ )?health")
def _(c, figure, number):
    return health_left(c.variation.plan.end, figure) == int(number)


@claim(r"The AP of (.+) ended at (\d+)")
def has_ap(c, name, ap):
    end = c.variation.plan.end
    return state(end)["ap"][named(end, name).id] == int(ap)


@claim(r"It keeps (\d+) AP for (.+)")
def _(c, ap, name):
    return has_ap(c, name, ap)


@claim(rf"(?:It brings )?{WHO} (?:was still|within) (\d+) steps? (?:from|of) the .+ {SQUARE}")
def _(c, figure, number, square):
    return steps_between(c.variation.plan.end, figure, square) == int(number)


@claim(rf"It leaves {WHO} where no enemy can attack without moving")
def _(c, figure):
    return not threats(c.variation.plan.end, figure)


@claim(r".+? ((?:deals|defeats|destroys|is too weak for|heals|gains|leaves a turret) .+)")
def _(c, text):
    return shots_are(c.before, c.step, text)


@pytest.mark.parametrize("pack", ["standard", "clockwork"])
def test_every_sentence_is_true_on_a_built_in_pack(pack):
    claim.verify_game(fireteam.new_game("strike-teams", pack).setup, 1, 150)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIRETEAM_COACH_PACKS", "1"))))
def test_every_sentence_is_true_of_the_campaigns_rules(seed):
    claim.verify_game(fireteam.new_game("strike-teams", EVERY_RULE).setup, seed, 70)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FIRETEAM_COACH_PACKS", "6"))))
def test_every_sentence_is_true_on_a_random_pack(seed):
    claim.verify_game(claim.random_setup(seed), seed, 150)


def test_a_false_sentence_is_caught():
    game = fireteam.new_game("strike-teams", "reference")
    after = Line(game.position, [game.parse("activate hydra")]).end
    context = {"after": after, "step": game.parse("activate hydra"), "side": "mastermind"}
    claim.verify("That gives 10 AP and 1 CP to spend.", after, **context)
    with pytest.raises(AssertionError):
        claim.verify("That gives 11 AP and 1 CP to spend.", after, **context)
