"""Takes a template's name and its values; returns one HTML page that needs no other file."""

from base64 import b64encode
from typing import Any

from ludopress.layout.scene import Page
from ludopress.resources import TEMPLATES


def web_page(template: str, /, **values: Any) -> bytes:
    """Fill a Jinja template from `templates/`, escaping every value.

    The template may ``include`` its script and style. Two filters make ``data:`` addresses:
    ``picture`` from a ``Page``, and ``font`` from a path within `templates/fonts/`.
    """
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    environment = Environment(
        loader=FileSystemLoader(TEMPLATES, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(picture=_picture, font=_font)
    return environment.get_template(template).render(**values).encode("utf-8", "replace")


def _picture(page: Page) -> str:
    from ludopress.exporters.svg import svg_bytes

    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(page)).decode()}"


def _font(name: str) -> str:
    return f"data:font/ttf;base64,{b64encode((TEMPLATES / 'fonts' / name).read_bytes()).decode()}"
