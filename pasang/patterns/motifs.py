"""The vocabulary of the woven style: rhythms, small motifs, and fields that repeat them."""

from collections.abc import Callable, Iterator
from itertools import product

from pasang.patterns.composing import Field
from pasang.patterns.symmetry import Symmetry

Distance = Callable[[int, int], int]

_RHYTHMS = ("o.", "oo..", "oo.", "oo.o..", "ooo...")
_BOLD_RHYTHMS = ("oo..", "ooo...", "ooo..")  # With no mirror, fine stripes look like noise.
_AXES = (".....", "ooooo", "o.o.o", ".o.o.", "oo.oo", "..o..", "oo...", "..ooo")

# Each motif fills a quadrant. Its rows are written from the top.
_FLOWERS = (  # With every mirror.
    "..o.. .o.o. o.o.o .o.o. ..o..",
    "..o.. .ooo. oo.oo .ooo. ..o..",
    ".o.o. oo.oo ..o.. oo.oo .o.o.",
    "oo.oo o...o ..o.. o...o oo.oo",
    "o.o.o ..o.. oo.oo ..o.. o.o.o",
    "o...o .ooo. .o.o. .ooo. o...o",
    "..... .ooo. .o.o. .ooo. .....",
    "o...o ..o.. .ooo. ..o.. o...o",
    "oo.oo o.o.o .ooo. o.o.o oo.oo",
    ".o.o. o.o.o .o.o. o.o.o .o.o.",
)
_LEAVES = (  # With a mirror along the diagonal that points at the gadong.
    "..ooo .o..o o.o.o o..o. ooo..",
    "...oo .oooo .o.o. oooo. oo...",
    "ooooo ....o ooo.o ..o.o o.o.o",
    "o.o.o o.o.. o.ooo o.... ooooo",
    "oo..o .oo.. ..oo. o..oo oo..o",
    "..ooo ...oo o.o.o oo... ooo..",
    ".oo.o .oo.. ...oo oo.oo oo...",
    ".o.oo .o.oo .o... .oooo o....",
)
_SHOOTS = (  # With an upright mirror, as the bamboo shoot has.
    "..o.. .ooo. ooooo ..... ooooo",
    "..o.. .ooo. oo.oo o...o ..o..",
    "..o.. .o.o. o.o.o .ooo. ooooo",
    "o.o.o .ooo. ..o.. o.o.o .ooo.",
    "ooooo ..... ooooo ..... ooooo",
    "..... ..o.. .ooo. ooooo .....",
    "o.o.o o.o.o ooooo ..... ooooo",
    ".ooo. oo.oo o...o ..o.. .ooo.",
)
_BLADES = (  # Bold triangles and feathers, which make a windmill when they are turned.
    "ooooo oooo. ooo.. oo... o....",
    "oooo. ooo.. oo... o.... .....",
    "o.... oo... ooo.. oo... o....",
    "o..o. oo.oo ..... o..o. oo.oo",
    "..oo. .ooo. oooo. ooo.. oo...",
    "o...o oo... ooo.. oooo. ooooo",
    "oo..o ooo.. .ooo. ..ooo o..oo",
    "..o.. .oo.. ooo.. .oo.. ..o..",
    "...oo ..ooo .ooo. ooo.. oo...",
)


def _bands(*distances: Distance, rhythms: tuple[str, ...] = _RHYTHMS) -> Iterator[Field]:
    """Stripes along the contours of each distance, in every rhythm and phase."""
    for distance, rhythm in product(distances, rhythms):
        for phase in range(len(rhythm)):
            yield _banded(distance, rhythm[phase:] + rhythm[:phase])


def _banded(distance: Distance, rhythm: str) -> Field:
    return lambda x, y: rhythm[distance(x, y) % len(rhythm)] == "o"


def _zigzag(n: int, reach: int) -> int:
    """Count from 0 up to `reach` and back down, again and again."""
    return abs((n + reach) % (2 * reach) - reach)


def _lozenges(across: int, up: int, way: int = 1) -> Distance:
    return lambda x, y: _zigzag(x, across) + way * _zigzag(y, up)


def _chevrons(reach: int) -> Distance:
    return lambda x, y: _zigzag(x, reach) + y


def _stairs(reach: int) -> Distance:
    return lambda x, y: (_zigzag(x - y, reach) + abs(x + y)) // 2


def _quartered(motifs: tuple[str, ...], others: tuple[str, ...] = ()) -> Iterator[Field]:
    """A motif in each quadrant between plain or beaded axes, with another in every second one."""
    pairs = product(motifs, others) if others else zip(motifs, motifs, strict=True)
    for (first, second), axis in product(pairs, _AXES[:4] if others else _AXES):
        yield _in_quadrants(first.split(), second.split(), axis)


