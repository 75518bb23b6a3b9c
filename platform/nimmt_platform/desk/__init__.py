"""The organiser's desk: what admins see and do, and the log of it."""
