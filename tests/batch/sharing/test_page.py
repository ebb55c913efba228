"""The player's page, as a player uses it in headless Chromium."""

import re
import shutil
import subprocess
import textwrap
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from offseason_batch.sharing.handout import handout_for
from offseason_batch.sharing.plan_text import read_plans
from offseason_batch.sharing.player_page import player_page
from offseason_batch.workbook.workbook import Workbook
from tests.support.books import ROOT, make_book, values
from tests.support.commands import offseason
from tests.support.sagas_in_memory import GUARD, Saga, knows, person, planned

PHONE, A4_TEXT = {"width": 360, "height": 740}, {"width": 688, "height": 1016}
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
UNFOLD = "document.querySelectorAll('details').forEach(each => each.open = true)"
AXE = Path.home() / ".cache/offseason-axe/node_modules/axe-core/axe.min.js"
SAGA = {
    "Characters": [
        person("Odo", Player="Maya", Routine="Guard", Virtues="Apt Student"),
        person("Ansa", Player="Maya", Type="magus"),
        person("Hob", Keeper="Maya", Routine="Guard"),
        person("Wat", Routine="Guard"),
    ],
    "Abilities": [
        *knows("Odo", Single_Weapon=27, Brawl=5, Bows=15),
        *knows("Ansa", Creo=55, Latin=75, Artes_Liberales=5),
        *knows("Wat", Bows=75),
    ],
    "Routines": [GUARD],
    "Teachers": [{"Teacher": "Anselm", "Ability": "Brawl", "Score": 6, "Com": 1, "Teaching": 2}],
    "Books": [{"Title": "On Making", "Kind": "summa", "Subject": "Creo", "Level": 11, "Quality": 9}],
    "Plans": [planned("reading", "Creo", "Ansa", Season="Spring", Source="On Making")],
}


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def opened(browser):
    """Opens a file, and fails the test if its page asks for anything else or its script fails."""
    contexts, faults = [], []

    def open_file(file, viewport=PHONE, **options):
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))
        page.on("pageerror", faults.append)
        page.goto(file.as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()
    assert faults == []


def page_file(campaign, folder, player="Maya"):
    file = folder / "page.html"
    file.write_bytes(player_page(handout_for(campaign, player)))
    return file


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A small saga after its first year."""
    book = make_book(tmp_path_factory.mktemp("page") / "saga.xlsx", rows=SAGA, settings={"Year": 1220})
    offseason("advance", book, "--years", 1)
    return book


@pytest.fixture(scope="module")
def mayas(played):
    return page_file(Workbook(played, with_ledger=True).campaign, played.parent)


@pytest.fixture(scope="module")
def crowd(tmp_path_factory):
    """Three hundred guards. The best archer is Guard 150, and only Éloïse can swim."""
    guards = [f"Guard {at}" for at in range(1, 299)]
    skills = [row for name in guards for row in knows(name, Bows=105 if name == "Guard 150" else 15, Brawl=5)]
    many = dict.fromkeys(("Charm", "Guile", "Hunt", "Ride", "Stealth", "Survival", "Folk_Ken", "Carouse"), 30)
    roster = [person("Odo", Player="Maya"), *map(person, guards), person("Éloïse of the Long Water Meadows")]
    saga = Saga(Characters=roster, Abilities=[*skills, *knows(roster[-1]["Name"], Swim=5, **many)])
    return page_file(saga.campaign, tmp_path_factory.mktemp("crowd"))


def words(page, selector):
    return " ".join(page.inner_text(selector).split())


def printed(page, folder):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not installed")
    page.pdf(path=folder / "page.pdf", format="A4")
    read = subprocess.run(["pdftotext", "-layout", folder / "page.pdf", "-"], capture_output=True, check=True)
    return " ".join(read.stdout.decode().split())


def test_the_first_screen_of_a_phone_has_what_changed_the_scores_and_how_far_the_next_is(opened, mayas):
    page = opened(mayas)
    # 27 XP and 7 from the Routine pass the 30 of a score of 3, and are 16 short of the 50 of a 4.
    assert words(page, "#own-1 .moves") == "Single Weapon 2 → 3"
    score = page.locator("#own-1 .scores li", has_text="Single Weapon")
    assert score.inner_text().split("\n")[-2:] == ["3", "16 XP to 4"]
    assert score.bounding_box()["y"] + score.bounding_box()["height"] < PHONE["height"]
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0


def test_without_javascript_it_shows_true_gains_the_grid_and_the_history(opened, mayas):
    page = opened(mayas, java_script_enabled=False)
    assert page.locator("button:visible, input:visible").count() == 0
    assert "needs JavaScript" in words(page, "#send")
    # Com 1, Teaching 2, 3, and 6 for one pupil, with 5 more for an Apt Student. His 9 XP become 26.
    assert "Brawl +17 XP (to 2) Teaching from Anselm" in words(page, "#own-1 .best")
    # Ansa has 55 + 9 XP, so the book's Level of 11, at 66, leaves room for only 2.
    page.click("#own-2 summary:has-text('Every way to improve')")
    assert "+2 XP (to 11) Reading from On Making" in words(page, "#own-2 .next")
    assert "On Making" not in page.text_content("#own-1 .next .ways >> nth=1")
    assert "needs opened Arts" in page.text_content("#own-1 .closed")
    assert re.search(r"Spring 1221 read On Making.*\+9 XP", words(page, "#own-2 .seasons"))
    page.click("#own-2 .history summary")
    assert "+9 XP in Creo" in words(page, "#own-2 .history")
    assert "Keeper" in words(page, "#own-3") and page.locator(".character").count() == 3


def test_plans_picked_by_keyboard_are_imported_once(opened, mayas, played, tmp_path):
    page = opened(mayas, permissions=["clipboard-read", "clipboard-write"])

    def tab_to(selector):
        for _ in range(80):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reaches {selector}")

    tab_to("#own-1 [aria-label='Plan Brawl, Teaching from Anselm']")
    page.keyboard.press("Enter")
    page.keyboard.press("Space")
    tab_to("#own-3 button.other")
    page.keyboard.press("Enter")
    page.keyboard.type("pra")
    page.keyboard.press("Tab")
    page.keyboard.type("Swim\n")
    page.reload()
    page.focus("#text")
    tab_to("#copy")
    page.keyboard.press("Enter")
    page.wait_for_selector("#sent:has-text('Copied')")
    copied = page.evaluate("navigator.clipboard.readText()")
    with page.expect_download() as download:
        page.click("#save")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)

    book, reply = Path(shutil.copy(played, tmp_path)), tmp_path / "the clipboard.txt"
    reply.write_text(f"Maya wrote:\n{textwrap.indent(textwrap.fill(copied, 30), '> ')}\nThanks!", "utf-8-sig")
    assert "Took 3 new plans from Maya's page" in offseason("import", book, reply).out
    assert "Took 0 new plans" in offseason("import", book, saved).out
    cells = ("Year", "Season", "Character", "Activity", "Subject", "Source")
    assert [tuple(map(plan.get, cells)) for plan in values(book, "Plans")["Plans"][1:]] == [
        (1222, "Spring", "Odo", "teaching", "Brawl", "Anselm"),
        (1222, "Summer", "Odo", "teaching", "Brawl", "Anselm"),
        (1222, "Spring", "Hob", "practice", "Swim", None),
    ]


@pytest.mark.parametrize(
    ("sample", "player"), [("yags", "Maya"), ("learning-points", "Felix"), ("livehack", "Maya"), ("srp", "Maya")]
)
def test_in_each_other_game_the_best_pick_comes_back(opened, tmp_path, sample, player):
    book = Path(shutil.copy(ROOT / "samples" / f"{sample}.xlsx", tmp_path))
    page = opened(page_file(Workbook(book, with_ledger=True).campaign, tmp_path, player))
    assert re.search(r"\d+(%| XP| LP) to (reach )?\d", words(page, "#own-1 .scores"))
    page.click("#own-1 .best button")
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0
    (tmp_path / "plans.txt").write_text(page.input_value("#text"), "utf-8")
    assert "Took 1 new plan " in offseason("import", book, tmp_path / "plans.txt").out


def test_what_rests_on_a_secret_has_no_gain(opened, tmp_path):
    saga = Saga(
        Characters=[person("Odo", Player="Maya", Routine="Guard"), person("Ulf", Player="Tomas")],
        Abilities=knows("Ulf", Bows=75),
        Plans=[planned("training", "Bows", Season="Spring", Source="Ulf", Seasons=2)],
    )
    page = opened(page_file(saga.campaign, tmp_path))
    grid = words(page, "#own-1 .seasons")
    assert grid.count("training: Bows, (unnamed) → ask your GM") == 2 and "XP" not in grid
    assert "Ulf" not in page.content()


def test_a_plan_that_is_under_way_still_fills_its_seasons(opened, tmp_path):
    saga = Saga(
        Characters=[person("Odo", Player="Maya", Routine="Guard")],
        Plans=[planned("practice", "Swim", Season="Spring", Seasons=3)],
    )
    saga.advance(1)
    page = opened(page_file(saga.campaign, tmp_path))
    assert words(page, "#own-1 .seasons").count("practice: Swim → +4 XP") == 2
    page.click("#own-1 .best button")
    assert "Year: 1221; Season: Winter;" in page.input_value("#text")


def test_users_text_stays_text_in_the_page_its_script_and_the_plan(opened, tmp_path):
    name, player = "</script><img src=x onerror=alert(1)>'\"[a]" + "W" * 60, "<b>&amp;"
    note = "=1+1; *so* [End of plans] 100%25 :) \\ `x` ‘q’  黒狐\N{NO-BREAK SPACE}🦊 > @all"
    page = opened(page_file(Saga(Characters=[person(name, Player=player)]).campaign, tmp_path, player))
    page.click("#own-1 button.other")
    page.select_option("#other-activity", "other")
    page.fill("[name=Subject]", "<i>travel</i>")
    page.fill("[name=Notes]", note)
    page.click("text=Add this plan")
    page.evaluate(UNFOLD)
    assert (page.inner_text("#own-1 h2"), page.title()) == (name, f"{player}'s handout, 1220")
    assert (page.locator("img, i").count(), page.evaluate(OVERFLOW)) == (0, 0)
    (sent,) = read_plans("a message", page.input_value("#text"))
    cells = {"Character": name, "Activity": "other", "Subject": "<i>travel</i>", "Notes": note}
    assert (sent.player, sent.plans) == (player, [{"Year": "1221", "Season": "Spring", **cells}])


def test_search_finds_one_of_three_hundred_by_name_and_the_best_at_a_skill(opened, crowd):
    page = opened(crowd)
    found = page.locator("#company tbody tr:visible th b")
    page.fill("#search", "eloise")
    assert found.all_inner_texts() == ["Éloïse of the Long Water Meadows"]
    page.fill("#search", "SWIM")
    assert (words(page, ".matched"), words(page, "#found")) == ("Swim 1", "1 of 300 found")
    page.fill("#search", "bows")
    assert (found.first.inner_text(), words(page, "#found")) == ("Guard 150", "298 of 300 found")
    page.fill("#search", "")
    assert (found.first.inner_text(), found.count()) == ("Odo", 300)


def test_the_company_prints_whole_and_legibly_whatever_was_searched_for(opened, crowd, tmp_path):
    page = opened(crowd, A4_TEXT)
    page.fill("#search", "odo")
    page.evaluate("print = () => {}")
    page.click("#company .print")
    page.emulate_media(media="print")
    sizes = "[...document.querySelectorAll('#company td p, #company th *')].map(e => getComputedStyle(e).fontSize)"
    assert min(float(size.removesuffix("px")) for size in page.evaluate(sizes)) >= 11
    text = printed(page, tmp_path)
    assert len(set(re.findall(r"Guard \d+", text))) == 298
    assert all(word in text for word in ("Meadows", "Survival 3", "Swim 1")) and "What changed" not in text


def test_a_character_prints_whole_and_alone(opened, mayas, tmp_path):
    page = opened(mayas, A4_TEXT)
    page.evaluate("print = () => {}")
    page.click("#own-2 .print")
    text = printed(page, tmp_path)
    assert all(words in text for words in ("Ansa", "2 XP to 11", "Arts: Cr 10", "+9 XP in Creo"))
    assert not any(words in text for words in ("Odo", "What next", "The company"))


def test_axe_finds_no_fault_by_day_or_by_night(opened, mayas):
    if not AXE.exists():
        pytest.skip("axe-core is not installed. .ci/run shows how")
    page = opened(mayas)
    page.click("#own-1 .best button")
    page.evaluate("document.querySelectorAll('#own-1 details, #other').forEach(each => each.open = true)")
    page.evaluate(AXE.read_text("utf-8"))
    for scheme, only in (("light", {}), ("dark", {"runOnly": ["color-contrast"]})):
        page.emulate_media(color_scheme=scheme)
        report = page.evaluate("options => axe.run(options)", {"resultTypes": ["violations"], **only})
        assert [(each["id"], each["nodes"][0]["html"]) for each in report["violations"]] == []
        assert "color-contrast" in {each["id"] for each in report["passes"]}
