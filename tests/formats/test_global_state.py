"""Reading leaves the calling program's warnings, logs and Pillow settings alone, even while it is going on."""

import io
import logging
import re
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageFile
from pypdf import PdfReader

from reading_help import WREN, characters, read
from saved_support import RELEASED_WREN
from sheetsmith.formats import pictures
from sheetsmith.formats.saved_sheet.pdf import open_pdf
from sheetsmith.system.reading import FileData

# pypdf logs that the offset is wrong, and reads the file all the same.
FLAWED = FileData("a.pdf", re.sub(rb"startxref\s+\d+", b"startxref\n9", RELEASED_WREN.read_bytes()))


def settings():
    logger = logging.getLogger("pypdf")
    pillow = Image.MAX_IMAGE_PIXELS, ImageFile.LOAD_TRUNCATED_IMAGES
    return [*warnings.filters], logger.level, [*logger.handlers], pillow


def photo_with_cut_tags():
    """Pillow warns of it."""
    out = io.BytesIO()
    Image.new("RGB", (8, 8)).save(out, "JPEG", exif=b"Exif\0\0MM\0*\0\0\0\x08\0\x05\x01")
    return out.getvalue()


def test_pypdf_is_quiet_for_us_and_for_nobody_else(caplog):
    before = settings()
    with open_pdf(FLAWED), ThreadPoolExecutor() as other_thread:
        assert caplog.records == [] and settings() == before
        other_thread.submit(PdfReader, io.BytesIO(FLAWED.data)).result()
        assert caplog.records
    caplog.clear()
    PdfReader(io.BytesIO(FLAWED.data))
    assert caplog.records


def test_nothing_is_changed_while_a_picture_is_read(monkeypatch):
    seen, opened = [], Image.open
    monkeypatch.setattr(Image, "open", lambda *args, **options: seen.append(settings()) or opened(*args, **options))
    assert read(RELEASED_WREN).entries[0].picture
    assert seen == [settings()]


def test_sheets_read_alike_in_threads():
    before = settings()
    with ThreadPoolExecutor(8) as threads:
        reports = list(threads.map(read, [FLAWED] * 24))
    assert settings() == before
    assert [characters(report) for report in reports] == [characters(read(RELEASED_WREN))] * 24


def test_pillows_warning_is_the_callers_to_handle():
    with pytest.warns(UserWarning, match="EXIF"):
        assert pictures.read_picture(photo_with_cut_tags()).width == 8
    with warnings.catch_warnings(), pytest.raises(ValueError, match="is not a picture that can be read"):
        warnings.simplefilter("error")
        pictures.read_picture(photo_with_cut_tags())


def test_the_command_shows_no_librarys_warning(tmp_path):
    (tmp_path / "face.jpg").write_bytes(photo_with_cut_tags())
    (tmp_path / "a.yaml").write_text(WREN + "portrait: face.jpg")
    (tmp_path / "b.pdf").write_bytes(FLAWED.data)
    command = [sys.executable, "-m", "sheetsmith", "check", "a.yaml", "b.pdf"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
