"""What lies inside the trim is the same in every output, and the bleed around it is filled."""

import base64
import io
import json
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image

import ludopress
from ludopress.app.load import LOADER
from ludopress.base.problems import reporting
from ludopress.declarative.decks import long_decks
from ludopress.game.drawing import drawn
from ludopress.printing.formats.pdf import pdf_bytes
from ludopress.printing.layout.pictures import Art
from ludopress.printing.layout.pictures.held_bleed import held_bleed
from ludopress.printing.layout.scene import Page, place
from ludopress.spec.options import LoadOptions
from ludopress.spec.printing import Printing
from ludopress.studio.preview import Preview
from tests.support.decks import write, write_deck
from tests.support.exports import inks_of, local_file, picture
from tests.support.matrices import quick
from tests.support.pages import Rendered

pytestmark = pytest.mark.usefixtures("here")

DARK, LIGHT = 30, 190
DOTS = 300 / 25.4
WHOLE = 'front: {picture: "{{ image }}"}'


def chequer(width, height):
    """Squares of 75 pixels, so that any change of scale or place shows."""
    y, x = np.indices((height, width)) // 75
    return Image.fromarray(np.where((x + y) % 2, DARK, LIGHT).astype(np.uint8)).convert("RGB")


def middle(image, width=750, height=1050):
    x, y = (image.width - width) / 2, (image.height - height) / 2
    return image.convert("L").resize((width, height), box=(x, y, x + width, y + height))


def inked(page):
    """The one card at the top left of a sheet."""
    image = page.crop((0, 0, page.width * 0.55, page.height * 0.55))
    return image.crop(image.convert("L").point(lambda grey: grey < 235).getbbox())


def differing(one, other):
    """The share of pixels that are dark in one and light in the other. Enlarging a card by 1% makes
    it 0.06."""
    dark = [np.asarray(image.convert("L")) < (DARK + LIGHT) / 2 for image in (one, other)]
    return (dark[0] != dark[1]).mean()


def built(layout=WHOLE, image="art.png", **options):
    source = write_deck([{"name": "A", "image": image}])
    return ludopress.build(source, layout=write("own.yaml", layout), marks="none", **options)


def sheet(build, page=0, dpi=300):
    return inked(Rendered(build.files[0], page, dpi).image)


def messages(result):
    return [problem.message for problem in result.problems]


def parts(source, printing=Printing(), **options):  # noqa: B008
    with reporting() as problems:
        opened = LOADER.open(source, LoadOptions(**options), problems)
        return opened.edition, drawn(opened, printing, problems), problems


def seen(page, dpi=300):
    return Rendered(pdf_bytes([page]), dpi=dpi).image


