"""Cards say what the rules do, and show all that the rules read."""

import pytest

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.declarative.decks.values import card_values
from ludopress.printing.layout.fingerprints import Fingerprints
from ludopress.printing.layout.templates.reading import theme_names
from ludopress.spec.options import LoadOptions
from tests.support.decks import write
from tests.support.kits import CARDS, GAMES, RULES, Kit, market

pytestmark = pytest.mark.usefixtures("here")


def cells(source, column, **options):
    deck = ludopress.generate(source, **options).data.decks[0]
    return [row[deck.columns.index(column)] for row in deck.rows]


def warnings(source):
    with reporting() as problems:
        LOADER.open(source, LoadOptions(), problems)
    return [f"{problem.place}: {problem.message}" for problem in problems]


@pytest.mark.parametrize(
    "theme",
    [pytest.param(t, marks=[pytest.mark.slow] * (t != "classic")) for t in theme_names()],
)
def test_a_theme_prints_each_sentence_and_each_column_that_is_read(theme):
    kit = Kit(market(f"layout: {theme}"))
    lamp, rope = kit.fronts("wares")
    assert "Gain 2 . Bonus: gain 4 fame." in lamp.replace("2.", "2 .")
    assert all(words in rope for words in ("Rope", "Gain 3 fame.", "Guild Jet", "Might 7"))
    assert kit.warnings == []


@pytest.mark.parametrize(
    ("more", "deck", "sentence"),
    [
        ("", "", "Gain 2 {coins}.\n**Bonus:** gain 4 fame."),
        ("icons: {fame: star}", "", "Gain 2 {coins}.\n**Bonus:** gain 4 {fame}."),
        ("tokens: {fame: {icon: star}}", "", "Gain 2 {coins}.\n**Bonus:** gain 4 {fame}."),
        ("icons: {fame: star}", "markup: none", "Gain 2 coins.\nBonus: gain 4 fame."),
    ],
)
def test_a_counter_is_shown_by_its_icon(more, deck, sentence):
    assert cells(market(deck, more), "_text")[0].replace("\xa0", " ") == sentence


def test_a_layouts_icon_serves_the_whole_kit_and_none_serves_two_counters():
    write("look.yaml", "extends: plain\nicons: {fame: {icon: coin, colour: blue}}")
    signs = ludopress.generate(market("layout: look.yaml")).data.outfit.signs
    assert {name: sign.icon for name, sign in signs.items()} == {
        "fame": "coin",
        "coins": "two-coins",
    }


def test_an_icon_that_does_not_exist_is_an_error_at_its_line():
    problems = ludopress.check(market(more="icons:\n  fame: dargon")).problems
    assert {(p.level, p.place.line) for p in problems} == {("error", 3)}


def test_a_sentence_that_a_layout_asks_for_by_name_is_not_printed_twice():
    elements = "".join(f"    {n}: {{text: '[{{{{ {n} }}}}]'}}\n" for n in ("text", "bonus"))
    write("look.yaml", f"front:\n  column:\n{elements}")
    kit = Kit(market("layout: look.yaml, markup: none"))
    assert kit.fronts("wares")[0] == "[Gain 2 coins.] [Bonus: gain 4 fame.]"
    assert kit.warnings == [
        f'cards.csv:2: the rules read the column "{name}", but no card shows it'
        for name in ("Guild", "Might")
    ]


def test_a_hidden_column_or_an_unprinted_effect_is_a_warning():
    assert warnings(market("columns: {Might: hidden}")) == [
        'cards.csv:2: the rules read the column "Might", but no card shows it'
    ]
    write("look.yaml", "extends: classic\nchange: {rules: null}")
    assert warnings(market("layout: look.yaml")) == [
        'cards.csv:2: the rules do "Effect" and "Bonus", but no card shows what that does'
    ]


