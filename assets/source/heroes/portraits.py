"""The heroes' faces for the party panel, 20 pixels square."""

from assets.source.kit.canvas import grid
from assets.source.kit.output import Clip

_FACES = {
    "knight": """
        .ffff.ff......111...
        fwhhgfwhf..11144411.
        fhhhgfhgS11444433331
        fhg4SSSS144w43131321
        .ffSwww144w333131321
        fwSwww14433333131321
        fhSww144333222222211
        .Swww1332221111111k.
        .Slaa22111kkkkkkkkS.
        Sladca1kkkkkkkkkkklk
        Slaccakkkwhkkkkwhklk
        Slabbakkwwhhkkwwhklk
        Sllaawkkwhhhkkwhhklk
        Sslllwkkhhhgkkhhgklk
        Sslllwkkkggkkkkgkklk
        .Sslllwkkkkkkkkkklsk
        .Ssslllwwwwwwwwllsk.
        ..kssslllllllllssk..
        .1kkksssssssssskk1..
        13321kkkkkkkkkk2221.
    """,
    "wizard": """
        ..eeeehhggggfe......
        .ehhgggggffhgge.....
        ehgfeegffhhgggfe....
        ewwleehhhggggfffe...
        e332eTTTTTTTTTTTTT..
        egfeTwwwlwwwwlwwwlT.
        .eeTwwwlswwwlswwwlsT
        ...TlllsslllsslllssT
        ..TlwyyyyyyyyyyyyyT.
        .TwwywwwwwYYYYwwwww.
        .TwlwwVVVYYYYYYVVlw.
        .TwlyYYwkYYYYYwkYo..
        .TlsyYYkkYY44YkkYo..
        ..Tly33YYY4w33YY3o..
        .TwwlywwwY3332YwwwT.
        .Twwwwwwwww22wwwwwwT
        .TlwwsllwwwwwwwwlsT.
        .eTlwwwsss1111sswlT.
        egfTlwwwlww22wwwlTe.
        ggffTslwwwlwwwllsTfe
    """,
    "assassin": """
        ..kkkkkkkkkkkkkkkk..
        .kDDDDCDDDDCDDDCCCk.
        .kDCCBCCCDCCCBCCCBk.
        .kBBBBBBBBBBBBBBBAk.
        .ndddbbbbbbbbbbbbbk.
        .ndadccaacccccabcbk.
        .nddddcbdcccccccdbk.
        ..nddcbbbbbbbbbbbbk.
        .ndddbkkkkkkkkkkkkk.
        .naadkwwkkkkkkkwwkk.
        .nbddkwwwDDkkwwDDkk.
        .ndddkwwwDkkkwwDkkk.
        ..nddkkwwDDkkkwDDkk.
        .ndddbkkkkkbbkkkkkk.
        .ndadccbbbbccbbbbbk.
        .ndddccaacccccabcbk.
        kkbbbbbbbbbbbbbbbak.
        RRkkkkkkkkkkkkkkkk..
        rRRRkRRRRRRRrrrr1k..
        k1rrkkrrrrrrr111kBk.
    """,
}


def portrait(hero: str) -> Clip:
    return Clip([grid(_FACES[hero])], anchor=(0, 0))
