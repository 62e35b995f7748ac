"""The studio's listening socket, and who is let in."""

import hashlib
import json
import logging
import os
import secrets
import socket
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, NamedTuple

from filelock import FileLock, Timeout
from platformdirs import user_state_path
from waitress.server import create_server

from ..core.problems import refusal
from ..workflows.workspace.folder import Folder
from .app import LARGEST_REQUEST, create_app
from .characters import warm_up

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment

_HOST = "127.0.0.1"
_FIRST_PORT, _PORTS = 49152, 16000
_THREADS = 8
_START_SECONDS = 30
_REFUSED = "This is not the studio's address. Open the whole address that its window shows; it is new at each start."
_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("Cross-Origin-Opener-Policy", "same-origin"),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
]


class Server:
    """The key is in the address and not in a cookie, which a browser would send to every port of this machine."""

    def __init__(self, root: Path, port: int | None = None) -> None:
        folder = Folder(root)
        listening = _listen(folder.root, port)
        self._host, self._key = f"{_HOST}:{listening.getsockname()[1]}", secrets.token_urlsafe(18)
        self.address = f"http://{self._host}/{self._key}/"
        self._app = create_app(folder)
        # A page of thumbnails always makes requests wait, which waitress would warn of.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._server = create_server(
            self._answer, sockets=[listening], threads=_THREADS, max_request_body_size=LARGEST_REQUEST, ident=""
        )

    def run(self) -> None:
        """Answer requests until the program is interrupted."""
        Thread(target=warm_up, args=[self._app.extensions["studio"]], daemon=True).start()
        self._server.run()

    def _answer(self, environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
        key, slash, rest = environ["PATH_INFO"].removeprefix("/").partition("/")
        is_ours = (
            secrets.compare_digest(key.encode(), self._key.encode())
            and environ.get("HTTP_HOST") == self._host
            and environ.get("HTTP_ORIGIN") in (None, f"http://{self._host}")
        )
        if not is_ours:
            is_the_page = environ["REQUEST_METHOD"] == "POST"
            kind = "application/json" if is_the_page else "text/plain"
            start_response("403 Forbidden", [("Content-Type", kind), *_HEADERS])
            return [(json.dumps({"problems": [{"message": _REFUSED}]}) if is_the_page else _REFUSED).encode()]
        environ.update(SCRIPT_NAME=f"/{key}", PATH_INFO=slash + rest)
        return self._app(environ, lambda status, headers, *more: start_response(status, headers + _HEADERS, *more))


class Started(NamedTuple):
    """There is no `server` to run if the folder's studio was running already."""

    address: str
    server: Server | None


@contextmanager
def studio_for(root: Path, port: int | None = None) -> Iterator[Started]:
    """The one studio that this user has for a folder.

    A studio holds a lock for as long as it runs, so an address that a killed one left is never opened, whatever has
    its port now. The address has the key in it, so it is kept in the user's own files and not in the folder.
    """
    name = hashlib.sha256(os.fsencode(os.path.normcase(Folder(root).root))).hexdigest()[:32]
    with ExitStack() as running:
        started = None
        # Someone with no home folder to write in still gets a studio.
        with suppress(OSError, RuntimeError):
            place = user_state_path("sheetsmith", appauthor=False) / "studios"
            place.mkdir(0o700, parents=True, exist_ok=True)
            file = place / name
            with FileLock(place / "starting.lock", _START_SECONDS):
                try:
                    running.enter_context(FileLock(file.with_suffix(".lock"), 0))
                except Timeout:
                    started = Started(file.read_text("ascii"), None)
                else:
                    file.unlink(missing_ok=True)
                    started = _start(root, port)
                    file.touch(0o600)
                    file.write_text(started.address, "ascii")
        yield started or _start(root, port)


def _start(root: Path, port: int | None) -> Started:
    return Started((server := Server(root, port)).address, server)


def _listen(root: Path, port: int | None) -> socket.socket:
    """A folder gets the same port whenever that is free, as a browser keeps unsaved changes for each port apart."""
    try:
        usual = _FIRST_PORT + zlib.crc32(os.fsencode(root)) % _PORTS
        return socket.create_server((_HOST, usual if port is None else port))
    except OSError as error:
        if port is None:
            return socket.create_server((_HOST, 0))
        reason = os.strerror(error.errno or 0)
        raise refusal("", f"Port {port} cannot be used ({reason}). Choose another, or leave out --port.") from None