@pytest.mark.parametrize(("width", "height"), quick([(750, 1050), (825, 1125), (822, 1122)]))
def test_the_trim_holds_the_same_part_of_a_picture_in_every_output(width, height, cairo):
    import cairosvg

    (art := chequer(width, height)).save("art.png")
    outputs = {}
    for bleed in (0, 5):
        build = built(bleed=bleed, format="pdf,svg" + ",png" * (not bleed))
        outputs[f"pdf {bleed}"] = image = sheet(build)
        assert image.size == pytest.approx((750 + 2 * bleed * DOTS, 1050 + 2 * bleed * DOTS), abs=2)
        assert image.convert("L").getextrema()[1] <= LIGHT
        for file in build.files[1:]:
            data = file.read_bytes()
            data = cairosvg.svg2png(data, dpi=300) if file.suffix == ".svg" else data
            page = Image.open(io.BytesIO(data)).convert("RGBA")
            white = Image.new("RGBA", page.size, "white")
            outputs[f"{file.suffix} {bleed}"] = inked(Image.alpha_composite(white, page))

    given = {"layout": "own.yaml", "back": "art.png"}
    for shop in ("tgc", "mpc"):
        exported = ludopress.export("cards.csv", to=shop, **given)
        assert not [message for message in messages(exported) if "resolution" in message]
        for file in exported.folder.rglob("*.png"):
            outputs[f"{shop} {file.parent.name} {file.name}"] = image = picture(file)
            assert image.convert("L").getextrema()[1] <= LIGHT
    (pdf,) = ludopress.export("cards.csv", to="dtc", **given).folder.rglob("*.pdf")
    for number, (inks, _) in enumerate(inks_of(pdf)):
        image = Image.frombytes("CMYK", inks.shape[1::-1], inks.tobytes()).convert("RGB")
        outputs[f"dtc {number}"] = image.resize((825, 1125))
    table = ludopress.export("cards.csv", to="tts", **given).files[0].read_text()
    (deck,) = json.loads(table)["ObjectStates"][0]["CustomDeck"].values()
    for side in ("FaceURL", "BackURL"):
        outputs[f"tts {side}"] = picture(local_file(deck[side])).resize((750, 1050))
    printing = Printing(bleed=3)
    edition, documents, _ = parts("cards.csv", printing, layout="own.yaml")
    (page,) = Preview(edition, documents, printing, None).pictures.values()
    outputs["studio"] = seen(page)

    assert len(outputs) == 14
    found = {name: differing(middle(image), middle(art)) for name, image in outputs.items()}
    assert {name: share for name, share in found.items() if share > 0.025} == {}


@pytest.mark.parametrize(
    ("pixels", "size", "bleed"),
    [
        ((825, 1125), (63.5, 88.9), (3.175, 3.175)),
        ((1644, 2244), (63.5, 88.9), (3.048, 3.048)),
        ((1125, 825), (88.9, 63.5), (3.175, 3.175)),
        ((1100, 1500), (63.5, 88.9), (3.175, 3.175)),
        ((815, 1110), (63, 88), (3.002, 2.99)),
        ((825, 1125), (63, 88), (3.425, 3.625)),
        ((816, 1110), (63.5, 88.9), (2.794, 2.54)),
        ((1125, 1125), (88.9, 88.9), (3.175, 3.175)),
        *((pixels, (63.5, 88.9), None) for pixels in [(750, 1050), (744, 1039), (745, 1040)]),
        *((pixels, (63.5, 88.9), None) for pixels in [(900, 1200), (1024, 1536), (22, 30)]),
        ((1024, 1024), (88.9, 88.9), None),
    ],
)
def test_a_usual_bleed_is_recognised(pixels, size, bleed):
    held = held_bleed(Art(*pixels, True, None), size)
    assert (held and held[:2]) == (bleed and pytest.approx(bleed, abs=0.001))


def test_a_guess_is_told_once_and_its_hint_settles_it(run):
    for name in "ab":
        chequer(825, 1125).save(f"{name}.png")
    write_deck([{"image": "a.png"}, {"image": "b.png"}])
    told = run("check", "cards.csv", "--layout", write("own.yaml", WHOLE)).output
    assert told.count("825 × 1125 pixels is taken to be 63.5 × 88.9 mm plus 3.175 mm") == 1
    assert "--picture-bleed 3.175mm" in told
    told = run("check", "cards.csv", "--layout", "own.yaml", "--picture-bleed", "3.175mm").output
    assert "0 warnings" in told


@pytest.mark.parametrize(
    ("layout", "options"),
    quick(
        [
            (WHOLE, {"picture_bleed": "0.25in"}),
            ('front: {picture: "{{ image }}", picture_bleed: 0.25in}', {"picture_bleed": 0}),
            ("extends: plain\nsize: mini\n" + WHOLE, {"picture_bleed": "0.25in", "size": "poker"}),
        ]
    ),
)
def test_an_unusual_bleed_can_be_stated(layout, options):
    (art := chequer(900, 1200)).save("art.png")
    build = built(layout, **options)
    assert differing(middle(sheet(build).resize((750, 1050))), middle(art)) < 0.025
    assert messages(build) == []


