"""The .pasang format: tags in the manner of PGN, then numbered moves."""

import re
from dataclasses import replace

from pasang import files
from pasang.errors import MoveError, PositionError
from pasang.files import fault, quoted
from pasang.i18n import tr
from pasang.rules.game import DERIVED_TAGS, RESULTS, Game
from pasang.rules.position import Position
from pasang.rules.terms import Ending, Outcome, RuleSet, Side

FORMAT = 1
LIMIT = files.MB

_ORDER = ("Format", "Blue", "Red", "Date", "Rules", "Pattern", "Start", "Result")
_SPELLING = {name.lower(): name for name in (*_ORDER, "BlueLevel", "RedLevel", "Tally")}
_TAG = re.compile(r'\[\s*+([\w.:+#=-]++)\s*+(?:"((?:[^"\\]|\\.)*+)"|[“”„]([^“”]*+)[“”])\s*+\]\s*+')
_WORD = re.compile(r"\{[^}]*+\}|[;#].*|\d+\s?[.)…]+|[^\s,;{]+|\{")
_NUMBER = re.compile(r"\d+\s?[.)…]*")
_WINNERS = {text: winner for winner, text in RESULTS.items()} | {"½-½": None}
_ESCAPES = {"\\": "\\\\", '"': '\\"', "\n": "\\n"}

_Lines = list[tuple[int, str]]
_Tags = dict[str, tuple[int, str]]


def write(game: Game) -> str:
    derived = (str(FORMAT), game.start.rules.value, str(game.start), game.result)
    tags = game.tags | dict(zip(DERIVED_TAGS, derived, strict=True))
    names = [name for name in _ORDER if name in tags] + [n for n in tags if n not in _ORDER]
    header = "".join(f'[{name} "{_escape(tags[name])}"]\n' for name in names)
    comments: dict[int, str] = {}
    for ply, text in game._comments:
        comments[ply] = comments.get(ply, "") + f" {{{text}}}"
    body = comments.get(0, "")
    for ply, move in enumerate(game.moves):
        turn = ply + (game.start.turn is Side.RED)
        if turn % 2 == 0:
            body += f"{' ' if turn % 6 else chr(10)}{turn // 2 + 1}."
        elif ply == 0:
            body += " 1..."
        body += f" {move}{comments.get(ply + 1, '')}"
    return f"{header}\n{body.strip()}\n" if body else header


def read(text: str, source: str) -> Game:
    if len(text) > LIMIT:
        raise files.too_large(source, LIMIT)
    tags, body = _read_tags(files.numbered_lines(text), source)
    if "Start" not in tags:
        raise fault(source, tr("it has no Start tag, so it is not a game of pasang"), 1)
    line, name = tags.get("Rules", (1, ""))
    try:
        rules = RuleSet(name.strip() or RuleSet.STANDARD)
        line, start = tags["Start"]
        game = Game.new(Position.parse(start, rules))
    except PositionError as error:
        raise fault(source, error, line) from error
    game, results = _read_moves(game, body, source)
    for line, result in ([tags["Result"]] if "Result" in tags else []) + results:
        game = _with_result(game, _plain_dashes(result), source, line)
    kept = sorted((name, value) for name, (_, value) in tags.items() if name not in DERIVED_TAGS)
    return replace(game, _tags=tuple(kept))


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


def _read_moves(game: Game, lines: _Lines, source: str) -> tuple[Game, _Lines]:
    comments, results = [], []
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
                comments.append((len(game.moves), files.one_line(word[1:].replace("}", " "))))
            elif word == "*" or _plain_dashes(word) in _WINNERS:
                results.append((number, word))
            elif word.startswith("["):
                raise fault(source, tr("a file holds one game, with its tags first"), number)
            elif not _NUMBER.fullmatch(word):
                try:
                    game = game.play(word.rstrip("!?") or word)
                except MoveError as error:
                    raise fault(source, error, number) from error
    if unclosed:
        raise fault(source, tr("a comment is never closed"), unclosed[0][0])
    return replace(game, _comments=tuple(comments)), results


def _with_result(game: Game, result: str, source: str, line: int) -> Game:
    if result in ("*", ""):
        return game
    if result not in _WINNERS:
        cause = tr("{text} is not a result; use 1-0, 0-1, 1/2-1/2 or *", text=quoted(result))
        raise fault(source, cause, line)
    winner = _WINNERS[result]
    if game.outcome is None:
        ending = Ending.RESIGNATION if winner else Ending.AGREEMENT
        return replace(game, _declared=Outcome(winner, ending))
    if game.outcome.winner is not winner:
        cause = tr("the result is {actual}, not {stated}", actual=game.result, stated=result)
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
