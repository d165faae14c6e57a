"""Small helpers for writing SVG that is pleasant to open in Inkscape."""

import cmath
import math
from collections.abc import Iterable


def tag(name: str, /, *children: str, **attributes: object) -> str:
    """An element. Underscores in attribute names become hyphens."""
    written = "".join(
        f' {key.replace("_", "-")}="{number(value) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    if not children:
        return f"<{name}{written}/>"
    return "\n".join((f"<{name}{written}>", *children, f"</{name}>"))


def number(value: float) -> str:
    return f"{round(value, 2) + 0:g}"


def document(width: int, height: int, *children: str) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        ' xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}" height="{height}" viewBox="0 0 {width} {height}">\n'
        + "\n".join(children)
        + "\n</svg>\n"
    )


def piece(*children: str) -> str:
    """A piece drawn around the origin, within 50 units of it."""
    return document(100, 100, tag("g", *children, transform="translate(50 50)"))


def layer(label: str, *children: str, **attributes: object) -> str:
    names = {"inkscape:groupmode": "layer", "inkscape:label": label}
    return tag("g", *children, **names, **attributes)


def use(name: str, transform: str = "", **attributes: object) -> str:
    placed = {"transform": transform} if transform else {}
    return tag("use", **{"xlink:href": f"#{name}"}, **placed, **attributes)


def around(count: int, shape: str, start: float = 0) -> str:
    """A shape repeated around the origin."""
    turns = (f"rotate({number(start + 360 * n / count)})" for n in range(count))
    return "\n".join(tag("g", shape, transform=turn) for turn in turns)


def gradient(kind: str, name: str, *stops: str, **attributes: object) -> str:
    """Each stop is 'offset colour', with an opacity after it if need be."""
    fields = ([*stop.split(), "1"] for stop in stops)
    written = (
        tag("stop", offset=offset, stop_color=colour, stop_opacity=opacity)
        for offset, colour, opacity, *_ in fields
    )
    return tag(f"{kind}Gradient", *written, id=name, **attributes)


def outline(points: Iterable[complex], close: str = "Z") -> str:
    return "M" + " ".join(f"{number(p.real)},{number(p.imag)}" for p in points) + close


def star(tips: int, outer: float, inner: float, turn: float = 0) -> str:
    angles = (math.pi * (n / tips - 0.5) + turn for n in range(2 * tips))
    return outline(cmath.rect(inner if n % 2 else outer, a) for n, a in enumerate(angles))


def ribbon(spine: list[complex], start_width: float, end_width: float) -> str:
    """The outline of a stroke that tapers along its length."""
    left = []
    right = []
    for n, point in enumerate(spine):
        heading = spine[min(n + 1, len(spine) - 1)] - spine[max(n - 1, 0)]
        width = start_width + (end_width - start_width) * n / (len(spine) - 1)
        side = 1j * heading / abs(heading) * width / 2
        left.append(point + side)
        right.append(point - side)
    return outline(left + right[::-1])


def grid(left: float, top: float, step: float) -> str:
    """The lines of the board. The four segments that would meet the gadong are left out."""
    runs = [(n, 0, 10) for n in range(11) if n != 5] + [(5, 0, 4), (5, 6, 10)]
    return " ".join(
        f"M{number(left + a * step)},{number(top + n * step)}h{number((b - a) * step)} "
        f"M{number(left + n * step)},{number(top + a * step)}v{number((b - a) * step)}"
        for n, a, b in runs
    )


def shadow(radius: float, strength: float = 0.55) -> str:
    stops = (f"0.62 #100600 {strength}", f"0.82 #100600 {strength / 2.6:.2f}", "1 #100600 0")
    disc = tag("circle", cx=2, cy=4, r=radius, fill="url(#shadow)")
    return gradient("radial", "shadow", *stops) + "\n" + disc