def test_a_picture_that_is_said_to_have_no_bleed_is_shown_from_top_to_bottom():
    (art := chequer(825, 1125)).save("art.png")
    expected = middle(art.resize((770, 1050)))
    assert differing(sheet(built(picture_bleed=0)).resize((750, 1050)), expected) < 0.025


@pytest.mark.parametrize(
    ("pixels", "dpi"), [((300, 420), "120 dpi"), ((330, 450), "120 dpi"), ((375, 525), None)]
)
def test_coarseness_is_judged_by_the_true_resolution(pixels, dpi):
    chequer(*pixels).save("art.png")
    for bleed in (0, 6):
        coarse = [message for message in messages(built(bleed=bleed)) if "coarse" in message]
        assert [dpi in message for message in coarse] == [True] * bool(dpi)


RED, BLUE = (200, 0, 0), (0, 0, 200)


def framed(kind):
    """Blue, in a red frame of 1 mm."""
    image = Image.new("RGBA" if kind == "clear.png" else "RGB", (750, 1050), RED)
    image.paste(BLUE, (12, 12, 738, 1038))
    if kind == "drawing.svg":
        # The green ground is wholly covered, and must not show along the edge.
        layers = [
            ("M0 0H635V889H0Z", "#00ff00"),
            ("M0 0H635V889H0Z", "#c80000"),
            ("M10 10H625V879H10Z", "#0000c8"),
        ]
        shapes = "".join(f'<path d="{path}" fill="{fill}"/>' for path, fill in layers)
        return write(kind, f'<svg viewBox="0 0 635 889">{shapes}</svg>')
    if kind == "clear.png":
        image.putalpha(128)
    image.save(kind, quality=100, subsampling=0)
    return kind


@pytest.mark.parametrize("kind", quick(["photo.jpg", "clear.png", "drawing.svg"], 1))
def test_the_edge_is_carried_on_with_no_seam(kind):
    build = built(image=framed(kind), bleed=6)
    red, blue = ((227, 127, 127), (127, 127, 227)) if kind == "clear.png" else (RED, BLUE)
    # Two bands that can be seen through cannot overlap, so a screen may show where they meet.
    for dpi in (300,) if kind == "clear.png" else (96, 300):
        pixels, dots = np.array(sheet(build, dpi=dpi), dtype=int)[1:-1, 1:-1], dpi / 25.4
        assert pixels.shape[:2] == pytest.approx((100.9 * dots - 2, 75.5 * dots - 2), abs=2)
        outer, inner = round(6.8 * dots) - 2, round(7.2 * dots) + 1
        assert np.abs(pixels[inner:-inner, inner:-inner] - blue).max() <= 4
        pixels[outer:-outer, outer:-outer] = red
        if kind == "clear.png":
            assert (np.abs(pixels - red).max(axis=2) > 4).mean() < 0.008
        else:
            assert np.abs(pixels - red).max() <= 4
    if kind == "drawing.svg":
        bands = pypdf.PdfReader(build.files[0]).pages[0].images
        assert max(min(band.image.size) for band in bands) < 7 * 400 / 25.4


def test_carrying_on_adds_little_to_a_pdf():
    noise = np.random.default_rng(1).integers(0, 255, (210, 150, 3), np.uint8)
    Image.fromarray(noise).resize((750, 1050)).save("art.jpg", quality=90)
    bare, bled = (built(image="art.jpg", bleed=bleed).files[0].stat().st_size for bleed in (0, 3))
    assert bled < bare * 1.06


def test_pixels_inside_a_drawing_keep_their_resolution_at_a_shop():
    chequer(750, 1050).save("art.png")
    data = base64.b64encode(Path("art.png").read_bytes()).decode()
    image = f'<image width="5" height="7" href="data:image/png;base64,{data}"/>'
    source = write_deck([{"image": write("art.svg", f'<svg viewBox="0 0 5 7">{image}</svg>')}])
    exported = ludopress.export(source, to="tgc", layout=write("own.yaml", WHOLE), back="art.svg")
    assert messages(exported) == []
    for file in exported.folder.rglob("*.png"):
        assert picture(file).convert("L").getextrema()[1] <= LIGHT + 10  # resampling overshoots
        assert differing(middle(picture(file)), chequer(750, 1050)) < 0.025


