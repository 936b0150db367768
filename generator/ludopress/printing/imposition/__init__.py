"""Takes components and the user's printing options; returns sheets to print and cut.

``packing`` finds each part a place, ``backs`` finds the place behind it, ``marks`` adds the
guides, and ``sheets`` puts them together. ``tiling`` first cuts up boards that no sheet can hold,
and ``booklet`` orders a rulebook's pages. None knows what kind of game a part is from.
"""
