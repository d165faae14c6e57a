"""One sitting at the board, and what is kept from one to the next. No Qt."""
