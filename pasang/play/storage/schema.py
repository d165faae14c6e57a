"""The tables of the store. A change to them raises VERSION, and adds a step to UPGRADES."""

import hashlib

from pasang.rules.gamefile import in_oldest_format

VERSION = 3

# The statements that bring a store from each version to the next. Version 0 is an empty file.
UPGRADES = {
    0: (
        # `text` is the game's file. The columns before it repeat what a list shows and searches.
        # `holder` names the running copy that has the game on its board.
        """CREATE TABLE games (
            id TEXT PRIMARY KEY NOT NULL,
            saved_at INTEGER NOT NULL,
            deleted_at INTEGER,
            holder TEXT,
            digest TEXT NOT NULL,
            blue TEXT NOT NULL,
            red TEXT NOT NULL,
            blue_level INTEGER CHECK (blue_level BETWEEN 1 AND 8),
            red_level INTEGER CHECK (red_level BETWEEN 1 AND 8),
            date TEXT NOT NULL,
            pattern TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('1-0', '0-1', '1/2-1/2', '*')),
            ending TEXT NOT NULL,
            blue_score INTEGER NOT NULL,
            red_score INTEGER NOT NULL,
            moves INTEGER NOT NULL,
            cells TEXT NOT NULL CHECK (length(cells) = 121),
            words TEXT NOT NULL,
            text TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_time ON games (saved_at)",
        "CREATE INDEX games_by_digest ON games (digest)",
        # A result outlives its game, so that deleting a loss does not improve the record.
        """CREATE TABLE results (
            digest TEXT PRIMARY KEY NOT NULL,
            level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 8),
            result TEXT NOT NULL CHECK (result IN ('win', 'draw', 'loss'))
        )""",
        # The format 1 files that have been brought in.
        "CREATE TABLE migrated (name TEXT PRIMARY KEY NOT NULL)",
        "CREATE TABLE notes (name TEXT PRIMARY KEY NOT NULL, value TEXT NOT NULL)",
    ),
    1: ("CREATE TABLE reviews (key TEXT PRIMARY KEY NOT NULL, game_id TEXT, text TEXT NOT NULL)",),
    2: (
        # From this version on, results go here. `game` stays the same through undo and branches.
        """CREATE TABLE outcomes (
            game TEXT PRIMARY KEY NOT NULL,
            at INTEGER NOT NULL,
            opponent TEXT NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('win', 'draw', 'loss')),
            helped INTEGER NOT NULL
        )""",
        # `rating` is the puzzle's, or 0 if the attempt is not rated.
        """CREATE TABLE attempts (
            at INTEGER NOT NULL,
            puzzle TEXT NOT NULL,
            day TEXT NOT NULL,
            rating INTEGER NOT NULL,
            result TEXT NOT NULL CHECK (result IN ('solved', 'missed', 'finished')),
            PRIMARY KEY (at, puzzle)
        )""",
        "CREATE TABLE own_puzzles (id TEXT PRIMARY KEY NOT NULL, text TEXT NOT NULL)",
    ),
}

TABLES = ("games", "results", "migrated", "notes", "reviews", "outcomes", "attempts", "own_puzzles")


def digest(text: str) -> str:
    """Names a game's text, as format 1's record did."""
    return hashlib.sha256(in_oldest_format(text).encode()).hexdigest()[:16]
