"""Takes a designer's card list, however it was saved; returns its columns, roles and rows.

Each kind of file is first read into a plain table. One path then leads from any table to a card
list, so that the same deck reads the same in every format.
"""

from ludopress.spec.cardlists.loading import cards_from_node, read_card_lists
from ludopress.spec.cardlists.model import CardList, Reading, Role, Row

__all__ = ["CardList", "Reading", "Role", "Row", "cards_from_node", "read_card_lists"]
