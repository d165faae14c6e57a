"""A second proof of each puzzle, from the rules module alone. It shares nothing with the first."""

from functools import lru_cache

from pasang import Ending, Game, Move, Position
from pasang.training.puzzles.puzzle import Goal, Puzzle, PuzzleKind


def is_suntuk(position: Position) -> bool:
    return not position.legal_moves and position.tokens_left > 0


@lru_cache(maxsize=200_000)
def forces_suntuk(position: Position, moves: int) -> bool:
    """Whether the mover can make the opponent suntuk within so many moves."""
    return moves > 0 and any(is_trapped(position.play(m), moves - 1) for m in position.legal_moves)


def is_trapped(position: Position, moves: int) -> bool:
    """Whether the mover is suntuk, or will be within so many of the opponent's moves."""
    if not position.legal_moves:
        return is_suntuk(position)
    return moves > 0 and all(forces_suntuk(position.play(m), moves) for m in position.legal_moves)


@lru_cache(maxsize=200_000)
def gains(position: Position, plies: int, need: int) -> bool:
    """Whether the mover can take `need` points more than the opponent in so many plies."""
    if is_suntuk(position):
        return False
    if not plies or not position.legal_moves:
        return need <= 0
    return any(
        not gains(position.play(move), plies - 1, move.points + 1 - need)
        for move in position.legal_moves
    )


def meets(goal: Goal, game: Game, move: Move) -> bool:
    """For the solver's next move in a game that began at the puzzle's position."""
    after = game.position.play(move)
    solver = game.start.turn
    made = len(game.moves) // 2
    lead, first_lead = (p.score(solver) - p.score(solver.opponent) for p in (after, game.start))
    match goal.kind:
        case PuzzleKind.SUNTUK:
            return is_trapped(after, goal.moves - made - 1)
        case PuzzleKind.ESCAPE:
            return not forces_suntuk(after, goal.moves)
        case PuzzleKind.POINTS:
            return not gains(after, after.tokens_left, lead)
        case PuzzleKind.GREED:
            spare = lead - first_lead - goal.points
            return not gains(after, 2 * (goal.moves - made) - 1, spare + 1)


def fault(puzzle: Puzzle) -> str | None:
    goal = puzzle.goal
    position = puzzle.position
    game = Game.new(position, puzzle.solution)
    right = [move for move in position.legal_moves if meets(goal, game.until(0), move)]
    later = range(2, len(game.moves), 2)
    ending = game.outcome.ending if game.outcome and game.outcome.winner is position.turn else None
    is_complete = {
        PuzzleKind.SUNTUK: ending is Ending.SUNTUK and len(game.moves) == 2 * goal.moves - 1,
        PuzzleKind.ESCAPE: len(game.moves) == 2,
        PuzzleKind.POINTS: ending is Ending.POINTS,
        PuzzleKind.GREED: len(game.moves) == 2 * goal.moves
        and game.moves[0].points < max(move.points for move in position.legal_moves),
    }
    if right != [game.moves[0]]:
        return f"{puzzle.id}: the goal is met by {list(map(str, right))}"
    if not all(meets(goal, game.until(ply), game.moves[ply]) for ply in later):
        return f"{puzzle.id}: a later move of the solution fails"
    return None if is_complete[goal.kind] else f"{puzzle.id}: the solution is not complete"
