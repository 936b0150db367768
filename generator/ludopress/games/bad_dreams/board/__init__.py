"""The web of paths: how it is drafted, laid on the floor and checked."""
