"""Takes a card or dice game's program and decks; returns what its kit needs beyond them."""
