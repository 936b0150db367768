"""Takes a program; returns a WebAssembly module that plays it. Each pass can be read alone:

flattening  the typed tree ─► flat code, with actions and terms in their places, and its checks
emitting    flat code ─► the game's own functions, in the small Python of `runtime/`
lowering    that Python and the runtime's ─► WebAssembly text
"""
