"""Takes an edition as plain data; returns the rules that its run's records must keep.

This is a second opinion, so it imports nothing of ludopress but itself.
"""

from ludopress.declarative.copies.referee.bingo import Cards, Strips
from ludopress.declarative.copies.referee.packs import Packs
from ludopress.declarative.copies.referee.rules import Plain, Rules
from ludopress.declarative.copies.referee.sheets import Sheets
from ludopress.declarative.copies.referee.tickets import Tickets


def rules_of(spec: Plain, data: Plain) -> Rules:
    run = spec["run"]
    if run["bingo"]:
        return (Strips if run["bingo"]["balls"] == 90 else Cards)(run, data)
    return (Tickets if run["ticket"] else Packs if run["pack"] else Sheets)(run, data)
