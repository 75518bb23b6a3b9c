"""All that a bot's process gives up before any of the bot's code runs."""

import os
import resource
import sys
from contextlib import suppress
from pathlib import Path

from nimmt_runner.sandboxes.inside import allowed_paths, bot, landlock, linux, syscalls
from nimmt_runner.sandboxes.inside.packages import Library

_LIMITS = {
    resource.RLIMIT_NOFILE: 256,
    resource.RLIMIT_FSIZE: 0,
    # Unlike 0, a limit of 1 also stops a core dump that is piped to a crash reporter.
    resource.RLIMIT_CORE: 1,
    # Queued signals are counted for the whole user, so one bot could use up the worker's.
    resource.RLIMIT_SIGPENDING: 64,
}


class Unsupported(Exception):
    """This machine lacks something. The message gives the fix."""


class Confinement:
    """The limits, Landlock rules and seccomp filter. A parent prepares them for each fork."""

    def __init__(self, library: Library, *, needs_landlock: bool) -> None:
        self._landlocked = landlock.version() > 0
        if needs_landlock and not self._landlocked:
            raise Unsupported(
                "The kernel offers no Landlock. Use Linux 5.13 or later with `landlock` in its "
                "`lsm=` boot option, or use the docker sandbox."
            )
        self._filter = _compile_filter(library, self._landlocked)
        self._grants = allowed_paths.grants(library)

    def enter(self, spec: bot.BotSpec, parent: int) -> None:
        _raise_oom_score()
        linux.unshare_memory()
        _remove_openmp_markers(parent)
        linux.drop_privileges()
        # After the change of credentials, which can clear the parent-death signal.
        linux.die_with(parent)
        bot.limit_memory(spec.memory_mb)
        for which, limit in _LIMITS.items():
            bot.lower_limit(which, limit)
        if self._landlocked:
            landlock.restrict([*self._grants, (spec.folder, landlock.READ)])
        linux.load_filter(syscalls.for_process(self._filter, os.getpid()))


def _compile_filter(library: Library, landlocked: bool) -> bytes:
    """Build the seccomp filter. pyseccomp is importable only for as long as this takes."""
    tools = Library(origins={"pyseccomp": library.pyseccomp})
    tools.install()
    try:
        return syscalls.compile_filter(landlocked=landlocked)
    except (ImportError, AttributeError, RuntimeError, OSError) as error:
        raise Unsupported(
            f"The system-call filter cannot be built ({error}). Install libseccomp 2.5 or later "
            "(`apt install libseccomp2`) and pyseccomp (`pip install pyseccomp`)."
        ) from error
    finally:
        sys.meta_path.remove(tools)
        sys.modules.pop("pyseccomp", None)


def _raise_oom_score() -> None:
    """Have the kernel pick a bot if the machine or the container runs out of memory."""
    linux.set_inspectable(True)
    with suppress(OSError):
        Path("/proc/self/oom_score_adj").write_text("1000")


def _remove_openmp_markers(parent: int) -> None:
    """Delete the file that LLVM's OpenMP keeps for a process, and leaves if that is killed."""
    for pid in (parent, os.getpid()):
        with suppress(OSError):
            Path(f"/dev/shm/__KMP_REGISTERED_LIB_{pid}_{os.getuid()}").unlink()
