"""Tiled's XML files (.tmx, .tsx), put into the shape of its JSON so that one model reads both."""

from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from fireteam.engine import limits
from fireteam.engine.errors import FireteamError, refuse_file
from fireteam.engine.events import Json
from fireteam.workshop.importing.sketch_builder import check_corners

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")
_LIST_KEYS = {"tileset": "tilesets", "tile": "tiles", "object": "objects"}


def parse_tiled_xml(text: str, file: str) -> Json:
    tree, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = tree.start, tree.end
    parser.CharacterDataHandler = tree.data
    parser.StartDoctypeDeclHandler = _refuse_declarations
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        message = f"it is not valid XML ({expat.ErrorString(error.code)}); save it again in Tiled"
        raise refuse_file(file, f"line {error.lineno}", message) from None
    root = tree.close()
    # Counted first, since each corner takes far more memory as a table than as text.
    check_corners(sum(each.get("points", "").count(" ") for each in root.iter()))
    return _as_json(root, 0)


def _refuse_declarations(_name: str, _url: object, _id: object, has_declarations: bool) -> None:
    """Entities and default attributes could make a small file huge, or name another file."""
    if has_declarations:
        raise FireteamError("it declares XML entities or defaults; save it again in Tiled")


def _as_json(element: Element, depth: int) -> Json:
    """Numbers stay as text, which the models convert."""
    if depth > limits.NESTING:
        raise FireteamError(f"it nests deeper than the limit of {limits.NESTING} levels")
    table: Json = {**element.attrib, **{key: [] for key in _LIST_KEYS.values()}}
    if element.tag in ("map", *_LAYER_TAGS):
        table |= {"type": "tilelayer" if element.tag == "layer" else element.tag, "layers": []}
    for child in element:
        match child.tag:
            case "objectgroup" if element.tag == "tile":
                table["objectgroup"] = True
            case tag if tag in _LAYER_TAGS and element.tag in ("map", "group"):
                table["layers"].append(_as_json(child, depth + 1))
            case tag if tag in _LIST_KEYS:
                table[_LIST_KEYS[tag]].append(_as_json(child, depth + 1))
            case "data":
                table |= _tile_data(child)
            case "properties":
                ticked = child.iterfind("property[@type='bool'][@value='true']")
                table["properties"] = {each.get("name", ""): True for each in ticked}
            case "polygon" | "polyline":
                pairs = (each.partition(",") for each in child.get("points", "").split(" ") if each)
                table[child.tag] = [{"x": x, "y": y} for x, _, y in pairs]
            case "ellipse" | "text":
                table[child.tag] = True
    return table


def _tile_data(data: Element) -> Json:
    def tiles(holder: Element) -> str:
        if "encoding" in data.attrib:
            return holder.text or ""
        return ",".join(tile.get("gid", "0") for tile in holder.findall("tile"))

    chunks = [{**chunk.attrib, "data": tiles(chunk)} for chunk in data.findall("chunk")]
    return {"encoding": "csv", **data.attrib, "data": tiles(data), "chunks": chunks or None}
