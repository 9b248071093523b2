"""The things that stand in a level. They keep their colours in both moods."""

from assets.source.objects import door, lever, mud_pool, shrine, toys, waterfall, waymarks


def build() -> None:
    for module in (door, lever, mud_pool, shrine, toys, waterfall, waymarks):
        module.build()
