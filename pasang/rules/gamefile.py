"""The .pasang format: tags in the manner of PGN, then numbered moves."""

import re
from collections import defaultdict
from typing import NamedTuple

from pasang import files
from pasang.errors import MoveError, PositionError
from pasang.files import fault, quoted
from pasang.i18n import tr
from pasang.rules.position import Position
from pasang.rules.terms import Ending, Move, Outcome, RuleSet, Side

FORMAT = 1
LIMIT = files.MB
RESULTS = {Side.BLUE: "1-0", Side.RED: "0-1", None: "1/2-1/2"}
DERIVED_TAGS = ("Format", "Rules", "Start", "Result")

_ORDER = ("Format", "Blue", "Red", "Date", "Rules", "Pattern", "Start", "Result")
_SPELLING = {name.lower(): name for name in (*_ORDER, "BlueLevel", "RedLevel", "Tally")}
_TAG = re.compile(r'\[\s*+([\w.:+#=-]++)\s*+(?:"((?:[^"\\]|\\.)*+)"|[“”„]([^“”]*+)[“”])\s*+\]\s*+')
_WORD = re.compile(r"\{[^}]*+\}|[;#].*|\d+\s?[.)…]+|[^\s,;{]+|\{")
_NUMBER = re.compile(r"\d+\s?[.)…]*")
_WINNERS = {text: winner for winner, text in RESULTS.items()} | {"½-½": None}
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n"}

_Lines = list[tuple[int, str]]
_Tags = dict[str, tuple[int, str]]


class Transcript(NamedTuple):
    """All that a file says of a game, with its moves replayed."""

    positions: tuple[Position, ...]
    moves: tuple[Move, ...]
    tags: tuple[tuple[str, str], ...]
    comments: tuple[tuple[int, str], ...]  # Each with the number of plies before it.
    declared: Outcome | None  # A resignation or an agreed draw.

    @property
    def outcome(self) -> Outcome | None:
        return self.positions[-1].outcome or self.declared


def result_text(outcome: Outcome | None) -> str:
    return RESULTS[outcome.winner] if outcome else "*"


def write(game: Transcript) -> str:
    start = game.positions[0]
    derived = (str(FORMAT), start.rules.value, str(start), result_text(game.outcome))
    tags = dict(game.tags) | dict(zip(DERIVED_TAGS, derived, strict=True))
    names = [name for name in _ORDER if name in tags] + [n for n in tags if n not in _ORDER]
    header = "".join(f'[{name} "{_escape(tags[name])}"]\n' for name in names)
    comments: defaultdict[int, list[str]] = defaultdict(list)
    for ply, text in game.comments:
        comments[ply].append(f" {{{text}}}")
    body = comments[0]
    for ply, move in enumerate(game.moves):
        turn = ply + (start.turn is Side.RED)
        if turn % 2 == 0:
            body.append(f"{' ' if turn % 6 else chr(10)}{turn // 2 + 1}.")
        elif ply == 0:
            body.append(" 1...")
        body += [f" {move}", *comments[ply + 1]]
    return f"{header}\n{''.join(body).strip()}\n" if body else header


def continues(later: str, earlier: str) -> bool:
    """Whether one text from `write` holds all that another does, and perhaps more play."""
    result = re.search(r'\n\[Result "[^"]*"]\n', later)
    return result is not None and f"{later.rstrip()} ".replace("\n", " ").startswith(
        earlier.replace('\n[Result "*"]\n', result[0], 1).replace("\n", " ")
    )


def read(text: str, source: str) -> Transcript:
    tags, body = _read_tags(files.numbered_lines(text), source)
    if "Start" not in tags:
        raise fault(source, tr("it has no Start tag, so it is not a game of pasang"), 1)
    line, name = tags.get("Rules", (1, ""))
    try:
        rules = RuleSet(name.strip() or RuleSet.STANDARD)
        line, notation = tags["Start"]
        start = Position.parse(notation, rules)
    except PositionError as error:
        raise fault(source, error, line) from error
    game, results = _read_moves(start, body, source)
    for line, result in ([tags["Result"]] if "Result" in tags else []) + results:
        game = _with_result(game, _plain_dashes(result), source, line)
    kept = sorted((name, value) for name, (_, value) in tags.items() if name not in DERIVED_TAGS)
    return game._replace(tags=tuple(kept))


