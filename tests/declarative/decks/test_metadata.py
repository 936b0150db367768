"""No file that is written says where a picture was taken, or by whom."""

import base64
import io
import json
import re
import shutil
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageOps, PngImagePlugin

import ludopress
from ludopress.base.problems import InputError
from tests.support.decks import write, write_deck

pytestmark = pytest.mark.usefixtures("here")

SECRET = b"SECRET"
PHOTOS = Path(__file__).parents[2] / "stored/photos"


def contents(data):
    """The bytes, and those of every file and stream inside them."""
    yield data
    for encoded in re.findall(rb"base64,([\w+/=]+)", data):
        yield from contents(base64.b64decode(encoded))
    for stream in re.findall(rb"stream\r?\n(x.*?)endstream", data, re.DOTALL):
        yield zlib.decompressobj().decompress(stream)


def leaking(*folders):
    files = [file for folder in folders for file in Path(folder).rglob("*") if file.is_file()]
    assert files
    return [str(f) for f in files if any(SECRET in data for data in contents(f.read_bytes()))]


def photo(kind, mode="RGB", orientation=1, **options):
    """Red beside blue, with a secret wherever the format has room for one."""
    image = Image.new(mode, (64, 32), "#dc1e1e")
    image.paste("#1428c8", (32, 0, 64, 32))
    exif, text, file = Image.Exif(), PngImagePlugin.PngInfo(), io.BytesIO()
    exif[0x0112], exif[0x010E] = orientation, "SECRET description"
    exif.get_ifd(0x8825)[27] = SECRET
    text.add_text("Comment", "SECRET")
    text.add_itxt("XML:com.adobe.xmp", "SECRET")
    text.add(b"prVt", SECRET, after_idat=True)
    given = {"exif": exif.tobytes(), "pnginfo": text, "comment": SECRET, "xmp": SECRET}
    image.save(file, kind, **given, **options)
    return file.getvalue() + b"SECRET trailer"


def segment(marker, body):
    return bytes((0xFF, marker)) + (len(body) + 2).to_bytes(2) + body


def jpeg_with_odd_segments():
    data = photo("JPEG", progressive=True)
    thumbnail = segment(0xE0, data[6:18] + b"\2\1" + SECRET) + segment(0xE0, b"JFXX\0\x10" + SECRET)
    last_scan = data.rindex(b"\xff\xda")
    others, between = segment(0xEE, SECRET * 3), segment(0xFE, SECRET) + segment(0xE1, SECRET)
    return data[:2] + thumbnail + others + data[20:last_scan] + between + data[last_scan:]


PICTURES = {
    **{kind: photo(kind) for kind in ("PNG", "JPEG", "WEBP", "TIFF", "GIF", "AVIF")},
    "clear PNG": photo("PNG", "RGBA"),
    "turned PNG": photo("PNG", orientation=3),
    "turned JPEG": photo("JPEG", orientation=3),
    "odd JPEG": jpeg_with_odd_segments(),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_a_picture_is_kept_with_its_pixels_and_nothing_else(kind):
    Path("photo.png").write_bytes(PICTURES[kind])
    (kept,) = ludopress.generate(write_deck([{"image": "photo.png"}])).assets.values()
    assert SECRET not in kept
    image, given = Image.open(io.BytesIO(kept)), Image.open("photo.png")
    assert not image.getexif()
    upright = ImageOps.exif_transpose(given).convert("RGB")
    for spot in ((8, 16), (56, 16)):
        assert image.convert("RGB").getpixel(spot) == pytest.approx(upright.getpixel(spot), abs=3)


def test_no_output_holds_what_a_photo_or_a_drawing_said_of_itself():
    Path("photo.png").write_bytes(PICTURES["PNG"])
    embedded = base64.b64encode(PICTURES["clear PNG"]).decode()
    write(
        "drawing.svg",
        f"""<!-- SECRET --><svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:editor"
        i:export-filename="/home/SECRET/a.png" viewBox="0 0 8 4" id="SECRET" aria-label="SECRET">
        <title>SECRET</title><metadata>SECRET</metadata><style>.SECRET {{fill: url(#g)}}</style>
        <linearGradient id="g"><stop stop-color="red"/></linearGradient>
        <g data-name="SECRET">SECRET<rect class="SECRET" width="8" height="4"/>SECRET</g>
        <image width="2" height="1" href="photo.png" i:absref="/home/SECRET/photo.png"/>
        <image width="2" height="1" href="data:image/png;base64,{embedded}"/></svg>""",
    )
    source = write_deck(
        [{"name": "A", "image": "photo.png"}, {"name": "B", "image": "drawing.svg"}]
    )
    built = ludopress.build(source, format="pdf,svg", label="v1", out="out")
    ludopress.export(source, to="cut", out="cut")
    assert leaking("out", "cut", *Path().glob("*playtests*")) == []
    (drawing,) = (data for name, data in built.edition.assets.items() if name.endswith(".svg"))
    assert b'fill="url(#g)"' in drawing
    assert b'id="g"' in drawing


@pytest.fixture
def saved(here):
    """An edition whose assets were kept with their metadata."""
    shutil.copytree(PHOTOS, "photos")
    assert len(leaking("photos/playtests")) == 2
    return next(Path("photos/playtests/printings").glob("edition-*.json"))


def test_an_edition_that_kept_metadata_is_printed_without_it_and_stays_the_same_edition(saved):
    first = ludopress.build(saved, format="pdf,svg", out="out")
    again = ludopress.build("out/edition.json", out="again")
    assert leaking("out", "again") == []
    assert first.edition.hash == again.edition.hash == json.loads(saved.read_bytes())["edition"]
    assert first.files[0].read_bytes() == again.files[0].read_bytes()
    next(Path("out/assets").glob("*.png")).write_bytes(PICTURES["PNG"])
    with pytest.raises(InputError, match="was changed after it was saved"):
        ludopress.generate("out/edition.json")


def test_losing_its_metadata_is_no_reason_to_print_a_part_again(saved):
    assert ludopress.build("photos", since="v1", out="changes").files == ()
    ludopress.build("photos", label="v1", out="out")
    assert leaking("out") == []
    assert re.findall(r'"([0-9a-f]{4})"', Path("out/card-ids.csv").read_text()) == ["9a60", "c606"]


def test_the_log_keeps_an_unlabelled_edition_without_its_metadata(saved, run):
    edition = json.loads(saved.read_bytes())["edition"]
    shutil.copytree(saved.parent / "assets", "output/photos/assets")
    shutil.copy(saved, "output/photos/edition.json")
    shutil.rmtree("photos/playtests")
    write("photos/playtests/notes.csv", f"edition,card,note\n{edition},pier,Strong\n")
    run("log", "photos")
    assert leaking("photos/playtests") == []
    shutil.rmtree("output")
    assert json.loads(run("log", "photos", "--json").stdout)["notes"][0]["card"]["name"] == "Pier"
