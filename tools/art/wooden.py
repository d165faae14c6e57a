"""Wooden: a honey-coloured board in a dark frame, inlaid with an air muleh vine."""

import cmath
import math
import random

from tools.art.svg import (
    around,
    document,
    gradient,
    grid,
    layer,
    outline,
    piece,
    ribbon,
    shadow,
    star,
    tag,
    use,
)

FRAME = 74
WAVES = 10
WAVE = (1000 - 2 * FRAME) / WAVES
SWING = 18.5

PETAL = "M0,0C-3,-2 -7.4,-5.5 -6.4,-9.4C-5.5,-13 5.5,-13 6.4,-9.4C7.4,-5.5 3,-2 0,0Z"
LEAF = "M0,0C2,-5.6 10,-7.4 16,-4.8C19.5,-3.3 22,-1.6 25,0C22,1.6 19.5,3.3 16,4.8C10,7.4 2,5.6 0,0Z"
VEINS = "M0,0H22" + "".join(
    f"M{x},0l4,{side * reach}"
    for x, reach in ((3, 4), (7, 4.6), (11, 4), (15, 2.4))
    for side in (-1, 1)
)
BRASS = ("0 #fff0b4", "0.35 #e2b54e", "0.7 #a8741f", "1 #6b4210")


def images() -> dict[str, str]:
    return {
        "board.svg": board(),
        "black.svg": token(("#6f6a70", "#2b272d", "#0b090c"), gleam=0.42, rim="#a0744a"),
        "white.svg": token(("#ffffff", "#f5eedd", "#bfae8e"), gleam=0.9, rim="#fff3d6"),
        "blue.svg": blue_kas(),
        "red.svg": red_kas(),
    }


def grain(size: tuple[int, int], count: int, colours: tuple[str, str], seed: int) -> list[str]:
    """Fibres that all bend with one slow swell, as in a sawn plank."""
    rng = random.Random(seed)
    width, height = size
    dark, light = colours
    fibres = []
    for _ in range(count):
        y = rng.uniform(-20, height + 20)
        broad = rng.random() < 0.14
        start = 0 if broad else rng.uniform(-400, width - 200)
        end = min(width, width if broad else start + rng.uniform(400, 1100))
        xs = [max(start, 0) + (end - max(start, 0)) * n / 22 for n in range(23)]
        spine = [
            complex(x, y + 9 * math.sin(x / 210 + y / 130) + 3.5 * math.sin(x / 83 - y / 57))
            for x in xs
        ]
        fibres.append(
            tag(
                "path",
                d=outline((complex(round(p.real), round(p.imag, 1)) for p in spine), ""),
                stroke=light if rng.random() < 0.35 else dark,
                stroke_width=rng.uniform(7, 22) if broad else rng.uniform(0.5, 1.7),
                stroke_opacity=rng.uniform(0.03, 0.07) if broad else rng.uniform(0.06, 0.22),
            )
        )
    return fibres


def vine() -> str:
    """One half wave of the stem. Its tendril leaves the stem, and curls back around a flower."""
    stem = [complex(WAVE * n / 24, -SWING * math.sin(math.pi * n / 24)) for n in range(-1, 26)]
    heart = complex(WAVE / 2 + 1.5, 4)
    curl = [
        heart + cmath.rect(22.4 - 7.6 * (n / 48) ** 1.5, -math.pi / 2 + n / 48 * 1.8 * math.pi)
        for n in range(49)
    ]
    return tag(
        "g",
        tag("path", d=ribbon(stem, 3.8, 3.8)),
        tag("path", d=ribbon(curl, 3.4, 1)),
        use("leaf", "translate(62 -13) rotate(-24) scale(1.02)"),
        use("leaf", "translate(64 13) rotate(38) scale(.72)"),
        use("flower", f"translate({heart.real:.1f} {heart.imag + 0.6}) scale(1.08)"),
        tag("circle", cx=21, cy=23, r=1.8),
        tag("circle", cx=16, cy=18, r=1.3),
        id="vine",
    )


def motifs() -> list[str]:
    """A simpur leaf and flower. They take their colours from whatever uses them."""
    petals = around(
        5, tag("path", d=PETAL, fill="currentColor", stroke="#3a1c0c", stroke_width=0.7)
    )
    stamens = around(10, tag("path", d="M0,-3.4V-6", stroke="#a55a14", stroke_width=0.6))
    heart = tag("circle", r=2.7, fill="#fff6d8", stroke="#a55a14", stroke_width=0.7)
    veins = tag("path", d=VEINS, fill="none", stroke="#3a1c0c", stroke_width=0.65)
    return [
        tag("g", petals, stamens, heart, id="flower"),
        tag("g", tag("path", d=LEAF), veins, id="leaf"),
    ]


