"""Takes an edition with rules, and its printed parts; returns one page on which to play it.

`pictures` makes the parts small enough to send, `pieces` says which is which, and `page` joins
them to the module and to the table in `templates/table/`.
"""
