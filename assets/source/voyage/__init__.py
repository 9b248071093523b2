"""What the true ending needs beyond each land's own scenery."""

from assets.source.kit.output import save, save_sheet
from assets.source.voyage import banks, great_duck, guests


def build() -> None:
    for land, bank in banks.BANKS.items():
        save(bank.draw(), f"ui/voyage/{land}_bank", bank.draw().recoloured(bank.grime))
    save(banks.pier(), "ui/voyage/pier")
    save_sheet("ui/voyage/water", banks.water())
    for name, clips in guests.sheets():
        save_sheet(f"ui/voyage/{name}", clips, shared=True)
    great_duck.build()
