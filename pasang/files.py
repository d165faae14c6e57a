"""Reading text as people really save it, and writing files so that nothing is lost."""

import codecs
import contextlib
import itertools
import os
import re
import shutil
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from pasang.errors import FileError
from pasang.i18n import tr

KB = 1024
MB = 1024 * KB

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOTHING = re.compile(r"(```\w*)?")  # Text copied from a chat comes in a fence.
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def fault(source: object, cause: object, line: int | None = None) -> FileError:
    """An error that names the file, the line and the cause."""
    if line is None:
        return FileError(f"{source}: {cause}")
    return FileError(tr("{file}, line {line}: {cause}", file=source, line=line, cause=cause))


@contextlib.contextmanager
def reporting(path: object) -> Iterator[None]:
    """Turn the system's complaints about a file into errors for people."""
    try:
        yield
    except OSError as error:
        raise fault(path, error.strerror or error) from error


def too_large(source: object, limit: int) -> FileError:
    size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
    return fault(source, tr("it is larger than the limit of {size}", size=size))


def read_bytes(path: Path, limit: int) -> bytes:
    with reporting(path), path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise too_large(path, limit)
    return data


def read_text(path: Path, limit: int) -> str:
    text = decode(read_bytes(path, limit))
    if "\0" in text:
        raise fault(path, tr("it is not a text file"))
    return text


def decode(data: bytes) -> str:
    for byte_order_mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(byte_order_mark):
            return data.decode(encoding, errors="replace")
    for zeros, encoding in ((data[1::2], "utf-16-le"), (data[::2], "utf-16-be")):
        if zeros.count(0) * 4 > len(data):
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")


def numbered_lines(text: str) -> list[tuple[int, str]]:
    """The lines that hold something, stripped, and numbered as an editor would."""
    lines = (line.strip().strip("\ufeff\u200b\x1a").strip() for line in re.split(r"\r\n?|\n", text))
    return [(number, line) for number, line in enumerate(lines, 1) if not _NOTHING.fullmatch(line)]


def quoted(text: str) -> str:
    """A piece of someone's input, short and printable enough for a message."""
    shown = "".join(c if c.isprintable() else f"\\u{ord(c):04x}" for c in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"


def one_line(text: str) -> str:
    """Text without line breaks or control characters."""
    kept = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(kept).split())


def write(path: Path, content: str | bytes) -> None:
    """Replace a file atomically: a failure leaves the old one whole."""
    data = content.encode() if isinstance(content, str) else content
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".pasang-{os.urandom(6).hex()}.tmp"
    with reporting(path):
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise fault(path, tr("it is read-only, or not an ordinary file"))
        try:
            with scratch.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            with contextlib.suppress(OSError):
                scratch.unlink()


def make_folder(path: Path) -> Path:
    with reporting(path):
        path.mkdir(parents=True, exist_ok=True)
    return path


def safe_name(name: str) -> str:
    """A file name for any title, valid on every platform."""
    stem = re.sub(r"[\W_]+", "-", unicodedata.normalize("NFC", name).lower())[:48].strip("-")
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem or "untitled"


def claim(folder: Path, name: str, suffix: str | None) -> Path:
    """Create an empty file (or, with no suffix, a folder) under a name that nothing else has."""
    make_folder(folder)
    stem = safe_name(name)
    for number in itertools.count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}{suffix or ''}"
        with reporting(path), contextlib.suppress(FileExistsError):
            if suffix is None:
                path.mkdir()
            else:
                path.touch(exist_ok=False)
            break
    return path
