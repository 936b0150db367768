"""What every module of routes needs: the session that an address names, and answers in JSON."""

import json
from collections.abc import Mapping
from typing import Annotated, TypeVar

from fastapi import Depends, HTTPException, Request, Response

from ludopress.studio.adding import check_size
from ludopress.studio.session import Session

T = TypeVar("T")

SESSION = "/api/sessions/{name}"
"""The prefix of the routes of an open game."""


def as_json(data: object, status: int = 200) -> Response:
    """In ASCII, as a file's name may hold what UTF-8 cannot."""
    return Response(json.dumps(data), status, media_type="application/json")


def found(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise HTTPException(404)
    return things[name]


async def _session(request: Request, name: str) -> Session:
    sessions: Mapping[str, Session] = request.app.state.workspace.sessions
    return found(sessions, name)


OpenSession = Annotated[Session, Depends(_session)]


async def received(request: Request, name: str) -> bytes:
    data = bytearray()
    check_size(name, int(request.headers.get("content-length", 0)))
    async for chunk in request.stream():
        data += chunk
        check_size(name, len(data))
    return bytes(data)


def edited(session: Session, **more: object) -> Response:
    """The answer to an edit. The page is behind until a state has this revision."""
    return as_json({"drafts": session.drafts.state()} | more)


def as_picture(svg: bytes | None) -> Response:
    """Its address changes whenever it does, so the browser may keep it."""
    if svg is None:
        raise HTTPException(404)
    kept = {"Cache-Control": "private, max-age=3600, immutable"}
    return Response(svg, 200, kept, "image/svg+xml")
