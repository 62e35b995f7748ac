"""What both double-click launchers run: install this checkout if that is needed, and start the studio.

It runs before anything is installed, so it uses only the standard library. All that it makes is in `.launcher`, apart
from a developer's `.venv`. Its arguments go to the studio, and standard output is left to the studio too.
"""

import hashlib
import json
import os
import platform
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
LOCK = "requirements.lock"
SOURCES = ("pyproject.toml", LOCK, "generator", "data", "templates")
OWN_FOLDER = CHECKOUT / ".launcher"
ENVIRONMENT = OWN_FOLDER / "venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = OWN_FOLDER / "installed.txt"
LOG = OWN_FOLDER / "setup.log"
_LOG_LINES_SHOWN = 4
_PROGRESS = re.compile(rb"(?:Downloading|Using cached) (?:\S*/)?(\w+)-\S+\.whl( \(.*\))?\s*$|Installing collected")
# JSON is ASCII, so the folder's name does not depend on the encoding of the pipe.
_ASK_FOR_DOCUMENTS = "import json, platformdirs, sheetsmith; print(json.dumps(platformdirs.user_documents_dir()))"


class SetupError(Exception):
    """Why Sheetsmith cannot start, and what to do about it."""


def main(arguments: list[str]) -> int:
    # pip would count packages on this path as installed, and they would be imported in place of ours.
    os.environ.pop("PYTHONPATH", None)
    try:
        documents = prepare()
    except SetupError as error:
        say(f"\n{error}")
        return 1
    except OSError as error:
        say(f"\nSheetsmith cannot set itself up in {CHECKOUT}\n  {error}")
        say("Move that folder to a place where you can save files, such as your desktop, and start it again.")
        return 1
    say("Starting Sheetsmith...")
    command = [str(PYTHON), "-m", "sheetsmith", "studio", str(documents / "Sheetsmith"), *arguments]
    # On Windows, execv returns to the launcher at once, and does not quote arguments.
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    return subprocess.call(command)


def prepare() -> Path:
    """Make sure that this checkout is installed, and give the user's documents folder."""
    if missing := [name for name in SOURCES if not (CHECKOUT / name).exists()]:
        raise SetupError(
            f"Some of Sheetsmith's files are missing from {CHECKOUT}: {', '.join(missing)}.\n"
            "Unpack the whole ZIP file, and start Sheetsmith from the unpacked folder."
        )
    os.chdir(CHECKOUT)
    OWN_FOLDER.mkdir(exist_ok=True)
    with setup_lock():
        wanted = checksum()
        if INSTALLED.exists() and INSTALLED.read_bytes() == wanted and (documents := documents_folder()):
            return documents
        # It is written last, so that a setup that is cut short is done again.
        INSTALLED.unlink(missing_ok=True)
        install()
        if not (documents := documents_folder()):
            raise SetupError(f"Sheetsmith was installed, but does not run. Download it again.\n{log_ending()}")
        INSTALLED.write_bytes(wanted)
        return documents


@contextmanager
def setup_lock() -> Iterator[None]:
    """Keep a second double-click from deleting the environment that the first is making."""
    with (OWN_FOLDER / "lock").open("ab") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            raise SetupError("Sheetsmith is already starting in another window. Use that one.") from None
        except OSError:
            pass  # Some network drives have no locks.
        yield


def checksum() -> bytes:
    """Of the checkout's place and of all that is installed from it. Two downloads may have one version number."""
    digest = hashlib.sha256(os.fsencode(CHECKOUT))
    for source in (CHECKOUT / name for name in SOURCES):
        for path in sorted(source.rglob("*")) if source.is_dir() else [source]:
            # Finder leaves a .DS_Store in each folder that it shows.
            if path.is_file() and path.parent.name != "__pycache__" and not path.name.startswith("."):
                digest.update(os.fsencode(path) + hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest().encode()


def documents_folder() -> Path | None:
    """The user's documents, or None if the environment does not run, as when its Python was uninstalled."""
    with LOG.open("ab") as log:
        try:
            answer = subprocess.check_output([PYTHON, "-c", _ASK_FOR_DOCUMENTS], stderr=log)
        except (OSError, subprocess.CalledProcessError):
            return None
    return Path(json.loads(answer))


def install() -> None:
    """Make a new environment, with the checkout in it."""
    require_venv()
    say("Setting up Sheetsmith. This needs the internet and a few minutes. Later starts need neither.")
    LOG.write_bytes(b"")
    say("  1 of 2: preparing Python...")
    if not logged(sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)):
        raise SetupError(
            f"Python could not make its files in {OWN_FOLDER}\n"
            "Close any other Sheetsmith window, check that the disk is not full, and start Sheetsmith again.\n"
            f"{log_ending()}"
        )
    say("  2 of 2: downloading and installing...")
    # A library without a ready-made package would need a compiler.
    options = ("--only-binary", ":all:", "--no-input", "--disable-pip-version-check", "--retries", "2")
    if not logged(str(PYTHON), "-m", "pip", "install", *options, "--constraint", LOCK, "."):
        suitable = 'the "Windows installer (64-bit)" of Python 3.13' if sys.platform == "win32" else "Python 3.13"
        raise SetupError(
            "Sheetsmith could not download and install what it needs.\n"
            "Check that this computer is connected to the internet, and start Sheetsmith again.\n"
            f"If it is connected, a library may not exist for this Python ({platform.python_version()}).\n"
            f"In that case, get {suitable} from https://www.python.org/downloads/\n"
            f"{log_ending()}"
        )


def require_venv() -> None:
    """Debian and Ubuntu leave these modules out of their Python."""
    try:
        import_module("venv")
        import_module("ensurepip")
    except ImportError:
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        raise SetupError(
            'This Python lacks a part that Sheetsmith needs, called "venv".\n'
            "On Debian, Ubuntu or Mint, open a terminal and paste this line:\n\n"
            f"  sudo apt install {package}\n\n"
            "Elsewhere, install Python from https://www.python.org/downloads/\n"
            "Then start Sheetsmith again."
        ) from None


def logged(*command: str) -> bool:
    """Run a command with its output in the log, and say whether it worked. Each download is shown as it begins."""
    # The paths that pip prints may have letters that Windows' own encoding lacks.
    variables = os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1"}
    with (
        LOG.open("ab", buffering=0) as log,
        subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=variables
        ) as process,
    ):
        for line in process.stdout or ():
            log.write(line)
            if found := _PROGRESS.search(line):
                step = b"downloading %s%s" % found.groups(b"") if found[1] else b"installing"
                say(f"    {step.decode('ascii', 'replace')}")
    return process.returncode == 0


def log_ending() -> str:
    lines = [f"  {line.strip()}" for line in LOG.read_text("utf-8", "replace").splitlines() if line.strip()]
    errors = [line for line in lines if "ERROR" in line]
    return "\n".join([f"\nThe details are in {LOG}, which says:", *(errors or lines)[-_LOG_LINES_SHOWN:]])


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        say("\nStopped.")
