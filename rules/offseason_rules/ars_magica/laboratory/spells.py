"""Spells, and finding the one that a player means."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from offseason_rules.ars_magica.laboratory.arts import FORMS, Arts, arts_among, read_arts
from offseason_rules.ars_magica.laboratory.spell_list import SPELLS
from offseason_rules.core.journal import RuleError
from offseason_rules.core.names import fold, nearest, tidy, unknown

ANY_FORM = "(Form)"
_LONGEST_NAME = 200
_BETWEEN_SEMICOLONS = re.compile(r"(?:\([^()]*\)|[^;\n])+")
_EFFECT = re.compile(r"^effect ?: ?", re.IGNORECASE)
_WITH_LEVEL = re.compile(r"(.+?),? \(?(?:level )?([1-9][0-9]{0,2})\)?", re.IGNORECASE)
_MISTYPED_ARTS = re.compile(r"(?!level)[a-z]+ ?[0-9]", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Spell:
    """One spell at one level. Each level of a General spell is a spell of its own."""

    name: str
    arts: Arts
    level: int
    ritual: bool = False

    def __str__(self) -> str:
        return f"{self.name} ({self.arts} {self.level})"


@dataclass(frozen=True, slots=True)
class ListedSpell:
    """A line of the Spell List. A General spell has no level, and a name may hold ANY_FORM."""

    name: str
    arts: Arts
    level: int | None
    ritual: bool = False


@cache
def core_spells() -> tuple[ListedSpell, ...]:
    """The spells of the core rules, in the book's order."""
    lines = (line.split(" = ") for line in SPELLS.strip().splitlines())
    return tuple(ListedSpell(name, *read_arts(figures), figures.endswith("Ritual")) for name, figures in lines)


def _key(name: str) -> str:
    """A spell's name without what players leave out: a first "The", brackets, hyphens and apostrophes."""
    return " ".join(re.findall(r"\w+", fold(name).replace("'", ""))).removeprefix("the ")


def is_named(spell: Spell, name: str) -> bool:
    """Whether this is the spell's name, with or without a level or Arts after it."""
    return f"{_key(name)} ".startswith(f"{_key(spell.name)} ")


def split_spells(text: str) -> list[str]:
    """The items of a list of spells. Semicolons alone divide it, since a spell's name may hold a comma."""
    return [item for found in _BETWEEN_SEMICOLONS.findall(text) if (item := tidy(found))]


class Topic(NamedTuple):
    """What a Lab Text teaches: a spell, or the effect of an item."""

    spell: Spell
    is_effect: bool = False

    def __str__(self) -> str:
        return f"effect: {self.spell}" if self.is_effect else str(self.spell)


