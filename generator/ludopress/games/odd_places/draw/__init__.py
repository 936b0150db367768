"""The art: found footage, case files and instant photos. `kit` gathers the parts into documents."""
