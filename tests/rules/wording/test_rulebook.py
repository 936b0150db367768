"""Rulebooks, glossaries, player aids, and the labels of options."""

import re
from functools import cache
from pathlib import Path

import pytest

import ludopress
from ludopress.rules.wording import AID_LENGTH, Line, Section, Wording, markdown
from ludopress.rules.wording.labels import Labels
from ludopress.rules.wording.lexicon import Lexicon
from tests.support.compiled import match_of
from tests.support.made_up import MadeUp
from tests.support.matrices import quick
from tests.support.worded import STRUCTURES, sampler, section, text_of

GAMES, PINNED = Path(__file__).parents[1] / "games", Path(__file__).with_name("rulebooks")


@cache
def edition(name):
    return ludopress.generate(GAMES / name / "game.yaml")


def program(name):
    return edition(name).data.script.program


@pytest.mark.parametrize("name", sorted(path.stem for path in PINNED.glob("*.md")))
def test_a_rulebook_reads_as_pinned(name):
    found = sampler(STRUCTURES) if name == "sampler" else program(name)
    pinned = (PINNED / f"{name}.md").read_text(encoding="utf-8")
    assert text_of(Wording(found).rulebook()).splitlines() == pinned.splitlines()


def test_the_glossary_is_part_of_the_rulebook_and_defines_each_name_once():
    wording = Wording(program("emberfield"))
    assert all(part in wording.rulebook() for part in wording.glossary())
    titles = [line.title for part in wording.glossary() for line in part.lines]
    assert len(titles) == len(set(titles))
    assert {"Fight.", "Destroy a Creature.", "Exposed.", "Damage.", "Vigour token."} < set(titles)


@pytest.mark.parametrize(
    ("ruling", "turn"),
    [
        ("too few cards", "draw 1 card"),
        ("pay in full", "pay 1 coin"),
        ("give all that you have", "steal 1 coin"),
        ("coins can go below 0", "subtract 1 from coins"),
        ("all who tie", "each player with the most coins gains 1 coin"),
        ("first of them, going clockwise", "the player with the most coins gains 1 coin"),
        ("in its pile the longest", "move the card in market with the highest cost to hand"),
        ("as 0", "gain coins equal to the total attack of hand"),
        ("as 0", "move each card in hand whose attack is at most 1 to field"),
        ("do not match", "draw 1 card, move each card in hand whose attack is its attack to field"),
        ("dropped out", "drop out"),
        ("must miss add up", "miss 1 turn"),
        ("take only one", "play again"),
        ("cannot choose an option", "move a card in hand to field or gain 1 coin"),
    ],
)
def test_a_ruling_is_printed_only_where_the_game_can_meet_it(ruling, turn):
    bare = "{actions: null, terms: null, turn: '%s'}"
    assert ruling in section(sampler(bare % turn), "Small print")
    assert ruling not in section(sampler(bare % "gain 1 coin"), "Small print")


@pytest.mark.parametrize(
    ("rules", "options", "aim", "end"),
    [
        (
            "{turn: [rest, 'if drought, stop'], win: 'most wealth, then fewest cards in hand'}",
            {},
            "Have the most wealth when the game ends.",
            "The game ends if, at the end of a turn, the deck is empty and the discards are empty. "
            "The player with the most wealth wins. "
            "A tie goes to the player with the fewest cards in their hand. "
            "Any who are still tied share the win.",
        ),
        (
            "win: first to 3 creatures",
            {},
            "Be the first player to reach 3 Creatures in play.",
            "When any turn ends and a player has at least 3 Creatures in play, they win. "
            "If several get there together, they share the win.",
        ),
        (
            "win: first to 10 wealth",
            {"teams": 2, "players": (4, 4), "rounds": 9},
            "Be the first team to reach a wealth of 10.",
            "When any turn ends and a team has a wealth of at least 10, they win. "
            "If several get there together, they share the win.\n"
            "The game also ends after 9 rounds of turns. The team with the highest wealth wins.\n"
            "A team's score is the total of its players' scores. Tied teams share the win.",
        ),
        (
            "{turn: [drop out, 'if you have 3 wolves, win'], win: last left}",
            {},
            "Be the last player left in the game. "
            "You also win if you have at least 3 Wolves in play at the end of your turn.",
            "The game ends as soon as a player wins.\n"
            "As soon as only one player is left in the game, that player wins. "
            "If the last players drop out at the same time, they share the win.",
        ),
    ],
)
def test_the_aim_and_the_end(rules, options, aim, end):
    found = sampler(rules, **options)
    assert (section(found, "The aim"), section(found, "The end")) == (aim, end)


