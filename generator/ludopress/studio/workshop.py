"""All that one studio holds: its desks, its jobs, and the temporary folder for their files."""

import re
import secrets
import shutil
import threading
from pathlib import Path

from ludopress.games import game_names
from ludopress.problems import InputError, quoted
from ludopress.spec.files import MEGABYTE
from ludopress.studio.desk import Desk
from ludopress.studio.jobs import Job
from ludopress.studio.preview import Json
from ludopress.studio.tasks import PLAYTEST, Order, check_request

MAX_DROP_BYTES = 32 * MEGABYTE
MAX_DROPPED_BYTES = 512 * MEGABYTE
OWN = "game"
"""The name of the desk for a PATH."""

# What any system would take for a folder, a device or a hidden file.
_BAD_NAME = re.compile(
    r'[\x00-\x1f/\\:*?"<>|]|^\.|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$)', re.I
)


class Workshop:
    def __init__(self, source: str | None, flags: Json, folder: Path) -> None:
        """With a source it holds that game alone; without, the built-in ones and any dropped."""
        self.takes_drops = source is None
        self.games = game_names() if source is None else []
        self.desks = {name: Desk(name, flags) for name in self.games}
        if source is not None:
            self.desks[OWN] = Desk(source, flags)
        self.jobs: dict[str, Job] = {}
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

    def drop(self, name: str, data: bytes, beside: str | None) -> str:
        """Keep a card list, or a file to go ``beside`` one. Returns the name of its desk."""
        with self._lock:
            self.check_drop(name, len(data))
            if beside is None:
                beside = f"dropped-{secrets.token_hex(4)}"
                (self._folder / beside).mkdir()
                source = str(self._folder / beside / name)
                self.desks[beside] = Desk(source, self._flags, dropped=True)
            elif beside not in self.desks or not self.desks[beside].dropped:
                raise InputError("files can be added only beside a dropped card list")
            draft = self._folder / "draft"
            draft.write_bytes(data)
            draft.replace(self._folder / beside / name)
            self._dropped_bytes += len(data)
            return beside

    def start(self, desk: Desk, task: str, settings: Json) -> str:
        """It takes the place of the desk's last playtest, or of its last download."""
        check_request(task, settings)
        with self._lock:
            for name, job in list(self.jobs.items()):
                if job.desk is desk and (job.order.task == PLAYTEST) == (task == PLAYTEST):
                    del self.jobs[name]
                    job.stop()
                    if job.order.task != "tts":  # its saved object may load pictures from there
                        shutil.rmtree(job.order.folder, ignore_errors=True)
            name = secrets.token_hex(8)
            (folder := self._folder / name).mkdir()
            self.jobs[name] = Job(desk, Order(task, desk.source, desk.options(), settings, folder))
            return name

    def close(self) -> None:
        with self._lock:
            for job in self.jobs.values():
                job.stop()
