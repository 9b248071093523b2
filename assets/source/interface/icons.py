"""Small pictures for counters, results and the boss bar."""

from assets.source.kit.canvas import Canvas, grid
from assets.source.kit.output import Clip
from assets.source.kit.palette import BRASS, PEARL, PINK, STONE, WHITE, lookup

_SOAP = ".4444444443. 4ww333333332 4w3222222332 433233333432 433344444432 322222222221 .1111111111."
_DISH = ".kkkkkkkkkk. kkkkkkkkkkkk kkkkkkkkkkkk kkkkkkkkkkkk kkkkkkkkkkkk kkkkkkkkkkkS .SSSSSSSSSS."
_ICONS = {
    "icon_dirt": """
        .ww..w.w...w.
        wwww.w.w.w.w.
        wkwwwwwwwww..
        wwww.w.w.w.w.
        .ww..w.w...w.
        ....dDDC.....
        ..ZZDDDCZz...
        .ZZzvDCvZzvD.
        DDzvDDDCvvDDC
        CCCvCCCCCvCCB""",
    "icon_slime": """
        ....DC.C....
        .....CB.....
        ...pqqppo...
        .pqYqppppoo.
        .qmmppppmmo.
        pqwkmppmkwon
        ppwkppppkwon
        oppoommoooon
        .nnnnnnnnnn.""",
    "icon_crust": """
        wwwwwwl....
        rrrrrrr....
        wwwwwll....
        mmqqqmm....
        qwkqkwp....
        qqqqqqp....
        Yqmmmqqp...
        qqqqqqqqRr.
        Rrqoqqqprrr
        rrrpoppprrr
        .rroooorrr.""",
    "icon_snail": """
        .......ww.ww
        .......wk.wk
        ..llsT..q.q.
        .lwKKsT.q.q.
        lsKssKTSYqq.
        lsKsKKTSqqp.
        ssKTTTSSqmm.
        .TTKKKSqqp..
        qqpSSSqqpp..
        .33333333...""",
    "icon_magpie": """
        .ww.........
        wwwl..TTS...
        .wggfTSwwS..
        .fggfSSwkccc
        ..fffSSSSRR.
        CBSSSSSSS...
        BBBSwwwlS...
        ....wwll....
        ....c.c.....""",
    "icon_leaper": """
        .....CDDDC..
        ...R.BCCCCB.
        R..qqqqwww..
        RRqqYqqwkkq.
        .Rpqqqqwkkqw
        RRppqRqq1w1w
        r..pRrY22222
        ....pYYY111.""",
    "icon_lid_crab": """
        .ww.ww..c...
        .wk.wk..cl..
        ..y..y..cwl.
        .yyRRRR.cwl.
        yRRRRRRrclsc
        RRRRRkkrcls.
        .rYYYYr.bss.
        R.r..r.Rbs..
        R.r..r.Rb...""",
    "icon_puffer": """
        ...R..R..R..
        ....dccc....
        .R.dcwwcww..
        ..dccwkcwk..
        R.cccccccc22
        RRcRcccccc11
        R.bddddddb22
        ...bddddb...
        ..R..R...R..""",
    "icon_soot_bat": """
        ...s.....s...
        ...s3...3s...
        l..sTTTTTs..l
        2llTdSSSdTll2
        221TdkSkdT122
        211TSS3SST112
        2.1.TwSwT.1.2
        .....TTT.....""",
    "icon_ember": """
        .....R....
        ..R.RcR...
        ..RRcdcRR.
        .RcRdddcR.
        .RKKKKKKR.
        RKddKKddKR
        RKdkKKkdKR
        RKKccccKKR
        .RrrrrrrR.
        ..RR..RR..""",
    "icon_stoker": """
        .w.pqqp.w...
        .lpppppqqq..
        sTddTTddT...
        .TdkTTdkT...
        .TTTRRTTT.R.
        .UwcccccccKc
        .TTbxxxxxxxb
        .oo.xvvvvvv.
        .oo..s...s..""",
    "icon_slush": """
        ..UTTS......
        ...TSS......
        ...CCC......
        .UTTSSSS....
        ..lllllls...
        .lkklkkls...
        .llkllkRRRr.
        .llllllrs..r
        MlkkkllssL..
        MMLrrrrLLLJ.
        LLLJLLLLJJJ.""",
    "icon_walrus": """
        ...yyypp...
        ..kkyyykk..
        .ywwkpkwwp.
        .ywkkkkkwp.
        pYddYkYddYo
        YdYYqkYYYqq
        qoww111wwoq
        ppwlppowloo
        .owlooowlo.
        ..w.....w..""",
    "icon_gull": """
        ...Rr.......
        ..RRrr......
        .RRrrrr.....
        .wwwwwwl....
        KKKwwKKccc..
        K.KwkKKccccc
        .wwKKKlbbrbc
        .wwwwwl.....
        swwwwll.....
        ssllll......""",
    "icon_mangle": """
        .rR.......Rr.
        rwrrr...rrrwr
        rrrwrrRrrwrr1
        .1rrrRrrrrr1.
        ...11rrr11...
        ....rr1rr....
        ..rrwrrrwrr..
        .rr1.rrr.1r1.
        ......1......""",
    "icon_gulper": """
        ...cd...cd...
        ..pckpppckp..
        .ppppppppppo.
        qpVXXXXXXXVoq
        qpV1111111Voq
        q.oVVVVVVVo.q
        q..2333332..q
        .q..22222..q.""",
    "icon_boiler": """
        ...cdccb...
        ....TSK....
        ..KTTSKKK..
        .RRRRRRRrr.
        RddkRRRkddr
        RdddRcRdddr
        RKKKKKKKKKr
        RRkcRcRckrr
        .rrrrrrrrr.""",
    "icon_fatberg": """
        ...SSTTS...
        .cSSSSSSSc.
        ..NNMMMML..
        .NKKMMMKKL.
        .NdkMrMkdL.
        NMMMrrrMMLJ
        NMkkkkkkkLJ
        NMkwkckwkLJ
        .MMLLLLLLJ.""",
    "icon_duck": """
        ......ddc...
        .....ddccc..
        .....dcckcRR
        d....cccccRr
        dc...bcccb..
        dcddddccccc.
        cccdccbccccb
        .cccbbccccbb
        ..bbbbbbbba.""",
    "icon_lamp": """
        .....c.....
        ....cba....
        ..ccbbbaa..
        cccbbbbbaaa
        .kkkkkkkkk.
        .bddddddda.
        .bdddRddda.
        ..bdRRRda..
        ..bddRdda..
        ..kkkkkkk..
        ...cbbba...""",
    "icon_door": """
        ...XXVV...
        .XXffffVU.
        .XfgfefeU.
        XfgffefeeU
        XcccbbbbaU
        VfgffefeeU
        VfgffedceT
        VcccbbbbaT
        VfgffefeeT
        UeeeeeeeeT""",
    "icon_lever": """
        .RR........
        RdRr.......
        RRrr.......
        .rrw.......
        ...ws......
        ....ws.....
        ....dcb....
        ...dcgcb...
        .dccccbbba.
        .bbbbaaaaa.""",
    "icon_shine": """
        ....w.....d.
        ....w....dwd
        ...wwh....d.
        ..hwwhg.....
        wwwwwwhhg...
        ..hwwhg.....
        ...hhg...w..
        ....h...whg.
        ....g....g..""",
    "icon_lock": """
        ..wllss..
        .ws...sT.
        .ls...sT.
        dddcccccb
        dccckccba
        ccckkkbba
        cccckbbba
        ccbbkbbaa
        .baaaaaa.""",
    "icon_enemy": """
        .q........p.
        .qp.qqpp.po.
        .pqqYpppppo.
        qmmppppppmmo
        qwwmmppmmwwn
        pwwRkppkRwwn
        pppppppppoon
        opmwmmmmwmon
        .onmmmmmmnn.""",
    "icon_tick": """
        .........DD
        ........DDC
        .......DDCB
        DD....DDCB.
        DCD..DDCB..
        BCCDDDCB...
        .BCCCCB....
        ..BCCB.....
        ...BB......""",
    "icon_clock": """
        ...dcb...
        ..ddccb..
        .dwwKwlb.
        dwwwKwwlb
        cwwwKwwlb
        cwwwKKKla
        cwwwwwlla
        .blwllla.
        ..bbaaa..""",
    "icon_globe": """
        ...hhhgg...
        ..hDDhgDC..
        .hDDDDgDCC.
        hhDDDgggCCf
        hhhDgggCCCB
        hhggCggCCCB
        hgggCCggCBf
        ggggCCCgCBf
        .gggCCgffB.
        ..ggCffff..
        ...fffff...""",
    "icon_shield": """
        wwwwwllll
        whggwfffs
        wggwwlffs
        wgwwwwlfs
        wggwwlffs
        lgggffffs
        .lggfffs.
        .lggffes.
        ..lgfes..
        ...lss...""",
    "icon_ghost": """
        ...wwwl...
        .wwwwwwll.
        .wwwwwwwl.
        wwwKwwKwls
        wwwKwwKwls
        wwwwwwwlls
        wwwwwwllls
        lwlllllsls
        ll.lls.sss
        l...s....s""",
    "medal_bronze": """
        ...qqqpp...
        ..qpppppo..
        .qpmmmmppo.
        qppppppmpoo
        qpppmmmppon
        qppppppmpon
        pppppppmoon
        .ppmmmmoon.
        ..poooonn..
        ...onnnn...""",
    "medal_silver": """
        ...wwwwl...
        ..wwlllll..
        .wwlSSSlls.
        wwlllllSlls
        wlllllSllss
        wllllSlllss
        llllSllllss
        .lllSSSSss.
        ..lllllss..
        ...sssss...""",
    "medal_gold": """
        ......d......
        .....ddc.....
        ....ddccc....
        dddddcnccccbb
        .cddcnncccbb.
        ..cdccnccbb..
        ...dccnccb...
        ..dccnnncbb..
        ..dcccbccbb..
        .dccb...bbba.
        .cb.......aa.""",
}
_CROWN = """
    ..........d..........
    .........ddb.........
    .....d....c....c.....
    d....dc..dcb..cb....b
    dc...dc..dcb..cb...ba
    .dc..dcb.dcb.ccb..ba.
    .dcc.dcbdcRcbccb.bba.
    ..dcccccdRdrbcbbbba..
    ..dccccccrrrbbbbbaa..
    ...dcgccccrbbbfbaa...
    ...bbbbbbbbbaaaaaa...
"""


def clips() -> dict[str, Clip]:
    icons = {name: grid(rows) for name, rows in (_ICONS | {"crown": _CROWN}).items()}
    icons["icon_duck_empty"] = _silhouette(icons["icon_duck"])
    lemon = lookup(dict(zip(PINK, BRASS, strict=True)))
    blanched = lookup(dict(zip(PINK, (PEARL[0], PEARL[1], WHITE, WHITE), strict=True)))
    return {
        "soap_full": Clip([grid(_SOAP)]),
        "second_soap_full": Clip([grid(_SOAP).recoloured(lemon)]),
        "soap_empty": Clip([grid(_DISH)]),
        "soap_lost": Clip([grid(_SOAP).recoloured(blanched)]),
    } | {name: Clip.centred([icon.outlined()]) for name, icon in icons.items()}


def _silhouette(icon: Canvas) -> Canvas:
    shape = icon.copy()
    shape.bevel(icon.painted, STONE[0], STONE[1], STONE[0])
    return shape
