"""Portalnomicon: a solo scratch card, dealt in bulk, on which the top rank can always be won."""

COMMANDS = {
    "scratch": "Deal and print Portalnomicon scratch cards, each unique and proved winnable.",
    "verify": "Referee scratch cards: a run's folder, its records, or what a PDF draws.",
    "audit": "Test a run of scratch cards for bias, and for leaks of what is hidden.",
}
