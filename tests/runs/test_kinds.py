"""A kind of run that is not Portalnomicon gets all that its runs have."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from ludopress import kit
from ludopress.cli.flags import click_command
from ludopress.generators.edition import new_edition
from tests.support import lucky_dip
from tests.support.big_runs import contents, record_lines
from tests.support.pages import page_texts

DEAL, VERIFY, AUDIT = kit.run_commands(lucky_dip.KIND, lucky_dip.REFEREE, lucky_dip.Audit)


def said(command, *arguments, status=0):
    result = CliRunner().invoke(click_command("any", "", command), list(map(str, arguments)))
    assert result.exit_code == status, (result.output, result.exception)
    return result.output


def dealt(out, *flags):
    spec = lucky_dip.Spec(title="Lucky Dip", game="lucky-dip")
    Path("edition.json").write_bytes(new_edition("lucky-dip", spec, lucky_dip.Data()).to_json())
    said(DEAL, "edition.json", "--seed", "sixteen letters!", "--jobs", 1, "--out", out, *flags)
    return Path(out)


@pytest.mark.parametrize(("cover", "file"), [("paint", "covers.pdf"), ("labels", "labels.dxf")])
def test_it_is_dealt_mended_and_verified(here, cover, file):
    run = dealt("run", "--count", 3, "--cover", cover)
    whole = contents(run)
    assert f"print/{file}" in whole
    (run / "print/cards.pdf").unlink()
    assert '"print/cards.pdf" is missing' in said(VERIFY, run, status=1)
    said(DEAL, run)
    assert contents(run) == whole
    assert "3 records and 3 printed cards: all valid, whole, and unique" in said(VERIFY, run)
    record = json.loads(record_lines(run)[1])
    answer = said(VERIFY, run, "--code", f"000002-{record['code']}")
    assert f"is genuine\nIts number is {record['number']}." in answer


def test_it_goes_to_a_press(here):
    run = dealt("run", "--count", 3, "--cover", "press")
    assert {"print/mask.pdf", "print/proof.pdf", "print/piles.csv"} < contents(run).keys()
    ticket = " ".join(page_texts(run / "print/ticket.pdf")[0].split())
    assert all(words in ticket for words in ("3 tickets", "60 × 40 mm", "drift by 2 mm"))


def test_its_audit_passes_a_fair_run_and_finds_a_leak(here):
    run = dealt("run", "--count", 1500, "--format", "jsonl")
    assert "1,500 cards: passed" in said(AUDIT, run)
    records = list(map(json.loads, record_lines(run)))
    for record in records[::2]:
        record["tosses"][4] = 1
    Path("leaky.jsonl").write_text("\n".join(map(json.dumps, records)), encoding="utf-8")
    assert "the serial is odd, toss 5 is heads 100.0%" in said(AUDIT, "leaky.jsonl", status=1)


def test_a_run_that_would_repeat_itself_is_refused(here):
    refusal = said(DEAL, dealt("run", "--format", "csv"), "--count", 10**6, status=2)
    assert "stop at card 90,509, or start another run" in refusal
