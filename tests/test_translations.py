import ast
import re
import shutil

import pytest

from pasang import folders, i18n
from pasang.learn.lessons import LESSONS
from tools import translate

LANGUAGES = i18n.languages()[1:]


@pytest.mark.parametrize("code", LANGUAGES)
def test_nothing_is_missing_or_stale(code):
    assert set(i18n.read_catalogue(code)) == set(translate.source_texts())


@pytest.mark.parametrize("code", LANGUAGES)
def test_placeholders_and_accelerators_match(code):
    def slots(text):
        return sorted(re.findall(r"\{\w*\}|%\d|[{}&]", text))

    for (_, source), translated in i18n.read_catalogue(code).items():
        assert slots(translated) == slots(source), source


def test_every_call_fills_exactly_its_placeholders():
    for path in translate.PACKAGE.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "tr":
                assert not isinstance(call.args[0], ast.JoinedStr), (path, call.lineno)
                slots = (
                    set(re.findall(r"\{(\w+)\}", call.args[0].value))
                    if isinstance(call.args[0], ast.Constant)
                    else set()
                )
                assert slots == {keyword.arg for keyword in call.keywords}, (path, call.lineno)


def test_malay_keeps_the_games_own_words_and_covers_the_lessons():
    catalogue = i18n.read_catalogue("ms")
    words = {"kas": "kas", "suntuk": "suntuk", "gadong": "gadong", "tokens?": "buah"}
    for (_, source), translated in catalogue.items():
        for english, malay in words.items():
            if re.search(rf"(?<!\{{)\b{english}\b", source.lower()):
                assert malay in translated.lower(), source
    for lesson in LESSONS:
        for text in filter(None, (lesson.title, lesson.task, lesson.praise, lesson.nudge)):
            assert catalogue[i18n.CONTEXT, text] != text


def test_adding_a_language_takes_one_file(tmp_path, monkeypatch):
    shutil.copytree(folders.shipped("translations"), tmp_path / "translations")
    monkeypatch.setattr(folders, "shipped", lambda name: tmp_path / name)
    assert translate.update("ms") == 0
    assert translate.update("id") == len(translate.source_texts())
    path = tmp_path / "translations/pasang_id.ts"
    untranslated = '<source>Blue</source>\n<translation type="unfinished" />'
    text = path.read_text("utf-8")
    path.write_text(
        text.replace(untranslated, "<source>Blue</source><translation>Biru</translation>"), "utf-8"
    )
    i18n.use_language("id")
    assert "id" in i18n.languages() and (i18n.tr("Blue"), i18n.tr("Red")) == ("Biru", "Red")
