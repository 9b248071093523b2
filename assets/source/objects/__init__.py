"""The things that stand in a level. They keep their colours in both moods."""

from assets.source.objects import (
    door,
    fountain,
    gate,
    lever,
    mud_pool,
    shrine,
    toys,
    waterfall,
    waymarks,
)


def build() -> None:
    for module in (door, fountain, gate, lever, mud_pool, shrine, toys, waterfall, waymarks):
        module.build()
