"""`fireteam pack`: make, check, show and print packs, and import maps into them."""

from __future__ import annotations

import json
import os
from dataclasses import asdict, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fireteam.cli.console import echo_toml
from fireteam.cli.lab_options import AsJson, GameName
from fireteam.cli.output_kinds import OutputKind
from fireteam.cli.outputs import Force, check_outputs, pack_files
from fireteam.engine.errors import BadFile, Fault, FireteamError, refuse_file

if TYPE_CHECKING:
    from fireteam.workshop.editing.drafts import Draft

app = typer.Typer(
    help="Make, check, show and print packs, and import maps.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

PackArgument = Annotated[
    str, typer.Argument(metavar="PACK", help="A pack file, or a built-in pack's name with --game.")
]
GameOption = Annotated[str | None, typer.Option(help="The game, if the pack does not say.")]


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


@app.command()
def new(
    game: GameName,
    file: Annotated[Path, typer.Argument(help="The file to write.")],
    extends: Annotated[
        str | None, typer.Option(help="A pack or a file, if not the default pack.")
    ] = None,
    name: Annotated[str | None, typer.Option(help="Its title.")] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Copy all inherited values.")] = False,
    force: Force = False,
) -> None:
    """Create a pack that extends another, ready for your changes."""
    from fireteam.files.packs import built_in_packs, load_pack
    from fireteam.files.saving import write_whole
    from fireteam.files.toml_writing import pack_text
    from fireteam.games import ruleset_named
    from fireteam.workshop.editing.drafts import new_draft
    from fireteam.workshop.editing.value_sources import as_comments
    from fireteam.workshop.ids_and_titles import title_from

    ruleset = ruleset_named(game)
    extends = extends or ruleset.default_pack
    check_outputs([(file, OutputKind.PACK)], pack_files(extends), force=force)
    base = load_pack(ruleset, extends)
    if extends.lower() not in built_in_packs(ruleset):
        # A pack cannot extend the file that it replaces.
        whole = whole or (file.exists() and any(map(file.samefile, pack_files(extends))))
        extends = Path(os.path.relpath(extends, file.parent)).as_posix()
    name = name or title_from(file.stem, "My pack")
    draft = replace(new_draft(ruleset, name, extends), file=str(file), folder=file.parent)
    draft.pack()
    if whole:
        write_whole(file, pack_text({**base.flattened(), "name": name}))
    else:
        write_whole(file, draft.text + as_comments(base))
    typer.echo(f"Wrote {file}. Edit it, then run: fireteam pack check {file}")


@app.command()
def check(
    packs: Annotated[list[str], typer.Argument(metavar="PACK...", help="Pack files or names.")],
    game: GameOption = None,
    strict: Annotated[bool, typer.Option("--strict", help="Exit 1 on a warning.")] = False,
    as_json: AsJson = False,
) -> None:
    """List each pack's errors or, if it has none, its warnings. Exits with 2 on an error."""
    from fireteam.workshop.editing.drafts import read_draft

    status = 0
    for source in packs:
        errors: list[Fault] = []
        warnings: list[Fault] = []
        try:
            warnings = read_draft(source, game).warnings()
        except BadFile as error:
            errors = list(error.faults)
        status = max(status, 2 if errors else int(strict and bool(warnings)))
        if as_json:
            found = {"errors": [*map(asdict, errors)], "warnings": [*map(asdict, warnings)]}
            typer.echo(json.dumps({"file": source, **found}))
            continue
        for fault in errors:
            typer.echo(str(fault), err=True)
        for fault in warnings:
            typer.echo(f"warning: {fault}")
        if not errors:
            count = f"{len(warnings) or 'no'} warning{'' if len(warnings) == 1 else 's'}"
            typer.echo(f"{source}: playable, with {count}")
    raise typer.Exit(status)


@app.command()
def show(
    pack: PackArgument,
    key: Annotated[str, typer.Argument(help="Only values below this key, such as cards.")] = "",
    game: GameOption = None,
    as_json: AsJson = False,
    as_toml: Annotated[
        bool, typer.Option("--toml", help="Print it as one pack that extends nothing.")
    ] = False,
) -> None:
    """List a pack's values, each with its source: the rulebook, Fireteam or you."""
    from fireteam.files.toml_writing import pack_text
    from fireteam.workshop.editing.drafts import read_draft
    from fireteam.workshop.editing.value_sources import as_table, sourced_values

    if as_toml and (key or as_json):
        raise FireteamError("--toml prints the whole pack; leave out the key and --json")
    draft = read_draft(pack, game)
    if as_toml:
        echo_toml(pack_text(draft.pack().flattened()))
        return
    values = sourced_values(draft.pack(), draft.built_in_base(), key)
    typer.echo(json.dumps([*map(asdict, values)]) if as_json else as_table(values))


@app.command()
def schema(game: GameName) -> None:
    """Print the JSON Schema of a game's packs, for text editors."""
    from fireteam.games import ruleset_named
    from fireteam.workshop.editing.schemas import editor_schema

    typer.echo(json.dumps(editor_schema(ruleset_named(game)), indent=2))


@app.command("import")
def import_(
    map_file: Annotated[Path, typer.Argument(help="A .dd2vtt, .uvtt, .tmx or .tmj file.")],
    pack: Annotated[Path, typer.Argument(help="The pack file to add it to, or a new one.")],
    game: GameOption = None,
    scale: Annotated[float, typer.Option(help="Squares or inches per grid cell.")] = 1,
) -> None:
    """Add a Universal VTT or Tiled map to a pack as its default, and list what was left out."""
    from fireteam.engine import limits
    from fireteam.files.saving import write_whole
    from fireteam.files.toml_reading import read_bytes
    from fireteam.workshop.importing.maps import import_map

    # This command edits an existing pack. Any other file is refused when it is read.
    check_outputs([(pack, OutputKind.PACK)], force=True)
    draft = _open_or_start_pack(pack, game)
    raw = read_bytes(map_file, limits.IMPORT_BYTES)
    imported = import_map(raw, str(map_file), draft.pack(), scale, map_file.parent)
    contents = draft.contents()
    draft = draft.with_contents(
        {**contents, "maps": {imported.id: imported.table, **contents["maps"]}}
    )
    warnings = draft.warnings()
    write_whole(pack, draft.text)
    typer.echo("\n".join([f"Added the map {imported.id} to {pack}.", *imported.notes]))
    for fault in warnings:
        typer.echo(f"warning: {fault}")


def _open_or_start_pack(pack: Path, game: str | None) -> Draft:
    from fireteam.games import ruleset_named
    from fireteam.workshop.editing.drafts import new_draft, read_draft
    from fireteam.workshop.ids_and_titles import title_from

    if pack.exists():
        return read_draft(pack, game)
    if game is None:
        raise refuse_file(str(pack), "", "it does not exist; to start it, add --game")
    ruleset = ruleset_named(game)
    draft = new_draft(ruleset, title_from(pack.stem, "My pack"), ruleset.default_pack)
    return replace(draft, file=str(pack))


@app.command("print")
def print_(
    pack: PackArgument,
    file: Annotated[Path, typer.Argument(help="The PDF file to write.")],
    game: GameOption = None,
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="Paper size.")] = Paper.A4,
    maps: Annotated[
        list[str] | None, typer.Option("--map", help="A map to print; repeat it for more.")
    ] = None,
    force: Force = False,
) -> None:
    """Write a print-and-play PDF: cards, tokens, and the map at true scale."""
    from fireteam.files.saving import write_whole
    from fireteam.workshop.editing.drafts import read_draft
    from fireteam.workshop.printing.printout import print_and_play

    check_outputs([(file, OutputKind.PDF)], pack_files(pack), force=force)
    if file.suffix.lower() != ".pdf" and not force:
        raise refuse_file(str(file), "", "the name of the file to write should end in .pdf")
    printout = print_and_play(read_draft(pack, game).pack(), paper.value, maps or ())
    write_whole(file, printout.pdf)
    typer.echo(
        "\n".join([f"Wrote {printout.pages} pages to {file}. Print at 100%.", *printout.notes])
    )
