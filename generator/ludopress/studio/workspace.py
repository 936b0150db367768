"""All that one studio holds: its sessions, its jobs, and the temporary folder for their files."""

import hashlib
import os
import secrets
import shutil
import threading
from pathlib import Path

from ludopress.base.problems import InputError, quoted
from ludopress.games import game_names
from ludopress.spec.files import MEGABYTE
from ludopress.studio.adding import Files
from ludopress.studio.jobs import Job
from ludopress.studio.preview import Json
from ludopress.studio.project import Project
from ludopress.studio.session import Session
from ludopress.studio.tasks import CHECK, OFFERED

MAX_BATCH_BYTES = 512 * MEGABYTE
_MOST_REPLACED, _MOST_BATCHES = 20, 3
OWN = "game"
"""The name of the session for a PATH."""


class Workspace:
    def __init__(self, source: str | None, flags: Json, folder: Path) -> None:
        """With a source it holds that game alone; without, the built-in ones and any project."""
        self.has_home = source is None
        self.home = Path.cwd()
        """Where new projects go."""
        self.games = game_names() if source is None else []
        self.sessions = {name: Session(name, flags) for name in self.games}
        if source is not None:
            self.sessions[OWN] = Session(source, flags)
        self.jobs: dict[str, Job] = {}
        self._latest: dict[tuple[Session, str], Job] = {}
        """For each session and task, the job that every page shows. The newest is last."""
        self._flags, self._folder = flags, folder
        self._batches: dict[str, Files] = {}
        self._lock = threading.Lock()

    def open(self, source: Path) -> str:
        """The name of the project's session. Two ways to one spec share it, and its edits."""
        project = Project(str(source))
        name = (
            "project-"
            + hashlib.sha256(os.fsencode(project.root / project.spec_name)).hexdigest()[:8]
        )
        if name not in self.sessions:
            self.sessions.setdefault(name, Session(str(source), self._flags))
        return name

    def unsaved(self) -> list[str]:
        """The titles of the games that have unsaved edits."""
        return [s.project.title() for s in list(self.sessions.values()) if s.drafts.files]

    def hold(self, batch: str, name: str, data: bytes) -> None:
        files = self._batches.setdefault(batch, {})
        for abandoned in list(self._batches)[:-_MOST_BATCHES]:
            del self._batches[abandoned]
        files[name] = data
        if sum(map(len, files.values())) > MAX_BATCH_BYTES:
            self._batches.pop(batch, None)
            hint = "copy them into the project's folder yourself"
            raise InputError(f"the files are over {MAX_BATCH_BYTES // MEGABYTE} MB together", hint)

    def take_batch(self, batch: str) -> Files:
        if not (files := self._batches.pop(batch, None)):
            raise InputError("no files have come", "add them again")
        return files

    def state(self, session: Session, after: int) -> Json:
        """The session's, with its playtest and its downloads, the newest first."""
        state = session.state(after)
        with self._lock:
            jobs = [job for job in self._latest.values() if job.session is session]
        return state | {"jobs": [job.state() for job in jobs[::-1] if job.request.task != CHECK]}

    def start(self, session: Session, task: str) -> str:
        """It replaces the session's last job of that task, unless that is doing the same."""
        session.refresh()
        if task not in (*OFFERED, *session.settings.tasks):
            raise InputError(f"the studio has no task called {quoted(task)}")
        with self._lock:
            last = self._latest.get((session, task))
            if last and not last.result and not last.outdated_by():
                return last.name
            job = self._replace(session, task)
            self.jobs[job.name] = job
            self._forget_oldest()
        session.announce()
        return job.name

    def check(self, session: Session) -> None:
        with self._lock:
            if session.awaits_check:
                self._replace(session, CHECK)

    def _replace(self, session: Session, task: str) -> Job:
        if last := self._latest.pop((session, task), None):
            last.stop()
        name = secrets.token_hex(8)
        job = self._latest[session, task] = Job(
            name, session, session.request(task, self._folder / name)
        )
        return job

    def _forget_oldest(self) -> None:
        """The links of a job that was replaced work for a good while, as a page may have them."""
        replaced = [job for job in self.jobs.values() if job not in self._latest.values()]
        for job in replaced[:-_MOST_REPLACED]:
            del self.jobs[job.name]
            if job.request.task != "tts":  # its saved object may load pictures from there
                shutil.rmtree(job.request.folder, ignore_errors=True)

    def close(self) -> None:
        with self._lock:
            for job in self._latest.values():
                job.stop()
