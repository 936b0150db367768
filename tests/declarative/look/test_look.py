"""One look: what a game states, or its decks suggest, reaches every part."""

import random
import shutil
from pathlib import Path

import pytest

import ludopress
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.art.themes import TABLES, THEMES
from ludopress.declarative.look.theme import theme_of
from ludopress.declarative.parts.model import OwnSpec
from ludopress.kit import Printing
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.colours import contrast
from ludopress.printing.layout.scene import Gradient, Shape, Text, walk
from tests.support.decks import write
from tests.support.kits import Kit
from tests.support.own_games import faults
from tests.support.pages import find_text

pytestmark = pytest.mark.usefixtures("here")

CARDS = """Name,Type,Cost,Text,Icon,Speed,Hit Points
Cutlass,Gear,2,{Boarding}. Gain 1 {loot}.,sword,1,3
Powder Monkey,Crew,7,"{Plunder 6}, then draw.",monkey,8,9
"""
GAME = """title: Salt
description: Bury the {loot}.
icons: {loot: two-coins}
keywords: {Boarding: Take a card., Plunder N: "take N {loot}"}
boxes: {main: }
rulebook: rules.md
"""
NAVY, ROSE = "#14285a", "#f4a6b8"


def game(more="", layout="classic", rules="## Parts\n\n{% parts %}\n", deck=""):
    write("cards.csv", CARDS)
    write("rules.md", rules)
    decks = f"decks: {{main: {{cards: cards.csv, layout: {layout}, {deck}}}}}"
    return write("game.yaml", f"{GAME}{decks}\n{more}")


def items(part):
    scenes = [part.front, part.back or (), *(face.scene for face in part.faces)]
    return [item for scene in scenes for item, _ in walk(scene)]


def colours(part):
    found = set()
    for item in items(part):
        if isinstance(item, Shape):
            stops = item.fill.stops if isinstance(item.fill, Gradient) else ()
            found |= {item.stroke, *([stop.colour for stop in stops] or [item.fill])}
    return found


def fonts(part):
    return {item.words[0].font.name for item in items(part) if isinstance(item, Text)}


def test_stated_colours_and_fonts_reach_every_part():
    look = f"colours: ['{NAVY}', '{ROSE}']\nfonts: [Cinzel, Space Mono]\n"
    kit = Kit(game(look + "board: {spaces: 12, size: 250x180mm}\ntokens: {loot: {count: 2}}"))
    for name in ("main", "main-box", "board", "rulebook"):
        part = kit.named(name)[0]
        assert {NAVY, ROSE} <= colours(part), name
        assert any("Cinzel" in font for font in fonts(part)), name
        assert any("SpaceMono" in font.replace(" ", "") for font in fonts(part)) or name == "board"
    assert {NAVY, ROSE} <= colours(kit.named("loot")[0])


@pytest.mark.parametrize("layout", TABLES)
def test_every_theme_takes_the_colours_in_either_ink(layout):
    source = game(f"colours: '{NAVY}'", layout, deck="back: Salt")
    kit = Kit(source)
    assert not kit.warnings
    assert NAVY in colours(kit.named("main")[0])
    assert not Kit(source, Printing(ink="low")).warnings


def test_a_layout_of_ones_own_has_the_last_word_and_can_read_the_theme():
    write(
        "own.yaml",
        "extends: modern\nlet: {title_font: Caveat}\nchange: {cost: {fill: '{{ theme.gold }}'}}",
    )
    kit = Kit(game(f"colours: [navy, '{ROSE}']\nfonts: Cinzel", "own.yaml", deck="back: S"))
    card = kit.named("main")[0]
    assert any("Caveat" in font for font in fonts(card))
    assert not any("Cinzel" in font for font in fonts(card))
    assert ROSE in colours(card)


def test_with_no_look_stated_the_parts_follow_the_decks_theme():
    kit = Kit(game("board: {spaces: 12, size: 250x180mm}", "starship"))
    meadow = THEMES["meadow"]
    for name in ("main-box", "board", "rulebook"):
        found = colours(kit.named(name)[0])
        assert TABLES["starship"].deep in found
        assert found.isdisjoint((meadow.deep, *meadow.ground, *meadow.sky))


def test_no_edit_to_a_card_changes_the_colour_of_the_other_parts():
    def deep(cards):
        write("cards.csv", cards)
        edition = ludopress.generate(source)
        return theme_of(edition.spec, None, edition.data.decks).deep

    source = game(rules="Play.")
    assert deep("Name,Type\nImp,\n") == deep("Name,Type\nImp,Fiend\n")


def test_any_colours_leave_text_legible():
    rng = random.Random(1)
    usual = ["#000000", "#ffffff", "#ffff00", "#808080", "#ff0000", "#0000ff"]
    for _ in range(300):
        stated = [rng.choice([*usual, *[f"#{rng.getrandbits(24):06x}"] * 6]) for _ in range(3)]
        spec = {"colours": stated, "theme": rng.choice([None, *THEMES]), "tokens": {"a": {}}}
        theme = theme_of(OwnSpec.model_validate(spec))
        assert contrast(theme.deep, theme.paper) >= 6
        assert contrast("#1a1a1a", theme.paper) >= 12
        assert contrast("#161616", theme.gold) >= 4.5
        assert contrast(theme.deep, theme.gold) >= 3
        assert min(contrast(theme.deep, road) for road in theme.road) >= 4


