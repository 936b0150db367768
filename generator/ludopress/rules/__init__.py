"""The rules language. Takes a designer's rules and cards; returns a typed tree, its words for the
printer, and a WebAssembly module that bots play.

    reading ─► program (values, steps) ─┬► wording
                                        └► compiler + runtime ─► playing
"""