def test_a_colour_that_the_rules_read_is_printed_in_words():
    cards = CARDS.replace("Guild", "Colour").replace("Amber", "Red").replace("Jet", "Blue")
    rules = RULES.replace("guild", "colour").replace("Jet", "Blue")
    assert "Colour Red" in Kit(market(cards=cards, rules=rules)).fronts("wares")[0]


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Take three fame.", ""),
        ("{star}{star}{star} for a rope of 7.", ""),
        ("Take 4 fame.", "says 4, which is not in its"),
        ("Become famous.", "leaves out the 3 of its"),
    ],
)
def test_own_text_replaces_the_sentence_and_its_numbers_are_checked(text, warning):
    header, lamp, rope = CARDS.splitlines()
    source = market(cards=f"{header},Text\n{lamp},\n{rope},{text}\n")
    told = f'cards.csv:3: the "Text" of "Rope" {warning} "Effect"'
    assert warnings(source) == [told] * bool(warning)
    first, second = cells(source, "Text")
    assert (first[:6], second) == ("Gain 2", text)


def test_phrases_may_be_headed_text():
    source = market(cards=CARDS.replace("Effect", "Text"), rules=RULES.replace("effect", "text"))
    assert "3 fame." in cells(source, "_text")[1]


@pytest.mark.slow
def test_an_icon_may_be_a_file_named_without_its_suffix():
    write("laurel.svg", (GAMES.parents[1] / "stored/tide-pools/art/shell.svg").read_text("utf-8"))
    kit = Kit(market(more="cover: laurel.svg\nicons: {fame: laurel}"))
    assert (kit.warnings, len(kit.edition.assets)) == ([], 1)
    assert "fame" not in kit.fronts("wares")[1]


def test_a_description_does_not_replace_the_sentence():
    header, lamp, rope = CARDS.splitlines()
    source = market(cards=f"{header},Description\n{lamp},\n{rope},Hempen.\n")
    assert "Gain 3 fame. Hempen." in Kit(source).fronts("wares")[1]


def test_sentences_are_translated_by_their_column_or_the_strings_file():
    header, lamp, rope = CARDS.splitlines()
    source = market("markup: none", cards=f"{header},Effect@fr\n{lamp},Deux sous.\n{rope},\n")
    write("strings.csv", "text,text@fr\nBonus: gain 4 fame.,Et la gloire.\nThe aim,Le but\n")
    kit = Kit(source, lang="fr")
    assert "Deux sous. Et la gloire." in kit.fronts("wares")[0]
    assert "Le but" in kit.rulebook()
    missing = [warning.partition(": ")[2] for warning in kit.warnings]
    assert missing.count('"Gain 3 fame." has no translation into fr') == 1
    assert '"Setting up" has no translation into fr' in missing


def test_a_deck_of_suits_and_ranks_has_an_index_in_two_corners():
    kit = Kit(GAMES / "crazy-eights")
    fronts = kit.fronts("playing")
    assert [words.split()[-2:] for words in fronts[:13]] == [
        [index] * 2 for index in ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    ]
    assert "draws 2 cards" in fronts[0]
    looks = Fingerprints()
    assert len({looks.of(card.front) for card in kit.named("playing")}) == 52


def test_pips_are_as_many_as_the_rank_and_suits_differ_without_colour():
    write(
        "game.yaml",
        "decks: {d: {layout: playing, combine: {suit: [Hearts, Zorbs, Quux], rank: [2..10, King, Knight]}}}",  # noqa: E501
    )
    (deck,) = ludopress.generate("game.yaml").data.decks
    cards = list(card_values(deck, title="", low_ink=False))
    assert [len(set(card["card.pips"])) for card in cards[:9]] == list(range(2, 11))
    assert [card["card.index"] for card in cards[9:11]] == ["K", "Kn"]
    assert len({card["card.sign"] for card in cards}) == 3
    assert [card["card.caption"] for card in cards[::11]] == ["", "Zorbs", "Quux"]


@pytest.mark.parametrize("markup", ["basic", pytest.param("html", marks=pytest.mark.slow)])
def test_a_name_in_a_sentence_is_printed_as_typed(markup):
    names = ["*Nix", "Star*", "{coin} Purse", "<b>Tag", "{{ title }}"]
    effect = ", ".join(f"gain 1 fame for each {name} in bin" for name in names)
    rows = "".join(f'{name},Jet,1,1,"{effect}",gain 1 fame\n' for name in names)
    kit = Kit(market(f"markup: {markup}, layout: plain", cards=CARDS + rows))
    said = kit.fronts("wares")[-1].replace(" ", "")
    assert [name for name in names if f"each{name}in".replace(" ", "") not in said] == []
    assert "\u2060" not in said and "*Bonus" not in said
