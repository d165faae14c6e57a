"""The pattern studio."""
