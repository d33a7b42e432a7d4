"""What the places, markers and buttons that every pack shares are for."""

from fireteam.games.strike_teams.previews.messages import PlaceText
from fireteam.games.strike_teams.rules.config import MOST_POINTS
from fireteam.games.strike_teams.rules.marker_objectives import FREE_COST
from fireteam.games.strike_teams.rules.respawn_options import RESPAWN_COST
from fireteam.games.strike_teams.rules.spawning import DESTROY_COST
from fireteam.games.strike_teams.rules.turn import REST_HEALS


def _place(name: str, *sentences: str) -> PlaceText:
    return {"name": name, "sentences": [[each] for each in sentences]}


GLOSSARY = {
    "green": _place("Green point", "A defeated hero comes back here, which takes an activation."),
    "defeated": _place(
        "Defeated hero",
        "Respawns on a green point with full health, which takes the hero's next activation.",
    ),
    "white": _place(
        "White point",
        f"A defeated henchman comes back here for {RESPAWN_COST} AP.",
        f"A hero on an adjacent square can destroy it for {DESTROY_COST} AP.",
    ),
    "crater": _place("Destroyed white point", "Nobody can come back here any more."),
    "control": _place("Flag", "A side holds it while one of its figures stands on it."),
    "rubble": _place("Rubble", "It gives no cover, and costs nothing more to cross."),
    "captive": _place(
        "Captive",
        f"A hero on or beside the captive can free him for {FREE_COST} AP,"
        " unless an enemy is on or beside him too.",
    ),
    "case": _place(
        "Case",
        "A hero who stops on a case picks it up, one at a time, and drops it if she is defeated.",
        "She delivers it by stopping on the exit.",
    ),
    "exit": _place("Exit", "A hero who stops here with a case delivers it."),
    "escort": _place(
        "Escort",
        "As a round ends, the escort goes to the next checkpoint if a hero is on or beside it.",
        "Enemies stop it by standing on it, or by outnumbering the heroes beside it.",
    ),
    "checkpoint": _place("Checkpoint", "The escort has yet to get here. It goes one a round."),
    "reached": _place("Checkpoint", "The escort has been here."),
    "turret": _place(
        "Turret",
        "It attacks the nearest enemy in range whenever its owner activates.",
        "It is lost if an enemy stops on its square, or if its owner is defeated.",
    ),
    "stunned": _place(
        "Stunned",
        "Stunned: can only walk and make the primary attack, and cannot react,"
        " until the side's next turn ends.",
    ),
    "slots": _place(
        "Wound slots",
        "Wounds fill a character's cards in order, and a full card costs 1 AP more.",
    ),
    "activate": _place(
        "Activate",
        f"The character gains her income, up to {MOST_POINTS} AP, and acts until you press End.",
        "Choosing a square or a target on the board activates her too.",
    ),
    "rest": _place(
        "Rest",
        f"The character heals up to {REST_HEALS} wounds instead of gaining AP.",
        "She can still act with the AP that she has kept.",
    ),
    "move": _place(
        "Walk or climb",
        "A click on the board runs where that is cheaper, and attacks or frees what scores.",
        "Press this first to walk there instead, or to stand on it.",
    ),
    "destroy": _place(
        "Destroy point", f"A hero destroys an adjacent white point for {DESTROY_COST} AP."
    ),
    "respawn": _place(
        "Respawn",
        f"A henchman comes back on a free white point for {RESPAWN_COST} AP, and acts next round.",
        "A hero or a villain spends her activation on it, and is safe for the enemy's next turn.",
    ),
    "wait": _place(
        "Wait",
        "The character activates, gains her AP and does nothing more this round.",
        f"She keeps them, up to {MOST_POINTS}, for reactions and for later rounds.",
    ),
    "pay": _place(
        "Payment",
        "Costs are paid in AP first, and then in the side's Command Points (CP).",
        "This is a setting. Press it to pay some CP first, and keep AP for reactions.",
    ),
}
"""What is the same in every pack, by the kind of square or marker, or the verb of a button."""


def explained(entry: str) -> str:
    return " ".join(str(sentence[0]) for sentence in GLOSSARY[entry]["sentences"])
