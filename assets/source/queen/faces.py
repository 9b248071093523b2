"""The lady's face: dried clay, turned three quarters to the right."""

from assets.source.kit.canvas import Canvas, grid

_BROW = """
    ..mmmnnnnnnnnm..
    .mnonnVXXnnXXVm.
    mnonnVXXXXnXXXV.
"""
_EYES = {
    "glare": """
        monnkkXXXXXXXXk.
        monm12kkVXXXVkk.
        mnmkkk1kkVXkk1kk
        mnmVkddRkkXkdRk.
        mnmVXkkkVXXXkkV.
    """,
    "shut": """
        monnkkkXXXXXXkk.
        monmVXXkkXXXkXV.
        mnmk1222XXXX221k
        mnmVk111kXXk11k.
        mnmVXkkkXXXXkkV.
    """,
    "wide": """
        monnVkkkXXXXkkV.
        monmV222kXXk222.
        mnmkkkkkXXXXkkkk
        mnmVkdRdkXXkRdk.
        mnmVXkddXXXXddV.
    """,
}
_NOSE = """
    mnmUXoXXXXXXXXV.
    mdbUVXXXXXXXVXV.
"""
_MOUTHS = {
    "smirk": """
        mcbmVXXXXXXUXV..
        .RmmUXXXXXXXX1..
        ....UVXX11111...
        .....UVXX22XV...
        .......UVXXV....
        .........UV.....
    """,
    "grin": """
        mcbmVXkXXXXUXV..
        .RmmUX1k11111V..
        ....UVX1wwww1...
        .....UVX122XV...
        .......UVXXV....
        .........UV.....
    """,
    "open": """
        mcbmVXXXXXXUXV..
        .RmmUX1111111V..
        ....UV1wkkkw1...
        ....UVX1kkk1V...
        .....UV1rRr1....
        ......UV222V....
        ........UVV.....
    """,
}


def face(expression: str) -> Canvas:
    """`expression` names the eyes and the mouth, as in "glare smirk"."""
    eyes, mouth = expression.split()
    return grid(_BROW + _EYES[eyes] + _NOSE + _MOUTHS[mouth]).cropped(-1, -1, 18, 21).outline()
