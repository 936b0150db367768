"""`ludopress verify` on runs of several parts: samples, lost pages, codes, and several folders."""

import gzip
import hashlib
import json
import random
import re
import shutil
import tracemalloc
from pathlib import Path

import pypdfium2
import pytest

from ludopress.games.portalnomicon.commands import REFEREE
from ludopress.kit import Verdict
from ludopress.runs.dealing import parts
from ludopress.runs.manifest import File
from ludopress.runs.verify import ledger, sampling
from tests.support.scratch import command, records, scratch


@pytest.fixture(scope="module")
def dealt(tmp_path_factory):
    """Three parts of four cards."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parts, "PART_SIZE", 4)
        return scratch(tmp_path_factory.mktemp("parts"), "--count", 12, "--jobs", 1)


@pytest.fixture(autouse=True)
def seeded_samples(monkeypatch):
    luck = random.Random(1)
    monkeypatch.setattr(random, "SystemRandom", lambda: luck)


@pytest.fixture
def run(dealt, tmp_path):
    return shutil.copytree(dealt, tmp_path / "run")


def verified(*arguments, status):
    result = command("verify", *arguments, "--jobs", 1)
    assert result.exit_code == status, result.output
    return result.output


def rewrite(folder, path, data):
    """As if `scratch` had written it so: the checksum is right."""
    (folder / path).write_bytes(data)
    manifest = json.loads((folder / "manifest.json").read_bytes())
    entry = next(entry for entry in manifest["files"] if entry["path"] == path)
    entry["sha256"] = hashlib.sha256(data).hexdigest()
    (folder / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")


def only_records(folder, *flags):
    return scratch(folder, "--format", "jsonl", *flags)


def test_the_summary_says_how_much_was_sampled(dealt):
    output = verified(dealt, "--sample", 5, status=0)
    assert re.match(r"12 records and (6|8|10|12) of 12 printed cards: all valid", output)
    assert "12 codes" in output
    assert "at random from 3 PDFs" in output
    output = verified(dealt / "print/cards-00002.pdf", "--sample", 1, status=0)
    assert re.match(r"the 2 printed cards on [123] of 4 pages: all valid", output)


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--sample", 12), ("--sample", "ALL"), ("--jobs", 2)])
def test_a_run_no_larger_than_the_sample_is_read_whole(dealt, flags):
    output = command("verify", dealt, *flags).output
    assert output.startswith("12 records and 12 printed cards: all valid")
    assert "random" not in output


def sampled(books, wanted, *, listed):
    """Each book gives the cards on each of its pages. Returns the pages read in each."""
    files = [File(Path(), "", "print", serials=range(sum(book) * listed)) for book in books]
    pdfs = [sampling.Pdf(file, len(book)) for file, book in zip(files, books, strict=True)]
    read = [[] for _ in books]
    for drawn in sampling.rounds(pdfs, wanted):
        for n, pages in drawn.items():
            read[n] += pages
            pdfs[n].found += sum(books[n][page] for page in pages)
    assert all(len(set(pages)) == len(pages) for pages in read)
    return read, [pdf.found for pdf in pdfs]


@pytest.mark.parametrize("listed", [True, False])
@pytest.mark.parametrize("book", [[2, 0] * 100, [1] * 200, [18] * 11 + [2], [0] * 50 + [4] * 50])
def test_a_sample_is_large_enough_and_meets_every_part(book, listed):
    read, found = sampled([book] * 20 + [[0, 1]], 400, listed=listed)
    assert 400 <= sum(found) <= 1000
    assert min(found[:-1]) >= 10 and found[-1] == 1
    assert len({tuple(pages) for pages in read}) > 5


def test_a_part_that_runs_out_of_cards_is_made_up_for():
    _, found = sampled([[0] * 900 + [1], [1] * 100], 50, listed=False)
    assert found[0] == 1 and sum(found) >= 50
    assert sampled([[2, 0], [0, 3]], 50, listed=False)[1] == [2, 3]


def test_any_page_may_be_drawn():
    drawn = {sampled([[1] * 10], 1, listed=True)[0][0][0] for _ in range(300)}
    assert drawn == set(range(10))


def test_lost_pages_and_a_wrong_part_are_noticed_by_a_small_sample(run, tmp_path):
    with pypdfium2.PdfDocument((run / "print/cards-00002.pdf").read_bytes()) as document:
        document.del_page(2)
        document.save(tmp_path / "short.pdf")
    rewrite(run, "print/cards-00002.pdf", (tmp_path / "short.pdf").read_bytes())
    first, last = ((run / f"print/cards-0000{n}.pdf").read_bytes() for n in (1, 3))
    rewrite(run, "print/cards-00001.pdf", last)
    rewrite(run, "print/cards-00003.pdf", first)
    output = verified(run, "--sample", 1, status=1)
    assert '"print/cards-00002.pdf" has 3 pages, where other parts of 4 cards have 4' in output
    assert re.search(r"00003.pdf, page \d: card [1-4]: it belongs in another part", output)


def test_damaged_parts_do_not_stop_the_rest(run):
    (run / "print/cards-00001.pdf").write_bytes(b"%PDF")
    (run / "print/cards-00002.pdf").unlink()
    part = run / "private/cards-00003.jsonl.gz"
    part.write_bytes(part.read_bytes()[:200])
    (run / "private/cards-00002.csv.gz").write_bytes(b"")
    output = verified(run, "--sample", 1, status=1)
    assert output.count("was changed after it was written") == 3
    assert "cards 1 to 8: missing from the PDF" in output
    assert "cards 9 to 12: missing from the records" in output
    assert "6 faults in 8 records and 2 of 4 printed cards" in output


def test_a_wrong_code_or_serial_in_a_record_is_named(run):
    path = "private/cards-00002.jsonl.gz"
    cards = list(map(json.loads, gzip.decompress((run / path).read_bytes()).splitlines()))
    true, cards[0]["code"] = cards[0]["code"], "0000-0000"
    del cards[1]["code"], cards[2]["code"]
    cards[1]["serial"], cards[3]["serial"] = 13, 10**30
    rewrite(run, path, gzip.compress("\n".join(map(json.dumps, cards)).encode()))
    output = verified(run, "--sample", 1, status=1)
    assert "cards-00002.jsonl.gz:1: card 5: its code is not the one" in output
    assert "cards-00002.jsonl.gz:2: card 13: in the records, not the run" in output
    assert "cards-00002.jsonl.gz:4: a card: its serial number is out of range" in output
    assert "card 6: missing" in output and "card 8: missing" in output
    assert true not in output


def test_duplicates_are_sought_across_folders(tmp_path):
    one = only_records(tmp_path / "one", "--count", 3)
    two = only_records(tmp_path / "two", "--start", 4, "--count", 2)
    assert verified(one, two, status=0).startswith("5 records: all valid")
    twin = tmp_path / "twin.jsonl"
    twin.write_text(json.dumps(records(two)[1] | {"serial": 77}), encoding="utf-8")
    overlap = only_records(tmp_path / "overlap", "--start", 3, "--count", 1)
    assert verified(one, two, twin, overlap, status=1).splitlines() == [
        f"{overlap / 'private/cards.jsonl'}:1: card 3: a duplicate: another card has this serial "
        "number",
        f"{twin}:1: card 77: a duplicate: it plays just like card 5",
        "2 faults in 7 records",
    ]
    assert "named twice" in verified(one, one / "private/cards.jsonl", status=2)
    twin.write_bytes(b"")
    assert "twin.jsonl: error: no scratch card" in verified(one, twin, status=2)


def test_a_printed_card_with_no_record_is_compared_with_all_records(dealt, tmp_path):
    line = gzip.decompress((dealt / "private/cards-00001.jsonl.gz").read_bytes()).splitlines()[0]
    (tmp_path / "twin.jsonl").write_text(json.dumps(json.loads(line) | {"serial": 77}), "utf-8")
    output = verified(tmp_path / "twin.jsonl", dealt / "print/cards-00001.pdf", status=1)
    assert "cards-00001.pdf, page 1: card 1: a duplicate: it plays just like card 77" in output


def test_an_unfinished_run_says_how_to_finish_it(tmp_path):
    folder = only_records(tmp_path, "--count", 2)
    (folder / "manifest.json").rename(folder / "private/.journal")
    assert f"unfinished, so it was not checked; finish it: ludopress scratch {folder}" in verified(
        folder, status=1
    ).replace("'", "")
    assert command("scratch", folder).exit_code == 0
    verified(folder, status=0)


@pytest.mark.parametrize(
    "flags", [("--sample", 0), ("--sample", "many"), ("--seed", "a"), ("--difficulty", "easy")]
)
def test_bad_flags_are_refused(dealt, flags):
    assert f"error: {flags[0]}" in verified(dealt, *flags, status=2)


def test_a_path_is_needed():
    assert "nothing to verify" in verified(status=2)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", ""),
        ('"spikes":true', '"spikes":false'),
        ('"spikes":true', '"spikes":1'),
        ('"spikes":true,', ""),
        ('"spikes":true', '"spikes":true,"spikes":false'),
        ('"spikes":true', '"spikes":true,"spi\\u006bes":1'),
        ('"kind":"empty"', '"kind":"empty","spikes":true'),
        ('"kind":"trap"', '"kind":"empty"'),
        ('"next":[2]', '"next":[]'),
        ('"next":[2]}', '"next":[2]'),
        ('"id":3', '"id":true'),
        (',"solution":', ',"spaces":[],"solution":'),
        ('"board":1', '"board":{"a":1,"spaces":[],"tablet":0}'),
    ],
)
def test_the_quick_parse_agrees_with_a_plain_one(dealt, tmp_path, old, new):
    """A space after a comma changes no meaning, but keeps a line from being parsed in pieces."""
    text = gzip.decompress((dealt / "private/cards-00001.jsonl.gz").read_bytes()).decode()
    line = text.splitlines()[0].replace(old, new, 1)
    (tmp_path / "a.jsonl").write_text(f"{line}\n{line.replace(',', ', ')}", encoding="utf-8")
    quick, plain = (v._replace(where="") for v in REFEREE.on_records(tmp_path / "a.jsonl"))
    assert quick == plain


@pytest.mark.slow
def test_a_million_cards_fit_in_a_small_ledger():
    def verdicts():
        for n in range(1, 1_000_001):
            yield Verdict(n, f"a:{n}", plays=17 if n == 999_999 else n, face=n)

    faults = ledger.Faults()
    recorded, printed = (ledger.Ledger("{}:{}".format, faults) for _ in range(2))
    batch = ledger.batch_of(verdicts(), 0, None)
    tracemalloc.start()
    for book in (recorded, printed):
        book.enter(batch)
        book.close()
    ledger.compare(printed, recorded, REFEREE)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert faults.shown == ["0:999999: card 999999: a duplicate: it plays just like card 17"]
    assert peak < 250e6