def _read_tags(lines: _Lines, source: str) -> tuple[_Tags, _Lines]:
    tags: _Tags = {}
    for index, (number, line) in enumerate(lines):
        if line[0] in "#;%":
            continue
        if not line.startswith("["):
            if tags:
                return tags, lines[index:]
            continue  # A title above the tags.
        at = 0
        while at < len(line):
            tag = _TAG.match(line, at)
            if not tag:
                cause = tr('{text} is not a tag like [Blue "Name"]', text=quoted(line[at:]))
                raise fault(source, cause, number)
            name, at = _SPELLING.get(tag[1].lower(), tag[1]), tag.end()
            value = tag[3] if tag[2] is None else _unescape(tag[2])
            if tags.setdefault(name, (number, value))[1] != value:
                raise fault(source, tr("the tag {name} is given twice", name=quoted(name)), number)
            if name == "Format":
                _check_format(value.strip(), source, number)
    return tags, []


def _check_format(version: str, source: str, line: int) -> None:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", version):
        raise fault(source, tr("{text} is not a format number", text=quoted(version)), line)
    if int(version) > FORMAT:
        raise fault(source, tr("format {n} needs a newer version of Pasang", n=version), line)


def _read_moves(start: Position, lines: _Lines, source: str) -> tuple[Transcript, _Lines]:
    positions = [start]
    moves: list[Move] = []
    comments: list[tuple[int, str]] = []
    results: _Lines = []
    unclosed: _Lines = []
    for number, line in lines:
        if unclosed:
            if "}" not in line:
                unclosed.append((number, line))
                continue
            line, unclosed = " ".join([*(text for _, text in unclosed), line]), []
        for found in _WORD.finditer(line):
            word = found[0]
            if word == "{":
                unclosed = [(number, line[found.start() :])]
                break
            if word[0] in "{;#":
                comments.append((len(moves), files.one_line(word[1:].replace("}", " "))))
            elif word == "*" or _plain_dashes(word) in _WINNERS:
                results.append((number, word))
            elif word.startswith("["):
                raise fault(source, tr("a file holds one game, with its tags first"), number)
            elif not _NUMBER.fullmatch(word):
                try:
                    moves.append(positions[-1].parse_move(word.rstrip("!?") or word))
                except MoveError as error:
                    raise fault(source, error, number) from error
                positions.append(positions[-1].play(moves[-1]))
    if unclosed:
        raise fault(source, tr("a comment is never closed"), unclosed[0][0])
    return Transcript(tuple(positions), tuple(moves), (), tuple(comments), None), results


def _with_result(game: Transcript, result: str, source: str, line: int) -> Transcript:
    if result in ("*", ""):
        return game
    if result not in _WINNERS:
        cause = tr("{text} is not a result; use 1-0, 0-1, 1/2-1/2 or *", text=quoted(result))
        raise fault(source, cause, line)
    winner = _WINNERS[result]
    if game.outcome is None:
        ending = Ending.RESIGNATION if winner else Ending.AGREEMENT
        return game._replace(declared=Outcome(winner, ending))
    if game.outcome.winner is not winner:
        actual = result_text(game.outcome)
        cause = tr("the result is {actual}, not {stated}", actual=actual, stated=result)
        raise fault(source, cause, line)
    return game


def _plain_dashes(text: str) -> str:
    return re.sub(r"[\u2010-\u2015−]", "-", text.strip())


def _escape(text: str) -> str:
    return "".join(
        _ESCAPES.get(c) or (c if c.isprintable() or c > "\uffff" else f"\\u{ord(c):04x}")
        for c in text
    )


def _unescape(text: str) -> str:
    def plain(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if code[0] == "u" else code.replace("n", "\n")

    return re.sub(r'\\(u[0-9a-fA-F]{4}|["\\n])', plain, text)
