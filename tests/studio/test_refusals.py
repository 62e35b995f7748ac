"""Who gets in, and what they can reach."""

import http.client
import json
import shutil
import socket
from urllib.parse import urlsplit

import pytest
from PIL import Image

from sheetsmith.core import limits
from sheetsmith.studio.app import LARGEST_REQUEST
from studio_support import WREN, Running, messages


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    yield (studio := Running(tmp_path_factory.mktemp("club")))
    studio.stop()


def request(studio, path, body=None, **headers):
    """KEY in a path stands for the studio's."""
    address = urlsplit(studio.address)
    connection = http.client.HTTPConnection(address.netloc, timeout=30)
    headers = {"Content-Type": "application/json"} | {name.replace("_", "-"): it for name, it in headers.items()}
    try:
        path = path.replace("KEY", address.path.strip("/"))
        connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, response.headers, response.read()
    finally:
        connection.close()


def test_the_address_is_local_and_has_a_new_key_at_each_start(running, folder):
    (other := Running(folder)).stop()
    first, second = urlsplit(running.address), urlsplit(other.address)
    assert first.hostname == "127.0.0.1" and first.path != second.path and len(first.path) > 22
    assert request(running, "/KEY/")[0] == 200


def test_it_listens_on_the_loopback_address_alone(folder, monkeypatch):
    from sheetsmith.studio import server

    sockets = []
    monkeypatch.setattr(server, "create_server", lambda _, **options: sockets.extend(options["sockets"]))
    server.Server(folder)
    with sockets.pop() as listening:
        assert listening.getsockname()[0] == "127.0.0.1" and not sockets


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/wrong/", "/KEYx/", "/x/KEY/", "/%C3%A9/", "/?key=KEY"])
def test_a_request_without_the_key(running, path):
    status, _, text = request(running, path)
    assert status == 403 and urlsplit(running.address).path.encode() not in text


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "club.example"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://club.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_another_host_or_origin(running, header):
    assert request(running, "/KEY/", **header)[0] == 403
    assert request(running, "/KEY/nights/pregens", {"game": "fsl", "count": 1}, **header)[0] == 403
    assert list(running.folder.iterdir()) == []


