from pasang import folders
from tools.art import night, plain, songket, wooden

for folder, theme in {
    "wooden": wooden,
    "songket": songket,
    "night-sky": night,
    "plain": plain,
}.items():
    target = folders.shipped("themes") / folder
    target.mkdir(exist_ok=True)
    for name, content in theme.images().items():
        (target / name).write_bytes(content.encode() if isinstance(content, str) else content)
