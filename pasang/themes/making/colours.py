"""Mixing colours that are written as #rrggbb, and choosing the marks that suit a board."""

from pasang.themes.making.recipe import Values

BLACK = "#000000"
WHITE = "#ffffff"

_ON_DARK = {"marks": "#4fe3c1", "last-move": "#ffe9a8", "coordinates": "#fff6e0"}
_ON_LIGHT = {"marks": "#00694f", "last-move": "#6b3a00", "coordinates": "#2b1a0a"}


def channels(colour: str) -> bytes:
    """Red, green and blue."""
    return bytes.fromhex(colour[1:7])


def mixed(first: str, second: str, share: float) -> str:
    """`share` is how much of the second there is."""
    pairs = zip(channels(first), channels(second), strict=True)
    return f"#{bytes(round(a + (b - a) * share) for a, b in pairs).hex()}"


def brightness(colour: str) -> float:
    """From 0 for black to 1 for white."""
    red, green, blue = channels(colour)
    return (0.299 * red + 0.587 * green + 0.114 * blue) / 255


def is_dark(colour: str) -> bool:
    """Whether light marks show better on it than dark ones."""
    return brightness(colour) < 0.53


def middling(colour: str) -> str:
    """The same hue, neither so dark that black is lost on it nor so light that white is."""
    level = brightness(colour)
    if level < 0.36:
        lifted = bytes(min(255, round(c * 0.36 / max(level, 0.12))) for c in channels(colour))
        return mixed(f"#{lifted.hex()}", "#5c5c5c", 0.3 if level > 0.08 else 0.8)
    return mixed(colour, BLACK, max(0, 1 - 0.66 / level))


def suited_to(board: str) -> Values:
    """The colours of theme.prop for a board that is mostly of one colour."""
    marks = _ON_DARK if is_dark(board) else _ON_LIGHT
    return {**marks, "background": mixed(board, BLACK, 0.8), "grid-lines": None}
