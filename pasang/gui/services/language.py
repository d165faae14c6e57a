"""Choosing the language, for our own text and for Qt's buttons."""

from functools import cache

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from pasang.system import i18n


class _Translator(QTranslator):
    """Gives Qt's own buttons and dialogs their words from our catalogue."""

    def isEmpty(self) -> bool:
        return False

    def translate(self, context: str, text: str, *_: object) -> str | None:
        return i18n.lookup(context, text)


@cache
def _translator() -> _Translator:
    return _Translator(QCoreApplication.instance())


def apply(choice: str) -> None:
    """Use a language by its code, or the first that the "system" prefers and we have."""
    wanted = [choice, *(name.split("-")[0] for name in QLocale.system().uiLanguages()), "en"]
    i18n.use_language(next(code for code in wanted if code in i18n.languages()))
    QCoreApplication.removeTranslator(_translator())
    if i18n.language() != "en":
        QCoreApplication.installTranslator(_translator())


def name(code: str) -> str:
    """As its own speakers write it."""
    return "English" if code == "en" else QLocale(code).nativeLanguageName().title() or code
