"""What the studio's server allows and refuses, and the command that starts it."""

import io
import re
import socket
import zipfile
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote, urlsplit

import pytest

from ludopress.studio import adding, workspace
from ludopress.studio.app import make_app
from tests.studio.client import Client
from tests.support.decks import write
from tests.support.studio import serving

CARDS = b"name,text,image\nImp,Bites.,imp.svg\n"
DRAWING = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)">
<script>alert(2)</script><rect width="9" height="9" fill="#123456"/></svg>"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("home")), serving(None, {}) as address:
        assert urlsplit(address).hostname == "127.0.0.1"
        yield Client(address)


@pytest.mark.parametrize(
    ("method", "headers"),
    [
        ("GET", {"Host": "example.test", "Origin": None}),
        ("GET", {"Host": "localhost:1", "Origin": None}),
        ("GET", {"Origin": "http://example.test"}),
        ("GET", {"Origin": "null"}),
        ("GET", {"Origin": None, "Sec-Fetch-Site": "same-site"}),
        ("POST", {"Origin": None}),
        ("POST", {"Origin": "http://localhost:1"}),
    ],
)
def test_only_its_own_page_is_answered(client, method, headers):
    path, body = ("/api/studio", None) if method == "GET" else ("/api/sessions/bad-dreams/undo", {})
    assert client.send(method, path, body, **headers).status == 403
    assert client.send(method, path, body).status == 200


def test_no_route_answers_without_the_token(client):
    app = make_app(workspace.Workspace(None, {}, Path()), 0, "", bool)
    routes = [(method, path) for path, item in app.openapi()["paths"].items() for method in item]
    assert len(routes) > 10
    with serving(None, {}) as another:
        wrong = ["/", urlsplit(another).path, f"{client.root[:-1]}/", "/%C3%A9/"]
    for root in wrong:
        stranger = Client(f"http://{client.host}{root}")
        for method, path in routes:
            refused = stranger.send(method.upper(), re.sub(r"{.*?}", "bad-dreams", path))
            assert (refused.status, client.root[1:].encode() in refused.body) == (403, False)
    assert len(client.root) > 32


def test_the_page_may_run_only_its_own_files(client):
    policy = client.send("GET", "/", Origin=None).getheader("Content-Security-Policy")
    assert "default-src 'none'; script-src 'self'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    "path",
    [
        "/static/../report/report.css",
        "/static/..%2Freport%2Freport.css",
        "/api/sessions/..%2F..%2Fexamples",
        "/api/sessions/game",
        "/api/jobs/none/files/0",
        "/docs",
    ],
)
def test_no_address_leads_to_a_file(client, path):
    assert client.send("GET", path).status == 404


@pytest.mark.parametrize(
    "name", ["../a.csv", "..\\a.csv", "/a.csv", "C:a.csv", ".git/config", "NUL.csv", "a" * 300]
)
def test_a_dropped_file_cannot_choose_its_place(client, name):
    refused = client.send("POST", f"/api/uploads/a?file={quote(name, '')}", CARDS)
    assert (refused.status, b"cannot be the name" in refused.body) == (400, True)


def test_drops_have_limits_and_a_built_in_game_is_never_written(client, monkeypatch):
    upload = "/api/uploads/a?file=a.csv"
    assert b"over 32 MB" in client.send("POST", upload, **{"Content-Length": str(33 << 20)}).body
    assert b"never changed" in client.send("POST", "/api/sessions/bad-dreams/save").body
    monkeypatch.setattr(workspace, "MAX_BATCH_BYTES", 10)
    assert b"together" in client.send("POST", upload, CARDS).body
    monkeypatch.setattr(adding, "MAX_DROP_BYTES", 10)
    assert b"is over" in client.send("POST", upload, iter([CARDS])).body


def test_a_users_drawing_is_redrawn_and_not_passed_on(client):
    session = client.begin({"cards.csv": CARDS, "imp.svg": DRAWING})
    [part] = client.json("GET", f"/api/sessions/{session}")["parts"].values()
    picture = client.send("GET", f"/api/sessions/{session}/pictures/{part['front']}.svg")
    assert b"#123456" in picture.body
    assert b"alert" not in picture.body
    assert "sandbox" in picture.getheader("Content-Security-Policy")


def test_dropped_code_is_not_run(client):
    session = client.begin({"game.yaml": b"code: game.py\n"})
    assert b"is code" in client.send("POST", "/api/uploads/a?file=game.py", b"").body
    [problem] = client.json("GET", f"/api/sessions/{session}")["problems"]
    assert (problem["file"], "--allow-code" in problem["hint"]) == ("game.yaml", True)


def test_an_export_comes_as_a_zip_and_the_page_cannot_say_where_it_goes(client):
    session = client.begin({"cards.csv": CARDS}, "Cutter")
    elsewhere = {"steps": ["download", "out"], "value": "."}
    assert client.send("POST", f"/api/sessions/{session}/changes", elsewhere).status == 400
    job = client.json("POST", f"/api/sessions/{session}/jobs", {"task": "cut"})["job"]
    assert [file["name"] for file in client.finished(session)["files"]] == ["cutter-cut.zip"]
    archive = zipfile.ZipFile(io.BytesIO(client.send("GET", f"/api/jobs/{job}/files/0").body))
    assert {".pdf", ".dxf"} <= {Path(name).suffix for name in archive.namelist()}


def test_a_job_can_be_stopped(client):
    endless = {"steps": ["playtest", "games"], "value": "50000000"}
    client.send("GET", "/api/sessions/bad-dreams")
    client.send("POST", "/api/sessions/bad-dreams/changes", endless)
    job = client.json("POST", "/api/sessions/bad-dreams/jobs", {"task": "playtest"})["job"]
    client.send("DELETE", f"/api/jobs/{job}")
    assert "stopped" in client.finished("bad-dreams")["problems"][0]["message"]


def test_with_a_path_it_holds_that_game_alone_and_leaves_nothing_behind(here, monkeypatch):
    (here / "temporary").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(here / "temporary"))
    with serving(write("cards.csv", "name\nImp\n"), {}) as address:
        own = Client(address)
        assert own.json("GET", "/api/sessions/game")["errors"] == 0
        assert own.send("GET", "/api/sessions/bad-dreams").status == 404
        assert own.send("POST", "/api/projects", {"title": "Another"}).status == 400
    assert sorted(path.name for path in here.rglob("*")) == ["cards.csv", "temporary"]


def test_the_command_says_why_it_cannot_start(run, monkeypatch):
    def refusal(*arguments):
        result = run("studio", "--no-browser", *arguments)
        assert result.exit_code == 2
        return result.stderr

    assert "no game or file" in refusal("missing.csv")
    assert "--seed is for one game" in refusal("--seed", "4")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "is in use" in refusal("--port", taken.getsockname()[1])
    monkeypatch.setattr("ludopress.cli.studio.find_spec", lambda name: None)
    assert ".[studio]" in refusal()


def test_with_unsaved_edits_only_a_second_ctrl_c_stops_it(run, monkeypatch):
    presses = []

    def press(seconds):
        presses.append(seconds)
        raise KeyboardInterrupt

    monkeypatch.setattr("ludopress.cli.studio.time", SimpleNamespace(sleep=press, monotonic=int))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    run("studio", "--no-browser")
    assert len(presses) == 1
    monkeypatch.setattr(workspace.Workspace, "unsaved", lambda _: ["Imps"])
    assert 'unsaved edits to "Imps"' in run("studio", "--no-browser").stderr
    assert len(presses) == 3
