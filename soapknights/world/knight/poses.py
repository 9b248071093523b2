"""Which clip shows what the knight is doing."""

from soapknights.world.events import Event, Fidgeted, Glided, Stepped, Zipped
from soapknights.world.knight import tuning
from soapknights.world.knight.knight import Knight

_SLASHES = ("slash", "slash_run", "slash_air", "slash_down")
_STRIDES = ("run", "shoot_run", "paddle")
GUN_CLIPS = ("shoot", "shoot_run", "shoot_air", "hover", "slide_shoot", "zip_shoot")
LOW_CLIPS = ("slide", "glide", "slide_air", "slide_shoot", "crawl", "prone")
CLIPS = (
    *("idle", "run", "rise", "apex", "fall", "land", "hurt", "death", "cheer", "get_up", "zip"),
    *("float", "paddle", "plunge", "dart", "surge", "pop", "bubbled", "spent"),
    *_SLASHES,
    *dict.fromkeys((*GUN_CLIPS, *LOW_CLIPS)),
)
_LAND_TICKS = _GET_UP_TICKS = 6
_GLIDE_TICKS = 10  # between the sounds of it


def animate(knight: Knight, events: list[Event]) -> None:
    clip = _low_clip(knight) if knight.low else _upright_clip(knight)
    if clip in _SLASHES:
        knight.clip, knight.frame = clip, knight.swing
    elif clip == knight.clip or (clip in _STRIDES and knight.clip in _STRIDES):
        knight.clip, knight.frame = clip, knight.frame + 1
    else:
        knight.restart(clip)
    if clip in _STRIDES and knight.frame % tuning.STEP_TICKS == 0:
        events.append(Stepped(knight.feet, knight.afloat is not None))
    elif clip == "idle" and (knight.frame + 1) % tuning.FIDGET_TICKS == 0:
        events.append(Fidgeted(knight.box.midtop))
    elif knight.gliding and knight.frame % _GLIDE_TICKS == 0:
        events.append(Glided(knight.feet, knight.afloat is not None))
    elif knight.line is not None and knight.frame % _GLIDE_TICKS == 0:
        events.append(Zipped(knight.box.midtop))


def _low_clip(knight: Knight) -> str:
    if knight.reload:
        return "slide_shoot"
    if not knight.sliding:
        return "crawl" if knight.vx else "prone"
    if not knight.on_ground and knight.air_ticks > 1:
        return "slide_air"
    diving = knight.clip not in LOW_CLIPS or (
        knight.clip == "slide" and knight.frame < _GLIDE_TICKS
    )
    return "slide" if diving or (knight.clip == "slide" and not knight.gliding) else "glide"


def _upright_clip(knight: Knight) -> str:
    running = abs(knight.vx) > 0.3
    if knight.bubbled:
        return "bubbled" if knight.health else "spent"
    if knight.stunned:
        return "hurt"
    if knight.swing < tuning.SLASH_TICKS:
        if knight.slashing_down:
            return "slash_down"
        return ("slash_run" if running else "slash") if knight.on_ground else "slash_air"
    if knight.submerged:
        return _clip_under_water(knight)
    if knight.line is not None:
        return "zip_shoot" if knight.reload else "zip"
    if knight.reload:
        if knight.on_ground:
            return "shoot_run" if running else "shoot"
        return "hover" if knight.hovering else "shoot_air"
    return _clip_on_foot(knight, running) if knight.on_ground else _clip_aloft(knight)


def _clip_under_water(knight: Knight) -> str:
    """He points the way that he is going, and so rolls over at the bottom of a dive."""
    if abs(knight.vy) < max(abs(knight.vx + knight.carried) * 0.7, 1.2):
        return "dart"
    return "plunge" if knight.vy > 0 else "surge"


def _clip_aloft(knight: Knight) -> str:
    if knight.darting:
        return "pop"
    return "rise" if knight.vy < -1.5 else "fall" if knight.vy > 1.5 else "apex"


def _clip_on_foot(knight: Knight, running: bool) -> str:
    if knight.afloat is not None:
        return "paddle" if running else "float"
    if knight.clip in LOW_CLIPS or _still_playing(knight, "get_up", _GET_UP_TICKS):
        return "get_up"
    if running:
        return "run"
    return "land" if knight.landed or _still_playing(knight, "land", _LAND_TICKS) else "idle"


def _still_playing(knight: Knight, clip: str, ticks: int) -> bool:
    return knight.clip == clip and knight.frame < ticks - 1
