"""Who plays a game, and the score of their series, as its tags record them."""

import datetime
import random
import re
from typing import NamedTuple

from pasang.ai.levels import LEVELS
from pasang.errors import PasangError
from pasang.files import one_line
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.play.storage.settings import SURPRISE, Settings
from pasang.rules import Game, Position, RuleSet, Side
from pasang.rules.game import next_starter
from pasang.rules.terms import side_name

_LEVEL_NUMBERS = {str(level.number): level.number for level in LEVELS}


class Player(NamedTuple):
    name: str = ""
    level: int | None = None  # None is a person.


class Tally(NamedTuple):
    """The earlier rounds, by who now holds each colour."""

    blue: int = 0
    red: int = 0
    draws: int = 0


def player(game: Game, side: Side) -> Player:
    tags, tag = game.tags, side.capitalize()
    return Player(tags.get(tag, ""), _LEVEL_NUMBERS.get(tags.get(f"{tag}Level", "").strip()))


def lone_person(game: Game) -> Side | None:
    """The person's side, in a game against the computer."""
    people = [side for side in Side if player(game, side).level is None]
    return people[0] if len(people) == 1 else None


def display_name(game: Game, side: Side) -> str:
    return shown_name(player(game, side), side, player(game, side.opponent))


def shown_name(who: Player, side: Side, opponent: Player) -> str:
    if who.level:
        return LEVELS[who.level - 1].title
    return one_line(who.name[:200]) or (tr("You") if opponent.level else side_name(side))


def with_players(game: Game, blue: Player, red: Player) -> Game:
    tags: dict[str, str | None] = {}
    for tag, (name, level) in (("Blue", blue), ("Red", red)):
        tags[tag] = f"Computer ({LEVELS[level - 1].name})" if level else name
        tags[f"{tag}Level"] = str(level) if level else None
    return game.with_tags(**tags)


def without_players(game: Game) -> Game:
    return game.with_tags(Blue=None, Red=None, BlueLevel=None, RedLevel=None, Tally=None)


def dated(game: Game) -> Game:
    return game.with_tags(Date=datetime.date.today().isoformat())


def new_game(pattern: Pattern, rules: RuleSet, blue: Player, red: Player) -> Game:
    game = Game.new(pattern.position(rules)).with_tags(Pattern=pattern.name or None)
    return dated(with_players(game, blue, red))


def usual_game(settings: Settings, pattern: Pattern | None = None) -> Game:
    """A game with the last choices made in New Game."""
    blue = Player(settings.blue_name, settings.blue_level or None)
    red = Player(settings.red_name, settings.red_level or None)
    return new_game(pattern or usual_pattern(settings), RuleSet(settings.rules), blue, red)


def game_from(position: Position, settings: Settings) -> Game:
    """The person has the side to move, against the last level that was chosen."""
    person = Player(settings.blue_name if position.turn is Side.BLUE else settings.red_name)
    computer = Player("", settings.red_level or settings.blue_level or 1)
    seats = (person, computer) if position.turn is Side.BLUE else (computer, person)
    return dated(with_players(Game.new(position), *seats))


def usual_pattern(settings: Settings) -> Pattern:
    if settings.pattern == SURPRISE:
        return random.choice(library.traditional())
    try:
        pattern = library.find(settings.pattern, by_name=False)  # That would read every file.
    except PasangError:
        return library.traditional()[0]
    return library.traditional()[0] if pattern.is_draft else pattern


def tally(game: Game) -> Tally:
    """The series so far, with this game if it is over."""
    stated = re.fullmatch(r"(\d{1,6}) (\d{1,6}) (\d{1,6})", game.tags.get("Tally", "").strip())
    counts = [int(count) for count in stated.groups()] if stated else [0, 0, 0]
    if game.outcome:
        counts[(Side.BLUE, Side.RED, None).index(game.outcome.winner)] += 1
    return Tally(*counts)


def rematch(game: Game) -> Game:
    blue, red, (blue_wins, red_wins, draws) = *(player(game, side) for side in Side), tally(game)
    if next_starter(game) is Side.RED:
        blue, red, blue_wins, red_wins = red, blue, red_wins, blue_wins
    again = Game.new(game.start).with_tags(
        Pattern=game.tags.get("Pattern"), Tally=f"{blue_wins} {red_wins} {draws}"
    )
    return dated(with_players(again, blue, red))
