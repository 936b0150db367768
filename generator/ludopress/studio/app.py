"""Takes a workspace; returns the web application that serves it.

No address names a file on disk: each is looked up among what the studio itself has made.
"""

import asyncio
import time
from collections.abc import Callable
from pathlib import Path

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from pydantic import BaseModel

from ludopress.base.problems import InputError
from ludopress.base.resources import TEMPLATES
from ludopress.printing.formats.svg import svg_bytes
from ludopress.studio import history, home, playing, projects, table, tasks
from ludopress.studio.adding import MAX_DROP_BYTES
from ludopress.studio.answers import SESSION, as_json, as_picture, edited, found
from ludopress.studio.field_words import reworded
from ludopress.studio.forms import Value
from ludopress.studio.guard import PAGE_POLICY, Guard
from ludopress.studio.layouts import routes as layouts
from ludopress.studio.preview import Json
from ludopress.studio.workspace import OWN, Workspace

_ROUTERS = [
    history.router,
    playing.router,
    layouts.router,
    home.router,
    table.router,
]
_POLL_SECONDS, _HOLD_SECONDS = 0.025, 20.0
_FONTS = ("source-sans-3/SourceSans3.ttf", "vollkorn/Vollkorn.ttf")
# Stated here, as Windows takes them from its registry, where they may be wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


class _Change(BaseModel):
    steps: tuple[str, ...]
    value: Value


class _Request(BaseModel):
    task: str


def make_app(workspace: Workspace, port: int, token: str, closing: Callable[[], bool]) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, port=port, token=token)
    app.state.workspace = workspace
    for router in (_page(workspace), _sessions(workspace, closing), _jobs(workspace), *_ROUTERS):
        app.include_router(router)

    @app.exception_handler(InputError)
    def refuse(_: Request, error: InputError) -> Response:
        return as_json(
            {"problems": [reworded(problem).as_json() for problem in error.problems]}, 400
        )

    return app


def _page(workspace: Workspace) -> APIRouter:
    router = APIRouter()
    folder = TEMPLATES / "studio"
    own = (file for file in folder.rglob("*") if file.suffix in _TYPES)
    static = {file.relative_to(folder).as_posix(): file for file in own}
    static |= {Path(font).name: TEMPLATES / "fonts" / font for font in _FONTS}

    @router.get("/")
    def page() -> Response:
        headers = {"Content-Security-Policy": PAGE_POLICY}
        return FileResponse(folder / "index.html", 200, headers, "text/html")

    @router.get("/static/{name:path}")
    def static_file(name: str) -> Response:
        file = found(static, name)
        return FileResponse(file, media_type=_TYPES[file.suffix])

    @router.get("/api/studio")
    def studio() -> Json:
        return {
            "own": None if workspace.has_home else OWN,
            "games": workspace.games,
            "most_bytes": MAX_DROP_BYTES,
            "formats": tasks.FORMATS,
            "targets": tasks.TARGETS,
        }

    return router


def _sessions(workspace: Workspace, closing: Callable[[], bool]) -> APIRouter:
    router = APIRouter(prefix=SESSION)

    @router.get("")
    async def state(request: Request, name: str, after: int = 0, drawing: bool = False) -> Response:
        """Answers once there is news. So files are watched for just as long as a page is open.

        That drawing has begun is news too, unless the page says that it knows.
        """
        session, deadline = found(workspace.sessions, name), time.monotonic() + _HOLD_SECONDS
        if not (after or session.project.is_built_in):
            await run_in_threadpool(projects.remember, session.project.file)
        while True:
            started = time.monotonic()
            if session.is_drawing or (session.is_due() if after else session.is_stale()):
                if after and not drawing:
                    return as_json({"drawing": True})
                await run_in_threadpool(session.refresh)
            if session.version != after or drawing:
                return as_json(await run_in_threadpool(workspace.state, session, after))
            if session.awaits_check:
                await run_in_threadpool(workspace.check, session)
            if started > deadline or closing() or await request.is_disconnected():
                return Response(status_code=204)
            # A game with thousands of files is looked at less often.
            await asyncio.sleep(min(max(_POLL_SECONDS, 5 * (time.monotonic() - started)), 0.25))

    @router.get("/sheets")
    def sheets(name: str) -> Response:
        return as_json(found(workspace.sessions, name).sheets())

    @router.get("/banner")
    def banner(name: str) -> Json:
        return found(workspace.sessions, name).banner()

    @router.get("/pictures/{picture}.svg")
    def picture(name: str, picture: str) -> Response:
        """Written from the scene. A user's own SVG was read into that, and none of it is sent."""
        page = found(workspace.sessions, name).picture(picture)
        return as_picture(svg_bytes(page) if page else None)

    # Each of these answers with a version that shows what it did.

    @router.post("/changes")
    def change(name: str, change: _Change) -> Response:
        (session := found(workspace.sessions, name)).change(change.steps, change.value)
        return edited(session, version=session.version)

    @router.post("/jobs")
    def start(name: str, asked: _Request) -> Json:
        job = workspace.start(session := found(workspace.sessions, name), asked.task)
        return {"job": job, "version": session.version}

    return router


def _jobs(workspace: Workspace) -> APIRouter:
    router = APIRouter(prefix="/api/jobs/{name}")

    def files(name: str) -> dict[str, Path]:
        result = found(workspace.jobs, name).result
        return {str(number): file for number, file in enumerate(result.files if result else ())}

    @router.get("")
    def progress(name: str) -> Json:
        return found(workspace.jobs, name).progress

    @router.delete("", status_code=204)
    def stop(name: str) -> None:
        found(workspace.jobs, name).stop()

    @router.get("/files/{number}")
    def download(name: str, number: str) -> Response:
        file = found(files(name), number)
        return FileResponse(file, media_type="application/octet-stream", filename=file.name)

    @router.get("/report")
    def report(name: str) -> Response:
        if found(workspace.jobs, name).request.task not in tasks.REPORTS:
            raise HTTPException(404)
        return FileResponse(found(files(name), "0"), media_type="text/html")

    return router
