"""A designer's own game: what a spec with no code in it, or a bare card list, builds."""
