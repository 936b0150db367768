"""Finds the file that says how a deck looks, or begins one, and makes each edit a draft of it."""

import os
import threading
from collections import OrderedDict
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from ludopress.app.load import LOADER
from ludopress.base.problems import InputError, Key, Place, Problems, quoted
from ludopress.base.resources import TEMPLATES
from ludopress.declarative.decks.generating import on_theme
from ludopress.declarative.decks.named_files import NamedFiles
from ludopress.declarative.look.styling import Styling, unstyled
from ludopress.declarative.model import DeckSpec, decks_of
from ludopress.declarative.parts.model import OwnSpec
from ludopress.game.spec import Opened, Spec
from ludopress.printing.documents.output import file_name
from ludopress.printing.formats.svg import svg_bytes
from ludopress.printing.layout.templates.files import Files
from ludopress.printing.layout.templates.model import Layout
from ludopress.printing.layout.templates.reading import PARTS, find_layout, read_layout, theme_names
from ludopress.spec.decoding import read_text
from ludopress.spec.folder import Folder
from ludopress.spec.models import validate
from ludopress.spec.nodes import Node
from ludopress.spec.rewriting import reshaped
from ludopress.spec.yamlfile import MAX_BYTES, parse_yaml
from ludopress.studio.drafts import Edit
from ludopress.studio.layouts.cards import Cards
from ludopress.studio.layouts.document import Document
from ludopress.studio.layouts.proofs import Proof
from ludopress.studio.session import Session

_KEPT_PICTURES, _KEPT_PROOFS = 200, 4


@dataclass
class Source:
    """Where a deck's layout comes from."""

    cards: Cards
    spec: Spec[Any, Any]
    key: Key
    """That of the deck in the spec."""
    name: str
    """A theme's, or a file's as the spec gives it."""
    path: Path | None
    """None for a theme."""

    def folder(self) -> Folder:
        return Folder(self.spec.root, Problems(), allowed=self.spec.allowed, spec=self.spec.node)

    def styling(self) -> Styling:
        values, folder = self.spec.values, self.folder()
        return Styling(values, folder) if isinstance(values, OwnSpec) else unstyled(folder)


