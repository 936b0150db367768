"""The routes that bring things in: projects old and new, and the files that are added to them."""

from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from ludopress.app.new import files_in
from ludopress.base.problems import InputError, counted
from ludopress.studio import projects
from ludopress.studio.adding import add_files, check_path, unwrapped
from ludopress.studio.answers import SESSION, OpenSession, as_json, edited, found, received
from ludopress.studio.project import in_full
from ludopress.studio.workspace import Workspace

router = APIRouter()

_ONE_GAME = "this studio is open on one game", "to begin another, give no PATH"


async def _workspace(request: Request) -> Workspace:
    workspace: Workspace = request.app.state.workspace
    return workspace


async def _home(request: Request) -> Workspace:
    if not (workspace := await _workspace(request)).has_home:
        raise InputError(*_ONE_GAME)
    return workspace


_AnyWorkspace = Annotated[Workspace, Depends(_workspace)]
_Home = Annotated[Workspace, Depends(_home)]


class _Upload(BaseModel):
    batch: str


class _New(BaseModel):
    title: str = Field(max_length=200)
    starter: str | None = None
    batch: str | None = None
    copy_of: str | None = None
    """The session of a built-in game, whose edits the copy takes over."""


@router.get("/api/projects")
def listed(workspace: _Home) -> Response:
    recent = {}
    for path in projects.recent(workspace.home):
        session = workspace.sessions[name := workspace.open(path)]
        record = {"session": name, "title": session.project.title(), "folder": in_full(path.parent)}
        recent[name] = record | {"unsaved": bool(session.drafts.files)}
    return as_json({"recent": list(recent.values()), "starters": list(projects.starters())})


@router.get("/api/projects/folder")
def folder(workspace: _AnyWorkspace, title: str) -> Response:
    return as_json(in_full(projects.folder_for(title, workspace.home)))


@router.get("/api/starters/{name}.svg")
def cover(name: str) -> Response:
    if not (picture := projects.picture_of(name)):
        raise HTTPException(404)
    return FileResponse(picture[1], media_type="image/svg+xml")


@router.post("/api/projects")
def begin(workspace: _AnyWorkspace, asked: _New) -> Response:
    title = " ".join(asked.title.split())
    folder, added = projects.folder_for(title, workspace.home), list[str]()
    original = found(workspace.sessions, asked.copy_of) if asked.copy_of else None
    if original and original.project.is_built_in:
        drafts = original.drafts
        files = files_in(drafts.root) | {drafts.name(p): data for p, data in drafts.files.items()}
        spec = projects.from_copy(files, title, folder)
        drafts.discard()
    elif not workspace.has_home:
        raise InputError(*_ONE_GAME)
    elif asked.batch:
        spec, added = projects.from_files(workspace.take_batch(asked.batch), title, folder)
    else:
        spec = projects.from_starter(asked.starter or projects.BLANK, title, folder)
    workspace.sessions[name := workspace.open(spec)].added += added
    projects.remember(spec)
    return as_json({"session": name})


@router.post("/api/uploads/{batch}", status_code=204)
async def upload(request: Request, workspace: _AnyWorkspace, batch: str, file: str) -> None:
    """It is held in memory until its batch begins a project, or is added to one."""
    check_path(file)
    workspace.hold(batch, file, await received(request, file))


@router.post(f"{SESSION}/files")
def add(workspace: _AnyWorkspace, session: OpenSession, asked: _Upload) -> Response:
    files = unwrapped(workspace.take_batch(asked.batch))
    with session.drafts.editing(f"Add {counted(len(files), 'file')}") as edit:
        added = add_files(edit, session.project, session.options.checked(), files)
        session.added += added
    return edited(session, added=added)
