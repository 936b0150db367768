"""The promises of each kind, against brute force and exact figures."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb, sqrt

import pytest

import ludopress
from ludopress.declarative.copies import calls
from ludopress.declarative.copies.referee import rules_of
from ludopress.generators.permutations import Permutation, nth_combination
from ludopress.generators.streams import Stream
from tests.support.own_runs import PRIZES, RUNS, spec, values_of

pytestmark = pytest.mark.usefixtures("here")


def edition_of(run):
    return ludopress.generate(spec(run))


@pytest.mark.parametrize("size", [1, 2, 2000, 2001, 2500, 3001])
def test_a_permutation_gives_each_once_and_goes_back(size):
    order = Permutation(Stream(size), size)
    found = [order[n] for n in range(size)]
    assert sorted(found) == list(range(size))
    assert [order.index(value) for value in found[:50]] == list(range(size))[:50]


def test_combinations_are_numbered_without_gap_or_repeat():
    found = {tuple(nth_combination(7, 3, n)[::-1]) for n in range(comb(7, 3))}
    assert found == set(combinations(range(7), 3))


@pytest.mark.parametrize("kind", RUNS)
def test_any_range_is_dealt_alone_and_keeps_the_rules(kind):
    edition = edition_of(kind)
    last = 12 if "ticket" in RUNS[kind] else 40
    whole = values_of(edition, range(1, last + 1))
    assert values_of(edition, range(1, last + 1), seed="another") != whole
    assert values_of(edition, range(7, 11)) == whole[6:10]
    assert values_of(edition, range(3, 4)) == whole[2:3]
    rules = rules_of(edition.stored.spec, edition.stored.data)
    for values in whole:
        rules.judge(values)
    if "ticket" in RUNS[kind]:
        won = Counter(values["prize"] for values in whole)
        assert won == {"Hamper": 1, "Mug": 2, "Sticker": 3, None: 6}


def test_the_fullest_raffle_holds_every_possible_face_once():
    faces = list(product("ABC", repeat=4))
    losers = {face for face in faces if max(Counter(face).values()) < 3}
    winners = {face for face in faces if face.count("A") == 3}
    run = "ticket: {prizes: {A: %d}, blanks: [B, C], play: match 3 of 4}, count: %d"
    count = len(winners) + len(losers)
    tickets = values_of(edition_of(run % (len(winners), count)), range(1, count + 1))
    assert {tuple(t["panels"]) for t in tickets if t["prize"]} == winners
    assert {tuple(t["panels"]) for t in tickets if not t["prize"]} == losers
    with pytest.raises(ludopress.InputError, match=f"only {len(losers)} such can differ"):
        edition_of(run % (len(winners), count + 1))


def test_the_last_sheet_that_can_differ_is_dealt():
    run = "count: 18, values: {a: {pick: 2, from: [x, y, z]}, b: {grid: 2x2, holds: {Tree: 2}}}"
    sheets = values_of(edition_of(run), range(1, 19))
    assert len({(frozenset(r["name"] for r in s["a"]), str(s["b"])) for s in sheets}) == 18


def test_a_value_keeps_its_luck_when_another_is_added():
    run = "values: {%s n: {number: 1..999999999}}"
    one, two = (values_of(edition_of(run % m), range(1, 6)) for m in ("", "m: {number: 1..6},"))
    assert [values["n"] for values in one] == [values["n"] for values in two]


def test_the_most_word_cards_is_that_of_brute_force():
    lines = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
    cards = ((*order[:4], "", *order[4:]) for order in permutations("abcdefgh"))
    most = len({frozenset(frozenset((c[x], c[y], c[z])) for x, y, z in lines) for c in cards})
    with pytest.raises(ludopress.InputError, match=f"only {most:,} of these bingo cards"):
        edition_of("count: 9999, bingo: {words: [a, b, c, d, e, f, g, h], grid: 3x3, free: true}")


def test_packs_use_a_slots_cards_evenly():
    packs = values_of(edition_of("pack"), range(1, 25))
    counts = Counter(card["name"] for pack in packs for card in pack["cards"])
    assert {counts[f"Imp {n}"] for n in range(12)} == {6}
    assert {counts[name] for name in ("Wyrm", "Ogre", "Titan")} == {8}


@pytest.mark.parametrize(
    ("run", "figure"),
    [
        (f"count: 5, ticket: {{{PRIZES}}}", "there are 6 prizes for 5 tickets"),
        ("bingo: {words: words.csv}", "a card takes 24 words, and there are 12"),
        ("count: 12, values: {n: {number: 2..12}}", "only 11 of these sheets can differ"),
        ("values: {g: {pick: 13, from: words.csv}}", "13 cannot be picked from a list of 12"),
        ("values: {g: {grid: 2x2, holds: {Tree: 5}}}", "4 squares for 5 things"),
        ("values: {m: {map: {grid: 3x3, terrain: {sea: 1}}}}", "only 1 of these sheets"),
        ("values: {m: {maze: {grid: 2x2}}}", "only 4 of these sheets"),
        ("count: 106, pack: {from: set, slots: [{count: 2}]}", "only 105 of these packs"),
        ("pack: {from: set, slots: [{count: 3, where: {rarity: rare}}]}", "the deck has 2 to"),
        ("pack: {from: set, slots: [{count: 14}, {count: 2}]}", "2 slots together take 16"),
        ("start: 2000000, pack: {from: set, slots: [{count: 40}], repeats: true}", "1,000,000"),
        ("count: 9000000, bingo: 90", "stop at card 471,404"),
    ],
)
def test_an_impossible_demand_is_refused_with_its_figure(run, figure, here):
    with pytest.raises(ludopress.InputError, match=figure):
        ludopress.deal(spec(run), out="run")
    assert not (here / "run").exists()


@pytest.mark.parametrize(
    ("heading", "row"),
    [("Word,Note", "{0},a {0}"), ("Qty;Phrase", "1;{}"), ("Bingo words", "{}"), ("Birds", "{}")],
)
def test_a_heading_or_a_note_is_no_bingo_word(here, heading, row):
    birds = ["Auk", "Coot", "Crow", "Dove", "Emu", "Gull", "Jay", "Kite", "Lark"]
    game = spec("bingo: {words: birds.csv, grid: 3x3}")
    (game / "birds.csv").write_text("\n".join([heading, *map(row.format, birds)]), "utf-8")
    assert list(ludopress.generate(game).data.run.words) == birds


def exact_calls(lines, balls):
    """The mean and variance of the call that first fills a line, by inclusion and exclusion."""
    sizes = Counter()
    for number in range(1, len(lines) + 1):
        for chosen in combinations(lines, number):
            sizes[len(set().union(*chosen))] += (-1) ** (number + 1)
    waiting = [
        1 - sum(Fraction(sign * comb(n, size), comb(balls, size)) for size, sign in sizes.items())
        for n in range(balls)
    ]
    mean = sum(waiting)
    return float(mean), float(sum((2 * n + 1) * p for n, p in enumerate(waiting)) - mean**2)


def test_simulated_calls_agree_with_the_exact_figure_for_one_card():
    five = range(5)
    lines = [{(r, c) for c in five} for r in five] + [{(r, c) for r in five} for c in five]
    lines += [{(n, n) for n in five}, {(n, 4 - n) for n in five}]
    lines = [line - {(2, 2)} for line in lines]
    assert exact_calls(lines, 75)[0] == pytest.approx(41.3686, abs=1e-4)
    games = 20_000
    played = calls.played(edition_of("75"), 1, games)
    for goal, wanted in ("a line", lines), ("a full card", [set().union(*lines)]):
        mean, variance = exact_calls(wanted, 75)
        assert abs(played[goal].mean() - mean) < 3 * sqrt(variance / games)
    house = calls.played(edition_of("90"), 1, games)["a full house"]
    mean, variance = exact_calls([set(range(n, n + 15)) for n in range(0, 90, 15)], 90)
    assert abs(house.mean() - mean) < 3 * sqrt(variance / games)


def test_cards_that_hold_every_word_always_tie_for_a_full_card():
    edition = edition_of("count: 5, bingo: {words: words.csv, grid: 4x3}")
    full = calls.odds(edition, 5)[-1]
    assert (full.mean, full.tie, calls.odds(edition, 1)[-1].tie) == (12, 1, 0)
