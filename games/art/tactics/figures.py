"""Each unit's head and body, facing right."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """The parts that a unit is posed from."""

    head: str
    body: str
    legs: str
    """The colours of a leg and its boot."""
    hand: str
    weapon: str
    glow: str = "UcC7"


FIGURES = {
    "knight": Figure(
        """
        ..oeeo......
        .oeerre.....
        oer.6776....
        er.677665...
        r.67766554..
        ..6yyyyyoo..
        ..65nnPnnn..
        ..54nP0PP0..
        ..54dP0PP0..
        ...43dPPPd..
        """,
        "776uUUu65. 6cccc5yU4. .cUyUuUyu. .cyYyuUyu. .UUyUubyb. ..UuuUUuu. ...u......",
        "53",
        "6",
        "sword",
    ),
    "archer": Figure(
        """
        .e..........
        .Pe.aaaa....
        ..eaCaaaaT..
        ..aaaaaaaTT.
        .aaTTTTTTTTT
        ..oyyooyoo..
        .ooyoPPoPP..
        .onoPP0PP0..
        .onndP0PP0..
        .n..ddPPPd..
        """,
        "7n.aaaaT.. nbaaanaaT. nbaaaanTT. .baaaTTnT. ..bnnybbb. ..aaaaTTT.",
        "tb",
        "P",
        "bow",
    ),
    "mage": Figure(
        """
        ...cU.......
        ..c.cUu.....
        ....cUUu....
        ...cUUUuu...
        ...yYyyoo...
        .ccUUUUUuuu.
        cUUuuuuuuNNN
        ..67nn6nn6..
        ..66nt0tt0..
        ..65nt0tt0..
        ..65.ntttn..
        """,
        "..7yUUyu.. .77UUyUu6. .76cUyUu5. ..cUUyuu.. ..cUUyuuN. .cUUUyuuN. .yyyyyooo.",
        "uN",
        "t",
        "staff",
    ),
    "elder": Figure(
        """
        ....PPPP....
        ...P77PPPd..
        ..6PPPPPPd..
        ..76P77P77..
        ..76dP0PP0..
        ..66dPPdPP..
        ...6777777..
        """,
        "..tn67776. .ttnn7765. .tnnnn76b. .tnnnn6bb. ..ssdyddt. .tnnnnnbb. .tnnnnbbb.",
        "bB",
        "P",
        "staff",
        "gGl7",
    ),
    "goblin": Figure(
        """
        .....eeer...
        ...eoeeerr..
        lG.errrrrRR.G
        .GGhGlGGGGhh.
        ..hgG0yGG0y.
        ...ghGGGlGG.
        ....h070707.
        .....ghhhg..
        """,
        "..GnnnbG.. .Ghntnbbh. ..rrryrR.. ..nbnnbb..",
        "hg",
        "G",
        "axe",
    ),
    "skeleton": Figure(
        """
        ....eerr....
        ...eerrrrR..
        ..eer77766R.
        ..er7777766.
        ..er7006005.
        ..rR70e60e5.
        ..rR6776065.
        .rRR.67676..
        """,
        ".errrrrR.. err67766.. er.1161... rR.67765.. rR..161... R..6655...",
        "65",
        "7",
        "bow",
    ),
    "ogre": Figure(
        """
        ...7......7.
        ...6.oooe.6.
        ...6oyooeee.
        ...ooRRoeRR.
        ..eoeY0eeY0.
        ..reeeeoeer.
        ...ee7RRR7r.
        ...re6eee6r.
        """,
        """
        ..5654reeerrr...
        .566543oooeeer..
        .44433ooooeeeer.
        ooee.bnooeeeeer.
        oeer.eebnoeeerr.
        oeer.eoeebneerr.
        ooer.reeeeebnr..
        .er..bnnyynnbb..
        .....tnntnnbnb..
        """,
        "rR",
        "o",
        "club",
    ),
    "warlock": Figure(
        """
        .y..........y
        .yo........yo
        ..yo.mmvv.yo.
        ..oymmvvvvyo.
        ...mmvvyvvV..
        ...mv11111V..
        ..mvv166655..
        ..mvV16e65e..
        ..mvV156655..
        ..vvVV1511...
        """,
        """
        ymmvvyyoVvvy
        .mvvvVpPVvV.
        .rmvv1ymVvV.
        .rmvv1yVVvV.
        rRmvv1yVVVV.
        rRmvV1y1VVV.
        rmvvV1y1VVVV
        RyyyoRyRooon
        """,
        "21",
        "5",
        "staff",
        "vmp7",
    ),
}
