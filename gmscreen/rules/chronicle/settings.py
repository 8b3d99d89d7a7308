"""What the window needs of the game before it is loaded: names, house rules and examples."""

from gmscreen.rules import features
from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.fields import Field
from gmscreen.text import msg

NAME, SHORT_NAME = "Canción de Hielo y Fuego", "CHFJR"
FLAWS_LOWER_VALUES = "chronicle.flaws_lower_values"
STEEP_STATUS = "chronicle.steep_status"
JOUSTS_BY_THE_BOOK = "chronicle.jousts_by_the_book"
HOUSE_RULES = (
    Field(TIES_FAIL, msg("A test that only equals the difficulty fails"), "flag"),
    Field(FLAWS_LOWER_VALUES, msg("A flaw also lowers passive and derived values"), "flag"),
    Field(STEEP_STATUS, msg("A lord's highest Status follows the steeper table"), "flag"),
    Field(JOUSTS_BY_THE_BOOK, msg("Jousts by the book: no weariness and no judges"), "flag"),
)
OFFERS = (features.INVESTING, features.INTRIGUES, features.DESTINY, features.AGES)
EXAMPLE_ROLL = "4D+2B"
DICE_HELP = (("4D+2B-1D+1", msg("Test, bonus and penalty dice")),)
EXAMPLES = {
    "add": msg("add 3 Guard health=9 defence=8"),
    "attack": msg("attack Guard 1 cautious"),
    "roll": msg("roll 4D+2B vs 12 # climb"),
    "secret": msg("secret awareness 9"),
}
