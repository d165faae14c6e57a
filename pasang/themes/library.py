"""The built-in themes and the player's own: finding, copying and sharing them."""

import contextlib
import io
import itertools
import os
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pasang import files, folders
from pasang.errors import FileError, PasangError
from pasang.i18n import mark, tr
from pasang.themes import manifest
from pasang.themes.manifest import CORNERS, Manifest, Spot
from pasang.themes.source import Source

BUILT_IN = ("wooden", "songket", "night-sky", "plain")

_TITLES = {
    "wooden": mark("Wooden"),
    "songket": mark("Songket"),
    "night-sky": mark("Night Sky"),
    "plain": mark("Plain"),
}


class Theme(NamedTuple):
    path: Path
    manifest: Manifest

    @classmethod
    def at(cls, path: Path) -> "Theme":
        """Even a broken theme gets a name, so that its faults can be shown."""
        try:
            return cls(path, Source(path).manifest()[0])
        except FileError:
            return cls(path, Manifest())

    @property
    def name(self) -> str:
        return self.manifest.name or files.one_line(self.path.name.removesuffix(".zip"))

    @property
    def title(self) -> str:
        """The name as it is shown: a built-in theme's is translated."""
        return tr(_TITLES[self.path.name]) if self.is_built_in else self.name

    @property
    def is_built_in(self) -> bool:
        return self.path.parent == folders.shipped("themes")


class AlreadyInstalledError(FileError):
    pass


def own_folder() -> Path:
    return folders.personal("data") / "themes"


def default_path() -> Path:
    return folders.shipped("themes") / BUILT_IN[0]


def all_themes() -> list[Theme]:
    own = [
        path
        for path in sorted(own_folder().glob("[!.]*"))
        if path.is_dir() or path.suffix.lower() == ".zip"
    ]
    return [Theme.at(path) for path in [*(folders.shipped("themes") / n for n in BUILT_IN), *own]]


def key(path: Path) -> str:
    """How the settings name a theme, so that they still hold when the program moves."""
    if path.parent == folders.shipped("themes"):
        return path.name
    return f"own/{path.name}" if path.parent == own_folder() else str(path)


def path_of(theme_key: str) -> Path:
    if theme_key in BUILT_IN:
        return folders.shipped("themes") / theme_key
    return own_folder() / theme_key.removeprefix("own/")


def find(name: str) -> Path:
    """A theme by its path, the name of its folder, or its own name."""
    if name and os.path.exists(name):  # noqa: PTH110  Path's own can raise on long names.
        return Path(name).resolve()
    for theme in all_themes():
        if name.casefold() in (theme.path.name.casefold(), theme.name.casefold()):
            return theme.path
    raise PasangError(tr("there is no theme, folder or zip called {name}", name=name))


def install(path: Path, *, replace: bool = False) -> Path:
    """Copy a theme, already checked, to the player's folder."""
    source = Source(path)
    name = path.stem if path.is_file() else path.resolve().name
    target = own_folder() / files.safe_name(name)
    if target.exists() and not replace:
        raise AlreadyInstalledError(tr("A theme is already installed as {name}.", name=target.name))
    with _staged(source, target):
        pass
    return target


def create(original: Path, target: Path, name: str) -> None:
    """Start a new theme as a copy of another, with the grid marked as a guide."""
    from pasang.themes import guide

    with files.reporting(target):
        if target.exists() and any(target.iterdir()):
            raise files.fault(target, tr("it already holds files; choose a new folder"))
    source = Source(original)
    with _staged(source, target.resolve()) as folder:
        set_values(folder, {"name": name})
        guide.add(Source(folder))


def free_folder(name: str) -> Path:
    """A place for a new theme in the player's folder, which nothing has yet."""
    stem = files.safe_name(name)
    paths = (own_folder() / (f"{stem}-{n}" if n > 1 else stem) for n in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def set_corners(folder: Path, corners: list[Spot]) -> None:
    """Save where the grid lies, given as fractions of the board."""
    values = (f"{100 * x:.2f} {100 * y:.2f}" for x, y in corners)
    set_values(folder, dict(zip((f"corner-{name}" for name in CORNERS), values, strict=True)))


def export(path: Path, target: Path) -> None:
    source, packed = Source(path), io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.names:
            if not name.lower().endswith(".zip"):
                archive.writestr(f"{files.safe_name(path.stem)}/{name}", source.read(name))
    files.write(target, packed.getvalue())


def set_values(folder: Path, values: dict[str, str]) -> None:
    source = Source(folder)
    text = manifest.with_values(source.manifest_text(), values)
    files.write(folder / (source.find(manifest.FILE_NAME) or manifest.FILE_NAME), text)


@contextlib.contextmanager
def _staged(source: Source, target: Path) -> Iterator[Path]:
    """A copy of a theme, which takes the target's place only once it is complete."""
    with files.reporting(target), files.scratch(files.make_folder(target.parent)) as stage:
        new = files.make_folder(stage / "new")
        for name in source.names:
            path = new.joinpath(*map(files.portable_name, name.split("/")))
            files.make_folder(path.parent)
            path.write_bytes(source.read(name))
        yield new
        old = stage / "old"
        if target.exists():
            files.patiently(lambda: target.rename(old))
        try:
            files.patiently(lambda: new.rename(target))
        except OSError:
            if old.exists():
                old.rename(target)
            raise
