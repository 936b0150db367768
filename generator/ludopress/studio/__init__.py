"""`ludopress studio`: a live preview in the browser, and like the command line a front end on the
API.

A `Session` keeps one game's preview in step with its files. `app` serves sessions to the page in
`templates/studio/`, and `jobs` runs playtests, downloads and slow checks in processes of their
own. Each result keeps its basis, the edition and the options that it was made from, and is out of
date whenever the session's differs.
"""