def test_a_long_test_goes_by_its_name_so_that_terms_cannot_multiply_the_words():
    terms = {"t0": "deck is empty"} | {f"t{n + 1}": f"t{n} and t{n}" for n in range(40)}
    found = sampler(f"{{terms: {terms}, turn: 'if t40, rest. if t1, rest'}}")
    assert "the condition “t" in section(found, "How to play")
    assert "If the deck is empty and the deck is empty, rest." in section(found, "How to play")
    assert len(section(found, "Glossary")) < 20_000


def test_the_aim_does_not_give_you_a_win_that_is_anothers():
    rules = "{win: null, turn: ['if drought, the dealer wins', 'if you are rich, win']}"
    assert section(sampler(rules), "The aim") == "You win if you are rich at the end of your turn."


@pytest.mark.parametrize("name", ["cribbage", "emberfield", "euchre", "hearts", "high-water"])
def test_an_aid_has_each_part_of_the_rules_or_says_where_it_is(name):
    wording = Wording(program(name))
    aid = {part.heading: part for part in wording.aid()}
    book = {part.heading: part for part in wording.rulebook()}
    elsewhere = text_of([aid.pop("See the rulebook for", Section("", ()))]).lower()
    for heading in ("Actions", "After every step"):
        assert (heading in book) == (heading in aid) + (heading.lower() in elsewhere)
    assert ("Words" in aid or "glossary" in elsewhere) == bool(program(name).terms)
    assert ("other steps" in elsewhere) == (name in ("cribbage", "euchre", "hearts"))


def test_an_aid_is_short_and_keeps_the_steps_in_which_players_choose():
    aid = Wording(program("hearts")).aid()
    assert sum(part.length for part in aid[:-1]) <= AID_LENGTH
    assert "Play a following card from your hand." in text_of(aid)
    assert "becomes the lead" in text_of(aid)
    assert "draws 13 cards" not in text_of(aid)


def test_markdown_nests_its_lists_and_passes_every_word_through_say():
    steps = [Line(f"s{n}") for n in range(9)] + [Line("*x*", (Line("y", title="t"),), "bullets")]
    lines = list(markdown([Section("# h", tuple(steps), "steps")], lambda words: f"<{words}>"))
    assert lines[:4] == ["", "## <# h>", "", "1. <s0>"]
    assert lines[-2:] == ["10. <*x*>", "    - **<t>** <y>"]


def test_an_option_is_labelled_with_what_is_picked():
    labels = Labels(Lexicon(program("saltmarket")))
    assert labels.of("buy a card in market", "card", "Barge") == "Buy Barge"
    assert labels.of("a rival discards a card in hand", "card", "Depot") == "Discard Depot"
    assert labels.of("a rival discards a card in hand", "player", "seat 2") == (
        "Seat 2 discards a card from their hand"
    )
    assert labels.of("fire", "player", "seat 3") == "Fire: seat 3"
    assert [labels.of(words) for words in ("pay 1 coin", "stop", "nothing")] == [
        *("Pay 1 coin", "Stop", "Do nothing"),
    ]


def test_an_option_says_a_picked_number_once(tmp_path):
    option = "pay 1 coin, choose a number from 1 to 3, forward that number"
    ludopress.new(tmp_path / "game", starter="ring")
    labels = Labels(Lexicon(ludopress.generate(tmp_path / "game").data.script.program))
    assert labels.of(option, "number", "2") == "Pay 1 coin to move forward by 2"


def test_a_replay_uses_the_words_of_the_rulebook():
    told = "\n".join(
        match_of(edition("crazy-eights"), 2, ["random"]).engine.play(0, told=True).lines
    )
    assert re.search(r"Seat \d chooses “Play \w+ of \w+”", told)
    assert re.search(r"The wanted suit is now \w+s\.", told)


_SLIPS = re.compile(
    r"\0|\b(None|True|False)\b|\S  | [,.:;]|[,.]{2}|\b(\w+) \2\b"
    r"|\bmay (you|if|the|each)\b|\ba [aeio]"
)


@pytest.mark.parametrize("seed", quick(range(60), 0, 1))
def test_made_up_rules_are_worded_without_a_slip(seed):
    game = MadeUp(seed)
    wording, labels = Wording(game.program), Labels(Lexicon(game.program))
    said = text_of([*wording.rulebook(), *wording.aid()]).splitlines()
    said += [wording.card(key, face) for key, c in game.program.texts.items() for face in c.cells]
    assert [line for line in said if _SLIPS.search(line) or not re.search("[.:*]$|^##", line)] == []
    assert all(labels.of(site.words, site.sort, "X" * bool(site.sort)) for site in game.code.sites)
