"""All of a player's work as one zip, and merging such a zip into another home.

The zip holds ordinary files: each game as a .pasang file, with the patterns, the themes and the
settings as they are stored. `pasang-backup.json` has the format, the games' order, the
reviews, and the history of results and puzzles.
"""

import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from sqlite3 import Connection
from typing import Any, NamedTuple

from pasang import files, zips
from pasang.errors import FileError
from pasang.i18n import tr
from pasang.play.storage import games, history, profiles
from pasang.play.storage.games import GameStore
from pasang.play.storage.listing import Listing
from pasang.play.storage.transfer import Progress
from pasang.rules import gamefile
from pasang.rules.game import read_game
from pasang.themes.manifest import MAKER_FOLDER

FORMAT = 1
INDEX = "pasang-backup.json"
MOST_FILES = 200_000
TOTAL_LIMIT = 4096 * files.MB
FILE_LIMIT = 200 * files.MB

_FOLDERS = ("patterns", "themes")
_BATCH = 200


class Restored(NamedTuple):
    """How many of each thing were new, the settings for the caller to merge, and any failures."""

    games: int
    patterns: int
    themes: int
    settings: dict[str, Any]
    problems: list[str]


def is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return any(PurePosixPath(name).name == INDEX for name in archive.namelist())
    except (OSError, *zips.FAULTS):
        return False


def back_up(
    store: GameStore, settings_path: Path, target: Path, progress: Progress = lambda _: None
) -> None:
    def read(rows: Connection) -> list[list[Any]]:
        sources = (
            "id, saved_at, text FROM games WHERE deleted_at IS NULL",
            "* FROM results",
            "* FROM reviews",
        )
        return [rows.execute(f"SELECT {source}").fetchall() for source in sources]

    store.database.check_and_back_up()
    stored, results, reviews = store.database.read(read)
    order = {game_id: saved_at for game_id, saved_at, _ in stored}
    index = {"format": FORMAT, "games": order, "results": results, "reviews": reviews}
    index |= store.database.read(history.exported)
    shared = profiles.shared_folder(store.folder)
    with files.replacing(target) as draft:
        own = {
            path.relative_to(shared).as_posix(): path
            for folder in _FOLDERS
            for path in _files_under(shared / folder)
        }
        if settings_path.is_file():
            own["settings.json"] = settings_path
        contents = {f"games/{game_id}.pasang": text for game_id, _, text in stored} | own
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(INDEX, json.dumps(index))
            for done, (name, content) in enumerate(contents.items(), 1):
                data = (
                    files.read_bytes(content, FILE_LIMIT) if isinstance(content, Path) else content
                )
                archive.writestr(name, data)
                progress(done / len(contents))


def restore(store: GameStore, source: Path, progress: Progress = lambda _: None) -> Restored:
    """Add what the zip has and this home lacks. Where the two differ, both are kept."""
    with files.reporting(source):
        try:
            archive = zipfile.ZipFile(source)
        except zips.FAULTS as error:
            raise files.fault(source, tr("it is not a backup made by Pasang")) from error
        with archive:
            return _Restorer(store, archive, source).run(progress)


