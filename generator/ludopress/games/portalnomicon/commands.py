"""The game's own commands."""

from ludopress.games.portalnomicon import checking, scratching
from ludopress.kit import Command

scratch = Command(options=scratching.ScratchFlags, run=scratching.scratch, argument="source")
verify = Command(options=checking.VerifyFlags, run=checking.verify, argument="path")
