"""Saved editions, altered and then given a true hash again, through to drawing and playing."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random

import ludopress
from tests.fuzz.mutations import in_bytes, in_lines, in_tree
from tests.fuzz.readers import using


def editions(rng: Random, folder: Path, games=using.GAMES) -> Iterator[str]:
    name = rng.choice(list(games))
    path = using.save(_edition(games[name]), folder)
    path.write_bytes(rehashed(_damaged(rng, json.loads(path.read_bytes()))))
    yield name

    ludopress.generate(path)
    yield "read"
    # Either may refuse what the other takes, so both are tried.
    if not using.check(path, **using.printing(rng)):
        yield "drawn"
        if (use := rng.random()) < 0.15:
            using.build(rng, path)
        elif use < 0.2:
            ludopress.export(path, to="cut", out=folder / "out", force=True)
    # A playtest tells of rules that break on such data as a finding, which is a result.
    using.play(path)
    yield "played"


def rehashed(text: bytes) -> bytes:
    """The file with the hash that its content now calls for, if it is whole enough to have one."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads(text)
        hashed = [stored[key] for key in ("game", "spec", "data", "assets")]
        digest = hashlib.sha256(json.dumps(hashed, separators=(",", ":")).encode()).hexdigest()
        return json.dumps(stored | {"edition": digest[:12]}).encode()
    return text


@cache
def _edition(game: Path):
    return ludopress.generate(game, lang="fr" if game.name == "languages" else None)


def _damaged(rng: Random, stored: dict) -> bytes:
    if (level := rng.random()) < 0.12:
        return (in_bytes if level < 0.06 else in_lines)(rng, json.dumps(stored, indent=0).encode())
    if level < 0.2:
        return json.dumps(in_tree(rng, stored)).encode()
    part = "spec" if level < 0.4 else "data"
    return json.dumps(stored | {part: in_tree(rng, stored[part])}).encode()
