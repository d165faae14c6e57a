"""Keeping a design and its theme's folder alike.

The folder is always an ordinary theme, which other programs may edit. A hidden folder inside it
holds the originals, and a record of the recipe by which each image was made. An image that is no
longer what its recipe made has been edited by someone, and becomes an original itself.
"""

import contextlib
import hashlib
import json
import re
from dataclasses import asdict, fields
from pathlib import Path
from typing import Any, NamedTuple

from pasang import files
from pasang.errors import FileError
from pasang.imaging import pictures
from pasang.imaging.kinds import MOST_FRAMES
from pasang.themes import locations, manifest, render, svg
from pasang.themes.art import Problem
from pasang.themes.drawing import Drawing
from pasang.themes.making import prepare
from pasang.themes.making.ready_made import MATERIALS, SHAPES
from pasang.themes.making.recipe import MOTIONS, Design, Order, Recipe
from pasang.themes.manifest import IMAGES, MAKER_FOLDER, PIECES
from pasang.themes.original import SINGLE, Original
from pasang.themes.source import Source

BOARD_SIZE = 1800
PIECE_SIZE = 320
SPARE_ORIGINALS = 10

_FRAME_SIZE = 200
_RECORD = "recipes.json"
_KEPT_NAME = re.compile(r"[0-9a-f]{16}\.[a-z]{3,4}")
_NO_FRAMES = dict.fromkeys(f"{piece}-frames" for piece in PIECES)


class Synced(NamedTuple):
    """What the folder was found to hold, what it holds now, and how to tell when that changes."""

    found: Design
    saved: Design
    fingerprint: str
    problems: list[Problem]


def sync(theme: Path, before: Design | None = None, wanted: Design | None = None) -> Synced:
    """Save what was changed since `before`. Where another program changed it too, that stands."""
    fingerprint = Source(theme).fingerprint  # Taken first, so that no later change is missed.
    found = saved = read(theme, is_first=before is None)
    if before and wanted:
        saved = wanted.with_changes(before, found)
        write(theme, saved, found)
    source = Source(theme)
    linked = {name for role in IMAGES for name in _contents(source, role).linked}
    return Synced(found, saved, fingerprint, render.unused_files(source, linked))


def read(theme: Path, *, is_first: bool = False) -> Design:
    source, record = Source(theme), _read_record(theme)
    text = source.manifest_text()
    frames = manifest.read(text)[0].frames
    recipes = {}
    for role in IMAGES:
        made, recipe = record.get(role, ("", Recipe()))
        is_unchanged = made == _stamp(source, role, frames)
        recipes[role] = recipe if is_unchanged else adopt(theme, source, role, frames.get(role))
    if is_first:
        _drop_spares(theme, recipes)
    return Design(recipes, manifest.with_values(text, _NO_FRAMES))


def write(theme: Path, design: Design, found: Design | None = None) -> None:
    """Make the images that differ from those `found` there."""
    text = Source(theme).manifest_text()
    old_frames = manifest.read(text)[0].frames
    frames = dict(old_frames)
    changed = [r for r in IMAGES if found is None or design.order(r) != found.order(r)]
    images = {role: _image(theme, design.order(role)) for role in changed}
    for role, (suffix, data, count) in images.items():
        _replace_image(theme, role, suffix, data)
        frames = {r: n for r, n in (frames | {role: count}).items() if n}
    if found is None or design.text != found.text or frames != old_frames:
        counts = {f"{role}-frames": str(count) for role, count in frames.items()}
        name = Source(theme).find(manifest.FILE_NAME) or manifest.FILE_NAME
        files.write(theme / name, manifest.with_values(design.text, counts))
    if changed:
        source = Source(theme)
        slots = {r: [_stamp(source, r, frames), asdict(design.recipes[r])] for r in IMAGES}
        record = json.dumps({"format": 1, "slots": slots}, indent=1)
        files.write(files.make_folder(theme / MAKER_FOLDER) / _RECORD, record)


def keep(theme: Path, data: bytes, suffix: str) -> str:
    """Keep an original without its location, and give its name. One picture is kept only once."""
    data = locations.without_location(data)
    name = hashlib.sha256(data).hexdigest()[:16] + suffix
    path = files.make_folder(theme / MAKER_FOLDER) / name
    with files.reporting(path):
        if path.exists():
            files.touch(path)
        else:
            files.write(path, data)
    return name


def put_aside(theme: Path, picture: str) -> None:
    """Make an original the first to be dropped. It may yet be another slot's."""
    with contextlib.suppress(FileError):
        files.touch(theme / MAKER_FOLDER / picture, 0)


