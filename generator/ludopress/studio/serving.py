"""Takes a game, or none; serves the studio on this computer alone until it is stopped."""

import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import uvicorn

from ludopress.problems import InputError
from ludopress.studio.app import make_app
from ludopress.studio.preview import Json
from ludopress.studio.workshop import Workshop

_LOOPBACK = "127.0.0.1"


@contextmanager
def serving(source: str | None, flags: Json, *, port: int = 0) -> Iterator[str]:
    """Gives the page's address. A port of 0 is any that is free."""
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError:
        hint = "choose another with --port, or leave that out"
        raise InputError(f"port {port} is in use, or is not allowed", hint) from None
    # asyncio sets this only on sockets that it made. Without it, each small answer waits 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port = listener.getsockname()[1]
    with (
        listener,
        _no_bytecode(),
        TemporaryDirectory(prefix="ludopress-studio-", ignore_cleanup_errors=True) as folder,
        closing(Workshop(source, flags, Path(folder).resolve())) as workshop,
    ):
        app = make_app(workshop, port, lambda: server.should_exit)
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
            yield f"http://{_LOOPBACK}:{port}/"
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def _no_bytecode() -> Iterator[None]:
    """Or importing a game's own code would write a __pycache__ into its folder."""
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        yield
    finally:
        sys.dont_write_bytecode = before
