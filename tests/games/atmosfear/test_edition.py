"""What the spec and the seed make, what is refused, and what is printed."""

import json
from collections import Counter

import pytest
import yaml

import ludopress
from ludopress.games.atmosfear.generate import new_evening, schedule_faults
from ludopress.games.atmosfear.spec import COLOURS
from ludopress.games.atmosfear.wording import order_lines
from ludopress.kit import InputError, Stream
from tests.support.atmosfear import edition
from tests.support.pages import page_texts


@pytest.fixture(scope="module")
def folder(built):
    return built("atmosfear").folder


def test_every_part_is_printed_in_the_right_number(folder):
    manifest = json.loads((folder / "manifest.json").read_bytes())
    assert {part["name"]: part["count"] for part in manifest["components"]} == {
        "hub": 1,
        "provinces": 6,
        "harbingers": 6,
        "numb-skulls": 6,
        "slabs": 6,
        "gates": 4,
        "keystones": 36,
        "well-of-fears": 1,
        "character-cards": 6,
        "soul-ranger-cards": 6,
        "fate-cards": 30,
        "duel-cards": 42,
        "fear-slips": 12,
        "cue-cards": 45,
        "rulebook": 1,
    }
    assert {file["path"]: file["role"] for file in manifest["files"]}[
        "gatekeeper.html"
    ] == "companion"


def test_the_cue_cards_carry_each_order_and_both_its_times(folder):
    pages = page_texts(folder / "atmosfear-cue-cards.pdf")
    fronts, backs = " ".join(pages[::2]), " ".join(pages[1::2])
    for number, event in enumerate(edition().data.events, 1):
        assert " ".join([*order_lines(event), event.at]) in fronts
        minutes, seconds = divmod(3600 - event.left, 60)
        assert f"shows {minutes}:{seconds:02} {event.at} left in the hour {number} of 45" in backs


def test_the_character_cards_show_the_powers_that_are_played(folder):
    printed = " ".join(page_texts(folder / "atmosfear-cards.pdf"))
    for n, province in enumerate(edition().data.provinces):
        index = printed[printed.index(f"{edition().spec.harbinger(n).name} Duel") :]
        for name, power in (
            ("Duel", "duel"),
            ("Double Dice", "dice"),
            ("Occupation", "occupation"),
        ):
            assert index.split(f"{name} ")[1].split()[0] == COLOURS[province.powers.index(power)]


def test_the_rulebook_prints_the_adjustment_for_each_table(folder):
    assert (
        "Players Slow Usual Fast "
        "3 No change 2 of each 2 of each "
        "4 Head start 1 3 of each 2 of each "
        "5 Pause No change 3 of each "
        "6 Pause, head start 2 No change 3 of each"
    ) in " ".join(page_texts(folder / "atmosfear-rules.pdf"))


def test_powers_are_a_latin_square_with_the_duel_on_each_harbingers_own_colour():
    rows = [province.powers for province in edition().data.provinces]
    assert all(len(set(line)) == 6 for line in [*rows, *zip(*rows, strict=True)])
    assert [row[n] for n, row in enumerate(rows)] == ["duel"] * 6
    assert all(card.freedom != card.dice for card in edition().data.rangers)


def test_a_new_evening_changes_only_the_schedule():
    usual, new = edition().data, ludopress.generate("atmosfear", set={"evening": 1}).data
    assert (new.provinces, new.rangers) == (usual.provinces, usual.rangers)
    assert sum(a.say != b.say for a, b in zip(usual.events, new.events, strict=True)) > 20


def test_every_new_evening_keeps_the_orders_the_deadline_and_the_checks():
    listed = edition().spec.events
    evenings = {new_evening(listed, Stream(seed)) for seed in range(40)}
    assert len(evenings) == 40
    for events in evenings:
        assert Counter(e.say for e in events) == Counter(e.say for e in listed)
        assert {e.say for e in events[:7]} == {e.say for e in listed[:7]}
        assert (events[7], events[-1]) == (listed[7], listed[-1])
        assert list(schedule_faults(events)) == []


def without(*times):
    return [event for event in edition().spec.events if event.at not in times]


def moved(at, to):
    return [e.model_copy(update={"at": to}) if e.at == at else e for e in edition().spec.events]


@pytest.mark.parametrize(
    ("events", "cause"),
    [
        (lambda: without("0:00"), "is not the end"),
        (lambda: without("50:08"), "exactly one deadline"),
        (lambda: moved("56:30", "57:40"), "30 seconds or more after 57:48"),
        (lambda: moved("56:30", "58:30"), "30 seconds or more after 57:48"),
        (lambda: without("32:39"), "38:30 may banish a player for over 10 minutes"),
        (lambda: without("25:46"), "never lifted"),
        (lambda: [*moved("0:00", "0:40"), edition().spec.events[-1]], "ends the game early"),
    ],
)
def test_each_check_of_a_schedule_fails_on_a_planted_fault(events, cause):
    assert cause in " ".join(fault.problems[0].message for fault in schedule_faults(events()))


def cards(**last):
    plain = [{"name": f"Card {n}", "icon": "bat", "then": [{"do": "miss"}]} for n in range(5)]
    return {"fate": [*plain, plain[0] | {"name": "Last"} | last]}


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        (cards(then=[{"do": "mis"}]), "cannot be"),
        (cards(then=[]), "nothing happens"),
        (cards(then=[{"do": "fate"}]), "only the Gatekeeper"),
        (cards(then=[{"do": "surrender"}]), "needs an opponent"),
        (cards(then=[{"do": "banish", "n": 2}]), "nothing to count"),
        (cards(then=[{"do": "return", "by": "die"}]), "cannot be counted"),
        (cards(then=[{"do": "release", "who": "rival"}]), "whole table"),
        (cards(then=[{"do": "miss", "who": "leader", "only": "ranger"}]), "leave players out"),
        ({"adjustments": [{"pace": "slow", "players": [2]}]}, "3 to 6"),
        ({"adjustments": [{"pace": "slow"}, {"pace": "slow", "players": [4]}]}, "2 adjustments"),
        (cards(either=[[{"do": "miss"}]]), "not a choice"),
        (cards(players=[2]), "3 to 6"),
        (cards(name="Card 1"), "share this name"),
        (cards(icon="no-such-thing"), "no icon"),
        ({"fate": cards()["fate"][:4]}, "4 Fate cards, and may draw 5"),
        ({"events": [{"at": "61:00", "say": "", "then": [{"do": "end"}]}] * 2}, "not a time"),
        (
            {"events": [{"at": "1:00", "to": "all", "say": "", "then": [{"do": "miss"}]}] * 2},
            "one player",
        ),
        ({"harbingers": {"red": {"name": "Khufu"}}}, "share a name"),
        ({"provinces": {"squares": {"min": 3, "max": 5}}}, "had 3 to 5 squares"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_spec_is_refused_with_its_line(tmp_path, spec, cause):
    file = tmp_path / "game.yaml"
    file.write_text(yaml.safe_dump({"game": "atmosfear", **spec}), encoding="utf-8")
    with pytest.raises(InputError) as refusal:
        ludopress.build(file, out=tmp_path / "out")
    [problem, *_] = refusal.value.problems
    assert cause in problem.message
    assert problem.place.file.endswith("game.yaml") and problem.place.line
    assert not (tmp_path / "out").exists()
