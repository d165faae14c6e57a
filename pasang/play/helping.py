"""The help that a person had in a game against the computer, which its tags record."""

from enum import StrEnum

from pasang.play import players
from pasang.play.storage.schema import digest
from pasang.rules import SIZE, Game


class Help(StrEnum):
    """Any of these keeps a game out of the rating."""

    UNDO = "undo"
    HINT = "hint"
    COACH = "coach"
    REVIEW = "review"
    SET_UP = "set-up"


def identity(game: Game) -> str:
    """What a game's one result is filed under. Older games have no id, and go by their text."""
    return game.tags.get("Id", "").strip()[:64] or digest(str(game))


def kinds(game: Game) -> list[str]:
    is_set_up = game.start.tokens_left < SIZE * SIZE - 1
    return game.tags.get("Helped", "").split() + [Help.SET_UP] * is_set_up


def helped(game: Game, kind: Help) -> Game:
    if not players.lone_person(game) or kind in kinds(game):
        return game
    earlier = game.tags.get("Helped", "")
    return game.with_tags(Helped=f"{earlier} {kind}".strip(), Id=identity(game))
