"""Takes boards and cards; returns scenes. All that a board's cards have in common is Shared."""
