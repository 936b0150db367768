"""A game's one look: what the designer states, the theme that it gives, and how cards take it."""
