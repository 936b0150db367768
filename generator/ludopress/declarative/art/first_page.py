"""The first page of a kit or a run, in the game's theme."""

from collections.abc import Sequence

from ludopress.declarative.art.easel import ICON_CREDIT, Easel
from ludopress.declarative.art.scenery import cover, trim
from ludopress.printing.documents.opening import Opening
from ludopress.printing.layout.colours import mix


def first_page(easel: Easel, blurb: str, needs: Sequence[str], steps: Sequence[str]) -> Opening:
    """The spec's own needs and steps follow these."""
    spec = easel.spec
    return Opening(
        blurb=easel.keyworded(blurb),
        needs=[*needs, *spec.needs],
        assembly=[*steps, *spec.assembly],
        credit=f"Designed by {spec.designer}. {ICON_CREDIT}" if spec.designer else ICON_CREDIT,
        colour=easel.theme.deep,
        font=easel.font,
        text_font=easel.text_font,
        icons=easel.files.icon,
        paper=mix(easel.theme.paper, easel.theme.gold, 0.08),
        banner=cover(easel, (180, 55)),
        trim=trim(easel),
    )
