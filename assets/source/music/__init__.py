"""The music: scores under pieces/, and the code that checks and performs them."""

from assets.source.music.performance import perform, perform_medley
from assets.source.music.pieces import PIECES
from assets.source.music.pieces.voyage import VOYAGE
from assets.source.synth.files import MUSIC, write


def build() -> None:
    for piece in PIECES:
        write(MUSIC / f"{piece.name}.ogg", perform(piece), piece.compression)
    write(MUSIC / f"{VOYAGE.name}.ogg", perform_medley(VOYAGE), VOYAGE.compression)
