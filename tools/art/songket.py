"""Songket: gold thread on dark cloth, with tailor's buttons as on school boards."""

from collections.abc import Callable

from tools.art.svg import around, document, gradient, grid, layer, piece, shadow, star, tag, use

STITCH = 4
GOLD = "#e9c063"


def images() -> dict[str, str]:
    return {
        "board.svg": board(),
        "black.svg": button(("#55525c", "#1b1a20", "#08080a"), edge="#9a94a8", thread="#6f6a7a"),
        "white.svg": button(("#ffffff", "#f3ecdd", "#c4b79f"), edge="#fffdf6", thread="#a8893f"),
        "blue.svg": brooch(star(2, 43, 43), ("#9fd6ff", "#2a7df0", "#113a9a")),
        "red.svg": brooch(star(8, 44, 33), ("#ffb09a", "#f0372f", "#930d14")),
    }


def weave(name: str, reach: int, woven: Callable[[int, int], bool]) -> str:
    """A motif as the loom makes it: floats of thread along rows, two threads to a row."""
    floats = []
    for y in range(-reach, reach + 1):
        start = None
        for x in range(-reach, reach + 2):
            if x <= reach and woven(x, y):
                start = x if start is None else start
            elif start is not None:
                left = (start - 0.5) * STITCH + 0.4
                length = (x - start) * STITCH - 0.8
                floats += [f"M{left:g},{y * STITCH + lift}h{length:g}" for lift in (-1, 1)]
                start = None
    return tag("path", id=name, d="".join(floats), fill="none", stroke_width=1.55)


def blossom(x: int, y: int) -> bool:
    """The eight-petalled flower of woven cloth."""
    far = max(abs(x), abs(y))
    near = min(abs(x), abs(y))
    return far == 0 or (0 < near <= 3 and near < far <= near + 3) or far == near == 5


def lozenge(x: int, y: int) -> bool:
    return abs(x) + abs(y) in (0, 2, 3, 5)


def shoot(x: int, y: int) -> bool:
    """Pucuk rebung, the bamboo shoot: a row of them edges the cloth."""
    return (abs(x) + y in (2, 0) and y >= -1) or (x, y) == (0, -1)


def board() -> str:
    band = [
        use(
            ("blossom", "lozenge")[n % 2],
            f"translate({40 + n * 57.5} 40)",
            stroke=(GOLD, "#e4dccf")[n % 2],
        )
        for n in range(16)
    ]
    seeds = [
        use("seed", f"translate({68.75 + n * 57.5} {y})")
        for n in range(15)
        for y in (20, 60)
        if n or y < 40
    ]
    shoots = [use("shoot", f"translate({92 + n * 34} 81) scale(1 .8)") for n in range(1, 24)]
    hem = tag("path", d="M7,7H993M73,73H927", stroke_width=3.2, stroke_dasharray="5 1")
    sprinkles = (
        use("seed", f"translate({180 + 71 * x + 0.5} {180 + 71 * y + 0.5})")
        for x in range(10)
        for y in range(10)
        if not (x in (4, 5) and y in (4, 5))
    )
    threads = tag(
        "pattern",
        tag("path", d="M0,1H2M2,3H4", stroke="#fff", stroke_opacity=0.075, stroke_width=1.4),
        tag("path", d="M3,0V2M1,2V4", stroke="#000", stroke_opacity=0.2, stroke_width=1.4),
        id="threads",
        width=4,
        height=4,
        patternUnits="userSpaceOnUse",
    )
    cloth = {"width": 1000, "height": 1000, "rx": 6}
    return document(
        1000,
        1000,
        tag(
            "defs",
            gradient("radial", "silk", "0 #6a2a5c", "1 #421539", r=0.7),
            gradient(
                "linear",
                "sheen",
                "0 #000 0.2",
                "0.3 #fff 0.05",
                "0.55 #000 0.08",
                "0.75 #fff 0.04",
                "1 #000 0.28",
                x2=1,
                y2=1,
            ),
            threads,
            weave("blossom", 6, blossom),
            weave("lozenge", 5, lozenge),
            weave("seed", 1, lambda x, y: abs(x) + abs(y) == 1),
            weave("shoot", 3, shoot),
            weave("lozenge-field", 12, lambda x, y: abs(x) + abs(y) <= 12 and not blossom(x, y)),
            tag("g", *band, *seeds, *shoots, hem, id="band"),
        ),
        layer(
            "Cloth",
            tag("rect", **cloth, fill="#220a20"),
            tag("rect", x=73, y=73, width=854, height=854, fill="url(#silk)"),
            tag("rect", **cloth, fill="url(#threads)"),
        ),
        layer("Border", *(use("band", f"rotate({90 * n} 500 500)") for n in range(4)), stroke=GOLD),
        layer(
            "Grid",
            tag(
                "path",
                d=grid(145, 145, 71),
                stroke_width=1.8,
                stroke_dasharray="5.6 1.5",
                opacity=0.8,
            ),
            tag("g", *sprinkles, opacity=0.3),
            stroke=GOLD,
        ),
        layer(
            "Gadong",
            tag("path", d=star(2, 58, 58), fill="#220a20", stroke="none"),
            tag("path", d=star(2, 52, 52), fill="#a9761c", stroke="none"),
            use("lozenge-field", stroke="#ffe08a"),
            use("blossom", stroke="#4a0830"),
            stroke=GOLD,
            transform="translate(500 500)",
        ),
        layer("Sheen", tag("rect", **cloth, fill="url(#sheen)")),
    )


def sewing(thread: str) -> str:
    """Two bars, since a cross is the mark of a captured token."""
    holes = around(4, tag("circle", cy=-10, r=4.4, fill="#1a0818"), 45)
    bars = tag("path", d="M-7,-7H7M-7,7H7", stroke=thread, stroke_width=3, stroke_linecap="round")
    return holes + bars


def button(shades: tuple[str, str, str], edge: str, thread: str) -> str:
    light, body, dark = shades
    return piece(
        shadow(46, 0.7),
        gradient("linear", "rim", f"0 {light}", f"0.5 {body}", f"1 {dark}", x2=1, y2=1),
        gradient("linear", "dish", f"0 {dark}", f"0.45 {body}", f"1 {light}", x2=1.3, y2=1.3),
        tag("circle", r=37, fill="url(#rim)", stroke=edge, stroke_width=1.6),
        tag("circle", r=27, fill="url(#dish)"),
        tag(
            "path",
            d="M-30,-11A32,32 0 0 1 -4,-31.7",
            fill="none",
            stroke="#fff",
            stroke_opacity=0.55,
            stroke_width=2.4,
            stroke_linecap="round",
        ),
        sewing(thread),
    )


def brooch(shape: str, shades: tuple[str, str, str]) -> str:
    light, body, dark = shades
    return piece(
        shadow(44, 0.7),
        gradient(
            "radial", "glaze", f"0 {light}", f"0.5 {body}", f"1 {dark}", cx=0.4, cy=0.35, r=0.65
        ),
        tag(
            "path",
            d=shape,
            fill="url(#glaze)",
            stroke="#ffe08a",
            stroke_width=4.5,
            stroke_linejoin="round",
        ),
        tag("g", around(16, tag("circle", cy=-21, r=1.7)), fill="#ffe9a8"),
        sewing("#ffe08a"),
    )
