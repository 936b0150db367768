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
from pydantic import BaseModel

from ludopress.exporters.svg import svg_bytes
from ludopress.problems import InputError
from ludopress.resources import TEMPLATES
from ludopress.spec.cardlists.loading import SUFFIXES
from ludopress.studio import tasks
from ludopress.studio.desk import Value
from ludopress.studio.guard import PAGE_POLICY, Guard
from ludopress.studio.preview import Json
from ludopress.studio.workshop import MAX_DROP_BYTES, OWN, Workshop

T = TypeVar("T")

_POLL_SECONDS, _HOLD_SECONDS = 0.025, 20.0
_FONTS = ("source-sans-3/SourceSans3.ttf", "vollkorn/Vollkorn.ttf")
# Stated here, as Windows takes them from its registry, where they may be wrong.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}


class _Change(BaseModel):
    steps: tuple[str, ...]
    value: Value | None


class _Request(BaseModel):
    task: str
    settings: dict[str, str | bool]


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
            "suffixes": SUFFIXES,
            "most_bytes": MAX_DROP_BYTES,
        } | tasks.offered()

    @router.post("/api/drops")
    async def drop(request: Request, name: str, beside: str | None = None) -> Json:
        workshop.check_drop(name, int(request.headers.get("content-length", 0)))
        data = bytearray()
        async for chunk in request.stream():
            data += chunk
            workshop.check_drop(name, len(data))
        return {"desk": await run_in_threadpool(workshop.drop, name, bytes(data), beside)}

    return router


def _desks(workshop: Workshop, closing: Callable[[], bool]) -> APIRouter:
    router = APIRouter(prefix="/api/desks/{name}")

    @router.get("")
    async def state(request: Request, name: str, after: int = 0) -> Response:
        """Answers once there is news. So files are watched for just as long as a page is open."""
        desk, deadline = _found(workshop.desks, name), time.monotonic() + _HOLD_SECONDS
        while True:
            started = time.monotonic()
            if desk.is_stale():
                await run_in_threadpool(desk.refresh)
            if desk.version != after:
                return _json(await run_in_threadpool(desk.state, after))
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

    @router.post("/changes", status_code=204)
    def change(name: str, change: _Change) -> None:
        _found(workshop.desks, name).change(change.steps, change.value)

    @router.delete("/changes", status_code=204)
    def reset(name: str) -> None:
        _found(workshop.desks, name).reset()

    @router.post("/jobs")
    def start(name: str, asked: _Request) -> Json:
        return {"job": workshop.start(_found(workshop.desks, name), asked.task, asked.settings)}

    return router


def _jobs(workshop: Workshop) -> APIRouter:
    router = APIRouter(prefix="/api/jobs/{name}")

    def files(name: str) -> dict[str, Path]:
        result = _found(workshop.jobs, name).result
        return {str(number): file for number, file in enumerate(result.files if result else ())}

    @router.get("")
    def state(name: str) -> Json:
        return _found(workshop.jobs, name).state()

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
