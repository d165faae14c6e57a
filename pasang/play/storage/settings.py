"""The player's choices, each declared once, and kept in settings.json."""

import copy
import json
from collections.abc import Callable, Container
from typing import Any, Generic, TypeVar

from pasang import files
from pasang.errors import FileError
from pasang.i18n import tr
from pasang.play.storage import profiles
from pasang.rules import RuleSet

FORMAT = 1
LIMIT = files.MB
ANIMATION_SECONDS = {"off": 0.0, "fast": 0.45, "normal": 0.95, "slow": 1.9}
SURPRISE = "surprise"
LONGEST_NAME = 40

_OF_ONE_COMPUTER = ("window", "recent_files", "announce_to")

Value = TypeVar("Value")


class _Setting(Generic[Value]):
    """A stored value of the wrong kind reads as the default. Lists hold text."""

    def __init__(self, default: Value, choices: Container[object] | None = None) -> None:
        self._default, self._choices = default, choices

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, settings: "Settings", _: type) -> Value:
        value: Any = settings._values.get(self._name)
        fits = (
            type(value) is type(self._default)
            and (self._choices is None or value in self._choices)
            and (not isinstance(value, str) or _is_text(value))
            and (not isinstance(value, list) or all(map(_is_text, value)))
        )
        return value if fits else self._default

    def __set__(self, settings: "Settings", value: Value) -> None:
        if value != self.__get__(settings, Settings):
            settings._store(self._name, value)


class Settings:
    """Each setting is an attribute. Setting one saves it, and tells the listeners its name."""

    profile_name = _Setting("")
    profile_picture = _Setting("")
    theme = _Setting("wooden")
    animation = _Setting("normal", ANIMATION_SECONDS)
    move_marks = _Setting(True)
    coordinates = _Setting(True)
    suntuk_warning = _Setting(True)
    coach = _Setting(False)
    sound = _Setting(True)
    volume = _Setting(60, range(101))
    palette = _Setting("system", ("system", "light", "dark"))
    language = _Setting("system")
    window = _Setting("")
    recent_files = _Setting(list[str]())
    # The last choices in New Game. Level 0 is a person.
    pattern = _Setting("1")
    rules = _Setting(RuleSet.STANDARD.value, tuple(RuleSet))
    clock = _Setting("")  # In seconds, as in 180+2.
    blue_name = _Setting("")
    red_name = _Setting("")
    blue_level = _Setting(0, range(9))
    red_level = _Setting(1, range(9))
    opponent = _Setting("")  # It counts only if it has the level that is set above.
    lessons_offered = _Setting(False)
    lessons_done = _Setting(list[str]())
    online_name = _Setting("")
    online_address = _Setting("")
    announce_to = _Setting("")  # An address, and perhaps a port. Empty is every network.

    def __init__(self, profile: profiles.Profile | None = None) -> None:
        self.profile = profile or profiles.current()
        self.path = self.profile.settings_path
        self.listeners: list[Callable[[str], None]] = []
        self.problems: list[str] = []  # Kept until someone can show them.
        self._unsaved: dict[str, object] = {}  # What each such setting was before it changed.
        self._values: dict[str, Any] = {}
        try:
            self._values = self._read()
        except FileError as error:
            text = tr(
                "The settings could not be read, so the usual ones are used. {cause}", cause=error
            )
            self.problems.append(text)
        for name, value in self._values.items():
            if isinstance(vars(Settings).get(name), _Setting) and getattr(self, name) is not value:
                cause = tr(
                    "{name} has a value that is not known, so the usual one is used", name=name
                )
                self.problems.append(str(files.fault(self.path, cause)))

    def override(self, name: str, value: object) -> None:
        """Change a setting for this run only."""
        self._values[name] = value

    @property
    def shown_name(self) -> str:
        return files.one_line(self.profile_name)[:LONGEST_NAME] or tr("Me")

    @property
    def is_saved(self) -> bool:
        return not self._unsaved

    def save(self) -> None:
        """Write the changes that are waiting. Another running copy's changes stay."""
        if not self._unsaved:
            return
        stored = {"format": FORMAT} | self._read()
        for name, before in self._unsaved.items():
            stored[name] = _merged(before, self._values[name], stored.get(name))
        files.make_folder(self.path.parent)
        files.write(self.path, json.dumps(stored, indent=1) + "\n")
        self._unsaved.clear()

    def merge(self, values: dict[str, Any]) -> None:
        """Take another computer's settings, where none has been chosen here. Lessons add up."""
        done = self.lessons_done
        for name, value in values.items():
            is_setting = isinstance(vars(Settings).get(name), _Setting)
            if is_setting and name not in _OF_ONE_COMPUTER:
                trial = copy.copy(self)
                trial._values = {name: value}
                if name == "lessons_done":
                    self.lessons_done = sorted({*done, *trial.lessons_done})
                elif name not in self._values:
                    setattr(self, name, getattr(trial, name))

    def _read(self) -> dict[str, Any]:
        """A damaged file is set aside. One that cannot be read just now is an error."""
        with files.reporting(self.path):
            if not self.path.exists():
                return {}
            is_too_large = self.path.stat().st_size > LIMIT
        data = b"" if is_too_large else files.read_bytes(self.path, LIMIT)
        try:
            values = json.loads(files.decode(data))
        except (ValueError, RecursionError):
            values = None
        if isinstance(values, dict):
            return values
        aside = files.move_to_free_name(self.path, self.path.parent, "settings-damaged", ".json")
        text = tr(
            "The settings were damaged, so they were reset. The old file is {file}.", file=aside
        )
        self.problems.append(text)
        return {}

    def _store(self, name: str, value: object) -> None:
        was_saved = self.is_saved
        self._unsaved.setdefault(name, getattr(self, name))
        self._values[name] = value
        try:
            self.save()
        except FileError as error:
            if was_saved:
                self.problems.append(tr("The settings could not be saved. {cause}", cause=error))
        for listener in self.listeners:
            listener(name)


def _is_text(value: object) -> bool:
    """A NUL is in no name, and crashes some of the libraries that a name is passed to."""
    return isinstance(value, str) and "\0" not in value


def _merged(before: object, mine: object, stored: object) -> object:
    """A list keeps what was added to it on disk meanwhile, such as another copy's lessons."""
    if isinstance(before, list) and isinstance(mine, list) and isinstance(stored, list):
        return mine + [item for item in stored if _is_text(item) and item not in before + mine]
    return mine
