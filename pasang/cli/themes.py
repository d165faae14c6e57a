"""`pasang theme`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from pasang.cli import output
from pasang.cli.parsing import Commands, Options, command
from pasang.system import files
from pasang.system.errors import PasangError

if TYPE_CHECKING:
    from pasang.themes.art import Art

_THEME = "a theme's folder, archive or name"
_ROLES = ("board", "red", "blue", "black", "white")
_CHECK_SIZE = 800
_PREVIEW_SIZE = 1200


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    group = command(commands, "theme", "list, make, check and install themes").add_commands()
    command(group, "list", "list the built-in themes and your own", _list)
    new = command(group, "new", "start a theme as a copy of another, with a grid guide", _new)
    new.add_argument("folder", type=Path, metavar="DIR")
    new.add_argument("--from", dest="original", default="wooden", metavar="T", help=_THEME)
    make = command(group, "make", "make a theme from photographs, drawings or any pictures", _make)
    make.add_argument("folder", type=Path, metavar="DIR")
    for role in _ROLES:
        make.add_argument(
            f"--{role}", type=Path, metavar="P", help="a picture; else one ready-made"
        )
    make.add_argument("--name", help="the theme's name; else its folder's")
    check = command(group, "check", "draw a theme, and list its problems", _check)
    check.add_argument("theme", metavar="DIR", help=_THEME)
    preview = command(group, "preview", "draw a game in a theme, as a PNG", _preview)
    preview.add_argument("theme", metavar="DIR", help=_THEME)
    preview.add_argument("out", type=Path, metavar="OUT.png")
    install = command(group, "install", "check a theme, and copy it to your themes", _install)
    install.add_argument("theme", metavar="PATH", help="a folder, zip, tar.gz or tar.bz2")
    clash = install.add_mutually_exclusive_group()
    clash.add_argument("--replace", action="store_true", help="replace one of the same name")
    clash.add_argument("--keep-both", action="store_true", help="number it if its name is taken")


def _list(_: Options) -> None:
    from pasang.themes import library

    themes = library.all_themes()
    rows = [(t.path.name, t.name, t.manifest.author, t.manifest.licence) for t in themes]
    print(output.table(rows))


def _new(options: Options) -> None:
    from pasang.themes import library

    library.create(library.find(options.original), options.folder, options.folder.resolve().name)
    print(f"Edit the pictures in {options.folder}, then run pasang theme check on it.")


def _make(options: Options) -> None:
    from pasang.jobs import maker_tasks
    from pasang.system import workers

    pictures = {role: path for role in _ROLES if (path := getattr(options, role))}
    name = options.name or options.folder.resolve().name
    with output.progress("Preparing"):
        workers.call(maker_tasks.make_theme, options.folder, name, pictures)
    _draw(str(options.folder), _CHECK_SIZE)
    print(options.folder)


def _draw(name: str, size: int, inner: str | None = None) -> "Art":
    from pasang.jobs import theme_tasks
    from pasang.system import workers
    from pasang.themes import library
    from pasang.themes.art import RENDER_SECONDS

    with output.progress("Drawing"):
        art = workers.call(theme_tasks.draw_theme, library.find(name), size, RENDER_SECONDS, inner)
    output.warn(art.warnings)
    return art


def _check(options: Options) -> None:
    _draw(options.theme, _CHECK_SIZE)
    print("ok")


def _preview(options: Options) -> None:
    from pasang.gui import system

    output.check_suffix(options.out, ".png")
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    system.check(window=False)
    from pasang.gui.board.sample import preview_png

    files.write(options.out, preview_png(_draw(options.theme, _PREVIEW_SIZE), _PREVIEW_SIZE))


def _install(options: Options) -> None:
    from pasang.themes import library

    arrivals = library.arrivals(library.find(options.theme))
    errors = []
    for arrival in arrivals:
        old = library.own_folder() / arrival.folder_name
        try:
            _draw(options.theme, _CHECK_SIZE, arrival.inner)
            keep_both = options.keep_both and old.exists()
            replaced = old if options.replace else None
            print(library.install(arrival, replace=replaced, keep_both=keep_both))
        except library.AlreadyInstalledError as error:
            errors.append(f"{error} Add --replace to replace it, or --keep-both.")
        except PasangError as error:
            errors.append(f"{arrival.inner}{error}" if len(arrivals) > 1 else str(error))
    if errors:
        raise PasangError("\n".join(errors))
