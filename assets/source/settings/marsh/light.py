"""The colours of the distance at each hour. One set of drawings serves them all."""

from dataclasses import dataclass

from assets.source.kit.heavens import Daylight, ramps
from assets.source.kit.palette import Ramp
from assets.source.kit.twins import Twins


@dataclass(frozen=True)
class Light(Daylight):
    water: Ramp  # from the horizon toward us
    far: Ramp
    isles: Ramp
    marble: Ramp
    bloom: Ramp
    lilies: Ramp  # or scum
    near: Ramp
    mist: Ramp
    gold: Ramp  # and lamps


def _hour(seed: int, sun: tuple[int, int, int], clean: str, foul: str) -> Twins[Light]:
    """Each mood is its ramps in palette letters, in Light's order."""
    return Twins(Light(True, seed, sun, *ramps(clean)), Light(False, seed, sun, *ramps(foul)))


HOURS = {
    "dawn": _hour(
        3,
        (408, 104, 22),
        "sV4Y  Ydw  U3d  Y4Vs  VX4  STUV  Us4  234  xz  uABC  4w  bc",
        "vxzX  ZZd  vxz  zxxv  xzz  uvxz  vxz  TUV  AB  tuvx  xz  bc",
    ),
    "temple": _hour(
        5,
        (0, 0, 0),
        "Kefs  ghw  efg  efgh  Kef  KSTU  Tsl  112  Ke  kKST  fg  bc",
        "tvvx  xzZ  uvx  uvxz  tuv  tuAB  uvx  tKS  uv  ktuv  xz  JL",
    ),
    "afternoon": _hour(
        8,
        (112, 48, 18),
        "fggh  hdw  slw  hggf  zzZ  ABCD  slw  234  BC  uABC  hw  bc",
        "BzzZ  Zdw  xZd  zzxB  xzz  uABC  xzZ  TUV  AB  tuAB  xz  JL",
    ),
    "storm": _hour(
        21,
        (250, 100, 26),
        "UyYd  dww  Uyd  dYyV  VyY  TUVY  UXd  234  UV  tuAB  Yd  cd",
        "tuxz  xzw  tuv  xvvu  vxz  tuvx  vxz  uvx  uv  ktuv  xz  bc",
    ),
    "dusk": _hour(
        14,
        (320, 112, 34),
        "ST2y  yYd  S13  y21S  12y  KST1  TU3  123  KS  kKST  23  bc",
        "KSTU  UVX  uvx  zxvu  vxz  tuAB  uvx  STU  AB  ktuv  xz  bc",
    ),
    "night": _hour(
        30,
        (176, 62, 24),
        "kKSe  esl  KeT  eSKK  SST  kKeT  STs  134  uA  ktKe  eT  Dd",
        "ktuA  vzZ  tuv  Auut  uuv  ttuv  uvx  K12  uA  ktuv  Av  BZ",
    ),
}
