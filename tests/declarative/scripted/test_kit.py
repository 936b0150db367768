"""A card or dice game prints every part that its rules need."""

import random
from collections import Counter
from itertools import product

import pytest

import ludopress
from ludopress.declarative.art.themes import THEMES
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.scripted.sharing import hidden_together
from ludopress.declarative.scripted.supplies import tokens_for
from ludopress.kit import Printing
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.scene import Page
from tests.support.compiled import Sitting
from tests.support.decks import write
from tests.support.kits import GAMES, RULES, SEVEN, Kit, market, words_on
from tests.support.made_up import MadeUp

pytestmark = pytest.mark.usefixtures("here")

TWO_DECKS = """
title: Market
decks:
  wares: {cards: [{name: Lamp, count: 4}]WARES}
  curses: {cards: [{name: Hex, count: 4}]CURSES}
rules:
  players: 2
  counters: {fame: 0}
  piles:
    deck: face down, holds wares, refills from bin
    hexes: face up, holds curses
    hand: each, private
    bin: face up
    pit: face up
  setup: move the top card in hexes to pit
  actions: {dump it: move it to DUMP}
  turn: draw 1 card, move it to bin, dump the top card in hexes, gain 1 fame
  rounds: 3
  win: most fame
"""


def test_the_kit_is_for_the_largest_table_and_the_played_game_is_as_listed():
    kit = Kit(market())
    counts = kit.counts()
    assert (counts["wares"], counts["player aid"], counts["fame markers"]) == (18, 3, 3)
    assert counts["fame track"] == counts["rulebook"] == 1
    assert counts["coin tokens"] > 12
    assert kit.edition.data.script.tables[0].copies == (3, 3)
    rules = kit.rulebook()
    assert all(part in rules for part in ("18 wares", "Keeping count", "Setting up", "The end"))
    (aid,) = kit.named("player aid")
    words = " ".join(words_on(Page(*aid.size, side) for side in (aid.front, aid.back)))
    assert "Icons coins" in words
    (odds,) = ludopress.playtest("game.yaml", hand=2).as_json()["decks"]
    assert odds["cards"] == 6


@pytest.mark.parametrize(
    ("dump", "wares", "curses", "alike", "warning"),
    [
        ("bin", "", "", True, ""),
        ("pit", "", "", False, ""),
        pytest.param("bin", "", ", back: Fate", True, "", marks=pytest.mark.slow),
        ("bin", ", back: Luck", ", back: Fate", False, "backs"),
        ("bin", "", ", size: mini", False, "sizes"),
        pytest.param("pit", ", back: Luck", ", back: Fate", False, "", marks=pytest.mark.slow),
    ],
)
def test_cards_that_can_share_a_hidden_pile_have_one_back(dump, wares, curses, alike, warning):
    spec = TWO_DECKS.replace("DUMP", dump).replace("WARES", wares).replace("CURSES", curses)
    kit, looks = Kit(write("game.yaml", spec)), Fingerprints()
    lamp, hex_ = (looks.of(kit.named(deck)[0].back) for deck in ("wares", "curses"))
    assert (lamp == hex_) == alike
    told = f'"Lamp" and "Hex" can both lie hidden in "deck", but their {warning} tell them apart'
    assert kit.warnings == [f"game.yaml:5: {told}"] * bool(warning)


