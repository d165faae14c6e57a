"""Making a game of whatever text is pasted."""

from pasang.patterns.pattern import Pattern
from pasang.rules import Game, Position, RuleSet
from pasang.system.errors import PasangError
from pasang.system.i18n import tr
from pasang.system.text import numbered_lines

_LONGEST_POSITION = 4000


def read(text: str, rules: RuleSet) -> Game | Position:
    """A game, or else a position or a pattern to be played under these rules."""
    if not text.strip():
        raise PasangError(tr("There is no game or position on the clipboard."))
    if "[" in text:
        return Game.parse(text)
    beginning = text[:_LONGEST_POSITION]
    if "/" in beginning and len(numbered_lines(beginning)) == 1:
        return Position.parse(beginning, rules)
    return Pattern.parse(text).position(rules)
