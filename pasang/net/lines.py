"""How a typed value becomes a line of the protocol, and back."""

from dataclasses import dataclass, fields
from typing import Any, ClassVar, Self


def split(line: str, words: int) -> list[str]:
    """So many words, then the rest of the line. What is missing is empty."""
    parts = line.strip().split(maxsplit=words)
    return parts + [""] * (words + 1 - len(parts))


@dataclass(frozen=True)
class ProtocolLine:
    """A word, and then the fields in order. Only the last may have spaces.

    A field's type reads it from text, and raises `ValueError` or `PasangError` if it cannot.
    """

    word: ClassVar[str]
    kinds: ClassVar[dict[str, Any]]  # Each direction's lines, by their words.

    def __init_subclass__(cls, word: str = "") -> None:
        cls.word = word
        if word:
            cls.kinds[word] = cls
        elif not hasattr(cls, "kinds"):
            cls.kinds = {}

    def __str__(self) -> str:
        values = (str(getattr(self, field.name)) for field in fields(self))
        return " ".join((self.word, *values)).rstrip()

    @classmethod
    def read(cls, rest: str) -> Self:
        """Make the line from what follows its word."""
        readers: list[Any] = [field.type for field in fields(cls)]
        texts = split(rest, len(readers) - 1) if readers else []
        return cls(*(reader(text) for reader, text in zip(readers, texts, strict=True)))
