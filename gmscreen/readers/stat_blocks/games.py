"""The games whose stat blocks can be read. Where the text fits several alike, the first wins."""

from gmscreen.readers.stat_blocks.chronicle import CHRONICLE
from gmscreen.readers.stat_blocks.marca import MARCA
from gmscreen.readers.stat_blocks.ryf import RYF

GAMES = {game.id: game for game in (RYF, CHRONICLE, MARCA)}
