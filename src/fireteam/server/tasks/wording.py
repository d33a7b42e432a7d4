"""Saying what the table did for a player, which the rules take for the player's own step."""

from fireteam.engine.events import Event, Json, Names
from fireteam.server.messages.websocket import Update


def forced_pass(event: Event, names: Names) -> Json:
    """A game's event for a pass, whose first field is who passed, when nothing was at stake."""
    who = names[next(iter(vars(event).values()))]
    text = f"The table passed for {who}, as no reaction could help."
    return {**event.to_json(names), "text": text, "forced": True}


def on_time(sentence: str) -> str:
    """A sentence about a resignation, for a side that has run out of time instead."""
    return " ran out of time".join(sentence.rsplit(" resigned", 1))


def as_loss_on_time(update: Update) -> Update:
    """The update of a resignation. The rules have no clock, so that is how time ends a game."""
    view = update["view"]
    return {
        **update,
        "events": [{**event, "text": on_time(event["text"])} for event in update["events"]],
        "view": {
            **view,
            "prompt": on_time(view["prompt"]),
            "result": [on_time(sentence) for sentence in view["result"]],
        },
    }
