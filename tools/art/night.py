"""Night Sky: constellations above a water village, with the moon as the gadong."""

import io
import math
import random

import numpy as np
import resvg_py
from PIL import Image

from tools.art.svg import around, document, gradient, grid, star, tag, use

WIDTH = 1100
HEIGHT = 1050
LEFT = 160
TOP = 70
STEP = 78
SHORE = 990
FRAMES = 20


def images() -> dict[str, str | bytes]:
    frames = [2 * math.pi * n / FRAMES for n in range(FRAMES)]
    return {
        "board.png": board(),
        "white.png": raster(strip([white_star()]), 256),
        "black.png": raster(strip([dark_world()]), 256),
        "blue.svg": strip([blue_star(phase) for phase in frames]),
        "red.svg": strip([red_planet(phase) for phase in frames]),
    }


def raster(svg: str, width: int) -> bytes:
    return bytes(resvg_py.svg_to_bytes(svg, width=width, skip_system_fonts=True))


def strip(frames: list[str]) -> str:
    paints = tag(
        "defs",
        gradient("radial", "halo", "0.45 #ffeeb8 0.6", "1 #ffeeb8 0"),
        gradient("radial", "starlight", "0 #fff", "0.7 #fff6d6", "1 #ffe29a"),
        gradient("radial", "dusk", "0 #23263f", "0.6 #05060f", "1 #000", cx=0.35, cy=0.3, r=0.8),
        gradient("linear", "rim", "0 #e6ecff", "1 #98a2f0", x2=1, y2=1),
        gradient("radial", "corona", "0.68 #8fa0ff 0.65", "1 #8fa0ff 0"),
        gradient("radial", "blue-halo", "0.2 #4cc4ff 0.9", "1 #2a8cff 0"),
        gradient("radial", "red-halo", "0.4 #ff5a3c 0.6", "1 #ff5a3c 0"),
        gradient(
            "radial", "ember", "0 #ffc08a", "0.45 #ff4b33", "1 #9c1020", cx=0.36, cy=0.3, r=0.8
        ),
    )
    placed = (tag("g", f, transform=f"translate({100 * n + 50} 50)") for n, f in enumerate(frames))
    return document(100 * len(frames), 100, paints, *placed)


def white_star() -> str:
    return (
        tag("circle", r=48, fill="url(#halo)")
        + tag("path", d=star(4, 42, 12), fill="#fff3c8", opacity=0.85)
        + tag("circle", r=25, fill="url(#starlight)")
    )


def dark_world() -> str:
    """Eclipsed: its corona shows it against the night, and its face stays black."""
    return tag("circle", r=44, fill="url(#corona)") + tag(
        "circle", r=30, fill="url(#dusk)", stroke="url(#rim)", stroke_width=3.6
    )


def blue_star(phase: float) -> str:
    pulse = math.sin(phase)
    sparks = around(4, tag("circle", cy=-34, r=2.2, fill="#d9f5ff"), math.degrees(phase) / 4)
    return (
        tag("circle", r=46 + 3 * pulse, fill="url(#blue-halo)")
        + tag("path", d=star(4, 30 - 4 * pulse, 10, math.pi / 4), fill="#1d6dff")
        + tag(
            "path",
            d=star(4, 44 + 3 * pulse, 14),
            fill="#35b4ff",
            stroke="#d9f5ff",
            stroke_width=1.5,
        )
        + tag("path", d=star(4, 22 + 3 * pulse, 6), fill="#fff")
        + sparks
    )


def red_planet(phase: float) -> str:
    ring = {"fill": "none", "stroke": "#ffd9a8", "stroke_width": 3.6}
    moon = tag("circle", cx=42 * math.cos(phase), cy=13 * math.sin(phase), r=4.6, fill="#fff")
    in_front = math.sin(phase) >= 0
    return tag(
        "g",
        tag("circle", r=46 + 2 * math.sin(phase), fill="url(#red-halo)"),
        tag("path", d="M-42,0A42,13 0 0 1 42,0", **ring),
        "" if in_front else moon,
        tag("circle", r=26, fill="url(#ember)"),
        tag("path", d="M-42,0A42,13 0 0 0 42,0", **ring),
        moon if in_front else "",
        transform="rotate(-22)",
    )


