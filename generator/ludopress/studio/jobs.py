"""Runs a task in a process of its own, so that it can be stopped and the preview stays quick."""

import logging
import multiprocessing
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import wait
from typing import Any

from ludopress.base.problems import InputError, Problem
from ludopress.game.playable import UnplayableError
from ludopress.studio.preview import Json
from ludopress.studio.session import MOST_PROBLEMS, Session, crash
from ludopress.studio.tasks import CHECK, JobRequest, Result, perform

_STOPPED = Result(False, (Problem("it was stopped before it was done", level="warning"),))
_REFUSED = Problem("no files were made", "to make them all the same, tick Force")


class Job:
    def __init__(self, name: str, session: Session, request: JobRequest) -> None:
        self.name, self.session, self.request = name, session, request
        self.result: Result | None = None
        self.progress: Json = {}
        spawn = multiprocessing.get_context("spawn")
        receiver, sender = spawn.Pipe(duplex=False)
        self._process = spawn.Process(target=_work, args=(request, sender))
        self._process.start()
        sender.close()
        self._listener = threading.Thread(target=self._listen, args=(receiver,), daemon=True)
        self._listener.start()

    def _listen(self, receiver: Any) -> None:
        message = None
        with receiver, suppress(EOFError, OSError):
            # On Windows, a process that is stopped as it starts never closes its end of the pipe.
            while receiver in wait([receiver, self._process.sentinel]):
                if isinstance(message := receiver.recv(), Result):
                    break
                self.progress = message
        self.result = message if isinstance(message, Result) else _STOPPED
        if self.request.task == CHECK:
            self.session.checked(self.request.basis, self.result.problems)
        else:
            self.session.announce()
        self._process.join()

    def stop(self) -> None:
        self._process.terminate()
        self._listener.join()

    def outdated_by(self) -> list[str]:
        """The names of all that has changed since: ``edition``, and any options."""
        basis = self.request.basis
        if self.result and self.result.edition:
            basis = basis | {"edition": self.result.edition}
        now = self.session.basis(self.request.task)
        return [name for name in now | basis if now.get(name) != basis.get(name)]

    def state(self) -> Json:
        result = self.result
        state = {"name": self.name, "task": self.request.task, "outdated_by": self.outdated_by()}
        if result is None:
            return state | {"finished": False}
        return state | {
            "finished": True,
            "edition": result.edition,
            "verdict": result.verdict,
            "replays": result.replays,
            "kept_in": result.kept_in,
            "problems": list(map(self.session.problem_json, result.problems[:MOST_PROBLEMS])),
            "more_problems": len(result.problems[MOST_PROBLEMS:]),
            "files": [{"name": file.name, "bytes": file.stat().st_size} for file in result.files],
        }


def _work(request: JobRequest, sender: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the studio, which stops its jobs
    sys.dont_write_bytecode = True

    @contextmanager
    def progress(total: int, label: str) -> Iterator[Callable[[int], None]]:
        done = 0

        def advance(amount: int) -> None:
            nonlocal done
            done += amount
            sender.send({"label": label, "done": done, "total": total})

        advance(0)
        yield advance

    try:
        result = perform(request, progress)
    except InputError as error:
        result = Result(False, error.problems)
    except UnplayableError as error:
        result = Result(False, (*error.problems, _REFUSED))
    except BrokenPipeError:
        return  # the studio has gone
    except Exception as error:
        logging.getLogger(__name__).exception("%s failed", request.task)
        result = Result(False, (crash(error),))
    sender.send(result)
