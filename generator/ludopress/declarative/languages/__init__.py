"""Takes a designer's game and a language; returns the game as it prints in that language.

Only what is printed is translated. The cells stay as they were, with their translations beside
them, so ids, colours, pictures, conditions and rules are the same in every language.
"""
