"""`ludopress verify`: takes its flags; calls the referee."""

from ludopress.games.portalnomicon.referee.verifying import VerifyFlags, verify

__all__ = ["VerifyFlags", "verify"]
