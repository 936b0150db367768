"""All that one studio holds: its sessions, its jobs, and the temporary folder for their files."""

import re
import secrets
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path

from ludopress.base.problems import InputError, quoted
from ludopress.games import game_names
from ludopress.spec.files import MEGABYTE, names_in
from ludopress.studio.dropped import card_lists
from ludopress.studio.jobs import Job
from ludopress.studio.preview import Json
from ludopress.studio.session import Session
from ludopress.studio.tasks import CHECK, OFFERED

MAX_DROP_BYTES = 32 * MEGABYTE
MAX_DROPPED_BYTES = 512 * MEGABYTE
_MOST_REPLACED = 20
OWN = "game"
"""The name of the session for a PATH."""

# What any system would take for a folder, a device or a hidden file.
_BAD_NAME = re.compile(
    r'[\x00-\x1f/\\:*?"<>|]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I
)


class Workspace:
    def __init__(self, source: str | None, flags: Json, folder: Path) -> None:
        """With a source it holds that game alone; without, the built-in ones and any dropped."""
        self.takes_drops = source is None
        self.games = game_names() if source is None else []
        self.sessions = {name: Session(name, flags) for name in self.games}
        if source is not None:
            self.sessions[OWN] = Session(source, flags)
        self.jobs: dict[str, Job] = {}
        self._latest: dict[tuple[Session, str], Job] = {}
        """For each session and task, the job that every page shows. The newest is last."""
        self._flags, self._folder = flags, folder
        self._dropped_bytes = 0
        self._lock = threading.Lock()

    def check_drop(self, name: str, size: int) -> None:
        if not self.takes_drops:
            raise InputError("this studio is open on one game", "to drop files, give no PATH")
        if not name or _BAD_NAME.search(name) or len(name.encode(errors="replace")) > 200:
            raise InputError(f"{quoted(name)} cannot be the name of a file here", "rename it")
        hint = "open it where it is, with: ludopress studio PATH"
        if size > MAX_DROP_BYTES:
            raise InputError(f"{quoted(name)} is over {MAX_DROP_BYTES // MEGABYTE} MB", hint)
        if self._dropped_bytes + size > MAX_DROPPED_BYTES:
            raise InputError(f"over {MAX_DROPPED_BYTES // MEGABYTE} MB has been dropped", hint)

    def session_for(self, names: Sequence[str], opened: str | None) -> str:
        """The session for files that are about to be dropped on the one that is ``opened``."""
        for name in names:
            self.check_drop(name, 0)
        lists = card_lists(names)
        with self._lock:
            # Pictures, and a new copy of any of its lists, join the game that is open.
            if opened and (session := self.sessions.get(opened)) and session.is_dropped:
                known = names_in(Path(session.source).parent)
                if not lists or lists[0] in known:
                    return opened
            name = f"dropped-{secrets.token_hex(4)}"
            (folder := self._folder / name).mkdir()
            self.sessions[name] = Session(
                str(folder / (lists or names)[0]), self._flags, is_dropped=True
            )
            return name

    def drop(self, session: Session, name: str, data: bytes) -> None:
        with self._lock:
            self.check_drop(name, len(data))
            if not session.is_dropped:
                raise InputError("files can be added only beside a dropped card list")
            draft = self._folder / "draft"
            draft.write_bytes(data)
            draft.replace(Path(session.source).with_name(name))
            self._dropped_bytes += len(data)

    def state(self, session: Session, after: int) -> Json:
        """The session's, with its playtest and its downloads, the newest first."""
        state = session.state(after)
        with self._lock:
            jobs = [job for job in self._latest.values() if job.session is session]
        return state | {"jobs": [job.state() for job in jobs[::-1] if job.request.task != CHECK]}

    def start(self, session: Session, task: str) -> str:
        """It replaces the session's last job of that task, unless that is doing the same."""
        if task not in OFFERED:
            raise InputError(f"the studio has no task called {quoted(task)}")
        session.refresh()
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
