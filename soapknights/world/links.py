"""Which of a level's objects open which."""

from collections.abc import Iterable, Sequence

from soapknights.world.classes import PLACEABLE
from soapknights.world.level import Placement


class Links:
    """Objects go by their numbers, which are their places among the placements."""

    def __init__(self, placements: Sequence[Placement]) -> None:
        numbers = {each.id: number for number, each in enumerate(placements)}
        self.target_of: dict[int, int] = {}
        self.wound_by: dict[int, int] = {}  # the same for what is never done, and winds instead
        self.others: list[dict[str, int]] = []  # each one's links that open nothing, by name
        for number, each in enumerate(placements):
            names = (rule.name for rule in PLACEABLE[each.kind].properties if rule.names)
            given = each.properties
            self.others.append({name: numbers[given[name]] for name in names if name in given})
            if "opens" in each.properties:
                links = self.wound_by if PLACEABLE[each.kind].winds else self.target_of
                links[number] = numbers[each.properties["opens"]]
        self.keys_of: dict[int, list[int]] = {}
        for key, target in self.target_of.items():
            self.keys_of.setdefault(target, []).append(key)

    def with_targets(self, numbers: Iterable[int]) -> set[int]:
        """Those, and all that they open or wind, and so on."""
        found, fresh = set[int](), set(numbers)
        while fresh:
            found |= fresh
            fresh = {self.target_of.get(n, self.wound_by.get(n, n)) for n in fresh} - found
        return found
