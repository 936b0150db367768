"""`python -m benchmarks [NAME …]` runs the named benchmarks, or all but the long ones."""

import sys
from importlib import import_module

NAMES = ("decks", "scratch", "playtests", "rules", "balance", "studio", "table")
LONG = ("million", "runs", "planted", "photos")

if __name__ == "__main__":
    names = sys.argv[1:] or NAMES
    sys.argv[1:] = []
    for name in names:
        if name not in NAMES + LONG:
            sys.exit(f"there is no benchmark called {name}; choose from {', '.join(NAMES + LONG)}")
        print(f"\n## {name}\n", flush=True)
        import_module(f"benchmarks.{name}").main()
