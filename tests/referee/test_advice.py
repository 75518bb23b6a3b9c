"""Mistakes whose bare error would mislead get the right kind of fault, and the fix."""

import re
import sys

import pytest

from nimmt import Rules
from nimmt_runner.limits import Limits
from nimmt_runner.referee import validate
from support.referee import LIMITS, bot_source, bundle_of, match, verdict_on


@pytest.mark.parametrize(("depth", "kind"), [(20_000, "crash"), (10**8, "memory")])
def test_runaway_recursion_under_a_raised_limit(native, depth, kind):
    bot = bot_source("self.choose_card(view)", top=f"import sys; sys.setrecursionlimit({depth})")
    [fault] = match(native, bot, limits=Limits(cpu_seconds=9, memory_mb=16)).reports[0].faults
    # From 3.13, Python itself can die once the memory has run out at such a depth.
    died = sys.version_info >= (3, 13) and "Look for very deep recursion" in fault.describe()
    assert fault.kind == kind or died
    assert all(int(count) < 1000 for count in re.findall(r"repeated (\d+)", fault.detail))


def test_a_bot_that_asks_for_a_deeper_stack_is_told_to_do_without(native):
    deeper = "import resource\nresource.setrlimit(resource.RLIMIT_STACK, (2**26, 2**26))"
    assert "cannot change its limits" in verdict_on(native, bot_source(top=deeper)).message


def test_two_cards_in_a_tuple_are_pointed_to_play(native):
    bundle = bundle_of(bot_source(more="def choose_play(self, view): return view.hand[:2]"))
    verdict = validate(bundle, Rules(2, "hero"), sandbox=native, limits=LIMITS)
    assert "Play(card, other)" in verdict.message