def payable(pieces, amounts):
    """Whether the tokens make all these amounts at once, taking the largest first."""
    left = Counter({int(amount): copies for amount, copies in pieces.items()})
    for amount in amounts:
        for token in sorted(left, reverse=True):
            taken = min(left[token], amount // token)
            left[token] -= taken
            amount -= taken * token
        if amount:
            return False
    return True


@pytest.mark.parametrize("most", [4, 9, 29, 99])
def test_tokens_make_any_amounts_for_all_holders_at_once(most):
    pieces = tokens_for(most, 2, change=False)
    assert all(payable(pieces, pair) for pair in product(range(most + 1), repeat=2))
    assert not payable(pieces, [4 * most] * 2)


def test_each_sort_of_value_gets_parts_that_can_show_it():
    rules = RULES.replace(
        "  counters: {coins: 0, fame: 0}",
        "  counters: {coins: 0, fame: 0, debt: 0, idle: 5}\n"
        "  shared: {keeper: nobody, fashion: no guild, pot: 0}\n  marks: {worn: 0, owner: nobody}",
    ).replace(
        "  rounds:",
        "    - subtract 2 from debt, set keeper to you, add a throw of 2d6 to pot\n"
        "    - choose a card in bin, set fashion to its guild, set its worn to 1\n"
        "    - choose a card in bin, set its owner to you, gain coins equal to a throw of d8\n"
        "  rounds:",
    )
    kit = Kit(market(more="tokens: {coin: {count: 7}}", rules=rules))
    counts = kit.counts()
    assert (counts["coin"], counts["d6"], counts["keeper marker"]) == (7, 2, 1)
    assert not any(name.startswith(("coins ", "idle")) for name in counts)
    assert kit.fronts("fashion tokens") == ["Fashion Amber", "Fashion Jet"]
    assert kit.fronts("owner markers") == [f"P{seat} Owner" for seat in (1, 2, 3)]
    assert kit.fronts("worn tokens") == ["Worn"]
    assert kit.fronts("pot track")[0].startswith("Pot 0 1 2 3")
    one = kit.named("debt tokens")[0]
    assert words_on([Page(*one.size, one.back)]) == ["−1 Debt"]


def test_dice_of_each_players_pile_are_printed_for_all_and_their_effects_are_in_the_rules():
    spec = """
    dice: {omen: {count: 2, faces: [{name: Sun, effect: gain 7 fame, count: 6}]}}
    rules:
      players: 1-3
      counters: {fame: 0}
      piles: {cup: "each, face up, holds omen"}
      turn: throw cup, do the effect of the top die in cup
      win: first to 20 fame
    """
    kit = Kit(write("game.yaml", spec))
    assert kit.counts()["omen"] == 6
    assert "Sun Gain 7 fame." in kit.rulebook()


def test_the_parts_follow_the_first_decks_layout_unless_a_theme_is_named():
    write("look.yaml", "extends: starship\nlet: {title_font: Cinzel, accent: '#301050'}")
    edition = ludopress.generate(market("layout: look.yaml"))
    theme = theme_of(edition.spec, edition.data.outfit)
    assert (theme.deep, theme.font, theme.pattern) == ("#301050", "Cinzel", "grid")
    at_sea = edition.spec.model_copy(update={"theme": "sea"})
    assert theme_of(at_sea, edition.data.outfit) == THEMES["sea"]


def test_a_designers_rulebook_takes_the_rules_and_the_games_icons():
    write("rules.md", "Welcome, seekers of {fame}.\n\n{% rules %}\n\nFarewell.\n")
    rules = Kit(market(more="rulebook: rules.md\nicons: {fame: star}")).rulebook()
    assert rules.index("Welcome") < rules.index("Setting up") < rules.index("Farewell")
    assert "{fame}" not in rules


@pytest.mark.slow
def test_an_aid_that_needs_two_sides_is_two_cards_where_no_backs_are_printed():
    both, apart = (Kit(GAMES / "emberfield", Printing(backs=b)) for b in ("long-edge", "none"))
    assert (both.counts()["player aid"], apart.counts()["player aid"]) == (2, 4)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_made_up_game_prints_and_its_cards_go_only_where_they_were_foreseen(here, seed):
    kit, luck = Kit(MadeUp(seed).write(here)), random.Random(seed)
    assert kit.named("player aid")
    program = kit.edition.data.script.program
    game, foreseen = (
        Sitting(kit.edition, program.material.players[1], seed),
        hidden_together(program),
    )
    for _ in range(100):
        for kind, owner, index in game.layout.piles:
            if kind.name in foreseen:
                names = {program.material.faces[face].name for face in foreseen[kind.name]}
                assert set(game.pile(kind.name, owner, index)) <= names
        if game.asking:
            game.answer(luck.randrange(len(game.options())))


@pytest.mark.slow
@pytest.mark.parametrize("name", SEVEN)
def test_in_play_no_card_strays_from_where_it_was_foreseen_and_the_parts_suffice(name):
    edition, luck = ludopress.generate(GAMES / name), random.Random(1)
    program, players = edition.data.script.program, edition.spec.rules.players[1]
    faces = program.material.faces
    foreseen = {pile: {faces[n].name for n in ns} for pile, ns in hidden_together(program).items()}
    for seed in range(5):
        game = Sitting(edition, players, seed)
        for _ in range(400):
            for pile, names in foreseen.items():
                assert set(game.pile(pile, int(program.material.piles[pile].each))) <= names
            for supply in edition.data.outfit.supplies:
                if supply.kind == "counter" and supply.form == "tokens":
                    assert payable(supply.pieces, game.counter(supply.name)), supply.name
                elif supply.kind == "counter" and supply.spaces:
                    assert max(game.counter(supply.name)) < supply.spaces * (1 + supply.laps)
                elif supply.spaces:
                    assert game.shared(supply.name) < supply.spaces
            if not game.asking:
                break
            game.answer(luck.randrange(len(game.options())))