def adopt(theme: Path, source: Source, role: str, stated: int | None) -> Recipe:
    """The recipe that gives a theme's image just as it is, sound or not."""
    name, data, _ = _contents(source, role)
    if not name:
        return Recipe()
    sheet = SINGLE
    with contextlib.suppress(FileError):
        sheet = SINGLE if role == "board" else Original(data, name, source).strip(stated)
    return Recipe(keep(theme, data, Path(name).suffix.lower()), sheet=sheet)


class _Contents(NamedTuple):
    """An image's file, with the files that it links to taken into it."""

    name: str
    data: bytes
    linked: set[str]


def _contents(source: Source, role: str) -> _Contents:
    for name in source.images(role)[:1]:
        data = source.read(name)
        with contextlib.suppress(FileError):
            if svg.is_drawing(data) and (drawing := Drawing(data, name, source)).linked:
                return _Contents(name.lower().removesuffix("z"), drawing.file(), drawing.linked)
        return _Contents(name, data, set())
    return _Contents("", b"", set())


def _stamp(source: Source, role: str, frames: dict[str, int]) -> str:
    return f"{hashlib.sha256(_contents(source, role).data).hexdigest()[:16]} {frames.get(role, 0)}"


def _image(theme: Path, order: Order) -> tuple[str, bytes | None, int]:
    """The suffix and bytes of an order's file, and the count of frames to state for it, or 0."""
    role, recipe, _ = order
    if not (recipe.picture or recipe.ready_made):
        return "", None, 0
    if not recipe.has_steps:
        count, is_strip = 0, True
        with contextlib.suppress(FileError):  # Undo may bring back a file that was broken.
            original = prepare.opened(theme, role, recipe.picture)
            if role != "board" and recipe.sheet != original.strip(None):
                count = max(recipe.sheet)
                is_strip = recipe.sheet == original.strip(count)
        if is_strip:
            data = prepare.kept_bytes(theme, role, recipe.picture)
            return Path(recipe.picture).suffix, data, count
    is_still = recipe.sheet == SINGLE and not recipe.motion
    size = BOARD_SIZE if role == "board" else PIECE_SIZE if is_still else _FRAME_SIZE
    film = prepare.prepared(theme, order, size)
    return *pictures.encoded(film, as_photograph=role == "board"), 0


def _replace_image(theme: Path, role: str, suffix: str, data: bytes | None) -> None:
    """The file in use goes, since it is kept as an original or can be made again. Spares stay."""
    source = Source(theme)
    names = source.images(role)
    for spare in map(theme.joinpath, names[1:]):
        files.move_to_free_name(spare, theme, f"{role} unused", spare.suffix)
    target = next((name for name in names[:1] if name.lower() == role + suffix), role + suffix)
    if data is not None:
        files.write(theme / target, data)
    for old in names[:1]:
        if old != target:
            files.remove(theme / old)


def _drop_spares(theme: Path, recipes: dict[str, Recipe]) -> None:
    in_use = {recipe.picture for recipe in recipes.values()}
    with contextlib.suppress(OSError, FileError):
        kept = (
            path for path in (theme / MAKER_FOLDER).iterdir() if _KEPT_NAME.fullmatch(path.name)
        )
        spares = sorted((p for p in kept if p.name not in in_use), key=lambda p: p.stat().st_mtime)
        for path in spares[:-SPARE_ORIGINALS]:
            files.remove(path)


def _read_record(theme: Path) -> dict[str, tuple[str, Recipe]]:
    """Without a sound record, a slot's image is taken as it is."""
    record = {}
    for role in IMAGES:
        with contextlib.suppress(FileError, ValueError, LookupError, TypeError, AttributeError):
            text = files.read_text(theme / MAKER_FOLDER / _RECORD, manifest.LIMIT)
            made, values = json.loads(text)["slots"][role]
            recipe = Recipe(**{name: _as_tuple(value) for name, value in values.items()})
            if _is_sound(theme, role, recipe):
                record[role] = made, recipe
    return record


def _as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value


def _is_sound(theme: Path, role: str, recipe: Recipe) -> bool:
    if not all(type(getattr(recipe, f.name)) is type(f.default) for f in fields(Recipe)):
        return False
    (left, top, right, bottom), (across, down) = recipe.crop, recipe.sheet
    is_kept = (
        _KEPT_NAME.fullmatch(recipe.picture) and (theme / MAKER_FOLDER / recipe.picture).exists()
    )
    is_ready_made = recipe.ready_made in (MATERIALS if role == "board" else SHAPES)
    checks = [
        (is_ready_made and recipe.colour) if recipe.ready_made else is_kept,
        re.fullmatch("(#[0-9a-f]{6})?", recipe.colour),
        0 <= left < right <= 1 and 0 <= top < bottom <= 1,
        all(type(count) is int and 0 < count <= MOST_FRAMES for count in (across, down)),
        recipe.motion in MOTIONS,
        0 <= recipe.paper <= 100 and 0 <= recipe.dim <= 100 and abs(recipe.turn) <= 360,
    ]
    return all(checks)
