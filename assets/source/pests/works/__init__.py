"""The enemies of the Boilerworks."""

from assets.source.kit.output import save_sheet
from assets.source.pests.stage import FEET
from assets.source.pests.works import coal, ember, soot_bat, stoker


def build() -> None:
    for name, pest in {"soot_bat": soot_bat, "ember": ember, "stoker": stoker}.items():
        save_sheet(f"sprites/{name}", pest.clips(), FEET, shared=True)
    save_sheet("sprites/coal", coal.clips(), coal.MIDDLE)
