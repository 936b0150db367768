"""A designer's own game: what a spec with no code in it, or a bare card list, builds.

A game of cards alone needs only `lists` and `decks`. `parts` reads any other, with its `look`, its
`boards` and its rules (`race` or `scripted`), and `art` draws it. `game.py` chooses between them.
"""
