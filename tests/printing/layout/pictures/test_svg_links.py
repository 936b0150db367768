import gzip
from base64 import b64encode
from pathlib import Path

import pytest
from PIL import Image

from ludopress.base.problems import InputError
from ludopress.printing.layout.pictures import load_picture
from ludopress.printing.layout.scene import walk

RED = '<rect id="r" width="10" height="10" fill="red"/>'


def svg(body, before=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink"'
    return f'{before}<svg {spaces} viewBox="0 0 10 10">{body}</svg>'


def embedded(source):
    return f'<image href="data:image/svg+xml;base64,{b64encode(source.encode()).decode()}"/>'


def fills(art):
    return [item.fill for item, _ in walk([art.item])]


WAYS_OUT = {
    "href": svg('<image href="@"/>'),
    "xlink": svg('<image l:href="@"/>'),
    "use": svg('<use href="@#r"/>'),
    "filter image": svg('<filter><feImage href="@"/></filter>'),
    "gradient": svg('<linearGradient href="@#g"/>'),
    "attribute": svg('<rect fill="url(@#g)"/>'),
    "style": svg("""<rect style="mask: URL( '@' )"/>"""),
    "escaped": svg(r'<rect style="fill:\75rl(@#g)"/>'),
    "unused rule": svg("<style>.no{fill:url(@)}</style>"),
    "font": svg('<style>@font-face{src:url("@")}</style>'),
    "import": svg('<style>@import "@";</style>'),
    "import url": svg("<style>@import url(@);</style>"),
    "instruction": svg("", '<?xml-stylesheet href="@"?>'),
    "entity": svg("<text>&x;</text>", '<!DOCTYPE svg [<!ENTITY x SYSTEM "@">]>'),
    "parameter entity": svg("", '<!DOCTYPE svg [<!ENTITY % x SYSTEM "@"> %x;]>'),
}


@pytest.mark.parametrize("way", WAYS_OUT)
@pytest.mark.parametrize("where", ["parent", "absolute", "file", "network"])
def test_nothing_outside_the_folder_is_opened(game, monkeypatch, way, where):
    outside = game.write("../outside.svg", svg(RED)).resolve()
    address = {
        "parent": "../outside.svg",
        "absolute": outside.as_posix(),
        "file": outside.as_uri(),
        "network": "https://example.invalid/outside.svg",
    }[where]
    source = WAYS_OUT[way].replace("@import", "\0").replace("@font", "\1").replace("@", address)
    source = source.replace("\0", "@import").replace("\1", "@font")
    game.write("inner.svg", source)
    opened, read = [], Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: opened.append(path.name) or read(path))
    for outer in (source, svg(embedded(source)), svg('<image href="inner.svg"/>')):
        with pytest.raises(InputError, match=r"outside the|network|another file|links to"):
            game.keep(outer)
    with pytest.raises(InputError):
        load_picture(source.encode())
    assert set(opened) == {"picture", "inner.svg"}


def test_kept_bytes_cannot_read_even_the_working_folder(game, monkeypatch):
    game.write("red.svg", svg(RED))
    monkeypatch.chdir(game.root)
    with pytest.raises(InputError, match="links to the file"):
        load_picture(svg('<image href="red.svg"/>').encode())


def test_linked_files_are_kept_inside_it(game, encoded, printed):
    photo = game.write(
        "art/My Photo.webp", encoded(Image.new("RGB", (4, 4), "lime"), "WEBP", lossless=True)
    )
    game.write(
        "art/parts.svg",
        svg('<style>@import "../inks.css";</style><g id="r"><rect width="5" height="5"/></g>'),
    )
    game.write("inks.css", "rect{fill:blue}")
    game.write("art/red.svg", svg(RED))
    body = (
        '<image href="my%20photo.WEBP" width="5"/><use id="r" href="parts.svg#r" x="5"/>'
        '<image href="red.svg" y="5" width="5" height="5"/>'
        f'<image href="{photo.as_uri()}" x="5" y="5" width="5" height="5"/>'
    )
    page = printed(game.art(svg(body), "art/all.svg"), 40, 40)
    seen = [page.getpixel((x, y)) for y in (10, 30) for x in (10, 30)]
    assert seen == [(0, 255, 0), (0, 0, 255), (255, 0, 0), (0, 255, 0)]


def test_a_missing_link_names_both_files(game):
    with pytest.raises(InputError, match=r'card\.svg: error: there is no file "gone\.png"'):
        game.keep(svg('<image href="gone.png"/>'), "card.svg")


