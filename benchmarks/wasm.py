"""A WebAssembly bot's speed, beside the same C built natively: `python -m benchmarks.wasm`."""

import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.report import report
from nimmt import Rules
from nimmt_runner.bundles import house_entrant, load_entrant
from nimmt_runner.limits import Limits
from nimmt_runner.referee import play_match
from nimmt_runner.sandboxes import open_sandbox

SOURCE = Path(__file__).with_name("playouts.c")
TARGET = 0.7
ROUNDS = 3
CLANG = ("clang", "-O2", str(SOURCE), "-o")
WASI = ("--target=wasm32-wasi", "-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks")


def searches(log: str) -> tuple[float, list[str]]:
    """The fastest search's seconds, and what each search found."""
    seconds, found = zip(*map(str.split, log.splitlines()), strict=True)
    return min(map(float, seconds)), list(found)


def main() -> None:
    what = "a search in WebAssembly, in the native sandbox"
    if not shutil.which("clang"):
        report(what, "not measured. It needs clang and wasi-libc.")
        return
    native, wasm, starts = [], [], []
    with tempfile.TemporaryDirectory() as folder, open_sandbox("native") as sandbox:
        subprocess.run([*CLANG, f"{folder}/native"], check=True)
        subprocess.run([*CLANG, f"{folder}/bot.wasm", *WASI], check=True)
        table = [load_entrant(f"{folder}/bot.wasm"), house_entrant("lowest")]
        for _ in range(ROUNDS):
            ran = subprocess.run(
                f"{folder}/native", input="choose card\n" * 10, capture_output=True, text=True
            )
            began = time.perf_counter()
            result = play_match(
                table, Rules(2, deals=1), games=1, seed=1, sandbox=sandbox, limits=Limits(5)
            )
            played = result.reports[0]
            starts.append(time.perf_counter() - began - played.cpu_seconds + played.start_seconds)
            native.append(searches(ran.stderr))
            wasm.append(searches("".join(entry.text for entry in played.log)))
    assert native[0][1] == wasm[0][1], "both builds must find the same"
    share = min(native)[0] / min(wasm)[0]
    report(what, f"{share:.2f} of native speed", f"{TARGET} or more", share >= TARGET)
    report("starting its match", f"{starts[0]:.2f} s at first, and then {min(starts[1:]):.2f} s")


if __name__ == "__main__":
    main()
