"""What may be a player's name, and when two names are the same."""

import re
import unicodedata
from functools import lru_cache

LONGEST_NAME = 32

# Unicode's default ignorable characters that Python counts as printable, the joiners that Jawi
# needs, and the blank of Braille.
_INVISIBLE = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)


class Name(str):
    """A name from the network, which is short and has no control characters."""

    def __new__(cls, text: str) -> "Name":
        # The first release's server admits invisible names, so those are let through here.
        if not (text and _is_harmless(text)):
            raise ValueError(text)
        return super().__new__(cls, text)


def tidy_name(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).split())


def is_name(name: str) -> bool:
    """Something of it must show, and not only an accent."""
    shows = any(unicodedata.category(each)[0] not in "MZ" for each in name_key(name))
    return _is_harmless(name) and shows


@lru_cache(maxsize=2048)  # A tournament asks for every name several times a second.
def name_key(name: str) -> str:
    """Names that differ only in case, width or invisible marks are the same name."""
    folded = unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold()
    return "".join(filter(str.isprintable, " ".join(folded.split())))


def _is_harmless(name: str) -> bool:
    return len(name) <= LONGEST_NAME and _INVISIBLE.sub("", name).isprintable()
