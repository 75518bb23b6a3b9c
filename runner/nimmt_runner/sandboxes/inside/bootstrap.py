"""A container's command: unpack the project's code from standard input, and boot it.

The image holds none of that code, so the two can never differ.
"""

import marshal
import os
import sys
from pathlib import Path


def read(count: int) -> bytes:
    data = b""
    while len(data) < count:
        data += os.read(0, count - len(data)) or sys.exit(1)
    return data


def main(folder: str, boot: str) -> None:
    for name, content in marshal.loads(read(int.from_bytes(read(8)))).items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_bytes(content)
    del sys.argv[:2]
    script = Path(folder, boot)
    exec(script.read_bytes(), {"__name__": "__main__", "__file__": str(script)})


if __name__ == "__main__":
    main(*sys.argv[1:3])
