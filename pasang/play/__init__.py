"""A game in progress, and what is kept from one launch to the next. No Qt."""
