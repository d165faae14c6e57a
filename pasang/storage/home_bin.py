"""The home's bin of files, which knows that a player is more than a folder."""

from collections.abc import Sequence
from pathlib import Path

from pasang.system.bin import Bin, BinItem, BinKind


class HomeBin(Bin):
    """The bin of files, from which no player comes back to stand beside themselves."""

    def put_back(self, items: Sequence[BinItem]) -> list[Path]:
        """A player who has been restored from a backup gains what the backup lacked."""
        from pasang.storage import returning_players  # Here, since a launch need not load it.

        paths = []
        for item in items:
            if item.kind is BinKind.PLAYER:
                paths += returning_players.put_back(self, item, super().put_back)
            else:
                paths += super().put_back([item])
        return paths
