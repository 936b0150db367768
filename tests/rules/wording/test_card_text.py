"""The sentences on cards. `phrases.txt` has each phrase, and then what is printed for it."""

from functools import cache
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from ludopress.rules import steps, values
from ludopress.rules.tree import Node, walk
from ludopress.rules.wording import Wording
from ludopress.rules.wording.grammar import a, many_of, one_of
from tests.support.sketches import Played, first, sketch
from tests.support.worded import STRUCTURES, sampler

LINES = Path(__file__).with_name("phrases.txt").read_text(encoding="utf-8").splitlines()
PHRASES, PRINTED = LINES[::2], [line.strip() for line in LINES[1::2]]
LASTING = {
    "your other creatures have +1 attack": "Your other Creatures have +1 attack.",
    "if you are rich, this card has +2 attack": "While you are rich, this card has +2 attack.",
    "each card in market has -1 cost": "Cards in the market have −1 cost.",
    "rival red creatures have +1 cost for each of your owls": (
        "Rival Red Creatures have +1 cost for each Owl you have in play."
    ),
}
PARTNERS = "your partner draws 1 card"


@cache
def everything():
    return sampler(cells=PHRASES)


def card(phrase, column="Effect", *, icons=None, escape=str, **options):
    wording = Wording(sampler(cells=[phrase], column=column, **options))
    return wording.card(column.lower(), 1, icons=icons, escape=escape)


def test_each_phrase_prints_as_its_sentence():
    wording = Wording(everything())
    printed = [wording.card("effect", face) for face in range(1, len(PHRASES) + 1)]
    assert dict(zip(PHRASES, printed, strict=True)) == dict(zip(PHRASES, PRINTED, strict=True))


def test_lasting_effects_are_statements():
    wording = Wording(sampler(cells=LASTING, column="Lasting"))
    assert [wording.card("lasting", n + 1) for n in range(len(LASTING))] == [*LASTING.values()]


def kinds_of(base):
    below = base.__subclasses__()
    return {leaf for kind in below for leaf in kinds_of(kind)} if below else {base}


def test_every_node_of_the_tree_and_each_of_its_forms_has_pinned_wording():
    """A new node, or a new verb of an old one, fails here until a pinned phrase uses it."""
    programs = everything(), sampler(STRUCTURES), sampler(cells=LASTING, column="Lasting")
    programs += (sampler(cells=[PARTNERS], players=(4, 4), teams=2),)
    texts = [t.body for p in programs for c in p.texts.values() for t in c.cells.values()]
    terms = [term.value for term in programs[0].terms.values()]
    nodes = list(walk((*texts, *terms, programs[1].play)))
    wanted = {k for k in kinds_of(Node) if k.__module__ in (steps.__name__, values.__name__)}
    assert len(wanted) > 55
    assert wanted - set(map(type, nodes)) == set()
    for kind in wanted:
        for name in {"verb", "how", "op", "which", "relation"} & set(get_type_hints(kind)):
            used = {getattr(node, name) for node in nodes if type(node) is kind}
            assert set(get_args(get_type_hints(kind)[name])) - used == set(), kind


@pytest.mark.parametrize(
    ("column", "phrase", "printed"),
    [
        ("When discarded", "draw 1 card", "When discarded: draw a card."),
        (
            "When picked up",
            "gain coins equal to its cost",
            "When picked up: gain coins equal to this card's cost.",
        ),
        (
            "When another is discarded",
            "if its holder is you, move it to hand",
            "When another card is discarded: if it is yours, move it to your hand.",
        ),
        (
            "When another is played",
            "this card gains 1 damage, discard it",
            "When another card is played: this card gains 1 damage. Discard that other card.",
        ),
        (
            "When drawn",
            "a rival loses 1 life or rest",
            "When drawn, choose one: another player of your choice loses 1 life; or rest.",
        ),
    ],
)
def test_a_heading_leads_its_sentence(column, phrase, printed):
    assert card(phrase, column) == printed


