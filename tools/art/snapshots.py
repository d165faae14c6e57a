"""Mock phone photographs of a cloth and of drawings, for tests, benchmarks and the manual.

They have what makes real ones hard: lamplight, a hand's shadow, a table around the paper, ruled
lines, an outline that does not quite close, noise, and a camera that was held sideways.
"""

import cmath
import io
import math
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageChops, ImageDraw, ImageFilter

PHONE = (4000, 3000)

_DRAWN_AT = (1600, 1200)
Line = list[tuple[float, float]]


def write_five(folder: Path, size: tuple[int, int] = PHONE) -> dict[str, Path]:
    """By the role that each is meant for."""
    scenes = {
        "board": cloth(),
        "black": photographed(drawing("cat"), shadow=0.62),
        "white": photographed(drawing("cloud"), shadow=0.66, seed=2),
        "blue": photographed(drawing("fish", ruled=True), shadow=0.7, seed=3),
        "red": photographed(drawing("flower"), shadow=0.6, table=True, seed=4),
    }
    paths = {role: folder / f"IMG_{2041 + n}.JPG" for n, role in enumerate(scenes)}
    for role, scene in scenes.items():
        paths[role].write_bytes(jpeg(scene, size))
    return paths


def jpeg(scene: Image.Image, size: tuple[int, int] = PHONE) -> bytes:
    """Stored on its side, with a note of that and of where it was taken."""
    large = scene.resize(size, Image.Resampling.BICUBIC).convert("RGB")
    noise = np.random.default_rng(1).integers(0, 11, (size[1], size[0], 3), np.uint8)
    noisy = ImageChops.add(large, Image.fromarray(noise), offset=-5)
    notes = Image.Exif()
    notes[ExifTags.Base.Orientation] = 6
    notes[ExifTags.Base.Make] = "Telefon"
    notes.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (4, 53, 25)
    saved = io.BytesIO()
    noisy.transpose(Image.Transpose.ROTATE_90).save(saved, "JPEG", quality=88, exif=notes)
    return saved.getvalue()


def cloth() -> Image.Image:
    x, y = np.meshgrid(np.arange(_DRAWN_AT[0]), np.arange(_DRAWN_AT[1]), sparse=True)
    lozenge = abs(x // 6 % 20 - 10) + abs(y // 6 % 20 - 10)
    colours = np.array([(122, 20, 38), (226, 178, 74), (24, 84, 70), (240, 228, 200)])
    threads = np.select([np.isin(lozenge, (0, 3, 4, 10)), lozenge < 3, lozenge > 17], [1, 2, 3])
    weave = 0.85 + 0.15 * np.sin(y * math.pi / 1.5) * np.sin(x * math.pi / 3)
    folds = 0.92 + 0.12 * np.sin(x / 170 + y / 410) - 0.1 * y / _DRAWN_AT[1]
    return Image.fromarray((colours[threads] * (weave * folds)[..., None]).astype(np.uint8))


def drawing(subject: str, *, ruled: bool = False, scale: float = 300) -> Image.Image:
    """On white paper in even light. `scale` is about the figure's radius in pixels."""
    page = Image.new("RGB", _DRAWN_AT, "white")
    pen = ImageDraw.Draw(page)
    for y in range(20, _DRAWN_AT[1], 44) if ruled else ():
        pen.line([(0, y), (_DRAWN_AT[0], y + 18)], "#b4cbe6", 3)

    def placed(points: list[complex]) -> Line:
        return [(740 + scale * p.real, 560 + scale * p.imag) for p in points]

    def loop(centre: complex, radius: float, lobes: int = 0, depth: float = 0) -> list[complex]:
        angles = [math.tau * n / 160 for n in range(161)]
        wobble = [
            1 + 0.025 * math.sin(3 * a + 1) + depth * abs(math.sin(lobes * a / 2)) for a in angles
        ]
        return [centre + cmath.rect(radius * w, a) for w, a in zip(wobble, angles, strict=True)]

    def shape(points: list[complex], fill: str | None, line: str, width: int = 12) -> None:
        if fill:
            pen.polygon(placed(points), fill)
        pen.line(placed(points), line, width, joint="curve")

    if subject == "cat":
        for side in (-1, 1):
            shape([0.78 * side - 0.2j, 0.8 * side - 1.05j, 0.2 * side - 0.7j], "#26242a", "#18171b")
        shape(loop(0, 0.85), "#2b2930", "#18171b")
        for side in (-1, 1):
            shape(loop(0.33 * side - 0.12j, 0.15), "#e8d44a", "#18171b", 5)
        shape([-0.1 + 0.22j, 0.1 + 0.22j, 0.36j], "#e08a9a", "#e08a9a", 4)
    elif subject == "cloud":
        shape(loop(0, 0.75, 7, 0.25)[:-2], None, "#66646a", 8)  # Pencil, and not quite closed.
        for side in (-1, 1):
            shape(loop(0.26 * side - 0.12j, 0.05), "#444", "#444", 5)
        shape(loop(0.05j, 0.33)[18:62], None, "#555", 8)
    elif subject == "fish":
        shape([0.5, 1.1 - 0.5j, 1.0, 1.1 + 0.5j, 0.5], "#3b8fe0", "#143c8c")
        shape([complex(p.real - 0.15, 0.68 * p.imag) for p in loop(0, 0.85)], "#2f6fd6", "#143c8c")
        shape(loop(-0.58 - 0.12j, 0.11), "white", "#143c8c", 7)
    else:
        shape(loop(0, 0.5, 5, 0.95), "#e03434", "#8c1418")
        shape(loop(0, 0.24), "#f4cc38", "#8c1418", 8)
    pen.text((1180, 990), "Siti 3B", "#444", font_size=54)
    # Crayon leaves the paper's grain showing.
    grain = np.random.default_rng(5).random((600, 500)) ** 5 * 110
    specks = Image.fromarray(grain.astype(np.uint8)).resize(_DRAWN_AT, Image.Resampling.BICUBIC)
    page.paste("white", mask=specks)
    return page


def photographed(
    page: Image.Image, *, shadow: float, table: bool = False, seed: int = 1
) -> Image.Image:
    """`shadow` is the share of the light that is left where a hand's shadow crosses the page."""
    random = np.random.default_rng(seed)
    x, y = np.meshgrid(np.linspace(-1, 1, page.width), np.linspace(-1, 1, page.height), sparse=True)
    if table:
        wood = np.array((120, 78, 44)) * (1 + 0.14 * np.sin(90 * y + 4 * np.sin(5 * x)))[..., None]
        top = Image.fromarray(wood.astype(np.uint8))
        sheet = page.convert("RGBA").resize((1380, 1000)).rotate(5, expand=True)
        top.paste(sheet, (70, 40), sheet)
        page = top
    way = cmath.rect(1, random.uniform(0, math.tau))
    along = x * way.real + y * way.imag
    shade = 1 - (1 - shadow) / (1 + np.exp(-(along - 0.1 + 0.1 * np.sin(4 * y)) / 0.025))
    light = shade * (0.9 - 0.1 * (x * x + y * y) + 0.08 * x)
    channels = []
    for channel, warmth, haze in zip(page.split(), (1, 0.94, 0.82), (0, 3, 16), strict=True):
        lit = (np.asarray(channel) * 0.94 + 14) * light * warmth + (1 - shade) * haze
        channels.append(Image.fromarray(lit.clip(0, 255).astype(np.uint8)))
    return Image.merge("RGB", channels).filter(ImageFilter.GaussianBlur(1))
