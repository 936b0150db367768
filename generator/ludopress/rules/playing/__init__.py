"""Takes flat code; returns rules that the simulator can play, with bots that know no game.

`machine` runs the module. `engine` plays whole games inside it, and `table` plays the same games
a question at a time, for the exam.
"""
