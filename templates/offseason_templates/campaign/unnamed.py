"""How a handout shows a name that its player may not see."""

from offseason_templates.campaign.rows import Row

UNNAMED = "(unnamed)"


def rests_on_a_secret(row: Row) -> bool:
    """Whether a row of a handout refers to someone or something hidden. The rules pass over it, and it is no fault."""
    return any(row.get(column) == UNNAMED for column in row.table.inputs if column.names)
