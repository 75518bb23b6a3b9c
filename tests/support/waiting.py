import time


def wait_for(condition, what, seconds=120, pause=0.05):
    """Return the first true result of `condition()`. The limit only turns a hang into a failure."""
    started = time.monotonic()
    while not (result := condition()):
        waited = time.monotonic() - started
        assert waited < seconds, f"gave up waiting for {what}"
        # Each question takes CPU time from what is waited for.
        time.sleep(pause * min(1 + 2 * waited, 8))
    return result
