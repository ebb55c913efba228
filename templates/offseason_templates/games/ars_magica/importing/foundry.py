"""Importing actors that Foundry VTT's arm5e system exported."""

from collections.abc import Iterator

from offseason_rules.ars_magica.character.ability_list import SPELL_MASTERY
from offseason_rules.ars_magica.character.sources import SUMMA
from offseason_rules.ars_magica.laboratory.arts import art_named
from offseason_rules.ars_magica.laboratory.spells import Spell
from offseason_rules.ars_magica.notation import foundry_actor
from offseason_rules.ars_magica.notation.foundry_actor import Actor, Studied, ability_name, likeliest_name
from offseason_rules.ars_magica.notation.foundry_json import BadJson, Node, read_documents
from offseason_rules.ars_magica.notation.foundry_spells import read_spell
from offseason_rules.ars_magica.notation.library import ListedBook
from offseason_rules.ars_magica.notation.magus_lines import Pawns
from offseason_rules.core.journal import RuleError
from offseason_rules.core.markup import excerpt
from offseason_rules.core.names import fold
from offseason_templates.campaign.campaign import Campaign
from offseason_templates.campaign.problems import Problem
from offseason_templates.campaign.rows import Place, Row
from offseason_templates.games.ars_magica import lookups, roster
from offseason_templates.games.ars_magica.importing import magic_rows
from offseason_templates.games.ars_magica.importing.ability_rows import accelerated_name, listed_name
from offseason_templates.games.ars_magica.importing.library import book_row, lab_text
from offseason_templates.games.ars_magica.importing.stat_blocks import clear_what_is_replaced, on_roster
from offseason_templates.games.ars_magica.library import BOOKS
from offseason_templates.games.ars_magica.magi.lookups import spell_list
from offseason_templates.games.ars_magica.sheets import ABILITIES, CHARACTERS, Abilities, Characters
from offseason_templates.games.common.importing.limits import has_had_enough
from offseason_templates.schema.columns import AnyColumn
from offseason_templates.schema.importing import Piece
from offseason_templates.schema.kinds import YES

_READ_TYPES = ("ability", "spell", "book", "vis", *foundry_actor.VIRTUE_TYPES)
# The line of Notes for each other type of item.
_NOTE_LABELS = {
    **dict.fromkeys(("weapon", "armor", "item"), "Equipment"),
    "personalityTrait": "Personality Traits",
    "reputation": "Reputations",
    "power": "Powers",
}


def actor_pieces(campaign: Campaign, text: str, place: Place, add_unknown: bool) -> Iterator[Piece]:
    """Each character in a file. JSON has no lines to speak of, so a problem names the actor."""
    try:
        documents = read_documents(text)
    except BadJson as error:
        campaign.problems.append(Problem(place.cell(error.line), str(error)))
        return
    characters = [each for each in documents if each["type"].text in foundry_actor.CHARACTER_TYPES]
    read: set[str] = set()
    books = {row.identity: dict(row.cells) for row in campaign.tables[BOOKS.name]}
    for at, document in enumerate(documents, start=1):
        name, kind = document["name"].text, document["type"].text
        where = Place(f"{place.name}, {excerpt(name) or f'actor {at}'}")
        if kind in foundry_actor.CHARACTER_TYPES:
            yield Piece(name, where.name, _Reading(campaign, document, where, add_unknown, read, books).rows)
        else:
            what = f'its type is "{excerpt(kind)}"' if kind else "it has no type"
            text = f"{what}, so it is no character of Foundry's arm5e system. Export a player, npc or beast."
            (campaign.warnings if characters else campaign.problems).append(Problem(where.name, text))


