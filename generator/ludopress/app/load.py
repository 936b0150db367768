"""`load` and `generate`, and the loader that knows every game."""

import os
from typing import Any

from ludopress.base.problems import InputError, reporting
from ludopress.game.loading import Declarative, Loader, Source
from ludopress.game.spec import Spec
from ludopress.games import find_game, game_names
from ludopress.generators.edition import Edition
from ludopress.spec.options import LoadOptions, options_for


def _declarative() -> Declarative:
    from ludopress.declarative import game

    return game


LOADER = Loader(names=game_names, built_in=find_game, declarative=_declarative)


def load(source: str | os.PathLike[str], **options: Any) -> Spec[Any, Any]:
    """Read and check a spec. The options are those of ``ludopress check`` that do not print."""
    with reporting() as problems:
        found = LOADER.load(source, options_for(LoadOptions, options), problems)
    if not isinstance(found, Spec):
        raise InputError("this is an edition, not a spec", "pass it to generate or build")
    return found


def generate(source: Source, **options: Any) -> Edition[Any, Any]:
    """The edition of a spec: the same for the same seed. A saved edition is read back."""
    with reporting() as problems:
        return LOADER.open(source, options_for(LoadOptions, options), problems).edition
