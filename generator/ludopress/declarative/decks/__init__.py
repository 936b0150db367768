"""Takes card lists and their layouts; returns decks for the edition, and draws their cards.

`generating` makes the decks and `drawing` the cards. Between them, `values` says what a layout can
read of a row. Tokens, tiles and a board's spaces are drawn as decks too.
"""
