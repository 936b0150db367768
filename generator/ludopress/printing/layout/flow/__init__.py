"""Takes blocks of running text; returns pages of columns.

``blocks`` says what there is to set, ``setting`` cuts it into rows (with ``prose`` and ``tables``),
and ``columns`` deals the rows into columns and pages.
"""
