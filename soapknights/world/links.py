"""Which of a level's objects open which."""

from collections.abc import Sequence

from soapknights.world.level import Placement


class Links:
    """Objects go by their numbers, which are their places among the placements."""

    def __init__(self, placements: Sequence[Placement]) -> None:
        numbers = {each.id: number for number, each in enumerate(placements)}
        self.target_of = {
            number: numbers[each.properties["opens"]]
            for number, each in enumerate(placements)
            if "opens" in each.properties
        }
        self.keys_of: dict[int, list[int]] = {}
        for key, target in self.target_of.items():
            self.keys_of.setdefault(target, []).append(key)
