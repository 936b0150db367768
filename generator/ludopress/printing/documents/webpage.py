"""Takes a template's name and its values; returns one HTML page that needs no other file."""

from __future__ import annotations

from base64 import b64encode
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ludopress.base.resources import TEMPLATES
from ludopress.printing.layout.scene import Page

if TYPE_CHECKING:
    from jinja2 import Environment


def web_page(template: str, /, **values: Any) -> bytes:
    """Fill a Jinja template from `templates/`, escaping every value.

    The template may ``include`` its script and style. Two filters make ``data:`` addresses:
    ``picture`` from a ``Page``, and ``font`` from a path within `templates/fonts/`.
    """
    environment = html_templates(TEMPLATES)
    environment.filters.update(picture=_picture, font=_font)
    return environment.get_template(template).render(**values).encode("utf-8", "replace")


def html_templates(folder: Path) -> Environment:
    """They escape every value, and fail on one that is missing."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(folder, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _picture(page: Page) -> str:
    from ludopress.printing.formats.svg import svg_bytes

    return f"data:image/svg+xml;base64,{b64encode(svg_bytes(page)).decode()}"


def _font(name: str) -> str:
    return f"data:font/ttf;base64,{b64encode((TEMPLATES / 'fonts' / name).read_bytes()).decode()}"
