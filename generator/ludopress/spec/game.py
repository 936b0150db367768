"""The keys that every game's spec has. Each game adds its own."""

from pydantic import Field

from ludopress.spec.aims import Aims
from ludopress.spec.models import Model
from ludopress.spec.printing import Printing
from ludopress.spec.values import Format


class GameSpec(Model):
    """A game, as its `game.yaml` describes it."""

    format: Format = Field(1, description="The version of this file's format.")
    game: str | None = Field(
        None, description="The built-in game that this spec is for. Leave it out for your own."
    )
    title: str = Field("", max_length=200, description="The name to print.")
    designer: str = Field("", max_length=200, description="Who to credit.")
    seed: str = Field("1", max_length=200, description="Any text. The same seed, the same game.")
    aims: Aims = Field({}, description="The ranges in which a playtest's metrics should lie.")
    printing: Printing = Field(
        default_factory=Printing,
        exclude=True,
        description="Defaults for the printing flags, such as `paper`. No part of an edition.",
    )
