"""Every example on the page of the rules language is read by the parser."""

import re
from dataclasses import replace
from functools import cache
from itertools import chain
from pathlib import Path

import pytest
import yaml

from ludopress.base.problems import Place, Problems
from ludopress.declarative.rules_spec import RulesSpec
from ludopress.rules.program import Material
from ludopress.rules.reading import Sheet, _read_terms
from ludopress.rules.reading.declarations import Declarations
from ludopress.rules.reading.scope import Scope
from ludopress.rules.reading.structures import Reader
from ludopress.rules.tree import Origin
from ludopress.rules.values import IT, THE_GROUP, THIS, YOU, Var
from ludopress.spec.nodes import Node
from tests.support.decks import write
from tests.support.designer import meaning, sampled
from tests.support.own_games import edition

PAGE = (Path(__file__).parents[3] / "docs/rules.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```yaml\n(.*?)```", PAGE, re.S)
PROSE = re.sub(r"```.*?```", "", PAGE, flags=re.S)
SPANS = sorted({" ".join(span.split()) for span in re.findall(r"`([^`]+)`", PROSE)})

CARDS = """Name,Type,Suit,Rank,Cost,Attack,Effect
King of Hearts,Ship,Hearts,King,1,1,gain 1 point
Queen of Spades,Crew,Spades,Queen,2,0,
"""
GAME = """
decks: {harbour: {cards: cards.csv}}
dice: {bones: [1, 2, 3, 4, 5, 6]}
rules:
  players: 4
  teams: 2
  counters: {coins: 0, life: 20, points: 0, bid: 0}
  shared: {pot: 0, dealer: nobody, trump: no suit}
  marks: {damage: 0}
  piles:
    deck: face down, holds harbour
    hand: each, private
    fleet: each, in play
    discards: face up
    market: face up
    trash: face up
    row: 4 piles, face up
    cup: face up, holds bones
  terms: {cheap: its cost is at most 2}
  actions: {play it: do its effect, buy it: nothing, discard it: nothing, destroy it: nothing}
  turn: play a card in hand
  win: most points
"""
"""It has the names that the page's examples use."""
FACINGS = ("face up", "face down", "private", "in play")
RULES = ("phrase", "test", "value", "picked", "piles", "goals", "lastings")
THAT = {"name": "word:name", "suit": "word:suit", "row": "pile", "number": "number"}
SCOPE = Scope(
    you=YOU, owner=YOU, it=IT, they=Var("player", 1), this=THIS, group=THE_GROUP, about=YOU,
    named=tuple((f"that {name}", Var(sort, 2)) for name, sort in THAT.items()),
)  # fmt: skip


def reader_of(problems, **changes):
    rules = Node.of(yaml.safe_load(GAME)["rules"], Place("game.yaml"))
    rules = rules.merged(Node.of(changes, rules.place))
    columns, *rows = (line.split(",") for line in CARDS.splitlines())
    cards = Sheet("harbour", columns, rows, [1, 1], {"Name": "name"})
    dice = Sheet("bones", ["name", "value"], [["1", "1"]], [1], {"name": "name"}, dice=1)
    declared = Declarations(rules, [cards, dice], Material(players=(4, 4), teams=2), problems)
    reader = Reader(declared.vocabulary, problems, partial=False)
    _read_terms(rules, reader)
    return reader


@cache
def is_read(span):
    if span.startswith(("holds ", "refills ")) or span in ("4 piles", *FACINGS):
        pile = f"each, {span}" + ", face up" * (span not in FACINGS)
        reader_of(problems := Problems(), piles={"deck" if "holds" in span else "stock": pile})
        return not problems.failed
    reader, rules = the_reader(), RULES
    if span.endswith(":"):
        span, rules = span[:-1], ("key", "else key")
    scopes = SCOPE, replace(SCOPE, picks=True, luck=True)
    return any(reader.attempt(rule, Origin(span, ""), scope) for scope in scopes for rule in rules)


@cache
def the_reader():
    return reader_of(Problems())


def is_a_name(span):
    """Of a key, an action or a column; or a few words out of an example that is read."""
    if len(span.split()) > 3:
        return False
    quoted = re.compile(rf"(?<!\w){re.escape(span)}(?!\w)")
    examples = chain(
        BLOCKS, [GAME], (other for other in SPANS if quoted.search(other) and is_read(other))
    )
    short = any(map(quoted.search, examples))
    return short or span.rstrip(":") in RulesSpec.model_fields


def test_every_example_in_a_table_or_a_sentence_is_read():
    examples = [span for span in SPANS if not span.startswith("ludopress ") and span != "game.yaml"]
    assert len(examples) > 200
    assert [span for span in examples if not (is_a_name(span) or is_read(span))] == []


@pytest.mark.parametrize("span", ["draw 2 ships", "if deck:", "holds boats", "a card in bag"])
def test_a_wrong_example_would_be_caught(span):
    assert not (is_a_name(span) or is_read(span))


def test_everyday_phrases_mean_what_the_page_says():
    table = PAGE.split("### Everyday phrases")[1].split("## ")[0]
    rows = [
        [re.findall("`(.*?)`", cell) for cell in row.split("|")[1:3]] for row in table.splitlines()
    ]
    pairs = [pair for row in rows if row for pair in zip(*row, strict=True)]
    assert len(pairs) > 10
    for written, plain in pairs:
        assert meaning(written) == meaning(plain), written


def test_the_page_has_every_key():
    keys = set(RulesSpec.model_fields) - {"finish", "bump", "head_start"}  # those are for races
    assert (
        set(re.findall(r"^\| `(\w+)` \|", PAGE.split("## Keys")[1].split("###")[0], re.M)) == keys
    )


@pytest.mark.parametrize("block", sampled(BLOCKS, 8), ids=lambda block: block.split(":")[0])
def test_every_block_is_a_game_or_fits_into_one(block, here):
    game, part = yaml.safe_load(GAME), yaml.safe_load(block)
    whole = "rules" in part
    write("cards.csv", re.search(r"```csv\n(.*?)```", PAGE, re.S)[1] if whole else CARDS)
    for key, value in part.items():
        named = isinstance(value, dict) and not whole
        game["rules"][key] = game["rules"][key] | value if named else value
    if "play" in part:
        del game["rules"]["turn"]
    assert edition(block if whole else yaml.safe_dump(game)).data.script
