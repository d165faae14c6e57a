"""Reading the command line."""

import argparse
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NoReturn

from pasang.rules import RuleSet
from pasang.system.errors import PasangError

Options = argparse.Namespace
if TYPE_CHECKING:
    Commands = argparse._SubParsersAction["Parser"]
else:
    Commands = argparse._SubParsersAction


# Separators must mark thousands, since 1,5 is one and a half in much of the world.
_WHOLE_NUMBER = re.compile(r"\d+|\d{1,3}([,_]\d{3})+")


class UsageError(PasangError):
    """The command line is wrong. The message starts with the command's name."""


class Parser(argparse.ArgumentParser):
    """A parser with one-line errors, and the options that several commands share."""

    def __init__(self, **settings: Any) -> None:
        # An abbreviation would stop working as soon as another option began the same way.
        super().__init__(**settings, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        """Raise an error, where argparse would print its usage and exit."""
        raise UsageError(f"{self.prog}: {message} (see {self.prog} --help)")

    def add_commands(self) -> Commands:
        """Make this a group of commands, one of which must be given."""
        return self.add_subparsers(required=True, metavar="COMMAND")

    def add_version(self) -> None:
        """Add `--version`."""
        self.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")

    def add_rules(self) -> None:
        """Add `--rules`."""
        self.add_argument("--rules", type=rule_set, default="standard", help=RULES_HELP)

    def add_seed(self) -> None:
        """Add `--seed`."""
        self.add_argument("--seed", type=int, default=1, metavar="K", help="default: 1")

    def add_jobs(self) -> None:
        """Add `--jobs`."""
        self.add_argument(
            "--jobs", type=whole(1, 256), metavar="N", help="processes; default: one for each core"
        )

    def add_json(self) -> None:
        """Add `--json`."""
        self.add_argument("--json", action="store_true", help="print JSON")


RULES_HELP = "standard (the default), sliding or jumping"


class _Version(argparse.Action):
    """Looks the version up only when it is asked for, since that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        from importlib import metadata

        print(f"pasang {metadata.version('pasang')}")
        parser.exit()


def command(
    commands: Commands, name: str, summary: str, run: Callable[[Options], int | None] | None = None
) -> Parser:
    """Add a command. One with nothing to `run` is a group of others."""
    parser = commands.add_parser(
        name, help=summary, description=f"{summary[0].upper()}{summary[1:]}."
    )
    parser.set_defaults(run=run)
    return parser


def whole(least: int, most: int) -> Callable[[str], int]:
    """An option's type, for a whole number within bounds."""

    def read(text: str) -> int:
        digits = text.strip().replace(",", "").replace("_", "")
        is_whole = _WHOLE_NUMBER.fullmatch(text.strip())
        if not (is_whole and len(digits) < 20 and least <= int(digits) <= most):
            raise argparse.ArgumentTypeError(f"give a whole number from {least} to {most:,}")
        return int(digits)

    return read


def rule_set(text: str) -> RuleSet:
    """An option's type, for the name of a set of rules."""
    try:
        return RuleSet(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
