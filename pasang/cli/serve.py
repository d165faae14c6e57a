"""`pasang serve`."""

import argparse
import os
import re
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from pasang.cli import output
from pasang.cli.parsing import Commands, Options, command, whole
from pasang.errors import PasangError
from pasang.net.protocol import PORT
from pasang.rules.clock import TimeControl

if TYPE_CHECKING:
    from pasang.net.announcements import Destination
    from pasang.net.results import Plan

_USUAL_CLOCK = TimeControl(180, 2)


def add_to(commands: Commands) -> None:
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
    add("--password", metavar="TEXT", help="default: $PASANG_PASSWORD, or none")
    add(
        "--host-password",
        metavar="TEXT",
        help="whoever joins with it is the host; default: $PASANG_HOST_PASSWORD, or none",
    )
    add("--cert", type=Path, metavar="FILE", help="use TLS, with this certificate")
    add("--key", type=Path, metavar="FILE", help="its key, if it is in another file")
    add(
        "--announce", nargs="?", const="Pasang", metavar="NAME", help="list the room on the network"
    )
    add(
        "--announce-to",
        metavar="ADDRESS",
        help="default: $PASANG_ANNOUNCE_TO, or the networks that --host serves",
    )
    add("--tournament", type=_minutes, metavar="MINUTES", help="hold an arena tournament")
    add("--clock", type=_clock, metavar="M+S", help="its minutes, and seconds a move; default: 3+2")
    add("--pattern", action="append", metavar="P", help="one of its patterns; default: all 35")
    serve.add_rules()
    add("--results", type=Path, metavar="DIR", help="where tournaments are written")


def _minutes(text: str) -> int:
    """Gives seconds."""
    if not re.fullmatch(r"[0-9]{1,4}(\.[0-9]{1,3})?", text.strip()):
        raise argparse.ArgumentTypeError("give a number of minutes, such as 20 or 0.5")
    return round(60 * float(text))


def _clock(text: str) -> TimeControl:
    minutes, _, increment = text.partition("+")
    try:
        return TimeControl.checked(_minutes(minutes), int(increment or 0))
    except (argparse.ArgumentTypeError, ValueError, PasangError) as error:
        advice = "give the minutes, and the seconds that a move adds, such as 3+2"
        raise argparse.ArgumentTypeError(advice) from error


def _serve(options: Options) -> None:
    from pasang.net.names import LONGEST_NAME, Name, is_name, tidy_name
    from pasang.net.server import Server, tls_context

    if options.key and not options.cert:
        raise PasangError("--key needs --cert")
    if not options.host.strip():
        raise PasangError("--host is empty; to serve every network, give 0.0.0.0")
    if options.announce_to and options.announce is None:
        raise PasangError("--announce-to needs --announce")
    if options.announce is not None and not is_name(tidy_name(options.announce)):
        raise PasangError(f"--announce takes a name of 1 to {LONGEST_NAME} printable characters")
    tls = tls_context(options.cert, options.key) if options.cert else None
    password = options.password or os.environ.get("PASANG_PASSWORD", "")
    host_password = options.host_password or os.environ.get("PASANG_HOST_PASSWORD", "")
    if host_password.strip() and host_password.strip() == password.strip():
        raise PasangError("the host's password is the players' too; give it another")
    plan, destinations = _plan(options), [_destination(options)] if options.announce else []
    server = Server(
        options.host,
        options.port,
        password,
        tls,
        host_password=host_password,
        results_folder=options.results,
    )
    if destinations:
        server.announce(Name(tidy_name(options.announce)), destinations)
    lobby = server.lobby
    lobby.on_trouble = lambda cause: output.warn([cause] if cause else [])
    is_resumed = bool(plan or host_password) and lobby.resume_tournament()
    if plan and not is_resumed:
        lobby.start_tournament(plan)
    stop_signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        stop_signals.append(signal.SIGBREAK)
    for number in stop_signals:
        signal.signal(number, lambda *_: server.stop())
    host = f"[{options.host}]" if ":" in options.host else options.host
    print(f"listening on {host}:{server.port}", flush=True)
    if lobby.tournament:
        verb = "carrying on the interrupted" if is_resumed else "writing the"
        print(f"{verb} tournament in {lobby.tournament.results.folder}", flush=True)
    server.run()


def _plan(options: Options) -> "Plan | None":
    from pasang.net.results import Plan
    from pasang.patterns import library

    if options.tournament is None:
        if options.clock or options.pattern:
            raise PasangError("--clock and --pattern need --tournament")
        return None
    patterns = map(library.find, options.pattern) if options.pattern else library.traditional()
    return Plan(options.tournament, options.clock or _USUAL_CLOCK, options.rules, tuple(patterns))


def _destination(options: Options) -> "Destination":
    from pasang.net import announcements

    given = options.announce_to or os.environ.get("PASANG_ANNOUNCE_TO", "")
    address, port = announcements.read_destination(given)
    is_local = options.host.startswith("127.") or options.host in ("localhost", "::1")
    return address or (announcements.LOOPBACK if is_local else announcements.EVERYONE), port
