"""The third level: five tiers, climbed in a zigzag from the marsh to the gatehouse."""

from assets.source.maps import TILE, Depth, Draft
from assets.source.settings.aqueduct.layout import causeway, crown, gallery, sluices, yard
from assets.source.settings.aqueduct.layout.site import Site

_TIERS = (causeway, gallery, sluices, yard, crown)


def lay_out() -> None:
    draft = Draft("aqueduct", columns=180, rows=108, title="The Aqueduct")
    _hang_backdrops(draft)
    site = Site(draft)
    for tier in _TIERS:
        tier.lay_route(site)
    for tier in _TIERS:
        tier.raise_arches(site)
    for tier in _TIERS:
        tier.furnish(site)
    _strew_wisps(draft)
    draft.save("level3")


def _hang_backdrops(draft: Draft) -> None:
    """Each is placed by where it shows from the marsh. Nearer ones sink faster as he climbs."""
    lowest_camera = draft.rows * TILE - 360

    def hang(
        name: str,
        parallax: tuple[float, float],
        top: int,
        drift: float = 0,
        depth: Depth = Depth.BEHIND,
    ) -> None:
        offset = (0, top + round(lowest_camera * parallax[1]))
        draft.backdrop(name, parallax, offset, drift=drift, depth=depth)

    hang("sky", (0.04, 0.02), -28)
    hang("high_clouds", (0.07, 0.03), -42, drift=-3)
    hang("peaks", (0.04, 0.05), 76)
    hang("cloud_bank", (0.09, 0.24), -166, drift=-5)
    hang("far_aqueduct", (0.12, 0.062), 66)
    hang("islets", (0.3, 0.2), -140)
    hang("mist", (0.5, 0.24), 204, drift=5)
    hang("shallows", (1, 1), 324, drift=2, depth=Depth.OVER)
    hang("reeds", (1.25, 1.1), 290, depth=Depth.FRONT)


def _strew_wisps(draft: Draft) -> None:
    """Mist slides past in front of the arches, well under each deck and clear of both shafts."""
    wisps = draft.scenery("Wisps", Depth.FRONT, parallax=(1.25, 1))
    for number, tier in enumerate(_TIERS[1:]):
        for index, column in enumerate(range(44 + number % 2 * 12, 186, 29)):
            row = tier.DECK + 5 + index % 2
            wisps.hang(f"wisp_{(index + number) % 3}", column * TILE, row * TILE)
