"""Joins the clauses of successive steps into sentences."""

from dataclasses import replace

from ludopress.rules.wording.grammar import THEY, YOU, Clause, is_heavy, merged, spaced

_LONGEST, _MOST_CLAUSES = 100, 3
_QUICK = ("gain", "lose", "choose", "set", "put", "remove")
"""After these, `and` reads better than `then`."""
_BEFALLING = ("gain", "lose", "draw")
"""After what befalls another player, these read better with their `you`."""


def in_one(clauses: list[Clause], *, addressed: bool) -> str:
    """With ``addressed``, a command that follows another player's step gets its `you`."""
    said, last = list[str](), None
    for at, clause in enumerate(clauses := merged(_same_subjects(clauses))):
        if at and clause.subject == last:
            said.append(clause.predicate(last))
        else:
            back = at and addressed and not clause.subject and last != YOU
            said.append(spaced("you" * bool(back), clause))
        last = clause.subject
    if len(said) == 2 and clauses[0].subject == last and not is_heavy(said[0]):
        first, second = clauses
        quick = first.verb in _QUICK and (first.verb, second.verb) != ("choose", "choose")
        quick = quick or second.verb in ("stop", "end") or second.merges == "fixed"
        if first.verb == second.verb == "gain":
            return f"{said[0]}, plus {spaced(second.shared, second.rest, second.after)}"
        if quick and " and " not in said[1]:
            return " and ".join(said)
    return ", then ".join([", ".join(said[:-1]), said[-1]] if len(said) > 1 else said)


def in_several(clauses: list[Clause], *, addressed: bool) -> list[str]:
    """A new sentence begins where the subject changes, or the last would grow too long."""
    runs = list[list[Clause]]()
    for clause in merged(_same_subjects(clauses)):
        run = [*runs[-1], clause] if runs else []
        fits = 0 < len(run) <= _MOST_CLAUSES and len(in_one(run, addressed=False)) <= _LONGEST
        if fits and run[0].subject == clause.subject and "," not in run[-2].rest:
            runs[-1] = run
        else:
            other = runs and (last := runs[-1][0].subject) and (last.is_player or last == THEY)
            back = addressed and other and not clause.subject and clause.verb in _BEFALLING
            runs.append([replace(clause, subject=YOU) if back else clause])
    return [in_one(run, addressed=False) for run in runs]


def _same_subjects(clauses: list[Clause]) -> list[Clause]:
    """`they`, straight after a clause about that player, is the same subject."""
    found = list[Clause]()
    for clause in clauses:
        before = found[-1].subject if found else None
        again = clause.subject == THEY and before and before.is_player
        found.append(replace(clause, subject=before) if again else clause)
    return found
