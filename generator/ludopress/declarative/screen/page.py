"""Takes an edition and its printed parts; returns the page, which needs no other file."""

import gzip
import hashlib
import json
from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from ludopress.base.resources import TEMPLATES
from ludopress.declarative.playing import playable_of
from ludopress.declarative.screen.pieces import with_pictures
from ludopress.generators.edition import Edition
from ludopress.printing.components.component import Component
from ludopress.printing.documents.webpage import web_page
from ludopress.rules.playing.screen import for_screen, lines_of
from ludopress.simulation.engine import Progress

_FOLDER = TEMPLATES / "table"
_FONT = TEMPLATES / "fonts" / "source-sans-3" / "SourceSans3.ttf"
_WORKER, _FIRST = "worker.js", 'import "table/main.js";'


def table_page(
    edition: Edition[Any, Any],
    parts: Sequence[Component],
    progress: Progress | None = None,
    *,
    designer: bool = False,
) -> bytes:
    """The ``designer`` also gets undo, hints, replays and a sight of every card."""
    playable = playable_of(edition)
    game = with_pictures(for_screen(playable, progress), edition, playable.code, parts)
    game |= {"lines": lines_of(playable)} if designer else {}
    game |= {"worker": _source(_WORKER), "font": _base64(_FONT.read_bytes())}
    # Packed, none of a designer's words can be taken for markup, nor be read in the page's source.
    packed = gzip.compress(json.dumps(game).encode(), 6, mtime=0)
    imports = json.dumps({"imports": _modules()})
    return web_page(
        "table/page.html",
        title=edition.title,
        policy=_policy(imports, _FIRST),
        imports=imports,
        first=_FIRST,
        game=_base64(packed),
    )


def _modules() -> dict[str, str]:
    """A module at a `data:` address has no folder, so it finds the others by the import map."""
    names = sorted(file.name for file in _FOLDER.glob("*.js") if file.name != _WORKER)
    sources = {name: _source(name).replace(' from "./', ' from "table/') for name in names}
    return {
        f"table/{name}": f"data:text/javascript;base64,{_base64(source.encode())}"
        for name, source in sources.items()
    }


def _policy(*scripts: str) -> str:
    """The browser itself then refuses any request."""
    hashes = (f"'sha256-{_base64(hashlib.sha256(one.encode()).digest())}'" for one in scripts)
    return (
        f"default-src 'none'; script-src {' '.join(hashes)} data: 'wasm-unsafe-eval'; "
        "worker-src blob:; img-src blob: data:; style-src 'unsafe-inline'; base-uri 'none'; "
        "form-action 'none'"
    )


def _source(name: str) -> str:
    return (_FOLDER / name).read_text("utf-8")


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
