"""Portalnomicon: a solo scratch card, dealt in bulk, on which the top rank can always be won."""

COMMANDS = {
    "scratch": "Deal and print Portalnomicon scratch cards, each unique and proved winnable.",
}
