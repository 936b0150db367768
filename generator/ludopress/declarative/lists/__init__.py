"""Takes what a spec gives as `cards`; returns card lists whose columns have their final roles.

Start at `reading`. The formats of files are in `spec/cardlists`.
"""