def test_other_players_are_named_as_suits_the_table():
    phrase = "choose a rival, they lose 1 life. each rival draws 1 card"
    assert card(phrase, players=(2, 2)) == "Your opponent loses 1 life. Your opponent draws a card."
    assert card(phrase, players=(4, 4), teams=2) == (
        "Choose an opponent. They lose 1 life. Each opponent draws a card."
    )


def test_a_designers_verb_agrees_with_its_subject():
    actions = "actions: {play it: do its effect, Go Fish: draw 1 card, tidy your lane: nothing}"
    assert card("the dealer goes fish. a rival tidies your lane. go fish", rules=actions) == (
        "The dealer goes Fish. Another player of your choice tidies their lane. Go Fish."
    )


def test_a_partner_is_named_so():
    assert card(PARTNERS, players=(4, 4), teams=2) == "Your partner draws a card."


def test_moving_ones_own_card_to_the_discards_is_discarding_unless_that_is_an_action():
    phrase, rules = "move a card in hand to discards", "actions: {play it: do its effect}"
    assert card(phrase, rules=rules) == "Discard a card from your hand."
    assert card(phrase) == "Move a card from your hand to the discards."


def test_an_icon_stands_for_a_counter_after_a_number_and_all_else_is_escaped():
    phrase = "gain 1 coin and 2 gold. lose all coins. steal 3 coins"
    assert card(phrase, icons={"coins": "{c}"}, escape=str.upper) == (
        "GAIN 1\xa0{c} AND 2 GOLD. LOSE ALL YOUR COINS. TAKE 3\xa0{c} FROM ANOTHER PLAYER OF "
        "YOUR CHOICE."
    )


def test_a_blank_cell_has_no_words_and_no_numbers():
    wording = Wording(sampler(cells=["draw 2 cards"]))
    assert (wording.card("effect", 2), wording.numbers("effect", 2)) == ("", set())


def test_the_numbers_of_a_cell_are_those_that_were_written():
    cells = {
        "pay 2 coins, gain 5 gold for every 3 wolves": {2, 5, 3},
        "gain coins equal to 1/4/9 by bid, subtract 6 from pot": {1, 4, 9, 6},
        "gain gold equal to a throw of 2d8, discard a card in hand": {2, 8},
        "set trumps to Hearts": set(),
    }
    wording = Wording(sampler(cells=cells))
    assert [wording.numbers("effect", n + 1) for n in range(len(cells))] == [*cells.values()]


@pytest.mark.parametrize(
    "phrase",
    [
        "pay 1 coin, gain 1 point",
        "buy a card in market",
        "pay 1 coin or pay 2 coins, gain 1 point",
        "pay 1 coin or gain 1 point",
        "pay 1 coin or else gain 1 point",
        "buy each card in market",
        "for each card in market, buy it",
    ],
)
def test_a_card_says_may_just_when_the_engine_lets_a_player_decline(phrase):
    keys = {
        "actions": {"buy it": "pay 1 coin, move it to hand"},
        "texts": {"Effect": {"Urn": phrase}},
    }
    program, _ = sketch(play=first("do the effect of the Urn"), **keys)
    (face,) = program.texts["effect"].cells
    asked = Played(first("do the effect of the Urn"), **keys).asked
    declinable = any("nothing" in options for _, options in asked)
    assert ("may" in Wording(program).card("effect", face).split()) == declinable


def test_articles_and_plurals():
    words = "owl", "unit", "hour", "8 of Clubs", "11", "110", "one-eyed Jack", "other card", "Imp"
    assert [a(word).removesuffix(word) for word in words] == [
        *("an ", "a ", "an ", "an ", "an ", "a ", "a ", "an", "an "),
    ]
    pairs = {"bottle of rum": "bottles of rum", "Wolf": "Wolves", "die": "dice", "oasis": "oases"}
    assert {one_of(many): many_of(one) for one, many in pairs.items()} == pairs
    assert one_of("chaos") == "chaos"
