class Refusal(Exception):
    """The files hold no bot that can play. The message names the cause and the fix."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line
