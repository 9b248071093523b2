"""The colours of the distance at each hour. One set of drawings serves them all."""

from dataclasses import dataclass

from assets.source.kit.heavens import Daylight, ramps
from assets.source.kit.palette import OCHRE, Ramp
from assets.source.kit.twins import Twins


@dataclass(frozen=True)
class Light(Daylight):
    downs: Ramp
    fields: Ramp  # hedges, then three kinds of field
    river: Ramp
    walls: Ramp  # and linen
    thatch: Ramp
    near: Ramp
    sheets: Ramp  # on the nearest lines, which are in shade
    window: Ramp


def _hour(seed: int, sun: tuple[int, int, int], clean: str, dusty: str) -> Twins[Light]:
    """Each mood is its ramps in palette letters, in Light's order. In dust, digits are OCHRE."""
    return Twins(
        Light(True, seed, sun, *ramps(clean)), Light(False, seed, sun, *ramps(dusty, OCHRE))
    )


HOURS = {
    "morning": _hour(
        3,
        (132, 92, 17),
        "fghd  hdw  slw  zZZ  BCCD  fgh  lw  pq  uABC  Usl  e",
        "345Y  Y66  3Y6  455  3445  345  55  33  0112  233  2",
    ),
    "noon": _hour(
        8,
        (150, 56, 20),
        "efgh  hdw  slw  zZZ  BCDD  fgh  lw  pq  uABC  Usl  e",
        "xz45  56w  35Y  455  3445  345  55  33  0112  233  2",
    ),
    "sunset": _hour(
        14,
        (440, 128, 30),
        "T2yY  Ydw  U3Y  UVy  TUVy  2yd  XY  12  KuAB  TUU  c",
        "12ab  b5Y  12b  2aa  1223  123  34  12  k011  012  c",
    ),
    "rain": _hour(
        17,
        (0, 0, 0),
        "Usll  lww  sll  zzw  xzzZ  slw  lw  UV  tuvx  Tsl  e",
        "3445  566  455  446  3344  345  45  23  k012  123  2",
    ),
    "storm": _hour(
        21,
        (0, 0, 0),
        "tuvx  xzZ  tvx  vxx  uABB  vxz  zZ  IJ  tuAB  vxz  c",
        "0123  345  012  223  1122  013  34  01  k001  012  c",
    ),
    "night": _hour(
        30,
        (456, 84, 27),
        "kKSe  esl  KeT  KeT  tuvv  Kel  Ts  KS  ktuv  KeT  c",
        "kK01  245  012  012  k001  014  23  01  kk01  012  c",
    ),
}
