"""The code that runs on the far side of a sandbox, before and around a bot.

It imports nothing of the runner but this package and the host, since a container gets no more.
"""
