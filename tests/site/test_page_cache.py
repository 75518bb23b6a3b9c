import httpx

from nimmt_platform.web.page_cache import FRESH_SECONDS, PageCache
from support.pages import Reader


def test_strangers_share_a_page_for_a_moment_and_a_user_never_does(arena):
    now = [0.0]
    transport = httpx.WSGITransport(PageCache(arena.app, clock=lambda: now[0]))

    def read(path, **headers):
        with httpx.Client(transport=transport, base_url="http://localhost") as client:
            return client.get(path, headers=headers)

    arena.user("Quentin")
    cookie = "session=" + Reader(arena.app).sign_in("Quentin").client.get_cookie("session").value
    assert "Quentin" in read("/", Cookie=cookie).text
    first = read("/")
    assert "Quentin" not in first.text
    read("/competitions")

    arena.configure(name="Renamed ladder")
    assert (read("/").text, read("/").headers) == (first.text, first.headers)
    for fresh in (read("/", Cookie=cookie), read("/?search=x"), read("/competitions")):
        assert "Renamed ladder" in fresh.text
    now[0] += FRESH_SECONDS
    assert "Renamed ladder" in read("/").text
