"""A level's rating as `check --rate` prints it: as data, and that data in words."""

from typing import Any

from soapknights.rating import Figures, Rating
from soapknights.rating.attempt import Ending, Harm
from soapknights.rating.player import MOST_GAME_OVERS
from soapknights.rating.slack import COMFORTABLE
from soapknights.world.geometry import Point
from soapknights.world.terrain import TILE
from soapknights.world.tuning import TICKS_PER_SECOND

_PRESSES_TOLD = 5
_ENDINGS = {
    Ending.BEATEN: f"gave up on {MOST_GAME_OVERS} Game Overs in a row",
    Ending.STUCK: "found no way on",
    Ending.CUT_SHORT: "reached the limit of his work",
}


def as_data(rating: Rating, figures: Figures | None, stored: bool) -> dict[str, Any]:
    def place(feet: Point) -> dict[str, Any]:
        tile = [feet[0] // TILE, (feet[1] - 1) // TILE]
        return {"tile": tile, "screen": rating.screen_at(feet).name}

    return {
        "finished": sum(log.won for log in rating.tries),
        "tries": [
            {
                "ending": log.ending,
                "ticks": len(log.trail),
                "hits": log.count(Harm.BLOW, Harm.MUD),
                "falls": log.count(Harm.FALL),
                "game_overs": len(log.game_overs),
                **place(log.ended_at),
            }
            for log in rating.tries
        ],
        "screens": [
            {
                "screen": screen.name,
                "box": list(screen.box),
                "hits": round(rating.mean(Harm.BLOW, Harm.MUD, screen=screen), 2),
                "mud": round(rating.mean(Harm.MUD, screen=screen), 2),
                "falls": round(rating.mean(Harm.FALL, screen=screen), 2),
                "game_overs": round(rating.game_overs(screen), 2),
            }
            for screen in rating.screens
        ],
        "door_slack": rating.door_slack,
        "presses": [
            {"press": each.press, "slack": each.slack, **place(each.at)} for each in rating.tight
        ],
        "flawless": figures
        and {
            "route": "stored" if stored else "autopilot",
            "ticks": figures.ticks,
            "one_enemy": round(figures.with_an_enemy / figures.ticks, 3),
            "two_enemies": round(figures.with_two_enemies / figures.ticks, 3),
            "standing": round(figures.standing / figures.ticks, 3),
            "longest_stand": {"ticks": figures.longest_stand, **place(figures.longest_stand_at)},
            "between_checkpoints": figures.between_checkpoints,
        },
    }


def in_words(data: dict[str, Any]) -> list[str]:
    return [*_tries(data), *_screens(data), *_slack(data), *_flawless(data["flawless"])]


def _tries(data: dict[str, Any]) -> list[str]:
    tries = data["tries"]
    lines = [
        f"A model of an ordinary player finished {data['finished']} of {len(tries)}"
        + (" try" if len(tries) == 1 else " tries"),
        "  try  hits  falls  Game Overs  ending",
    ]
    for number, each in enumerate(tries, 1):
        time = _seconds(each["ticks"])
        ending = f"{_ENDINGS.get(each['ending'])} at {_place(each)}, after {time}"
        lines.append(
            f"  {number:3}  {each['hits']:4}  {each['falls']:5}  {each['game_overs']:10}  "
            + (f"won in {time}" if each["ending"] == "won" else ending)
        )
    return lines


def _screens(data: dict[str, Any]) -> list[str]:
    lines = [
        f"  {each['screen']:>6}  {each['hits']:4.1f}  {each['mud']:6.1f}  {each['falls']:5.1f}"
        f"  {each['game_overs']:10.1f}  {each['box'][0] // TILE}, {each['box'][1] // TILE}"
        for each in data["screens"]
        if each["hits"] or each["falls"]
    ]
    heading = "  screen  hits  by mud  falls  Game Overs  from tile"
    return ["Where he was hurt, in an average try", heading, *lines] if lines else []


def _slack(data: dict[str, Any]) -> list[str]:
    slack = data["door_slack"]
    if slack is None:
        words = "unknown, since he found no way there even with steady hands"
    else:
        words = _ticks(slack) + " or more" * (slack >= COMFORTABLE)
    return [f"Slack in the tightest press that the door needs: {words}"] + [
        f"  {_ticks(each['slack']):>8}  {each['press']:5}  from {_place(each)}"
        for each in data["presses"][:_PRESSES_TOLD]
    ]


def _flawless(run: dict[str, Any] | None) -> list[str]:
    if run is None:
        return []
    stand = run["longest_stand"]
    route = "the stored route" if run["route"] == "stored" else "the autopilot's route"
    return [
        f"A flawless run, by {route}: {_seconds(run['ticks'])}",
        f"  an enemy on screen: {run['one_enemy']:.0%}; two or more: {run['two_enemies']:.0%}",
        f"  standing with nothing pressed: {run['standing']:.0%}"
        + f"; {_seconds(stand['ticks'])} on end at {_place(stand)}" * bool(stand["ticks"]),
        f"  between checkpoints: {_seconds(run['between_checkpoints'])} at most",
    ]


def _place(data: dict[str, Any]) -> str:
    return f"tile {data['tile'][0]}, {data['tile'][1]} (screen {data['screen']})"


def _seconds(ticks: int) -> str:
    return f"{ticks / TICKS_PER_SECOND:.1f} s"


def _ticks(count: int) -> str:
    return "1 tick" if count == 1 else f"{count} ticks"
