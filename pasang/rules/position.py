"""A position: the board, the side to move and the scores."""

from dataclasses import dataclass
from functools import cached_property

from pasang.rules import moves, notation, position_text
from pasang.rules.geometry import POINTS, Point, offset, ranks_of
from pasang.rules.terms import KAS, Cell, Ending, Move, Outcome, RuleSet, Side, Stage
from pasang.system.errors import IllegalMoveError
from pasang.system.i18n import tr


@dataclass(frozen=True, repr=False)
class Position:
    """The state of a game at one moment, which never changes.

    Make one with `Position.parse` or `Pattern.position`. `str` gives its notation.
    """

    cells: str
    turn: Side
    blue_score: int
    red_score: int
    rules: RuleSet

    @classmethod
    def parse(cls, text: str, rules: RuleSet | str = RuleSet.STANDARD) -> "Position":
        """Read position notation, and refuse a position that cannot occur."""
        cells, turn, blue_score, red_score = position_text.read(text)
        position_text.check(cells, turn, blue_score + red_score)
        return cls(cells, turn, blue_score, red_score, RuleSet(rules))

    def __str__(self) -> str:
        board = "/".join(ranks_of(self.cells))
        return f"{board} {KAS[self.turn]} {self.blue_score} {self.red_score}"

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r}, {self.rules.value!r})"

    def __getitem__(self, point: Point) -> Cell:
        return Cell(self.cells[offset(point)])

    def score(self, side: Side) -> int:
        """The points that a side has captured so far."""
        return self.blue_score if side == Side.BLUE else self.red_score

    def kas(self, side: Side) -> Point | None:
        """Where a side's kas stands, or None before it is chosen."""
        at = self.cells.find(KAS[side])
        return POINTS[at] if at >= 0 else None

    @property
    def tokens_left(self) -> int:
        """How many black and white tokens are on the board."""
        return self.cells.count("x") + self.cells.count("o")

    @property
    def stage(self) -> Stage:
        """Which kind of move the side to move must make."""
        if KAS[self.turn] in self.cells:
            return Stage.CAPTURE
        return Stage.SELECTION if moves.open_passages(self.cells, self.turn) else Stage.PASSAGE

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every move of the side to move. There are none once the game is over."""
        match self.stage:
            case Stage.PASSAGE:
                return tuple(moves.passages(self.cells, self.turn, self.rules))
            case Stage.SELECTION:
                return tuple(moves.selections(self.cells, self.turn, self.rules))
            case Stage.CAPTURE:
                return tuple(moves.captures(self.cells, self.turn))

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self.legal_moves:
            return None
        if self.tokens_left:
            return Outcome(self.turn.opponent, Ending.SUNTUK)
        if self.blue_score == self.red_score:
            return Outcome(None, Ending.POINTS)
        return Outcome(Side.BLUE if self.blue_score > self.red_score else Side.RED, Ending.POINTS)

    def parse_move(self, text: str) -> Move:
        """The legal move that some notation means, or a `MoveError` that says why not."""
        return notation.find_move(self, text)

    def play(self, move: Move | str) -> "Position":
        """The position after a legal move."""
        if isinstance(move, str):
            move = self.parse_move(move)
        elif move not in self.legal_moves:
            raise IllegalMoveError(tr("{move} is not legal in this position", move=move))
        cells = list(self.cells)
        for point in move.captured:
            cells[offset(point)] = "."
        if move.origin and move.target:
            cells[offset(move.origin)] = "."
            cells[offset(move.target)] = KAS[self.turn]
        blue_score = self.blue_score
        red_score = self.red_score
        if self.turn is Side.BLUE:
            blue_score += move.points
        else:
            red_score += move.points
        return Position("".join(cells), self.turn.opponent, blue_score, red_score, self.rules)


def perft(position: Position, depth: int) -> int:
    """The number of move sequences of exactly `depth` plies."""
    if depth <= 1:
        return len(position.legal_moves) if depth else 1
    return sum(perft(position.play(move), depth - 1) for move in position.legal_moves)
