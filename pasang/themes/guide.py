"""The layer that shows an artist where the pieces will stand. The game never draws its rings."""

from collections import Counter
from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from pasang.imaging import pictures
from pasang.rules import GADONG, POINTS
from pasang.system import files
from pasang.system.errors import FileError
from pasang.themes import svg
from pasang.themes.layout import Grid
from pasang.themes.source import Source
from pasang.themes.svg import INKSCAPE, SODIPODI, SVG

FILE_NAME = "guide.svg"

_GUIDE_ID = "pasang-guide"
_DRAWING_ID = "pasang-drawing"
_LABEL = f"{{{INKSCAPE}}}label"
_LOCKED = {f"{{{SODIPODI}}}insensitive": "true"}
_GROUP = f"{{{SVG}}}g"
_CIRCLE = f"{{{SVG}}}circle"


def add(source: Source) -> None:
    """Put the guide in board.svg, or, over any other board, in guide.svg."""
    boards = source.images("board")
    if not boards:
        return
    name = boards[0]
    if name.lower().endswith(".svg"):
        root = svg.parse(source.read(name), name)
        target = name
    elif svg.is_drawing(source.read(name)) or holds_art(source):
        return
    else:
        root = _over_picture(source, name)
        target = FILE_NAME
    remove(root)
    if root.find(f"*[@id='{_DRAWING_ID}']") is None:
        root.append(_layer(_DRAWING_ID, "Your drawing"))
    root.append(_rings(source, *svg.view_box(root, name)))
    # Inkscape would otherwise begin in the topmost layer, which is the guide.
    view = root.find(f"{{{SODIPODI}}}namedview")
    if view is None:
        view = SubElement(root, f"{{{SODIPODI}}}namedview")
    view.set(f"{{{INKSCAPE}}}current-layer", _DRAWING_ID)
    files.write(source.path / target, ElementTree.tostring(root, encoding="unicode"))


def remove(root: Element) -> None:
    """Take out the rings. Whatever an artist drew among them stays, as a layer of its own."""
    for parent in root.findall(f".//*[@id='{_GUIDE_ID}']/.."):
        for layer in parent.findall(f"*[@id='{_GUIDE_ID}']"):
            radii = Counter(circle.get("r") for circle in layer.findall(_CIRCLE))
            layer[:] = [child for child in layer if not _is_ring(child, radii)]
            layer.attrib |= {"id": "drawn-on-the-guide", _LABEL: "Drawn on the guide"}
            if not len(layer):
                parent.remove(layer)


def holds_art(source: Source) -> bool:
    """Whether someone has drawn on guide.svg."""
    if not (name := source.find(FILE_NAME)):
        return False
    try:
        root = svg.parse(source.read(name), name)
    except FileError:
        return False
    remove(root)
    shapes = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline", "text")
    return any(svg.local_name(element.tag) in shapes for element in root.iter())


def _is_ring(element: Element, radii: Counter[str | None]) -> bool:
    """An editor gives a style to all that it draws. Rings that were restyled are still many."""
    is_bare = not {"style", "fill", "stroke", "class"} & set(element.attrib)
    return element.tag == _CIRCLE and (is_bare or radii[element.get("r")] > len(POINTS) // 2)


def _layer(name: str, label: str) -> Element:
    return Element(_GROUP, {"id": name, f"{{{INKSCAPE}}}groupmode": "layer", _LABEL: label})


def _over_picture(source: Source, name: str) -> Element:
    picture = pictures.as_shown(pictures.open_picture(source.read(name), name))
    size = {"width": str(picture.width), "height": str(picture.height)}
    root = Element(f"{{{SVG}}}svg", size)
    SubElement(root, f"{{{SVG}}}image", size | _LOCKED, href=quote(name))
    return root


def _rings(source: Source, left: float, top: float, width: float, height: float) -> Element:
    corners = source.manifest().settings.grid_corners(width / height)
    grid = Grid([(left + x * width, top + y * height) for x, y in corners])
    layer = _layer(_GUIDE_ID, "Grid guide (the game hides it)")
    layer.attrib |= _LOCKED
    layer.attrib |= {"fill": "none", "stroke": "#00b7ff", "stroke-width": f"{grid.step / 40:.4g}"}
    for point in POINTS:
        x, y = grid.place(*point)
        radius = grid.step * (0.12 if point == GADONG else 0.4)
        SubElement(layer, _CIRCLE, cx=f"{x:.6g}", cy=f"{y:.6g}", r=f"{radius:.4g}")
    return layer
