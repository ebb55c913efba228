"""Abilities as the books write them: "Brawl 5+2 (1) (claws)"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from offseason_rules.ars_magica.character.ability_list import ABILITIES, ART
from offseason_rules.ars_magica.character.catalogue import Catalogue, UnknownAbility
from offseason_rules.ars_magica.character.scores import Ability, score_of, spare_xp, xp_for, xp_to_next
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import CODE, coded, excerpt, plain, unmarked
from offseason_rules.core.names import fold

ART_ABBREVIATIONS = {listing.name[:2]: listing.name for listing in ABILITIES if listing.type == ART}
# Text copied from the books often has the last four for Aq, Ig, Im and In.
_ARTS = {fold(short): name for short, name in ART_ABBREVIATIONS.items()}
_ARTS |= {"ag": "Aquam", "lg": "Ignem", "lm": "Imaginem", "ln": "Intellego"}

_TOKEN = re.compile(
    rf"""(?P<word>\d{{1,3}}(?:st|nd|rd|th)\b|(?:St|Mt|Ste)\.|(?:{CODE}|[^\W\d_]|['’\u0300-\u036f\u00ad])++)
    |(?P<number>[-−–—]?[0-9]++)
    |(?P<bonus>\+\s*+[0-9]++)
    |(?P<open>[(\[])
    |(?P<stop>[,;.•·|])
    |(?P<noise>[\s*\\_†‡\u200b\u2060\ufeff]++)
    |(?P<joint>[-–—‐‑:&/="“”‘])
    |(?P<other>.)""",
    re.VERBOSE | re.DOTALL,
)
_BRACKET = re.compile(r"[()\[\]]")
_POINTS = re.compile(r"(?:xp:? ?)?([0-9]{1,6}) ?(?:xps?|exp|pts?|points?)?\.?", re.IGNORECASE)
_POINTS_OF = re.compile(r"([0-9]{1,6}) ?(?:/|of) ?([0-9]{1,6})(?: ?xps?)?", re.IGNORECASE)
_NOT_WORDS = re.compile(r"[\W\d]*\d[\W\d]*(?:xp)?", re.IGNORECASE)
_BONUS = re.compile(r"\+ ?([0-9]{1,3})")
_POINTS_AND_WORDS = re.compile(r"([0-9]{1,6})(?: ?xp)?[,;] ?(.+)|(.+)[,;] ?([0-9]{1,6})(?: ?xp)?", re.IGNORECASE)
# What a lost bracket makes a specialty swallow.
_ANOTHER_ABILITY = re.compile(r"[^\W\d](?<!\bpage)(?<!\bp) ?\d{1,2}(?: ?\+ ?\d)? ?(?:[(,]|$)")
_LONGEST_NUMBER = 4


class Entry(NamedTuple):
    """One Ability as it was typed. `at` is where it starts in the text; `aside` stood in brackets before the score.

    `out_of` is the 20 of "(5/20)", and `remark` stood in square brackets beside a specialty.
    """

    at: int
    name: str
    aside: str
    score: int
    bonus: int
    points: int | None
    specialty: str
    out_of: int | None = None
    remark: str = ""


class Unreadable(NamedTuple):
    at: int
    reason: str


class Written(NamedTuple):
    """`other_bonus` is a bonus that Puissant does not explain."""

    name: str
    ability: Ability
    specialty: str
    other_bonus: int


class _Token(NamedTuple):
    kind: str
    start: int
    end: int


@dataclass
class _Parts:
    name: list[_Token] = field(default_factory=list)
    score: _Token | None = None
    after: list[_Token] = field(default_factory=list)


def _tokens(text: str) -> Iterator[_Token]:
    """Each character is passed once. A bracket and all that it holds are one token."""
    at = 0
    while found := _TOKEN.match(text, at):
        kind, at = found.lastgroup or "", found.end()
        if kind == "open":
            kind, depth, at = "unclosed", 1, len(text)
            for bracket in _BRACKET.finditer(text, found.end()):
                depth += 1 if bracket[0] in "([" else -1
                if not depth:
                    kind, at = "group", bracket.end()
                    break
        if kind != "noise":
            yield _Token(kind, found.start(), at)


def _grouped(text: str) -> Iterator[_Parts]:
    """An Ability ends at a comma, or where a word follows its score."""
    parts = _Parts()
    for token in _tokens(text):
        if token.kind == "stop" or (token.kind == "word" and parts.score):
            if parts.name or parts.score:
                yield parts
            parts = _Parts()
        if token.kind == "stop":
            continue
        if parts.score:
            parts.after.append(token)
        elif token.kind == "number":
            parts.score = token
        else:
            parts.name.append(token)
    if parts.name or parts.score:
        yield parts


def read_entries(text: str) -> Iterator[Entry | Unreadable]:
    """Take a list apart, without asking whether its names are known."""
    for parts in _grouped(text):
        tokens = [*parts.name, *([parts.score] if parts.score else []), *parts.after]
        try:
            yield _entry(text, parts, tokens)
        except RuleError as error:
            yield Unreadable(tokens[0].start, f'"{excerpt(text[tokens[0].start : tokens[-1].end])}" {error}')


def _entry(text: str, parts: _Parts, tokens: list[_Token]) -> Entry:
    if tokens[-1].kind == "unclosed":
        raise RuleError("opens a bracket that is never closed")
    if not parts.score:
        raise RuleError("has no score")
    name, aside = parts.name, ""
    while name and name[-1].kind == "joint" and text[name[-1].start] not in '"”':
        name = name[:-1]
    while name and (name[0].kind == "joint" or text[name[0].start : name[0].end] == "and"):
        name = name[1:]
    if len(name) > 1 and name[-1].kind == "group":
        name, aside = name[:-1], plain(text[name[-1].start + 1 : name[-1].end - 1])
    if not name:
        raise RuleError("has a number but no Ability")
    for token in (*name, *parts.after):
        if token.kind not in (("group", "bonus") if token.start > parts.score.start else ("word", "joint", "group")):
            raise RuleError(f'has "{excerpt(text[token.start : token.end])}" where it cannot be read')
    score = text[parts.score.start : parts.score.end]
    if not score.isdigit() or len(score) > _LONGEST_NUMBER:
        raise RuleError("has a score that no character can have")
    details = _details([text[token.start : token.end] for token in parts.after])
    return Entry(tokens[0].start, plain(text[name[0].start : name[-1].end]), aside, int(score), *details)


def _details(pieces: list[str]) -> tuple[int, int | None, str, int | None, str]:
    """The fields of an Entry from `bonus` on. They follow a score in any order."""
    bonuses, points, specialties, remarks = [], [], [], list[str]()
    out_of = None
    for piece in pieces:
        inner = plain(piece if piece[0] == "+" else piece[1:-1], decode=False)
        if found := _BONUS.fullmatch(inner):
            bonuses.append(int(found[1]))
        elif found := _POINTS.fullmatch(inner):
            points.append(int(found[1]))
        elif found := _POINTS_OF.fullmatch(inner):
            points.append(int(found[1]))
            out_of = int(found[2])
        elif "&#" not in inner and _NOT_WORDS.fullmatch(inner[:40]):
            raise RuleError(f'has "{excerpt(inner)}", which is neither XP nor a specialty')
        elif "," in inner and _ANOTHER_ABILITY.search(inner):
            raise RuleError("has another Ability inside its brackets. Is a bracket missing?")
        elif "&#" not in inner and (found := _POINTS_AND_WORDS.fullmatch(inner)):
            points.append(int(found[1] or found[4]))
            specialties.append(plain(found[2] or found[3]))
        elif inner:
            (remarks if piece[0] == "[" else specialties).append(plain(inner))
    if remarks and not specialties:
        specialties.append(remarks.pop(0))
    for noun, each in (("bonuses", bonuses), ("amounts of XP", points), ("specialties", specialties)):
        if len(each) > 1:
            raise RuleError(f"has two {noun}")
    return sum(bonuses), points[0] if points else None, "".join(specialties), out_of, ", ".join(remarks)


def total_xp(score: int, points: int | None, art: bool = False) -> int:
    """A number in brackets is spare XP, or the total if it is too large to be spare and fits the score."""
    base = xp_for(score, art)
    if points is None or points < xp_to_next(base, art):
        return base + (points or 0)
    if score_of(points, art) != score:
        raise RuleError(f"({points}) is neither the spare XP nor the total XP of a score of {score}")
    return points


def _xp_of(entry: Entry, art: bool) -> int:
    """In "(5/20)" the second number is what the next score costs, so the first is spare. It may also be both totals."""
    if entry.points is None or entry.out_of is None:
        return total_xp(entry.score, entry.points, art)
    base, following = xp_for(entry.score, art), xp_for(entry.score + 1, art)
    for xp, goal in ((base + entry.points, following - base), (entry.points, following)):
        if entry.out_of == goal and base <= xp < following:
            return xp
    raise RuleError(
        f"({entry.points}/{entry.out_of}) does not fit a score of {entry.score}, whose next costs {following - base}. "
        "Give the spare XP alone, such as (5)."
    )


def gives_totals(entries: Sequence[Entry], art: bool) -> bool:
    """Whether a list's brackets hold total XP. That settles "Charm 1 (5)", the one score at which either would fit."""
    given = [(each.score, each.points) for each in entries if each.points is not None and each.out_of is None]
    return all(score_of(points, art) == score for score, points in given) and any(score > 1 for score, _ in given)


def with_score_first(entry: Entry, art: bool) -> Entry:
    """Turn "2+6 (105 xp)" round: the XP are those of a 6, so the 2 is Puissant's."""
    is_turned = entry.score == Ability(art=art, puissant=True).puissance and entry.bonus > entry.score
    fits = entry.points is not None and score_of(entry.points, art) == entry.bonus
    if is_turned and fits and (entry.points or 0) >= xp_to_next(xp_for(entry.score, art), art):
        return entry._replace(score=entry.bonus, bonus=entry.score)
    return entry


def unabbreviated(name: str) -> str:
    return _ARTS.get(fold(name), name)


def _name_and_specialty(entry: Entry, catalogue: Catalogue) -> tuple[str, str]:
    """Brackets before the score hold a value in "Craft (Smith)", and a specialty in "Bows (longbow)"."""
    typed = entry.name
    if typed.startswith(("(", "[")):
        typed = _BRACKET.sub("", typed)
    typed = unabbreviated(typed)
    if entry.aside:
        try:
            whole = catalogue.name(f"{typed}: {entry.aside}")
        except UnknownAbility:
            if any(listing.parameter and fold(listing.name) == fold(typed) for listing in catalogue.listings):
                raise
        else:
            if ":" not in typed and whole.count(":") <= entry.aside.count(":") + 1:
                return whole, entry.specialty
        if entry.specialty:
            raise RuleError(f"{typed} has two specialties")
    return catalogue.name(typed), entry.aside or entry.specialty


def understand(entry: Entry, catalogue: Catalogue) -> Written:
    """The Ability and XP that an entry means. Raises RuleError, or UnknownAbility for a name that is not listed."""
    name, specialty = _name_and_specialty(entry, catalogue)
    try:
        xp = _xp_of(entry, catalogue.is_priced_as_art(name))
    except RuleError as error:
        raise RuleError(f"{name}: {error}") from None
    ability = catalogue.ability(name, xp, puissant=entry.bonus == catalogue.ability(name, puissant=True).puissance)
    return Written(name, ability, specialty, entry.bonus - ability.puissance)


def read_abilities(text: str, catalogue: Catalogue) -> list[Written]:
    """Read a whole list. Raises RuleError at the first thing that is wrong."""
    abilities = []
    for entry in read_entries(text):
        if isinstance(entry, Unreadable):
            raise RuleError(entry.reason)
        abilities.append(understand(entry, catalogue))
    return abilities


def read_ability(text: str, catalogue: Catalogue) -> Written:
    abilities = read_abilities(text, catalogue)
    if len(abilities) != 1:
        raise RuleError(f'needs one Ability, such as "Brawl 5+2 (1) (claws)", not {len(abilities)}')
    return abilities[0]


def write_ability(name: str, ability: Ability, specialty: str = "") -> str:
    """The books' form, which `read_ability` reads back exactly."""
    if not _reads_as(f"{name} 0", name):
        family, _, value = name.partition(": ")
        bracketed = f"{family} ({value})"
        name = bracketed if _reads_as(f"{bracketed} 0", family, aside=value) else coded(name)
    text = f"{name} {ability.score}"
    if ability.puissant:
        text += f"+{ability.puissance}"
    if spare := spare_xp(ability.xp, ability.priced_as_art):
        text += f" ({spare})"
    if specialty:
        text += f" ({specialty if _reads_as(f'A 0 ({specialty})', 'A', specialty=specialty) else coded(specialty)})"
    return text


def _reads_as(text: str, name: str, aside: str = "", specialty: str = "") -> bool:
    return list(read_entries(unmarked(text))) == [Entry(0, name, aside, 0, 0, None, specialty)]
