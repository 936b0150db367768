"""The game's own commands."""

from ludopress.games.portalnomicon import checking, scratching
from ludopress.games.portalnomicon.audit import auditing
from ludopress.kit import Command

scratch = Command(options=scratching.ScratchFlags, run=scratching.scratch, argument="source")
verify = Command(options=checking.VerifyFlags, run=checking.verify, argument="path")
audit = Command(options=auditing.AuditFlags, run=auditing.audit, argument="path")
