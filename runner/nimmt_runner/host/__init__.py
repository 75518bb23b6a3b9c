"""The code that runs beside a bot, in its process: it loads the bot, and speaks for it.

A container gets nothing else of the runner, so this package imports only itself and the SDK.
Nothing here is trusted, since the bot can change it all. The referee checks again what matters.
"""

from collections.abc import Collection
from pathlib import Path

__all__ = ["serve"]


def serve(requests: int, answers: int, folder: Path, importable: Collection[str]) -> None:
    """Answer requests on these descriptors, until they end or the bot fails."""
    # Imported late, so that those who need only `protocol` do not pay for numpy.
    from nimmt_runner.host import session

    session.serve(requests, answers, folder, importable)
