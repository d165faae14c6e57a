"""An image file of any kind, which can be drawn at any size."""

from PIL import Image

from pasang.imaging import pictures
from pasang.imaging.kinds import MOST_FRAMES
from pasang.imaging.pictures import Film
from pasang.system.files import fault
from pasang.system.i18n import tr
from pasang.themes import svg
from pasang.themes.drawing import Drawing
from pasang.themes.source import Source

Sheet = tuple[int, int]  # How many frames a picture holds, across and down.
SINGLE: Sheet = (1, 1)


class Original:
    """A drawing, or a picture that may be animated. `warnings` name what will not be drawn."""

    def __init__(self, data: bytes, name: str, source: Source, enough: int | None = None) -> None:
        """A picture may be reduced as it is read, as long as its longer side stays `enough`."""
        self.name = name
        self.warnings: list[str] = []
        self.drawing: Drawing | None = None
        self.film = Film([])
        self.size: tuple[float, float]
        if not data.strip():
            raise fault(name, tr("it is empty"))
        if name.lower().endswith((".svg", ".svgz")) or svg.is_drawing(data):
            self.drawing = Drawing(data, name, source)
            self.warnings += self.drawing.warnings
            self.size = self.drawing.size
        else:
            self.film = self._read_film(data, enough)
            self.size = self.film.frames[0].size
        width, height = self.size
        self.aspect = width / height

    def strip(self, stated: int | None) -> Sheet:
        """Its frames as a theme's folder has them: as many as stated, or as its shape tells."""
        if self.film.durations:
            return SINGLE
        length = max(self.aspect, 1 / self.aspect)
        is_whole = abs(length - round(length)) < 0.02 * length**0.5
        count = stated or (round(length) if is_whole else 1)
        return (count, 1) if self.aspect >= 1 else (1, count)

    def draw(self, longest: float, sheet: Sheet = SINGLE, *, enlarge: bool = True) -> Film:
        """Each frame, with its longer side that long. Only a drawing gains by being enlarged."""
        across, down = SINGLE if self.film.durations else sheet
        if across * down > MOST_FRAMES:
            raise pictures.too_many_frames(self.name)
        whole_width, whole_height = self.size
        cell = whole_width / across, whole_height / down
        factor = longest / max(cell)
        if not (enlarge or self.drawing):
            factor = min(factor, 1)
        size = pictures.scaled_size(cell, factor)
        wholes = self.film.frames
        if self.drawing:
            frame_width, frame_height = size
            wholes = [self.drawing.draw(frame_width * across, frame_height * down)]
        self.check_visible(wholes)
        width = wholes[0].width / across
        height = wholes[0].height / down
        frames = [
            whole.crop((x * width, y * height, (x + 1) * width, (y + 1) * height))
            for whole in wholes
            for y in range(down)
            for x in range(across)
        ]
        resized = [frame.resize(size, Image.Resampling.LANCZOS) for frame in frames]
        return Film(resized, self.film.durations)

    def check_visible(self, frames: list[Image.Image]) -> None:
        """Raise if every frame is blank."""
        if not any(frame.getchannel("A").getbbox() for frame in frames):
            raise fault(self.name, tr("it is blank: nothing visible lies on its page"))

    def _read_film(self, data: bytes, enough: int | None) -> Film:
        try:
            return pictures.read_film(data, self.name, enough)
        except pictures.TooLongError as error:
            if not self.name.lower().endswith(".png"):
                raise
            # Format 1 allows a .png of any length, as a still.
            self.warnings.append(tr("{fault}, so it stands still", fault=error))
            return Film([pictures.as_shown(pictures.open_picture(data, self.name), enough)])


def squared(frame: Image.Image, side: int) -> Image.Image:
    """In the middle of a clear square."""
    square = Image.new("RGBA", (side, side))
    square.paste(frame, ((side - frame.width) // 2, (side - frame.height) // 2))
    return square
