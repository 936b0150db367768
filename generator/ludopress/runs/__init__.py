"""Unique copies in bulk: their seed, their folder, and the checks of a finished run."""
