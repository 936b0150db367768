"""A PDF with a card on each page is printed as it stands."""

import random
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from pypdf.generic import DictionaryObject, NameObject
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

import ludopress
from ludopress.base.problems import InputError
from ludopress.printing.layout.pictures.pdf import splitting
from tests.support.decks import write
from tests.support.faces import BLUE, GREEN, RED, WHITE, cards, edges, listed, middle, seen
from tests.support.pages import page_texts

POKER = (63.5, 88.9)


def pdf(*words, size=POKER, margin=0.0, trim=False, more=None, name="cards.pdf", **options):
    """Each page has a red border inside its trim, a green patch at its top left, and its word."""
    width, height = size
    page = (width + 2 * margin) * mm, (height + 2 * margin) * mm
    box = [side * mm for side in (margin, margin, width + margin, height + margin)]
    canvas = Canvas(name, pagesize=page, trimBox=box if trim else None, **options)
    canvas.setAuthor("Somebody Private")
    for word in words:
        canvas.scale(mm, mm)
        canvas.translate(margin, margin)
        for colour, area in (
            (BLUE, (-margin, -margin, width + 2 * margin, height + 2 * margin)),
            (RED, (0, 0, width, height)),
            (WHITE, (2, 2, width - 4, height - 4)),
            (GREEN, (2, height - 15, 13, 13)),
        ):
            canvas.setFillColorRGB(*(value / 255 for value in colour))
            canvas.rect(*area, stroke=0, fill=1)
        canvas.setFontSize(5)
        canvas.drawString(8, 8, word)
        if more:
            more(canvas)
        canvas.showPage()
    canvas.save()
    return name


def images(file):
    return [image for page in pypdf.PdfReader(file).pages for image in page.images]


def test_each_page_is_a_card_and_stays_vector(here):
    built = ludopress.build(pdf("Imp", "Elf", "Orc"), out="out", dpi=100)
    assert ("Imp Elf Orc" in page_texts(built.files[0])[0], built.problems) == (True, ())
    assert images(built.files[0]) == []
    assert {(card.size, *edges(card)) for card in cards("cards.pdf")} == {(POKER, RED)}
    again = ludopress.build("out/edition.json", out="again", format="pdf,svg")
    assert page_texts(again.files[0]) == page_texts(built.files[0])
    assert ludopress.generate("cards.pdf").hash == built.edition.hash
    assert not any(b"Private" in file.read_bytes() for file in Path("out").rglob("*.*"))


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ({"margin": 3.175}, {}),
        ({"margin": 3, "size": (59, 92)}, {}),
        ({"margin": 12, "trim": True, "size": (50, 80)}, {}),
        ({"margin": 4, "size": (50, 80)}, {"picture_bleed": "4mm"}),
        ({"size": (74, 105)}, {}),
    ],
)
def test_the_size_and_the_bleed_are_the_pages(here, page, options):
    (card,) = cards(pdf("Imp", **page), bleed="2mm", **options)
    assert (card.size, edges(card)) == (pytest.approx(page.get("size", POKER)), {RED})


@pytest.mark.parametrize(("turn", "patch"), [(90, (80, 8)), (180, (55, 80)), (270, (8, 55))])
def test_a_page_lies_as_it_is_shown(here, turn, patch):
    writer = pypdf.PdfWriter(clone_from=pdf("Imp"))
    writer.pages[0].rotate(turn)
    writer.write("cards.pdf")
    assert seen(cards("cards.pdf")[0]).at(*patch) == GREEN
    assert ludopress.build("cards.pdf").problems == ()


