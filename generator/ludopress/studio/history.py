"""The routes behind Save, Undo, Redo and Discard."""

from fastapi import APIRouter, Response
from pydantic import BaseModel

from ludopress.base.problems import InputError
from ludopress.studio.answers import SESSION, OpenSession, edited

router = APIRouter(prefix=SESSION)


class _Discard(BaseModel):
    file: str | None = None
    keep_copy: bool = False


@router.post("/undo")
def undo(session: OpenSession) -> Response:
    session.drafts.undo()
    return edited(session)


@router.post("/redo")
def redo(session: OpenSession) -> Response:
    session.drafts.redo()
    return edited(session)


@router.post("/save")
def save(session: OpenSession) -> Response:
    if session.project.is_built_in:
        raise InputError("a built-in game is never changed", "save a copy of it")
    session.drafts.save()
    return edited(session)


@router.post("/discard")
def discard(session: OpenSession, asked: _Discard) -> Response:
    keep_copy = asked.keep_copy and not session.project.is_built_in
    session.drafts.discard(asked.file, keep_copy=keep_copy)
    return edited(session)
