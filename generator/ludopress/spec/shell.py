"""Takes a command's words; returns them as a line that the user can paste into a terminal."""

import shlex
import subprocess
import sys
from collections.abc import Sequence


def command_line(words: Sequence[str]) -> str:
    """The command prompt of Windows takes single quotes for part of the word."""
    return subprocess.list2cmdline(words) if sys.platform == "win32" else shlex.join(words)
