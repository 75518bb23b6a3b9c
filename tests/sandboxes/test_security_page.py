import re

from support.needs import CHECKOUT


def test_every_test_that_the_page_cites_exists():
    cited = set(re.findall(r"`(test_\w+)`", (CHECKOUT / "docs/security.md").read_text("utf-8")))
    sources = "".join(path.read_text("utf-8") for path in CHECKOUT.glob("tests/sandboxes/*.py"))
    assert cited
    assert cited <= set(re.findall(r"^def (test_\w+)", sources, re.MULTILINE))
