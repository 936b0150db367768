"""Cards are fair, winnable, unique, and a pure function of the edition, the seed and the serial."""

import gzip
import hashlib
import json
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from ludopress.games.portalnomicon.run import dealer
from ludopress.games.portalnomicon.run.dealer import deal, shuffles
from ludopress.games.portalnomicon.run.likeness import likeness, shuffles_alike
from ludopress.games.portalnomicon.run.records import jsonl_bytes
from ludopress.games.portalnomicon.run.referee.judging import Shown, most_medallions
from ludopress.games.portalnomicon.spec import Tablet
from ludopress.kit import InputError, Stream
from ludopress.runs.dealing import parts
from ludopress.runs.dealing.uniqueness import (
    fingerprints,
    refuse_duplicates,
)
from tests.support.scratch import command, level, records, saved_edition, scratch, spec_with

SLOW = pytest.mark.slow


def dealt(serials, edition=None, seed="seed"):
    edition = edition or saved_edition()
    return deal(edition.data.boards, edition.spec, Stream(seed), serials)


def replayed(record):
    """The medallions that a record's solution carries out, if every trap has spikes."""
    spaces, here, wounds, gold = record["spaces"], 0, 0, 0
    for block, moves in zip(record["tablet"], record["solution"], strict=False):
        assert not Counter(move["number"] for move in moves) - Counter(block)
        for move in moves:
            ends = {here}
            for _ in range(move["number"]):
                ends = {ahead for end in ends for ahead in spaces[end]["next"] or [end]}
            assert move["to"] in ends - {here}
            here = move["to"]
            wounds += spaces[here]["kind"] == "trap"
            gold += spaces[here]["kind"] == "medallion"
    assert spaces[here]["kind"] == "portal"
    assert wounds < 3
    return gold


@pytest.mark.parametrize(
    ("difficulty", "count"),
    [("normal", 60), *(pytest.param(d, 1000, marks=SLOW) for d in ("easy", "normal", "hard"))],
)
def test_cards_keep_every_promise(difficulty, count):
    edition = level(difficulty)
    band, odds = edition.spec.level.grade, edition.data.odds[0]
    assert band.min <= odds.grade <= band.max
    assert odds.accepted >= 0.3

    lines = jsonl_bytes(edition, dealt(range(1, count + 1), edition), [""] * count).splitlines()
    cards = list(map(json.loads, lines))
    for card in cards:
        assert Counter(n for block in card["tablet"] for n in block) == {1: 12, 2: 12, 3: 12, 4: 12}
        assert [len(block) for block in card["tablet"]] == [3] * 16
        assert sum(len(space["next"]) == 2 for space in card["spaces"]) >= 3
        assert [space["kind"] for space in card["spaces"] if not space["next"]] == ["portal"]
        assert replayed(card) >= 12
    spikes = [s["spikes"] for card in cards for s in card["spaces"] if s["kind"] == "trap"]
    assert abs(np.mean(spikes) - 2 / 3) < 4 * (2 / 9 / len(spikes)) ** 0.5
    assert len({str([sorted(block) for block in card["tablet"]]) for card in cards}) == count


def test_the_solution_is_the_best_that_the_referee_can_find():
    edition, scores = saved_edition(), set()
    board = edition.data.boards[0]
    spaces = tuple((n, space.kind, space.next) for n, space in enumerate(board.spaces))
    for card in dealt(range(1, 13)):
        gold = replayed(json.loads(jsonl_bytes(edition, [card], [""])))
        shown = Shown(spaces=spaces, spikes={}, tablet=card.tablet, highest=4, talismans=3, goal=12)
        assert gold == most_medallions(shown, at_least=12)
        scores.add(gold)
    assert len(scores) > 1


def test_a_saved_run_deals_the_same_cards_for_ever(tmp_path):
    folder = scratch(tmp_path, "--count", 200, "--format", "csv")
    digest = hashlib.sha256((folder / "private/cards.csv").read_bytes()).hexdigest()
    assert digest == "a3cf31388cad94a3f75de25786533427918e8af6f029b04384992dc5ea398d4b"


