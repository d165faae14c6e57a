"""Reading a real window from a picture of the screen."""

import numpy as np


def board_on_screen(picture):
    """The box of Wooden's board, or None until it is there. Only its frame is so dark a brown."""
    red, green, blue = np.asarray(picture.convert("RGB"), int).transpose(2, 0, 1)
    frame = (red > 40) & (red < 130) & (red - blue > 25) & (green < 0.72 * red) & (green > blue)
    columns, rows = (np.flatnonzero(frame.sum(axis) > 120) for axis in (0, 1))
    if not (len(columns) and len(rows)):
        return None
    width, height = columns[-1] - columns[0], rows[-1] - rows[0]
    return (
        (columns[0], rows[0], columns[-1], rows[-1])
        if width > 300 and abs(width - height) < 6
        else None
    )