def _in_quadrants(right: list[str], left: list[str], axis: str) -> Field:
    def white(x: int, y: int) -> bool:
        if x * y == 0:
            return axis[abs(x + y) - 1] == "o"
        return (right if x > 0 else left)[5 - abs(y)][abs(x) - 1] == "o"

    return white


def _repeated(motifs: tuple[str, ...]) -> Iterator[Field]:
    """A motif that faces the same way in both upper quadrants."""
    for motif, axis in product(motifs, _AXES):
        rows = motif.split()
        yield _in_quadrants(rows, [row[::-1] for row in rows], axis)


def _sashes() -> Iterator[Field]:
    """Slanting twill between straight selvedges, as on a sash."""

    def sash(twill: Field, lines: str) -> Field:
        return lambda x, y: twill(x, y) if lines[abs(y)] == "/" else lines[abs(y)] == "o"

    twills = list(_bands(lambda x, y: abs(x + y), rhythms=(*_BOLD_RHYTHMS, "oo.")))
    for twill, lines in product(
        twills,
        (
            "//o.//",
            "///o.o",
            "//.o./",
            "o.///.",
            "o///o.",
            "////o.",
            "/////o",
            "//o///",
            "//o.o.",
            "o.o///",
        ),
    ):
        yield sash(twill, lines)


def _sails() -> Iterator[Field]:
    """For night and day: a wedge in bands, which a mirror then shows in the other colour."""

    def sail(wedge: Field, axis_follows: bool) -> Field:
        # One of the axis and the diagonal joins this wedge, and the other joins its mirror image.
        return lambda x, y: wedge(x, y) != (x == (y if axis_follows else 0))

    distances: list[Distance] = [lambda x, y: x, max, lambda x, y: x + y, lambda x, y: y - x]
    wedges = _bands(*distances, rhythms=(*_BOLD_RHYTHMS, "oooo....", "ooooo.....", "oooooo."))
    for wedge, axis_follows in product(wedges, (True, False)):
        yield sail(wedge, axis_follows)


def _feathers() -> Iterator[Field]:
    """Twill that slants one way in each of the four triangles between the diagonals."""

    def feather(twill: Field, diagonal: str) -> Field:
        def white(x: int, y: int) -> bool:
            if x == y:
                return diagonal[y - 1] == "o"
            return twill(x, y) if y > x else twill(-y, x)

        return white

    twills = _bands(lambda x, y: x + y, lambda x, y: y - x, rhythms=_BOLD_RHYTHMS)
    for twill, diagonal in product(twills, _AXES[:2]):
        yield feather(twill, diagonal)


def families(kind: Symmetry) -> list[Iterator[Field]]:
    """The fields that suit a class, by family. The class's symmetry is imposed on them later."""
    match kind:
        case Symmetry.SQUARE:
            return [
                _bands(*(_lozenges(reach, reach) for reach in (2, 3, 4, 5))),
                _bands(max, min, lambda x, y: abs(x - y), lambda x, y: max(abs(x - 3), abs(y - 3))),
                _quartered(_FLOWERS),
                _quartered(_LEAVES),
            ]
        case Symmetry.NIGHT_AND_DAY:
            return [_sails()]
        case Symmetry.FOUR_FOLD:
            return [
                _bands(lambda x, y: x, rhythms=("o.",)),  # Basket weave.
                _quartered(_SHOOTS[:1]),
                _quartered(_BLADES),
                _quartered(_BLADES[:2]),
                _feathers(),
            ]
        case Symmetry.HORIZONTAL_VERTICAL:
            return [
                _bands(_chevrons(2), _chevrons(3), _chevrons(4)),
                _bands(_lozenges(5, 2), _lozenges(3, 5), _lozenges(2, 3), _lozenges(5, 5, -1)),
                _quartered(_SHOOTS),
            ]
        case Symmetry.DIAGONAL:
            return [
                _bands(lambda x, y: abs(x + y), max, _stairs(2), _stairs(4)),
                _quartered(_FLOWERS, _LEAVES),
                _quartered(_LEAVES, _LEAVES),
            ]
        case _:
            return [
                _sashes(),
                _sashes(),
                _bands(lambda x, y: abs(x + 2 * y), rhythms=("ooo...", "oooo....", "ooooo.....")),
                _bands(lambda x, y: abs(x + _zigzag(y + 2, 4) - 2), rhythms=_BOLD_RHYTHMS),
                _repeated(_BLADES),
            ]
