"""Takes a game's name or a path; returns its spec, or its edition."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias, TypeVar

from ludopress.base.problems import InputError, Place, Problems, did_you_mean, quoted
from ludopress.base.resources import CONTENT
from ludopress.game import spec as pipeline
from ludopress.game.model import Game
from ludopress.game.spec import SPEC_FILE, Spec
from ludopress.games import find_game, game_names
from ludopress.generators.edition import Edition, StoredEdition, open_edition, read_stored_edition
from ludopress.spec.files import names_in, shown
from ludopress.spec.locales import as_text, game_name
from ludopress.spec.models import Model, flag_of, validate_data
from ludopress.spec.nodes import Node
from ludopress.spec.options import DeckOptions, LoadOptions
from ludopress.spec.yamlfile import read_yaml

Source: TypeAlias = "str | os.PathLike[str] | Spec[Any, Any] | Edition[Any, Any]"
"""A built-in game's name; the path of a game's folder, a spec, a card list or an edition; or
what ``load`` or ``generate`` returned."""

M = TypeVar("M", bound=Model)


class Opened(NamedTuple):
    game: Game[Any, Any]
    edition: Edition[Any, Any]
    spec: Spec[Any, Any] | None
    """None for an edition that was saved or passed in."""


def load(source: str | os.PathLike[str], **options: Any) -> Spec[Any, Any]:
    """Read and check a spec. The options are those of ``ludopress check`` that do not print."""
    with reporting() as problems:
        found = read_source(source, options_for(LoadOptions, options), problems)
    if not isinstance(found, Spec):
        raise InputError("this is an edition, not a spec", "pass it to generate or build")
    return found


def generate(source: Source, **options: Any) -> Edition[Any, Any]:
    """The edition of a spec: the same for the same seed. A saved edition is read back."""
    with reporting() as problems:
        return open_source(source, options_for(LoadOptions, options), problems).edition


def options_for(model: type[M], options: Mapping[str, Any]) -> M:
    """A function's keyword arguments as a model, with paths as text."""

    def plain(value: Any) -> Any:
        if isinstance(value, list | tuple):
            return [plain(item) for item in value]
        return os.fspath(value) if isinstance(value, os.PathLike) else value

    return validate_data(model, {name: plain(value) for name, value in options.items()})


@contextmanager
def reporting(problems: Problems | None = None) -> Iterator[Problems]:
    """Collects the block's problems, and raises them as one InputError if any is an error."""
    problems = Problems() if problems is None else problems
    with problems.catching():
        yield problems
    problems.stop_if_failed()


def open_source(source: Source, options: LoadOptions, problems: Problems) -> Opened:
    """Load and generate. Faults that can be worked round go to ``problems``."""
    found = read_source(source, options, problems)
    if isinstance(found, Spec):
        return Opened(found.game, pipeline.generate(found, problems), found)
    game = _game_of(found.stored, None, options)
    if found.place:
        from ludopress.game.edition_guard import wary

        game = wary(game, found.place)
    return Opened(game, found, None)


def read_source(
    source: Source, options: LoadOptions, problems: Problems
) -> Spec[Any, Any] | Edition[Any, Any]:
    deck_options = options.model_dump(include=set(DeckOptions.model_fields), exclude_unset=True)
    changes = bool(deck_options or options.set or options.lang or options.seed is not None)
    if isinstance(source, Edition):
        pipeline.refuse_changes(changes)
        return source
    if isinstance(source, Spec):
        if not changes:
            return source
        allowed = (*map(str, source.allowed), *options.allow_folders)
        allow_code = options.allow_code or bool(source.node.get("code"))
        options = options.model_copy(update={"allow_folders": allowed, "allow_code": allow_code})
        return _spec(source.name, source.node, source.root, options, deck_options, problems)

    path = _find(source)
    if path.suffix.lower() == ".json":
        pipeline.refuse_changes(changes, path)
        stored = read_stored_edition(path)
        game = _game_of(stored, path, options)
        return open_edition(stored, path, game.spec, game.data)
    name = game_name(path.resolve().parent.name if path.stem.lower() == "game" else path.stem)
    return _spec(name, _node(path, problems), path.parent, options, deck_options, problems)


def _find(source: str | os.PathLike[str]) -> Path:
    if isinstance(source, str) and source in game_names():
        return CONTENT / source / SPEC_FILE
    path = Path(source)
    if os.path.isdir(path):  # noqa: PTH112 (Path's raises on a name that is too long)
        for name in (SPEC_FILE, "game.yml", "edition.json"):
            if (path / name).is_file():
                return path / name
        hint = "name a card list or a spec inside it"
        raise InputError(f"the folder holds no {SPEC_FILE}", hint, place=Place(shown(path)))
    if not os.path.lexists(path):
        otherwise = f"give a path, or one of {', '.join(game_names())}"
        hint = did_you_mean(path.name, game_names() + names_in(path.parent), otherwise=otherwise)
        raise InputError(f"there is no game or file called {quoted(path, 200)}", hint)
    return path


def _node(path: Path, problems: Problems) -> Node:
    """The spec in a file; or, if that is a bare card list, the spec that it implies."""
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
    return key in ("game", "decks", "code") or (key in parts and isinstance(item.value, dict))


def _spec(
    name: str,
    node: Node,
    root: Path,
    options: LoadOptions,
    deck_options: Mapping[str, Any],
    problems: Problems,
) -> Spec[Any, Any]:
    settings = options.set | ({} if options.seed is None else {"seed": options.seed})
    node = pipeline.changed(node, settings, problems)
    named = node.get("game")
    if (named is None or named.value is None) and not node.get("code"):
        from ludopress.declarative.game import designer_spec

        if options.lang:
            node = node.with_value(("lang",), Node(options.lang, Place("--lang")))
        return designer_spec(name, node, root, options, deck_options, problems)
    if options.lang:
        problems.error("--lang is for games of your own in YAML, and card lists", "leave it out")
    for option in deck_options:
        flag = flag_of(option, DeckOptions.model_fields[option])
        problems.error(f"{flag} is for your own card lists", "change a built-in game with --set")
    if named is None or named.value is None:
        from ludopress.game.own_code import code_spec

        return code_spec(name, node, root, options)
    return pipeline.built_in_spec(_game(named.plain(), named.place), node, root, options)


def _game_of(stored: StoredEdition, path: Path | None, options: LoadOptions) -> Game[Any, Any]:
    """``path`` is where the edition was saved, unless it was passed in."""
    if (name := stored.spec.get("game")) is not None:
        return _game(name, Place(shown(path)) if path else None)
    from ludopress.declarative.game import game_for
    from ludopress.game.own_code import code_in, loaded_game, saved_game

    if key := code_in(stored):
        return saved_game(key, path, options) if path else loaded_game(key)
    return game_for(stored.spec)


def _game(name: object, place: Place | None) -> Game[Any, Any]:
    if name not in game_names():
        near = did_you_mean(str(name), game_names())
        hint = f"for a game of your own, write title instead of game; otherwise, {near}"
        raise InputError(f"there is no built-in game called {quoted(name)}", hint, place=place)
    return find_game(str(name))
