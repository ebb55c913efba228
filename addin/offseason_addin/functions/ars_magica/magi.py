"""The laboratory, vis and Warping."""

from typing import Annotated

from offseason_addin.worksheet import blame, choice, example, flag, function, text, whole
from offseason_rules.ars_magica.character.scores import Ability, xp_for
from offseason_rules.ars_magica.laboratory import familiars, inventing, items, longevity, vis, warping
from offseason_rules.ars_magica.laboratory.arts import Arts
from offseason_rules.ars_magica.laboratory.aura import Aura, Realm
from offseason_rules.ars_magica.laboratory.lab_total import Lab, Project, lab_total
from offseason_rules.ars_magica.laboratory.lab_virtues import LabVirtue
from offseason_rules.ars_magica.laboratory.magus import MAGIC_THEORY, Magus

_REALMS = {realm.value: realm for realm in Realm}
_VIS_NEEDED = {
    "study": vis.study_pawns,
    "effect": items.effect_pawns,
    "longevity": longevity.ritual_pawns,
    "familiar": familiars.binding_pawns,
}

LabTotal = Annotated[int, whole("The Lab Total, as ARM_LAB_TOTAL gives it.")]
Level = Annotated[int, whole("The level of the spell or effect, with its modifiers.", least=1)]
LabText = Annotated[bool, flag("TRUE if the magus works from a Lab Text.")]
AuraStrength = Annotated[int, whole("The strength of the aura, from 0 to 10.", least=0, most=10)]
AuraRealm = Annotated[Realm, choice("The aura's realm: Magic, Faerie, Infernal or Divine. Blank is Magic.", _REALMS)]


@function(
    example(5, 5, 5, 5, 5, gives=25),
    example(15, 7, 3, 4, 5, None, 4, 15, gives=41, note="A wand adds 4, and a similar spell of level 15 adds 3."),
    example(14, 18, 0, 0, 0, None, 0, 0, True, None, 10, gives=34, note="The requisite replaces 18, and counts twice."),
    example(10, 5, 2, 4, 3, "Divine", gives=12),
)
def ARM_LAB_TOTAL(
    technique: Annotated[int, whole("The score in the Technique, with Puissant.", least=0)],
    form: Annotated[int, whole("The score in the Form, with Puissant.", least=0)],
    intelligence: Annotated[int, whole("The magus's Intelligence.", least=-20, most=20)],
    magic_theory: Annotated[int, whole("The score in Magic Theory, with Puissant.", least=0)],
    aura: AuraStrength,
    realm: AuraRealm = Realm.MAGIC,
    bonus: Annotated[
        int,
        whole("The sum of any other bonuses, such as for the lab, a specialty, helpers, Virtues, shape and material."),
    ] = 0,
    similar_spell: Annotated[int, whole("The level of the highest similar spell that the magus knows.", least=0)] = 0,
    focus: Annotated[bool, flag("TRUE if a Magical Focus fits.")] = False,
    technique_requisite: Annotated[int | None, whole("The lowest score in a requisite Technique.", least=0)] = None,
    form_requisite: Annotated[int | None, whole("The lowest score in a requisite Form.", least=0)] = None,
    halvings: Annotated[int, whole("How many Deficiencies or other Flaws halve the total.", least=0, most=10)] = 0,
) -> int:
    """A magus's Lab Total.

    Give a column of Forms and a row of Techniques to get the whole table at once.
    """
    # Only the scores matter here, so any Arts can stand for the magus's own.
    requisites = {"Rego": technique_requisite, "Terram": form_requisite}
    given = {art: score for art, score in requisites.items() if score is not None}
    scores = {"Creo": technique, "Vim": form, **given}
    abilities = {art: Ability(xp_for(score, art=True), art=True) for art, score in scores.items()}
    abilities[MAGIC_THEORY] = Ability(xp_for(magic_theory))
    magus = Magus("the magus", intelligence, abilities, (LabVirtue("a Flaw", halves=True),) * halvings)
    project = Project(Arts("Creo", "Vim", tuple(given)), focus=focus, similar_level=similar_spell)
    return lab_total(magus, Lab(Aura(aura, realm), bonus), project).value


