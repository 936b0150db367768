"""`ludopress pull`."""

from ludopress.app.pull import save
from ludopress.base.problems import counted, quoted
from ludopress.game.model import Command, Console


def _run(flags: save.PullOptions, console: Console) -> int:
    pulled = save.pull(flags)
    console.problems.add(pulled.problems)
    state = "saved" if pulled.changed else "unchanged"
    part = f" of the range {quoted(pulled.cells)}" if pulled.cells else ""
    console.say(f"{pulled.path}: {counted(pulled.rows, 'row')}{part}, {state}")
    return 0


pull = Command(options=save.PullOptions, run=_run, argument="url")