class _Reading:
    """One actor on its way to rows. `read` are the Abilities, and `books` the books, that are there before it."""

    def __init__(
        self,
        campaign: Campaign,
        document: Node,
        place: Place,
        add_unknown: bool,
        read: set[str],
        books: dict[tuple[str, ...], dict[str, object]],
    ) -> None:
        self._campaign, self._document, self._add_unknown = campaign, document, add_unknown
        self._already_read, self._books = read, books
        self._character = campaign.new_row(CHARACTERS.name, {}, place)
        self._where = place.name
        self._abilities: dict[str, Row] = {}
        self._others: list[Row] = []
        self._notes: dict[str, list[str]] = {}
        # What each Affinity or Puissant Virtue is called once its effect has shown which Ability it is for.
        self._renamed: dict[str, list[str]] = {}

    def rows(self) -> list[Row]:
        campaign, character = self._campaign, self._character
        found = len(campaign.problems)
        campaign.enter(character, Characters.name, self._document["name"].text)
        with campaign.blaming(character, Characters.name):
            if Characters.name not in character:
                raise RuleError("this actor has no name")
            actor = Actor(self._document)
            for step in (self._read_abilities, self._read_virtues, self._read_body, self._read_spells):
                step(actor)
            self._read_belongings(actor)
        if len(campaign.problems) > found:
            return []
        if magic_rows.is_a_magus(character, has_arts=False):
            magic_rows.warn_if_mortal(campaign, character)
        if self._notes:
            lines = (f"{label}: {', '.join(names)}" for label, names in self._notes.items())
            held = on_roster(campaign, character)
            older = held.get(Characters.notes, "").splitlines() if held else []
            kept = [line for line in older if line.partition(": ")[0] not in self._notes]
            campaign.enter(character, Characters.notes, "\n".join([*kept, *lines]))
            self._warn(f"kept in Notes: {', '.join(self._notes)}")
        return [character, *self._abilities.values(), *self._others]

    def _warn(self, text: str) -> None:
        self._campaign.warn(self._character, None, text)

    def _note(self, label: str, text: str) -> None:
        self._notes.setdefault(label, []).append(text)

    def _put(self, column: AnyColumn, number: int) -> None:
        """A 0 is entered only where it replaces another number."""
        held = on_roster(self._campaign, self._character)
        if number or (held and column in held):
            self._campaign.enter(self._character, column, number)

    def _read_body(self, actor: Actor) -> None:
        campaign, character, system = self._campaign, self._character, actor.system
        if (born := actor.born(campaign.now)) is None:
            raise RuleError("this actor has no year of birth and no age. Give it one in Foundry, and export it again.")
        campaign.enter(character, Characters.born, born)
        character[Characters.updated] = campaign.now
        if (age := system["age.value"].whole()) and age != campaign.now - born:
            self._warn(f"born in {born}, so {campaign.now - born} years old. The stored age of {age} was passed over.")
        campaign.enter(character, Characters.type, system["charType.value"].text)
        if apparent_age := system["apparent.value"].whole():
            campaign.enter(character, Characters.apparent_age, apparent_age)
        for name, (score, points) in actor.characteristics().items():
            campaign.enter(character, roster.SCORE_COLUMNS[name], score)
            self._put(roster.POINT_COLUMNS[name], points)
        self._put(Characters.decrepitude_points, actor.points("decrepitude"))
        self._put(Characters.warping_points, actor.points("warping"))
        stored, rituals = actor.longevity()
        if longevity := max([abs(stored), *(abs(each.value.whole()) for each in rituals)]):
            campaign.enter(character, Characters.longevity, longevity)
        if rituals:
            self._warn(f'Longevity is {longevity}, the best of any stored bonus and "{rituals[0].source}"')
        for source in actor.other_aging_effects():
            self._warn(f'"{excerpt(source)}" changes aging rolls in Foundry, and was not applied')

    def _read_abilities(self, actor: Actor) -> None:
        campaign = self._campaign
        for studied in (*actor.abilities(), *actor.arts()):
            if has_had_enough(campaign, self._where):
                return
            with campaign.blaming(self._character, Characters.name):
                typed = likeliest_name(studied.names, campaign.derived(lookups.catalogue))
                if studied.accelerated:
                    name = accelerated_name(campaign, typed, self._where, self._add_unknown, self._already_read)
                else:
                    name = listed_name(campaign, typed, self._where, self._add_unknown)
                if campaign.derived(lookups.catalogue).ability(name).accelerated and not studied.accelerated:
                    raise RuleError(f"{name} is Accelerated on the Ability List, so its XP would buy another score")
                self._add_ability(name, studied)

    def _add_ability(self, name: str, studied: Studied) -> None:
        campaign = self._campaign
        if name in self._abilities:
            raise RuleError(f"this actor has {name} twice. Rename one in Foundry, and export it again.")
        row = self._abilities[name] = magic_rows.owned_row(campaign, self._character, ABILITIES)
        self._already_read.add(name)
        row[Abilities.ability] = name
        campaign.enter(row, Abilities.xp, studied.xp)
        campaign.enter(row, Abilities.specialty, studied.specialty)
        flags = (
            (Abilities.affinity, studied.affinity, "Affinity with"),
            (Abilities.puissant, studied.puissant, "Puissant"),
        )
        for column, virtue, words in flags:
            if virtue is not None:
                row[column] = YES
                self._renamed.setdefault(virtue, []).append(f"{words} {name}")
        clear_what_is_replaced(campaign, row)

    def _read_virtues(self, actor: Actor) -> None:
        """Foundry's own Virtues have names such as "Puissant (Ability)", and only their effects say which."""
        campaign, names = self._campaign, []
        for item in actor.items(*foundry_actor.VIRTUE_TYPES):
            name = item["name"].text.rstrip("* ")
            virtues = roster.virtues_of(campaign, campaign.new_row(CHARACTERS.name, {Characters.virtues: name}))
            catalogue = campaign.derived(lookups.catalogue)
            subjects = (*virtues.affinities, *virtues.puissant)
            meant = self._renamed.get(item["name"].text)
            if subjects and meant:
                names.append(meant.pop(0))
            elif all(map(catalogue.has, subjects)):
                names.append(name)
            else:
                self._note("Virtues that name no Ability", name)
        campaign.enter(self._character, Characters.virtues, "; ".join(filter(None, names)))

    def _read_spells(self, actor: Actor) -> None:
        campaign, known = self._campaign, set[Spell]()
        for item in actor.items("spell"):
            try:
                spell = read_spell(item["name"].text, item.system, campaign.derived(spell_list))
            except RuleError:
                self._note("Spells whose Arts or level could not be worked out", item["name"].text)
                continue
            if spell not in known:
                known.add(spell)
                self._others.append(magic_rows.spell_row(campaign, self._character, spell))
            if (xp := actor.mastery_xp(item)) and (name := magic_rows.mastery_of(spell)) not in self._abilities:
                self._add_ability(name, Studied((name,), xp, item.system["masteryAbilities"].text))

    def _read_belongings(self, actor: Actor) -> None:
        vis: dict[str, Pawns] = {}
        for item in actor.document["items"]:
            kind, name, system = item["type"].text, item["name"].text, item.system
            try:
                if kind == "vis":
                    art = art_named((system["art.value"] or system["art"]).text)
                    vis[art] = Pawns(vis.get(art, Pawns(0)).held + (system["quantity"] or system["pawns"]).whole())
                elif kind == "book":
                    self._read_book(name, system)
            except RuleError as error:
                self._note("Not understood", f"{name} ({error})")
            if kind not in _READ_TYPES and name:
                self._note(_NOTE_LABELS.get(kind, "Also in Foundry"), name)
        self._others += magic_rows.vis_rows(self._campaign, self._character, vis)

    def _read_book(self, title: str, system: Node) -> None:
        campaign = self._campaign
        for topic in list(system["topics"]) or [system]:
            book = self._topic(topic)
            language = (topic["language"] or system["language"]).text
            catalogue = campaign.derived(lookups.catalogue)
            if catalogue.has(language) and catalogue.is_language(language):
                book.language = catalogue.name(language)
            elif language:
                self._note("Languages of books", f"{title} ({language})")
            book.title, book.author = title, (topic["author"] or system["author"]).text
            book.copies = copies if (copies := system["quantity"].whole()) > 1 else None
            row = book_row(campaign, book, self._character.place, 0)
            if self._books.get(row.identity) == row.cells:
                self._warn(f'"{excerpt(title)}" is on Books already. If this is another copy, raise its Copies.')
            else:
                self._books[row.identity] = dict(row.cells)
                self._others.append(row)

    def _topic(self, topic: Node) -> ListedBook:
        campaign, category = self._campaign, topic["category"].text
        if category == "labText":
            name = (topic["labtextTitle"] or topic["labtext.name"]).text
            return lab_text(str(read_spell(name, topic["labtext"], campaign.derived(spell_list))))
        if category == "mastery":
            subject = f"{SPELL_MASTERY.name}: {topic['spellName'].text}"
        elif category == "ability":
            subject = ability_name(topic["key"].text, topic["option"].text)
        else:
            subject = art_named(topic["art"].text)
        kind = fold(topic["type"].text)
        level = topic["level"].whole() if kind == SUMMA else None
        subject = campaign.derived(lookups.catalogue).name(subject)
        return ListedBook(kind=kind, subject=subject, level=level, quality=topic["quality"].whole())
