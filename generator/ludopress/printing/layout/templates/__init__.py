"""Takes a layout's YAML and one card's values; returns the card's scene.

``reading`` resolves ``extends``. ``compiled`` and ``template`` compile the result once, and bind
each card's values to it. That gives ``frames``, which measure and draw themselves.
"""
