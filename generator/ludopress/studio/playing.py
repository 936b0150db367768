"""The routes of the Play view: its table, the replays that it steps through, and its log."""

from typing import Annotated
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from ludopress.base.problems import InputError
from ludopress.game.spec import Opened
from ludopress.studio.answers import SESSION, OpenSession, as_json, found
from ludopress.studio.jobs import Job
from ludopress.studio.tasks import TABLE

router = APIRouter(prefix=f"{SESSION}/tables")

_POLICY = "frame-ancestors 'self'"
"""The page states the rest itself, just as the exported one does."""
_games: WeakKeyDictionary[Job, Opened] = WeakKeyDictionary()
"""Each table's own, as a game may be finished there after the files have changed."""


class _Replay(BaseModel):
    code: str = Field(max_length=250_000)


class _Finished(BaseModel):
    seed: int = Field(ge=0, lt=1 << 64)
    seats: list[Annotated[str, Field(pattern="^[a-z]{1,12}$")]] = Field(min_length=1, max_length=8)
    answers: list[int] = Field(max_length=1 << 16)


async def _table(request: Request, session: OpenSession, table: str) -> Job:
    job: Job = found(request.app.state.workspace.jobs, table)
    if (
        job.session is not session
        or job.request.task != TABLE
        or not (job.result and job.result.ok)
    ):
        raise HTTPException(404)
    return job


_Table = Annotated[Job, Depends(_table)]


def _game_of(job: Job) -> Opened:
    for opened in filter(None, (_games.get(job), job.session.opened(fresh=False))):
        if job.result and opened.edition.hash == job.result.edition:
            return opened
    raise InputError("this table is of an earlier edition", "set it again with the changes")


@router.post("")
def set_table(request: Request, session: OpenSession) -> Response:
    workspace = request.app.state.workspace
    name = workspace.start(session, TABLE)
    if opened := session.opened(fresh=False):
        _games.setdefault(workspace.jobs[name], opened)
    return as_json({"job": name, "version": session.version})


@router.get("/{table}")
def page(job: _Table) -> Response:
    assert job.result
    return FileResponse(job.result.files[0], 200, {"Content-Security-Policy": _POLICY}, "text/html")


@router.post("/{table}/replays")
def replay(job: _Table, asked: _Replay) -> Response:
    from ludopress.app.screen import replay_of

    return as_json(replay_of(_game_of(job), asked.code))


@router.post("/{table}/log")
def log(job: _Table, game: _Finished) -> Response:
    from ludopress.app.log.screen import log_on_screen

    path = log_on_screen(_game_of(job), game.seats, game.seed, game.answers)
    return as_json({"file": f"{path.parent.name}/{path.name}"})
