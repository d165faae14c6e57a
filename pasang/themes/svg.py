"""Making an artist's SVG self-contained and safe to hand to the renderer.

resvg would read any file that an image names, so every link is replaced by the data of a file
inside the theme. What resvg gets is rebuilt from the checked tree, never the artist's own text.
"""

import base64
import binascii
import json
import posixpath
import re
from collections.abc import Iterator
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element
from xml.parsers import expat

from bs4 import UnicodeDammit

from pasang import files
from pasang.files import fault, quoted
from pasang.i18n import tr
from pasang.themes import pictures
from pasang.themes.source import FILE_LIMIT, TOTAL_LIMIT, Source

SVG = "http://www.w3.org/2000/svg"
INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
GUIDE_ID = "pasang-guide"
MOST_NESTING = 200
MOST_LINK_DEPTH = 3

_PIXELS = {
    "": 1,
    "px": 1,
    "pt": 4 / 3,
    "pc": 16,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "in": 96,
    "em": 16,
}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_STANDARD_ENTITIES = re.compile(r"&(?:amp|lt|gt|quot|apos|#\w+);")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,([^()]*+(?:\([^()]*+\))?))?\)")

ElementTree.register_namespace("", SVG)
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
ElementTree.register_namespace("inkscape", INKSCAPE)


def parse(data: bytes, name: str) -> Element:
    # Expat refuses a drawing that Notepad saved in another encoding than it declares. This reads
    # Unicode as Unicode, and anything else as declared.
    text = UnicodeDammit(data, user_encodings=[json.detect_encoding(data)]).unicode_markup or ""
    text = re.sub(r"\A(\s*)<\?xml\s[^>]*>", r"\1", text)
    expanded = 0

    def check_entity(entity: str, _: bool, value: str | None, *__: object) -> None:
        # Illustrator names its namespaces and styles with plain entities.
        if value is None or "&" in _STANDARD_ENTITIES.sub("", value):
            raise fault(name, tr("it uses an XML entity that refers to other text or files"))
        nonlocal expanded
        expanded += len(value) * text.count(f"&{entity};")
        if expanded > FILE_LIMIT:
            raise files.too_large(name, FILE_LIMIT)

    checker = expat.ParserCreate()
    checker.EntityDeclHandler = check_entity
    try:
        checker.Parse(text, True)
        root = ElementTree.fromstring(text)
    except (expat.ExpatError, ElementTree.ParseError) as error:
        line = error.lineno if isinstance(error, expat.ExpatError) else error.position[0]
        cause = tr("it is damaged: {cause}", cause=expat.ErrorString(error.code))
        raise fault(name, cause, line) from error
    if _local(root.tag) != "svg":
        raise fault(name, tr("it is not an SVG drawing"))
    layer, depth = [root], 0
    while layer := [child for element in layer for child in element]:
        if (depth := depth + 1) > MOST_NESTING:
            raise fault(name, tr("its groups are nested more than {n} deep", n=MOST_NESTING))
    for element in root.iter():
        if "}" not in element.tag:
            element.tag = f"{{{SVG}}}{element.tag}"
    return root


def view_box(root: Element, name: str) -> tuple[float, ...]:
    numbers = tuple(map(float, re.findall(_NUMBER, root.get("viewBox", ""))))
    if len(numbers) != 4:
        numbers = (0, 0, _length(root, "width"), _length(root, "height"))
    if not all(1e-6 < side < 1e9 for side in numbers[2:]):
        raise fault(name, tr("it has no size: give it a viewBox, or a width and a height"))
    return numbers


def page_size(root: Element, name: str) -> tuple[float, float]:
    width, height = _length(root, "width"), _length(root, "height")
    if not (1e-6 < width < 1e9 and 1e-6 < height < 1e9):
        *_, width, height = view_box(root, name)
    return width, height


