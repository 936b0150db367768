"""Draws a designer's parts in one of the themes, so that a game needs no art of its own."""
