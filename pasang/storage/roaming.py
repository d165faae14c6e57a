"""Moving a home on Windows from the local folder, where it used to be, to the roaming one.

The local home stays in place until all of it has arrived. It is then renamed, and never deleted: a
school's server may yet put another laptop's roaming folder in the place of this one. So a kill or
a failure at any point loses nothing, and the next launch carries on.
"""

import atexit
import contextlib
import hashlib
import json
import os
import platform
import shutil
from collections.abc import Iterator
from pathlib import Path

import filelock

from pasang.storage.backups import restoring, writing
from pasang.system import files, folders
from pasang.system.errors import PasangError
from pasang.system.i18n import tr
from pasang.system.text import decode

KEPT_AS = "pasang-before-roaming"

# Beside the local home, since Windows renames no folder that has an open file in it.
_WORK_FOLDER = "pasang-moving"


def move_home() -> list[str]:
    """Move the local home, if there is one. Gives what the player should be told."""
    local = folders.local_home()
    if not local:
        return []
    locks = local.with_name(_WORK_FOLDER)
    try:
        files.make_folder(locks)
        with files.reporting(local), filelock.FileLock(locks / "moving.lock"):
            try:
                # Another copy may have moved it, while this one waited its turn.
                if folders.local_home() and not _is_in_use(locks):
                    return _move(local, folders.roaming_home())
            finally:
                if folders.personal("data") == local:
                    _stay_local(locks)
    except PasangError as error:
        return [_explained(error, local)]
    return []


def _explained(error: PasangError, local: Path) -> str:
    if folders.personal("data") == local:
        return tr(
            "Your work is safe on this computer, but cannot follow you to others yet. "
            "Pasang will try again when it next opens. {cause}",
            cause=error,
        )
    return tr(
        "Some earlier work on this computer is safe, but could not be brought in yet. "
        "Pasang will try again when it next opens. {cause}",
        cause=error,
    )


def _stay_local(locks: Path) -> None:
    """While this copy runs in the local home, no other moves that from under it."""
    folders.stay_local()
    lock = filelock.FileLock(locks / f"using-{os.getpid()}.lock")
    lock.acquire()
    atexit.register(lock.release)


def _is_in_use(locks: Path) -> bool:
    for path in locks.glob("using-*.lock"):
        try:
            with filelock.FileLock(path, blocking=False):
                pass
        except filelock.Timeout:
            return True
        path.unlink(missing_ok=True)
    return False


def _move(local: Path, roaming: Path) -> list[str]:
    if roaming.is_dir() and roaming.samefile(local):
        return []  # A school has linked one to the other, to make it roam.
    # Laptops may share the roaming folder. Each clears away only what it left there itself.
    draft = roaming.with_name(f".pasang-{files.safe_name(platform.node())}")
    shutil.rmtree(draft, ignore_errors=True)
    news = []
    if not roaming.is_dir():
        _copy_home(local, draft, roaming)
    elif not (roaming / _marker_name(local)).exists():
        news = _merge_home(local, roaming)
    # All has arrived, so a folder that is held open is no trouble. It is renamed another day.
    with contextlib.suppress(PasangError, OSError):
        _retire(local, roaming)
    return news


def _copy_home(local: Path, draft: Path, roaming: Path) -> None:
    """The roaming home appears whole, or not at all."""
    try:
        marker = _marker_name(local)
        files.make_folder(draft)
        for source in _contents(local):
            _copy(source, draft / source.relative_to(local))
        _repoint_settings(draft, local, roaming)
        # Earlier versions know nothing of the locks, and one may be running.
        if _marker_name(local) != marker:
            raise files.fault(local, tr("another program is using it"))
        with files.reporting(roaming):
            (draft / marker).touch()
            files.patiently(lambda: draft.rename(roaming))
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _merge_home(local: Path, roaming: Path) -> list[str]:
    """Another computer's home is there already. Restoring twice, after a kill, adds nothing."""
    backup = local.with_name(_WORK_FOLDER) / "earlier-work.zip"
    try:
        news = writing.back_up_everything(backup, home=local)
        marker = roaming / _marker_name(local)
        restored = restoring.restore(backup)
    finally:
        files.remove(backup)
    _repoint_settings(roaming, local, roaming)
    files.write(marker, "")
    summary = tr("The work that was kept only on this computer has been brought in.")
    return [*news, " ".join([summary, *restored.lines])]


def _retire(local: Path, roaming: Path) -> None:
    marker = roaming / _marker_name(local)
    cache = folders.personal("cache")
    kept = files.move_to_free_name(local, local.parent, KEPT_AS)
    marker.unlink(missing_ok=True)
    local.mkdir(exist_ok=True)
    (kept / cache.name).rename(cache)


def _marker_name(local: Path) -> str:
    """A file of this name in the roaming home says that the local one, as it is now, is in it."""
    digest = hashlib.sha256()
    for path in filter(Path.is_file, _contents(local)):
        about = path.stat()
        digest.update(ascii((path, about.st_size, about.st_mtime_ns)).encode())
    return f".arrived-{digest.hexdigest()[:16]}"


def _contents(folder: Path) -> Iterator[Path]:
    """Every file and folder in it but the cache, each folder before what it holds."""
    cache = folders.personal("cache")
    for path in sorted(folder.iterdir()):
        if path != cache and path.exists():  # A link may lead nowhere.
            yield path
            if path.is_dir():
                yield from _contents(path)


def _copy(source: Path, target: Path) -> None:
    if source.is_dir():
        files.make_folder(target)
        return
    with files.reporting(source):
        about = source.stat()
        original = files.patiently(lambda: source.open("rb"))
    with original, files.reporting(target):
        with target.open("wb") as copy:
            shutil.copyfileobj(original, copy)
            copy.flush()
            os.fsync(copy.fileno())
        os.utime(target, ns=(about.st_atime_ns, about.st_mtime_ns))


def _repoint_settings(home: Path, local: Path, roaming: Path) -> None:
    """Settings name some files by their whole paths, such as the player's usual pattern."""
    for path in [*home.glob("settings.json"), *home.glob("profiles/*/settings.json")]:
        try:
            stored = json.loads(decode(path.read_bytes()))
            values = {name: _repointed(value, local, roaming) for name, value in stored.items()}
        except (ValueError, AttributeError, RecursionError):
            continue  # It is damaged, which is for `Settings` to report.
        if values != stored:
            files.write(path, json.dumps(values, indent=1) + "\n")


def _repointed(value: object, local: Path, roaming: Path) -> object:
    if isinstance(value, list):
        return [_repointed(item, local, roaming) for item in value]
    if isinstance(value, str) and Path(value).is_relative_to(local):
        return str(roaming / Path(value).relative_to(local))
    return value
