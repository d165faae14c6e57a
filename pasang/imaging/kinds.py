"""The kinds of picture file, known without loading a library that reads them."""

# Of two files for one of a theme's images, the one whose suffix comes first is used.
SUFFIXES = (".svg", ".png", ".svgz", ".apng", ".webp", ".gif", ".jpg", ".jpeg", ".jfif", ".bmp")
# With the kinds that cannot be read, so that it is a reader of pictures that says so.
PICTURE_SUFFIXES = (*SUFFIXES, ".heic", ".heif", ".avif", ".tif", ".tiff")
MOST_FRAMES = 120
