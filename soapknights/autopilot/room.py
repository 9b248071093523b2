"""All the open space that is joined to a place."""

import re
from functools import cached_property

from pygame import Rect

from soapknights.autopilot.chart import Chart
from soapknights.world.terrain import AIR, SOLID, cells_in

_OPEN = re.compile(f"[^{re.escape(SOLID)}]+")


class Room:
    """It is flooded a run of cells at a time, since a long map has a great deal of sky."""

    def __init__(self, chart: Chart, start: Rect) -> None:
        self._chart, self._start = chart, start.copy()

    def walled_off(self, box: Rect) -> bool:
        """Whether no chain of open cells leads to a box, so that neither he nor water can."""
        return all(
            row in self._chart.rows and not any(column in run for run in self._runs[row])
            for column, row in cells_in(box)
        )

    @cached_property
    def _runs(self) -> dict[int, list[range]]:
        terrain, rows = self._chart.terrain, self._chart.rows
        lines = {row: terrain.rows[row] if row >= 0 else AIR * terrain.columns for row in rows}
        dry = {row: [range(*run.span()) for run in _OPEN.finditer(lines[row])] for row in rows}
        flooded: dict[int, list[range]] = {row: [] for row in rows}
        # He may be over the top of the chart, or falling out of its foot.
        ahead = [
            (min(max(row, rows[0]), rows[-1]), range(column, column + 1))
            for column, row in cells_in(self._start)
        ]
        while ahead:
            row, span = ahead.pop()
            for run in [r for r in dry.get(row, ()) if r.start < span.stop and span.start < r.stop]:
                dry[row].remove(run)
                flooded[row].append(run)
                ahead += (row - 1, run), (row + 1, run)
        return flooded
