"""Building Pasang for Windows on Linux, and checking the result under wine."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
BUILD = ROOT / "build" / "windows"
PYTHON = "3.11"
# Qt's long-term release. It is also the newest that wine 8 can load, and so can be tested.
QT = "6.8.3"
