"""The board's exact checks, and its scenery."""
