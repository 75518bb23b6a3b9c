"""Reading text as people save it, and writing files whole."""

import pytest

from nimmt.internal import decode_text, whole_file

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_whatever_it_says(encoding):
    for text in "name,email\nбык,a@b.c\n", "x = '→ ★ €'\n", "Zoë" * 30:  # noqa: RUF001
        assert decode_text(text.encode(encoding), "cp1250") == (text, encoding)


def test_other_text_is_read_as_told():
    assert decode_text("José Peña".encode("cp1252")) == ("José Peña", "cp1252")
    assert decode_text("Dvořák".encode("cp1250"), "cp1250") == ("Dvořák", "cp1250")


def test_a_private_file_appears_only_when_whole(tmp_path):
    path = tmp_path / "secret"
    with pytest.raises(FileNotFoundError, match="elsewhere"), whole_file(path, private=True):
        (tmp_path / "elsewhere").read_bytes()
    assert not any(tmp_path.iterdir())
    with whole_file(path, private=True) as file:
        file.write(b"key")
        assert not path.exists()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"key", 0o600)
