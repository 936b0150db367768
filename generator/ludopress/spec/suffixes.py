"""The suffixes by which a name is taken for a picture's or a card list's."""

PICTURES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff"),
    *(".svg", ".svgz"),
)
SPREADSHEETS = (".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
JSON = (".json", ".jsonl", ".ndjson")
