import io
import random
import struct
import subprocess
import sys
import zlib
from itertools import product

import pytest
from PIL import Image, ImageCms, ImageOps

from ludopress.base.problems import InputError
from ludopress.printing.layout.pictures import load_picture, rasters

RED, GREEN, BLUE, YELLOW = (220, 30, 30), (30, 180, 60), (20, 40, 200), (240, 220, 40)
QUARTERS = [RED, GREEN, BLUE, YELLOW]
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def quartered():
    image = Image.new("RGB", (2, 2))
    image.putdata(QUARTERS)
    return image.resize((64, 32), Image.Resampling.NEAREST)


def quarters(image):
    xs, ys = (image.width // 4, image.width * 3 // 4), (image.height // 4, image.height * 3 // 4)
    return [image.getpixel((x, y)) for y in ys for x in xs]


def near(colours, slack=6):
    return [pytest.approx(colour, abs=slack) for colour in colours]


def decoded(art):
    raster = art.item.raster
    image = Image.open(io.BytesIO(raster.data))
    assert (image.format.lower(), image.mode) == (raster.format, raster.mode)
    assert image.size == (raster.width, raster.height) == (art.width, art.height)
    assert raster.format == "jpeg" or (raster.data[24], raster.data[28]) == (8, 0)
    return image


def png(width, height, depth, colour, rows, *, interlaced=0, **chunks):
    """A PNG written by hand, for the kinds that Pillow does not write."""
    header = struct.pack(">IIBBBBB", width, height, depth, colour, 0, 0, interlaced)
    body = zlib.compress(b"".join(b"\0" + row for row in rows))
    parts = [name.encode() + data for name, data in ({"IHDR": header} | chunks).items()]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(part) - 4) + part + struct.pack(">I", zlib.crc32(part))
        for part in [*parts, b"IDAT" + body, b"IEND"]
    )


def deep(*values):
    return struct.pack(f">{len(values)}H", *values)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF"])
def test_each_format_prints_in_its_colours_whatever_its_name(game, encoded, printed, kind):
    art = game.art(
        encoded(quartered(), kind, quality=95) if kind != "TIFF" else encoded(quartered(), kind),
        "wrongly named.svg",
    )
    assert art[:3] == (64, 32, True)
    assert quarters(printed(art, 64, 32)) == near(QUARTERS)
    assert not game.warnings


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_turned_photo_is_upright(game, encoded, kind, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    data = encoded(quartered(), kind, exif=exif)
    upright = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
    image = decoded(game.art(data))
    assert image.size == ((32, 64) if orientation > 4 else (64, 32))
    assert quarters(image) == near(quarters(upright))


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "RGB", {}),
        ("JPEG", "L", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "RGB", {"restart_marker_rows": 1}),
        ("PNG", "RGB", {"icc_profile": SRGB}),
        ("PNG", "L", {}),
        ("PNG", "RGBA", {}),
    ],
)
def test_plain_files_are_not_encoded_again(game, encoded, kind, mode, options):
    data = encoded(quartered().convert(mode), kind, **options)
    options = {name: value for name, value in options.items() if name != "icc_profile"}
    assert game.art(data).item.raster.data == encoded(quartered().convert(mode), kind, **options)


def test_a_photo_loses_its_metadata_and_none_of_its_quality(game, encoded):
    exif = Image.Exif()
    exif[0x010E] = "taken at home"
    data = encoded(quartered(), "JPEG", exif=exif, icc_profile=SRGB) + b"a video follows"
    assert game.keep(data) == encoded(quartered(), "JPEG")


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (png(2, 1, 16, 0, [deep(0x4000, 0xC000)]), [(64, 64, 64), (191, 191, 191)]),
        (png(2, 1, 16, 0, [deep(0x4000, 0x4001)], tRNS=deep(0x4001)), [(64, 64, 64), None]),
        (png(2, 1, 16, 2, [deep(0xFFFF, 0x8000, 0, 0, 0, 0)]), [(255, 128, 0), (0, 0, 0)]),
        (
            png(2, 1, 16, 2, [deep(0xFFFF, 0, 0, 0, 0x8000, 0)], tRNS=deep(0, 0x8000, 0)),
            [(255, 0, 0), None],
        ),
        (png(2, 1, 16, 4, [deep(0x8000, 0xFFFF, 0, 0)]), [(128, 128, 128), None]),
        (png(2, 1, 16, 6, [deep(0, 0x8000, 0, 0xFFFF, 0, 0, 0, 0)]), [(0, 128, 0), None]),
        (png(2, 1, 1, 0, [b"\x40"]), [(0, 0, 0), (255, 255, 255)]),
        (png(2, 1, 4, 0, [b"\x5a"]), [(85, 85, 85), (170, 170, 170)]),
        (png(2, 1, 4, 0, [b"\x5a"], tRNS=deep(10)), [(85, 85, 85), None]),
        (png(2, 1, 8, 4, [b"\x50\xff\0\0"]), [(80, 80, 80), None]),
        (png(2, 1, 8, 3, [b"\0\1"], PLTE=bytes(RED) + b"\0\0\0", tRNS=b"\xff\0"), [RED, None]),
        (png(2, 1, 8, 2, [bytes(RED) + b"\0\0\0"], tRNS=deep(0, 0, 0)), [RED, None]),
        (png(2, 1, 8, 2, [bytes(RED), bytes(BLUE)], interlaced=1), [RED, BLUE]),
    ],
    ids=lambda value: f"{value[24]}-bit type {value[25]}" if isinstance(value, bytes) else "",
)
def test_every_kind_of_png(game, data, expected):
    image = decoded(game.art(data)).convert("RGBA")
    pixels = [image.getpixel((x, 0)) for x in range(2)]
    assert [pixel[:3] if pixel[3] else None for pixel in pixels] == expected


