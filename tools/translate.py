"""Start a translation, or bring one up to date with the source: python -m tools.translate CODE

Qt's lupdate cannot see through our `tr` and `mark`, so this writes the Linguist file itself.
"""

import argparse
import ast
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from pasang.system import folders, i18n

PACKAGE = folders.ICON.parent

# Qt's own text that our windows can show. Qt asks for it under these contexts.
QT_TEXT = {
    "QPlatformTheme": ["OK", "Cancel", "Close", "Open", "Save", "&Yes", "&No"],
    "QLineEdit": ["&Undo", "&Redo", "Cu&t", "&Copy", "&Paste", "Delete", "Select All"],
    "QWidgetTextControl": ["&Copy", "Copy &Link Location", "Select All"],
    "QFileSystemModel": ["Name", "Size", "Type", "Date Modified", "Computer"],
    "QFileDialog": [
        *("&Open", "&Save", "&Choose", "&Look in:", "File &name:", "Files of &type:"),
        *("Directory:", "Directories", "Back", "Forward", "Parent Directory"),
        *("Create New Folder", "New Folder", "List View", "Detail View"),
        *("&Rename", "&Delete", "Show &hidden files", "&New Folder"),
        "%1 already exists.\nDo you want to replace it?",
        "%1\nFile not found.\nPlease verify the correct file name was given.",
    ],
}


# Which argument of each function is the text that a translation is filed under.
_TEXT_ARGUMENT = {"tr": 0, "mark": 0, "trn": 1}


def source_texts() -> dict[tuple[str, str], bool]:
    """Every context and English text, in the order of the source, and whether it has a count."""
    ours = {
        (i18n.CONTEXT, text): has_count
        for path in sorted(PACKAGE.rglob("*.py"))
        for _, text, has_count in sorted(_marked(ast.parse(path.read_text("utf-8"))))
    }
    return ours | {(context, text): False for context, texts in QT_TEXT.items() for text in texts}


def _marked(module: ast.AST) -> list[tuple[int, str, bool]]:
    return [
        (node.lineno, text.value, function == "trn")
        for node in ast.walk(module)
        if isinstance(node, ast.Call)
        and (function := getattr(node.func, "id", "")) in _TEXT_ARGUMENT
        and isinstance(text := node.args[_TEXT_ARGUMENT[function]], ast.Constant)
        and isinstance(text.value, str)
    ]


def update(code: str) -> int:
    """Rewrite a language's file, and count what is left to translate."""
    path = folders.shipped("translations") / f"pasang_{code}.ts"
    old = ElementTree.parse(path).getroot() if path.exists() else Element("TS")
    known = {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in old.iter("context")
        for message in context.iter("message")
    }
    root = Element("TS", version="2.1", language=code, sourcelanguage="en")
    contexts = {}
    root.extend(old.findall("extra-note"))
    rule = old.findtext("extra-plural-rule", i18n.ENGLISH_PLURAL_RULE)
    SubElement(root, "extra-plural-rule").text = rule
    for (name, text), has_count in source_texts().items():
        if name not in contexts:
            contexts[name] = SubElement(root, "context")
            SubElement(contexts[name], "name").text = name
        message = SubElement(contexts[name], "message")
        found = known.get((name, text))
        SubElement(message, "source").text = text
        if has_count:
            message.set("numerus", "yes")
        if found is None or bool(len(found)) != has_count:
            found = Element("translation", type="unfinished")
            if has_count:
                SubElement(found, "numerusform")
        message.append(found)
    ElementTree.indent(root, "")
    header = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.write_bytes(f"{header}{ElementTree.tostring(root, encoding='unicode')}\n".encode())
    return len(root.findall(".//translation[@type]"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("code", help="a language's code, such as ms")
    print(f"{update(parser.parse_args().code)} texts are left to translate.")
