"""The generators, the proofs, a user's own spec, and the kit read back."""

from collections import Counter
from itertools import combinations

import pypdfium2
import pytest

import ludopress
from ludopress.games.odd_places import wording
from ludopress.games.odd_places.board.checks import prove, tokens_needed
from ludopress.games.odd_places.draw.kit import draw
from ludopress.games.odd_places.generate import generate_tiles
from ludopress.kit import InputError, Printing, Problems, Stream, inventory
from tests.support.built_in import usual_documents
from tests.support.matrices import quick
from tests.support.ranch import edition, words_on


def faults(tiles):
    problems = Problems()
    prove(edition().spec, tiles, problems)
    return [problem.message for problem in problems]


def flooded(tile, start):
    """Reachability worked out without the grid's code."""
    walls = {frozenset(wall) for wall in tile.walls}
    squares = {(x, y) for x in range(5) for y in range(5)}
    wet, edge = set(), {start}
    while edge:
        wet |= edge
        pairs = ((a, b) for a in edge for b in squares - wet if frozenset((a, b)) not in walls)
        edge = {b for a, b in pairs if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1}
    return wet


@pytest.mark.parametrize("seeds", [10, pytest.param(100, marks=pytest.mark.slow)])
def test_the_proofs_hold_for_every_seed(seeds):
    layouts = set()
    for seed in range(seeds):
        tiles = generate_tiles(edition().spec, Stream(seed))
        layouts.add(tiles)
        assert faults(tiles) == []
        for tile in tiles:
            assert not tile.walls or len(flooded(tile, tile.entries[0])) == 25
            marks = [tile.fate, *tile.hides, *filter(None, (tile.compass, tile.gap))]
            assert len(set(marks)) == len(marks)
            if tile.kind in ("forest", "shed"):
                assert set(tile.chances) <= {1, 2, 3}
            assert tile.hides or tile.kind in ("start", "maze")
    assert len(layouts) == seeds


def test_a_walled_in_fate_square_fails_the_proof():
    *others, room = edition().data.tiles
    x, y = room.fate
    around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
    walled = room.model_copy(update={"walls": tuple((room.fate, other) for other in around)})
    [fault] = faults([*others, walled])
    assert fault.startswith('on "Bathroom", the Fate square cannot be reached')


def test_the_most_tokens_needed_are_those_worked_by_hand():
    needed = tokens_needed(edition().spec, edition().data.tiles)
    # Four searches of an edge with one chance; three players with two Paths and two borrowed each.
    assert (needed["foliage"], needed["path"], needed["turn"], needed["item"]) == (16, 12, 16, 3)


def own_spec(folder, text):
    path = folder / "game.yaml"
    path.write_text(f"game: odd-places\n{text}\n", encoding="utf-8")
    return path


def item(fields):
    return f"items:\n  Thing: {{kind: aid, {fields}}}"


def twins(fields):
    return f"inhabitants:\n  The Twins: {{{fields}}}"


