"""The docker sandbox: a locked-down container for each bot."""
