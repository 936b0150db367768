"""`ludopress pull`, against a server on this machine. Google's links are only ever rewritten."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from ludopress.app.pull import save
from ludopress.app.pull.links import link_of
from ludopress.base.problems import InputError
from tests.support.cardlists import write_xlsx

OLD, NEW = b"name\r\nImp", "name\r\nImp\r\nDiablotin é".encode()
EXPORT = "/spreadsheets/d/KEY/export?format=csv&gid=7"
SHEETS = "https://docs.google.com/spreadsheets"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        with suppress(OSError):
            self.server.replies.get(self.path, reply(status=404))(self)

    def log_message(self, *_):
        pass


def reply(body=b"", status=200, **headers):
    def send(handler):
        handler.send_response(status)
        for name, value in ({"Content_Type": "text/csv"} | headers).items():
            handler.send_header(name.replace("_", "-"), value)
        handler.end_headers()
        handler.wfile.write(body)

    return send


def trickle(handler):
    reply()(handler)
    while not handler.server.done.wait(0.05):
        handler.wfile.write(b"a\n")


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as local:
        local.replies, local.asked, local.done = {EXPORT: reply(OLD)}, [], threading.Event()
        threading.Thread(target=local.serve_forever, args=(0.01,), daemon=True).start()
        yield local
        local.done.set()
        local.shutdown()


@pytest.fixture
def pull(server, run):
    link = f"http://127.0.0.1:{server.server_port}/spreadsheets/d/KEY/edit?usp=sharing#gid=7"
    return lambda *flags: run("pull", link, *flags)


@pytest.mark.parametrize(
    ("link", "export"),
    [
        (f"{SHEETS}/d/a-B_1/edit#gid=5", "/d/a-B_1/export?format=csv&gid=5"),
        (f"{SHEETS}/u/1/d/K/edit?gid=1#gid=5&range=A1", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit?usp=sharing", "/d/K/export?format=csv"),
        (f"{SHEETS}/d/K/htmlview?resourcekey=0-x", "/d/K/export?format=csv&resourcekey=0-x"),
        (f"{SHEETS}/d/K/export?format=pdf&gid=2", "/d/K/export?format=csv&gid=2"),
        (f"{SHEETS}/d/e/2PACX-1/pubhtml", "/d/e/2PACX-1/pub?output=csv"),
        (f"{SHEETS}/d/e/2P/pubhtml?gid=3&single=true", "/d/e/2P/pub?output=csv&gid=3&single=true"),
        (" docs.google.com/spreadsheets/d/K ", "/d/K/export?format=csv"),
        ("http://docs.google.com/a/school.org/spreadsheets/d/K/", "/d/K/export?format=csv"),
        ("https://drive.google.com/open?id=K", "/d/K/export?format=csv"),
        (f"{SHEETS}/d/K/export?gid=2&range=A3:D", "/d/K/export?format=csv&gid=2&range=A3%3AD"),
        (f"{SHEETS}/d/K/edit#gid=2&range=B2:C9", "/d/K/export?format=csv&gid=2&range=B2%3AC9"),
        (f"{SHEETS}/d/K/edit#gid=2&range=7:7", "/d/K/export?format=csv&gid=2"),
        (f"{SHEETS}/d/K/gviz/tq?range=Spells", "/d/K/export?format=csv&range=Spells"),
        (f"{SHEETS}/d/K/gviz/tq?tqx=out:csv&sheet=Spells", "/d/K/export?format=xlsx"),
        (f"{SHEETS}/d/e/2P/pub?output=csv&sheet=Spells", "/d/e/2P/pub?output=xlsx"),
        (f"{SHEETS}/d/K/edit?sheet=Spells#gid=5", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/e/2P/pubhtml?a=1&amp;gid=3", "/d/e/2P/pub?output=csv&gid=3&single=true"),
        (f"{SHEETS}/d/K/edit\\?gid\\=5\\#gid\\=5", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit%23gid%3D5", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit?usp=sharing%23gid=5", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit?usp=sharing?gid=5", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/edit#gid=5?usp=sharing", "/d/K/export?format=csv&gid=5"),
        (f"{SHEETS}/d/K/export&GID=5", "/d/K/export?format=csv&gid=5"),
    ],
)
def test_links_become_their_exports(link, export):
    assert link_of(link, "csv").export == SHEETS + export


@pytest.mark.parametrize(
    "link",
    ["cards.csv", "file:///cards.csv", "http://[", "https://docs.google.com/document/d/K/edit"],
)
def test_what_is_no_link_to_a_sheet_is_refused(link):
    with pytest.raises(InputError):
        link_of(link, "csv")


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        ("edit#gid=Spells", "not a tab's number"),
        ("edit#rangeid=81", "named range"),
        ("gviz/tq?gid=1&tq=select+A+where+B>2", "holds a query"),
    ],
)
def test_a_link_that_would_give_other_rows_is_refused(ending, told):
    with pytest.raises(InputError, match=told):
        link_of(f"{SHEETS}/d/K/{ending}", "csv")


@pytest.fixture
def pull_tabs(server, run, tmp_path_factory):
    spells = [["name", "cost", "note"], ["Zap", 2, "a, b"], ["Hex", "X"], ["Fog", 3]]
    tabs = {"First": [["name"], ["Imp"]], "Al's spells": spells, "RedBlue": [["name"], ["Mix"]]}
    book = write_xlsx(tmp_path_factory.mktemp("book"), tabs).read_bytes()
    server.replies["/spreadsheets/d/KEY/export?format=xlsx"] = reply(book)
    server.replies["/spreadsheets/d/KEY/export?format=csv"] = reply(OLD)
    link = f"http://127.0.0.1:{server.server_port}/spreadsheets/d/KEY/gviz/tq?tqx=out:csv&"
    return lambda ending, *flags: run("pull", link + ending, *flags)


@pytest.mark.parametrize(
    ("ending", "rows"),
    [
        ("sheet=al%27s+spells", ["name,cost,note", 'Zap,2,"a, b"', "Hex,X,", "Fog,3,"]),
        ("sheet=Al's%20spells&range=A1:B3", ["name,cost", "Zap,2", "Hex,X"]),
        ("range='Al''s spells'!$A$3:B", ["Hex,X", "Fog,3"]),
        ("sheet=Al's spells&range=A:A", ["name", "Zap", "Hex", "Fog"]),
        ("sheet=Red/Blue&range=1:99", ["name", "Mix"]),
    ],
)
def test_a_tab_is_found_by_its_name_and_cut_to_its_range(pull_tabs, ending, rows):
    result = pull_tabs(ending)
    assert Path("cards.csv").read_text("utf-8").splitlines() == rows
    assert "warning" not in result.stderr and ("range" in result.stderr) == ("range" in ending)


def test_a_name_that_no_tab_has_never_gives_the_first(pull_tabs):
    result = pull_tabs("sheet=Als+spels")
    assert result.exit_code == 2 and not Path("cards.csv").exists()
    assert "no tab named" in result.stderr and "Al's spells" in result.stderr


def test_the_user_is_told_of_getting_more_or_other_than_a_link_names(pull_tabs):
    assert "all of every tab" in pull_tabs("sheet=First", "--out", "all.xlsx").stderr
    pull_tabs("sheet=RedBlue")
    assert "this is the first" in pull_tabs("headers=1").stderr


def test_a_sheet_is_saved_and_then_brought_up_to_date(pull, server):
    assert pull().stderr == "cards.csv: 2 rows, saved\n"
    assert "unchanged" in pull().stderr
    server.replies = {EXPORT: reply(status=307, Location="/file"), "/file": reply(NEW)}
    assert pull().exit_code == 0 and Path("cards.csv").read_bytes() == NEW


def test_a_workbook_is_saved_whole_but_not_if_it_is_damaged(pull, server, tmp_path_factory):
    book = write_xlsx(tmp_path_factory.mktemp("book"), {"A": [["name"], ["Imp"]]}).read_bytes()
    for body, status in ((book, 0), (book[:-200], 2), (OLD, 2)):
        server.replies["/spreadsheets/d/KEY/export?format=xlsx"] = reply(body)
        assert pull("--out", "decks/all.xlsx").exit_code == status
        assert Path("decks/all.xlsx").read_bytes() == book


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (reply(status=401), "is private"),
        (reply(status=403), "is private"),
        (reply(status=302, Location="/ServiceLogin?continue=x"), "a page to sign in"),
        (reply(b"Sign in", Content_Type="text/html; charset=utf-8"), "a web page"),
        (reply(b"\n <!DOCTYPE html><html>"), "a web page"),
        (reply(status=404), "no sheet at this link"),
        (reply(status=503), "the server failed"),
        (reply(status=302, Location=EXPORT), "round and round"),
        (reply(NEW, Content_Length="900"), "the connection was lost"),
        (reply(b"9\r\nname", Transfer_Encoding="chunked"), "the connection was lost"),
        (lambda handler: None, "the connection was lost"),
        (reply(Content_Length="99999999999"), "which is the limit"),
        (reply(b"a\n" * 3000), "which is the limit"),
        (reply(b""), "is empty"),
        (reply(b"%PDF-1.7"), "this is a PDF"),
        (trickle, "did not arrive within 1 s"),
    ],
)
def test_a_failure_is_told_and_leaves_the_old_file(pull, server, monkeypatch, answer, told):
    monkeypatch.setitem(save._LIMITS, "csv", 5000)
    pull()
    server.replies[EXPORT] = answer
    result = pull("--force", "--timeout", 1 if answer is trickle else 30)
    assert result.exit_code == 2 and told in result.stderr
    assert Path("cards.csv").read_bytes() == OLD and set(server.asked) == {EXPORT}
    assert sorted(path.name for path in Path().iterdir()) == [save.RECORD, "cards.csv"]


@pytest.mark.parametrize(("pulled", "told"), [(True, "was changed"), (False, "did not come from")])
def test_a_users_own_work_is_replaced_only_by_force(pull, pulled, told):
    if pulled:
        pull()
    Path("cards.csv").write_bytes(b"name\nMine")
    result = pull()
    assert result.exit_code == 2 and told in result.stderr
    assert Path("cards.csv").read_bytes() == b"name\nMine"
    assert pull("--force").exit_code == 0 and Path("cards.csv").read_bytes() == OLD
