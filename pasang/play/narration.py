"""The sentences that tell a player what to do, what was played, and how it ended."""

from pasang.i18n import tr
from pasang.play import players
from pasang.play.sitting import Sitting
from pasang.rules import Cell, Ending, Game, Move, Point, Position, RuleSet, Side, Stage
from pasang.rules.terms import side_name


def instruction(position: Position, origin: Point | None, target: Point | None) -> str:
    """What to do next, given what has been picked so far."""
    if target:
        return tr("You can take more than one line from here. Pick a token of the one you want.")
    if position.stage is Stage.PASSAGE:
        return tr("Open a passage: pick a file in your half, and take its five tokens.")
    if position.stage is Stage.CAPTURE:
        return tr(
            "Move your kas in a straight line. It takes an odd line of one colour, at right angles."
        )
    if origin:
        return tr("Now move it sideways into your passage. It must take an odd line there.")
    if position.rules is RuleSet.JUMPING:
        return tr("Choose your kas: pick a token that can jump into your passage.")
    return tr("Choose your kas: pick a token near your passage, to move into it.")


def waiting(sitting: Sitting) -> str:
    """What is going on, when it is not for a person here to move."""
    game, turn = sitting.game, sitting.position.turn
    if sitting.looking_back:
        return tr("Looking back at move {n} of {total}.", n=sitting.ply, total=len(game.moves))
    if game.outcome:
        return " ".join(result(game))
    if sitting.paused:
        return tr("Paused.")
    name = players.display_name(game, turn)
    if sitting.seats[turn].is_remote:
        return tr("Waiting for {name} to move…", name=name)
    if sitting.people:
        return tr("The computer is thinking…")
    return tr("{name} is thinking…", name=name)


def result(game: Game) -> tuple[str, str]:
    """A headline, and the reason."""
    assert game.outcome
    winner, position = game.outcome.winner, game.position
    high, low = sorted((position.blue_score, position.red_score), reverse=True)
    if winner is None:
        agreed = game.outcome.ending is Ending.AGREEMENT
        reason = tr("The players agreed to it.") if agreed else tr("Both have {n} points.", n=high)
        return tr("A draw!"), reason
    headline = tr("{name} wins!", name=players.display_name(game, winner))
    if winner is players.lone_person(game):
        headline = tr("You win!")
    elif players.lone_person(game):
        headline = tr("The computer wins.")
    loser = side_name(winner.opponent)
    return headline, {
        Ending.SUNTUK: tr(
            "{side} is suntuk: no capture is left, and that loses at any score.", side=loser
        ),
        Ending.POINTS: tr("All the tokens are taken: {high} points to {low}.", high=high, low=low),
        Ending.RESIGNATION: tr("{side} resigned.", side=loser),
    }[game.outcome.ending]


def move_name(move: Move) -> str:
    """A move within a sentence, where a passage's single letter would be lost."""
    return str(move) if move.origin else tr("passage {file}", file=move)


def spoken_move(side: Side, move: Move) -> str:
    if move.origin is None:
        text = tr("{side} opens a passage on file {file}.", side=side_name(side), file=move)
    else:
        text = tr(
            "{side} moves from {origin} to {target} and takes {tokens}.",
            side=side_name(side),
            origin=move.origin,
            target=move.target,
            tokens=", ".join(map(str, move.captured)),
        )
    return f"{text} {tr('Points: {n}.', n=move.points)}"


def cell_name(cell: str) -> str:
    return {
        Cell.BLACK: tr("black token"),
        Cell.WHITE: tr("white token"),
        Cell.BLUE_KAS: tr("Blue's kas"),
        Cell.RED_KAS: tr("Red's kas"),
        Cell.EMPTY: tr("empty"),
        Cell.GADONG: tr("gadong"),
    }[Cell(cell)]


def captured(game: Game, ply: int, side: Side) -> tuple[int, int]:
    """The black and the white tokens that a side has taken in the first plies."""
    moves = [m for m, p in zip(game.moves[:ply], game.positions, strict=False) if p.turn is side]
    tokens, points = sum(len(m.captured) for m in moves), sum(m.points for m in moves)
    return 2 * tokens - points, points - tokens


def allows_suntuk(position: Position, move: Move) -> bool:
    """Whether a move lets the opponent win by suntuk at once, though another move would not."""

    def is_trap(candidate: Move) -> bool:
        after = position.play(candidate)
        return any(
            not (then := after.play(reply)).legal_moves and then.tokens_left
            for reply in after.legal_moves
        )

    if position.stage is Stage.PASSAGE:
        return False
    return is_trap(move) and not all(map(is_trap, position.legal_moves))
