"""Every profile's progress, side by side, for a teacher."""

import datetime
from typing import NamedTuple

from pasang import files
from pasang.errors import PasangError
from pasang.i18n import tr
from pasang.learn.lessons import RULE_LESSONS
from pasang.learn.winning import WINNING_LESSONS
from pasang.play.history import History
from pasang.play.storage import history, profiles
from pasang.play.storage.migration import open_store
from pasang.play.storage.profiles import Profile
from pasang.play.storage.settings import Settings

LESSON_KEYS = {lesson.key for lesson in (*RULE_LESSONS, *WINNING_LESSONS)}


class Member(NamedTuple):
    """One profile. `problem` says why its history could not be read."""

    profile: Profile
    name: str
    picture: str
    lessons: int
    history: History
    problem: str = ""

    def cells(self, today: datetime.date) -> list[str | int]:
        """For the columns of `headings`. What is not known yet is left empty."""
        past, best = self.history, self.history.best_win
        if self.problem:
            return [self.name, self.lessons, *[""] * (len(headings()) - 2)]
        stamps = [last.at for last in past.results[-1:]] + [last.at for last in past.attempts[-1:]]
        return [
            self.name,
            self.lessons,
            len(past.done_puzzles),
            past.puzzle_ratings[-1] if len(past.puzzle_ratings) > 1 else "",
            past.streak(today),
            past.record.total(),
            sum(count for (_, result), count in past.record.items() if result == "win"),
            past.ratings[-1] if past.rated else "",
            best.title if best else "",
            _day(max(stamps)) if stamps else "",
        ]


def headings() -> list[str]:
    return [
        *(tr("Name"), tr("Lessons"), tr("Puzzles"), tr("Puzzle rating"), tr("Streak")),
        *(tr("Games"), tr("Won"), tr("Rating"), tr("Best win"), tr("Last played")),
    ]


def everyone() -> list[Member]:
    """It reads every profile's files, so it belongs in a thread."""
    return [_member(profile) for profile in profiles.everyone()]


def add(like: Settings, name: str, picture: str) -> Profile:
    """A new profile starts with the language and the look of the one that made it."""
    settings = Settings(profiles.create())
    settings.profile_name, settings.profile_picture = name, picture
    for setting in ("language", "palette", "theme", "sound", "volume"):
        setattr(settings, setting, getattr(like, setting))
    settings.save()
    return settings.profile


def as_csv(members: list[Member], today: datetime.date) -> bytes:
    rows = [[files.as_cell(member.name), *member.cells(today)[1:]] for member in members]
    return files.as_csv([headings(), *rows])


def _member(profile: Profile) -> Member:
    settings = Settings(profile)
    lessons = len(LESSON_KEYS.intersection(settings.lessons_done))
    member = Member(profile, settings.shown_name, settings.profile_picture, lessons, History())
    try:
        return member._replace(history=open_store(profile.folder).database.read(history.read))
    except PasangError as error:
        return member._replace(problem=str(error))


def _day(milliseconds: int) -> str:
    try:
        return datetime.date.fromtimestamp(milliseconds / 1000).isoformat()
    except (ValueError, OverflowError, OSError):
        return ""
