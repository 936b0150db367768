"""Takes a game's name or a path; returns its spec, or its edition."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol, TypeAlias

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, quoted
from ludopress.base.resources import CONTENT
from ludopress.game.edition_guard import guarded
from ludopress.game.model import Game
from ludopress.game.spec import SPEC_FILE, Opened, Spec, built_in_spec, changed, generate
from ludopress.generators.edition import (
    D,
    Edition,
    S,
    StoredEdition,
    is_saved,
    open_edition,
    read_stored_edition,
)
from ludopress.spec.files import is_file, names_in, shown
from ludopress.spec.locales import as_text, game_name
from ludopress.spec.models import flag_of
from ludopress.spec.nodes import Node
from ludopress.spec.options import DeckOptions, LoadOptions, SpecOptions
from ludopress.spec.suffixes import SPREADSHEETS
from ludopress.spec.yamlfile import read_yaml

Source: TypeAlias = "str | os.PathLike[str] | Spec[Any, Any] | Edition[Any, Any]"
"""A built-in game's name; the path of a game's folder, a spec, a card list or an edition; or
what ``load`` or ``generate`` returned."""
Loaded: TypeAlias = "Spec[Any, Any] | Edition[Any, Any]"


class Declarative(Protocol):
    """The game of every spec that names neither a built-in game nor code."""

    def game_for(self, spec: Mapping[str, Any]) -> Game[Any, Any]: ...

    def designer_spec(
        self, name: str, node: Node, root: Path, options: LoadOptions, problems: Problems
    ) -> Spec[Any, Any]: ...


@dataclass(kw_only=True)
class Loader:
    """Its fields are the registry of games. They are functions, so that only the game that is
    asked for is imported. Faults that can be worked round go to ``problems``."""

    names: Callable[[], list[str]]
    built_in: Callable[[str], Game[Any, Any]]
    declarative: Callable[[], Declarative]

    def load(self, source: Source, options: LoadOptions, problems: Problems) -> Loaded:
        changes = bool(options.for_decks or options.set or options.lang or options.seed is not None)
        if isinstance(source, Edition):
            refuse_changes(changes)
            return source
        if isinstance(source, Spec):
            if not changes:
                return source
            allowed = (*map(str, source.allowed), *options.allow_folders)
            code = options.allow_code or bool(source.node.get("code"))
            options = options.model_copy(update={"allow_folders": allowed, "allow_code": code})
            return self._spec(source.name, source.node, source.root, options, problems)

        path = self.find(source)
        if path.is_dir():
            name = game_name(path.resolve().name)
            return self._spec(name, spec_node(path, problems), path, options, problems)
        if path.suffix.lower() == ".json" and is_saved(path):
            refuse_changes(changes, path)
            stored = read_stored_edition(path)
            game = self._game_of(stored, path, options)
            return open_edition(stored, path, game.spec, game.data)
        name = game_name(path.resolve().parent.name if path.stem.lower() == "game" else path.stem)
        return self._spec(name, spec_node(path, problems), path.parent, options, problems)

    def generate(self, loaded: Loaded, problems: Problems) -> Opened:
        if isinstance(loaded, Spec):
            return Opened(loaded.game, generate(loaded, problems), loaded)
        game = self._game_of(loaded.stored, None, LoadOptions())
        return Opened(guarded(game, loaded.place), loaded, None)

    def open(self, source: Source, options: LoadOptions, problems: Problems) -> Opened:
        """Load and generate."""
        return self.generate(self.load(source, options, problems), problems)

    def find(self, source: str | os.PathLike[str]) -> Path:
        """The file to read, or a folder of pictures."""
        if isinstance(source, str) and source in self.names():
            return CONTENT / source / SPEC_FILE
        path = Path(source)
        if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
            for name in (SPEC_FILE, "game.yml", "edition.json"):
                if is_file(path / name):
                    return path / name
            return _of_pictures(path)
        if not (os.path.lexists(path) or is_file(path)):
            otherwise = f"give a path, or one of {', '.join(self.names())}"
            near = self.names() + names_in(path.parent)
            hint = did_you_mean(path.name, near, otherwise=otherwise)
            raise InputError(f"there is no game or file called {quoted(path, 200)}", hint)
        return path

    def _spec(
        self, name: str, node: Node, root: Path, options: LoadOptions, problems: Problems
    ) -> Spec[Any, Any]:
        settings = options.set | ({} if options.seed is None else {"seed": options.seed})
        node = changed(node, settings, problems)
        named = node.get("game")
        if (named is None or named.value is None) and not node.get("code"):
            return self.declarative().designer_spec(name, node, root, options, problems)
        if options.lang:
            cause = "--lang is for games of your own in YAML, and card lists"
            problems.error(cause, "leave it out")
        for option in options.for_decks:
            flag = flag_of(option, DeckOptions.model_fields[option])
            hint = "change a built-in game with --set"
            problems.error(f"{flag} is for your own card lists", hint)
        if named is None or named.value is None:
            from ludopress.game.own_code import code_spec

            return code_spec(name, node, root, options)
        return built_in_spec(self._named(named.plain(), named.place), node, root, options)

    def _game_of(
        self, stored: StoredEdition, path: Path | None, options: LoadOptions
    ) -> Game[Any, Any]:
        """``path`` is where the edition was saved, unless it was passed in."""
        if (name := stored.spec.get("game")) is not None:
            return self._named(name, Place(shown(path)) if path else None)
        from ludopress.game.own_code import code_in, loaded_game, saved_game

        if key := code_in(stored):
            return saved_game(key, path, options) if path else loaded_game(key)
        return self.declarative().game_for(stored.spec)

    def _named(self, name: object, place: Place | None) -> Game[Any, Any]:
        if name not in self.names():
            near = did_you_mean(str(name), self.names())
            hint = f"for a game of your own, write title instead of game; otherwise, {near}"
            raise InputError(f"there is no built-in game called {quoted(name)}", hint, place=place)
        return self.built_in(str(name))


def _of_pictures(folder: Path) -> Path:
    """Beside a card list, pictures are its art, and no cards of their own."""
    from ludopress.spec.cardlists.picture_folders import pictures_in

    lists = [name for name in names_in(folder) if name.lower().endswith(SPREADSHEETS)]
    if not lists and pictures_in(folder):
        return folder
    example = f"such as {quoted(lists[0])}" if lists else "or a folder of pictures"
    hint = f"name a card list or a spec inside it, {example}"
    raise InputError(f"the folder holds no {SPEC_FILE}", hint, place=Place(shown(folder)))


def spec_node(path: Path, problems: Problems) -> Node:
    """The spec in a file; or, if that is a bare card list, the spec that it implies."""
    if path.is_dir():
        name = as_text(path.resolve().name) or "cards"
        return Node.of({"decks": {name: {"cards": "."}}}, Place(shown(path)))
    if path.suffix.lower() in (".yaml", ".yml"):
        found = Problems()
        node = read_yaml(path, found)
        if path.stem.lower() == "game" or any(map(_is_spec_key, node.fields().items())):
            problems.add(found)
            return node
    return Node.of(
        {"decks": {as_text(path.stem): {"cards": as_text(path.name)}}}, Place(shown(path))
    )


def _is_spec_key(entry: tuple[str, Node]) -> bool:
    """A card list in YAML may have a deck called tokens, but that is a list; or cards called
    Board and Rules, but those are capitalised."""
    key, item = entry
    parts = ("board", "standees", "tokens", "tiles", "dice", "spinners", "maps", "mazes")
    mapping = isinstance(item.value, dict)
    return key in ("game", "decks", "code") or (key in (*parts, "rules", "run") and mapping)


def edition_of(
    game: Game[S, D],
    source: str | None,
    options: SpecOptions,
    problems: Problems,
    *,
    seed: str | None = None,
) -> Edition[S, D]:
    """For a game's own command: the edition of its own spec, of a user's, or a saved one."""
    path = CONTENT / game.name if source is None else Path(source)
    if path.suffix.lower() == ".json":
        refuse_changes(bool(options.set) or seed is not None, path)
        stored = read_stored_edition(path)
        _expect(game, stored.spec.get("game"), Place(shown(path)))
        return open_edition(stored, path, game.spec, game.data)
    path = path / SPEC_FILE if path.is_dir() else path
    node = changed(read_yaml(path, problems), options.set, problems)
    named = node.get("game")
    _expect(game, named.plain() if named else None, node.nearest(("game",)).place)
    spec = built_in_spec(game, node, path.parent, options)
    problems.stop_if_failed()
    edition = generate(spec, problems, seed)
    problems.stop_if_failed()
    return edition


def refuse_changes(asked: bool, path: Path | None = None) -> None:
    if asked:
        raise InputError(
            "an edition is fixed, so its seed and its spec cannot be changed",
            "make the change on the game's spec instead",
            place=Place(shown(path)) if path else None,
        )


def _expect(game: Game[S, D], named: object, place: Place) -> None:
    if (named or "") != game.name:
        hint = f"a spec for it has the line: game: {game.name}"
        raise InputError(f"this is not for {game.name}", hint, place=place)
