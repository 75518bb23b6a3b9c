import time


def wait_for(condition, what, seconds=120, pause=0.05):
    """Return the first true result of `condition()`. The limit only turns a hang into a failure."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(pause)
    return result