class Editor:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.lock = threading.RLock()
        """A proof remembers what it has drawn, so one thread at a time may use it."""
        self._opened: Opened | None = None
        self._cards: dict[str, Cards] = {}
        self._bases: dict[tuple[Key, str], Node] = {}
        self._proofs: OrderedDict[tuple[str, str], Proof] = OrderedDict()
        self._pictures: OrderedDict[str, tuple[Proof, int, str]] = OrderedDict()
        self._files: dict[str, tuple[str, Files]] = {}
        self._spec: tuple[object, Spec[Any, Any]] | None = None

    @contextmanager
    def reading(self, deck: str) -> Iterator[Source]:
        """Of the deck of that name, or else the first. The cards are as they were last drawn."""
        session = self._session
        opened = session.opened(fresh=False) or self._opened or session.opened()
        with self.lock, session.reading() as (given, options):
            if opened is not self._opened:
                self._opened, self._cards, self._bases, self._spec = opened, {}, {}, None
                self._proofs.clear()
            decks = {d.name: d for d in decks_of(opened.edition) if d.rows} if opened else {}
            if not (opened and decks):
                raise InputError("there are no cards to design yet", "mend the card list first")
            if not opened.spec:
                raise InputError("an edition is fixed", "open the game's own folder to design it")
            deck = deck if deck in decks else next(iter(decks))
            if deck not in self._cards:
                self._cards[deck] = Cards(opened, decks[deck])
            project = session.project
            draft = session.drafts.files.get(project.root / project.spec_name)
            if self._spec is None or self._spec[0] != draft:
                spec = LOADER.load(given, options, Problems())
                assert isinstance(spec, Spec)
                self._spec = draft, spec
            yield _source(self._cards[deck], self._spec[1], project.sheets)

    def proof(self, source: Source, text: str | None = None) -> Proof:
        """Of the layout as it is; or as it would be, if its file held ``text``."""
        text = self._text(source) if text is None else text
        if (key := (source.cards.deck.name, text)) not in self._proofs:
            document = self._document(source, text)
            self._proofs[key] = Proof(document, source.cards, source.styling())
            if len(self._proofs) > _KEPT_PROOFS:
                self._proofs.popitem(last=False)
        return self._proofs[key]

    def edited(
        self, source: Source, edit: Edit, act: Callable[[Document], None]
    ) -> tuple[Proof, str]:
        """The proof after the act, and its file's name. A theme is extended by a new file."""
        old = self._text(source)
        document = self._document(source, old)
        act(document)
        text = reshaped(old, source.name, document.own)
        if source.path:
            name = os.path.relpath(source.path, self._session.project.root)
            edit.read(name)
        elif text == old:
            return self.proof(source), ""
        else:
            place = source.spec.node.nearest((*source.key, "layout")).place
            if place.file.startswith("--"):
                hint = f"start the studio without {place.file.split()[0]}, and choose it there"
                raise InputError("the command line has chosen this deck's theme", hint)
            stem = f"{file_name(deck := source.cards.deck.name)}-layout"
            names = (stem + f"-{n}" * (n > 1) + ".yaml" for n in count(1))
            name = next(each for each in names if edit.read(each) is None)
            self._session.project.set_in_spec(edit, {("decks", deck, "layout"): name})
        edit.write_text(name, text)
        return self.proof(source, text), name

    def supply(self, source: Source, proof: Proof, card: int) -> None:
        """Gives it the deck's files, and any that this card needs since the deck was last read."""
        deck, folder = source.cards.deck, source.folder()
        lists = [Path(deck.places[0].file)] if deck.places else []
        named = NamedFiles(folder, [*lists, source.path or folder.root / "game.yaml"])
        named.own_icons = {name.lower() for name in proof.layout.icons}
        with suppress(InputError):  # drawing meets the same fault
            for kind, name, place in proof.layout.files(source.cards.values[card]):
                if name not in deck.files:
                    named.keep(kind, name, place or Place(deck.name), card="" if place else "it")
        folder.problems.stop_if_failed()
        assets, kept = source.cards.opened.edition.assets, named.kept | deck.files
        key = repr((sorted(kept.items()), proof.layout.icons))
        if self._files.get(deck.name, ("",))[0] != key:
            data = folder.assets.named(named.kept) | assets.named(deck.files)
            self._files[deck.name] = key, Files(data, proof.layout.icons)
        proof.files_key, proof.files = self._files[deck.name]

    def offer(self, proof: Proof, card: int, side: str) -> str:
        """The name by which the page can ask for that picture."""
        self._pictures[name := proof.name(card, side)] = proof, card, side
        self._pictures.move_to_end(name)
        if len(self._pictures) > _KEPT_PICTURES:
            self._pictures.popitem(last=False)
        return name

    def picture(self, name: str, without: int | None, only: int | None) -> bytes | None:
        with self.lock:
            if name not in self._pictures:
                return None
            proof, card, side = self._pictures[name]
            page = proof.page(card, side, without, only)
        return svg_bytes(page)

    def _text(self, source: Source) -> str:
        if source.path:
            return read_text(source.path, Problems(), limit=MAX_BYTES)
        return f"format: 1\nextends: {source.name}\n"

    def _document(self, source: Source, text: str) -> Document:
        problems = Problems()
        node = parse_yaml(text, source.name, problems)
        problems.stop_if_failed()
        validate(Layout, node)
        own = node.plain() or {}
        return Document(own, self._base(source, own.get("extends") or ""), source.name)

    def _base(self, source: Source, name: str) -> Node:
        """The layout that a file gets by extending this one."""
        folder, values = source.folder(), source.spec.values
        if not name:
            return Node({}, Place(source.name))
        if (key := (source.key, name)) in self._bases:
            return self._bases[key]
        restyle = on_theme(values.decks[source.key[1]], source.styling(), folder.problems)
        chain = (source.path,) if source.path else ()
        path = find_layout(name, folder, source.path)
        base = read_layout(path, folder, chain, restyle=restyle)
        if path.is_relative_to(TEMPLATES):
            self._bases[key] = base
        return base


def _source(cards: Cards, spec: Spec[Any, Any], sheets: Mapping[str, Container[str]]) -> Source:
    """``sheets`` has the decks that each of the spec's workbooks gives."""
    deck = cards.deck
    decks: dict[str, DeckSpec] = spec.values.decks
    books = (key for key, own in sheets.items() if deck.name in own)
    if (key := deck.name if deck.name in decks else next(books, None)) is None:
        raise InputError(f"the game no longer has a deck {quoted(deck.name)}", "choose another")
    name, themes = decks[key].layout, theme_names() + theme_names(PARTS)
    if "layout" not in decks[key].model_fields_set:
        name = next((step for step in deck.own_layout if step in themes), name)
    source = Source(cards, spec, ("decks", key), name, None)
    if name.lower().endswith((".yaml", ".yml")):
        source.path = find_layout(name, source.folder())
    return source
