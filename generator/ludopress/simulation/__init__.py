"""Takes an edition and its rules; returns what happened when bots played it, and a verdict.

`rules` is what a game writes and `table` plays one game of it. `runner` plays many into a `tally`,
and `playtest` judges that. Nothing here knows of printing.
"""
