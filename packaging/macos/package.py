"""The app's Info.plist and its disk image, signed and notarised if the environment says how."""

import os
import subprocess
import time
from pathlib import Path

from checks.trial import Failed
from product import BUILD, COPYRIGHT, GAME, HERE, NAME, VERSION, download, languages

OLDEST_MACOS = "14.4"  # That of the pinned Qt.
ENTITLEMENTS = HERE / "macos" / "entitlements.plist"
IDENTITY = os.environ.get("MACOS_SIGNING_IDENTITY") or None
NOTARY_PROFILE = os.environ.get("MACOS_NOTARY_PROFILE") or None


def info_plist() -> dict[str, object]:
    return {
        "CFBundleExecutable": GAME,  # Not the command line, which lies beside it.
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": languages(),  # macOS offers an app only the languages it lists.
        "LSApplicationCategoryType": "public.app-category.dice-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHumanReadableCopyright": COPYRIGHT,
        "NSPrincipalClass": "NSApplication",
    }


def check_tools() -> None:
    if NOTARY_PROFILE and not IDENTITY:
        raise Failed("Apple notarises only what is signed: set MACOS_SIGNING_IDENTITY too")


def package(app: Path) -> list[Path]:
    """PyInstaller has signed the app already: with the identity, or else ad hoc."""
    _run("codesign", "--verify", "--deep", "--strict", app)
    contents = BUILD / "image"
    contents.mkdir()
    _run("ditto", app, contents / app.name)
    (contents / "Applications").symlink_to("/Applications")
    image = download("macos", ".dmg")
    options = ["-ov", "-fs", "HFS+", "-format", "ULMO", "-volname", NAME]
    _run_patiently("hdiutil", "create", *options, "-srcfolder", contents, image)
    if IDENTITY:
        _run("codesign", "--sign", IDENTITY, "--timestamp", image)
    if NOTARY_PROFILE:
        _run("xcrun", "notarytool", "submit", image, "--keychain-profile", NOTARY_PROFILE, "--wait")
        _run("xcrun", "stapler", "staple", image)  # Fails unless Apple accepted it.
    return [image]


def _run_patiently(*command: str | Path) -> None:
    """hdiutil fails as "Resource busy" while Spotlight or a scanner looks at the new files."""
    for seconds in (2, 5, 15, 30):
        if not subprocess.run(command).returncode:
            return
        time.sleep(seconds)
    _run(*command)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
