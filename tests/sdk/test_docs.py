"""The examples in the SDK's pages run, and the reference leaves nothing out."""

import re

import pytest

import nimmt
from support.docs import run_examples
from support.needs import CHECKOUT

PAGES = ["docs/rules.md", "docs/sdk.md", "docs/replay-format.md", "docs/champion.md"]


@pytest.mark.parametrize("page", PAGES)
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, example in run_examples(page).items():
        if name.startswith("test_"):
            example()


def test_every_public_name_is_in_the_reference():
    text = "".join((CHECKOUT / page).read_text(encoding="utf-8") for page in PAGES)
    code = " ".join(re.findall(r"(?<!`)`([^`\n]+)`", text))
    names = set(nimmt.__all__)
    for name in nimmt.__all__:
        if isinstance(cls := getattr(nimmt, name), type):
            names.update(member for member in vars(cls) if not member.startswith("_"))
    assert names - set(re.findall(r"\w+", code)) == set()
