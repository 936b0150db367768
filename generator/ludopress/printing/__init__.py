"""Takes components; returns files. Each stage imports only those before it:

layout ─► components ─► imposition ─► formats ─► documents ─► targets
"""
