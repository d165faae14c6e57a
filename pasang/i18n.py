"""Translation for every layer, read straight from Qt Linguist files so that nothing goes stale."""

from pasang import folders

CONTEXT = "Pasang"

_language = "en"
_catalogue: dict[tuple[str, str], str] = {}


def mark(text: str) -> str:
    """Mark text in a table, to be passed to `tr` when it is shown."""
    return text


def tr(text: str, /, **values: object) -> str:
    """Translate text, and fill in its {placeholders}."""
    translated = lookup(CONTEXT, text) or text
    return translated.format(**values) if values else translated


def lookup(context: str, text: str) -> str | None:
    return _catalogue.get((context, text))


def language() -> str:
    return _language


def languages() -> list[str]:
    files = sorted(folders.shipped("translations").glob("pasang_*.ts"))
    return ["en", *(file.stem.removeprefix("pasang_") for file in files)]


def read_catalogue(code: str) -> dict[tuple[str, str], str]:
    """The finished translations of a language, by context and English text."""
    from xml.etree import ElementTree

    root = ElementTree.parse(folders.shipped("translations") / f"pasang_{code}.ts")
    return {
        (context.findtext("name", ""), message.findtext("source", "")): translation.text
        for context in root.iter("context")
        for message in context.iter("message")
        for translation in message.iter("translation")
        if translation.text and not translation.get("type")
    }


def use_language(code: str) -> None:
    global _language, _catalogue
    if code != _language:
        _language, _catalogue = code, {} if code == "en" else read_catalogue(code)
