"""One hit as the board shows it: its damage, what lessens it, and the answers to it."""

from fireteam.games.strike_teams.previews.character_cards import wound_slots
from fireteam.games.strike_teams.previews.messages import Shot
from fireteam.games.strike_teams.previews.risks import best_defense
from fireteam.games.strike_teams.rules.abilities import NO_DEFENSE, Defense
from fireteam.games.strike_teams.rules.combat import usable_reactions
from fireteam.games.strike_teams.rules.damage import (
    Hit,
    damage,
    damage_text,
    destroys,
    is_lethal,
    obstruction_at,
)
from fireteam.games.strike_teams.rules.payment import ability_cost
from fireteam.games.strike_teams.rules.squares import square_name
from fireteam.games.strike_teams.rules.state import StrikeState


def hit_text(state: StrikeState, hit: Hit, defense: Defense = NO_DEFENSE) -> str:
    """The hit's damage against that defense, and whether it defeats or destroys its target."""
    if hit.target is None:
        strength = state.object_strength(hit.square)
        ending = "destroyed" if destroys(state, hit) else f"short of the {strength} needed"
    else:
        ending = "defeated" if is_lethal(state, hit, defense) else ""
    return ", ".join(filter(None, [damage_text(hit, defense), ending]))


def _lessened_by(hit: Hit) -> list[str]:
    own, ignores = hit.target.character.defense if hit.target else NO_DEFENSE, hit.ignores
    is_obstructed = hit.cover + hit.figures_crossed > ignores.obstruction
    causes = {
        "cover": is_obstructed and hit.cover,
        "a figure in the way": is_obstructed and hit.figures_crossed,
        "armor": own.armor > ignores.armor,
        "dodge": own.dodge > ignores.dodge,
    }
    return [cause for cause, applies in causes.items() if applies]


def _filled_by(state: StrikeState, hit: Hit) -> list[str]:
    if hit.target is None or is_lethal(state, hit):
        return []
    wounds, cards = state.wounds[hit.target.index], wound_slots(hit.target.character)
    return [each["name"] for each in cards if wounds < each["full_at"] <= wounds + damage(hit)]


def shot_of(state: StrikeState, hit: Hit) -> Shot:
    board, target = state.config.board, hit.target
    defense = best_defense(state, hit)
    crossed = board.line(hit.origin, hit.square) if hit.figures_crossed or hit.cover else None
    return {
        "origin": square_name(hit.origin),
        "square": square_name(hit.square),
        "figure": target.id if target else None,
        "target": board.objects[hit.square].material.name if target is None else target.name,
        "sum": hit_text(state, hit),
        "damage": damage(hit),
        "lethal": is_lethal(state, hit),
        "least": damage(hit, defense),
        "surely_lethal": is_lethal(state, hit, defense),
        "lessened_by": _lessened_by(hit),
        "obstructions": [
            square_name(square)
            for square in crossed or ()
            if any(
                obstruction_at(
                    state, None if hit.ability.turret else hit.attacker, square, hit.square
                )
            )
        ],
        "answers": [
            f"{each.name} ({ability_cost(state, target, each)} AP): "
            f"{hit_text(state, hit, each.defense)}"
            for each in usable_reactions(state, target)
        ]
        if target
        else [],
        "fills": _filled_by(state, hit),
    }


def shot_details(shot: Shot) -> list[str]:
    rule = "S21" if shot["figure"] is None else "S19"
    answers = [f"{shot['target']} could react with {answer}. S18" for answer in shot["answers"]]
    fills = [f"That fills {name}, which then costs 1 AP more. S36" for name in shot["fills"]]
    return [f"{shot['target']}: {shot['sum']}. {rule}", *fills, *answers]
