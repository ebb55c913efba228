"""The packages that a handout lists, the sheets that it can do without, and its formulas for a plan's gain."""

from collections.abc import Mapping

from offseason_rules.ars_magica.activities.base import Activity
from offseason_rules.ars_magica.activities.exposure import Exposure
from offseason_rules.ars_magica.activities.lessons import Teaching, Training
from offseason_rules.ars_magica.activities.practice import Practice
from offseason_rules.ars_magica.activities.reading import Reading
from offseason_rules.ars_magica.activities.worship import Worship
from offseason_rules.ars_magica.character.ability_list import SPELL_MASTERY, SUPERNATURAL
from offseason_rules.ars_magica.character.packages import CHILDHOOD
from offseason_rules.ars_magica.character.scores import MONTHS_A_SEASON
from offseason_rules.ars_magica.character.sources import SUMMA
from offseason_rules.ars_magica.covenant.magi import arts_are_open
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.games.ars_magica import formulas, lookups, roster
from offseason_templates.games.ars_magica.magi.lists import LAB_VIRTUE_LIST, SPELL_LIST
from offseason_templates.games.ars_magica.magi.sheets import MAGI_SHEETS
from offseason_templates.games.ars_magica.sheets import CHARACTERS, Characters
from offseason_templates.games.common.hidden_columns import with_keys
from offseason_templates.games.common.live_gain import is_doing, number, yes_if
from offseason_templates.games.common.plan_rows import by_activity, hidden_preview_step, preview_step
from offseason_templates.schema.formulas import equals, lookup, matching, setting


def list_packages(campaign: Campaign) -> list[tuple[str, str]]:
    playable = (package for package in campaign.derived(lookups.packages) if package.kind != CHILDHOOD)
    return [(package.label, ", ".join(f"{ability} {xp}" for ability, xp in package.lines)) for package in playable]


def needless_sheets(campaign: Campaign) -> list[str]:
    """The sheets and lists of magi, if a handout has no magus and nothing on those sheets."""
    has_magi = any(
        arts_are_open(row.get(Characters.type, ""), roster.abilities_of(campaign, row[Characters.name]))
        for row in campaign.rows(CHARACTERS.name)
    )
    if has_magi or any(campaign.tables[table.name] for table in MAGI_SHEETS):
        return []
    return [table.name for table in (*MAGI_SHEETS, SPELL_LIST, LAB_VIRTUE_LIST)]


def _book(header: str) -> str:
    return lookup(f"Books[{header}]", "Books[Title]", "[@Source]")


def _virtues(headers: Mapping[type[Activity], str]) -> str:
    return by_activity({each: formulas.virtue_bonus(header, "[@Virtue List]") for each, header in headers.items()})


def _teacher(header: str) -> str:
    return f"SUMIFS(Teachers[{header}],{_LESSON})"


_LESSON = matching("Teachers", Teacher="[@Source]", Ability="[@About]")
_IS_LESSON = is_doing(Teaching, Training)
_SAME_SEASON = f"Plans[Character],{equals('[@Character]')},Plans[Year],[@Year],Plans[Season],[@Season]"
_FIRST_SUBJECT = lookup("Teachers[Ability]", "Teachers[Teacher]", "[@Source]")
_RAW = "ROUNDUP(MAX([@Quality]+[@Virtues],MIN([@Quality],1))*[@Affinity Times],0)"
_KEPT = f"ROUNDUP({_RAW}*({MONTHS_A_SEASON}-[@Months Lost])/{MONTHS_A_SEASON},0)"
_LEARNS_FROM = f'IF({is_doing(Reading)},{_book("Author")}&"",[@Source]&"")'
# The rules that these formulas leave to a run.
_CANNOT_TELL = (
    f"AND({is_doing(Reading)},COUNTIFS(Books[Title],{equals('[@Source]')})>1)",
    f'AND({is_doing(Practice)},ISNUMBER(SEARCH("{SPELL_MASTERY.name}",[@About])))',
    '[@Special Virtue]&[@Not Opened]<>""',
)
_SPECIAL_VIRTUES = "+".join(
    formulas.count_virtues_with(header, f"[@{whose} Virtues]")
    for header, whose in (("Times", "Own"), ("Special", "Own"), ("Pupils Times", "Source"))
)
_NOT_OPENED = (
    f"AND({formulas.is_of_type('[@About]', SUPERNATURAL)},{formulas.owned('Score', '[@Character]', '[@About]')}=0)"
)
ASK = "ask the GM"
_GAIN = f'IF({is_doing(Teaching)},"at least "&[@XP],[@XP])'
_ROOM = f"{formulas.xp_for('[@Limit]', '[@First Point]')}-{formulas.owned('XP', '[@Character]', '[@About]')}"

