"""The scores."""

from assets.source.music.pieces.aqueduct import AQUEDUCT
from assets.source.music.pieces.battle import BATTLE
from assets.source.music.pieces.beast import BEAST
from assets.source.music.pieces.boiler import BOILER
from assets.source.music.pieces.castle import CASTLE
from assets.source.music.pieces.cistern import CISTERN
from assets.source.music.pieces.courtyard import COURTYARD
from assets.source.music.pieces.dragon import DRAGON
from assets.source.music.pieces.endings import ENDING, GAME_OVER, VICTORY
from assets.source.music.pieces.fatberg import FATBERG
from assets.source.music.pieces.floe import FLOE
from assets.source.music.pieces.gulper import GULPER
from assets.source.music.pieces.harbour import HARBOUR
from assets.source.music.pieces.mangle import MANGLE
from assets.source.music.pieces.marsh import MARSH
from assets.source.music.pieces.meadows import MEADOWS
from assets.source.music.pieces.merchant import MERCHANT
from assets.source.music.pieces.nether import NETHER
from assets.source.music.pieces.overworld import OVERWORLD
from assets.source.music.pieces.pistons import PISTONS
from assets.source.music.pieces.queen import QUEEN
from assets.source.music.pieces.rapids import RAPIDS
from assets.source.music.pieces.river import RIVER
from assets.source.music.pieces.title import TITLE
from assets.source.music.pieces.tourney import TOURNEY
from assets.source.music.pieces.village import VILLAGE
from assets.source.music.pieces.washday import WASHDAY
from assets.source.music.pieces.works import WORKS

PIECES = (
    *(TITLE, RIVER, COURTYARD, VILLAGE, AQUEDUCT, CISTERN, QUEEN, BEAST),
    *(MEADOWS, WASHDAY, MANGLE),
    *(MARSH, RAPIDS, GULPER),
    *(WORKS, PISTONS, BOILER),
    *(HARBOUR, FLOE, FATBERG),
    *(BATTLE, DRAGON, TOURNEY, OVERWORLD, NETHER, CASTLE, MERCHANT),
    *(ENDING, GAME_OVER, VICTORY),
)
