"""Takes a workshop; returns the web application that serves it.

No address names a file on disk: each is looked up among what the studio itself has made.
"""

import asyncio
import json
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TypeVar

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from ludopress.base.problems import InputError
from ludopress.base.resources import TEMPLATES
from ludopress.printing.formats.svg import svg_bytes
from ludopress.studio import tasks
from ludopress.studio.changes import Value
from ludopress.studio.guard import PAGE_POLICY, Guard
from ludopress.studio.preview import Json
from ludopress.studio.workspace import MAX_DROP_BYTES, OWN, Workshop

T = TypeVar("T")

_POLL_SECONDS, _HOLD_SECONDS = 0.025, 20.0
_FONTS = ("source-sans-3/SourceSans3.ttf", "vollkorn/Vollkorn.ttf")
# Stated here, as Windows takes them from its registry, where they may be wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


class _Change(BaseModel):
    steps: tuple[str, ...]
    value: Value


class _Request(BaseModel):
    task: str


class _Drop(BaseModel):
    names: list[str] = Field(min_length=1)
    opened: str | None = None


def make_app(workshop: Workshop, port: int, token: str, closing: Callable[[], bool]) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard, port=port, token=token)
    for router in (_page(workshop), _desks(workshop, closing), _jobs(workshop)):
        app.include_router(router)

    @app.exception_handler(InputError)
    def refuse(_: Request, error: InputError) -> Response:
        return _json({"problems": [problem.as_json() for problem in error.problems]}, 400)

    return app


def _json(data: object, status: int = 200) -> Response:
    """In ASCII, as a file's name may hold what UTF-8 cannot."""
    return Response(json.dumps(data), status, media_type="application/json")


def _found(things: Mapping[str, T], name: str) -> T:
    if name not in things:
        raise HTTPException(404)
    return things[name]


def _page(workshop: Workshop) -> APIRouter:
    router = APIRouter()
    files = [*(TEMPLATES / "studio").iterdir(), *(TEMPLATES / "fonts" / font for font in _FONTS)]
    static = {file.name: file for file in files if file.suffix in _TYPES}

    @router.get("/")
    def page() -> Response:
        headers = {"Content-Security-Policy": PAGE_POLICY}
        return FileResponse(TEMPLATES / "studio" / "index.html", 200, headers, "text/html")

    @router.get("/static/{name}")
    def static_file(name: str) -> Response:
        file = _found(static, name)
        return FileResponse(file, media_type=_TYPES[file.suffix])

    @router.get("/api/studio")
    def studio() -> Json:
        return {
            "own": None if workshop.takes_drops else OWN,
            "games": workshop.games,
            "most_bytes": MAX_DROP_BYTES,
            "formats": tasks.FORMATS,
            "targets": tasks.TARGETS,
        }

    @router.post("/api/drops")
    def drop(asked: _Drop) -> Json:
        return {"desk": workshop.desk_for(asked.names, asked.opened)}

    return router


def _desks(workshop: Workshop, closing: Callable[[], bool]) -> APIRouter:
    router = APIRouter(prefix="/api/desks/{name}")

    @router.get("")
    async def state(request: Request, name: str, after: int = 0, drawing: bool = False) -> Response:
        """Answers once there is news. So files are watched for just as long as a page is open.

        That drawing has begun is news too, unless the page says that it knows.
        """
        desk, deadline = _found(workshop.desks, name), time.monotonic() + _HOLD_SECONDS
        while True:
            started = time.monotonic()
            if desk.is_drawing or desk.is_stale():
                if after and not drawing:
                    return _json({"drawing": True})
                await run_in_threadpool(desk.refresh)
            if desk.version != after or drawing:
                return _json(await run_in_threadpool(workshop.state, desk, after))
            if desk.awaits_check:
                await run_in_threadpool(workshop.check, desk)
            if started > deadline or closing() or await request.is_disconnected():
                return Response(status_code=204)
            # A game with thousands of files is looked at less often.
            await asyncio.sleep(min(max(_POLL_SECONDS, 5 * (time.monotonic() - started)), 0.25))

    @router.get("/sheets")
    def sheets(name: str) -> Response:
        return _json(_found(workshop.desks, name).sheets())

    @router.get("/banner")
    def banner(name: str) -> Json:
        return _found(workshop.desks, name).banner()

    @router.get("/pictures/{picture}.svg")
    def picture(name: str, picture: str) -> Response:
        """Written from the scene. A user's own SVG was read into that, and none of it is sent."""
        if (page := _found(workshop.desks, name).picture(picture)) is None:
            raise HTTPException(404)
        kept = {"Cache-Control": "private, max-age=3600, immutable"}
        return Response(svg_bytes(page), 200, kept, _TYPES[".svg"])

    @router.post("/files", status_code=204)
    async def upload(request: Request, name: str, file: str) -> None:
        desk = _found(workshop.desks, name)
        workshop.check_drop(file, int(request.headers.get("content-length", 0)))
        data = bytearray()
        async for chunk in request.stream():
            data += chunk
            workshop.check_drop(file, len(data))
        await run_in_threadpool(workshop.drop, desk, file, bytes(data))

    # Each of these answers with a version that shows what it did.

    @router.post("/changes")
    def change(name: str, change: _Change) -> Json:
        (desk := _found(workshop.desks, name)).change(change.steps, change.value)
        return {"version": desk.version}

    @router.delete("/changes")
    def reset(name: str) -> Json:
        (desk := _found(workshop.desks, name)).reset()
        return {"version": desk.version}

    @router.post("/jobs")
    def start(name: str, asked: _Request) -> Json:
        job = workshop.start(desk := _found(workshop.desks, name), asked.task)
        return {"job": job, "version": desk.version}

    return router


def _jobs(workshop: Workshop) -> APIRouter:
    router = APIRouter(prefix="/api/jobs/{name}")

    def files(name: str) -> dict[str, Path]:
        result = _found(workshop.jobs, name).result
        return {str(number): file for number, file in enumerate(result.files if result else ())}

    @router.get("")
    def progress(name: str) -> Json:
        return _found(workshop.jobs, name).progress

    @router.delete("", status_code=204)
    def stop(name: str) -> None:
        _found(workshop.jobs, name).stop()

    @router.get("/files/{number}")
    def download(name: str, number: str) -> Response:
        file = _found(files(name), number)
        return FileResponse(file, media_type="application/octet-stream", filename=file.name)

    @router.get("/report")
    def report(name: str) -> Response:
        if _found(workshop.jobs, name).order.task != tasks.PLAYTEST:
            raise HTTPException(404)
        return FileResponse(_found(files(name), "0"), media_type="text/html")

    return router
