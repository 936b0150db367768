"""`--lang`, judged by the PDFs that come out."""

import re
from pathlib import Path

import pytest
from PIL import Image

import ludopress
from ludopress.printing.formats.pixels import page_images
from ludopress.spec.cardlists.languages import translation_of
from tests.support.decks import told, write
from tests.support.pages import page_texts

pytestmark = pytest.mark.usefixtures("here")

CARDS = """name,name@fr,text,Text @FR,type,Attack,@count
Imp,Diablotin,Steal a coin.,Volez une pièce.,Creature,1,2
Bolt,Éclair,Deal 3.,Infligez 3.,Spell,,1
"""
STRINGS = "text,text@fr\nAttack,Attaque\nCreature,Bête\nSpell,Sort\n"


@pytest.fixture(autouse=True)
def _deck(here):
    write("cards.csv", CARDS)
    write("strings.csv", STRINGS)


def printed(source="cards.csv", **options):
    built = ludopress.build(source, **options)
    return " ".join(page_texts(built.files[0])), built


def test_each_language_prints_its_own_words_beside_the_others():
    french, built = printed(lang="FR")
    english, _ = printed()
    for original, translation in [("Imp", "Diablotin"), ("Attack", "Attaque"), ("Spell", "Sort")]:
        assert original in english and original not in french
        assert translation in french and translation not in english
    assert french.count("Volez une pièce.") == 2 and not built.problems
    assert Path("output/cards/fr/cards.pdf").is_file()
    Path("strings.csv").unlink()
    assert printed("output/cards/fr/edition.json", out="again")[0] == french


def test_ids_and_colours_are_the_same_and_revisions_are_not():
    options = {"label": "v1", "layout": "modern"}
    (english, before), (french, after) = printed(**options), printed(lang="fr", **options)
    stamps = [set(re.findall(r"(\w{6}) · (\w{4})\b", text)) for text in (english, french)]
    assert len(stamps[0]) == 2 and dict(stamps[0]).keys() == dict(stamps[1]).keys()
    assert not stamps[0] & stamps[1]
    pages = [next(page_images(built.files[0].read_bytes(), dpi=100)) for built in (before, after)]
    bands = [sorted(page.convert("RGB").getcolors(1 << 24))[-5:] for page in pages]
    assert {colour for _, colour in bands[0]} == {colour for _, colour in bands[1]}


def test_only_a_changed_translation_is_printed_again():
    printed(lang="fr", label="v1")
    write("cards.csv", CARDS.replace("Infligez", "Faites").replace("Steal", "Take"))
    text, _ = printed(lang="fr", since="v1")
    assert "Éclair" in text and "Diablotin" not in text


def test_a_layout_decides_by_the_originals_and_prints_the_translations():
    Image.new("RGB", (900, 900), "red").save("Imp.png")
    write(
        "own.yaml",
        """
let: {called: "{{ name | upper }}"}
front:
  column:
    art: {if: "type == 'Creature'", picture: "{{ name }}.png", height: 20mm}
    title: {text: "Name: {{ called }}"}
    kind: {text: "{{ 'Magic' if type | lower in ['spell'] else cell['type'] }}"}
    size: {text: "{{ {'Imp': 'Small', 'Bolt': 'Large'}[name] }}"}
""",
    )
    write(
        "strings.csv",
        STRINGS + "Name:,Nom {{ 7*7 }} {%\nMagic,L'art {{\nSmall,Petit\nLarge,Grand\n",
    )
    text, built = printed(lang="fr", layout="own.yaml")
    assert "Nom {{ 7*7 }} {% DIABLOTIN Bête Petit" in text and "ÉCLAIR L'art {{ Grand" in text
    assert not built.problems and len(built.edition.assets) == 1