@pytest.mark.parametrize("path", ["/KEY/", "/KEY/art/fsl/frame.svg", "/KEY/nothing", "/"])
def test_every_answer_has_the_security_policy(running, path):
    headers = request(running, path)[1]
    policy = dict(rule.strip().split(" ", 1) for rule in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == "'none'" and set(policy.values()) == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_request_that_is_too_large_is_not_read(running):
    assert request(running, "/KEY/drop", "", Content_Length=str(LARGEST_REQUEST + 1))[0] == 413


@pytest.mark.parametrize("path", ["static/../app.py", "static/%2e%2e/app.py", "fonts/..%2fx.ttf", "documents/7"])
def test_only_the_pages_own_files_are_served(running, path):
    assert request(running, f"/KEY/{path}")[0] == 404


def test_a_port_that_is_asked_for(folder, run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} cannot be used" in run("studio", folder, "--port", port, "--no-browser", code=1).stderr
    (studio := Running(folder, "--port", str(port))).stop()
    assert urlsplit(studio.address).port == port


@pytest.fixture
def outside(tmp_path, folder):
    """A character, a roster and a picture beside the folder, with links to them in it."""
    (tmp_path / "wren.yaml").write_text(WREN)
    (tmp_path / "list.csv").write_text("Game,Name,Tag\nfsl,Io,lucky\n")
    Image.new("RGB", (40, 40)).save(tmp_path / "me.png")
    for name in ("wren.yaml", "list.csv", "me.png"):
        (folder / f"linked-{name}").symlink_to(tmp_path / name)
    before = {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}
    yield tmp_path
    assert {path: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()} == before


@pytest.mark.parametrize("way", ["../{}", "{outside}/{}", "linked-{}", "pictures/../../{}"])
def test_nothing_outside_the_folder_is_read_or_written(ask, outside, way):
    character, roster, picture = (way.format(it, outside=outside) for it in ("wren.yaml", "list.csv", "me.png"))
    for route, body in {
        "characters/open": {"file": character},
        "characters/save": {"file": character, "game": "bigfoot", "values": {"name": "X"}},
        "characters/delete": {"file": character, "game": "bigfoot"},
        "nights/add-characters": {"files": [character]},
        "nights/match": {"source": roster},
        "nights/open": {"file": roster},
        "nights/delete": {"file": roster},
        "nights/make": {"file": roster},
    }.items():
        assert "not in the studio's folder" in messages(ask(route, status=422, **body))[0], route
    assert ask("characters/list")["files"] == []

    ask("drop", ("wren.yaml", f"{WREN}portrait: {picture}\n".encode()))
    assert ask.client.get("/characters/portrait?file=wren.yaml").status_code == 404
    checked = ask("characters/check", game="bigfoot", values={"portrait": picture})
    assert any(problem["at"] == "portrait" for problem in checked["problems"])
    night = ask("nights/pregens", game="fsl", count=1)["file"]
    for logo in (picture, f"../{picture}"):
        ask("nights/settings", file=night, settings={"logo": logo}, status=422)
    assert ask.client.get(f"/nights/logo?file={night}").status_code == 404
    assert b"DCTDecode" not in ask.made(night)


@pytest.mark.parametrize("linked", ["game-night/sheets", "game-night/inbox", "game-night/returned", ".sheetsmith-undo"])
def test_no_link_leads_a_write_out_of_the_folder(ask, folder, tmp_path, linked):
    (away := tmp_path / "away").mkdir()
    ask("nights/pregens", game="fsl", count=1)
    shutil.rmtree(folder / linked, ignore_errors=True)
    (folder / linked).symlink_to(away)
    Image.new("RGB", (40, 40)).save(tmp_path / "logo.png")
    answers = [
        ask("nights/settings", tmp_path / "logo.png", file="game-night", status=None),
        ask("nights/make", file="game-night", status=None),
    ]
    assert "not in the studio's folder" in str(answers) and list(away.iterdir()) == []


def test_a_night_that_is_a_link_out_of_the_folder_is_not_opened(ask, folder, tmp_path, run):
    run("kit", "fsl", "--seats", 2, "--parts", "sheets", "-o", "away")
    (folder / "friday").symlink_to(tmp_path / "away")
    assert "not in the studio's folder" in messages(ask("nights/make", file="friday", status=422))[0]
    assert ask("characters/list")["files"] == []


def test_an_uploads_name_is_only_a_label(ask, folder, tmp_path):
    ask("nights/bring-in-rows", ("../../up.csv", b"Game,Name,Tag\nfsl,Io,lucky\n"))
    assert (folder / "up" / "roster.csv").exists() and [path.name for path in tmp_path.iterdir()] == ["club"]


@pytest.mark.parametrize(
    ("route", "name", "make"),
    [
        ("drop", "big.yaml", lambda: b"#" * (limits.FILE_BYTES + 1)),
        ("nights/match", "big.csv", lambda: b"a" * (limits.FILE_BYTES + 1)),
        ("characters/save", "big.png", lambda: b"a" * (limits.PICTURE_BYTES + 1)),
    ],
)
def test_uploads_have_the_products_limits(ask, folder, route, name, make):
    assert " MB" in messages(ask(route, (name, make()), game="fsl", status=422))[0]
    assert not list(folder.glob("*big*"))


def test_a_request_of_the_wrong_shape_is_no_fault_of_the_studio(ask):
    """Any route refuses None for a key that it reads, and only those keys need trying with other values."""
    roster = ask("nights/bring-in-rows", ("friday.csv", b"Game,Name,Tag\nfsl,Io,lucky\n"))["roster"]
    keys = "values seen path answers move row rows picks cells column columns files settings map count seats number"
    keys = keys.split()
    routes = [it.rule[1:] for it in ask.client.application.url_map.iter_rules() if "POST" in it.methods]
    routes = [it for it in routes if it.startswith("characters") or not it.endswith(("make", "preview", "delete"))]

    def answer(route, names, value):
        body = {"file": "friday" if route.startswith("nights") else roster, "game": "fsl"}
        return ask(route, status=None, **body | dict.fromkeys(names, value))

    def reads(route, names):
        return "does not understand" in str(answer(route, names, None))

    read = [(route, key) for route in routes if reads(route, keys) for key in keys if reads(route, [key])]
    for route, key in read:
        for value in (7, "x", [[]], [7], {"a": {"b": [None]}}, -1, True):
            assert answer(route, [key], value) is not None
    assert len(read) > 20
