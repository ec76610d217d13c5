"""The word-game solver: every word on a board, over eight neighbours."""
