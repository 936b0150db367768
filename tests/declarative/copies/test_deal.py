"""`deal` and `verify`, as an organiser uses them."""

import csv
import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

import ludopress
from ludopress.printing.layout.outlines import rect
from ludopress.printing.layout.scene import Shape
from ludopress.runs.codes import Claim
from ludopress.runs.redeeming import redeem, redeemed
from tests.support.big_runs import contents
from tests.support.own_runs import RUNS, SEED, dealt, misprinting, number, records, rewrite, spec
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here", "one_core")
slow = pytest.mark.slow


def said(result, status):
    assert result.exit_code == status, result.output
    return result.output


@pytest.mark.parametrize(
    "kind", [pytest.param(kind, marks=[slow] * (kind != "75")) for kind in RUNS]
)
@pytest.mark.parametrize(
    "flags",
    [
        {},
        *(pytest.param(f, marks=slow) for f in ({"cover": "press"}, {"ink": "low", "line": "Hi"})),
    ],
    ids=str,
)
def test_a_run_is_printed_and_read_back(run, kind, flags):
    count = len(records(dealt(kind, **flags)))
    assert f"{count} records and {count} printed cards: all valid" in said(run("verify", "run"), 0)
    assert "FAILED" not in said(run("audit", "run"), 0)


@slow
@pytest.mark.parametrize(
    "flags",
    [
        *({"backs": backs} for backs in ("manual", "fold", "none", "short-edge")),
        {"cover": "labels"},
        {"paper": "letter", "landscape": True, "marks": "lines", "bleed": "3mm"},
        {"cover": "press", "press_sheet": "one-up", "overprint": True},
        {"format": "pdf,svg"},
    ],
    ids=str,
)
def test_tickets_are_read_back_however_they_are_printed(run, flags):
    dealt("match", **flags)
    assert "12 printed cards: all valid" in said(run("verify", "run"), 0)


@slow
@pytest.mark.parametrize("play", ["match 3 of 9", "lucky number", "reveal"])
def test_long_and_foreign_names_are_no_fault(run, play):
    prizes = "A weekend for two by the sea with breakfast and a boat trip: 2, Чай: 2, Œuf £5: 2"
    dealt(f"count: 12, ticket: {{prizes: {{{prizes}}}, play: {play}}}")
    assert "12 printed cards: all valid" in said(run("verify", "run"), 0)


@pytest.mark.parametrize("cover", ["none", pytest.param("press", marks=slow)])
def test_one_wrong_number_in_print_is_a_fault(run, monkeypatch, cover):
    def wrongly(cards, copies, codes):
        for serial, values in copies:
            if serial == 3 and codes[0] != "0000-0000":
                grid = [row[:] for row in values["grid"]]
                grid[4][4] = min(set(range(61, 76)) - {row[4] for row in grid})
                copies[2] = copies[2]._replace(values={"grid": grid})
        return cards(copies, codes)

    with monkeypatch.context() as patch:
        misprinting(patch, wrongly)
        dealt("75", cover=cover)
        if cover == "none":  # its words give it away, even to a referee that would draw it alike
            assert "card 3: its print differs" in said(run("verify", "run"), 1)
    told = said(run("verify", "run"), 1)
    assert "card 3: its print differs from its record" in told
    assert "1 fault in 4 records and 4 printed cards" in told


@slow
def test_a_speck_on_a_card_is_a_fault_and_is_placed(run, monkeypatch):
    def specked(cards, copies, codes):
        first, *rest = cards(copies, codes)
        speck = [Shape(rect(30, 40, 0.5, 0.5), "#ff00ff")] * bool(rest)
        return [replace(first, front=[*first.front, *speck]), *rest]

    with monkeypatch.context() as patch:
        misprinting(patch, specked)
        dealt("75", count=2)
    shutil.copy("run/print/cards.pdf", "sent.pdf")
    told = said(run("verify", "sent.pdf", "run/private/run.json"), 1)
    assert "card 1: its print differs from its record at 30 mm across and 40 down" in told
    manifest = json.loads(Path("run/manifest.json").read_bytes())
    Path("run/manifest.json").write_text(json.dumps(manifest | {"drawing": "other"}), "utf-8")
    assert "another release drew the printed cards" in said(run("verify", "run"), 0)


@slow
def test_a_wrong_card_in_a_pack_is_a_fault(run, monkeypatch):
    def swapped(cards, copies, codes):
        parts = cards(copies, codes)
        return [*parts[:-1], parts[-2]] if len(copies) > 1 else parts

    with monkeypatch.context() as patch:
        misprinting(patch, swapped)
        dealt("pack")
    assert "card 3: its print differs from its record" in said(run("verify", "run"), 1)


def test_the_prizes_are_counted(run):
    tickets = records(dealt("reveal", format="jsonl"))
    assert "exactly as stated: 1 Hamper, 2 Mug, 3 Sticker" in said(run("verify", "run"), 0)
    assert "not all counted" in said(run("verify", rewrite("run", tickets[:5])), 0)
    loser = next(ticket for ticket in tickets if not ticket["values"]["prize"])
    loser["values"] = {"prize": "Hamper", "panels": ["Hamper"]}
    told = said(run("verify", rewrite("run", tickets)), 1)
    assert "should have 1 of Hamper, and these tickets win 2" in told


