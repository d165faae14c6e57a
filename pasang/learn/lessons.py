"""Short exercises, each with one idea. The learner is always Blue."""

from typing import NamedTuple

from pasang.i18n import mark
from pasang.patterns.pattern import Pattern
from pasang.rules import GADONG, POINTS, Game, Move, Position
from pasang.rules.geometry import NAMED_POINTS, ranks_of


class Lesson(NamedTuple):
    key: str  # The settings remember finished lessons by this.
    title: str
    task: str
    praise: str
    position: Position
    answers: tuple[str, ...] = ()  # With none, any legal move will do.
    nudge: str = ""  # After a legal move that is no answer.
    marks: bool = True  # Without marks, a learner has to count.

    @property
    def solutions(self) -> tuple[Move, ...]:
        return tuple(map(self.position.parse_move, self.answers)) or self.position.legal_moves


def _set_up(blue: str, red: str, *, black: str, white: str, scores: str = "0 0") -> Position:
    placed = {GADONG: "+"}
    for cell, names in zip("BRxo", (blue, red, black, white), strict=True):
        placed |= {NAMED_POINTS[name]: cell for name in names.split()}
    cells = "".join(placed.get(point, ".") for point in POINTS)
    return Position.parse(f"{'/'.join(ranks_of(cells))} B {scores}")


_START = Pattern.traditional(1).position()

LESSONS = (
    Lesson(
        "points",
        mark("The goal"),
        mark(
            "Your blue piece, the kas, takes tokens: black scores 1 and white scores 2. "
            "Point at each marked spot, then pick the one that scores more."
        ),
        mark("Two points! When the last token is taken, the higher score wins."),
        _set_up("c3", "j10", black="e8", white="h5"),
        ("c3-h3", "c3-c5"),
        mark("That black token scores 1. Can you find a white one?"),
    ),
    Lesson(
        "passage",
        mark("The passage"),
        mark(
            "A game starts with a full board. Make room: pick any column in your half, "
            "and take its five tokens."
        ),
        mark("That is your passage. Red opens one too, in another column."),
        _START,
    ),
    Lesson(
        "kas",
        mark("Choosing a kas"),
        mark(
            "Now slide or jump a marked token sideways into your passage. It becomes your kas, "
            "and takes a line of tokens where it lands."
        ),
        mark("You have your kas. From now on it is the only piece that you move."),
        Game.new(_START, ["c", "j"]).position,
    ),
    Lesson(
        "right-angles",
        mark("Right angles"),
        mark(
            "The kas moves straight over empty points, and takes tokens to its side, never "
            "ahead. Move so that it takes the white token."
        ),
        mark("Yes: move along a row to take in a column, or along a column to take in a row."),
        _set_up("d3", "j11", black="d5 b10 a4", white="h8"),
        ("d3-h3",),
        mark("That took black. Land in line with the white token, with it at your side."),
        marks=False,
    ),
    Lesson(
        "odd",
        mark("Odd counts"),
        mark(
            "A line is taken whole, and only if it has 1, 3, 5… tokens; gaps do not matter. "
            "Move along your row to the line that you can take."
        ),
        mark("Three is odd, so all three are yours. Lines of two or four are safe."),
        _set_up("b2", "a11", black="g5 g6 g8 g9", white="d5 d6 i5 i6 i9 k7 k8"),
        ("b2-i2",),
        mark("Stay on your row, and count the tokens in each column."),
        marks=False,
    ),
    Lesson(
        "both-ways",
        mark("Both ways"),
        mark(
            "Tokens on both sides of your kas count together, as one line. "
            "Move along your row to take three."
        ),
        mark("Two on one side and one on the other make three. One on each side would make two."),
        _set_up("b5", "a11", black="k2 k3 k8 k9", white="d3 d8 h3 h8 h9"),
        ("b5-h5",),
        mark("Stay on your row, and add up both sides of each column."),
        marks=False,
    ),
    Lesson(
        "stoppers",
        mark("What stops a line"),
        mark(
            "A line stops at the other colour, the other kas, or the gadong in the centre. "
            "Move along your row to take three white tokens."
        ),
        mark("The black token cut that line of four down to three."),
        _set_up("b2", "d7", black="i8", white="d3 d5 d9 f4 f5 f8 i4 i6 i7 i9"),
        ("b2-i2",),
        mark("Stay on your row, and count each column only as far as what stops it."),
        marks=False,
    ),
    Lesson(
        "suntuk",
        mark("Winning by suntuk"),
        mark(
            "A player who cannot capture is suntuk, and loses at any score. "
            "You are behind: leave Red with nothing to take!"
        ),
        mark("Red is suntuk, so you win with fewer points."),
        _set_up("k11", "a4", black="c2", white="a6", scores="85 89"),
        ("k11-k2", "k11-c11"),
        mark("Red can still capture. Which token could Red take? Take it first."),
    ),
    Lesson(
        "escape",
        mark("Escaping suntuk"),
        mark(
            "Suntuk can happen to you too. You are ahead: pick the move after which "
            "you will still have a capture, whatever Red does."
        ),
        mark("Safe! Always look at where your kas can go next. Now you know the whole game."),
        _set_up("d6", "b5", black="j5 g3 i3", white="g8 c8", scores="90 80"),
        ("d6-d5",),
        mark("After Red's reply you would have nothing to take. Keep your kas in the open."),
    ),
)
