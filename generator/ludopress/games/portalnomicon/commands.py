"""The game's own commands."""

from ludopress.games.portalnomicon import scratching
from ludopress.games.portalnomicon.referee import verifying
from ludopress.kit import Command

scratch = Command(options=scratching.ScratchFlags, run=scratching.scratch, argument="source")
verify = Command(options=verifying.VerifyFlags, run=verifying.verify, argument="path")
