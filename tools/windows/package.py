"""Build the installer and the portable zip, in dist/."""

import argparse
import io
import shutil
import subprocess
import zipfile
from importlib import resources
from pathlib import Path

import resvg_py
from PIL import Image

from pasang.system import folders
from pasang.themes import art
from tools.windows import BUILD, ROOT, downloads, licences, runtime

MOST_MEGABYTES = 60
PROGRAM = BUILD / "Pasang"
ICON = PROGRAM / folders.RUNTIME / "pasang.ico"

_BANNER = BUILD / "banner.bmp"
_SCRIPTS = Path(__file__).parent
_PORTABLE_NOTE = """\
While this folder is here, Pasang keeps your games, patterns, themes and settings in it.

Selagi folder ini ada di sini, Pasang menyimpan permainan, corak, tema dan tetapan anda di dalamnya.
"""


def build(output: Path, *, quick: bool = False) -> tuple[Path, Path]:
    """Gives the installer and the zip. A quick build is the same, but less tightly packed."""
    version = downloads.project()["version"]
    output.mkdir(parents=True, exist_ok=True)
    print("Fetching Python and the libraries…")
    _assemble_program()
    print("Packing…")
    installer = output / f"Pasang-{version}-setup.exe"
    write_installer(PROGRAM, installer, quick=quick)
    portable = output / f"Pasang-{version}-windows.zip"
    _write_zip(PROGRAM, portable, level=1 if quick else 9)
    return installer, portable


def write_installer(program: Path, installer: Path, *, quick: bool) -> None:
    """Pack a folder, which has the runtime and its icon in it, as an installer."""
    size = sum(path.stat().st_size for path in program.rglob("*"))
    _makensis(
        "installer/main.nsi",
        program,
        OUTPUT=installer,
        BANNER=_BANNER,
        KILOBYTES=size // 1024,
        APP_ID=folders.WINDOWS_APP_ID,
        PACKING="zlib" if quick else "/SOLID lzma",
    )


def _assemble_program() -> None:
    shutil.rmtree(PROGRAM, ignore_errors=True)
    conda = downloads.python_and_cairo()
    python = PROGRAM / folders.RUNTIME
    taken = runtime.assemble(conda, python)
    licences.gather(PROGRAM / "licences", python, conda, taken)
    _write_icon(ICON)
    _write_banner(_BANNER)
    _write_console_launcher(PROGRAM / "pasang.exe")
    _makensis("launcher.nsi", PROGRAM)


def _write_icon(path: Path) -> None:
    png = bytes(resvg_py.svg_to_bytes(folders.ICON.read_text("utf-8"), skip_system_fonts=True))
    Image.open(io.BytesIO(png)).save(path, sizes=[(side, side) for side in (16, 24, 32, 48, 256)])


def _write_banner(path: Path) -> None:
    """The picture beside the installer's last page: a corner of the board, and the icon."""
    board = Image.open(art.SHIPPED_FOLDER / "board.png")
    banner = board.convert("RGB").crop((0, 0, 328, 628))
    icon = Image.open(ICON).resize((190, 190))
    banner.paste(icon, (104, 220), icon)
    banner.save(path)


def _write_console_launcher(path: Path) -> None:
    """As pip makes one: a program that runs the zip at its own end, with the Python named there."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", (ROOT / "pasang" / "__main__.py").read_bytes())
    launcher = (resources.files("distlib") / "t64.exe").read_bytes()
    python = f"#!<launcher_dir>\\{folders.RUNTIME}\\python.exe\r\n"
    path.write_bytes(launcher + python.encode() + script.getvalue())


def _makensis(script: str, program: Path, **names: object) -> None:
    version = downloads.project()["version"]
    names |= {"VERSION": version, "PROGRAM": program, "RUNTIME": folders.RUNTIME}
    definitions = [f"-D{name}={value}" for name, value in names.items()]
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8"]
    subprocess.run(["makensis", *options, *definitions, _SCRIPTS / script], check=True)


def _write_zip(program: Path, target: Path, level: int) -> None:
    with zipfile.ZipFile(
        target, "w", zipfile.ZIP_DEFLATED, compresslevel=level, strict_timestamps=False
    ) as archive:
        for path in sorted(filter(Path.is_file, program.rglob("*"))):
            archive.write(path, path.relative_to(program.parent))
        archive.writestr(f"{program.name}/{folders.PORTABLE}/README.txt", _PORTABLE_NOTE)


def main() -> None:
    argparse.ArgumentParser(prog="./run package", description=__doc__).parse_args()
    installer, portable = build(ROOT / "dist")
    for built in (installer, portable):
        print(f"{built.relative_to(ROOT)}: {built.stat().st_size / 1e6:.1f} MB")
    if installer.stat().st_size > MOST_MEGABYTES * 1e6:
        raise SystemExit(f"The installer is over its limit of {MOST_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
