"""The code that runs beside a bot, in its process: it loads the bot, and speaks for it.

A container gets nothing else of the runner, so this package imports only itself and the SDK.
Nothing here is trusted, since the bot can change it all. The referee checks again what matters.
"""

from nimmt_runner.host.session import serve

__all__ = ["serve"]
