"""`ludopress verify` and `ludopress audit`."""

from ludopress.app import verify as app
from ludopress.game.model import Command

verify = Command(options=app.VerifyOptions, run=app.verify, argument="path")
audit = Command(options=app.AuditOptions, run=app.audit, argument="path")
