"""The one line that a benchmark prints for each figure."""


def report(what: str, measured: str, target: str = "", met: bool | None = None) -> None:
    verdict = {True: "met", False: "MISSED", None: "for reference"}[met]
    goal = f" (target: {target})" if target else ""
    print(f"{what}: {measured}{goal} [{verdict}]", flush=True)
