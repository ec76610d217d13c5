"""Setting problems where courses already live."""
