"""Backups: writing one, seeing whose records it holds, restoring it, and undoing that."""
