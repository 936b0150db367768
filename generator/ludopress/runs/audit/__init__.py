"""Takes a run's records; says whether its cards, taken together, are as fair as they claim.

`reading` streams them, `tallying` counts them, and `leaks` weighs the counts. Nothing here
sees the seed or draws from the dealer's streams.
"""
