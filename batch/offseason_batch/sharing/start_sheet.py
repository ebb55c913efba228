"""The Start sheet of a handout, which tells its player what to do with it."""

from offseason_batch.sharing.handout import Handout
from offseason_templates.schema.standard import CHARACTERS, LEDGER, PLANS
from offseason_templates.schema.view import SHEET, START, Look, View

_LETTERS_A_LINE = 92


def start_sheet(handout: Handout, tabs: list[str]) -> View:
    """`tabs` are those of the player's character sheets."""
    campaign, game = handout.campaign, handout.campaign.game
    reading = {SHEET: f"Anyone on {CHARACTERS}, picked from a list.", LEDGER: "What has lately changed, and why."}
    if handout.kept:
        reading = {"In your care": f"You are the Keeper of {', '.join(handout.kept)}, and may plan for them."} | reading
    if tabs:
        reading = {"Your characters": f"Each has a sheet, ready to print: {', '.join(tabs)}."} | reading
    planning = {
        "Step 1": "If Excel shows a yellow bar, click Enable Editing. This file has no macros and no links.",
        "Step 2": f"On {PLANS}, fill in a row for anything that breaks the routine, "
        f"from {game.period.label(*campaign.after(campaign.today))} on. The Gain column shows what it would bring.",
        "Step 3": "Save the file and send it to your GM. Only new plans are taken. To change a score, or a plan that "
        "was already there, ask your GM.",
    }
    sections = {
        "": {game.title: f"As things stand at the end of {campaign.label(campaign.today)}."},
        "Reading it": reading,
        "Planning": planning,
        "Credit": {"": game.credit},
    }
    view, row = View(START, widths={"A": 22, "B": 88}, heights={1: 34}), 1
    view.put("A1:B1", f"{handout.player}'s handout", Look.TITLE)
    for heading, lines in sections.items():
        if heading:
            row += 2
            view.put(f"A{row}:B{row}", heading, Look.HEADING)
        for label, text in lines.items():
            row += 1
            view.put(f"A{row}", label or None, Look.LABEL)
            view.put(f"B{row}", text, Look.PARAGRAPH)
            view.heights[row] = 15 * (len(text) // _LETTERS_A_LINE + 1) + 2
    view.print_area = f"A1:B{row}"
    return view
