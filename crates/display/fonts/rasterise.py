"""Writes the smooth sheets: python3 rasterise.py Nunito-Bold.ttf (needs Pillow)."""

import sys
from math import cos, pi, sin
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

Points = list[tuple[float, float]]

# Name, pixels to the em, rows above the baseline, rows in all.
SHEETS = [("10", 10, 9, 11), ("12", 12, 10, 13), ("16", 16, 13, 17), ("24", 24, 20, 25)]
SHADES = ".-+#"
RAISED = {"ⁿ": "n", "⁻": "−", "¹": "1"}
# Signs that are drawn, as strokes or as one filled polygon, in a square as tall as a capital.
STROKES: dict[str, list[Points]] = {
    "→": [[(0, 0.55), (1, 0.55)], [(0.65, 0.2), (1, 0.55), (0.65, 0.9)]],
    "←": [[(0, 0.55), (1, 0.55)], [(0.35, 0.2), (0, 0.55), (0.35, 0.9)]],
    "↓": [[(0.4, 0), (0.4, 0.95)], [(0.05, 0.6), (0.4, 0.95), (0.75, 0.6)]],
    "≤": [[(0.65, 0.1), (0, 0.37), (0.65, 0.64)], [(0, 0.93), (0.65, 0.93)]],
    "✓": [[(0, 0.55), (0.3, 0.9), (0.9, 0.1)]],
}
STAR = [
    (0.62 + reach * sin(point * pi / 5), 0.55 - reach * cos(point * pi / 5))
    for point, reach in enumerate([0.7, 0.33] * 5)
]
STROKES["☆"] = [STAR + STAR[:2]]
POLYGONS: dict[str, Points] = {
    "◀": [(0, 0.5), (0.7, 0.05), (0.7, 0.95)],
    "▶": [(0, 0.05), (0.7, 0.5), (0, 0.95)],
    "★": STAR,
}
FINE = 8


def draw(letter: str, em: int, baseline: int, rows: int) -> Image.Image:
    image = Image.new("L", (2 * em, rows))
    if letter in STROKES or letter in POLYGONS or letter == "●":
        image = image.resize((FINE * image.width, FINE * rows))
        pen, side = ImageDraw.Draw(image), round(0.72 * em)

        def place(points: Points) -> Points:
            return [(FINE * (2 + x * side), FINE * (baseline + (y - 1) * side)) for x, y in points]

        for stroke in STROKES.get(letter, []):
            pen.line(place(stroke), 255, FINE * em // (16 if letter == "☆" else 8), "curve")
        if letter in POLYGONS:
            pen.polygon(place(POLYGONS[letter]), 255)
        if letter == "●":
            pen.ellipse(place([(0, 0.05), (0.9, 0.95)]), 255)
        return image.reduce(FINE)
    if letter in RAISED:
        lift = 0.3 if letter == "¹" else 0.4
        letter, em, baseline = RAISED[letter], round(0.66 * em), baseline - round(lift * em)
    font = ImageFont.truetype(sys.argv[1], em)
    ImageDraw.Draw(image).text((2, baseline), letter, 255, font, "ls")
    return image


def columns(letter: str, em: int, baseline: int, rows: int) -> list[list[int]]:
    """The glyph without its margins, since one blank column is set between any two."""
    if letter == "␣":
        return [[0] * rows] * (em // 4)
    image = draw(letter, em, baseline, rows)
    shades = [min(3, round(level / 78)) for level in image.tobytes()]
    found = [shades[x :: image.width] for x in range(image.width)]
    # Small type is set tighter: the faintest edge of a letter is dropped with the margin.
    inked = [x for x, column in enumerate(found) if max(column) > (1 if em < 16 else 0)]
    # The largest type is set looser, with a second blank column.
    return found[inked[0] : inked[-1] + 1] + [[0] * rows] * (em >= 24)


folder = Path(__file__).parent
letters = [line[0] for line in (folder / "pixel-small.txt").read_text("utf-8").splitlines()]
for name, *size in SHEETS:
    glyphs = {letter: columns(letter, *size) for letter in letters}
    # Digits share one width, so that a count does not jitter as it changes.
    for digit in "0123456789":
        spare, blank = len(glyphs["0"]) - len(glyphs[digit]), [[0] * size[-1]]
        glyphs[digit] = blank * ((spare + 1) // 2) + glyphs[digit] + blank * (spare // 2)
    lines = [
        " ".join([letter] + ["".join(SHADES[shade] for shade in row) for row in zip(*glyph)])
        for letter, glyph in glyphs.items()
    ]
    (folder / f"smooth-{name}.txt").write_text("\n".join(lines) + "\n", "utf-8")
