"""The sound effects. Each is a function, named as its file is."""

from assets.source.sounds import (
    boiler,
    boiler_toys,
    cart,
    company,
    fatberg,
    gulper,
    harbour_pests,
    harbour_toys,
    heroes,
    knight,
    laundry_toys,
    mangle,
    marsh_pests,
    menus,
    monsters,
    mud,
    pests,
    places,
    queen,
    quest,
    river,
    sliding,
    soot,
    toys,
    voices,
    water,
    works_pests,
)
from assets.source.sounds.effect import Effect
from assets.source.synth.files import SOUNDS, write

EFFECTS = tuple(
    member
    for module in (
        knight,
        sliding,
        company,
        places,
        toys,
        laundry_toys,
        boiler_toys,
        harbour_toys,
        cart,
        soot,
        water,
        mud,
        pests,
        marsh_pests,
        works_pests,
        harbour_pests,
        queen,
        mangle,
        gulper,
        boiler,
        fatberg,
        menus,
        river,
        voices,
        heroes,
        monsters,
        quest,
    )
    for member in vars(module).values()
    if isinstance(member, Effect)
)


def build() -> None:
    for effect in EFFECTS:
        for file, sound in effect.render().items():
            write(SOUNDS / file, sound, compression=0.4)
