"""What the window needs of the game before it is loaded: names, house rules and examples."""

from gmscreen.rules import features
from gmscreen.rules.fields import Field
from gmscreen.text import msg

NAME, SHORT_NAME = "Aventuras en la Marca del Este", "Marca"
DEXTERITY_INITIATIVE = "marca.dexterity_initiative"
INITIATIVE_EACH_ROUND = "marca.initiative_each_round"
HEROES_FALL_UNCONSCIOUS = "marca.heroes_fall_unconscious"
AVERAGE_HIT_POINTS = "marca.average_hit_points"
HURT_CASTERS_FAIL = "marca.hurt_casters_fail"
SEVERAL_LEVELS_A_NIGHT = "marca.several_levels_a_night"
GOLD_IS_EXPERIENCE = "marca.gold_is_experience"
ENCUMBRANCE = "marca.encumbrance"
MISSILE_RANGES = "marca.missile_ranges"
# Those that each sheet keeps, as the rules that need them read nothing else.
ON_SHEETS = (ENCUMBRANCE, MISSILE_RANGES)

HOUSE_RULES = (
    Field(DEXTERITY_INITIATIVE, msg("Initiative adds the Dexterity modifier"), "flag"),
    Field(INITIATIVE_EACH_ROUND, msg("Initiative is rolled again each round"), "flag"),
    Field(HEROES_FALL_UNCONSCIOUS, msg("At 0 hit points, heroes fall unconscious"), "flag"),
    Field(AVERAGE_HIT_POINTS, msg("Monsters have average hit points, not rolled ones"), "flag"),
    Field(HURT_CASTERS_FAIL, msg("A caster who was hurt earlier in the round can't cast"), "flag"),
    Field(SEVERAL_LEVELS_A_NIGHT, msg("Several levels can be gained in one game night"), "flag"),
    Field(GOLD_IS_EXPERIENCE, msg("Each gold piece of treasure is 1 XP"), "flag"),
    Field(ENCUMBRANCE, msg("A heavy load slows a character"), "flag"),
    Field(MISSILE_RANGES, msg("Missiles have short, medium and long ranges"), "flag"),
)
OFFERS = (features.SPELLS, features.LOOT, features.DUNGEONS, features.BOARD_RULES)
EXAMPLE_ROLL = "d20+2"
DICE_HELP = (("d20+2, d6<=2", msg("Add a modifier; roll this or less")),)
EXAMPLES = {
    "add": msg("add 3 Guard hd=1 ac=6"),
    "roll": msg("roll d20+2 vs 14 # climb"),
    "secret": msg("secret wisdom"),
}
