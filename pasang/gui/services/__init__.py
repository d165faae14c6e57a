"""What pages share and nobody sees: workers, the game, the stores, sound and notices."""
