"""The layer that shows an artist where the pieces will stand. The game never draws it."""

from urllib.parse import quote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from pasang import files
from pasang.rules import GADONG, POINTS
from pasang.themes import pictures, svg
from pasang.themes.layout import Grid
from pasang.themes.source import Source


def add(source: Source) -> None:
    """Put the guide in board.svg, or, over a PNG board, in guide.svg."""
    for name in source.images("board")[:1]:
        if name.lower().endswith(".svg"):
            root, target = svg.parse(source.read(name), name), name
        else:
            width, height = map(str, pictures.open_picture(source.read(name), name).size)
            root, target = Element(f"{{{svg.SVG}}}svg", width=width, height=height), "guide.svg"
            SubElement(root, f"{{{svg.SVG}}}image", href=quote(name), width=width, height=height)
        for old in root.findall(f"*[@id='{svg.GUIDE_ID}']"):
            root.remove(old)
        root.append(_layer(source, *svg.view_box(root, name)))
        files.write(source.path / target, ElementTree.tostring(root, encoding="unicode"))


def _layer(source: Source, left: float, top: float, width: float, height: float) -> Element:
    corners = source.manifest()[0].grid_corners(width / height)
    grid = Grid([(left + x * width, top + y * height) for x, y in corners])
    layer = Element(f"{{{svg.SVG}}}g", id=svg.GUIDE_ID, fill="none", stroke="#00b7ff")
    layer.attrib |= {
        f"{{{svg.INKSCAPE}}}groupmode": "layer",
        f"{{{svg.INKSCAPE}}}label": "Grid guide (the game hides it)",
        "stroke-width": f"{grid.step / 40:.4g}",
    }
    for point in POINTS:
        x, y = grid.place(*point)
        radius = grid.step * (0.12 if point == GADONG else 0.4)
        SubElement(layer, f"{{{svg.SVG}}}circle", cx=f"{x:.6g}", cy=f"{y:.6g}", r=f"{radius:.4g}")
    return layer