@pytest.mark.parametrize(
    ("look", "fault"),
    [
        ("colours: [navy, gold, white, red]", "4 are too many"),
        ("colours: {trim: gold}", '"main" is missing'),
        ("colours: nevy", "nevy"),
        ("fonts: Cinzle", "Cinzle"),
        ("fonts: {text: gone.ttf}", "gone.ttf"),
    ],
)
def test_a_faulty_look_is_named_once_with_its_line(look, fault):
    (found,) = faults(Path(game(look)).read_text())
    assert found.startswith("game.yaml:8") and fault in found


def test_a_layouts_icon_is_the_same_in_the_rulebook():
    write("l.yaml", "{extends: plain, icons: {gold: {icon: heart, colour: '#ee1122'}}}")
    assert "#ee1122" in colours(Kit(game("", "l.yaml", "Pay {gold}.")).named("rulebook")[0])
    assert "#ee1122" not in colours(Kit(game("", "l.yaml", "Pay.")).named("rulebook")[0])


def test_keywords_bring_their_reminders_to_cards_and_to_the_rulebook():
    kit = Kit(game(rules="Beware of {Plunder 5}.\n\n{% keywords %}\n\n{% parts %}"))
    cutlass, monkey = kit.fronts("main")
    assert "Boarding. (Take a card.) Gain 1" in cutlass
    assert "Plunder 6 (take 6" in monkey
    for words in ("Beware of Plunder 5.", "Boarding. Take a card.", "Plunder N. Take N", "2 cards"):
        assert words in kit.rulebook()
    assert "main" not in kit.rulebook().lower()


def test_since_prints_only_what_a_change_of_look_reaches():
    def changed(old, new):
        write("game.yaml", written.replace(old, new))
        built = ludopress.build("game.yaml", since="v1")
        lines = [line for line in built._account.splitlines() if " × " in line]
        return sorted(line.split(" × ")[1].split("   ")[0] for line in lines)

    written = Path(game("colours: navy")).read_text()
    ludopress.build("game.yaml", label="v1")
    assert changed("colours: navy", "colours: {main: navy}") == []
    assert changed("Take a card.", "Take two.") == ["main: Cutlass"]
    everything = ["main-box", "main: Cutlass", "main: Powder Monkey", "rulebook"]
    assert changed("navy", "maroon") == everything


def test_call_outs_stand_level_with_what_they_name():
    rules = '![](powder monkey "cost type hit_points speed 82mm")'
    page = Kit(game(rules=rules)).named("rulebook")[0].faces[0]
    pdf = pdf_bytes([page], title="")
    found = find_text(pdf, 0, r"Hit|Speed|\b[1-47]\b")
    spots = {word: spot for word, spot in found if spot.y < 250}  # above the page's number
    for number, word in (("1", "7"), ("3", "Hit"), ("4", "Speed")):
        assert spots[number].y == pytest.approx(spots[word].y, abs=2)
    # Each stands on the side from which its line crosses no other.
    assert spots["4"].x < spots["Speed"].x < spots["Hit"].x < spots["3"].x


@pytest.mark.parametrize("name", ["Imp", "Kobold"])
def test_a_translated_card_has_its_call_outs_under_either_name(name):
    write("cards.csv", "Name,Name@de,Text,Text@de\nImp,Kobold,Bites.,Beisst.\n")
    write("rules.md", f'![]({name} "name text")')
    spec = write("game.yaml", "decks: {foes: {cards: cards.csv}}\nrulebook: rules.md\n")
    pdf = pdf_bytes(Kit(spec, lang="de").named("rulebook")[0].faces[:1], title="")
    spots = dict(find_text(pdf, 0, r"Kobold|Beisst|\b2\b"))
    assert spots["Kobold"].y < spots["2"].y == pytest.approx(spots["Beisst"].y, abs=25)


@pytest.mark.parametrize(
    ("figure", "fault"),
    [
        ("![](Powder Monky)", 'there is no picture called "Powder Monky"'),
        ('![](Cutlass "costs")', 'the card shows no "costs" to point at'),
    ],
)
def test_a_card_or_a_column_that_is_not_there_is_named(figure, fault):
    written = Path(game(rules=f"Look.\n\n{figure}")).read_text()
    assert faults(written) == [f"rules.md:3: {fault}"]


def test_a_rulebooks_fault_quotes_the_line_as_it_was_written():
    (problem,) = ludopress.check(game(rules="Look. ![](Powder Monky)")).problems
    assert problem.place.excerpt == "Look. ![](Powder Monky)"


def test_a_bare_decks_layout_reads_its_own_themes_colours():
    write("own.yaml", "extends: classic\nchange: {cost: {fill: '{{ theme.deep }}'}}")
    kit = Kit(write("cards.csv", "Name,Cost\nImp,1\n"), layout="own.yaml")
    assert TABLES["classic"].deep in colours(kit.parts[0])


def test_keywords_are_translated():
    write("strings.csv", "text,text@fr\nBoarding,Abordage\nTake a card.,Prenez une carte.\n")
    assert "Abordage. (Prenez une carte.)" in Kit(game(), lang="fr").fronts("main")[0]


def test_a_keyword_that_no_text_could_mention_is_refused():
    (found,) = faults("tokens: {a: }\nkeywords:\n  '{Fly}': Up.")
    assert found == 'game.yaml:3: "{Fly}" cannot be a keyword'


def test_a_font_file_reaches_cards_and_rulebook():
    shutil.copy(TEMPLATES / "fonts/caveat/Caveat.ttf", "hand.ttf")
    kit = Kit(game("fonts: {text: hand.ttf}"))
    for name in ("main", "rulebook"):
        assert any("Caveat" in font for font in fonts(kit.named(name)[0]))