def test_the_spec_and_the_backs_are_translated():
    write("game.yaml", "title: Marsh\nneeds: [Coins]\ndecks: {a: {cards: cards.csv, back: Omen}}")
    write("strings.csv", STRINGS + "Marsh,Marais\nCoins,Pièces\nOmen,Présage\n")
    text, _ = printed(".", lang="fr")
    assert all(word in text for word in ("Marais", "Pièces", "Présage"))
    assert not re.search("Marsh|Coins|Omen", text)


def test_a_whole_game_is_translated_once_check_is_satisfied():
    spec = "title: Run\nboard: {spaces: 20, special: {bog: {effect: draw omens, at: [5]}}}\n"
    write("game.yaml", spec + "rules: {}\ndecks: {omens: {cards: omens.csv}}")
    write("omens.csv", "name,name@fr,effect\nGale,Rafale,forward 3\n")
    missing = [
        re.match('in fr: "(.*)" has no tr', p.message) for p in ludopress.check(".").problems
    ]
    texts = list(dict.fromkeys(found[1] for found in missing if found))
    write("strings.csv", "text,text@fr\n" + "".join(f'"{t}",mot{n}\n' for n, t in enumerate(texts)))
    built = ludopress.build(".", lang="fr")
    assert not built.problems
    kit, rules = (" ".join(page_texts(file)) for file in built.files[:2])
    assert "Rafale" in kit and not re.search("(?i)forward|bog", kit + rules)


def test_check_reports_what_is_missing_and_what_overflows_in_each_language():
    rows = f"name,name@fr,name@de,text,text@de\nImp,,Kobold,Hi.,{'Sehr lang. ' * 400}\n"
    write("cards.csv", rows + "Ogre,Ogre,Oger,2d6 {coin},\n")
    found = [(line, message) for _, line, message in told(ludopress.check("cards.csv").problems)]
    assert found[:2] == [
        (2, 'in fr: "Imp" has no translation into fr'),
        (2, 'in fr: "Hi." has no translation into fr'),
    ]
    assert len(found) == 3 and re.match('in de: card "Imp".*does not fit', found[2][1])


def test_a_dialect_falls_back_and_a_row_borrows_from_another():
    write(
        "cards.csv",
        "name,name@pt,name@pt-BR,type,type@pt\nBus,Autocarro,Ônibus,Red,Rubro\nCat,Gato,,Red,\n",
    )
    (deck,) = ludopress.check("cards.csv", lang="pt_br").as_json()["decks"]
    assert [(r["name"], r["type"]) for r in deck["rows"]] == [
        ("Ônibus", "Rubro"),
        ("Gato", "Rubro"),
    ]


def test_a_language_may_have_its_own_pictures():
    for name in ("red", "blue"):
        Image.new("RGB", (900, 900), name).save(f"{name}.png")
    write("cards.csv", "name,name@fr,image,image@fr\nImp,Diablotin,red.png,blue.png\n")
    (page,) = ludopress.build("cards.csv", lang="fr", format="png").files
    colours = {colour for _, colour in Image.open(page).convert("RGB").getcolors(1 << 24)}
    assert (0, 0, 255) in colours and (255, 0, 0) not in colours


@pytest.mark.parametrize(
    ("source", "lang", "message"),
    [
        ("cards.csv", "de", "nothing is translated into de"),
        ("cards.csv", "../x", "is not a language's code"),
        ("tomorrowz-end", "fr", "--lang is for games of your own"),
    ],
)
def test_a_language_that_is_not_there_is_refused(source, lang, message):
    with pytest.raises(ludopress.InputError, match=message):
        ludopress.build(source, lang=lang)


def test_a_misspelt_heading_is_reported():
    write("cards.csv", "name,nmae@fr\nImp,Diablotin\n")
    assert any('no column "nmae"' in p.message for p in ludopress.check("cards.csv").problems)


@pytest.mark.parametrize("heading", ["@count", "@fr", "damage@max", "hp@lv2", "me@example.com"])
def test_other_headings_with_an_at_sign_are_no_translations(heading):
    assert translation_of(heading) is None
