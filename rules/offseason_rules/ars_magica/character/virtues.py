"""The Virtues and Flaws that bear on advancement and aging."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction

from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, split_list


class Wealth(StrEnum):
    ORDINARY = ""
    WEALTHY = "Wealthy"
    POOR = "Poor"


class Way(StrEnum):
    """The kinds of source that XP comes from. The flat vocational season is no particular kind."""

    VOCATIONAL = "vocational"
    EXPOSURE = "exposure"
    PRACTICE = "practice"
    STORY = "story"
    TAUGHT = "taught"
    TRAINED = "trained"
    READING = "reading"
    VIS = "vis"
    WORSHIP = "worship"


class Special(StrEnum):
    """The rules that no number can state, as the Special column words them."""

    INSIGHT = "insight into other Arts"
    ONCE_A_YEAR = "a subject once a year"
    BONUS_NEAR_ART = "bonus near the Art"
    ONLY_NEAR_ART = "only near the Art"
    SLOWED_BY_AGE = "age slows study"
    FREE_SEASON = "one more free season"
    WORSHIPS = "a season of worship"
    AGES_TWICE = "ages twice a year"
    TENTH_YEAR = "ages each tenth year"
    EXTRA_ROLL = "extra aging when planned"
    NO_LONGEVITY = "no Longevity"
    LOOKS_NO_OLDER = "looks no older"
    DIES_AT_100 = "dies at 100"
    UNDYING = "cannot die of age"
    CRISIS_WOUNDS = "a crisis wounds"


@dataclass(frozen=True, slots=True)
class Effects:
    """What one Virtue does, or several together."""

    taught: int = 0
    trained: int = 0
    reading: int = 0
    practice: int = 0
    story: int = 0
    teaching: int = 0
    writing: int = 0
    aging: int = 0
    living_conditions: int = 0
    survival: int = 0
    aging_starts: int = 0
    unaging: bool = False

    def bonus(self, way: Way) -> int:
        """What is added to the Source Quality of a season."""
        bonus: int = getattr(self, way, 0)
        return bonus


_ADDING_EFFECTS = (
    "taught",
    "trained",
    "reading",
    "practice",
    "story",
    "teaching",
    "writing",
    "aging",
    "living_conditions",
    "survival",
)

ANY_ONE_TYPE = "any one"
# Two words that For, Except and Linked take beside the names of Abilities, types and ways of study.
CHOSEN = "chosen"
LANGUAGES = "languages"
_HALF, _NOTHING = Fraction(1, 2), Fraction(0)


@dataclass(frozen=True, slots=True)
class Virtue:
    """A row of the Virtues sheet. virtue_rules.py says what the fields from `times` to `specials` do.

    `permits` names Ability types, packages or ANY_ONE_TYPE; `xp_in` names types or Abilities.
    `chosen` and `is_major` come from one character's own list, as in "Savantism (Music)".
    """

    name: str
    effects: Effects = Effects()
    permits: tuple[str, ...] = ()
    xp: int = 0
    xp_in: tuple[str, ...] = ()
    not_applied: bool = False
    times: Fraction | None = None
    for_: tuple[str, ...] = ()
    except_: tuple[str, ...] = ()
    linked: tuple[str, ...] = ()
    pupils_times: Fraction | None = None
    specials: tuple[Special, ...] = ()
    chosen: tuple[str, ...] = ()
    is_major: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({', '.join(self.chosen)})" if self.chosen else self.name


GOOD_TEACHER = Virtue("Good Teacher", Effects(teaching=5, writing=3))

VIRTUES = (
    Virtue("Apt Student", Effects(taught=5, trained=5)),
    Virtue("Book Learner", Effects(reading=3)),
    GOOD_TEACHER,
    Virtue("Independent Study", Effects(practice=2, story=3)),
    Virtue("Poor Student", Effects(taught=-3, reading=-3)),
    Virtue("Faerie Blood", Effects(aging=-1)),
    Virtue("Magical Blood", Effects(aging=-1)),
    Virtue("Strong Faerie Blood", Effects(aging=-3, aging_starts=50)),
    Virtue("Mild Aging", Effects(living_conditions=1, survival=3)),
    Virtue("Poor Living Conditions", Effects(living_conditions=-1)),
    Virtue("Unaging", Effects(unaging=True)),
    Virtue("Warrior", permits=("Martial",), xp=50, xp_in=("Martial",)),
    Virtue("Educated", permits=("Academic",), xp=50, xp_in=("Latin", "Artes Liberales")),
    Virtue("Arcane Lore", permits=("Arcane",), xp=50, xp_in=("Arcane",)),
    *(
        Virtue(name, permits=("Martial",))
        for name in ("Berserk", "Knight", "Mercenary Captain", "Outlaw", "Turb Trained")
    ),
    *(
        Virtue(name, permits=("Academic",))
        for name in ("Clerk", "Priest", "Mendicant Friar", "Magister in Artibus", "Failed Monk")
    ),
    Virtue("Failed Apprentice", permits=("Academic", "Arcane", "Martial")),
    Virtue("Custos", permits=(ANY_ONE_TYPE,)),
    Virtue("Jurist", permits=("Advocate",)),
    Virtue("Linguist", times=Fraction(5, 4), for_=(LANGUAGES,)),
    Virtue("Incomprehensible", pupils_times=_HALF),
    Virtue("Savantism", times=_HALF, except_=(CHOSEN,)),
    Virtue("Master of None", specials=(Special.ONCE_A_YEAR,)),
    Virtue(
        "Restricted Learning", times=_NOTHING, except_=(CHOSEN, "Supernatural", Way.TAUGHT.value, Way.TRAINED.value)
    ),
    Virtue("Age Quickly", specials=(Special.AGES_TWICE,)),
    Virtue("Elemental Magic", linked=("Aquam", "Auram", "Ignem", "Terram")),
    Virtue("Secondary Insight", specials=(Special.INSIGHT,)),
    Virtue("Study Bonus", specials=(Special.BONUS_NEAR_ART,)),
    Virtue("Study Requirement", specials=(Special.ONLY_NEAR_ART,)),
    Virtue("Magian Lineage", Effects(aging=-1), linked=(CHOSEN,)),
    Virtue("Flawless Magic", times=Fraction(2), for_=("Spell Mastery",)),
    Virtue("Loose Magic", times=_HALF, for_=("Spell Mastery",)),
    Virtue("Ability Block", times=_NOTHING, for_=(CHOSEN,)),
    Virtue("Enfeebled", times=_NOTHING, for_=("Martial", "Athletics", "Brawl", "Ride", "Swim")),
    Virtue("Suppressed Gift", times=_NOTHING, for_=("Art",)),
    Virtue("License of Absence", specials=(Special.FREE_SEASON,)),
    Virtue("Regular", specials=(Special.WORSHIPS,)),
    Virtue("Demonic Blood", Effects(unaging=True), specials=(Special.AGES_TWICE,)),
    Virtue("Bound to (Role)", Effects(unaging=True)),
    Virtue("Monstrous Blood", Effects(aging=-1)),
    Virtue("Leprosy", Effects(living_conditions=-2), specials=(Special.CRISIS_WOUNDS,)),
    Virtue(
        "Blood of the Nephilim",
        Effects(aging=-5, aging_starts=160),
        specials=(Special.TENTH_YEAR, Special.NO_LONGEVITY, Special.SLOWED_BY_AGE),
    ),
    Virtue("Bee King", specials=(Special.LOOKS_NO_OLDER, Special.DIES_AT_100)),
    Virtue("Death Prophecy", specials=(Special.UNDYING,)),
    Virtue("Baneful Circumstances", specials=(Special.EXTRA_ROLL,)),
    Virtue("Leper Magus", specials=(Special.EXTRA_ROLL,)),
    *(
        Virtue(name, not_applied=True)
        for name in (
            "Faerie-Raised Magic",
            "Aristotelian Training",
            "Imbued with the Spirit of (Form)",
            "Magical Memory",
            "Mercurian Magic",
            "Wisdom from Ignorance",
            "Fluctuating Fortune",
        )
    ),
)


def combined(virtues: Iterable[Virtue]) -> Effects:
    each = [virtue.effects for virtue in virtues]
    sums = {name: sum(getattr(effects, name) for effects in each) for name in _ADDING_EFFECTS}
    return replace(
        Effects(),
        **sums,
        aging_starts=max((effects.aging_starts for effects in each), default=0),
        unaging=any(effects.unaging for effects in each),
    )


@dataclass(frozen=True, slots=True)
class VirtueList:
    """A character's Virtues and Flaws as typed, sorted by what each one means to us."""

    listed: tuple[Virtue, ...]
    wealth: tuple[Wealth, ...]
    affinities: tuple[str, ...]
    puissant: tuple[str, ...]
    unlisted: tuple[str, ...]

    def wealth_with(self, given: Wealth) -> Wealth:
        """The Wealth of a new character who has these and was `given` one too. Raises RuleError if they disagree."""
        wealth = {*self.wealth, given} - {Wealth.ORDINARY}
        if len(wealth) > 1:
            raise RuleError("a character cannot be both Wealthy and Poor")
        return next(iter(wealth), Wealth.ORDINARY)


