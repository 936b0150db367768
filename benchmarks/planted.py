"""How often `balance` names a fault that was planted in a starter. It takes half an hour.

Run it from the checkout with ``python -m benchmarks.planted [STARTER …] [SEED …]``.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import ludopress
from ludopress.base.workers import cores
from tests.support.balancing import FAULTS, cards_of, edit, planted, standing_out

SEEDS = ("1", "2", "3")


def trial(starter, fault, seed, counts):
    """With the first seed, the suggested change is made and the game is judged again."""
    name, cells, deserved, gross = fault
    with tempfile.TemporaryDirectory() as folder:
        game = planted(Path(folder, "game"), starter, name, cells)
        result = ludopress.balance(game, seed=seed, jobs=cores())
        card, after, kind = cards_of(result)[name], "", "gross" if gross else "mild"
        named, mend = card["verdict"] == deserved, card["suggestion"]
        others = [other for other in standing_out(result) if other != name]
        counts.update([kind, *[f"{kind} named"] * named, *["suggested"] * bool(named and mend)])
        counts["other cards named"] += len(others)
        if named and mend and seed == SEEDS[0]:
            edit(game, name, {mend["column"]: mend["to"]})
            after = cards_of(ludopress.balance(game, seed="after", jobs=cores()))[name]["verdict"]
            counts.update(["mended", *["sound when mended"] * (after in ("fair", "staple"))])
    change = f"{mend['column']}: {mend['to']}" if mend else ""
    return starter, seed, name, cells, kind, card["verdict"], change, after, ", ".join(others)


def main():
    starters = [word for word in sys.argv[1:] if word in FAULTS] or FAULTS
    counts = Counter()
    print("| starter | seed | card | planted | fault | verdict | change | then | others named |")
    for seed in [word for word in sys.argv[1:] if word not in FAULTS] or SEEDS:
        for starter in starters:
            for fault in FAULTS[starter]:
                row = trial(starter, fault, seed, counts)
                print("|", " | ".join(map(str, row)), "|", flush=True)
    print(*(f"{name}: {count}" for name, count in sorted(counts.items())), sep="\n")


if __name__ == "__main__":
    main()
