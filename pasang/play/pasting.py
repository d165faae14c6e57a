"""Making a game of whatever text is pasted."""

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.patterns.pattern import Pattern
from pasang.rules import Game, Position, RuleSet

_LONGEST_POSITION = 4000


def read(text: str, rules: RuleSet) -> Game | Position:
    """A game, or else a position or a pattern to be played under these rules."""
    if not text.strip():
        raise PasangError(tr("There is no game or position on the clipboard."))
    if "[" in text:
        return Game.parse(text)
    beginning = text[:_LONGEST_POSITION]
    if "/" in beginning and len(files.numbered_lines(beginning)) == 1:
        return Position.parse(beginning, rules)
    return Pattern.parse(text).position(rules)
