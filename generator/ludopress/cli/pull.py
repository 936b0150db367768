"""`ludopress pull`."""

from ludopress.game import Command, Console
from ludopress.problems import counted
from ludopress.pulling import keeping


def _run(flags: keeping.PullOptions, console: Console) -> int:
    pulled = keeping.pull(flags)
    console.problems.add(pulled.problems)
    state = "saved" if pulled.changed else "unchanged"
    console.say(f"{pulled.path}: {counted(pulled.rows, 'row')}, {state}")
    return 0


pull = Command(options=keeping.PullOptions, run=_run, argument="url")
