"""The arguments that several Ars Magica functions share."""

from typing import Annotated

from offseason_addin.functions.ars_magica.tables import SETTINGS
from offseason_addin.worksheet import alone, choice, flag, whole
from offseason_rules.ars_magica.character.virtues import Wealth
from offseason_rules.ars_magica.covenant.saga import HouseRules
from offseason_templates.games.ars_magica.game import GAME
from offseason_templates.games.ars_magica.load import house_rules

OLDEST = 500
PRINTED_RULES = HouseRules()
WEALTH = choice(
    "Wealthy or Poor. Leave it blank for a character who is neither.",
    {"Wealthy": Wealth.WEALTHY, "Poor": Wealth.POOR, "ordinary": Wealth.ORDINARY},
)

Settings = Annotated[HouseRules, alone(GAME, SETTINGS, house_rules)]
Age = Annotated[int, whole("The character's age in years.", least=0, most=OLDEST)]
Xp = Annotated[int, whole("All the XP in the Ability or Art, as in the XP column.", least=0)]
Art = Annotated[bool, flag("TRUE for a Hermetic Art, which costs a fifth as much.")]
Affinity = Annotated[bool, flag("TRUE if the character has an Affinity with the Ability.")]
Com = Annotated[int, whole("Their Communication.", least=-20, most=20)]
WealthArgument = Annotated[Wealth, WEALTH]