@pytest.mark.parametrize(
    ("words", "back", "pairs"),
    [
        ("AxBx", "", [(1, 2), (3, 4)]),
        ("xAxB", "", [(2, 1), (4, 3)]),
        ("AxBy", "even", [(1, 2), (3, 4)]),
        ("xAB", "first", [(2, 1), (3, 1)]),
        ("ABx", "Last", [(1, 3), (2, 3)]),
        ("AxB", "cards.pdf#2", [(1, 2), (3, 2)]),
        ("AxBx", "none", [(1, 0), (2, 0), (3, 0), (4, 0)]),
        ("AAAA", "", [(1, 0), (2, 0), (3, 0), (4, 0)]),
    ],
)
def test_the_pages_that_are_backs(here, words, back, pairs):
    meant = [(f"cards.pdf#{a}", f"cards.pdf#{b}" * bool(b), 1) for a, b in pairs]
    assert listed(pdf(*words), back=back) == meant
    assert [card.back is not None for card in cards("cards.pdf", back=back)] == [
        bool(b) for _, b in pairs
    ]


def test_a_list_may_name_pages(here):
    pdf("Imp", "Elf"), pdf("Deck", name="back.pdf")
    source = write("list.csv", "image,qty\ncards.pdf#2,2\ncards.pdf#1,1\n")
    front, back = page_texts(ludopress.build(source, back="back.pdf").files[0])
    assert ("Elf Elf Imp" in front, back.count("Deck")) == (True, 3)


def test_a_picture_that_pages_share_is_stored_once(here):
    noise = ImageReader(Image.frombytes("RGB", (250, 250), random.Random(1).randbytes(187_500)))
    source = pdf(*"ABCD", more=lambda canvas: canvas.drawImage(noise, 20, 20, 30, 30))
    file = ludopress.build(source).files[0]
    assert file.stat().st_size < 1.3 * Path(source).stat().st_size
    assert images(file)[0].image.tobytes() == random.Random(1).randbytes(187_500)


def test_a_hidden_layer_stays_hidden(here):
    def guides(canvas):
        canvas.addLiteral("/OC /Guides BDC")
        canvas.rect(20, 30, 30, 30, fill=1)
        canvas.addLiteral("EMC")

    def dictionary(**entries):
        return DictionaryObject({NameObject(f"/{key}"): item for key, item in entries.items()})

    writer = pypdf.PdfWriter(clone_from=pdf("Imp", more=guides))
    layers = pypdf.generic.ArrayObject([writer._add_object(dictionary(Type=NameObject("/OCG")))])
    writer.root_object.update(
        dictionary(OCProperties=dictionary(OCGs=layers, D=dictionary(OFF=layers)))
    )
    writer.pages[0]["/Resources"].update(dictionary(Properties=dictionary(Guides=layers[0])))
    writer.write("cards.pdf")
    assert middle(cards("cards.pdf")[0]) == WHITE
    (warning,) = ludopress.build("cards.pdf").problems
    assert "as pixels" in warning.message


def test_since_knows_a_page_by_what_it_shows(here, run, monkeypatch):
    run("build", pdf("Imp", "Elf"), "--label", "v1")
    monkeypatch.setattr(splitting, "_CHECKED_DPI", 180)  # as if pdfium now drew other pixels
    told = run("build", pdf("Orc", "Imp", "Elf"), "--since", "v1").stderr
    assert [line.split()[0] for line in told.splitlines() if "× cards" in line] == ["add"]
    (page,) = page_texts("output/cards/since-v1/cards.pdf")
    assert ("Orc" in page, "Imp" in page) == (True, False)


def test_what_is_refused(here):
    faults = {
        "hardly one card": (pdf("Imp", size=(210, 297), name="a4.pdf"), {}),
        "has a password": (pdf("Imp", encrypt="secret", name="locked.pdf"), {}),
        "damaged": (write("cut.pdf", "%PDF-1.7\n1 0 obj"), {}),
        "not every card has a back": (pdf(*"ABC"), {"back": "even"}),
        "no page 9": (write("list.csv", "image\ncards.pdf#9\n"), {}),
    }
    for cause, (source, options) in faults.items():
        with pytest.raises(InputError, match=cause):
            ludopress.generate(source, **options)
    assert cards("a4.pdf", size="poker")[0].size == POKER
