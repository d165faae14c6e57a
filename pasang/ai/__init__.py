"""The computer player. Only `levels` can be imported without numpy."""
