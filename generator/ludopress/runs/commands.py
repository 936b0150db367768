"""The three commands of a kind of run."""

from functools import partial
from typing import Annotated, Any

from pydantic import Field, create_model

from ludopress.game.model import Command
from ludopress.runs.audit.auditing import Audit, AuditFlags, audit
from ludopress.runs.claims import VerifyFlags, verify
from ludopress.runs.dealing.command import DealFlags, deal
from ludopress.runs.kind import AnyKind
from ludopress.runs.verify.referee import Referee


def run_commands(
    kind: AnyKind, referee: Referee, auditor: type[Audit[Any]]
) -> tuple[Command[Any], Command[Any], Command[Any]]:
    """Those that deal, verify and audit."""
    again = Field(description=f"With --seed: as given to {kind.command}.")
    own = kind.flags.model_fields.items()
    fields: Any = {name: (Annotated[field.annotation, field, again], None) for name, field in own}
    dealing = create_model("Flags", __base__=(kind.flags, DealFlags) if own else DealFlags)
    verifying = create_model("Flags", __base__=VerifyFlags, **fields)
    return (
        Command[Any](options=dealing, run=partial(deal, kind), argument="source"),
        Command[Any](options=verifying, run=partial(verify, kind, referee), argument="path"),
        Command(options=AuditFlags, run=partial(audit, kind, auditor), argument="path"),
    )
