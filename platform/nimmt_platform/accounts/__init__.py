"""Users, their passwords, API tokens and one-time links."""
