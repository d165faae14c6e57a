"""`pasang puzzle`."""

import json

from pasang.cli.parsing import Commands, Options, command


def add_to(commands: Commands) -> None:
    """Add this module's commands."""
    group = command(commands, "puzzle", "work with the puzzles").add_commands()
    listing = command(group, "list", "list the puzzles, the easiest first", _list)
    listing.add_argument("--json", action="store_true", help="print a JSON list")


def _list(options: Options) -> None:
    from pasang.rules import Side
    from pasang.training.puzzles.collection import shipped

    if not options.json:
        for puzzle in shipped():
            print(f"{puzzle.id}  {puzzle.rating:4}  {puzzle.goal.words(Side.BLUE)}")
        return
    described = [
        {
            "id": puzzle.id,
            "position": puzzle.notation,
            "rules": puzzle.rules,
            "kind": puzzle.goal.kind,
            "rating": puzzle.rating,
            "solution": puzzle.moves.split(),
            "goal": puzzle.goal.words(Side.BLUE),
            "moves": puzzle.goal.moves,
            "points": puzzle.goal.points,
        }
        for puzzle in shipped()
    ]
    print(json.dumps(described))
