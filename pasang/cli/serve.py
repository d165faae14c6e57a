"""`pasang serve`."""

import os
import signal
import sys
from pathlib import Path

from pasang.cli.parsing import Commands, Options, command, whole
from pasang.errors import PasangError
from pasang.net.protocol import PORT


def add_to(commands: Commands) -> None:
    serve = command(commands, "serve", "run a server for online play", _serve)
    serve.add_argument(
        "--host",
        default="127.0.0.1",
        metavar="H",
        help="default: this machine only; 0.0.0.0 is all",
    )
    serve.add_argument(
        "--port", type=whole(0, 65535), default=PORT, metavar="N", help=f"default: {PORT}; 0 is any"
    )
    serve.add_argument("--password", metavar="TEXT", help="default: $PASANG_PASSWORD, or none")
    serve.add_argument("--cert", type=Path, metavar="FILE", help="use TLS, with this certificate")
    serve.add_argument("--key", type=Path, metavar="FILE", help="its key, if it is in another file")


def _serve(options: Options) -> None:
    from pasang.net.server import Server, tls_context

    if options.key and not options.cert:
        raise PasangError("--key needs --cert")
    if not options.host.strip():
        raise PasangError("--host is empty; to serve every network, give 0.0.0.0")
    tls = tls_context(options.cert, options.key) if options.cert else None
    password = options.password or os.environ.get("PASANG_PASSWORD", "")
    server = Server(options.host, options.port, password, tls)
    stop_signals = [signal.SIGINT, signal.SIGTERM]
    if sys.platform == "win32":
        stop_signals.append(signal.SIGBREAK)
    for number in stop_signals:
        signal.signal(number, lambda *_: server.stop())
    host = f"[{options.host}]" if ":" in options.host else options.host
    print(f"listening on {host}:{server.port}", flush=True)
    server.run()
