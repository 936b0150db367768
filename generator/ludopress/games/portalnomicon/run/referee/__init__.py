"""Takes a card's record or a printed page; says whether a card breaks a promise, and how.

It is a second opinion, so it shares no code with the generator, the dealer or the solvers. Of the
art it knows only where marks lie and what they look like.
"""