def test_a_card_does_not_depend_on_its_batch(monkeypatch):
    # A higher goal refuses many shuffles, so that redealing is tried too.
    spec = spec_with(ranks=[{"name": "a", "medallions": 0}, {"name": "b", "medallions": 13}])
    boards, stream = saved_edition().data.boards, Stream("seed")
    whole = deal(boards, spec, stream, range(1, 101))
    assert whole[41:42] == deal(boards, spec, stream, range(42, 43))
    monkeypatch.setattr(dealer, "_WORTH_PROVING", 1)
    assert whole[50:70] == deal(boards, spec, stream, range(51, 71))


@SLOW
def test_start_501_gives_the_cards_of_a_full_run(tmp_path):
    whole = scratch(tmp_path / "whole", "--count", 600, "--format", "jsonl")
    rest = scratch(tmp_path / "rest", "--start", 501, "--count", 100, "--format", "jsonl")
    assert records(rest) == records(whole)[500:]


def test_another_seed_deals_other_cards():
    assert not set(dealt(range(1, 6))) & set(dealt(range(1, 6), seed="other"))


def test_boards_take_turns_by_serial():
    edition = saved_edition()
    cards = deal(edition.data.boards * 3, edition.spec, Stream(1), range(5, 10))
    assert [(card.serial, card.board) for card in cards] == [(5, 1), (6, 2), (7, 0), (8, 1), (9, 2)]


def test_every_shuffle_is_as_likely():
    tablets = shuffles(Tablet(highest=2, copies=4, block=2), [Stream(1)] * 7000)
    counts = np.array(list(Counter(tablet.tobytes() for tablet in tablets).values()))
    assert len(counts) == 70
    assert ((counts - 100) ** 2 / 100).sum() < 69 + 4 * 138**0.5


def test_redealing_ends_with_a_reason(monkeypatch):
    monkeypatch.setattr(dealer, "MAX_SHUFFLES", 20)
    with pytest.raises(InputError, match="20 shuffles gave no tablet"):
        deal(saved_edition().data.boards, spec_with(tablet__copies=6), Stream(1), range(1, 2))


def test_the_chance_of_playing_alike_equals_brute_force():
    tablet = Tablet(highest=4, copies=2, block=2)
    orders = set(permutations(tablet.numbers))
    alike = Counter(str([sorted(order[n : n + 2]) for n in range(0, 8, 2)]) for order in orders)
    assert shuffles_alike(tablet) == pytest.approx(sum(n * n for n in alike.values()) / 2520**2)


@pytest.mark.parametrize("at_once", [1, 3, 100])
def test_cards_that_differ_only_within_blocks_are_duplicates(tmp_path, monkeypatch, at_once):
    monkeypatch.setattr("ludopress.runs.dealing.uniqueness._AT_ONCE", at_once)
    cards, edition = dealt(range(1, 5)), saved_edition()

    def files():
        (tmp_path / "a").write_bytes(fingerprints(likeness(edition, cards[:2])))
        (tmp_path / "b").write_bytes(fingerprints(likeness(edition, cards[2:])))
        return [tmp_path / "a", tmp_path / "b"]

    refuse_duplicates(files(), range(1, 5))
    cards[3] = cards[3]._replace(tablet=tuple(block[::-1] for block in cards[1].tablet))
    with pytest.raises(InputError, match="cards 2 and 4 play alike"):
        refuse_duplicates(files(), range(1, 5))


def test_parts_hold_the_cards_of_a_whole_run(tmp_path, monkeypatch):
    flags = "--start", 7, "--count", 20, "--format", "jsonl"
    whole = scratch(tmp_path / "whole", *flags)
    monkeypatch.setattr(parts, "PART_SIZE", 10)
    one = scratch(tmp_path / "parts", *flags, "--jobs", 1)
    files = sorted(one.glob("private/*.gz"))
    assert [file.name for file in files] == [f"cards-0000{n}.jsonl.gz" for n in (1, 2, 3)]
    joined = b"".join(gzip.decompress(file.read_bytes()) for file in files)
    assert joined == (whole / "private/cards.jsonl").read_bytes()
    assert "20 records: all valid" in command("verify", one).output


@SLOW
def test_two_workers_print_the_same_parts_as_one(tmp_path):
    one, two = (scratch(tmp_path / str(n), "--count", 4100, "--jobs", n) for n in (1, 2))
    assert len(list(one.glob("print/cards-*.pdf"))) == 3
    assert (one / "manifest.json").read_bytes() == (two / "manifest.json").read_bytes()
