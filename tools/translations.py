"""Update the Qt Linguist files from the source, compile them, and list what is untranslated.

To begin a new language, give its two-letter code.

The strings are read with ``ast``, because ``lupdate`` takes no notice of ``n=`` and gives a
free function no context.
"""

import ast
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from fiveofakind_ui.text.errors import REASON
from fiveofakind_ui.text.language import CONTEXT

ROOT = Path(__file__).resolve().parent.parent
SOURCE, GAME = ROOT / "ui", ROOT / "fiveofakind"
FOLDER = ROOT / "resources" / "fiveofakind_resources" / "translations"
ORIGIN = "Machine translation. No native speaker has checked it."


class Message(NamedTuple):
    text: str
    comment: str = ""
    plural: bool = False


def catalogues(*new_languages: str) -> dict[str, Path]:
    codes = {*new_languages, *(file.stem[-2:] for file in FOLDER.glob("*.ts"))}
    return {code: FOLDER / f"{CONTEXT}_{code}.ts" for code in sorted(codes)}


def _plural_forms(entries: Iterable[Element]) -> int:
    """As many as a catalogue's plurals have so far, or else two."""
    return max([len(entry.findall("*/numerusform")) for entry in entries], default=0) or 2


def extract(*folders: Path) -> set[Message]:
    """Raises ValueError at a ``tr`` or a ``Reason`` that no catalogue could serve."""
    found: dict[tuple[str, str], Message] = {}
    for folder, file in (
        (f, file) for f in folders or (SOURCE, GAME) for file in sorted(f.rglob("*.py"))
    ):
        for call in _calls(file):
            where = f"{file.relative_to(folder).as_posix()}:{call.lineno}"
            given = dict(zip(("text", "comment", "n"), call.args, strict=False))
            given |= {keyword.arg or "text": keyword.value for keyword in call.keywords}
            text, comment = (_literal(given.get(name), where) for name in ("text", "comment"))
            message = Message(text, comment, "n" in given)
            if "%Ln" in text and not message.plural:
                raise ValueError(f"{where}: %Ln needs n=")
            if found.setdefault((text, comment), message) != message:
                raise ValueError(f"{where}: this text is used both with and without n=")
    return set(found.values())


def _calls(file: Path) -> Iterator[ast.Call]:
    for node in ast.walk(ast.parse(file.read_bytes(), file.name)):
        match node:
            case ast.Call(func=ast.Name(id="tr") | ast.Attribute(attr="tr")):
                yield node
            case ast.Call(func=ast.Name(id="Reason"), args=[template]):
                yield ast.copy_location(
                    ast.Call(node.func, [template, ast.Constant(REASON)], []), node
                )


def _literal(node: ast.expr | None, where: str) -> str:
    match node:
        case None | ast.Constant(value=None):
            return ""
        case ast.Constant(value=str(text)):
            return text
    raise ValueError(f"{where}: tr() needs a literal")


def read(catalogue: Path) -> dict[Message, list[str]]:
    """The finished translations, each as its plural forms or as a list of one."""
    finished = {}
    for entry in ElementTree.parse(catalogue).iter("message"):
        translation = entry.find("translation")
        if translation is not None and "type" not in translation.attrib:
            finished[_message(entry)] = _forms(translation)
    return finished


def untranslated(catalogue: Path, messages: Iterable[Message]) -> list[Message]:
    finished = read(catalogue)
    plural_forms = _plural_forms(ElementTree.parse(catalogue).iter("message"))
    return [
        message
        for message in sorted(messages)
        if not all(forms := finished.get(message, [""]))
        or len(forms) != (plural_forms if message.plural else 1)
    ]


def update(catalogue: Path, language: str, messages: Iterable[Message]) -> None:
    """Entries are sorted and carry no places, so that moving code changes nothing here."""
    if catalogue.exists():
        root = ElementTree.parse(catalogue).getroot()
    else:
        root = Element("TS", version="2.1", language=language, sourcelanguage="en")
        SubElement(root, "extra-origin").text = ORIGIN  # Linguist would drop an XML comment.
    kept = {_message(entry): entry for entry in root.iter("message")}
    plural_forms = _plural_forms(kept.values())
    for context in root.findall("context"):
        root.remove(context)
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for message in sorted(messages):
        entry = kept[message] if message in kept else _blank(message, plural_forms)
        for translation in entry.findall("translation"):
            if all(_forms(translation)):  # Filling it in is enough, in any editor.
                translation.attrib.pop("type", None)
            else:
                translation.set("type", "unfinished")
        context.append(entry)
    ElementTree.indent(root, "    ")
    body = ElementTree.tostring(root, "unicode", short_empty_elements=False)
    head = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    catalogue.write_bytes(f"{head}{body}\n".encode())


def _message(entry: Element) -> Message:
    plural = entry.get("numerus") == "yes"
    return Message(entry.findtext("source", ""), entry.findtext("comment", ""), plural)


def _forms(translation: Element) -> list[str]:
    return [form.text or "" for form in translation.findall("numerusform") or [translation]]


def _blank(message: Message, forms: int) -> Element:
    entry = Element("message", {"numerus": "yes"} if message.plural else {})
    SubElement(entry, "source").text = message.text
    if message.comment:
        SubElement(entry, "comment").text = message.comment
    translation = SubElement(entry, "translation")
    if message.plural:
        translation.extend([Element("numerusform") for _ in range(forms)])
    return entry


def release(catalogue: Path) -> None:
    name = "pyside6-lrelease"
    program = shutil.which(name, path=sysconfig.get_path("scripts")) or name
    subprocess.run([program, "-silent", "-nounfinished", catalogue], check=True)


def main() -> int:
    try:
        messages = extract()
    except ValueError as fault:
        sys.exit(str(fault))
    FOLDER.mkdir(exist_ok=True)
    complete = True
    for language, catalogue in catalogues(*sys.argv[1:]).items():
        update(catalogue, language, messages)
        release(catalogue)
        missing = untranslated(catalogue, messages)
        print(f"{catalogue.name}: {len(missing)} of {len(messages)} untranslated")
        for message in missing:
            print(f"  {message.text!r}", *([f"({message.comment})"] if message.comment else []))
        complete = complete and not missing
    return 0 if complete else 1


if __name__ == "__main__":
    sys.exit(main())
