"""Takes a game's components; writes them for somewhere other than a home printer.

``tts`` is for Tabletop Simulator, ``shops`` for print shops and ``cut`` for cutting machines. Each
is given a ``Job``, and none knows what game a part is from.
"""
