"""Playing across a network. Only `server` touches sockets."""
