"""Rules in YAML: one list of effects, which is read, worded, checked and played."""
