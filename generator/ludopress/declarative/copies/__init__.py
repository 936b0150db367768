"""A designer's own run: tickets, bingo cards, sheets or packs, of which each copy is different.

`dealers` make a copy's values, and `printer` draws them. `kind` joins both to `ludopress.runs`.
`referee` judges the records, and shares no code with `dealers`. `printed` holds the pages to the
records, and `audit` weighs the whole.
"""
