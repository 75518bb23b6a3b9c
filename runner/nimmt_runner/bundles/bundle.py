import hashlib
import io
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property


class UploadError(ValueError):
    """The files cannot be taken as a bot. The message names the cause and the fix."""


@dataclass(frozen=True)
class Bundle:
    """A bot's files by relative path, and the name of its class if the author chose one."""

    files: Mapping[str, bytes]
    class_name: str | None = None

    def __repr__(self) -> str:
        return f"Bundle({sorted(self.files)}, class_name={self.class_name!r})"

    @cached_property
    def digest(self) -> str:
        """The same for the same content, however it was saved or packed."""
        digest = hashlib.sha256(f"{self.class_name or ''}\0".encode())
        for path, content in sorted(self.files.items()):
            # Nothing else can refer to a lone file, so renaming it makes no new bot.
            name = path if len(self.files) > 1 else ""
            digest.update(f"{name}\0{len(content)}\0".encode())
            digest.update(content)
        return digest.hexdigest()

    def to_zip(self) -> bytes:
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            for path, content in sorted(self.files.items()):
                entry = zipfile.ZipInfo(path)
                entry.external_attr = 0o100644 << 16
                archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
        return packed.getvalue()

    @classmethod
    def from_zip(cls, data: bytes, class_name: str | None = None) -> "Bundle":
        """Undo `to_zip`. It checks nothing, so a stored bot opens whatever today's limits are."""
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return cls({path: archive.read(path) for path in archive.namelist()}, class_name)
