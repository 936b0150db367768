"""Takes a game's documents; leaves a folder of files and their manifest, whole or not at all."""
