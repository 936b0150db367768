"""The game's own commands."""

from ludopress.games.portalnomicon.run import deal
from ludopress.games.portalnomicon.run import verify as checking
from ludopress.games.portalnomicon.run.audit import auditing
from ludopress.kit import Command

scratch = Command(options=deal.ScratchFlags, run=deal.scratch, argument="source")
verify = Command(options=checking.VerifyFlags, run=checking.verify, argument="path")
audit = Command(options=auditing.AuditFlags, run=auditing.audit, argument="path")
