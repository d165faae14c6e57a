"""Spotting what makes a pattern unfair, without playing it."""

from pasang.patterns.pattern import Pattern
from pasang.rules import Position, RuleSet, Side
from pasang.rules.geometry import FILES, offset, ranks_of
from pasang.rules.moves import home_file, selections
from pasang.rules.terms import rules_name, side_name
from pasang.system.i18n import tr


def dead_passages(cells: str, side: Side, rules: RuleSet) -> list[str]:
    """The files whose passage would leave a side with no way to get a kas."""
    dead = []
    for file, letter in enumerate(FILES):
        opened = list(cells)
        for point in home_file(side, file):
            opened[offset(point)] = "."
        if next(selections("".join(opened), side, rules), None) is None:
            dead.append(letter)
    return dead


def _early_suntuk(start: Position, side: Side) -> list[str]:
    """As `dead_passages`, and also where Blue's first capture can be what leaves Red none."""
    dead = set(dead_passages(start.cells, side, start.rules))
    if side is Side.RED:
        for first in start.legal_moves:
            for reply in (opened := start.play(first)).legal_moves:
                # Blue reaches into Red's home only along the file of its own passage.
                if abs(first.captured[0].file - reply.captured[0].file) <= 2:
                    choosing = opened.play(reply)
                    raids = {m.captured: m for m in choosing.legal_moves if m.captured[-1].rank > 5}
                    if any(choosing.play(raid).outcome for raid in raids.values()):
                        dead.add(str(reply))
    return sorted(dead)


def warnings(pattern: Pattern) -> list[str]:
    """What a pattern's maker should know about its fairness."""
    found = []
    ranks = ranks_of(pattern.cells)
    blue = ranks[:5:-1]
    red = ranks[:5]
    if red not in (blue, [rank[::-1] for rank in blue]):
        found.append(tr("The two homes differ, so one side may start better."))
    for side in Side:
        for rules in RuleSet:
            if dead := _early_suntuk(Position.parse(str(pattern), rules), side):
                found.append(
                    tr(
                        "Under {rules} rules, {side} can be suntuk before getting a kas "
                        "(passage {files}).",
                        rules=rules_name(rules).lower(),
                        side=side_name(side),
                        files=", ".join(dead),
                    )
                )
                break
    return found