@function(
    example(25, [[20], [13], [12]], gives=[[4], [2], [1]]),
    example(27, 25, True, gives=1),
    example(25, 25, gives="#total: Lab Total 25 is 1 short of the 26 needed to make progress on level 25"),
)
def ARM_SEASONS_TO_INVENT(
    total: LabTotal,
    level: Level,
    lab_text: LabText = False,
    points: Annotated[int, whole("The points gathered in earlier seasons.", least=0)] = 0,
) -> int:
    """The seasons that it takes to invent a spell, or to instil an effect in an opened item."""
    with blame("total"):
        return inventing.seasons_to_invent(total, level, points, lab_text)


@function(
    example("study", 12, gives=3),
    example("effect", 20, gives=2),
    example("longevity", 34, gives=7),
    example("familiar", 50, True, gives=14, note="The binding takes 10 pawns, and a third more is wasted."),
)
def ARM_VIS_COST(
    work: Annotated[str, choice("The kind of work: study, effect, longevity or familiar.", list(_VIS_NEEDED))],
    amount: Annotated[
        int,
        whole(
            "For study, the Art's score. For an effect, its level. For longevity, the subject's age. "
            "For a familiar, the Lab Total.",
            least=0,
        ),
    ],
    waster: Annotated[bool, flag("TRUE if the magus has the Flaw Waster of Vis.")] = False,
) -> int:
    """The pawns of vis that some work costs.

    One season can use at most twice the magus's Magic Theory. ARM_ITEM_CAPACITY gives the cost of opening an item.
    """
    pawns = _VIS_NEEDED[work](amount)
    return vis.with_waste(pawns) if waster else pawns


@function(example("wood", "staff", gives=8), example("silver", "small", gives=12))
def ARM_ITEM_CAPACITY(
    material: Annotated[str, text("The material, such as wood, hard stone, base metal or precious gem.")],
    size: Annotated[
        str, text("Tiny, small, medium, large or huge. You may name a thing instead, such as ring or staff.")
    ],
) -> int:
    """How many pawns' worth of effects an item can hold. It takes the same number of Vim pawns to open it."""
    with blame("material"):
        items.material_points(material)
    with blame("size"):
        return items.capacity_of(material, size)


@function(example(41, 15, gives=6), example(41, 15, True, gives=9), example(15, 15, gives=1))
def ARM_CHARGES(total: LabTotal, level: Level, lab_text: LabText = False) -> int:
    """The charges that one season puts in a charged item."""
    with blame("total"):
        return items.charges(total, level, lab_text)


@function(example(35, gives=7), example(35, "mundane", gives=4))
def ARM_LONGEVITY(
    total: Annotated[int, whole("The maker's Creo Corpus Lab Total, with 1 for each extra pawn of vis.")],
    subject: Annotated[
        str,
        choice(
            "Whom it is for: self, mundane, or other for another magus or anyone with a Supernatural Ability.",
            ("self", "other", "mundane"),
        ),
    ] = "self",
) -> int:
    """The strength of a Longevity Ritual, which is subtracted from aging totals."""
    with blame("total"):
        return longevity.longevity_bonus(total, subject != "self", subject == "mundane")


@function(example(20, gives=2), example(124, gives=6))
def ARM_WARPING_SCORE(points: Annotated[int, whole("All the character's Warping Points.", least=0)]) -> int:
    """The Warping Score that so many points give."""
    return warping.warping_score(points)


@function(
    example([[5], [6], [8], [10]], gives=[[0], [1], [2], [12]]),
    example(8, True, True, gives=1, note="A magus in a Magic aura warps only from the Longevity Ritual."),
)
def ARM_YEARLY_WARPING(
    aura: AuraStrength,
    at_home: Annotated[bool, flag("TRUE if their powers are of the aura's realm, as a magus's are of Magic.")] = False,
    longevity_ritual: Annotated[bool, flag("TRUE if they have a Longevity Ritual.")] = False,
    effects: Annotated[
        int, whole("How many other constant effects they are under. Do not count the powerful ones.", least=0, most=99)
    ] = 0,
    powerful_effects: Annotated[
        int,
        whole(
            "How many constant effects of level 30 or more they are under, made neither for nor by them.",
            least=0,
            most=99,
        ),
    ] = 0,
) -> int:
    """The Warping Points that a character gains in a year."""
    levels = [0] * effects + [warping.POWERFUL_LEVEL] * powerful_effects
    borne = [warping.ConstantEffect("an effect", level) for level in levels]
    who = warping.Warpable(realm=Realm.MAGIC if at_home else None)
    return warping.yearly_warping(who, Aura(aura), longevity_ritual, borne).value
