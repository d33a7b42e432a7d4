"""Record what a release stores and offers, as VERSION.tar.gz beside this file.

Run it once for each release, in that release's checkout and with its own build:

    PYTHONPATH=. .venv/bin/python tests/released/make.py

0.1.0.tar.gz was made with commit bba4ef8. Never make an archive again with later code.
"""

import inspect
import json
import random
import shutil
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import typer.main

import fireteam
from fireteam.cli.main import app
from tests.server.scenes import ATTACK_ON_CAP, HEROES, RUN_PAST_HEAVY, SHOT, corridor, field
from tests.server.support import Server, Table, wait_for
from tests.support import GAMES, PACKS, game_after, random_step, run_fireteam

OWN_PACKS = {
    "arena": 'name = "Mine"  # frail\nextends = "standard"\nclasses.scout.health = 7\n',
    "strike-teams": 'name = "Mine"\nextends = "reference"\ncards.hurl-shield.cost = 4\n',
}
QUESTION = """# Does the rocket reach?
game = "arena"
pack = "reference"
steps = ["attack red-soldier blu-pyro", "roll 6 2 1", "roll 4"]
map.size = [24, 12]
position = { turn = "red", units = { red-soldier = [3, 6], blu-pyro = [11, 6] } }
expect.health.blu-pyro = 5
"""


def run(*arguments, **options):
    done = run_fireteam(*arguments, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def play_tables(server):
    """Games in every kind of situation, by name."""

    def ask(table, *request, **body):
        return table.ask(*request, **body).raise_for_status()

    tables = {}
    table = tables["defence"] = server.table("strike-teams", HEROES, title="Café", **corridor())
    table.play("mastermind", *ATTACK_ON_CAP)
    table.play("iron-man", "resign heroes")
    ask(table, "POST", "/chat", "mastermind", text="Your move, 隊長.")

    table = tables["heavy"] = server.table("arena", **field())
    ask(table, "PUT", "/orders", "red", orders={"red-heavy": "never"})
    table.play("red", RUN_PAST_HEAVY, entropy="c0ffee")

    table = tables["real-dice"] = server.table("arena", real_dice=True, **field())
    table.play("red", SHOT)

    table = tables["undo"] = server.table("arena", pack="mine")
    for _ in range(3):
        table.play("red", table.get()["choices"][0])
    ask(table, "POST", "/undo", "red", seq=3)

    table = tables["bot"] = server.table(
        "strike-teams", {"heroes": "human", "mastermind": "rookie"}
    )
    wait_for(lambda: table.get()["deciders"] == ["heroes"])

    table = tables["resigned"] = server.table("arena", **field())
    table.play("red", SHOT, entropy="5eed")
    table.play("blu", "resign blu")
    tables["rematch"] = Table(
        server, {**ask(table, "POST", "/rematch", "red").json(), "host": None}
    )

    seats = {"heroes": "veteran", "mastermind": "rookie"}
    table = tables["finished"] = server.table("strike-teams", seats, **corridor())
    wait_for(lambda: table.get()["state"]["winner"])

    text = game_after("strike-teams", 10, "clockwork").dumps()
    tables["upload"] = Table(server, server.http.post("/api/games/upload", content=text).json())
    return tables


def described(name, table):
    with table.socket() as page:
        chat = page.next("welcome")["chat"]
    now = table.get()
    shown = {"seq": now["seq"], "state": now["state"], "chat": chat, "steps": table.steps()}
    return {"name": name, **table.tickets, **shown}


def store_data(folder, scratch):
    with Server(scratch, "--public-url", "https://games.invalid", "--limit", "requests=9999") as it:
        it.http.headers.update(it.owner)
        for game, text in OWN_PACKS.items():
            it.http.post(f"/api/workshop/packs/{game}", json={"text": text}).raise_for_status()
        tables = play_tables(it)
        games = [described(name, table) for name, table in tables.items()]
        for name in "defence", "resigned":
            (folder / f"downloaded-{name}.toml").write_text(tables[name].get("/file"), "utf-8")
        paths = it.http.get("/openapi.json").json()["paths"]
    shutil.copytree(it.data, folder / "data")
    routes = [f"{method} {path}" for path, methods in paths.items() for method in methods]
    return {"games": games, "routes": routes}


def store_files(folder):
    for game, pack in PACKS:
        game_after(game, 60, pack).save(folder / f"{game}-{pack}.toml")
    for game in GAMES:
        played, rng = (
            fireteam.new_game(game, folder / f"data/packs/{game}/mine.toml"),
            random.Random(1),
        )
        while played.waiting:
            random_step(played, rng)
        played.save(folder / f"{game}-mine.toml")
    (folder / "question.toml").write_text(QUESTION)
    return {path.name: fireteam.load(path).state() for path in folder.glob("*.toml")}


def store_outputs(folder):
    """Packs, reports, CSV files and a PDF, each from its command."""
    folder.mkdir()
    small = "--games 2 --workers 1 --fresh --bots random,rookie"
    for command in [
        "pack new arena new.toml",
        "pack new strike-teams whole.toml --extends clockwork --whole",
        "pack print reference print.pdf --game arena",
        f"simulate strike-teams {small} --csv simulate.csv --report simulate.html",
        f"compare arena standard new.toml {small} --csv compare.csv",
        f"tournament arena {small} --csv tournament.csv",
        f"tune arena {small} --vary classes.scout.dice=3:4 --trials 2 --tolerance 50%"
        " --check-with rookie --out tuned.toml --csv tune.csv",
    ]:
        run(*command.split(), cwd=folder)


def values_of(*pack, **options):
    return json.loads(run("pack", "show", *pack, "--json", **options))


def commands_of(group, prefix=""):
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from commands_of(command, f"{name} ")
        else:
            yield prefix + name, [spelling for each in command.params for spelling in each.opts]


def record(folder, scratch):
    expected = store_data(folder, scratch)
    expected["files"] = store_files(folder)
    store_outputs(folder / "outputs")
    expected["packs"] = {
        game: values_of(folder / f"data/packs/{game}/mine.toml", "--game", game) for game in GAMES
    }
    expected["written"] = {path.name: values_of(path) for path in folder.glob("outputs/*.toml")}
    expected["built_in"] = {
        f"{game} {pack}": values_of(pack, "--game", game) for game, pack in PACKS
    }
    expected["commands"] = dict(commands_of(typer.main.get_command(app)))
    public = {name: getattr(fireteam, name) for name in fireteam.__all__}
    expected["python"] = {
        name: list(inspect.signature(found).parameters) if inspect.isfunction(found) else []
        for name, found in public.items()
    }
    (folder / "expected.json").write_text(json.dumps(expected))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "set")).mkdir()
        record(folder, Path(scratch))
        with tarfile.open(
            Path(__file__).with_name(f"{fireteam.__version__}.tar.gz"), "x:gz"
        ) as tar:
            for path in sorted(folder.iterdir()):
                tar.add(path, path.name)
