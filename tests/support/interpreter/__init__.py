"""A plain interpreter of the typed tree: slow, and written to be read. It is the second opinion on
the compiler, with which it shares nothing but the tree.

table     the cards, piles and counters, and luck
values    what a value or a set is, on a table
agenda    a statement as the parts that are still to do
heads     every way of meeting a head's demands, by backtracking
deeds     what each step does
board     where the pawns are, and how they move
game      structures, triggers and endings
compared  plays it beside the compiled module

Players are numbered from 1. Whatever is missing is None.
"""
