"""Takes a user's YAML, CSV and spreadsheets; returns models that can be traced to file and line."""
