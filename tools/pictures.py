"""Draw the README's pictures from the sample, with LibreOffice and Chromium.

python -m tools.pictures
"""

import shutil
import tempfile
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Browser, sync_playwright

from tests.support.books import editing
from tests.support.commands import offseason
from tests.support.office import render
from tools.build_workbooks import ROOT, sample_path

PICTURES = ROOT / "docs" / "pictures"
_STYLE = """<meta charset="utf-8"><style>
body { margin: 0; padding: 16px; width: 1100px; background: #edf0f3; font: 15px Carlito; color: #1f3a5f }
main { display: flex; gap: 16px; align-items: flex-start } figure { margin: 0 0 8px }
img { display: block; width: 100%; box-sizing: border-box; border: 1px solid #b9c3cd }
</style>"""


def _trimmed(picture: Path) -> Path:
    image = Image.open(picture).convert("RGB")
    ImageOps.expand(image.crop(ImageOps.invert(image).getbbox()), 12, "white").save(picture)
    return picture


def _sheet_picture(book: Path, sheet: str, area: str | None = None) -> Path:
    """Hidden sheets are not printed."""
    copy = Path(shutil.copy(book, tempfile.mkdtemp(dir=book.parent)))
    with editing(copy) as workbook:
        for each in workbook:
            if each.title != sheet:
                each.sheet_state, each.print_area = "hidden", None
        workbook.active = workbook[sheet]
        workbook[sheet].oddFooter.center.text, workbook[sheet].page_setup.fitToWidth = None, 1
        if area:
            workbook[sheet].print_area = area
    return _trimmed(render(copy, copy.parent, dpi=130)[0])


def _figure(picture: Path, caption: str) -> str:
    return f'<figure><img src="{picture.as_uri()}">{caption}</figure>'


def _draw(browser: Browser, folder: Path, name: str, *columns: tuple[int, str]) -> None:
    source = folder / "picture.html"
    body = "".join(f'<div style="flex: {share}; min-width: 0">{content}</div>' for share, content in columns)
    source.write_text(f"<!DOCTYPE html>{_STYLE}<main>{body}</main>", encoding="utf-8")
    page = browser.new_page(device_scale_factor=1.5)
    page.goto(source.as_uri())
    page.locator("body").screenshot(path=PICTURES / name)
    Image.open(PICTURES / name).convert("RGB").quantize(128).save(PICTURES / name, optimize=True)


def _played_sample(folder: Path) -> Path:
    """The sample after a year and a season, with a magus picked on Sheet."""
    book = Path(shutil.copy(sample_path("ars-magica"), folder))
    with editing(book) as workbook:
        workbook["Sheet"]["B1"] = "Gervase of Flambeau"
    offseason("advance", book, "--seasons", 5)
    return book


def draw_desk(browser: Browser, folder: Path, book: Path) -> None:
    start = _figure(_sheet_picture(book, "Start", "A1:C23"), "Start, after a run")
    seasons = _figure(_sheet_picture(book, "Seasons", "A1:F12"), "Seasons: who did what, and what it gave")
    sheet = _figure(_sheet_picture(book, "Sheet"), "Sheet, ready to print. All three are drawn by LibreOffice")
    _draw(browser, folder, "roster.png", (10, start + seasons), (9, sheet))


def draw_sharing(browser: Browser, folder: Path, book: Path) -> None:
    offseason("share", book, "--out", folder, "--player", "Tomas")
    offseason("forecast", book, "--years", 20, "--out", folder / "forecast.xlsx")
    phone = browser.new_page(viewport={"width": 375, "height": 760}, device_scale_factor=1.5)
    phone.goto((folder / "Tomas.html").as_uri())
    phone.screenshot(path=folder / "phone.png")
    phone.set_viewport_size({"width": 680, "height": 800})
    phone.locator("#own-1").screenshot(path=folder / "character.png")
    sheet = _figure(_sheet_picture(folder / "Tomas.xlsx", "Sheet", "A2:J25"), "The top of a sheet in their workbook")
    _draw(
        browser,
        folder,
        "sharing.png",
        (11, _figure(folder / "phone.png", "A player's page, at a phone's width")),
        (10, _figure(_trimmed(folder / "character.png"), "Further down it, on a wider screen")),
        (13, _figure(_trimmed(render(folder / "forecast.xlsx", folder, dpi=110)[0]), "A forecast") + sheet),
    )


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        sample = _played_sample(Path(scratch))
        draw_desk(chromium, Path(scratch), sample)
        draw_sharing(chromium, Path(scratch), sample)
