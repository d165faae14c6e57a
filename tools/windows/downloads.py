"""Fetching a Windows Python and Cairo from conda-forge, and the libraries from PyPI."""

import asyncio
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

import rattler

from tools.windows import BUILD, PYTHON, ROOT

CONDA = BUILD / "conda"


def project() -> dict[str, Any]:
    """The `project` table of pyproject.toml."""
    return dict(tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"])


def python_and_cairo() -> Path:
    """A conda environment, from which the runtime takes what it needs."""
    windows = rattler.GenericVirtualPackage(
        rattler.PackageName("__win"), rattler.Version("10"), rattler.BuildString("0")
    )

    async def install() -> None:
        records = await rattler.solve(
            ["conda-forge"],
            [f"python={PYTHON}", "cairo"],
            platforms=["win-64", "noarch"],
            virtual_packages=[windows],
        )
        platform = rattler.Subdir("win-64")
        await rattler.install(
            records, CONDA, BUILD / "cache", platform=platform, show_progress=False
        )

    shutil.rmtree(CONDA, ignore_errors=True)
    asyncio.run(install())
    return CONDA


def install_wheels(target: Path, *requirements: str) -> None:
    """pip judges markers by this system, so name any library that only Windows needs."""
    for_windows = ["--platform=win_amd64", f"--python-version={PYTHON}", "--only-binary=:all:"]
    quietly = ["-qq", "--disable-pip-version-check", "--no-compile", "--no-warn-conflicts"]
    pip = [sys.executable, "-m", "pip", "install", *quietly, *for_windows]
    subprocess.run([*pip, "--target", target, *requirements], check=True)
    shutil.rmtree(target / "bin", ignore_errors=True)
