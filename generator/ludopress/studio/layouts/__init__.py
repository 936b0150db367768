"""The layout editor's side of the studio.

``actions`` are what the page can ask for. ``document`` writes each into the designer's own file,
and ``placing`` turns a drag into keys. ``editor`` finds that file, and ``proofs`` draws one card of
it at once, with the renderer that prints it.
"""