def border() -> str:
    waves = (
        use("vine", f"translate({FRAME + n * WAVE:.1f} 38) scale(1 {(-1) ** n})")
        for n in range(WAVES)
    )
    corner = tag(
        "g",
        tag("circle", r=29.5, fill="#2a1308"),
        tag("circle", r=29.5, fill="none", stroke="#d6a95a", stroke_width=1.6),
        around(5, use("leaf", "translate(9 0) scale(.74)"), -54),
        use("flower", "scale(1.6)"),
        transform="translate(41 41) rotate(-45)",
    )
    return tag("g", *waves, corner, id="border")


def gadong() -> str:
    petal = tag(
        "path", d="M-5.6,-35Q-6,-43 0,-48Q6,-43 5.6,-35Z", stroke="#6b4210", stroke_width=0.7
    )
    engraving = tag("path", d="M0,-5Q-6.5,-12 0,-21Q6.5,-12 0,-5Z")
    return layer(
        "Gadong",
        shadow(52, 0.5),
        tag("g", around(16, petal, 11.25), fill="#b98428", transform="scale(.86)"),
        tag("circle", r=34, fill="url(#brass)", stroke="#5b370c", stroke_width=0.8),
        tag("g", around(32, tag("circle", cy=-30.6, r=1.25)), fill="#fff2bd", opacity=0.8),
        tag("circle", r=27, fill="url(#hollow)", stroke="#5b370c", stroke_width=0.8),
        tag(
            "g",
            around(8, engraving),
            fill="#ffe9a2",
            fill_opacity=0.25,
            stroke="#5b370c",
            stroke_width=0.7,
            stroke_opacity=0.7,
        ),
        tag("circle", r=3.2, fill="url(#brass)", stroke="#5b370c", stroke_width=0.6),
        transform="translate(500 500)",
    )


def board() -> str:
    inner = 1000 - 2 * FRAME
    field = {"x": FRAME, "y": FRAME, "width": inner, "height": inner}
    turns = [f"rotate({90 * n} 500 500)" for n in range(4)]
    rail = tag(
        "g",
        tag("rect", width=1000, height=FRAME, fill="url(#rail)"),
        tag("g", *grain((1000, FRAME), 60, ("#120602", "#9a5a2c"), 3), fill="none"),
        id="side",
        clip_path="url(#mitre)",
    )
    definitions = tag(
        "defs",
        gradient("linear", "honey", "0 #e0b06a", "0.5 #d39c55", "1 #c58a46", x2=1, y2=1),
        gradient("radial", "vignette", "0.55 #5a2c0c 0", "1 #5a2c0c 0.3", r=0.75),
        gradient("linear", "rail", "0 #5a2e16", "0.12 #46220f", "1 #361a0b", x2=0, y2=1),
        gradient("linear", "brass", *BRASS, x2=1, y2=1),
        gradient(
            "radial", "hollow", "0 #f0cb6c", "0.55 #b07c24", "1 #4f2e08", cx=0.62, cy=0.66, r=0.72
        ),
        gradient("linear", "sunk", "0 #2a1000 0.45", "1 #2a1000 0", x2=0, y2=1),
        tag("clipPath", tag("rect", width=1000, height=1000, rx=16), id="edge"),
        tag("clipPath", tag("rect", **field), id="field"),
        tag(
            "clipPath", tag("path", d=f"M-1,0H1001L{1001 - FRAME},{FRAME}H{FRAME - 1}Z"), id="mitre"
        ),
        *motifs(),
        vine(),
        border(),
        rail,
    )
    sunk = tag("rect", x=FRAME, y=FRAME, width=inner, height=13, fill="url(#sunk)")
    lines = {"d": grid(140, 140, 72), "fill": "none", "stroke_linecap": "square"}
    return document(
        1000,
        1000,
        definitions,
        layer(
            "Frame",
            tag("rect", width=1000, height=1000, fill="#361a0b"),
            *(use("side", turn) for turn in turns),
            tag(
                "rect",
                x=1,
                y=1,
                width=998,
                height=998,
                rx=15,
                fill="none",
                stroke="#8a5429",
                stroke_width=2,
            ),
            tag(
                "rect",
                x=6,
                y=6,
                width=988,
                height=988,
                rx=11,
                fill="none",
                stroke="#d6a95a",
                stroke_opacity=0.7,
            ),
            clip_path="url(#edge)",
        ),
        layer(
            "Air muleh",
            tag(
                "g",
                *(use("border", turn) for turn in turns),
                fill="#150802",
                color="#150802",
                transform="translate(.9 1.3)",
            ),
            tag("g", *(use("border", turn) for turn in turns), fill="#d2a257", color="#f6cf5a"),
        ),
        layer(
            "Wood",
            tag("rect", **field, fill="url(#honey)"),
            tag("g", *grain((1000, 1000), 420, ("#7a4216", "#ffe2a8"), 7), fill="none"),
            tag("rect", **field, fill="url(#vignette)"),
            sunk,
            tag("g", sunk, transform="matrix(0 1 1 0 0 0)"),
            clip_path="url(#field)",
        ),
        layer(
            "Grid",
            tag("rect", **field, fill="none", stroke="#1d0c04", stroke_width=5),
            tag("rect", **field, fill="none", stroke="#e3bb6c", stroke_width=2),
            tag(
                "path",
                **lines,
                stroke="#ffe7b5",
                stroke_width=1.6,
                opacity=0.55,
                transform="translate(1 1.2)",
            ),
            tag("path", **lines, stroke="#5d3212", stroke_width=1.7, opacity=0.85),
        ),
        gadong(),
    )


