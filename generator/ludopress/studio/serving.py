"""Takes a game, or none; serves the studio on this computer alone until it is stopped."""

import secrets
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from ludopress.base.problems import InputError
from ludopress.studio.app import make_app
from ludopress.studio.preview import Json
from ludopress.studio.workspace import Workspace

_LOOPBACK = "127.0.0.1"
_PREFIX = "ludopress-studio-"
_REDIRECT = """<!doctype html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0; url={address}">
<title>ludopress studio</title>
<a href="{address}">Open the studio</a>
"""


@contextmanager
def running(source: str | None, flags: Json, *, port: int) -> Iterator[tuple[str, Workspace]]:
    """Gives the page's address, which is a secret. A port of 0 is any that is free."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        hint = "choose another with --port, or leave that out"
        raise InputError(f"port {port} is in use, or is not allowed", hint) from None
    # asyncio sets this only on sockets that it made. Without it, each small answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, token = listener.getsockname()[1], secrets.token_hex(24)
    with (
        listener,
        _no_bytecode(),
        TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder,
        closing(Workspace(source, flags, Path(folder).resolve())) as workspace,
    ):
        app = make_app(workspace, port, token, lambda: server.should_exit)
        config = uvicorn.Config(
            app,
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=10,
        )
        server: uvicorn.Server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield f"http://{_LOOPBACK}:{port}/{token}/", workspace
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def redirect_file(address: str) -> Iterator[str]:
    """Gives the URL of a page that leads to ``address``, and that only this account can read.

    A browser is opened on this, as any account can read the command that starts it.
    """
    with TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as folder:
        page = Path(folder, "studio.html")
        page.write_text(_REDIRECT.format(address=address), encoding="utf-8")
        yield page.resolve().as_uri()


@contextmanager
def _no_bytecode() -> Iterator[None]:
    """Or importing a game's own code would write a __pycache__ into its folder."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before
