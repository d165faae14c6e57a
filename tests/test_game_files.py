import pytest
from hypothesis import given
from hypothesis import strategies as st
from stored import full_disk
from support import EXAMPLE, START, games, saved_forms

from pasang import FileError, Game, Side, files

NAMED = EXAMPLE.with_tags(Blue="Zoë", Red="Awang", Club="Kelab “Seri”")
HEADER = f'[Start "{START}"]\n'


@given(games(), st.text(), st.booleans())
def test_a_game_and_any_name_survive_a_save(tmp_path, game, name, resigned):
    game = game.with_tags(Blue=name, Unknown=name[::-1])
    if resigned:
        game = game.until(3).resign(Side.RED) if len(game.moves) > 3 else game
    game.save(tmp_path / "game.pasang")
    assert Game.load(tmp_path / "game.pasang") == game


@pytest.mark.parametrize("form", saved_forms(""))
def test_any_way_of_saving_gives_the_same_game(tmp_path, form):
    (tmp_path / "game.pasang").write_bytes(saved_forms(str(NAMED))[form])
    assert Game.load(tmp_path / "game.pasang") == NAMED


@pytest.mark.parametrize(
    "text",
    [
        f'[START "{START}"] [rules "Standard"]\nC J B4-C4XC6 k7-j7xg7 c4-c7xb7 j7-g7xg6 *',
        f"```\nMy game\n[start “{START}”]\n"
        "1.c j\n2. b4–c4xc6! k7-j7xg7?\n3) c4-c7xa7, j7-g7xg6\n```",
    ],
)
def test_a_typed_game(text):
    assert Game.parse(text) == EXAMPLE


def test_comments_survive_a_save():
    game = Game.parse(HEADER + "1. c {a wide\npassage} j ; so is this")
    assert str(game).endswith("1. c {a wide passage} j {so is this}\n")


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "line 1: it has no Start tag"),
        (f'[Format "2"]\n{HEADER}', "line 1: format 2 needs a newer version"),
        (f'{HEADER}[Blue "Siti]', 'line 2: “[Blue "Siti]” is not a tag'),
        (f'{HEADER}[Rules "chess"]', "line 2: “chess” is not a rule set"),
        ('\n[Start "xo/xo"]', "line 2: a position has 11 ranks"),
        (f"{HEADER}\n1. c\nc", "line 4: c is illegal"),
        (f"{HEADER}1. c j 2. b4-c", "line 2: “b4-c” is malformed"),
        (f"{HEADER}1. c {{oh", "line 2: a comment is never closed"),
        (f"{HEADER}1. c\n{HEADER}", "line 3: a file holds one game"),
        (f'{HEADER}[Result "1-0"]\n0-1', "line 3: the result is 1-0, not 0-1"),
        (HEADER + " " * files.MB, "larger than the limit of 1 MB"),
        ("PK\3\4\0 and so on and so on", "not a text file"),
    ],
    ids=lambda value: value[-20:].replace("\0", ""),
)
def test_a_bad_file_is_refused_with_its_line_and_cause(pasang, tmp_path, text, fault):
    (path := tmp_path / "bad.pasang").write_text(text, "utf-8")
    status, output, errors = pasang("game", "check", path)
    assert (status, output) == (1, "")
    assert errors.startswith(f"pasang: {path}") and errors.count("\n") == 1
    assert fault in errors


def test_game_check_prints_the_position_and_the_result(pasang, tmp_path):
    EXAMPLE.resign(Side.RED).save(tmp_path / "game.pasang")
    assert pasang("game", "check", tmp_path / "game.pasang") == (
        0,
        f"{EXAMPLE.position}\n1-0\n",
        "",
    )


def test_a_full_disk_leaves_the_old_file_whole(tmp_path):
    EXAMPLE.save(path := tmp_path / "game.pasang")
    with full_disk(100), pytest.raises(FileError, match=r"game\.pasang: File too large"):
        NAMED.save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert Game.load(path) == EXAMPLE


@pytest.mark.parametrize("name", ["missing/game.pasang", "."])
def test_a_place_that_cannot_be_written_is_named(tmp_path, name):
    with pytest.raises(FileError, match=tmp_path.name):
        EXAMPLE.save(tmp_path / name)
