from gmscreen.rules.fields import Field
from gmscreen.text import msg

DEXTERITY_INITIATIVE = "marca.dexterity_initiative"
INITIATIVE_EACH_ROUND = "marca.initiative_each_round"
HEROES_FALL_UNCONSCIOUS = "marca.heroes_fall_unconscious"

HOUSE_RULES = (
    Field(DEXTERITY_INITIATIVE, msg("Initiative adds the Dexterity modifier"), "flag"),
    Field(INITIATIVE_EACH_ROUND, msg("Initiative is rolled again each round"), "flag"),
    Field(HEROES_FALL_UNCONSCIOUS, msg("At 0 hit points, heroes fall unconscious"), "flag"),
)
