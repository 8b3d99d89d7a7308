from gmscreen.rules.dice.verdict import TIES_FAIL
from gmscreen.rules.fields import Field
from gmscreen.text import msg

HOUSE_RULES = (Field(TIES_FAIL, msg("A test that only equals the difficulty fails"), "flag"),)