_SHOWN = (
    preview_step(
        "About",
        "The Subject, or else that of the book or teacher.",
        f'IF([@Subject]<>"",[@Subject],IF([@Source]="","",IF({is_doing(Reading)},{_book("Subject")},{_FIRST_SUBJECT})))',
        width=20,
    ),
    preview_step(
        "Quality",
        "The Source Quality. Teaching is shown for a full class; one or two pupils get 6 or 3 more.",
        f"IF({is_doing(Reading)},{number(_book('Quality'))},"
        f"IF({_IS_LESSON},IF(COUNTIFS({_LESSON})=0,NA(),[@Lesson Quality]),[@Season Rate]))",
    ),
    preview_step("Virtues", "What Virtues and Flaws add.", 'IF([@Quality]="","",N([@Study Bonus])+N([@Lesson Bonus]))'),
    preview_step(
        "Limit",
        "The score at which this source stops.",
        f'IF({is_doing(Reading)},IF({_book("Kind")}="{SUMMA}",{_book("Level")},""),'
        f'IF(AND({_IS_LESSON},[@Lesson Limit]<>0),[@Lesson Limit],""))',
    ),
    preview_step(
        "XP",
        "The Quality with Virtues and Affinity, less months lost, up to the Limit.",
        f'IF([@Quality]="","",MAX(MIN({_KEPT},IF([@Limit]="",999,{_ROOM})),0))',
    ),
    preview_step(
        "Gain",
        "The XP that this season would give today, with Affinity, if there is a seat and you may study it. "
        "It cannot count the Flaws of an author who is not in this handout.",
        f'IF([@Quality]="","",IF(OR({",".join(_CANNOT_TELL)}),"{ASK}",{_GAIN}))',
        width=12,
    ),
)
_HIDDEN = (
    hidden_preview_step(
        "Rows In Season",
        "How many of your rows share this Season and Activity.",
        f'IF([@Season]="",1,COUNTIFS({_SAME_SEASON},Plans[Activity],[@Activity]))',
    ),
    hidden_preview_step(
        "Season Rate",
        "This row's share of the XP on Settings.",
        by_activity(
            {
                Exposure: f"{setting('Exposure XP')}/[@Rows In Season]",
                Practice: f"{setting('Practice XP')}/[@Rows In Season]",
                Worship: setting("Worship XP"),
            }
        ),
    ),
    hidden_preview_step(
        "Lesson Quality",
        "The Source Quality on Teachers.",
        by_activity({Teaching: _teacher("Class Quality"), Training: _teacher("Training Quality")}),
    ),
    hidden_preview_step("Lesson Limit", "The Gain Limit on Teachers.", _teacher("Gain Limit")),
    hidden_preview_step("Own Virtues", "Your Virtues, from Characters.", formulas.virtues_of("[@Character]")),
    hidden_preview_step("Virtue List", "Your Virtues, each between semicolons.", formulas.virtue_list("[@Character]")),
    hidden_preview_step("Source Virtues", "The Virtues of your teacher or author.", formulas.virtues_of(_LEARNS_FROM)),
    hidden_preview_step(
        "Study Bonus", "What Virtues add to practice or reading.", _virtues({Practice: "Practice", Reading: "Reading"})
    ),
    hidden_preview_step(
        "Lesson Bonus", "What Virtues add to a lesson.", _virtues({Teaching: "Taught", Training: "Trained"})
    ),
    hidden_preview_step(
        "Affinity Times",
        "1.5 with an Affinity, or else 1.",
        f"IF({formulas.has_flag('Affinity', '[@Character]', '[@About]')},1.5,1)",
    ),
    hidden_preview_step("First Point", "The XP for a score of 1.", formulas.cost("[@About]")),
    hidden_preview_step(
        "Special Virtue", "yes if a Virtue or Flaw may do more than add to the gain.", yes_if(f"{_SPECIAL_VIRTUES}>0")
    ),
    hidden_preview_step(
        "Not Opened", "yes for a new Supernatural Ability, which lowers the Source Quality.", yes_if(_NOT_OPENED)
    ),
)
PLAN_PREVIEW = with_keys((*_SHOWN, *_HIDDEN), "Character", "Source", "About")