@pytest.mark.parametrize(
    ("text", "message"),
    quick(
        [
            (item("does: [teleport 2]"), 'there is no effect "teleport"'),
            (item("does: [heal 9]"), '"9" is not from 1 to 6'),
            (item("does: [heal 1 everyone]"), 'there is no target "everyone"'),
            (item("does: [heal 1 if sad]"), 'there is no condition "sad"'),
            (item("does: [vanish 2]"), '"vanish" cannot be followed by "2"'),
            (item("does: [{do: heal}]"), "an effect is a few words"),
            (item("does: [check]"), '"check" cannot be used on an Item card'),
            (item("does: [heal 1 if blood]"), "asks about the inhabitant's turn"),
            (item("does: [hurry 3]"), "could be used without end"),
            (item("modifiers: {luck: 1}"), '"luck"'),
            (item("cost: 1"), "the item does nothing"),
            (twins("traits: [hurt 1]"), "does not say whom"),
            (
                twins(f"actions: [{'{name: Lurks}, ' * 7}]"),
                'no device in the deck can film "The Twins"',
            ),
            (twins("traits: [vanish]"), 'no weapon in the deck can weaken "The Twins"'),
            (twins("virtual: true, through: doors"), "could never leave virtual space"),
            ("popcorn:\n  Bats: {at: Attic}", 'cannot be placed on "Attic"'),
            ("popcorn:\n  Bats: {lingering: [hold]}", "could never leave"),
            ("tokens:\n  path: 11", 'may need 12 "path" tokens'),
            ("rooms:\n  Shed: {doors: 2, furniture: [bed]}", 'two tiles are called "Shed"'),
            (f"rooms:\n  Hall: {{furniture: [{'sofa, ' * 8}]}}", "its furniture does not fit"),
        ],
        0,
        7,
        14,
    ),
)
def test_a_faulty_spec_is_refused_at_its_line(text, message, tmp_path):
    with pytest.raises(InputError) as refusal:
        ludopress.generate(own_spec(tmp_path, text))
    problem = next(p for p in refusal.value.problems if message in p.message)
    assert problem.hint
    assert problem.place.line


def parts():
    return [part for document in usual_documents("odd-places") for part in document.components]


def rules_text():
    (book,) = usual_documents("odd-places")[-1].components
    return " ".join(words_on(page.scene) for page in book.faces)


def test_every_part_is_printed_in_the_sources_number():
    tokens = {"fate": 12, "prey": 4, "footage": 4, "turn": 16, "item": 5, "popcorn": 16}
    tokens |= {"padlock": 12, "foliage": 16, "path": 12, "found": 4, "not-found": 8}
    expected = {f"{name}-tokens": count for name, count in tokens.items()}
    expected |= {"indoor-tiles": 15, "outdoor-tiles": 9, "start-tile": 1, "diary-cards": 4}
    expected |= {"item-cards": 30, "popcorn-cards": 30, "explorer-standees": 12}
    expected |= {"explorer-profiles": 6, "inhabitant-standees": 24, "inhabitant-profiles": 12}
    expected |= {"white-dice": 3, "black-dice": 3, "compass-die": 1}
    ours = {"secret-doors": 14, "player-aids": 2, "compass-stickers": 1, "rulebook": 1}
    ours |= {"markers": 25, "marker-tags": 25, "inhabitant-cards": 24}
    assert {line.name: line.copies for line in inventory(parts())} == expected | ours
    assert set(Counter(one.kind for one in edition().spec.inhabitants.values()).values()) == {6}


@pytest.mark.parametrize(
    "names",
    [
        ("foliage-tokens", "path-tokens"),
        ("found-tokens", "not-found-tokens"),
        *((name,) for name in ("indoor-tiles", "outdoor-tiles")),
        *((f"{deck}-cards",) for deck in ("item", "popcorn", "diary")),
    ],
)
def test_hidden_parts_are_alike_from_behind(names):
    first, *others = (part for part in parts() if part.name in names)
    assert others
    for part in others:
        assert (part.back, part.outline, part.size) == (first.back, first.outline, first.size)
        assert part.front != first.front


def test_inhabitant_cards_show_only_their_class_from_behind():
    spec, cards = edition().spec, [part for part in parts() if part.name == "inhabitant-cards"]
    assert sorted(card.fields["name"] for card in cards) == sorted(spec.inhabitants)
    for one, other in combinations(cards, 2):
        kinds = {spec.inhabitants[card.fields["name"]].kind for card in (one, other)}
        assert (one.back == other.back) == (len(kinds) == 1)
        assert one.size == other.size and one.front != other.front


