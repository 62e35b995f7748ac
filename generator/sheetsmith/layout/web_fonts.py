"""A WOFF or WOFF2 file in; the OpenType font that is packed in it out (W3C's WOFF 1.0 and 2.0).

The one kept library that does this, fontTools, would be a third of the whole install. The tests compare us with it.
"""

import struct
import zlib
from collections.abc import Iterator
from itertools import accumulate

import brotli

from ..core import limits

# WOFF2 names these tables by their places in this list (section 5.1).
_KNOWN_TAGS = (
    b"cmapheadhheahmtxmaxpnameOS/2postcvt fpgmglyflocaprepCFF VORGEBDTEBLCgasphdmxkernLTSHPCLTVDMXvheavmtxBASEGDEFGPOS"
    b"GSUBEBSCJSTFMATHCBDTCBLCCOLRCPALSVG sbixacntavarbdatblocbslncvarfdscfeatfmtxfvargvarhstyjustlcarmortmorxopbdprop"
    b"trakZapfSilfGlatGlocFeatSill"
)
_OWN_TAG = 63
_WORD_ARGUMENTS, _SCALE, _MORE_PARTS, _TWO_SCALES, _MATRIX, _INSTRUCTIONS = 0x1, 0x8, 0x20, 0x40, 0x80, 0x100

Tables = dict[bytes, bytes]


class _TooLargeError(Exception):
    pass


class _Stream:
    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data, self.at = data, at

    def take(self, count: int) -> bytes:
        if len(taken := self.data[self.at : self.at + count]) < count:
            raise ValueError
        self.at += count
        return taken

    def number(self, size: int, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), "big", signed=signed)

    def base_128(self) -> int:
        value = 0
        for _ in range(5):
            value = value << 7 | (byte := self.number(1)) & 0x7F
            if byte < 0x80:
                return value
        raise ValueError

    def short(self) -> int:
        """What the standard calls a 255UInt16."""
        code = self.number(1)
        return code if code < 253 else self.number(2) if code == 253 else self.number(1) + 253 * (256 - code)


def unpacked(data: bytes) -> bytes:
    """A ValueError carries the rest of a sentence about the font."""
    try:
        count = _Stream(data, 12).number(2)
        return _font(data[4:8], _woff2(data, count) if data.startswith(b"wOF2") else dict(_woff(data, count)))
    except _TooLargeError:
        most = limits.FONT_BYTES // limits.MEGABYTE
        raise ValueError(f"unpacks to over {most} MB. Use its .ttf or .otf file.") from None
    except (ValueError, LookupError, struct.error, zlib.error, brotli.error):
        raise ValueError("is damaged. Download it again, or use its .ttf or .otf file.") from None


def _font(kind: bytes, tables: Tables) -> bytes:
    """HarfBuzz reads no checksums, and writes its own in what it embeds."""
    padded = {tag: tables[tag] + bytes(-len(tables[tag]) % 4) for tag in sorted(tables)}
    starts = accumulate(map(len, padded.values()), initial=12 + 16 * len(tables))
    entries = (struct.pack(">4s4xII", tag, at, len(tables[tag])) for tag, at in zip(padded, starts, strict=False))
    return b"".join([struct.pack(">4sH6x", kind, len(tables)), *entries, *padded.values()])


def _woff(data: bytes, count: int) -> Iterator[tuple[bytes, bytes]]:
    room = limits.FONT_BYTES
    for tag, start, stored, size in struct.iter_unpack(">4sIII4x", _Stream(data, 44).take(20 * count)):
        table = _Stream(data, start).take(stored)
        table = zlib.decompressobj().decompress(table, room + 1) if stored < size else table
        if (room := room - len(table)) < 0:
            raise _TooLargeError
        if len(table) != size:
            raise ValueError
        yield tag, table


