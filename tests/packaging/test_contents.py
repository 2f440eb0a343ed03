import re
from pathlib import Path

import pytest


def ships(trim, destination, source=None, kind="BINARY"):
    return bool(trim.trimmed([(destination, source or f"/venv/{destination}", kind)], ["en", "de"]))


@pytest.mark.parametrize(
    "destination",
    [
        "PySide6/Qt/lib/libQt6Widgets.so.6",
        "PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui",
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/translations/qtbase_de.qm",
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\QtMultimedia.pyd",
    ],
)
def test_what_the_game_uses_ships_on_every_system(script, destination):
    assert ships(script("freeze.trim"), destination)


@pytest.mark.parametrize(
    "destination",
    [
        "PySide6/Qt/lib/libQt6VirtualKeyboard.so.6",
        "PySide6/Qt/lib/QtVirtualKeyboard.framework/Resources/Info.plist",
        "PySide6/Qt/lib/libavcodec.so.61",
        "PySide6/Qt/translations/qtbase_fr.qm",
        r"PySide6\Qt6Charts.dll",
        r"PySide6\plugins\platforminputcontexts\qtvirtualkeyboardplugin.dll",
    ],
)
def test_gpl_only_and_unused_parts_of_qt_stay_out(script, destination):
    assert not ships(script("freeze.trim"), destination)


def framework(name):
    """As PyInstaller lays one out."""
    top = f"PySide6/Qt/lib/{name}.framework"
    return [
        (f"{top}/Versions/A/{name}", "/venv/binary", "BINARY"),
        (f"{top}/Versions/A/Resources/Info.plist", "/venv/plist", "DATA"),
        (f"{top}/Versions/Current", "A", "SYMLINK"),
        (f"{top}/Resources", "Versions/Current/Resources", "SYMLINK"),
        (f"{top}/{name}", f"Versions/Current/{name}", "SYMLINK"),
        (name, f"{top}/Versions/A/{name}", "SYMLINK"),
    ]


def test_a_framework_ships_whole_or_leaves_no_link_behind(script):
    both = framework("QtGui") + framework("QtPdf")
    assert script("freeze.trim").trimmed(both, ["en"]) == framework("QtGui")


def test_a_dangling_link_fails_the_build(script):
    with pytest.raises(LookupError, match=r"lead nowhere: .*QtGui\.framework/QtGui"):
        script("freeze.trim").trimmed(framework("QtGui")[1:], ["en"])


def test_linux_keeps_its_own_libraries_but_not_its_python(script):
    trim = script("freeze.trim")
    assert not ships(trim, "libstdc++.so.6", "/lib/x86_64-linux-gnu/libstdc++.so.6")
    assert ships(trim, "libpython3.11.so.1.0", "/lib/x86_64-linux-gnu/libpython3.11.so.1.0")
    assert ships(trim, "_sqlite3.so", "/usr/lib/python3.11/lib-dynload/_sqlite3.so")


def test_every_qt_module_that_the_game_imports_ships(script):
    sources = (script("product").ROOT / "ui").rglob("*.py")
    text = "\n".join(source.read_text(encoding="utf-8") for source in sources)
    assert (
        {"Widgets"}
        <= set(re.findall(r"PySide6\.Qt(\w+)", text))
        <= script("freeze.trim").QT_MODULES
    )


def test_a_package_cannot_be_bundled_without_its_licence(script, tmp_path):
    entry = ("pytest", str(Path(pytest.__file__)), "PYMODULE")
    with pytest.raises(LookupError, match="without a licence: pytest"):
        script("freeze.notices").notices([entry], tmp_path / "licences")
