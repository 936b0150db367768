"""Takes the link of a shared Google Sheet; saves it as a file. Nothing else uses the network."""
