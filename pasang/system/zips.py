"""How a damaged zip shows itself, for the readers of themes and of backups."""

import zipfile
import zlib

from pasang.system import files
from pasang.system.errors import FileError
from pasang.system.i18n import tr

FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)


def not_unpacked(name: str, error: Exception) -> FileError:
    """For a file in a zip. The cause is cut short, since it can quote kilobytes of the damage."""
    return files.fault(name, tr("it cannot be unpacked: {cause}", cause=str(error)[:100]))
