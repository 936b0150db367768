"""Takes a kind of run and what was asked of it; fills a folder with its cards."""