def test_every_tile_has_a_marker_that_fits_on_one_square_and_a_tag_to_match():
    markers, tags = ([p for p in parts() if p.name == name] for name in ("markers", "marker-tags"))
    numbers = [str(n + 1) for n in range(len(edition().data.tiles))]
    assert [words_on(marker.front) for marker in markers] == numbers
    assert [words_on(tag.front) for tag in tags] == [f"{n} ON THIS TILE" for n in numbers]
    tile = next(part for part in parts() if part.name == "indoor-tiles")
    assert max(marker.width for marker in markers) < tile.width / 5


def test_a_room_of_ones_own_brings_its_marker(tmp_path):
    path = own_spec(tmp_path, "rooms:\n  Attic: {doors: 2, furniture: [trunk]}")
    assert ludopress.generate(path).data.markers == 26


def test_the_rulebook_and_the_aid_give_one_rule_for_outdoor_doors():
    rule = "an edge between two outdoor tiles is one door, Path or no Path"
    aid = next(part for part in parts() if part.name == "player-aids")
    assert rule in words_on(aid.back)
    assert rule in rules_text()


def test_the_first_page_and_the_rulebook_estimate_the_playing_time():
    # 43, 81, 132 and 181 turns of 45 seconds are 32, 61, 99 and 136 minutes.
    said = (
        "Allow about 30, 60, 100 or 135 minutes for 1, 2, 3 or 4 players. "
        "That is an estimate, from simulated games at an assumed 45 seconds a turn."
    )
    assert said in usual_documents("odd-places")[0].opening.blurb
    assert said in rules_text()


def test_no_profile_and_no_rule_speaks_of_a_bonus_to_wounds():
    profiles = [part for part in parts() if part.name == "inhabitant-profiles"]
    said = " ".join(words_on([*part.front, *part.back]) for part in profiles)
    assert (said.count("Power"), said.count("Wounds")) == (24, 0)
    assert "Wounds" not in rules_text()


def test_tokens_in_the_bag_share_an_outline():
    bag = {f"{name}-tokens" for name in ("fate", "item", "popcorn", "padlock")}
    assert len({(part.outline, part.size) for part in parts() if part.name in bag}) == 1


def test_no_two_cards_play_alike():
    spec = edition().spec
    looks = {"icon", "flavour", "portrait", "role"}
    for deck in (spec.items, spec.popcorn, spec.explorers, spec.inhabitants):
        assert len({card.model_dump_json(exclude=looks) for card in deck.values()}) == len(deck)


def test_a_cards_words_come_from_its_data():
    spec = edition().spec
    assert wording.item_text(spec.items["Thorn Rosary"]) == (
        "**Use (1 Action):** Roll to attack with **Martyrdom**. Then lose 1 Health."
    )
    assert wording.popcorn_text(spec.popcorn["Under the Bed"]).splitlines() == [
        "**Claim:** On the Fate square, spend 2 Actions.",
        "**Then:** Draw 2 Item cards.",
        "**{fate} Fate:** You are held.",
    ]


@pytest.mark.slow
def test_a_users_own_card_is_printed_and_played(tmp_path):
    card = "{kind: aid, count: 4, once: true, does: [find 1], flavour: '**{fate}**'}"
    path = own_spec(tmp_path, f"items:\n  Lucky Dip: {card}")
    built = ludopress.build(path, out=tmp_path / "kit")
    pages = pypdfium2.PdfDocument(built.folder / "odd-places.pdf")
    printed = " ".join(page.get_textpage().get_text_range() for page in pages)
    assert printed.count("Lucky Dip") == printed.count("**{fate}**") == 4
    counts = ludopress.playtest(path, games=10, players=2).as_json()["counts"]
    assert counts["item used"]["Lucky Dip"]["times"] > 0


def test_text_that_cannot_fit_is_an_error_at_its_card(tmp_path):
    path = own_spec(tmp_path, item(f"does: [heal 1], flavour: {'W' * 100}"))
    problems = Problems()
    with pytest.raises(InputError, match="does not fit") as refusal:
        draw(ludopress.generate(path), Printing(), problems)
    assert refusal.value.problems[0].key == ("items", "Thing")
