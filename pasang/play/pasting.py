"""Making a game of whatever text is pasted."""

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.patterns.pattern import Pattern
from pasang.play import players
from pasang.rules import Game, Position, Side

_LONGEST_POSITION = 4000


def game_from(text: str, current: Game) -> Game:
    """From a game, a position or a pattern. The last two keep the current players and rules."""
    if not text.strip():
        raise PasangError(tr("There is no game or position on the clipboard."))
    if "[" in text:
        return Game.parse(text)
    beginning = text[:_LONGEST_POSITION]
    if "/" in beginning and len(files.numbered_lines(beginning)) == 1:
        start = Position.parse(beginning, current.start.rules)
    else:
        start = Pattern.parse(text).position(current.start.rules)
    blue, red = (players.player(current, side) for side in Side)
    return players.dated(players.with_players(Game.new(start), blue, red))
