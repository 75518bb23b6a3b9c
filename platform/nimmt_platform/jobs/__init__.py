"""Leased jobs. The database is the truth; a broker message is only a hint."""
