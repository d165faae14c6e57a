"""Dropping the place where a photograph was taken, from one picture or from a theme's folder."""

import base64
import contextlib
import gzip
import os
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pasang.imaging import metadata
from pasang.imaging.kinds import SUFFIXES
from pasang.system import files
from pasang.system.errors import FileError
from pasang.themes import svg
from pasang.themes.archives import FILE_LIMIT

# A drawing's own ways to name a place: XMP, which holds a placed photograph's notes, and W3C's.
_OF_PLACES = (
    "{adobe:ns:meta/}",
    "{http://ns.adobe.com/exif/1.0/}",
    "{http://ns.adobe.com/photoshop/1.0/}",
    "{http://www.w3.org/2003/01/geo/wgs84_pos#}",
)
_MOST_DEPTH = 4  # Of drawings inside drawings. A deeper one is refused when it is drawn.


def clean_theme(folder: Path) -> None:
    """Drop the location from every picture in a theme's folder, the maker's originals included.

    Names and looks stay as they are, and doing it again changes nothing. If a file cannot be
    cleaned, the others still are, and then its `FileError` is raised.
    """
    faults = []
    for path in pictures_in(folder):
        try:
            _clean_file(path)
        except FileError as error:
            faults.append(error)
    if faults:
        raise faults[0]


def pictures_in(folder: Path) -> Iterator[Path]:
    """At any depth, but for links, which may lead to someone's own album."""
    for parent, _, names in os.walk(folder):
        paths = (Path(parent, name) for name in sorted(names) if name.lower().endswith(SUFFIXES))
        yield from (path for path in paths if path.is_file() and not path.is_symlink())


def without_location(data: bytes, depth: int = 0) -> bytes:
    """A picture or a drawing that looks the same. With nothing to drop, it is the same bytes."""
    if not svg.is_drawing(data):
        return metadata.without_notes(data)
    try:
        root = svg.parse(data, "")
    except FileError:
        return data  # Whoever draws it says what is wrong.
    before = ElementTree.tostring(root, encoding="unicode")
    _clean_drawing(root, depth)
    after = ElementTree.tostring(root, encoding="unicode")
    if after == before:
        return data
    return gzip.compress(after.encode(), mtime=0) if svg.is_zipped(data) else after.encode()


def _clean_drawing(root: Element, depth: int) -> None:
    """Its layers and its credit stay, since the artist may go on working on it."""
    svg.remove_elements(root, lambda element: element.tag.startswith(_OF_PLACES))
    for element in root.iter():
        for key, value in list(element.items()):
            if key.startswith(_OF_PLACES):
                del element.attrib[key]
            elif svg.local_name(key) == "href" and svg.is_inline(value) and depth < _MOST_DEPTH:
                element.set(key, _cleaned_link(value, depth))


def _cleaned_link(link: str, depth: int) -> str:
    try:
        embedded = svg.inline_data(link, "")
    except FileError:
        return link
    cleaned = without_location(embedded, depth + 1)
    if cleaned == embedded:
        return link
    kind = link.partition(",")[0].partition(";")[0]
    return f"{kind};base64,{base64.b64encode(cleaned).decode()}"


def _clean_file(path: Path) -> None:
    with files.reporting(path):
        before = path.stat()
        if before.st_size > FILE_LIMIT:
            return  # A theme cannot use it, so Pasang did not put it here.
        data = files.read_bytes(path, FILE_LIMIT)
        cleaned = without_location(data)
        was_saved_meanwhile = path.stat().st_mtime_ns != before.st_mtime_ns
        if cleaned == data or was_saved_meanwhile:
            return
        files.write(path, cleaned)
    with contextlib.suppress(FileError):  # The maker drops its oldest spare originals first.
        files.touch(path, before.st_mtime)