def village(rng: random.Random) -> str:
    """Houses on stilts, a walkway between them, and a dome on the far bank."""
    dome = "M-46,0V-34H-30V-44H-24C-34,-70 -6,-76 0,-96C6,-76 34,-70 24,-44H30V-34H46V0Z"
    minaret = "M54,0V-104H51V-109H55C52,-120 59,-122 60,-132C61,-122 68,-120 65,-109H69V-104H66V0Z"
    parts = [tag("path", d=dome + minaret, fill="#141338", transform=f"translate(1012 {SHORE})")]
    parts.append(tag("path", d=f"M0,{SHORE - 10}H960", stroke="#07081c", stroke_width=2))
    x = 6.0
    while x < 900:
        width = rng.uniform(38, 66)
        wall = rng.uniform(15, 22)
        floor = SHORE - 10
        eaves = floor - wall
        rise = rng.uniform(10, 16)
        roof = f"M{x - 5:.0f},{eaves:.0f}l14,-{rise:.0f}H{x + width - 9:.0f}"
        roof += f"L{x + width + 5:.0f},{eaves:.0f}Z"
        stilts = "".join(f"M{x + 2 + n * (width - 6) / 4:.0f},{floor}h2v11h-2Z" for n in range(5))
        parts.append(tag("path", d=roof + stilts, fill="#07081c"))
        parts.append(
            tag("rect", x=x, y=floor - wall - 1, width=width, height=wall + 1, fill="#07081c")
        )
        parts += [
            tag("rect", x=x + 6 + 11 * n, y=floor - wall + 4, width=5, height=7, fill="#ffcf70")
            for n in range(int(width - 6) // 11)
            if rng.random() < 0.6
        ]
        x += width + rng.uniform(14, 44)
    return tag("g", *parts, id="village")


def board() -> bytes:
    rng = random.Random(4)
    stars = [
        tag(
            "circle",
            cx=rng.uniform(0, WIDTH),
            cy=rng.uniform(0, SHORE - 40),
            r=0.4 + rng.random() ** 5 * 1.3,
            opacity=rng.uniform(0.2, 0.85),
        )
        for _ in range(900)
    ]
    points = [
        tag("circle", cx=LEFT + STEP * x, cy=TOP + STEP * y, r=2.4)
        for x in range(11)
        for y in range(11)
    ]
    ripples = "".join(
        f"M{rng.uniform(0, WIDTH):.0f},{rng.uniform(SHORE + 3, HEIGHT):.0f}"
        f"h{rng.uniform(15, 70):.0f}"
        for _ in range(130)
    )
    craters = ((-11, -9, 8), (9, 6, 10), (-7, 16, 5), (13, -15, 4), (-20, 6, 3))
    moon = tag(
        "g",
        tag("circle", r=90, fill="url(#glow)"),
        tag("circle", r=36, fill="url(#moon)"),
        *(tag("circle", cx=x, cy=y, r=r, fill="#a8782c", opacity=0.3) for x, y, r in craters),
        transform=f"translate({LEFT + 5 * STEP} {TOP + 5 * STEP})",
    )
    scene = document(
        WIDTH,
        HEIGHT,
        gradient("radial", "glow", "0.3 #ffd98a 0.4", "1 #ffd98a 0"),
        gradient("radial", "moon", "0 #fff0bd", "1 #e9b451", cx=0.4, cy=0.35, r=0.7),
        gradient("linear", "water", "0 #54396f", "1 #0d1030", x2=0, y2=1),
        tag("g", *stars, fill="#fff"),
        tag(
            "path", d=grid(LEFT, TOP, STEP), stroke="#a9c0ff", stroke_opacity=0.26, stroke_width=1.2
        ),
        tag("g", *points, fill="#c9d8ff", opacity=0.75),
        moon,
        tag("rect", y=SHORE, width=WIDTH, height=HEIGHT - SHORE, fill="url(#water)"),
        village(rng),
        use("village", f"translate(0 {2 * SHORE}) scale(1 -1)", opacity=0.42),
        tag("path", d=ripples, stroke="#8c76bd", stroke_opacity=0.25),
    )
    drawn = Image.open(io.BytesIO(raster(scene, 1760))).convert("RGBA")
    picture = Image.alpha_composite(sky(drawn.size), drawn)
    corners = document(WIDTH, HEIGHT, tag("rect", width=WIDTH, height=HEIGHT, rx=22))
    picture.putalpha(Image.open(io.BytesIO(raster(corners, 1760))).getchannel("A"))
    saved = io.BytesIO()
    picture.save(saved, "PNG", optimize=True)
    return saved.getvalue()


def sky(size: tuple[int, int]) -> Image.Image:
    """The last of the sunset, and the Milky Way as clouds of noise along a diagonal."""
    rng = np.random.default_rng(4)
    x, y = np.meshgrid(np.linspace(0, 1, size[0]), np.linspace(0, 1, size[1]))
    heights = (0, 0.55, 0.82, 0.94)
    channels = ((14, 27, 50, 132), (20, 38, 46, 74), (62, 98, 112, 122))
    colour = np.dstack([np.interp(y, heights, channel) for channel in channels])
    clouds = np.zeros_like(x)
    for cells in (5, 11, 23, 47, 95):
        noise = Image.fromarray(rng.normal(size=(cells, cells)).astype(np.float32))
        clouds += np.asarray(noise.resize(size, Image.Resampling.BICUBIC)) / cells**0.7
    band = np.exp(-(((x * 0.8 + y - 0.82) / 0.2) ** 2)) * (0.6 + 0.8 * clouds).clip(0)
    colour += band[..., None] * np.dstack((30 + 28 * x, 44 - 16 * x, np.full_like(x, 56)))
    return Image.fromarray(colour.clip(0, 255).astype(np.uint8)).convert("RGBA")