class SpellList:
    """The spells of one saga. `own` are texts such as "Ember Ward (ReIg 10)", after which the name alone will do."""

    def __init__(self, listed: Iterable[ListedSpell], own: Iterable[str] = ()) -> None:
        self._listed: dict[str, ListedSpell] = {}
        self._open_to_all = tuple(listed)
        for spell in self._open_to_all:
            self._listed[_key(spell.name)] = spell
            if ANY_FORM in spell.name:
                self._listed[_key(spell.name.replace(ANY_FORM, ""))] = spell
                for form in FORMS:
                    name = spell.name.replace(ANY_FORM, f"({form})")
                    self._listed.setdefault(_key(name), replace(spell, name=name))
        self._published = frozenset(self._listed)
        self._read: dict[tuple[str, int | None], Spell] = {}
        self._read_lists: dict[tuple[str, int | None], tuple[Spell, ...]] = {}
        versions: dict[str, set[Spell]] = {}
        for text in own:
            with suppress(RuleError):
                found = self.spell(_EFFECT.sub("", text))
                versions.setdefault(_key(found.name), set()).add(found)
        for key, spells in versions.items():
            if key not in self._listed and len({each.arts for each in spells}) == 1:
                first, *others = sorted(spells, key=str)
                level = first.level if all(each.level == first.level for each in others) else None
                self._listed[key] = ListedSpell(first.name, first.arts, level)
        self._read.clear()

    @cached_property
    def by_pair(self) -> dict[Arts, list[ListedSpell]]:
        """The Spell List by Technique and Form, in alphabetical order. No magus's own spell is among them."""
        grouped: dict[Arts, list[ListedSpell]] = {}
        for spell in sorted(self._open_to_all, key=lambda spell: (str(spell.arts.pair), fold(spell.name))):
            grouped.setdefault(spell.arts.pair, []).append(spell)
        return grouped

    def spells(self, text: str, level: int | None = None) -> tuple[Spell, ...]:
        """The spells in a list, each once."""
        if (text, level) not in self._read_lists:
            self._read_lists[text, level] = tuple(topic.spell for topic in self.topics(text, level))
        return self._read_lists[text, level]

    def topics(self, text: str, level: int | None = None) -> tuple[Topic, ...]:
        """The items of a list such as "Pilum of Fire; effect: Lamp (CrIg 10)", each once."""
        if text and not split_spells(text):
            raise RuleError(f'"{text[:40]}" names no spell')
        found = (
            Topic(self.spell(_EFFECT.sub("", item), level), bool(_EFFECT.match(item))) for item in split_spells(text)
        )
        return tuple(dict.fromkeys(found))

    def short_name(self, spell: Spell) -> str:
        """The least text that, beside its level, still means this spell when no other sheet mentions it."""
        key = _key(spell.name)
        return spell.name if key in self._published and self._listed[key].arts == spell.arts else str(spell)

    def spell(self, text: str, level: int | None = None) -> Spell:
        """The spell meant by "Pilum of Fire", "Aegis of the Hearth 20" or "Ember Ward (ReIg 10)".

        A name that is not listed is the magus's own spell, and needs its Arts and level in brackets.
        `level` wins over a level in the text, and either wins over the list's.
        """
        if (text, level) not in self._read:
            self._read[text, level] = self._spell(text, level)
        return self._read[text, level]

    def _spell(self, text: str, level: int | None) -> Spell:
        name, arts, typed_level = self._parts(tidy(text)[:_LONGEST_NAME])
        listed = self._listed.get(_key(name))
        if not listed:
            if not arts:
                cure = f'If it is your own, add its Arts and level, as in "{name} (CrIg 20)".'
                raise RuleError(unknown("spell", name, self.suggestion(name), cure))
            listed = ListedSpell(name, arts, None)
        if ANY_FORM in listed.name:
            raise RuleError(f'{listed.name} needs a Form, as in "{listed.name.replace(ANY_FORM, "(Ignem)")}"')
        level = level or typed_level or listed.level
        if not level:
            raise RuleError(f"{listed.name} needs a level")
        # Stat blocks often leave out a listed spell's requisites.
        if not arts or arts == listed.arts.pair:
            arts = listed.arts
        return Spell(listed.name, arts, level, listed.ritual)

    def has(self, name: str) -> bool:
        return _key(name) in self._listed

    def suggestion(self, name: str) -> str | None:
        """The listed spell that this name is probably a slip for."""
        key = nearest(_key(name), self._listed)
        return self._listed[key].name if key else None

    def _parts(self, text: str) -> tuple[str, Arts | None, int | None]:
        if _key(text) in self._listed:
            return text, None, None
        for bracket in re.finditer(r"\(", text):
            name, inside = text[: bracket.start()].strip(), text[bracket.end() :].removesuffix(")")
            # One Art alone is part of a name, as in "Wizard's Boost (Ignem)".
            if name and (len(arts_among(inside.partition(") (")[0])) > 1 or _MISTYPED_ARTS.match(inside)):
                return name, *read_arts(inside)
        if found := _WITH_LEVEL.fullmatch(text):
            name, arts, _ = self._parts(found[1])
            return name, arts, int(found[2])
        return text, None, None
