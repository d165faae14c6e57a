"""Short lessons, each with one idea, and the course on the rules. The learner is always Blue."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pasang.patterns.pattern import Pattern
from pasang.rules import GADONG, POINTS, Game, Move, Position
from pasang.rules.geometry import NAMED_POINTS, ranks_of
from pasang.system.i18n import mark
from pasang.training.puzzles.puzzle import Goal

Start = Callable[[], Position]  # Made when it is wanted, so that a launch does not wait for it.


def richest(position: Position) -> Move:
    """A suntuk if there is one, and otherwise the most points."""
    return max(position.legal_moves, key=lambda move: (_wins(position, move), move.points))


def tightest(position: Position) -> Move:
    """The move that leaves the fewest captures."""
    return min(position.legal_moves, key=lambda move: len(position.play(move).legal_moves))


def _wins(position: Position, move: Move) -> bool:
    outcome = position.play(move).outcome
    return outcome is not None and outcome.winner is position.turn


@dataclass(frozen=True)
class Lesson:
    """It has either answers to one move, or a goal that is played for against the best defence."""

    key: str  # The settings remember finished lessons by this.
    title: str
    task: str
    praise: str
    start: Start
    answers: tuple[str, ...] = ()  # With none, and no goal, any legal move will do.
    nudge: str = ""  # After a legal move that is wrong.
    marks: bool = True  # Without marks, a learner has to count.
    answers_wrong_moves: bool = False  # Only where the reply is what shows that they are wrong.
    goal: Goal | None = None
    reply: Callable[[Position], Move] = richest

    @cached_property
    def position(self) -> Position:
        """Where the lesson starts."""
        return self.start()

    @property
    def solutions(self) -> tuple[Move, ...]:
        """The right first moves, of a lesson that has no goal."""
        return tuple(map(self.position.parse_move, self.answers)) or self.position.legal_moves


def set_up(blue: str, red: str, *, black: str, white: str, scores: str = "0 0") -> Start:
    """A start with each kas and each token on the point that is named."""

    def start() -> Position:
        placed = {GADONG: "+"}
        for cell, names in zip("BRxo", (blue, red, black, white), strict=True):
            placed |= {NAMED_POINTS[name]: cell for name in names.split()}
        cells = "".join(placed.get(point, ".") for point in POINTS)
        return Position.parse(f"{'/'.join(ranks_of(cells))} B {scores}")

    return start


def opening(pattern: int, *moves: str) -> Start:
    """A start some moves into a traditional pattern."""
    return lambda: Game.new(Pattern.traditional(pattern).position(), moves).position


RULE_LESSONS = (
    Lesson(
        "points",
        mark("The goal"),
        mark(
            "Your blue piece, the kas, takes tokens: black scores 1 and white scores 2. "
            "Point at each marked spot to see what it takes. Pick one that takes white."
        ),
        mark(
            "Two points for you, and one for Red. "
            "When the last token is taken, the higher score wins."
        ),
        set_up("c3", "j10", black="e8", white="h5"),
        ("c3-h3", "c3-c5"),
        mark("That black token scores 1. Can you find a white one?"),
    ),
    Lesson(
        "right-angles",
        mark("Right angles"),
        mark(
            "The kas moves straight over empty points, and takes tokens to its side, never "
            "ahead. Move so that it takes the white token."
        ),
        mark("Yes: move along a row to take in a column, or along a column to take in a row."),
        set_up("d3", "j11", black="d5 b10 a4", white="h8"),
        ("d3-h3",),
        mark("That took black. Land in line with the white token, with it at your side."),
        marks=False,
    ),
    Lesson(
        "odd",
        mark("Odd counts"),
        mark(
            "A line is taken whole, and only if its count is odd: 1, 3, 5… Gaps do not matter. "
            "Move along your row to the line that you can take."
        ),
        mark("Three is odd, so all three are yours. Lines of two or four are safe."),
        set_up("b2", "a11", black="g5 g6 g8 g9", white="d5 d6 i5 i6 i9 k7 k8"),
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
        set_up("b5", "a11", black="k2 k3 k8 k9", white="d3 d8 h3 h8 h9"),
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
        set_up("b2", "d7", black="i8", white="d3 d5 d9 f4 f5 f8 i4 i6 i7 i9"),
        ("b2-i2",),
        mark("Stay on your row, and count each column only as far as what stops it."),
        marks=False,
    ),
    Lesson(
        "passage",
        mark("The passage"),
        mark(
            "A game starts with a full board. Make room: pick any column in your half, "
            "and take its five tokens."
        ),
        mark("That is your passage. Red has opened one too, in another column."),
        opening(1),
    ),
    Lesson(
        "kas",
        mark("Choosing a kas"),
        mark(
            "Now slide or jump a marked token sideways into your passage. It becomes your kas, "
            "and takes a line of tokens where it lands."
        ),
        mark("You have your kas. From now on it is the only piece that you move."),
        opening(1, "c", "j"),
    ),
    Lesson(
        "suntuk",
        mark("Winning by suntuk"),
        mark(
            "A player who cannot capture is suntuk, and loses at any score. "
            "You are behind: leave Red with nothing to take!"
        ),
        mark("Red is suntuk, so you win with fewer points."),
        set_up("k11", "a4", black="c2", white="a6", scores="85 89"),
        ("k11-k2", "k11-c11"),
        mark("Red could still capture. Try again, and take that token first."),
        answers_wrong_moves=True,
    ),
    Lesson(
        "escape",
        mark("Escaping suntuk"),
        mark(
            "Suntuk can happen to you too. You are ahead: pick the move after which "
            "you will still have a capture, whatever Red does."
        ),
        mark("Safe! Always look at where your kas can go next. Now you know the whole game."),
        set_up("d6", "b5", black="j5 g3 i3", white="g8 c8", scores="90 80"),
        ("d6-d5",),
        mark("After Red's reply you have nothing to take. Keep your kas in the open."),
        answers_wrong_moves=True,
    ),
)
