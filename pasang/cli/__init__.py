"""The `pasang` command. Each command imports what it needs only when it runs."""

import io
import os
import sys

from pasang.cli import analysis, desktop, engine, output, patterns, play, serve, stats, themes
from pasang.cli.parsing import Parser
from pasang.errors import PasangError


def main(arguments: list[str] | None = None) -> int:
    # The network's matrices are small, so BLAS's threads would only fight each other.
    for name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MKL_NUM_THREADS"):
        os.environ.setdefault(name, "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = Parser(
        prog="pasang",
        description="Pasang, the board game of Brunei. With no command, it opens the game.",
    )
    parser.add_version()
    commands = parser.add_commands()
    for group in (play, engine, patterns, themes, analysis, stats, serve, desktop):
        group.add_to(commands)
    words = sys.argv[1:] if arguments is None else arguments
    if not words or (words[0] not in commands.choices and words[0].lower().endswith(".pasang")):
        words = ["play", *words]
    try:
        options = parser.parse_args(words)
        status: int = options.run(options) or 0
        if sys.stdout:
            sys.stdout.flush()
    except PasangError as error:
        print(f"pasang: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return output.INTERRUPTED
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # Or Python fails again as it exits.
        if not isinstance(error, BrokenPipeError):
            print(f"pasang: {error}", file=sys.stderr)
        return 1
    return status