def _woff2(data: bytes, count: int) -> Tables:
    head, sizes, changed = _Stream(data, 48), {}, set()
    for _ in range(count):
        version, index = divmod(head.number(1), 64)
        tag = head.take(4) if index == _OWN_TAG else _KNOWN_TAGS[4 * index : 4 * index + 4]
        sizes[tag] = head.base_128()
        if version != (3 if tag in (b"glyf", b"loca") else 0):
            sizes[tag] = head.base_128()
            changed.add(tag)
    packed = head.take(_Stream(data, 20).number(4))
    whole = _Stream(brotli.Decompressor().process(packed, output_buffer_limit=limits.FONT_BYTES + 1))
    if len(whole.data) > limits.FONT_BYTES:
        raise _TooLargeError
    tables = {tag: whole.take(size) for tag, size in sizes.items()}
    if b"glyf" in changed:
        glyphs = list(_glyphs(_Stream(tables[b"glyf"])))
        tables[b"glyf"] = b"".join(glyphs)
        tables[b"loca"] = struct.pack(f">{len(glyphs) + 1}I", *accumulate(map(len, glyphs), initial=0))
        # This says that those offsets have four bytes.
        tables[b"head"] = tables[b"head"][:50] + b"\0\1" + tables[b"head"][52:]
        if b"hmtx" in changed:
            tables[b"hmtx"] = _metrics(_Stream(tables[b"hmtx"]), _Stream(tables[b"hhea"], 34).number(2), glyphs)
    return tables


def _glyphs(table: _Stream) -> Iterator[bytes]:
    """Each glyph, put together again from the seven streams that hold the parts of them all (section 5.1)."""
    count, *sizes = struct.unpack(">4xH2x7I", table.take(36))
    contours, ends, flags, points, parts, boxes, code = (_Stream(table.take(size)) for size in sizes)
    has_a_box = boxes.take((count + 31) // 32 * 4)
    for number in range(count):
        box = boxes.take(8) if has_a_box[number // 8] & 0x80 >> number % 8 else b""
        if not (outlines := contours.number(2, signed=True)):
            yield b""
            continue
        if outlines < 0:
            start, more, has_code = parts.at, True, False
            while more:
                own = parts.number(2)
                scales = 2 if own & _SCALE else 4 if own & _TWO_SCALES else 8 if own & _MATRIX else 0
                parts.take(2 + (4 if own & _WORD_ARGUMENTS else 2) + scales)
                more, has_code = bool(own & _MORE_PARTS), has_code or bool(own & _INSTRUCTIONS)
            body = parts.data[start : parts.at] + (_instructions(points, code) if has_code else b"")
        else:
            lasts = list(accumulate((ends.short() for _ in range(outlines)), initial=-1))[1:]
            kinds = flags.take(lasts[-1] + 1)
            across, down = zip(*(_move(kind & 0x7F, points) for kind in kinds), strict=True)
            xs, ys = list(accumulate(across)), list(accumulate(down))
            box = box or struct.pack(">4h", min(xs), min(ys), max(xs), max(ys))
            body = struct.pack(f">{outlines}H", *lasts) + _instructions(points, code)
            body += bytes(kind < 0x80 for kind in kinds) + struct.pack(f">{2 * len(kinds)}h", *across, *down)
        yield struct.pack(">h8s", outlines, box) + body + bytes(len(body) % 2)


def _instructions(points: _Stream, code: _Stream) -> bytes:
    return struct.pack(">H", size := points.short()) + code.take(size)


def _move(kind: int, points: _Stream) -> tuple[int, int]:
    """From one point to the next. Its kind gives the signs, and how the distances are packed (section 5.2)."""
    x_sign, y_sign = (1 if kind & 1 else -1), (1 if kind & 2 else -1)
    if kind < 20:
        length = x_sign * (kind % 10 // 2 * 256 + points.number(1))
        return (0, length) if kind < 10 else (length, 0)
    if kind < 84:
        (x, y), step = divmod(points.number(1), 16), kind - 20
        x, y = 1 + step // 16 * 16 + x, 1 + step % 16 // 4 * 16 + y
    elif kind < 120:
        (x, y), step = points.take(2), kind - 84
        x, y = 1 + step // 12 * 256 + x, 1 + step % 12 // 4 * 256 + y
    else:
        x, y = divmod(points.number(3), 2**12) if kind < 124 else divmod(points.number(4), 2**16)
    return x_sign * x, y_sign * y


def _metrics(table: _Stream, widths: int, glyphs: list[bytes]) -> bytes:
    """A left bearing that is left out is the left edge of its glyph's box (section 5.4)."""
    left_out, advances = table.number(1), [table.take(2) for _ in range(widths)]
    bearings = (
        (glyph[2:4] or bytes(2)) if left_out & (1 if at < widths else 2) else table.take(2)
        for at, glyph in enumerate(glyphs)
    )
    return b"".join((advances[at] if at < widths else b"") + bearing for at, bearing in enumerate(bearings))
