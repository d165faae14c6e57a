"""`pasang-window`: what a menu entry, an icon or a double-clicked file starts."""

import sys

from pasang import cli


def main() -> int:
    """Run `pasang`, with any failure shown in a message box."""
    return cli.main(from_desktop=True)


if __name__ == "__main__":
    sys.exit(main())
