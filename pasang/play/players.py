"""Who plays a game, and the score of their series, as its tags record them."""

import datetime
import os
import random
import re
from typing import NamedTuple

from pasang.ai import ladder
from pasang.ai.ladder import Opponent
from pasang.ai.levels import LEVELS
from pasang.errors import PasangError
from pasang.files import one_line
from pasang.i18n import tr
from pasang.patterns import library
from pasang.patterns.pattern import Pattern
from pasang.play.storage.settings import SURPRISE, Settings
from pasang.rules import Game, Position, RuleSet, Side
from pasang.rules.clock import TimeControl, timed
from pasang.rules.game import next_starter
from pasang.rules.terms import side_name

_LEVEL_NUMBERS = {str(level.number): level.number for level in LEVELS}


class Player(NamedTuple):
    name: str = ""
    level: int | None = None  # None is a person.

    @classmethod
    def of(cls, opponent: Opponent) -> "Player":
        return cls(opponent.name_in_files, opponent.level.number)

    @property
    def opponent(self) -> Opponent | None:
        """Which of the computer's players this is."""
        return ladder.at_level(self.level, self.name.strip()) if self.level else None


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
    if who.opponent:
        return who.opponent.title
    return one_line(who.name[:200]) or (tr("You") if opponent.level else side_name(side))


def with_players(game: Game, blue: Player, red: Player) -> Game:
    tags: dict[str, str | None] = {}
    for tag, who in (("Blue", blue), ("Red", red)):
        tags[tag] = who.opponent.name_in_files if who.opponent else who.name
        tags[f"{tag}Level"] = str(who.level) if who.level else None
    return game.with_tags(**tags)


def without_players(game: Game) -> Game:
    return game.with_tags(
        Blue=None, Red=None, BlueLevel=None, RedLevel=None, Tally=None, Id=None, Helped=None
    )


def dated(game: Game) -> Game:
    """A game against the computer also gets an id, so that it can count only once."""
    game_id = os.urandom(8).hex() if lone_person(game) else None
    return game.with_tags(Date=datetime.date.today().isoformat(), Id=game_id, Helped=None)


def new_game(pattern: Pattern, rules: RuleSet, blue: Player, red: Player) -> Game:
    game = Game.new(pattern.position(rules)).with_tags(Pattern=pattern.name or None)
    return dated(with_players(game, blue, red))


def usual_game(settings: Settings, pattern: Pattern | None = None) -> Game:
    """A game with the last choices made in New Game."""
    blue, red = (usual_player(settings, side) for side in Side)
    game = new_game(pattern or usual_pattern(settings), RuleSet(settings.rules), blue, red)
    return timed(game, TimeControl.read(settings.clock))


def usual_player(settings: Settings, side: Side) -> Player:
    levels = settings.blue_level, settings.red_level
    if not (level := levels[side is Side.RED]):
        name = settings.blue_name if side is Side.BLUE else settings.red_name
        return Player(name or (settings.profile_name if any(levels) else ""))
    chosen = ladder.OPPONENTS.get(settings.opponent)
    is_chosen = chosen and chosen.level.number == level and not all(levels)
    return Player.of(chosen) if chosen and is_chosen else Player("", level)


def choose_opponent(settings: Settings, opponent: Opponent, own_side: Side | None = None) -> None:
    """For the next game. The person keeps their side, unless another is given."""
    own_side = own_side or (
        Side.RED if settings.blue_level and not settings.red_level else Side.BLUE
    )
    settings.opponent = opponent.key
    setattr(settings, f"{own_side}_level", 0)
    setattr(settings, f"{own_side.opponent}_level", opponent.level.number)


def game_from(position: Position, settings: Settings) -> Game:
    """The person has the side to move, against the last level that was chosen."""
    person = Player(settings.blue_name if position.turn is Side.BLUE else settings.red_name)
    usual = (usual_player(settings, side) for side in reversed(Side))
    computer = next((who for who in usual if who.level), Player("", 1))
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
    return dated(with_players(timed(again, TimeControl.of(game)), blue, red))
