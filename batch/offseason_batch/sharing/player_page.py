"""A handout as one web page, which needs no connection and reads without its script."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from statistics import median_low

from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from offseason_batch import limits
from offseason_batch.reports.history import past_steps
from offseason_batch.sharing.handout import Handout
from offseason_batch.sharing.page.company import company_news, listings, member, news_dates, news_start
from offseason_batch.sharing.page.form import plan_form
from offseason_batch.sharing.page.own import own_character
from offseason_batch.sharing.page.played_ahead import PlayedAhead
from offseason_batch.sharing.plan_text import PAGE_MARK
from offseason_templates.campaign.steps import Step
from offseason_templates.schema.standard import CHARACTERS, NAME

_FOLDER = "offseason_batch.sharing.page"


def player_page(handout: Handout) -> bytes:
    campaign, game = handout.campaign, handout.campaign.game
    roster, ahead = campaign.rows(CHARACTERS), PlayedAhead(handout)
    past: dict[str, list[Step]] = {}
    for step in past_steps(campaign, ahead.lines):
        past.setdefault(step.character, []).append(step)
    rows = roster[: len(handout.may_plan_for)]
    own = [own_character(campaign, row, ahead, past.get(row[NAME], [])) for row in rows]
    # One character who has caught up on many years should not stretch the news of all.
    start = median_low([news_start(campaign, row[NAME]) for row in roster] or [campaign.now])
    choices = game.choices(campaign, rows[0]) if rows else None
    today = campaign.label(campaign.today)
    page = _template().render(
        player=handout.player,
        game=game,
        today=today,
        unit=game.period.turn,
        news_of=news_dates(campaign, start),
        own=own,
        caveat=choices.caveat if choices else "",
        company=[member(campaign, row) for row in roster],
        news=company_news(campaign, start, handout.may_plan_for),
        listings=listings(campaign),
        data={
            "player": handout.player,
            "game": game.title,
            "today": today,
            "length": choices.length.header if choices and choices.length else None,
            "areSeveral": bool(choices and choices.are_several),
            "characters": [{"name": each.name, "turns": [turn._asdict() for turn in each.turns]} for each in own],
            **plan_form(campaign),
        },
    )
    return page.encode("utf-8", "replace")


@cache
def _template() -> Template:
    loader = PackageLoader(_FOLDER, "")
    pages = Environment(loader=loader, autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False}
    script, styles = (files(_FOLDER).joinpath(name).read_text("utf-8") for name in ("page.js", "page.css"))
    # The browser runs only the script that has this hash, whatever a name or a note may hold.
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    parts = {"script": script, "script_hash": script_hash, "styles": styles, "mark": PAGE_MARK}
    return pages.get_template("page.html", globals=parts | {"most_menus": limits.PAGE_MENUS})