def test_two_strips_with_a_ticket_in_common_are_duplicates(run):
    first, second = records(dealt("90", format="jsonl"))
    grid = json.loads(json.dumps(first["values"]["grid"]))
    # The last two tickets trade the whole of a column that both fill alike.
    one, other, column = next(
        (a, b, c)
        for a in range(0, 18, 3)
        for b in range(0, a, 3)
        for c in range(9)
        if all(bool(grid[a + r][c]) == bool(grid[b + r][c]) for r in range(3))
    )
    for row in range(3):
        a, b = grid[one + row], grid[other + row]
        a[column], b[column] = b[column], a[column]
    file = rewrite("run", [first, second | {"values": {"grid": grid}}])
    assert "card 2: a duplicate: a part of it plays just like" in said(run("verify", file), 1)


def test_the_list_of_winners_and_a_code_say_what_the_records_do(run):
    winners = [t for t in records(dealt("match")) if t["values"]["prize"]]
    with Path("run/private/winners.csv").open(encoding="utf-8-sig") as file:
        listed = [tuple(row.values()) for row in csv.DictReader(file)]
    assert listed == [(str(t["serial"]), t["code"], t["values"]["prize"]) for t in winners]
    printed = "".join(page_texts("run/private/winners.pdf"))
    codes = [t["code"] for t in records("run") if t["code"] in printed]
    assert codes == [t["code"] for t in winners]

    code, prize = number("run", winners[0]["serial"]), winners[0]["values"]["prize"]
    assert f"It WINS: {prize}" in said(run("verify", "run", "--code", code), 0)
    assert prize in said(run("verify", "run/edition.json", "--code", code, "--seed", SEED), 0)
    assert "NOT genuine" in said(run("verify", "run", "--code", "000001-0000-0000", "--redeem"), 1)
    assert not Path("run/private/redeemed.csv").exists()
    assert "is now redeemed" in said(run("verify", "run", "--code", code, "--redeem"), 0)
    for again in (["--redeem"], []):
        assert "ALREADY REDEEMED: 20" in said(
            run("verify", "run", "--code", code.lower(), *again), 1
        )
    other = number("run", winners[1]["serial"])
    assert "is now redeemed" in said(run("verify", "run", "--code", other, "--redeem"), 0)
    assert "is only for --code" in said(run("verify", "run", "--redeem"), 2)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_redeemed_list_may_be_saved_by_a_spreadsheet(here, encoding):
    text = 'card;redeemed;paid by\r\n"000012-7K3M-9QXD";1.2.2027;Zoë'
    (here / "redeemed.csv").write_bytes(text.encode(encoding))
    assert redeem(here, Claim(12, "7K3M-9QXD")).startswith("1.2.2027")
    assert redeem(here, Claim(2, "7K3M-9QXD")) is None
    assert redeemed(here, Claim(2, "7K3M-9QXD"))
    assert (here / "redeemed.csv").read_bytes().decode(encoding).startswith(text + "\n000002-")


def test_only_one_of_many_tills_pays(here):
    with ThreadPoolExecutor(4) as tills:
        answers = list(tills.map(redeem, [here] * 4, [Claim(1, "7K3M-9QXD")] * 4))
    assert answers.count(None) == 1


@slow
def test_a_raffle_takes_its_count_and_cannot_be_topped_up(run):
    whole = records(dealt("match", format="jsonl"))
    assert "follow it with another" in said(run("deal", "run", "--count", 13), 2)
    assert records(dealt("match", "some", format="jsonl", start=4, count=5)) == whole[3:8]
    for out, span in {"longer": {"count": 30}, "next": {"start": 13}}.items():
        tickets = records(dealt("match", out, format="jsonl", **span))
        assert sum(bool(ticket["values"]["prize"]) for ticket in tickets) == 6
    assert [ticket["serial"] for ticket in tickets] == list(range(13, 25))


def test_other_runs_are_topped_up(run):
    first = records(dealt("pack", format="jsonl"))
    assert "8 packs dealt, 3 of them earlier" in said(run("deal", "run", "--count", 8), 0)
    assert records("run")[:3] == first
    assert records("run") == records(dealt("pack", "at once", format="jsonl", count=8))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["deal", "75", "--cover", "paint"], "does not suit this bingo card"),
        (["deal", "portalnomicon"], "has no `run` to deal"),
        (["verify", "shop/print"], "cannot be checked without their run's private/run.json"),
        (["verify", "shop", "--difficulty", "easy"], "is for Portalnomicon"),
    ],
)
def test_a_mistake_is_explained(run, words, cause):
    spec("75")
    Path("shop/print").mkdir(parents=True)
    Path("shop/edition.json").write_bytes(ludopress.generate("75").to_json())
    assert cause in said(run(*words), 2)


@slow
@pytest.mark.parametrize("cover", ["paint", "labels", "press"])
def test_only_the_cards_in_print_depend_on_the_seed(cover):
    options = {"cover": cover} | ({"overprint": True} if cover == "press" else {})
    one, other = (contents(dealt("match", seed, seed=seed * 16, **options)) for seed in "ab")
    differ = {name for name in one if one[name] != other[name] and "private" not in name}
    assert differ == {"print/cards.pdf", "manifest.json"}
    assert ("print/proof.pdf" if cover == "press" else "print/covers.pdf") in one
