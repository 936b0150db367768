"""A designer's own run: tickets, bingo cards, sheets or packs, of which each copy is different.

`dealers` make a copy's values, and `printer` draws them. `referee` and `audit` judge the records,
and share no code with `dealers`. `kind` joins them all to `ludopress.runs`.
"""
