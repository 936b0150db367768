"""Takes a command's words; returns them as a line that the user can paste into a terminal."""

import re
import shlex
import sys
from collections.abc import Sequence


def command_line(words: Sequence[str]) -> str:
    """The command prompt of Windows takes single quotes for part of the word."""
    return " ".join(map(_for_windows, words)) if sys.platform == "win32" else shlex.join(words)


def _for_windows(word: str) -> str:
    """Python quotes only for spaces, but the prompt and PowerShell act on & and its like too."""
    import subprocess

    if re.fullmatch(r"[\w./\\:=+-]+", word):
        return word
    return '"' + subprocess.list2cmdline([f" {word}"])[2:]
