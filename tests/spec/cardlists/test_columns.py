import pytest

from ludopress.base.problems import InputError
from ludopress.spec.cardlists import Reading
from ludopress.spec.models import validate_flags
from tests.support.cardlists import read, read_one, values, write_text

ROLES = ["name", "text", "type", "cost", "image", "colour", "back", "count"]
CARD = "Imp,Draw a card.,Beast,1,imp.png,red,back.png,2"


@pytest.mark.parametrize(
    "header",
    [
        "Card Name,Rules text,CardType,Mana Cost,image_file,Color,Card back,Qty.",
        "TITLE,Description,type,cost,Art,colour,back image,@count",
        "name,effect,category,price,picture,color,reverse,# of copies",
        "Nom de la carte,Texte,Catégorie,Coût,Illustration,Couleur,Dos,Quantité",
        "Nom,Effet,Type,COUT,Visuel,Couleur,Verso,Nombre",
        "Kartenname,Beschreibung,Art,Kosten,Bild,Farbe,Rückseite,Anzahl",
        "Nombre,Descripción,Tipo,Coste,Imagen,Color,Reverso,Cantidad",
        "Nome,Testo,Tipo,Costo,Immagine,Colore,Retro,Quantità",
        "Título,Descrição,Tipo,Custo,Imagem,Cor,Verso,Quantidade",
        "Naam,Tekst,Soort,Kosten,Afbeelding,Kleur,Achterkant,Aantal",
        "Namn,Beskrivning,Typ,Kostnad,Bild,Färg,Baksida,Antal",
        "Tytuł,Opis,Rodzaj,Koszt,Grafika,Kolor,Rewers,Ilość",
        "Название,Описание,Тип,Стоимость,Картинка,Цвет,Рубашка,Кол-во",
    ],
)
def test_headings_in_many_languages(tmp_path, header):
    cards = read_one(write_text(tmp_path, f"{header}\n{CARD}\n"))
    assert cards.roles == dict(zip(header.split(","), ROLES, strict=True))
    assert cards.cards == 2


@pytest.mark.parametrize("heading", ["id", "#", "No.", "Number", "Card #", "Card", "Amount (gold)"])
def test_only_a_column_named_as_a_quantity_sets_copies(tmp_path, heading):
    cards = read_one(write_text(tmp_path, f"{heading},name\n101,Imp\n102,Orc\n103,Elf\n"))
    assert (cards.cards, cards.roles) == (3, {heading: "line", "name": "name"})


def test_each_role_goes_to_one_column(tmp_path):
    cards = read_one(write_text(tmp_path, "Title,Name,_text,Text,Effect\nSir,Imp,a,,c\n"))
    assert list(cards.roles.values()) == ["line", "name", "hidden", "line", "text"]


def test_the_first_column_of_words_names_cards_that_have_no_name(tmp_path):
    cards = read_one(write_text(tmp_path, "id,Spell,Effect\na1,Bolt,Burn\na2,Mend,Heal\n"))
    assert cards.roles == {"id": "line", "Spell": "name", "Effect": "text"}


def test_roles_from_content_never_include_a_quantity(tmp_path):
    text = "3,a.svg,#f00,Imp,imp.png,Draw two cards.\n2,b.svg,#0f0,Orc,orc.jpg,Lose a turn.\n"
    cards = read_one(write_text(tmp_path, text))
    assert list(cards.roles.values()) == ["line", "line", "colour", "name", "image", "text"]
    assert cards.cards == 2


def test_corrections_by_name_and_number(tmp_path):
    path = write_text(tmp_path, "Name,Amount,Stock,Alias\nImp,200,3,Nick\n")
    cards = read_one(path, columns={"amount": "cost", "3": "count", "ALIAS": "name"})
    assert (list(cards.roles.values()), cards.cards) == (["line", "cost", "count", "name"], 3)


def test_faulty_corrections_are_all_reported(tmp_path):
    path = write_text(tmp_path, "Name,Stock,Alias\nImp,3,Nick\n")
    _, (twice, unknown) = read(path, columns={"Stok": "count", "1": "text", "3": "text"})
    assert "both given the role text" in twice.message
    assert unknown.hint == 'did you mean "Stock"?'


@pytest.mark.parametrize(
    "flags",
    [{"encoding": "elvish"}, {"delimiter": "ab"}, {"header": "0"}, {"columns": {"a": "nme"}}],
)
def test_faulty_flags_are_named(flags):
    with pytest.raises(InputError, match="--" + next(iter(flags)).removesuffix("s")):
        validate_flags(Reading, flags)


def test_quantities(tmp_path):
    given = ["0", "", "2.0", " 3 ", "4x", "two", "-1", "1000000000", "2.5", "1.000"]
    text = "name;qty\n" + "".join(f"Imp;{quantity}\n" for quantity in given)
    (cards,), errors = read(write_text(tmp_path, text))
    assert [row.copies for row in cards.rows[:5]] == [0, 1, 2, 3, 4]
    assert [(error.level, error.place.line) for error in errors] == [
        ("error", line) for line in range(7, 12)
    ]
    assert all(cell in error.message for cell, error in zip(given[5:], errors, strict=True))


def test_a_flood_of_faults_is_cut_short_and_counted(tmp_path):
    _, errors = read(write_text(tmp_path, "name,qty\n" + "Imp,many\n" * 150))
    assert (len(errors), errors[-1].message) == (101, "50 more problems are not listed")


def test_two_columns_with_one_name_are_both_kept(tmp_path):
    (cards,), (warning,) = read(write_text(tmp_path, "name,Text,text\nImp,a,b\n"))
    assert cards.rows[0].cells == {"name": "Imp", "Text": "a", "text 2": "b"}
    assert (warning.place.line, cards.roles["text 2"]) == (1, "line")


def test_a_row_with_too_many_cells_is_an_error_and_one_with_too_few_is_not(tmp_path):
    (cards,), (error,) = read(write_text(tmp_path, "name,text\nImp\nOrc,Hit, then run\n"))
    assert values(cards) == [["Imp", "", ""], ["Orc", "Hit", "then run"]]
    assert (error.level, error.place.line) == ("error", 3)
    assert "then run" in error.message


def test_a_column_with_no_heading_is_reported_and_can_be_printed(tmp_path):
    path = write_text(tmp_path, "name,,text,\nImp,,a,\nOrc,,b,too strong?\n")
    (cards,), (warning,) = read(path)
    assert cards.roles == {"name": "name", "text": "text", "Column 4": "hidden"}
    assert (warning.level, warning.place.line) == ("warning", 3)
    assert read_one(path, columns={"4": "flavour"}).roles["Column 4"] == "flavour"