class _Restorer:
    """One reading of a backup. A part that is damaged is reported, and the rest comes in."""

    def __init__(self, store: GameStore, archive: zipfile.ZipFile, source: Path) -> None:
        self._store = store
        self._archive = archive
        self._source = source
        self._problems: list[str] = []
        listed = archive.infolist()
        if len(listed) > MOST_FILES:
            raise files.fault(source, tr("it holds more than {n} files", n=MOST_FILES))
        if sum(member.file_size for member in listed) > TOTAL_LIMIT:
            raise files.too_large(source, TOTAL_LIMIT)
        # A backup that was unpacked and zipped again has gained a folder around it.
        named = {m.filename.replace("\\", "/"): m for m in listed if not m.is_dir()}
        top = min(
            (name for name in named if PurePosixPath(name).name == INDEX), key=len, default=""
        )
        prefix = top.removesuffix(INDEX)
        self._members = {
            n.removeprefix(prefix): m for n, m in named.items() if n.startswith(prefix)
        }

    def run(self, progress: Progress) -> Restored:
        index = self._json(INDEX)
        if not (isinstance(index.get("format"), int) and isinstance(index.get("games"), dict)):
            raise files.fault(self._source, tr("it is not a backup made by Pasang"))
        if index["format"] > FORMAT:
            raise files.fault(self._source, tr("it needs a newer version of Pasang"))
        added = self._restore_games(index["games"], progress)
        self._restore_results(index.get("results"))
        self._restore_reviews(index.get("reviews"))
        self._store.database.write(lambda rows: history.bring_in(rows, index))
        patterns, themes = map(self._restore_folder, _FOLDERS)
        return Restored(added, patterns, themes, self._json("settings.json"), self._problems)

    def _read(self, name: str, limit: int) -> bytes:
        if self._members[name].file_size > limit:
            raise files.too_large(name, limit)
        try:
            return self._archive.read(self._members[name])
        except (OSError, *zips.FAULTS) as error:
            raise zips.not_unpacked(name, error) from error

    def _json(self, name: str) -> dict[str, Any]:
        try:
            value = json.loads(self._read(name, FILE_LIMIT))
        except (KeyError, ValueError, RecursionError, FileError):
            return {}
        return value if isinstance(value, dict) else {}

    def _restore_games(self, stamps: dict[str, object], progress: Progress) -> int:
        names = [name for name in self._members if re.fullmatch(r"games/[^/.][^/]*", name)]
        added = 0
        for first in range(0, len(names), _BATCH):
            added += self._merge_games(names[first : first + _BATCH], stamps)
            progress(min(1, (first + _BATCH) / len(names)))
        return added

    def _merge_games(self, names: list[str], stamps: dict[str, object]) -> int:
        found = []
        for name in names:
            try:
                game = read_game(files.decode(self._read(name, 2 * gamefile.LIMIT)), name)
            except FileError as error:
                self._problems.append(str(error))
                continue
            game_id = files.safe_name(PurePosixPath(name).stem)
            stamp = stamps.get(game_id)
            saved_at = stamp if isinstance(stamp, int) and 0 <= stamp < 2**62 else 0
            found.append((Listing.of(game_id, game), str(game), saved_at))
        return self._store.database.write(lambda rows: sum(games.merge(rows, *x) for x in found))

    def _restore_results(self, results: object) -> None:
        lines = (" ".join(map(str, row)) for row in _lists(results))
        found = (re.fullmatch(r"([0-9a-f]+) ([1-8]) (win|draw|loss)", line) for line in lines)
        valid = [match.groups() for match in found if match]
        query = "INSERT OR IGNORE INTO results VALUES (?, ?, ?)"
        self._store.database.write(lambda rows: rows.executemany(query, valid))

    def _restore_reviews(self, reviews: object) -> None:
        """What each holds is checked when it is opened."""
        whole = (row for row in _lists(reviews) if len(row) == 3)
        valid = [row for row in whole if all(isinstance(x, str) and x.isascii() for x in row)]
        query = "INSERT OR IGNORE INTO reviews VALUES (?, ?, ?)"
        self._store.database.write(lambda rows: rows.executemany(query, valid))

    def _restore_folder(self, folder: str) -> int:
        """Each file or folder directly in it is one pattern or theme."""
        things: dict[str, dict[Path, str]] = {}
        for name in self._members:
            top, *parts = name.split("/")
            if top == folder and parts and not any(map(_is_hidden, parts)):
                thing, *inside = map(files.portable_name, parts)
                things.setdefault(thing, {})[Path(*inside)] = name
        added, shared = 0, profiles.shared_folder(self._store.folder)
        for thing, members in things.items():
            try:
                added += self._restore_thing(shared / folder / thing, members)
            except FileError as error:
                self._problems.append(str(error))
        return added

    def _restore_thing(self, target: Path, members: dict[Path, str]) -> bool:
        is_file = Path() in members
        stem, suffix = (target.stem, target.suffix) if is_file else (target.name, "")
        with files.reporting(target), files.scratch(files.make_folder(target.parent)) as draft:
            for inside, name in members.items():
                files.make_folder((draft / inside).parent)
                (draft / inside).write_bytes(self._read(name, FILE_LIMIT))
            if not target.exists():
                draft.rename(target)
                return True
            # An earlier restore may have brought it in under another name.
            others = [target, *target.parent.glob(f"{files.safe_name(stem)}*")]
            if any(_is_within(draft, other, list(members)) for other in others):
                return False
            files.move_to_free_name(draft, target.parent, stem, suffix)
            return True


def _lists(value: object) -> list[list[object]]:
    return [row for row in value if isinstance(row, list)] if isinstance(value, list) else []


def _is_within(new: Path, old: Path, insides: list[Path]) -> bool:
    return all(
        (old / inside).is_file() and (old / inside).read_bytes() == (new / inside).read_bytes()
        for inside in insides
    )


def _is_hidden(name: str) -> bool:
    """The theme maker's originals are work to keep, though their folder is hidden."""
    return name.startswith(".") and name != MAKER_FOLDER


def _files_under(folder: Path) -> Iterator[Path]:
    for path in sorted(path for path in folder.glob("*") if not _is_hidden(path.name)):
        if path.is_file():
            yield path
        elif path.parent.name in _FOLDERS or not path.is_symlink():
            yield from _files_under(path)
