"""The figures, judged by their silhouettes as the browser draws them."""

import tomllib
from importlib.resources import files
from itertools import combinations
from typing import get_args

from fireteam.games.arena.content.classes import MOST_CLASSES
from fireteam.games.strike_teams.content.models import Emblem

SQUARE = {"left": -0.5, "top": -0.5, "right": 0.5, "bottom": 0.36}
ABOVE_A_BASE = {"left": -1.3, "top": -2.3, "right": 1.3, "bottom": 0.6}
# The share of two silhouettes' pixels, at 24 pixels, that only one of them covers.
LEAST_DIFFERENCE = 0.25

DRAW = """async ({ game, cast, frame }) => {
    const { svg } = await import("/static/ui/elements.js");
    const { patch } = await import("/static/ui/patch.js");
    const { CharacterFigures, ClassFigures } =
        await import(`/static/boards/${game}/figures/figures.js`);
    const figures = new (CharacterFigures ?? ClassFigures)(cast);
    const ids = Array.isArray(cast) ? cast.map(({ id }) => id) : Object.keys(cast);
    const root = document.body.appendChild(document.createElement("div"));
    patch(root, ids.map((id) => svg("svg", {}, figures.figure(id, "red"))));
    const scale = 24 / Math.max(frame.right - frame.left, frame.bottom - frame.top);
    const pen = new OffscreenCanvas(24, 24).getContext("2d", { willReadFrequently: true });
    const corners = (shape) => {
        const { x, y, width, height } = shape.getBBox();
        const ink = parseFloat(getComputedStyle(shape).strokeWidth) / 2;
        return [[x - ink, y - ink], [x + width + ink, y + height + ink]]
            .map((corner) => new DOMPoint(...corner).matrixTransform(shape.getCTM()).toJSON());
    };
    return Object.fromEntries([...root.children].map((picture, index) => {
        const outline = picture.querySelector(".part-outline");
        const path = new Path2D(outline.getAttribute("d"));
        const matrix = outline.getCTM();
        const lineWidth = parseFloat(getComputedStyle(outline).strokeWidth);
        pen.reset();
        pen.setTransform(new DOMMatrix().scale(scale).translate(-frame.left, -frame.top));
        pen.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
        Object.assign(pen, { lineWidth, lineJoin: "round" });
        pen.fill(path);
        pen.stroke(path);
        const { data } = pen.getImageData(0, 0, 24, 24);
        return [ids[index], {
            pixels: [...Array(24 * 24).keys()].filter((at) => data[4 * at + 3] > 127),
            corners: [...picture.querySelectorAll(".part-outline, .base-edge")].flatMap(corners),
            shape: outline.getAttribute("d"),
            flag: outline.parentNode.lastChild.getAttribute("class"),
            base: picture.querySelector(".base-top")?.getAttribute("d"),
            colour: figures.colour?.(ids[index]),
        }];
    }));
}"""


def built_in(game, table):
    """That table of all the game's built-in packs, merged."""
    merged = {}
    for pack in files(f"fireteam.games.{game}").joinpath("packs").iterdir():
        if pack.name.endswith(".toml"):
            for key, entry in tomllib.loads(pack.read_text("utf-8")).get(table, {}).items():
                merged.setdefault(key, {"id": key}).update(entry)
    return merged


def drawer(windows, game, frame):
    """Draws a cast, and checks that each figure keeps within the frame."""
    page = windows.open("/rules")
    page.add_style_tag(url=f"/static/boards/{game}/figures/figures.css")

    def draw(cast):
        drawn = page.evaluate(DRAW, {"game": game, "cast": cast, "frame": frame})
        for key, figure in drawn.items():
            for corner in figure["corners"]:
                assert frame["left"] <= round(corner["x"], 2) <= frame["right"], key
                assert frame["top"] <= round(corner["y"], 2) <= frame["bottom"], key
        return drawn

    return draw


def assert_silhouettes_differ(drawn):
    assert len(drawn) >= 5
    pixels = {key: set(figure["pixels"]) for key, figure in drawn.items()}
    differences = {
        (one, other): len(pixels[one] ^ pixels[other]) / len(pixels[one] | pixels[other])
        for one, other in combinations(pixels, 2)
    }
    assert {pair: share for pair, share in differences.items() if share < LEAST_DIFFERENCE} == {}


def contrast_with_white(colour):
    levels = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in bytes.fromhex(colour[1:])]
    return 1.05 / (0.2126 * levels[0] + 0.7152 * levels[1] + 0.0722 * levels[2] + 0.05)


def test_no_two_characters_look_alike(windows):
    draw = drawer(windows, "strike-teams", SQUARE)
    drawn = draw(list(built_in("strike_teams", "characters").values()))
    assert_silhouettes_differ(drawn)
    assert len({drawn[key]["base"] for key in ("anvil", "baroness", "sentry")}) == 3
    assert drawn["wick"]["colour"] == "#b32d5e"
    assert_silhouettes_differ(
        draw([{"id": emblem, "role": "villain", "emblem": emblem} for emblem in get_args(Emblem)])
    )

    roles = ["hero"] * 4 + ["henchmen"] * 24
    for asked in ({}, {"emblem": "gear", "colour": "#ffff00"}):
        crowd = draw([{"id": f"c{at}", "role": role, **asked} for at, role in enumerate(roles)])
        colours = {figure["colour"] for figure in crowd.values()}
        assert len(colours) == len(roles)
        assert min(map(contrast_with_white, colours)) >= 4.5
        assert len({(figure["shape"], figure["flag"]) for figure in crowd.values()}) == len(roles)


def test_no_two_classes_look_alike(windows):
    draw = drawer(windows, "arena", ABOVE_A_BASE)
    standard = draw({key: {"traits": []} for key in built_in("arena", "classes")})
    assert_silhouettes_differ(standard)
    assert_silhouettes_differ(draw({f"class-{at}": {"traits": []} for at in range(13)}))

    aims = {"traits": [{"key": "aim"}]}
    borrowed = draw({"hunter": aims, "elite-scout": aims, "constructor": aims})
    assert borrowed["hunter"]["shape"] == standard["sniper"]["shape"]
    assert borrowed["elite-scout"]["shape"] == standard["scout"]["shape"]

    crowd = draw({f"class-{at}": aims for at in range(MOST_CLASSES)})
    assert len({(figure["shape"], figure["flag"]) for figure in crowd.values()}) == MOST_CLASSES
