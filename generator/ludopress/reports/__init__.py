"""Takes a playtest or a comparison; returns it as text, or as one offline HTML page with plots."""
