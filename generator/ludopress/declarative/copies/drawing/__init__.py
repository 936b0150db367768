"""How a run looks.

`values` turns a copy into what a layout reads, and `faces` draws that. `trials` draws the hardest
copies before any is dealt. The rest draw what comes with the copies.
"""
