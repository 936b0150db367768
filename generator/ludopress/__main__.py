"""Lets `python -m ludopress` stand in for the command."""

from ludopress.cli import main

if __name__ == "__main__":
    main()
