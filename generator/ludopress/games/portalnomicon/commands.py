"""The game's own commands."""

from ludopress.games.portalnomicon.run.audit.checks import ScratchAudit
from ludopress.games.portalnomicon.run.kind import SCRATCH
from ludopress.games.portalnomicon.run.referee.reading import judge_pages
from ludopress.games.portalnomicon.run.referee.records import judge_record
from ludopress.kit import Referee, run_commands

REFEREE = Referee(
    record=judge_record,
    pages=judge_pages,
    promise="winnable at the top rank",
    other_face="its printed board or tablet differs from its record",
    other_marks="its printed spikes differ from its record",
)

scratch, verify, audit = run_commands(SCRATCH, REFEREE, ScratchAudit)
