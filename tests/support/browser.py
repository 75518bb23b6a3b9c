"""A real Chromium for tests. A conftest.py gets the fixtures with

from support.browser import browser, new_page, page  # noqa: F401
"""

import shutil
import threading

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from werkzeug.serving import make_server

from support.needs import lacking

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}

DISABLED_FEATURES = [
    # Each window would load the address bar's pop-ups, which costs a second of CPU time.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"),
    # This list replaces Playwright's own, which keeps the browser predictable and off the network.
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "AvoidCorsURLLoaderRestartOnRedirect"),
    *("AimEnabled", "LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying"),
    *("OptimizationHints", "PreconnectToSearch"),
]
CHROMIUM_FLAGS = ["--disable-gpu", f"--disable-features={','.join(DISABLED_FEATURES)}"]

# These only turn a hang into a failure, so they allow for a heavily loaded machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


# Playwright runs an event loop in this thread, which must not outlast the tests that use it.
@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if program is None:
        lacking("Chromium", "install it, as with `apt-get install chromium`")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Open pages, each with its own cookies; the options are those of `Browser.new_context`.

    A console error or an uncaught exception fails the test. Chromium also logs each 4xx or 5xx
    answer as an error, so a test that wants one names it: `new_page(expected_errors=["404"])`.
    """
    contexts, errors = [], []

    def open_page(expected_errors=(), **options):
        def record(message):
            if message.type == "error" and not any(e in message.text for e in expected_errors):
                errors.append(f"{message.text} ({message.location['url'][:200]})")

        defaults = {"viewport": DESKTOP, "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", record)
        context.on("weberror", lambda uncaught: errors.append(str(uncaught.error)))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not errors, "the browser reported errors:\n" + "\n".join(errors)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def serve():
    """Put an app that a test steps by hand on a port."""
    servers = []

    def start(app):
        servers.append(server := make_server("127.0.0.1", 0, app, threaded=True))
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        return f"http://127.0.0.1:{server.port}"

    yield start
    for server in servers:
        server.shutdown()


def assert_accessible(page):
    """Fail on any serious or critical finding of axe in the page as it stands."""
    # Preloading copies the style sheets in ways that a content security policy refuses.
    results = Axe().run(page, options={"resultTypes": ["violations"], "preload": False})
    findings = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in results.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not findings, "\n".join(findings)


def assert_fits_width(page):
    """Fail if the page scrolls sideways."""
    spill = page.evaluate("document.documentElement.scrollWidth - window.innerWidth")
    assert spill <= 0, f"the page is {spill} pixels too wide"
