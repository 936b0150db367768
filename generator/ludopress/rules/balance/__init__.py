"""Experiments that say which cards are too strong or too weak, and what would mend them.

Start at `judging.py`. `docs/playtesting.md` gives the method.
"""