_SUBJECT = r"(?: (?:ability|art)(?= ?[(:]))?:? ?(.+)"
# A PDF often pastes a space after the ligature in "Affinity".
_AFFINITY = re.compile(rf"affi ?nity\b(?: (?:with|in|for)\b)?{_SUBJECT}", re.IGNORECASE)
_PUISSANT = re.compile(rf"puissant\b(?: (?:with|in|at)\b)?{_SUBJECT}", re.IGNORECASE)
_POOR_CHARACTERISTIC = re.compile(r"poor ?[(:] ?(?:int|per|pr[es]|com|str|sta|dex|qik|qui|char)", re.IGNORECASE)
_GRADE = re.compile(
    r" ?[(\[](?:(?:free|major|minor|general|hermetic|house virtue)\b|[-+–−]?\d)[^()\[\]]*[)\]]", re.IGNORECASE
)
_GRADE_WORDS = re.compile(
    r"(?:(?:free|major|minor|hermetic|(?:house )?virtue|flaw|general(?! abil)|[-+–−]?\d)\b[ :]*)*", re.IGNORECASE
)
_DETAIL = re.compile(r" ?[(:].*")
_BRACKETS = re.compile(r"\(([^()]*)\)")
_SQUARE_TO_ROUND = str.maketrans("[]", "()")
_WEALTH = {fold(wealth): wealth for wealth in Wealth if wealth}
# What a character's own words may put in place of the end of a row's name. Bound to (Realm) is another Flaw.
_BLANKS = {"(form)": r".+", "(role)": r"(?!\W*(?:the )?(?:realm|magic|faerie|divine|dominion|infernal)\b).+"}


