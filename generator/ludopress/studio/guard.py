"""Lets through only requests from the studio's own page, and tells the browser what to allow.

Every address starts with a secret token, which keeps out the computer's other accounts. It is in no
cookie, as a browser would send that to any other port of this host.
"""

from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; frame-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
CONTENT_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox"
)
"""For whatever holds a user's words or art: it can run nothing and fetch nothing."""

_HEADERS = {
    "Content-Security-Policy": CONTENT_POLICY,
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSAL = "To open the studio, use the whole address that it printed in the terminal."


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app, self._root = app, f"/{token}"
        self._hosts = (f"127.0.0.1:{port}", f"localhost:{port}")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._app if self._allows(scope) else PlainTextResponse(_REFUSAL, 403)
        await app({**scope, "root_path": self._root}, receive, send_with_headers)

    def _allows(self, scope: Scope) -> bool:
        root = self._root.encode()
        if not compare_digest(scope["raw_path"][: len(root)], root):
            return False
        headers = Headers(scope=scope)
        # Another site can point its own name at this computer, but that name is then the Host.
        if (host := headers.get("host", "").lower()) not in self._hosts:
            return False
        if "origin" in headers or scope.get("method") != "GET":
            return headers.get("origin") == f"http://{host}"
        # A link from elsewhere may open the page, and nothing else.
        site = headers.get("sec-fetch-site", "none")
        return site in ("none", "same-origin") or scope["path"] == f"{self._root}/"
