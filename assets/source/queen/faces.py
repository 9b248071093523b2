"""The lady's face: dried clay, turned three quarters to the right."""

from assets.source.kit.canvas import Canvas, grid

_BROW = """
    ..mnnnnnnnnnnm..
    .mnoonVXXnnXXVm.
    mnoonVXXXXnXXXV.
"""
_EYES = {
    "glare": """
        monnkkXXXXXXXXk.
        nonV11kkXXXXkk1.
        nomkkkk1kXXk1kk.
        nnmVkddRkXXkdRk.
        nmUVXkkkXXXXkkV.
    """,
    "shut": """
        monnkkkXXXXXXkk.
        nonV111kkXXXk11.
        nomk1221XXXX121.
        nnmVk111kXXk11k.
        nmUVXkkkXXXXkkV.
    """,
    "wide": """
        monnVXkkkXXkkXV.
        nonVkk11XXXX1kk.
        nomVkdddkXXkddk.
        nnmVkdRdkXXkRdk.
        nmUVXkkkXXXXkkV.
    """,
}
_NOSE = """
    nmUVXnXXXXXXXVn.
    mdbVXnXXXXXXXXV.
"""
_MOUTHS = {
    "smirk": """
        .cbUVoXXXXVUUVV.
        .R.UVXkXXXXXXV..
        ...UVXX1kkkk1V..
        ....UVXX2221V...
        .....UVXXXXVV...
        .......UVXXV....
        .........UV.....
    """,
    "grin": """
        .cbUVkXXXXVUUVk.
        .R.UV1kkkkkkkk..
        ...UVX1wwlwwl1..
        ....UVX1kkkk1...
        .....UVX2221V...
        .......UVXXV....
        .........UV.....
    """,
    "open": """
        .cbUVXXXXXVUUVV.
        .R.UVk1kkkkkk1..
        ...UVXkwkkkwk...
        ...UVX1kkkkkk...
        ....UV1krrrk1...
        .....UV1rRr1....
        ......UV222V....
        .......UVXXV....
        .........UV.....
    """,
}


def face(expression: str) -> Canvas:
    """`expression` names the eyes and the mouth, as in "glare smirk"."""
    eyes, mouth = expression.split()
    return grid(_BROW + _EYES[eyes] + _NOSE + _MOUTHS[mouth]).cropped(-1, -1, 18, 21).outline()
