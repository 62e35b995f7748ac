"""The files to double-click, and launcher/start.py.

They run in a small checkout, whose package needs no download and only prints its arguments. venv and pip are real.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import platformdirs
import pytest

from support import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="needs a POSIX shell")

POSIX, WINDOWS = "Start Sheetsmith (Mac or Linux).command", "Start Sheetsmith (Windows).bat"
AWKWARD = "Zoë's [games] & more (1)"
PYPROJECT = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["generator"]\n'
BACKEND = f"""
import shutil

def build_wheel(wheel_directory, config_settings=None, metadata_directory=None):
    shutil.copytree({str(Path(platformdirs.__file__).parent)!r}, "wheel/platformdirs", dirs_exist_ok=True)
    shutil.copytree("generator/package", "wheel", dirs_exist_ok=True)
    name = "sheetsmith-1-py3-none-any.whl"
    shutil.move(shutil.make_archive("wheel", "zip", "wheel"), f"{{wheel_directory}}/{{name}}")
    return name
"""
PACKAGE = {
    "sheetsmith/__init__.py": "",
    "sheetsmith/__main__.py": "import json, sys; print(json.dumps(sys.argv[1:])); sys.exit(3 * ('--fail' in sys.argv))",
    "sheetsmith-1.dist-info/METADATA": "Metadata-Version: 2.1\nName: sheetsmith\nVersion: 1\n",
    "sheetsmith-1.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    "sheetsmith-1.dist-info/RECORD": "",
}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


class Computer:
    """A home folder with a checkout in it, and a PATH that holds only what a test puts there."""

    def __init__(self, home):
        self.home, self.checkout, self.bin = home, home / AWKWARD, home / "bin"
        files = {"pyproject.toml": PYPROJECT, "generator/backend.py": BACKEND, "data/a": "", "templates/a": ""}
        files["requirements.lock"] = ""
        files |= {f"generator/package/{name}": text for name, text in PACKAGE.items()}
        for name, text in (files | {".venv/pyvenv.cfg": "a developer's"}).items():
            write(self.checkout / name, text)
        shutil.copytree(ROOT / "launcher", self.checkout / "launcher")
        shutil.copy(ROOT / POSIX, self.checkout)
        self.program("uname", "echo Linux")
        (self.bin / "dirname").symlink_to(shutil.which("dirname"))
        self.program("python3", f'exec "{sys.executable}" "$@"')
        self.variables = {"HOME": str(home), "PATH": str(self.bin), "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}

    def program(self, name, script):
        write(self.bin / name, f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def python(self, name, version):
        """A Python that claims a version, and prints its own name in place of running a script."""
        check = f'exec "{sys.executable}" -c "import sys; sys.version_info = {version}; $2"'
        self.program(name, f'[ "$1" = -c ] && {check}\necho {name}')

    def open(self, *arguments, stdin=subprocess.DEVNULL, **variables):
        command = [self.checkout / POSIX, *arguments]
        pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        return subprocess.Popen(command, cwd=self.home, env=self.variables | variables, start_new_session=True, **pipes)

    def start(self, *arguments, code=0, **options):
        """What the launcher prints to standard output and to standard error."""
        with self.open(*arguments, **options) as process:
            printed = process.communicate(timeout=120)
        assert process.returncode == code and "Traceback" not in printed[1], printed
        return printed

    def first_line(self):
        """What the launcher says first. It is then killed, as by a power cut."""
        with self.open() as process:
            line = process.stderr.readline()
            os.killpg(process.pid, signal.SIGKILL)
        return line


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path)


@pytest.fixture(scope="module")
def first_start(tmp_path_factory):
    computer = Computer(tmp_path_factory.mktemp("launcher") / "Jürgen")
    printed = computer.start("--no-browser", "two words")
    return computer, printed, shutil.copytree(computer.home, computer.home.with_name("copy"), symlinks=True)


@pytest.fixture
def installed(first_start):
    """A computer as it is after the first start, which is slow and so is done once."""
    computer, _, copy = first_start
    computer.checkout = computer.home / AWKWARD
    shutil.rmtree(computer.home)
    shutil.copytree(copy, computer.home, symlinks=True)
    return computer


def test_the_first_start_installs_and_opens_the_studio_in_the_documents(first_start):
    computer, (out, err), copy = first_start
    assert json.loads(out) == ["studio", str(computer.home / "Documents/Sheetsmith"), "--no-browser", "two words"]
    assert err.startswith("Setting up")
    assert [path.read_text() for path in (copy / AWKWARD / ".venv").iterdir()] == ["a developer's"]


def test_a_later_start_installs_nothing(installed):
    write(installed.checkout / "data/.DS_Store", "Finder's")
    write(installed.checkout / "generator/__pycache__/a.pyc", "Python's")
    write(installed.home / "other/sheetsmith/__init__.py", "raise SystemExit(9)")
    out, err = installed.start(PYTHONPATH=str(installed.home / "other"))
    assert "studio" in out and err == "Starting Sheetsmith...\n"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's list of user folders")
def test_the_documents_are_where_the_system_says(installed):
    write(installed.home / ".config/user-dirs.dirs", 'XDG_DOCUMENTS_DIR="$HOME/Документы"\n')
    assert json.loads(installed.start()[0])[1] == str(installed.home / "Документы/Sheetsmith")


def test_another_version_is_installed_though_its_number_is_the_same(installed):
    write(installed.checkout / "generator/package/sheetsmith/__main__.py", "print('newer')")
    assert installed.start()[0] == "newer\n"


def test_a_moved_folder_is_set_up_again(installed):
    installed.checkout = installed.checkout.rename(installed.home / "moved")
    assert installed.first_line().startswith("Setting up")


def test_an_environment_whose_python_is_gone_is_set_up_again(installed):
    (installed.checkout / ".launcher/venv/bin/python").unlink()
    assert installed.first_line().startswith("Setting up")


def test_a_setup_that_was_cut_short_is_done_again(installed):
    write(installed.checkout / "data/a", "changed")
    assert installed.first_line().startswith("Setting up")
    write(installed.checkout / "data/a", "")
    assert installed.first_line().startswith("Setting up")


def test_a_second_double_click_leaves_the_setup_alone(computer):
    with computer.open() as first:
        try:
            first.stderr.readline()
            os.killpg(first.pid, signal.SIGSTOP)
            assert "another window" in computer.start(code=1)[1]
        finally:
            os.killpg(first.pid, signal.SIGKILL)


def test_the_locked_versions_are_installed_and_each_download_is_shown(computer):
    (shelf := computer.home / "shelf").mkdir()
    for version in (1, 2):
        with zipfile.ZipFile(shelf / f"dice-{version}-py3-none-any.whl", "w") as wheel:
            for name, text in list(PACKAGE.items())[2:]:
                text = text.replace("sheetsmith\nVersion: 1", f"dice\nVersion: {version}")
                wheel.writestr(name.replace("sheetsmith-1", f"dice-{version}"), text)
    metadata = "sheetsmith-1.dist-info/METADATA"
    write(computer.checkout / "generator/package" / metadata, PACKAGE[metadata] + "Requires-Dist: dice\n")
    write(computer.checkout / "requirements.lock", "dice==1\nonly-for-tests==3\n")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=shelf)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        _, err = computer.start(PIP_FIND_LINKS=f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
    assert "    downloading dice (" in err and "    installing\n" in err
    assert [it.name for it in computer.checkout.glob(".launcher/venv/lib/*/*/dice-*")] == ["dice-1.dist-info"]


def test_a_failed_download_gives_advice_and_the_reason(computer):
    write(computer.checkout / "pyproject.toml", PYPROJECT.replace("[]", '["no-such-builder"]'))
    out, err = computer.start(code=1)
    assert not out and "connected to the internet" in err and "no-such-builder" in err


def test_a_python_without_ensurepip_names_the_package(computer):
    write(computer.home / "debian/sitecustomize.py", "import sys; sys.modules['ensurepip'] = None")
    _, err = computer.start(code=1, PYTHONPATH=str(computer.home / "debian"))
    assert f"sudo apt install python3.{sys.version_info.minor}-venv" in err


def test_a_folder_that_cannot_be_written_gives_advice(computer):
    write(computer.checkout / ".launcher", "a file in the way")
    assert "Move that folder" in computer.start(code=1)[1]


@pytest.mark.parametrize("missing", ["launcher", "data"])
def test_a_zip_that_is_not_wholly_unpacked(computer, missing):
    shutil.rmtree(computer.checkout / missing)
    assert "Unpack the whole ZIP" in computer.start(code=1)[1]


def test_no_python_and_an_old_one_are_told_apart(computer):
    (computer.bin / "python3").unlink()
    _, none = computer.start(code=1)
    computer.python("python3", (3, 9, 18))
    _, old = computer.start(code=1)
    assert "does not seem to have Python" in none and "too old" in old
    assert all("python.org" in said and "3.10 or newer" in said for said in (none, old))


def test_a_suitable_python_is_found_among_broken_and_old_ones(computer):
    computer.program("python3.13", "exit 127")
    computer.python("python3.10", (3, 10, 0))
    computer.python("python3", (3, 9, 18))
    assert computer.start()[0] == "python3.10\n"


@pytest.mark.skipif(not Path("/usr/bin/python3").exists(), reason="needs a Python in the place of Apple's")
def test_apples_python_is_run_only_with_the_developer_tools(computer):
    (computer.bin / "python3").unlink()
    # These hide the other Pythons in /usr/bin.
    for name in ("python3.13", "python3.12", "python3.11", "python3.10", "python"):
        computer.program(name, "exit 1")
    shutil.rmtree(computer.checkout / "data")
    computer.program("uname", "echo Darwin")
    for tools_missing in (False, True):
        computer.program("xcode-select", f"exit {int(tools_missing)}")
        _, err = computer.start(code=1, PATH=f"{computer.bin}:/usr/bin")
        assert ("does not seem to have Python" in err) == tools_missing


@pytest.mark.parametrize(("arguments", "code"), [(["--fail"], 3), ([], 0)])
def test_a_terminal_stays_open_only_after_a_failure(installed, arguments, code):
    ours, theirs = os.openpty()
    with os.fdopen(ours, "wb", 0) as keyboard, os.fdopen(theirs, "rb", 0) as terminal:
        keyboard.write(b"\nunread\n")
        _, err = installed.start(*arguments, code=code, stdin=terminal)
        assert ("Press Enter" in err, terminal.readline()) == ((True, b"unread\n") if code else (False, b"\n"))


def test_a_double_click_on_linux_opens_a_terminal(computer):
    computer.program("konsole", 'printf "%s\\n" "$@"')
    assert computer.start(DISPLAY=":9")[0].splitlines() == ["-e", "/bin/sh", str(computer.checkout / POSIX)]


def test_a_double_click_with_no_terminal_to_open_shows_a_message_and_starts_nothing(computer):
    computer.python("python3", (3, 12, 0))
    computer.program("zenity", 'echo "$@"')
    out, _ = computer.start(code=1, WAYLAND_DISPLAY="wayland-9")
    assert "could not open a terminal" in out and "python3" not in out
    assert computer.start("--no-browser", WAYLAND_DISPLAY="wayland-9")[0] == "python3\n"


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs the repository")
def test_the_zip_has_each_systems_line_ends_and_the_executable_bit(tmp_path):
    subprocess.run(["git", "archive", "-o", tmp_path / "a.zip", "HEAD", POSIX, WINDOWS], cwd=ROOT, check=True)
    with zipfile.ZipFile(tmp_path / "a.zip") as archive:
        batch = archive.read(WINDOWS)
        assert batch.isascii() and batch.count(b"\r\n") == batch.count(b"\n") > 0
        assert b"\r" not in archive.read(POSIX)
        assert archive.getinfo(POSIX).external_attr >> 16 & 0o100
