"""Takes a designer's Spec that names a language; returns one that generates in that language."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from ludopress.base.problems import InputError, Problems, listed
from ludopress.declarative.decks.cut_outs import with_grounds_of
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.decks.values import FILE_ROLES, PICTURE_NAME
from ludopress.declarative.languages.decks import translated, warn_of_strays
from ludopress.declarative.languages.specs import translated_spec
from ludopress.declarative.languages.strings import Strings, languages_in
from ludopress.declarative.model import Deck, DesignerData, DesignerSpec
from ludopress.game.model import Game
from ludopress.game.spec import Spec
from ludopress.generators.streams import Stream
from ludopress.spec.cardlists.languages import dialects, translation_of
from ludopress.spec.folder import Folder
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node


def in_language(spec: Spec[Any, Any], problems: Problems) -> Spec[Any, Any]:
    """Its node stays as it was written, so that it can be read again in another language."""
    folder = Folder(spec.root, problems, allowed=spec.allowed, spec=spec.node)
    strings = Strings(folder, spec.values.strings, spec.values.lang)
    values = validate(spec.game.spec, translated_spec(spec.node, folder, strings))
    return replace(spec, values=values, game=replace(spec.game, generate=partial(_made, spec.game)))


def languages_of(spec: DesignerSpec, data: DesignerData, folder: Folder) -> list[str]:
    """Those into which anything is translated."""
    decks = (*data.decks, *getattr(data, "faces", {}).values())
    headings = (translation_of(column) for deck in decks for column in deck.columns)
    of_cards = [heading[1] for heading in headings if heading]
    return list(dict.fromkeys([*of_cards, *languages_in(folder, spec.strings)]))


def _made(game: Game[Any, Any], spec: DesignerSpec, stream: Stream, folder: Folder) -> DesignerData:
    """The game is generated as it was written, and only then translated."""
    data: DesignerData = game.generate(spec, stream, folder)
    assert spec.lang
    known = languages_of(spec, data, folder)
    if not set(dialects(spec.lang)) & set(known) and not folder.problems.failed:
        how = f"add a column such as name@{spec.lang}, or a strings.csv"
        hint = f"choose {listed(known, 'or')}; or {how}" if known else how
        raise InputError(f"nothing is translated into {spec.lang}", hint, key=("lang",))
    strings = Strings(folder, spec.strings, spec.lang)
    changes: dict[str, Any] = {"decks": tuple(_deck(deck, strings, folder) for deck in data.decks)}
    if faces := getattr(data, "faces", None):
        changes["faces"] = {name: _deck(deck, strings, folder) for name, deck in faces.items()}
    return data.model_copy(update=changes | {"words": strings.known})


def _deck(deck: Deck, strings: Strings, folder: Folder) -> Deck:
    if not deck.layout:
        return deck  # it was at fault, and has been reported
    warn_of_strays(deck, folder.problems)
    place = folder.spec.nearest(("decks", deck.name, "layout")).place
    deck, layout = translated(deck, Node.of(deck.layout, place), strings)

    files = NamedFiles(folder, [Path(deck.places[0].file)])
    files.own_icons = {name.lower() for name in deck.layout.get("icons") or ()}
    for column, twin in deck.translated.items():
        if (role := deck.roles[column]) in FILE_ROLES:
            before, after = deck.columns.index(column), deck.columns.index(twin)
            for row, line in zip(deck.rows, deck.places, strict=True):
                name = row[after]
                if name != row[before] and (role != "back" or PICTURE_NAME.fullmatch(name)):
                    files.keep("icon", name, line, card=f"on line {line.line}")
    kept = {"files": deck.files | files.kept, "checksums": deck.checksums | files.checksums}
    keywords = {
        name: tuple(
            strings.translated(words, folder.spec.nearest(("keywords", name)).place)
            for words in printed
        )
        for name, printed in deck.keywords.items()
    }
    deck = deck.model_copy(update=kept | {"layout": layout.plain(), "keywords": keywords})
    return with_grounds_of(deck, files.kept, files.art)
