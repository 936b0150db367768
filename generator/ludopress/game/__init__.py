"""Takes a game's name or a path; returns its spec, its edition and its documents.

`model` says what a game provides. `loading` reads and generates, `drawing` draws, `playable`
refuses what bots cannot play, and `printout` writes. No game is known here: they are handed in.
"""
