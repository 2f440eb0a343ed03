"""Every system's icon files, drawn from the one SVG."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

PNG_SIZES = (16, 24, 32, 48, 64, 128, 256, 512)
ICO_SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def write_icons(svg: Path, folder: Path) -> None:
    renderer = QSvgRenderer(str(svg))
    if not renderer.isValid():
        raise ValueError(f"Qt cannot draw {svg}")
    pngs = {size: _png(renderer, size) for size in {*PNG_SIZES, *ICO_SIZES, *ICNS_SIZES.values()}}
    folder.mkdir(parents=True, exist_ok=True)
    for size in PNG_SIZES:
        (folder / f"{size}.png").write_bytes(pngs[size])
    (folder / "icon.ico").write_bytes(_ico(pngs))
    (folder / "icon.icns").write_bytes(_icns(pngs))


def _png(renderer: QSvgRenderer, size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        renderer.render(painter)
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


# Qt writes both formats with one size only. Each is no more than an index and a row of PNGs.


def _ico(pngs: dict[int, bytes]) -> bytes:
    index = struct.pack("<HHH", 0, 1, len(ICO_SIZES))
    offset = len(index) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        side, length = size % 256, len(pngs[size])
        index += struct.pack("<BBBBHHII", side, side, 0, 0, 1, 32, length, offset)
        offset += length
    return index + b"".join(pngs[size] for size in ICO_SIZES)


def _icns(pngs: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, pngs[size]) for kind, size in ICNS_SIZES.items()))