def token(shades: tuple[str, str, str], gleam: float, rim: str) -> str:
    light, body, dark = shades
    return piece(
        shadow(45),
        gradient(
            "radial", "body", f"0 {light}", f"0.5 {body}", f"1 {dark}", cx=0.38, cy=0.32, r=0.74
        ),
        gradient("radial", "gleam", f"0 #fff {gleam}", "1 #fff 0"),
        gradient("radial", "bounce", f"0.86 {rim} 0", f"1 {rim} 0.4", cx=0.44, cy=0.41, r=0.6),
        tag("circle", r=37, fill="url(#body)"),
        tag("circle", r=37, fill="url(#bounce)"),
        tag("ellipse", cy=-20, rx=16, ry=10, fill="url(#gleam)", transform="rotate(-34)"),
    )


def blue_kas() -> str:
    """A faceted lozenge, to tell it from Red's flower without colour."""
    shades = ("#4f9cf5", "#14419c", "#2563cf", "#9fd0ff")
    facets = (
        tag("path", d="M0,-37L37,0L18,0L0,-18Z", fill=shade, transform=f"rotate({90 * n})")
        for n, shade in enumerate(shades)
    )
    diamond = {"d": star(2, 41, 41), "stroke_linejoin": "round"}
    return piece(
        gradient("linear", "brass", *BRASS, x2=1, y2=1),
        gradient("linear", "table", "0 #7dbbff", "1 #1b55c4", x2=1, y2=1),
        tag("filter", tag("feGaussianBlur", stdDeviation=2), id="soft"),
        tag(
            "path",
            d=star(2, 45, 45),
            opacity=0.6,
            transform="translate(1.5 3)",
            filter="url(#soft)",
        ),
        tag("path", **diamond, stroke="#4a2a08", stroke_width=8),
        tag("path", **diamond, fill="url(#brass)", stroke="url(#brass)", stroke_width=6),
        tag("path", d=star(2, 38.4, 38.4), fill="#0b2560"),
        *facets,
        tag("path", d=star(2, 18, 18), fill="url(#table)", stroke="#d6ebff", stroke_width=0.7),
        tag("path", d=star(4, 9, 1.6), fill="#fff", transform="translate(-9 -9)"),
    )


def red_kas() -> str:
    """A simpur flower in red enamel."""
    shape = "M0,0C-10,-7 -23,-19 -19.5,-31C-16,-44 16,-44 19.5,-31C23,-19 10,-7 0,0Z"
    petals = around(5, tag("path", d=shape))
    return piece(
        shadow(46),
        gradient("linear", "brass", *BRASS, x2=1, y2=1),
        gradient(
            "radial",
            "enamel",
            "0.2 #7c0a14",
            "0.65 #d62430",
            "1 #ff6a58",
            gradientUnits="userSpaceOnUse",
            cx=0,
            cy=0,
            r=42,
        ),
        tag("g", petals, stroke="#4a2a08", stroke_width=5),
        tag("g", petals, fill="url(#enamel)", stroke="#ecc465", stroke_width=2.6),
        around(
            5, tag("path", d="M-11,-32Q0,-39.5 11,-32Q0,-35.5 -11,-32Z", fill="#fff", opacity=0.5)
        ),
        tag("g", around(15, tag("circle", cy=-13.5, r=1.5)), fill="#ffe9a2"),
        tag("circle", r=9.5, fill="url(#brass)", stroke="#4a2a08", stroke_width=0.8),
    )
