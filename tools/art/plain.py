"""Plain: flat shapes and the strongest contrast, for projectors and low vision."""

from tools.art.svg import document, grid, layer, piece, star, tag


def images() -> dict[str, str]:
    outlined = {"stroke": "#000", "stroke_width": 6, "stroke_linejoin": "round"}
    return {
        "board.svg": document(
            1000,
            1000,
            layer("Ground", tag("rect", width=1000, height=1000, rx=20, fill="#d9dde0")),
            layer(
                "Grid",
                tag(
                    "path",
                    d=grid(90, 90, 82),
                    stroke="#4b5258",
                    stroke_width=2.5,
                    stroke_linecap="square",
                ),
            ),
            layer(
                "Gadong",
                tag("rect", x=-32, y=-32, width=64, height=64, rx=8, fill="#ffd21f", **outlined),
                # A store, with its roof and its door.
                tag("path", d="M-20,-2L0,-20 20,-2H14V18H5V5H-5V18H-14V-2Z", fill="#000"),
                transform="translate(500 500)",
            ),
        ),
        "black.svg": piece(tag("circle", r=35, fill="#000", **outlined)),
        "white.svg": piece(tag("circle", r=35, fill="#fff", **outlined)),
        "blue.svg": piece(
            tag("path", d=star(2, 45, 45), fill="#0057e7", **outlined),
            tag("path", d=star(2, 14, 14), fill="#fff"),
        ),
        "red.svg": piece(
            tag("path", d=star(5, 46, 27), fill="#e3170a", transform="translate(0 3)", **outlined),
            tag("circle", cy=3, r=10, fill="#fff"),
        ),
    }
