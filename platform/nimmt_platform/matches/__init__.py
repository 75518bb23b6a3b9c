"""Finding matches, and handing out their replays, logs and faults."""
