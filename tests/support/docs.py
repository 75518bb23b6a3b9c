"""Running the examples in the documentation."""

import doctest
import re

from support.needs import CHECKOUT

_FENCE = re.compile(r"^```(\w*)[^\n]*\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def code_blocks(page, language="python"):
    """The text of each fenced block in one language. `page` is a path such as "docs/sdk.md"."""
    return [code for found, _, code in _blocks(page) if found == language]


def run_examples(page):
    """Run a page's `python` blocks and check its `pycon` sessions, in order, in one namespace.

    Returns the namespace. Examples may write files, so change to a scratch folder first.
    """
    namespace = {"__name__": "example"}
    blocks = [block for block in _blocks(page) if block[0] in ("python", "pycon")]
    assert blocks, f"{page} has no Python examples"
    for language, line, code in blocks:
        if language == "python":
            # The blank lines make a traceback point at the right line of the page.
            exec(compile("\n" * line + code, str(CHECKOUT / page), "exec"), namespace)
        else:
            _check_session(page, line, code, namespace)
    return namespace


def _blocks(page):
    text = (CHECKOUT / page).read_text(encoding="utf-8")
    for block in _FENCE.finditer(text):
        yield block[1], text.count("\n", 0, block.start(2)), block[2]


def _check_session(page, line, code, namespace):
    session = doctest.DocTestParser().get_doctest(code, namespace, str(page), str(page), line)
    runner = doctest.DocTestRunner(
        verbose=False, optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    )
    report = []
    result = runner.run(session, out=report.append, clear_globs=False)
    assert not result.failed, "".join(report)
    namespace.update(session.globs)
