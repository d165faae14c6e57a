"""`pasang serve`. The server is imported only when it runs, so that the rest start quickly."""

import argparse
import re
from pathlib import Path

from pasang.cli.parsing import Commands, Options, command, whole
from pasang.net.protocol import PORT
from pasang.rules.clock import TimeControl
from pasang.system.errors import PasangError


def add_to(commands: Commands) -> None:
    """Add the command and its options."""
    serve = command(commands, "serve", "run a server for online play", _serve)
    add = serve.add_argument
    add(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="default: this machine only; 0.0.0.0 is all",
    )
    add(
        "--port", type=whole(0, 65535), default=PORT, metavar="N", help=f"default: {PORT}; 0 is any"
    )
    add(
        "--password",
        metavar="TEXT",
        help="default: $PASANG_PASSWORD, or beyond this machine a room code that it prints",
    )
    add("--open", action="store_true", help="let anyone in, with no code")
    add(
        "--host-password",
        metavar="TEXT",
        help="whoever joins with it is the host; default: $PASANG_HOST_PASSWORD, or none",
    )
    add("--cert", type=Path, metavar="FILE", help="use TLS with this certificate, not its own")
    add("--key", type=Path, metavar="FILE", help="its key, if it is in another file")
    add("--plain", action="store_true", help="use no TLS; only scripts can then join from afar")
    add(
        "--announce", nargs="?", const="Pasang", metavar="NAME", help="list the room on the network"
    )
    add(
        "--announce-to",
        metavar="ADDRESS",
        help="default: $PASANG_ANNOUNCE_TO, or the networks that --host serves",
    )
    add("--tournament", type=_seconds, metavar="MINUTES", help="hold an arena tournament")
    add("--clock", type=_clock, metavar="M+S", help="its minutes, and seconds a move; default: 3+2")
    add("--pattern", action="append", metavar="P", help="one of its patterns; default: all 35")
    serve.add_rules()
    add("--results", type=Path, metavar="DIR", help="where tournaments are written")
    add("--resume", type=Path, metavar="DIR", help="carry on the unfinished tournament in DIR")
    add("--fresh", action="store_true", help="carry on no unfinished tournament")


def _seconds(minutes: str) -> int:
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,3})?", minutes.strip()):
        raise argparse.ArgumentTypeError("give a number of minutes, such as 20 or 0.5")
    return round(60 * float(minutes))


def _clock(text: str) -> TimeControl:
    minutes, _, increment = text.partition("+")
    try:
        return TimeControl.checked(_seconds(minutes), int(increment or 0))
    except (argparse.ArgumentTypeError, ValueError, PasangError) as error:
        advice = "give the minutes, and the seconds that a move adds, such as 3+2"
        raise argparse.ArgumentTypeError(advice) from error


def _serve(options: Options) -> None:
    from pasang.cli import server_run

    server_run.run(options)
