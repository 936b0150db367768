"""`ludopress studio`: a live preview in the browser, and like the command line a front end on the
API.

A `Desk` keeps one game's preview in step with its files. `app` serves desks to the page in
`templates/studio/`, and `jobs` runs playtests and downloads in processes of their own.
"""
