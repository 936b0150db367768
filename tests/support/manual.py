"""Reads the commands that a page of the manual shows, and their output."""

import re
import shlex


def commands_in(page):
    blocks = re.findall(r"^```\w*\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)
    lines = re.findall(r"^ludopress (.*)", "".join(blocks), re.M)
    return [shlex.split(line, comments=True) for line in lines]


def shows(said, excerpt):
    """Whether the output holds the excerpt, in which … stands for anything."""
    return re.search(".*".join(map(re.escape, excerpt.strip().split("…"))), said, re.S)
