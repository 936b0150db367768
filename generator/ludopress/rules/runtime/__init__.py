"""What every compiled game is linked with: piles, questions, knowledge, and the bots.

These files are lowered to WebAssembly, not run by Python; only `codes.py` is ever imported. They
are written in a small part of Python, which mypy checks as usual:

- An `int` has 64 bits, and wraps. `//` and `%` are for numbers that are not negative, and `>>`
  brings in zeros. A `float` has 32 bits, and a `Vector` is four of them.
- A class is a region of memory. Its `int` fields keep 32 bits, and its `Wide` ones all 64.
- There are functions, `if`, `while` and `for … in range`. Names are shared by all the files.
- `and` and `or` give truth values. A comparison has one operator.
- `primitives.pyi` lists what is built in, and `generated.pyi` what the compiler adds for a game.

Players, cards, faces and piles are numbered from 1, and 0 is one that is missing.
"""

MODULES = (
    *("codes", "state", "numbers", "luck", "players", "lists", "knowledge", "piles", "values"),
    *("questions", "texts", "board", "together", "endings", "redealing", "policy", "flow"),
    *("learning", "search", "games", "swaps", "trials", "odds"),
)
"""In the order in which their regions lie in memory."""
