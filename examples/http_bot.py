"""A bot that plays over the HTTP API, with nothing but the standard library.

python examples/http_bot.py SEAT_LINK              take the seat that a link holds
python examples/http_bot.py SERVER_URL [GAME]      start a game against rookie
"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

SIDES = {"arena": ("red", "blu"), "strike-teams": ("heroes", "mastermind")}


def call(url, body=None, token=None):
    """GET, or POST if there is a body. It waits while the server is away or busy."""
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    request = Request(url, body and json.dumps(body).encode(), headers)
    for _ in range(60):
        try:
            with urlopen(request, timeout=60) as reply:
                return json.load(reply)
        except HTTPError as refusal:
            if refusal.code == 409:  # The game has moved on, perhaps by our own earlier try.
                return None
            if refusal.code != 429 and refusal.code < 500:
                sys.exit(json.load(refusal)["message"])
        except OSError as error:
            print(f"Waiting for the server: {error}", file=sys.stderr)
        time.sleep(1)
    sys.exit("The server did not come back.")


def choose(state, choices):
    """Your idea goes here. This one attacks whenever it can."""
    attacks = [step for step in choices if step.startswith("attack")]
    return random.choice(attacks or choices)


def play(link):
    parts = urlsplit(link)
    game, token = f"{parts.scheme}://{parts.netloc}/api{parts.path}", parts.fragment
    position = call(game, token=token)
    while position["state"]["winner"] is None:
        # With a token, `choices` has only this seat's steps.
        if position["choices"]:
            step = choose(position["state"], position["choices"])
            call(f"{game}/steps", {"seq": position["seq"], "step": step}, token)
            print(step)
        position = call(f"{game}?after={position['seq']}", token=token)
    print("Winner:", position["state"]["winner"])


def start(server, game="arena"):
    mine, theirs = SIDES.get(game) or sys.exit(f"The games are {' and '.join(SIDES)}.")
    seats = {mine: "human", theirs: "rookie"}
    tickets = call(f"{server.rstrip('/')}/api/games", {"game": game, "seats": seats})
    print("Watch at", tickets["watch"])
    return tickets["links"][mine]


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or not sys.argv[1].startswith("http"):
        sys.exit(__doc__)
    play(sys.argv[1] if "#" in sys.argv[1] else start(*sys.argv[1:]))
