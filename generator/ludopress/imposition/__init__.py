"""Takes components and the user's printing options; returns sheets to print and cut.

``packing`` finds each part a place, ``backs`` finds the place behind it, ``marks`` adds the
guides, and ``sheets`` puts them together. None knows what kind of game a part is from.
"""
