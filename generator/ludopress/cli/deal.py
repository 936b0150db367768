"""`ludopress deal`."""

from ludopress.app.deal import DealOptions, deal_with
from ludopress.game.model import Command, Console
from ludopress.game.spec import SPEC_FILE


def _run(flags: DealOptions, console: Console) -> int:
    deal_with(flags.source or SPEC_FILE, flags, console)
    return 0


deal = Command(options=DealOptions, run=_run, argument="source")
