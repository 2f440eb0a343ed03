"""The .deb and the portable archive."""

import gzip
import hashlib
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from html import escape
from pathlib import Path
from string import Template

import product
from checks.trial import Failed
from product import (
    BUILD,
    CLI,
    DIST,
    GAME,
    HERE,
    HOMEPAGE,
    ICONS,
    RESOURCES,
    REVERSE_DNS,
    ROOT,
    VERSION,
)

TOOLS = {
    "appstreamcli": "appstream",
    "desktop-file-validate": "desktop-file-utils",
    "dpkg-shlibdeps": "dpkg-dev",
}
# Qt loads these only on a desktop that has GTK, or CUPS.
OPTIONAL_PLUGINS = ("libqgtk3.so", "libcupsprintersupport.so")


def check_tools() -> None:
    if lacks := [package for tool, package in TOOLS.items() if not shutil.which(tool)]:
        raise Failed(f"tools are missing. Install with:\n  sudo apt-get install {' '.join(lacks)}")


def package(frozen: Path) -> list[Path]:
    return [_deb(frozen), _archive(frozen)]


def _archive(frozen: Path) -> Path:
    archive = product.download("linux", ".tar.xz")
    options = ["--sort=name", "--owner=0", "--group=0", "--use-compress-program=xz -T0"]
    _run("tar", "--create", f"--file={archive}", *options, "-C", frozen.parent, frozen.name)
    return archive


def _deb(frozen: Path) -> Path:
    tree = BUILD / "debian" / GAME  # Where dpkg-shlibdeps expects it.
    # The package depends on the libraries that the portable archive carries.
    carried = shutil.ignore_patterns("libva*", "libxcb-*")
    shutil.copytree(frozen, tree / "usr/lib" / GAME, symlinks=True, ignore=carried)
    for program in (GAME, CLI):
        _place(tree / "usr/bin" / program).symlink_to(f"../lib/{GAME}/{program}")
    write_desktop_files(tree / "usr/share")
    _write_documents(tree / "usr/share")

    files = sorted(path for path in tree.rglob("*") if path.is_file() and not path.is_symlink())
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(tree)}\n" for f in files)
    _place(tree / "DEBIAN/md5sums").write_text("".join(sums), encoding="utf-8")
    architecture = _run("dpkg", "--print-architecture")
    control = _filled(
        "control",
        ARCHITECTURE=architecture,
        DEPENDS=_depends(files),
        KIBIBYTES=sum(file.stat().st_size // 1024 + 1 for file in files),
    )
    (tree / "DEBIAN/control").write_bytes(control)
    for path in (tree, *tree.rglob("*")):
        if not path.is_symlink():
            is_program = path.parent == tree / "usr/lib" / GAME
            path.chmod(0o755 if path.is_dir() or is_program else 0o644)

    deb = _place(DIST / f"{GAME}_{VERSION}_{architecture}.deb")
    _run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def write_desktop_files(share: Path) -> None:
    """The menu entry, its icons and the software centres' data, each validated."""
    for icon in ICONS.glob("*.png"):
        size = f"{icon.stem}x{icon.stem}"
        shutil.copy(icon, _place(share / f"icons/hicolor/{size}/apps/{GAME}.png"))
    shutil.copy(RESOURCES / "icon.svg", _place(share / f"icons/hicolor/scalable/apps/{GAME}.svg"))
    entry = _place(share / f"applications/{GAME}.desktop")
    entry.write_bytes(_filled("entry.desktop"))
    if complaints := _run("desktop-file-validate", entry):
        raise Failed(complaints)
    metainfo = _place(share / f"metainfo/{REVERSE_DNS}.metainfo.xml")
    homepage = f'<url type="homepage">{escape(HOMEPAGE)}</url>' if HOMEPAGE else ""
    metainfo.write_bytes(_filled("metainfo.xml", HOMEPAGE_ELEMENT=homepage))
    _run("appstreamcli", "validate", "--no-net", metainfo)


def _write_documents(share: Path) -> None:
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    _place(share / f"doc/{GAME}/copyright").write_bytes(_filled("copyright", LICENCE=licence))
    changelog = _filled("changelog", ADDRESS="" if "<" in product.MAINTAINER else " <>")
    _place(share / f"doc/{GAME}/changelog.gz").write_bytes(_gzip(changelog))
    _place(share / f"man/man6/{GAME}.6.gz").write_bytes(_gzip(_filled("manual.6")))
    (share / f"man/man6/{CLI}.6.gz").symlink_to(f"{GAME}.6.gz")
    _place(share / f"lintian/overrides/{GAME}").write_bytes(_filled("lintian-overrides"))


def _depends(files: list[Path]) -> str:
    """The packages, with their oldest versions, of the system's libraries that the files use."""
    binaries = [file for file in files if _is_elf(file) and file.name not in OPTIONAL_PLUGINS]
    private = {f"-l{binary.parent}" for binary in binaries}
    (BUILD / "debian/control").write_text(f"Source: {GAME}\n\nPackage: {GAME}\nArchitecture: any\n")
    found = _run("dpkg-shlibdeps", "-O", "--warnings=0", *private, *binaries, cwd=BUILD)
    return found.removeprefix("shlibs:Depends=")


def _filled(template: str, **values: object) -> bytes:
    now = datetime.now(UTC)
    values |= {"DAY": now.date(), "TIME": format_datetime(now)}
    text = (HERE / "linux" / "debian" / template).read_text(encoding="utf-8")
    return Template(text).substitute(vars(product) | values).encode()


def _gzip(data: bytes) -> bytes:
    return gzip.compress(data, mtime=0)


def _is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def _place(file: Path) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    return file


def _run(*command: str | Path, cwd: Path | None = None) -> str:
    result = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if result.returncode:
        raise Failed(f"{command[0]} said:\n{result.stdout}{result.stderr}")
    return result.stdout.strip()