def test_hyperlinks_and_scripts_are_not_kept(game):
    kept = game.keep(svg(f'<script>go()</script><a href="https://example.invalid">{RED}</a>'))
    assert b"example" not in kept
    assert b"go()" not in kept
    assert fills(load_picture(kept)) == ["#ff0000"]


ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg"> <!ENTITY ns_ai "http://ns.adobe.com/AI/10.0/">
  <!ENTITY st0 "fill:#FF0000;">
]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" width="10px" height="10px" xml:space="preserve"><switch>
<foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>
<g i:extraneous="self" id="é"><rect style="&st0;" width="10" height="10"/></g>
</switch><i:pgf>data</i:pgf></svg>"""


@pytest.mark.parametrize(
    "data",
    [
        ILLUSTRATOR.encode("latin-1"),
        gzip.compress(svg(RED).encode()),
        svg(RED).encode("utf-8-sig"),
        svg(RED, '<?xml version="1.0" encoding="UTF-8"?>').encode("utf-16"),
        svg(RED, '\r\n<?xml version="1.0" encoding="UTF-16"?>').encode(),
        svg(f"<title>竜</title>{RED}", '<?xml version="1.0" encoding="Shift_JIS"?>').encode("sjis"),
        f'<svg viewBox="0 0 10 10">{RED}</svg>'.encode(),
    ],
    ids=["illustrator", "svgz", "marked", "utf-16", "mislabelled", "shift-jis", "no namespace"],
)
def test_an_svg_reads_the_same_however_it_was_saved(game, data):
    assert fills(game.art(data)) == ["#ff0000"]
    assert not game.warnings


def doubling(template, levels):
    return "".join(template.format(n=n, next=n + 1) for n in range(levels))


LAUGHS = doubling('<!ENTITY e{n} "&e{next};&e{next};">', 40)
TOO_MUCH = {
    "levels of nesting": lambda: svg("<g>" * 5000 + "</g>" * 5000),
    "100 levels": lambda: svg(doubling('<use id="u{n}" href="#u{next}"/>', 5000)),
    "counting each reuse": lambda: svg(
        doubling('<g id="u{n}"><use href="#u{next}"/><use href="#u{next}"/></g>', 30)
    ),
    "250,000 elements": lambda: svg(
        doubling(
            '<mask id="m{n}"><g style="mask:url(#m{next})"/><g style="mask:url(#m{next})"/></mask>',
            30,
        )
    ),
    "100,000 elements": lambda: svg("<g/>" * 100_000),
    "contains itself": lambda: svg('<g id="a"><use href="#a"/></g>'),
    "links to itself": lambda: svg('<image href="picture"/>'),
    "built of others": lambda: svg("&e0;", f"<!DOCTYPE svg [{LAUGHS}]>"),
    "100 MB": lambda: svg("&e;" * 20_000, f'<!DOCTYPE svg [<!ENTITY e "{"x" * 20_000}">]>'),
    "unpacked": lambda: gzip.compress(b" " * (1 << 20)) * 2000,
    "characters of text": lambda: svg(f"<text>{'a' * 20_001}</text>"),
    "style sheets": lambda: svg(f"<style>{'g{fill:red}' * 100_000}</style>"),
    "nest too deeply": lambda: svg(f"<style>g{{fill:{'(' * 5000}}}</style>"),
    "out of all range": lambda: '<svg width="1e99" height="1"/>',
    "cut short: .* on line 2": lambda: svg("\n" + RED)[:-9],
}


@pytest.mark.parametrize("words", TOO_MUCH)
def test_an_svg_past_a_limit_is_refused(game, words):
    with pytest.raises(InputError, match=words):
        game.keep(TOO_MUCH[words]())


def test_the_deepest_svg_allowed_still_prints(game, printed):
    art = game.art(svg('<g transform="scale(1.001)" opacity=".9999">' * 98 + RED + "</g>" * 98))
    assert printed(art, 10, 10).getpixel((5, 5))[0] > 250


def test_pictures_within_pictures_survive_being_made_pixels(game, encoded, printed, monkeypatch):
    monkeypatch.setattr("ludopress.printing.layout.pictures.svg.pixels.FEWEST_PIXELS", 100)
    game.write("lime.bmp", encoded(Image.new("RGB", (4, 4), "lime"), "BMP"))
    game.write("inner.svg", svg('<image href="lime.bmp" width="10" height="10"/>'))
    body = '<filter id="f"><feOffset/></filter><image href="inner.svg" filter="url(#f)"/>'
    art = game.art(svg(body))
    assert art.pixels
    assert printed(art, 10, 10).getpixel((5, 5)) == (0, 255, 0)
