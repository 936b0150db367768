"""Unique copies in bulk, called cards here. `kind` says what a kind of run must give.

`dealing` fills a run's folder; `verify` and `audit` check it, and share no code with `dealing`.
"""
