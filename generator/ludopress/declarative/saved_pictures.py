"""Takes a saved edition; returns it with no metadata in its pictures, for writing out again."""

from contextlib import suppress
from typing import Any

from ludopress.base.problems import InputError
from ludopress.declarative.model import DesignerSpec
from ludopress.generators.edition import Edition, with_stripped
from ludopress.printing.layout.pictures.metadata import bare


def without_metadata(edition: Edition[Any, Any]) -> Edition[Any, Any]:
    """The files that a game's own code keeps are its own affair, and stay as they are."""
    if not isinstance(edition.spec, DesignerSpec):
        return edition
    stripped = {}
    for name, data in edition.assets.items():
        with suppress(InputError):  # drawing meets the same fault, and names the card
            if name.endswith((".png", ".jpg", ".svg")) and (kept := bare(data)) != data:
                stripped[name] = kept
    return with_stripped(edition, stripped)