def read_virtues(text: str, known: Mapping[str, Virtue]) -> VirtueList:
    """Read a list such as "Warrior; Affinity with Bows". `known` is keyed by folded name."""
    listed: dict[str, Virtue] = {}
    wealth, affinities, puissant, unlisted = [], [], [], []
    for typed in split_list(_GRADE.sub(lambda grade: grade[0].translate(_SQUARE_TO_ROUND), text)):
        if not (item := _GRADE.sub("", typed)):
            continue
        item = unicodedata.normalize("NFKC", item).strip("*\\. ")
        name = fold(_DETAIL.sub("", item))
        if virtue := _row_for(fold(item), name, known):
            listed[virtue.name] = _with_choices(listed.get(virtue.name, virtue), typed)
        elif name in _WEALTH and not _POOR_CHARACTERISTIC.match(item):
            wealth.append(_WEALTH[name])
        elif found := _AFFINITY.fullmatch(item):
            affinities.append(_unbracketed(found[1]))
        elif found := _PUISSANT.fullmatch(item):
            puissant.append(_unbracketed(found[1]))
        else:
            unlisted.append(item)
    return VirtueList(tuple(listed.values()), tuple(wealth), tuple(affinities), tuple(puissant), tuple(unlisted))


def _unbracketed(text: str) -> str:
    return text[1:-1] if text.startswith("(") and text.endswith(")") else text


def _row_for(item: str, name: str, known: Mapping[str, Virtue]) -> Virtue | None:
    """The row for a folded item of a list, whose `name` leaves out anything in brackets."""
    if virtue := known.get(item) or known.get(name) or known.get(name.removeprefix("major ").removeprefix("minor ")):
        return virtue
    for key, virtue in known.items():
        start, _, end = key.rpartition(" ")
        if end in _BLANKS and re.fullmatch(f"{re.escape(start)} {_BLANKS[end]}", item):
            return virtue
    return None


def _with_choices(virtue: Virtue, typed: str) -> Virtue:
    """Add what the character has in brackets, if this Virtue asks for a choice."""
    if CHOSEN not in (*virtue.for_, *virtue.except_, *virtue.linked) and Special.INSIGHT not in virtue.specials:
        return virtue
    parts = (part for inside in _BRACKETS.findall(typed) for part in split_list(inside))
    chosen = (name for part in parts if (name := _GRADE_WORDS.sub("", part, count=1)))
    return replace(virtue, chosen=(*virtue.chosen, *chosen), is_major="major" in fold(typed))
