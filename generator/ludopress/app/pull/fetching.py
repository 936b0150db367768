"""Takes an address; returns the file there, within limits on size and time, or says why not."""

import http.client
import ssl
import threading
import urllib.request
from concurrent.futures import Future
from typing import Any, NamedTuple
from urllib.error import HTTPError, URLError
from urllib.parse import quote, urlsplit

from ludopress.base.problems import InputError, printable
from ludopress.spec.files import MEGABYTE

SHARE = "in the sheet, choose Share, and set General access to “Anyone with the link”"
_LATER = "check the connection, and try again"
_SIGN_IN = ("accounts.google.", "/servicelogin", "/signin", "/login", "/accounts/")


class Reply(NamedTuple):
    data: bytes
    content_type: str


def fetch(url: str, *, limit: int, seconds: float) -> Reply:
    """The time is for all of it. A socket's own limit starts again with every byte, and does not
    cover looking up a name, so the work is done in a thread that can be left behind."""
    result: Future[Reply] = Future()
    given_up = threading.Event()

    def work() -> None:
        try:
            result.set_result(_download(url, limit, seconds, given_up))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        return result.result(seconds)
    except InputError:
        raise
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise _explained(error, seconds) from None
    finally:
        given_up.set()


class _Redirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(
        self, req: Any, fp: Any, code: int, msg: str, headers: Any, newurl: str
    ) -> urllib.request.Request | None:
        target = urlsplit(newurl)
        fp.close()  # or its body would be read, however long
        if any(mark in f"{target.netloc}{target.path}".lower() for mark in _SIGN_IN):
            raise InputError("the sheet is private: its link leads to a page to sign in", SHARE)
        if target.scheme not in ("https", req.type):
            raise InputError("the link leads on to an address that is not secure", "check the link")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def _download(url: str, limit: int, seconds: float, given_up: threading.Event) -> Reply:
    address = quote(url, safe="%/:?&=+@;,[]~!$'()*")
    request = urllib.request.Request(address, headers={"User-Agent": "ludopress"})
    too_large = InputError(
        f"the sheet is over {limit / MEGABYTE:,.0f} MB, which is the limit",
        "pull one tab as CSV, or remove what the game does not use",
    )
    with urllib.request.build_opener(_Redirects).open(request, timeout=seconds) as response:
        if (response.length or 0) > limit:
            raise too_large
        data = bytearray()
        while not given_up.is_set() and (chunk := response.read1(MEGABYTE)):
            data += chunk
            if len(data) > limit:
                raise too_large
        if response.length or response.status == http.HTTPStatus.PARTIAL_CONTENT:
            raise http.client.IncompleteRead(b"")
        return Reply(bytes(data), response.headers.get_content_type())


def _explained(error: Exception, seconds: float) -> InputError:
    if isinstance(error, HTTPError):
        error.close()
        return _refusal(error.code)
    cause = error.reason if isinstance(error, URLError) else error
    if isinstance(cause, TimeoutError):
        hint = f"{_LATER}; or allow longer with --timeout"
        return InputError(f"the sheet did not arrive within {seconds:g} s", hint)
    if isinstance(cause, ssl.SSLCertVerificationError):
        hint = "check the computer's clock, and that Python's certificates are installed"
        return InputError("the server's certificate cannot be verified", hint)
    if isinstance(cause, http.client.IncompleteRead | ConnectionResetError):
        return InputError("the connection was lost before the whole sheet arrived", _LATER)
    reason = printable(getattr(cause, "strerror", None) or str(cause), 100)
    return InputError(f"the server cannot be reached: {reason}", _LATER)


def _refusal(status: int) -> InputError:
    if status in (401, 403):
        return InputError(f"the sheet is private (HTTP {status})", SHARE)
    if status in (404, 410):
        hint = "check the link, and that the sheet is still shared or published"
        return InputError(f"there is no sheet at this link (HTTP {status})", hint)
    if status == 400:
        hint = "the tab may have been deleted; copy the link again"
        return InputError("the server cannot export this (HTTP 400)", hint)
    if status < 400:
        return InputError("the link leads round and round, or nowhere", "copy the link again")
    return InputError(f"the server failed (HTTP {status})", "try again in a minute")