@pytest.mark.parametrize("kind", ["PNG", "WEBP", "GIF"])
def test_what_is_transparent_prints_as_paper(game, encoded, printed, kind):
    image = quartered().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 32, 16))
    page = printed(game.art(encoded(image, kind)), 64, 32)
    assert quarters(page) == near([(255, 255, 255), *QUARTERS[1:]])


def test_a_cmyk_jpeg_is_not_a_negative(game, encoded, printed):
    art = game.art(encoded(quartered().convert("CMYK"), "JPEG", quality=95))
    assert quarters(printed(art, 64, 32)) == near(QUARTERS)


def grey_press_profile():
    """A CMYK profile in which any solid ink prints as a grey of lightness 50."""
    table = b"".join(
        bytes((128 if any(inks) else 255, 128, 128)) for inks in product((0, 1), repeat=4)
    )
    straight, identity = bytes(range(256)), struct.pack(">9i", *(65536, 0, 0, 0) * 2, 65536)
    lut = b"mft1\0\0\0\0\4\3\2\0" + identity + straight * 4 + table + straight * 3
    tags = struct.pack(">I4sII", 1, b"A2B0", 144, len(lut))
    header = struct.pack(">I", 144 + len(lut)) + b"\0\0\0\0\2\0\0\0scnrCMYKLab " + SRGB[24:128]
    return header + tags + lut


def test_a_cmyk_profile_is_obeyed(game, encoded):
    cyan = Image.new("CMYK", (8, 8), (255, 0, 0, 0))
    red, green, blue = decoded(
        game.art(encoded(cyan, "JPEG", icc_profile=grey_press_profile()))
    ).getpixel((4, 4))
    assert max(red, green, blue) - min(red, green, blue) < 4
    assert red < 130


@pytest.mark.parametrize(("kind", "mode"), [("JPEG", "RGB"), ("PNG", "RGBA"), ("PNG", "P")])
def test_an_rgb_profile_is_obeyed_even_if_it_calls_itself_srgb(game, encoded, kind, mode):
    swapped = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
    image = quartered().quantize() if mode == "P" else quartered().convert(mode)
    art = game.art(encoded(image, kind, icc_profile=swapped, quality=95))
    assert quarters(decoded(art).convert("RGB")) == near([colour[::-1] for colour in QUARTERS])


def test_a_broken_profile_is_ignored(game, encoded):
    art = game.art(encoded(quartered(), "PNG", icc_profile=SRGB[:140]))
    assert quarters(decoded(art)) == QUARTERS


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
@pytest.mark.parametrize("share", [0.02, 0.5, 0.9])
def test_a_file_cut_short_is_refused_by_name(game, encoded, kind, share):
    data = encoded(Image.frombytes("RGB", (64, 64), random.Random(1).randbytes(12288)), kind)
    with pytest.raises(InputError, match=r"dragon\.png: error: .* cut short"):
        game.keep(data[: int(len(data) * share)], "dragon.png")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF"])
def test_damage_gives_a_picture_or_a_clear_error(encoded, kind):
    chance, refused = random.Random(kind), 0
    whole = encoded(quartered(), kind)
    for _ in range(60):
        data = bytearray(whole)
        data[chance.randrange(min(60, len(data)))] ^= 1 << chance.randrange(4)
        try:
            decoded(load_picture(bytes(data)))
        except InputError:
            refused += 1
    assert refused


@pytest.mark.parametrize("data", [b"", b"%PDF-1.7", b"<html><p>Not found</p></html>", b"BMW cars"])
def test_other_files_are_not_pictures(game, data):
    with pytest.raises(InputError, match="not a picture"):
        game.keep(data)


def test_too_many_pixels_are_refused_from_the_header_alone(game):
    with pytest.raises(InputError, match="20,000 × 20,000 pixels; the limit is 256 megapixels"):
        game.keep(png(20_000, 20_000, 8, 2, []))


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
def test_a_needlessly_large_picture_is_scaled_down_once(game, encoded, monkeypatch, kind):
    monkeypatch.setattr(rasters, "KEPT_PIXELS", 64 * 32)
    data = encoded(quartered().resize((640, 320), Image.Resampling.NEAREST), kind)
    art = game.art(data)
    assert art[:2] == (64, 32)
    assert quarters(decoded(art)) == near(QUARTERS)
    assert art.item.raster.data == game.keep(data)


@pytest.mark.slow
def test_a_200_megapixel_photo_is_read(game, encoded):
    art = game.art(encoded(Image.new("L", (16_320, 12_240), 90), "JPEG"))
    assert art[:2] == (6928, 5196)


def test_photos_do_not_load_the_svg_machinery(game, encoded):
    code = (
        "import sys; from ludopress.printing.layout.pictures import load_picture;"
        "load_picture(sys.stdin.buffer.read());"
        "print([name for name in sys.modules if 'svg' in name or 'css' in name or 'numpy' in name])"
    )
    photo = encoded(quartered(), "JPEG")
    run = subprocess.run([sys.executable, "-c", code], input=photo, capture_output=True, check=True)
    assert run.stdout.strip() == b"[]"
