"""What is said of each room and each keeper. It is all written out, for languages that inflect."""

from typing import NamedTuple

from soapknights.language import N_, NP_, pgettext
from soapknights.quest.castle import Room


class Keeper(NamedTuple):
    facing: str
    barring: str


KEEPERS = {
    "guard": Keeper(N_("Fight the guard"), N_("Barred until you beat the guard.")),
    "guards": Keeper(N_("Fight the guards"), N_("Barred until you beat the guards.")),
    "riddle": Keeper(N_("Hear the sphinx's riddle"), N_("Barred until you answer the sphinx.")),
    # These bar no way, since their rooms have only the one.
    "fire": Keeper(N_("Fight the Fire Warden"), ""),
    "earth": Keeper(N_("Fight the Earth Warden"), ""),
    "wind": Keeper(N_("Fight the Wind Warden"), ""),
    "water": Keeper(N_("Fight the Water Warden"), ""),
    "dragon": Keeper(N_("Fight the Dragon"), ""),
}


class Signpost(NamedTuple):
    name: str
    way: str


SIGNPOSTS = {
    # Translators: a room on the castle's map, without an article: at most 17 letters.
    "aviary": Signpost(NP_("map", "Aviary"), N_("Go {direction} to the Aviary")),
    "battlements": Signpost(NP_("map", "Battlements"), N_("Go {direction} to the Battlements")),
    "observatory": Signpost(NP_("map", "Observatory"), N_("Go {direction} to the Observatory")),
    "antechamber": Signpost(NP_("map", "Antechamber"), N_("Go {direction} to the Antechamber")),
    "throne": Signpost(NP_("map", "End"), N_("Go {direction} to the End")),
    "bedchamber": Signpost(NP_("map", "Bedchamber"), N_("Go {direction} to the Royal Bedchamber")),
    "gallery": Signpost(NP_("map", "Gallery"), N_("Go {direction} to the Long Gallery")),
    "library": Signpost(NP_("map", "Library"), N_("Go {direction} to the Library")),
    "conservatory": Signpost(NP_("map", "Conservatory"), N_("Go {direction} to the Conservatory")),
    "gatehouse": Signpost(NP_("map", "Gatehouse"), N_("Go {direction} to the Gatehouse")),
    "great_hall": Signpost(NP_("map", "Great Hall"), N_("Go {direction} to the Great Hall")),
    "armoury": Signpost(NP_("map", "Armoury"), N_("Go {direction} to the Armoury")),
    "kitchen": Signpost(NP_("map", "Kitchen"), N_("Go {direction} to the Kitchen")),
    "dungeon": Signpost(NP_("map", "Dungeon"), N_("Go {direction} to the Dungeon")),
    "cellar": Signpost(NP_("map", "Cellar"), N_("Go {direction} to the Cellar")),
    "baths": Signpost(NP_("map", "Baths"), N_("Go {direction} to the Royal Baths")),
    "furnace": Signpost(NP_("map", "Furnace"), N_("Go {direction} to the Furnace")),
}


def name_on_the_map(room: Room) -> str:
    return pgettext("map", SIGNPOSTS[room.id].name)
