"""What a list shows of a stored game without replaying it, and how a list is narrowed."""

import datetime
import unicodedata
from enum import StrEnum
from typing import NamedTuple

from pasang.ai.ladder import LADDER
from pasang.ai.levels import LEVELS
from pasang.files import one_line
from pasang.i18n import tr
from pasang.patterns import library
from pasang.play import players
from pasang.play.players import Player
from pasang.rules import Game, Side

_LONGEST_TEXT = 200
_MOST_WORDS = 12


class Listing(NamedTuple):
    """One stored game. The fields are columns of the store, and `cells` is its first position."""

    id: str
    blue: str
    red: str
    blue_level: int | None
    red_level: int | None
    date: str
    pattern: str
    result: str
    ending: str
    blue_score: int
    red_score: int
    moves: int
    cells: str

    @classmethod
    def of(cls, game_id: str, game: Game) -> "Listing":
        blue, red = (players.player(game, side) for side in Side)
        return cls(
            game_id,
            _short(blue.name),
            _short(red.name),
            blue.level,
            red.level,
            _short(game.tags.get("Date", "")),
            _short(game.tags.get("Pattern", "")),
            game.result,
            game.outcome.ending.value if game.outcome else "",
            game.position.blue_score,
            game.position.red_score,
            len(game.moves),
            game.start.cells,
        )

    @property
    def players(self) -> tuple[Player, Player]:
        return Player(self.blue, self.blue_level), Player(self.red, self.red_level)

    @property
    def winner(self) -> Side | None:
        return {"1-0": Side.BLUE, "0-1": Side.RED}.get(self.result)

    @property
    def shown_date(self) -> str:
        try:
            day = datetime.date.fromisoformat(self.date)
        except ValueError:
            return self.date[:20]
        return f"{day.day} {_months()[day.month - 1]} {day.year}"

    @property
    def words(self) -> str:
        """What a search looks through."""
        return _folded(f"{self.blue}\n{self.red}\n{self.pattern}\n{self.date}\n{self.ending}")


class Kind(StrEnum):
    """A filter on the list. Wins and losses are a person's, against the computer."""

    ALL = "all"
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    COMPUTER = "computer"
    PEOPLE = "people"


_BLUE_PERSON = "blue_level IS NULL AND red_level IS NOT NULL"
_RED_PERSON = "red_level IS NULL AND blue_level IS NOT NULL"
_CONDITIONS = {
    Kind.ALL: "1",
    Kind.UNFINISHED: "result = '*'",
    Kind.WON: f"{_BLUE_PERSON} AND result = '1-0' OR {_RED_PERSON} AND result = '0-1'",
    Kind.LOST: f"{_BLUE_PERSON} AND result = '0-1' OR {_RED_PERSON} AND result = '1-0'",
    Kind.DRAWN: "result = '1/2-1/2'",
    Kind.COMPUTER: f"{_BLUE_PERSON} OR {_RED_PERSON}",
    Kind.PEOPLE: "blue_level IS NULL AND red_level IS NULL",
}


def condition(search: str, kind: Kind) -> tuple[str, list[str]]:
    """SQL, and its values, for the games of a kind that match every word of a search."""
    clauses = [_CONDITIONS[kind]]
    values: list[str] = []
    for word in _folded(_short(search)).split()[:_MOST_WORDS]:
        spellings = [word, *_stored_names(word)]
        clauses.append(" OR ".join(["instr(words, ?)"] * len(spellings)))
        values += spellings
    return " AND ".join(f"({clause})" for clause in clauses), values


def _stored_names(word: str) -> list[str]:
    """Opponents, traditional patterns and months are searched for as they are shown."""
    shown = {each.name_in_files: each.title for each in LADDER}
    shown |= {f"({level.name})": level.title for level in LEVELS}
    shown["Traditional "] = library.title("Traditional 01").removesuffix("01")
    shown |= {f"-{number:02}-": name for number, name in enumerate(_months(), 1)}
    return [_folded(stored) for stored, title in shown.items() if word in _folded(title)]


def _months() -> list[str]:
    return tr("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec").split()


def _short(text: str) -> str:
    return one_line(text[:_LONGEST_TEXT])


def _folded(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold()
