"""The example of docs/play.md."""

from support.docs import code_blocks


def test_the_client_plays_a_seat(site, monkeypatch):
    monkeypatch.setenv("NIMMT_URL", site.url)
    (example,) = code_blocks("docs/play.md")
    names = {}
    exec(example, names)
    assert names["table"]["state"] == "over"
