"""Writes the outline type: python3 subset.py Nunito-Bold.ttf Nunito-Medium.ttf

The metrics go to this folder, and the outlines to hanoi-host. Needs fonttools and uharfbuzz.
"""

import sys
from pathlib import Path

import uharfbuzz
from fontTools import subset
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).parent
OUTLINES = FOLDER / "../../host/fonts"
# Lengths are in thousandths of an em, which are Nunito's own units.
# Nunito has no arrows or stars. The painter draws them, in a cell of this width.
SIGN_WIDTH = 900
# Less kerning than this is under a pixel at any size in use.
LEAST_KERNING = 12
RAISED = {"ⁿ": "n", "⁻": "−", "¹": "1"}
RAISED_SCALE, RAISED_BY = 0.66, 340


def add_raised(font: TTFont) -> None:
    """Makes matching superscripts from the full-sized letters."""
    for sign, letter in RAISED.items():
        source, name = font.getBestCmap()[ord(letter)], f"uni{ord(sign):04X}"
        pen = TTGlyphPen(font.getGlyphSet())
        pen.addComponent(source, (RAISED_SCALE, 0, 0, RAISED_SCALE, 0, RAISED_BY))
        font["glyf"][name] = pen.glyph()
        font["hmtx"][name] = tuple(round(RAISED_SCALE * length) for length in font["hmtx"][source])
        for table in font["cmap"].tables:
            table.cmap[ord(sign)] = name
    font.setGlyphOrder(font["glyf"].glyphOrder)


def outlines(path: str, letters: str) -> TTFont:
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=[], name_IDs=[0, 1, 2, 5, 13, 14])
    options.drop_tables += ["GDEF", "GPOS", "GSUB", "STAT"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=letters)
    subsetter.subset(font)
    add_raised(font)
    return font


def kerning(shaper: uharfbuzz.Font, first: str, second: str) -> int:
    # Digits keep one width, so that a count does not jitter as it changes.
    if first.isdigit() or second.isdigit() or not (first + second).isascii():
        return 0
    text = uharfbuzz.Buffer()
    text.add_str(first + second)
    text.guess_segment_properties()
    uharfbuzz.shape(shaper, text, {"liga": False, "calt": False})
    plain = sum(shaper.get_glyph_h_advance(glyph.codepoint) for glyph in text.glyph_infos)
    return int(sum(place.x_advance for place in text.glyph_positions) - plain)


def metrics(path: str, font: TTFont, letters: str) -> str:
    shaper = uharfbuzz.Font(uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path)))
    sheet = ""
    for letter in letters:
        name = font.getBestCmap().get(ord(letter))
        pairs = {other: kerning(shaper, letter, other) for other in letters}
        words = [letter, str(font["hmtx"][name][0] if name else SIGN_WIDTH)]
        words += [f"{other}{by:+}" for other, by in pairs.items() if abs(by) >= LEAST_KERNING]
        sheet += " ".join(word.replace(" ", "␣") for word in words) + "\n"
    return sheet


def main() -> None:
    lines = (FOLDER / "pixel-small.txt").read_text("utf-8").splitlines()
    letters = "".join(line[0] for line in lines).replace("␣", " ")
    for weight, path in zip(["bold", "regular"], sys.argv[1:], strict=True):
        font = outlines(path, letters)
        font.save(OUTLINES / f"{weight}.ttf")
        (FOLDER / f"outline-{weight}.txt").write_text(metrics(path, font, letters), "utf-8")


main()
