"""Levels that are run as one, against one clock."""

from enum import StrEnum

from soapknights.packs.pack import Kind, Pack, Stage


class Trial(StrEnum):
    KINGDOM = "kingdom"  # what Play runs
    RIVER = "river"
    BOSSES = "bosses"

    def stages(self, pack: Pack) -> list[Stage]:
        """Secret levels are in none."""
        if self is Trial.KINGDOM:
            return [stage for stage in pack.road if stage.id in pack.run]
        return [stage for stage in pack.road if self is Trial.RIVER or stage.kind is Kind.BOSS]