class Drawing:
    def __init__(self, source: Source, name: str, warnings: list[str]) -> None:
        self._source, self._warnings, self._embedded = source, warnings, 0
        self.has_text = False
        self._root = self._prepare(source.read(name), name, 0)
        self.size = page_size(self._root, name)
        self._root.set("viewBox", " ".join(map(str, view_box(self._root, name))))

    def markup(self, width: int, height: int) -> str:
        self._root.attrib |= {"width": str(width), "height": str(height)}
        return ElementTree.tostring(self._root, encoding="unicode")

    def _prepare(self, data: bytes, name: str, depth: int) -> Element:
        root = parse(data, name)
        _resolve_variables(root, name)
        ids = {element.get("id") for element in root.iter()}
        for element in list(root.iter()):
            kind = _local(element.tag)
            self.has_text |= kind == "text"
            if element.get("id") == GUIDE_ID:
                element.clear()
            if kind in ("flowRoot", "animate", "animateTransform", "animateMotion", "script"):
                self._warn(name, tr("{element} is not drawn", element=f"<{kind}>"))
            for attribute, link in list(_links(element)):
                if kind != "image" and link.startswith("#") and link[1:] in ids:
                    continue
                del element.attrib[attribute]
                if kind in ("image", "feImage"):
                    element.set("href", self._embed(link, name, depth))
                elif kind != "a" and not link.startswith("#"):
                    self._warn(name, tr("the link to {link} is not followed", link=quoted(link)))
        return root

    def _warn(self, name: str, cause: str) -> None:
        if (warning := str(fault(name, cause))) not in self._warnings:
            self._warnings.append(warning)

    def _embed(self, link: str, name: str, depth: int) -> str:
        if link[:5].lower() == "data:":
            data, linked = _inline_data(link, name), name
        else:
            linked = self._locate(link, name)
            data = self._source.read(linked)
        self._embedded += len(data)
        if self._embedded > TOTAL_LIMIT:
            raise files.too_large(name, TOTAL_LIMIT)
        if files.decode(data[:400]).lstrip().startswith("<"):
            if depth == MOST_LINK_DEPTH:
                raise fault(name, tr("its pictures link to each other too deeply"))
            kind, data = "svg+xml", ElementTree.tostring(self._prepare(data, linked, depth + 1))
        else:
            kind = str(pictures.open_picture(data, linked).format).lower().replace("mpo", "jpeg")
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"

    def _locate(self, link: str, name: str) -> str:
        for spelling in (unquote(link), link):
            path = spelling.replace("\\", "/")
            nearby = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            # Editors record where a picture was on the artist's own computer.
            if found := self._source.find(nearby) or self._source.find(posixpath.basename(path)):
                return found
        raise fault(
            name, tr("it links to {link}, which is not in the theme's folder", link=quoted(link))
        )


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def _links(element: Element) -> Iterator[tuple[str, str]]:
    return ((key, value.strip()) for key, value in element.items() if _local(key) == "href")


def _length(root: Element, side: str) -> float:
    found = re.fullmatch(rf"({_NUMBER})\s*([a-z]*)", root.get(side, "").strip()[:40].lower())
    return float(found[1]) * _PIXELS.get(found[2], 0) if found else 0


def _inline_data(link: str, name: str) -> bytes:
    header, _, body = link.partition(",")
    data = unquote_to_bytes(body)
    try:
        return base64.b64decode(data + b"==") if "base64" in header.lower() else data
    except binascii.Error as error:
        raise fault(name, tr("it is damaged: {cause}", cause=error)) from error


def _resolve_variables(root: Element, name: str) -> None:
    """Fill in CSS variables, which browsers know and resvg does not. Each has one value a file."""
    sheets = [element for element in root.iter(f"{{{SVG}}}style") if element.text]
    styles = ";".join(
        [str(sheet.text) for sheet in sheets] + [e.get("style", "") for e in root.iter()]
    )
    values = dict(re.findall(r"(?<![\w-])(--[\w-]++)\s*:([^;}]{1,200})", styles))
    room = FILE_LIMIT

    def fill(text: str) -> str:
        nonlocal room
        filled = _VARIABLE.sub(lambda use: str(values.get(use[1], use[2] or "")).strip(), text)
        if (room := room - len(filled)) < 0:
            raise files.too_large(name, FILE_LIMIT)
        return filled

    for sheet in sheets:
        sheet.text = fill(str(sheet.text))
    for element in root.iter():
        element.attrib |= {key: fill(value) for key, value in element.items() if "var(" in value}
