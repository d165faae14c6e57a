"""The course on winning. `./run tool advice` checks each piece of advice against the engine."""

from pasang.system.i18n import mark
from pasang.training.lessons import Lesson, opening, set_up, tightest
from pasang.training.puzzles.puzzle import Goal, PuzzleKind

WINNING_LESSONS = (
    Lesson(
        "count-the-reply",
        mark("Count both ways"),
        mark(
            "Count your capture, and then count Red's best reply. "
            "Find the move that scores at least 3 more than that reply."
        ),
        mark("Five for you and two for Red is better than six for you and five for Red."),
        set_up("b2", "j10", black="h4 h5 h6 h7 h8 g10", white="e5 e6 e7"),
        nudge=mark("Which line does Red want? Take it first."),
        goal=Goal(PuzzleKind.GREED, 1, 3),
    ),
    Lesson(
        "opens-up",
        mark("What a capture opens up"),
        mark(
            "A line of four is safe, but take one away and it is a line of three. "
            "Make a capture that does not open a big line for Red."
        ),
        mark("Good: the line is still even when Red moves, so Red can take only one of it."),
        set_up("c2", "j11", black="e9 a10", white="h3 h4 h7 h8"),
        ("c2-a2", "c2-e2", "c2-c9", "c2-c10"),
        mark("That left three white tokens in a line, and Red took them all."),
        answers_wrong_moves=True,
    ),
    Lesson(
        "prepare",
        mark("Open a line for yourself"),
        mark(
            "A small capture can open a big line that only you can reach. "
            "You and Red have two moves each: score at least 7 more than Red."
        ),
        mark("One point first, and then the big line. Think of your next capture too."),
        set_up(
            "d9",
            "c8",
            black="b1 c1 c2 f2 a3 c3 e3 b4 a5",
            white="a1 a2 b2 e2 b3 a4 c4 e4 f4 j4 e5 a6 a7 j7",
            scores="65 76",
        ),
        nudge=mark("Look at row 4. Which black token cuts that white line in two?"),
        goal=Goal(PuzzleKind.GREED, 2, 7),
    ),
    Lesson(
        "in-hand",
        mark("Keep captures in hand"),
        mark(
            "A kas with many captures is safe from suntuk. "
            "Find the move that leaves you at least four, whatever Red does."
        ),
        mark("Red did its worst, and you still have plenty to choose from."),
        set_up(
            "c8",
            "d8",
            black="b1 b6 e6 a10 c11 e11",
            white="a1 a2 c6 b7 b10 c10 a11 b11",
            scores="77 77",
        ),
        ("c8-b8xb7",),
        mark("Your kas is nearly shut in. Land where it can still travel a long way."),
        answers_wrong_moves=True,
        reply=tightest,
    ),
    Lesson(
        "best-passage",
        mark("Choosing a passage"),
        mark(
            "A passage's own points matter little. Pick one from which your kas "
            "could take five white tokens on your next move."
        ),
        mark("Yes: row 5 has five white tokens for your kas. You will take them next."),
        opening(4),
        ("d", "f"),
        mark("No line of five white tokens is in reach from there. Look along the rows."),
    ),
    Lesson(
        "best-kas",
        mark("The first capture"),
        mark(
            "The board will never be this full again. "
            "Choose the kas that takes the most: ten points."
        ),
        mark("Ten points! Try every marked token before you choose."),
        opening(4, "d", "h"),
        ("f5-d5xb5",),
        mark("There is a bigger capture. Point at each marked token to see what it would take."),
    ),
    Lesson(
        "squeeze",
        mark("Squeeze"),
        mark(
            "The fewer captures Red has, the nearer it is to suntuk. "
            "Find the move that leaves Red only one."
        ),
        mark("Red had no choice. Take what Red needs, or stand in its way."),
        set_up("b9", "a8", black="a3 e3 a4 e4 d5 f5 d7", white="a1 h3 i3 h4 i4 e5", scores="73 84"),
        ("b9-e9xe5",),
        mark("Red still has three captures to choose from. Count them after each of your moves."),
    ),
    Lesson(
        "hunt",
        mark("Hunting a suntuk"),
        mark(
            "When Red has only one capture, you know where its kas must go. "
            "Make Red suntuk in two moves."
        ),
        mark("Suntuk! You forced Red's move, and then left it nothing."),
        set_up(
            "a8",
            "d9",
            black="c2 d2 e2 f2 d3 e3 e4 f4 b6 e6",
            white="b2 b3 c3 b4 c4 d4",
            scores="89 67",
        ),
        nudge=mark("Leave Red one capture. Then ask what it could take from there."),
        goal=Goal(PuzzleKind.SUNTUK, 2),
    ),
    Lesson(
        "play-safe",
        mark("Play safe when ahead"),
        mark(
            "You are so far ahead that only suntuk can beat you. "
            "Forget the points, and find the one safe move."
        ),
        mark("Safe. When you are ahead, free room for your kas is worth more than points."),
        set_up("j6", "c10", black="i5 i11 k11", white="i2 k2", scores="92 78"),
        nudge=mark("Stay where your kas will have the most captures."),
        goal=Goal(PuzzleKind.ESCAPE, 2),
    ),
    Lesson(
        "count-to-the-end",
        mark("Count to the end"),
        mark(
            "With few tokens left, you can work out every move. "
            "Play to the end, and finish with more points than Red."
        ),
        mark("You counted it out, and won. You have finished the course!"),
        set_up("k2", "a10", black="a1 h1 k1 h11", white="j1", scores="86 86"),
        nudge=mark("Who will get the white token?"),
        goal=Goal(PuzzleKind.POINTS, 3),
    ),
)
