"""`ludopress pull`."""

from ludopress.game import Command, Console
from ludopress.problems import counted, quoted
from ludopress.pulling import keeping


def _run(flags: keeping.PullOptions, console: Console) -> int:
    pulled = keeping.pull(flags)
    console.problems.add(pulled.problems)
    state = "saved" if pulled.changed else "unchanged"
    part = f" of the range {quoted(pulled.cells)}" if pulled.cells else ""
    console.say(f"{pulled.path}: {counted(pulled.rows, 'row')}{part}, {state}")
    return 0


pull = Command(options=keeping.PullOptions, run=_run, argument="url")
