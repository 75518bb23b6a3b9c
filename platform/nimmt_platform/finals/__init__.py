"""Finals: frozen entries, one complete round robin, and standings that stay."""
