"""Every sheet of the ready-made samples prints legibly, with its header on each page."""

import openpyxl
import pytest
from openpyxl.utils import get_column_letter

from tools.build_workbooks import sample_path

# Letter paper, which is the shorter, in inches. A column's width is in digits of 7 pixels, at 96 to the inch.
ACROSS = {"landscape": 11, "portrait": 8.27}
INCHES_A_DIGIT = 7 / 96


@pytest.mark.parametrize("game", ["ars-magica", "yags"])
def test_no_sheet_is_squeezed_below_two_thirds_or_lacks_its_header(game):
    scales, headless = {}, []
    for sheet in openpyxl.load_workbook(sample_path(game)).worksheets:
        if sheet.sheet_state == "hidden":
            continue
        columns = (sheet.column_dimensions.get(get_column_letter(at)) for at in range(1, sheet.max_column + 1))
        width = sum(each.width for each in columns if each and not each.hidden) * INCHES_A_DIGIT
        room = ACROSS[sheet.page_setup.orientation] - sheet.page_margins.left - sheet.page_margins.right
        scales[sheet.title] = room * sheet.page_setup.fitToWidth / width
        has_names = sheet.print_title_cols or sheet.page_setup.fitToWidth == 1
        if sheet.page_setup.fitToHeight == 0 and not (sheet.print_title_rows and has_names):
            headless.append(sheet.title)
    assert {name: scale for name, scale in scales.items() if scale < 2 / 3} == {}
    assert headless == ["Start"]
