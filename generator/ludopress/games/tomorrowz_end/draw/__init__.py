"""Draws the kit from the edition, in the manner of an illuminated manuscript."""
