"""The reports, all drawn from one Result."""
