"""`pasang pattern`."""

import random
from pathlib import Path

from pasang.cli import output
from pasang.cli.parsing import Commands, Options, command, whole
from pasang.patterns import library, symmetry
from pasang.patterns.pattern import Pattern
from pasang.patterns.symmetry import CLASSES, Symmetry
from pasang.rules.notation import diagram

_PATTERN = "1 to 35, a name or a file"


def add_to(commands: Commands) -> None:
    group = command(commands, "pattern", "list, check, generate and print patterns").add_commands()
    command(group, "list", "list the traditional patterns and your own", _list)
    show = command(group, "show", "draw a pattern in text", _show)
    show.add_argument("pattern", metavar="P", help=_PATTERN)
    check = command(group, "check", "print a file's one-line form, then its symmetry", _check)
    check.add_argument("file", type=Path, metavar="FILE")
    generate = command(group, "generate", "make new patterns", _generate)
    names = [kind.value for kind in CLASSES]
    generate.add_argument(
        "--symmetry",
        required=True,
        type=str.lower,
        choices=names,
        metavar="S",
        help=", ".join(names),
    )
    generate.add_argument(
        "--count", type=whole(1, 100_000), default=1, metavar="N", help="default: 1"
    )
    generate.add_argument("--seed", type=int, metavar="K", help="default: a fresh one")
    generate.add_argument("--line", action="store_true", help="print one pattern a line")
    cards = command(group, "cards", "print reference cards as a PDF", _cards)
    cards.add_argument("out", type=Path, metavar="OUT.pdf")
    cards.add_argument("patterns", nargs="*", metavar="P", help=f"{_PATTERN}; default: all 35")


def _list(_: Options) -> None:
    own, problems = library.own()
    keyed = [*enumerate(library.traditional(), 1), *((path.stem, p) for path, p in own)]
    rows = [(k, p.name, "draft" if p.is_draft else symmetry.describe(p.cells)) for k, p in keyed]
    print(output.table(rows))
    output.warn(problems)


def _show(options: Options) -> None:
    pattern = library.find(options.pattern)
    print(*filter(None, (pattern.name, diagram(pattern.cells))), sep="\n")


def _check(options: Options) -> None:
    from pasang.patterns import balance

    pattern = Pattern.load(options.file)
    print(pattern, symmetry.describe(pattern.cells), sep="\n")
    output.warn(balance.warnings(pattern))


def _generate(options: Options) -> None:
    from pasang.patterns.generator import generate

    first = random.randrange(1_000_000) if options.seed is None else options.seed
    for n in range(options.count):
        pattern = generate(Symmetry(options.symmetry), first + n)
        print(pattern if options.line else "\n" * bool(n) + pattern.file_text().rstrip())


def _cards(options: Options) -> None:
    from pasang.patterns import cards

    output.check_suffix(options.out, ".pdf")
    with output.progress("Drawing"):
        cards.save([*map(library.find, options.patterns)] or library.traditional(), options.out)
