"""The packages that a handout lists, the sheets that it can do without, and its formulas for a plan's gain."""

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
from offseason_templates.schema.columns import AnyColumn, calculated
from offseason_templates.schema.formulas import equals, lookup, setting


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


def _is(activity: type[Activity]) -> str:
    return f'[@Activity]="{activity.name}"'


def _book(header: str) -> str:
    return lookup(f"Books[{header}]", "Books[Title]", "[@Source]")


def _virtues(header: str) -> str:
    return formulas.virtue_bonus(header, "[@Character]")


_LESSON = f"Teachers[Teacher],{equals('[@Source]')},Teachers[Ability],{equals('[@About]')}"


def _teacher(header: str) -> str:
    return f"IF(COUNTIFS({_LESSON})=0,NA(),SUMIFS(Teachers[{header}],{_LESSON}))"


def _step(header: str, help_text: str, formula: str, width: int | None = None) -> AnyColumn:
    return calculated(header, help_text, f'IF([@Character]="","",IFERROR({formula},""))', width=width)


def _in_same_season(activity: type[Activity]) -> str:
    same = f"Plans[Character],{equals('[@Character]')},Plans[Year],[@Year],Plans[Season],[@Season]"
    return f'IF([@Season]="",1,COUNTIFS({same},Plans[Activity],"{activity.name}"))'


_FIRST_SUBJECT = lookup("Teachers[Ability]", "Teachers[Teacher]", "[@Source]")
_WITH_BONUS = "MAX([@Quality]+[@Virtues],MIN([@Quality],1))"
_RAW = f"ROUNDUP({_WITH_BONUS}*IF({formulas.has_flag('Affinity', '[@Character]', '[@About]')},1.5,1),0)"
_KEPT = f"ROUNDUP({_RAW}*({MONTHS_A_SEASON}-[@Months Lost])/{MONTHS_A_SEASON},0)"
_LEARNS_FROM = f'IF({_is(Reading)},{_book("Author")}&"",[@Source]&"")'
# The rules that these formulas leave to a run. Opening a Supernatural Ability lowers the Source Quality.
_CANNOT_TELL = (
    f"AND({_is(Reading)},COUNTIFS(Books[Title],{equals('[@Source]')})>1)",
    f'AND({_is(Practice)},ISNUMBER(SEARCH("{SPELL_MASTERY.name}",[@About])))',
    formulas.has_virtue_with("Times", "[@Character]"),
    formulas.has_virtue_with("Special", "[@Character]"),
    formulas.has_virtue_with("Pupils Times", _LEARNS_FROM),
    f"AND({formulas.is_of_type('[@About]', SUPERNATURAL)},{formulas.owned('Score', '[@Character]', '[@About]')}=0)",
)
ASK = "ask the GM"
_ROOM = f"{formulas.xp_for('[@Limit]', formulas.cost('[@About]'))}-{formulas.owned('XP', '[@Character]', '[@About]')}"

PLAN_PREVIEW = (
    _step(
        "About",
        "The Subject, or else that of the book or teacher.",
        f'IF([@Subject]<>"",[@Subject],IF([@Source]="","",IF({_is(Reading)},{_book("Subject")},{_FIRST_SUBJECT})))',
        width=20,
    ),
    _step(
        "Quality",
        "The Source Quality. Teaching is shown for a full class; one or two pupils get 6 or 3 more.",
        f"IF({_is(Exposure)},{setting('Exposure XP')}/{_in_same_season(Exposure)},"
        f"IF({_is(Practice)},{setting('Practice XP')}/{_in_same_season(Practice)},"
        f"IF({_is(Worship)},{setting('Worship XP')},"
        f"IF({_is(Reading)},{_book('Quality')},"
        f"IF({_is(Teaching)},{_teacher('Class Quality')},"
        f'IF({_is(Training)},{_teacher("Training Quality")},""))))))',
    ),
    _step(
        "Virtues",
        "What Virtues and Flaws add.",
        f'IF([@Quality]="","",IF({_is(Practice)},{_virtues("Practice")},'
        f"IF({_is(Reading)},{_virtues('Reading')},IF({_is(Teaching)},{_virtues('Taught')},"
        f"IF({_is(Training)},{_virtues('Trained')},0)))))",
    ),
    _step(
        "Limit",
        "The score at which this source stops.",
        f'IF({_is(Reading)},IF({_book("Kind")}="{SUMMA}",{_book("Level")},""),'
        f"IF(OR({_is(Teaching)},{_is(Training)}),"
        f'IF({_teacher("Gain Limit")}=0,"",{_teacher("Gain Limit")}),""))',
    ),
    _step(
        "XP",
        "The Quality with Virtues and Affinity, less months lost, up to the Limit.",
        f'IF([@Quality]="","",MAX(MIN({_KEPT},IF([@Limit]="",999,{_ROOM})),0))',
    ),
    _step(
        "Gain",
        "The XP that this season would give today, with Affinity, if there is a seat and you may study it. "
        "It cannot count the Flaws of an author who is not in this handout.",
        f'IF([@Quality]="","",IF(OR({",".join(_CANNOT_TELL)}),"{ASK}",IF({_is(Teaching)},"at least "&[@XP],[@XP])))',
        width=12,
    ),
)
