"""What resvg draws. Anything else in a drawing is reworded for it, or else named in a warning.

The lists follow resvg's parser and its own list of what it leaves out, at version 0.48.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from PIL import ImageColor

from pasang.system.text import quoted
from pasang.themes.svg import SVG, local_name


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_ELEMENTS = _words("""
    a circle clipPath defs ellipse g image line linearGradient marker mask path pattern polygon
    polyline radialGradient rect stop style svg switch symbol text textPath tref tspan use filter
    feBlend feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
    feDisplacementMap feDistantLight feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR
    feGaussianBlur feImage feMerge feMergeNode feMorphology feOffset fePointLight
    feSpecularLighting feSpotLight feTile feTurbulence""")
_UNSEEN_ELEMENTS = _words("desc metadata title view")
_ATTRIBUTES = _words("""
    amplitude azimuth baseFrequency bias class clipPathUnits d diffuseConstant divisor edgeMode
    elevation exponent filterUnits gradientUnits href id in in2 intercept k1 k2 k3 k4 kernelMatrix
    kernelUnitLength lengthAdjust limitingConeAngle markerUnits maskContentUnits maskUnits mode
    numOctaves operator order orient patternContentUnits patternUnits points pointsAtX pointsAtY
    pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits radius requiredExtensions
    requiredFeatures result rotate scale seed slope specularConstant specularExponent spreadMethod
    stdDeviation stitchTiles style surfaceScale systemLanguage tableValues targetX targetY type
    values viewBox xChannelSelector yChannelSelector z
    baseProfile version role focusable tabindex name target title media filterRes zoomAndPan
    contentScriptType contentStyleType""")
_LENGTH_ATTRIBUTES = _words("""
    cx cy dx dy fr fx fy height markerHeight markerWidth offset r refX refY rx ry startOffset
    textLength width x x1 x2 y y1 y2""")
_COLOURS = _words("color fill flood-color lighting-color stop-color stroke background-color")
# What changes nothing in a still picture, or what editors write beside a form that is drawn.
_HARMLESS = re.compile(
    r"-.*|data-.*|aria-.*|font-(variant-.*|feature-settings|variation-settings|stretch)"
    r"|text-(align|anchor|indent|orientation|decoration-.*)|shape-(inside|padding|margin|subtract)"
    r"|solid-(color|opacity)|line-height|inline-size|white-space|direction|block-progression"
    r"|unicode-bidi|enable-background|color-(interpolation|rendering)|cursor|pointer-events"
    r"|user-select|transition.*|(max-|min-)?(width|height)|margin.*|position|top|left"
)
_NEUTRAL = _words("none normal auto inherit initial unset 0 0px")

_ANY = ".*"
_NUMBERS = r"[-+.,\d\se]*"
_LENGTHS = r"(?:[-+.,\d\s%]|px|pt|pc|mm|cm|in|em|ex|e)*+"
_LINK = r"""url\(\s*["']?#([^)"']*)["']?\s*\)"""
_TRANSFORMS = rf"(?:[\s,]*(?:matrix|translate|scale|rotate|skewX|skewY)\s*\({_NUMBERS}\))*+"
_FILTERS = (
    "url|blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|sepia|saturate"
)
# The values that are drawn, for each property that is.
_PROPERTIES = {
    **dict.fromkeys(
        _words("""
        alignment-baseline baseline-shift clip-rule color-interpolation-filters display
        dominant-baseline fill-rule font font-family font-kerning font-style font-variant
        font-weight image-rendering isolation mask-type mix-blend-mode overflow paint-order
        shape-rendering stroke-linecap text-decoration text-rendering transform-origin visibility
        writing-mode"""),
        _ANY,
    ),
    **dict.fromkeys(
        _words("""
        fill-opacity flood-opacity letter-spacing opacity stop-opacity stroke-dasharray
        stroke-dashoffset stroke-miterlimit stroke-opacity stroke-width word-spacing"""),
        _LENGTHS,
    ),
    **dict.fromkeys(_words("clip-path mask marker marker-start marker-mid marker-end"), _LINK),
    **dict.fromkeys(_words("transform gradientTransform patternTransform"), _TRANSFORMS),
    "filter": rf"(?:{_FILTERS})\(.*",
    "font-size": rf"{_LENGTHS}|[a-z-]+",
    "stroke-linejoin": "miter|miter-clip|round|bevel",
}
_SELECTOR = re.compile(r"(?:[\w\s.#*,>+-]|:first-child|\[[\w-]+(?:[~|]?=[^\]]*)?\])*+")
_OLD_COLOUR = re.compile(
    r"#[0-9a-f]{3,8}|currentcolor|transparent|context-(?:fill|stroke)"
    r"|rgba?\([\d.%\s]+,[\d.%\s]+,[\d.%\s]+(?:,[\d.\s]+)?\)"
    r"|hsla?\([\d.\s]+,[\d.%\s]+,[\d.%\s]+(?:,[\d.\s]+)?\)"
)
_DECLARATION = re.compile(r"(?<![\w-])([\w-]++)\s*+:([^;{}]{1,300}+)(?=[;}]|\Z)")
_SERIF = re.compile("serif|times|georgia|garamond|cambria|book|palatino|roman|mono|courier")


def reword(root: Element) -> None:
    """Write newer colours, and fonts that may be missing, in the ways that resvg knows."""

    def in_css(found: re.Match[str]) -> str:
        name, value = found.groups()
        return f"{name}:{_reworded(name, value)}"

    for element in root.iter():
        for key, value in element.items():
            if key == "style":
                element.set(key, _DECLARATION.sub(in_css, value))
            elif key in _COLOURS or key == "font-family":
                element.set(key, _reworded(key, value))
        if local_name(element.tag) == "style" and element.text:
            element.text = _DECLARATION.sub(in_css, element.text)


def not_drawn(root: Element) -> list[str]:
    """Each element, property and value that would be passed over, as its author wrote it."""
    ids = {element.get("id") for element in root.iter()}
    found: dict[str, None] = {}
    pending = [root]
    while pending:
        element = pending.pop()
        kind = local_name(element.tag)
        is_hidden = "display:none" in element.get("style", "").replace(" ", "")
        if SVG not in element.tag or kind in _UNSEEN_ELEMENTS or is_hidden:
            continue
        if kind not in _ELEMENTS:
            found[f"<{kind[:40]}>"] = None
            continue
        found |= dict.fromkeys(map(quoted, _faults_of(element, ids)))
        # A switch offers other programs something foreign, and has a drawing to fall back on.
        children = (c for c in element if kind != "switch" or local_name(c.tag) in _ELEMENTS)
        pending += reversed(list(children))
    return list(found)


def _faults_of(element: Element, ids: set[str | None]) -> Iterator[str]:
    declarations = _DECLARATION.findall(element.get("style", ""))
    if local_name(element.tag) == "style":
        sheet = re.sub(r"(?s)/\*.*?(?:\*/|\Z)", "", element.text or "")
        yield from re.findall(r"@(?!charset|namespace)[\w-]+", sheet)
        for rule in sheet.split("}"):
            selector, brace, body = rule.rpartition("{")
            if brace and "@" not in selector:
                is_for_variables = selector.strip() == ":root"
                if not (is_for_variables or _SELECTOR.fullmatch(selector)):
                    yield selector.strip()
                declarations += _DECLARATION.findall(body)
    for key, value in element.items():
        if key in _LENGTH_ATTRIBUTES:
            if value not in _NEUTRAL and not re.fullmatch(_LENGTHS, value):
                yield f"{key}: {value}"
        elif key not in _ATTRIBUTES and "}" not in key:
            declarations.append((key, value))
    for name, written in declarations:
        value = written.replace("!important", "").strip()
        link = re.match(_LINK, value)
        if not _is_drawn(name, value) or (link and link[1] not in ids and name in _COLOURS):
            yield f"{name}: {value}"


@lru_cache(4096)
def _is_drawn(name: str, value: str) -> bool:
    if not value or value in _NEUTRAL or _HARMLESS.fullmatch(name):
        return True
    if name in _COLOURS:
        return bool(re.match(_LINK, value)) or _is_old_colour(value)
    return name in _PROPERTIES and bool(re.fullmatch(_PROPERTIES[name], value, re.DOTALL))


def _is_old_colour(value: str) -> bool:
    value = value.lower()
    is_named = value in ImageColor.colormap and value != "rebeccapurple"
    return is_named or bool(_OLD_COLOUR.fullmatch(value))


@lru_cache(4096)
def _reworded(name: str, written: str) -> str:
    value, mark, priority = written.partition("!")
    value = value.strip()
    if name == "font-family" and value not in _NEUTRAL:
        # resvg ends every list with a serif, even that of Inkscape's usual font, Sans.
        is_sans = "sans" in value.lower() or not _SERIF.search(value.lower())
        return f"{value}, sans-serif{mark}{priority}" if is_sans else written
    if name not in _COLOURS or _is_drawn(name, value):
        return written
    from coloraide import Color

    try:
        colour = Color(value[:200]).convert("srgb")
    except (ValueError, ArithmeticError):
        return written
    return f"{colour.to_string(hex=True)}{mark}{priority}"
