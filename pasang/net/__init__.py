"""Playing across a network. Only `server`, `links` and `discovery` touch sockets."""