@pytest.mark.parametrize(
    "layout",
    [
        "extends: modern",
        "front: {fill: grey, column: {art: {picture: art.png, height: 40mm, focus: 0 0}}}",
        "front: {picture: art.png, fit: contain}",
        "front: {picture: art.png, rotate: 180}",
        "front: {fill: silver, stroke: black, stroke_width: 6mm}",
    ],
)
def test_a_layout_is_the_same_inside_the_trim_whatever_the_bleed(layout):
    chequer(750, 1050).save("art.png")
    source, cards = write_deck([{"name": "A", "image": "art.png"}]), []
    for bleed in (0, 6):
        _, (document,), _ = parts(source, Printing(bleed=bleed), layout=write("own.yaml", layout))
        page = Page(75.5, 100.9, [place(document.components[0].front, 6, 6)])
        cards.append(np.asarray(seen(page, 127).convert("L"), dtype=int))
    assert np.abs(cards[0] - cards[1])[31:-32, 31:-32].max() <= 2
    if layout.startswith("front"):
        assert cards[1][1:-1, 1:-1].max() < 235


@pytest.mark.parametrize(
    ("spec", "pixels"),
    [
        ("board: {size: 3x2in, picture: art.png}", (900, 600)),
        ("board: {size: 3x2in, picture: art.png, picture_bleed: 0.25in}", (1050, 750)),
        ("tiles: {floor: {size: 2in, picture: art.png}}", (600, 600)),
        ("tiles: {floor: {size: 2in, picture: art.png}}", (675, 675)),
        ("tiles: {floor: {size: 2in, picture: art.png, layout: own.yaml}}", (600, 600)),
        ("tokens: {coin: {size: 2in, shape: square, picture: art.png}}", (600, 600)),
        ("screens: {hide: {size: 6x3in, picture: art.png}}", (1800, 900)),
    ],
)
def test_other_parts_show_their_pictures_at_the_true_size(spec, pixels):
    (art := chequer(*pixels)).save("art.png")
    write("own.yaml", WHOLE)
    (part,) = [part for d in parts(write("game.yaml", spec))[1] for part in d.components]
    width, height, scene = part.faces[0] if part.faces else (part.width, part.height, part.front)
    image = seen(Page(width + 10.16, height + 10.16, [place(scene, 5.08, 5.08)]))
    size = round(width * DOTS), round(height * DOTS)
    assert differing(middle(image, *size), middle(art, *size)) < 0.025
    if not part.faces:
        assert image.convert("L").getextrema()[1] <= LIGHT


def test_a_large_picture_in_a_tiny_box_gets_small_bands():
    Image.new("L", (2000, 2000)).save("art.png")
    corner = "{picture: art.png, left: 0, top: 0, width: 1mm, height: 1mm}"
    build = built(f"front: {{layers: {{dot: {corner}}}}}", bleed=6)
    assert sheet(build, dpi=254).size == pytest.approx((70, 70), abs=2)
    assert build.files[0].stat().st_size < 50_000


@pytest.mark.parametrize("kind", ["photo.jpg", "drawing.svg"])
def test_a_long_deck_carries_edges_on_too(monkeypatch, kind):
    short = sheet(built(image=framed(kind), bleed=3))
    monkeypatch.setattr(long_decks, "LONG", 1)
    monkeypatch.setattr(long_decks, "CARDS_FOR_A_WORKER", 1)
    assert sheet(built(image=kind, bleed=3)) == short


def test_stating_a_bleed_gives_a_card_a_new_revision():
    chequer(750, 1050).save("art.png")
    built(label="v1")
    assert built(since="v1").files == ()
    assert built(since="v1", picture_bleed=3).files != ()
