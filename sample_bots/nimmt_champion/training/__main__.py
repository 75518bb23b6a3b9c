"""The trainer's command line."""

from pathlib import Path

import click

from nimmt_champion.training.loop import COURSES, train
from nimmt_champion.training.run import BadCheckpoint


@click.command(context_settings={"show_default": True})
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--hands", default=20_000_000, type=click.IntRange(0), help="For classic and tactics."
)
@click.option(
    "--belief-hands", default=26_000_000, type=click.IntRange(0), help="Then these, with beliefs."
)
@click.option(
    "--professional-hands", default=3_000_000, type=click.IntRange(0), help="For professional."
)
@click.option("--hero-hands", default=1_500_000, type=click.IntRange(0), help="For Hero Mode.")
@click.option("--processes", default=2, type=click.IntRange(1, 8), help="How many play at once.")
@click.option("--seed", default=0, type=click.IntRange(0), help="Fixes the start and the deals.")
def main(
    folder: Path,
    hands: int,
    belief_hands: int,
    professional_hands: int,
    hero_hands: int,
    processes: int,
    seed: int,
) -> None:
    """Train the champion by self-play, and write its four .npz files of weights into FOLDER.

    Stop it at any time. The same command goes on from the last report, and may name more hands or
    fewer. To use the weights, copy them into the package nimmt_champion.
    """
    try:
        folder.mkdir(parents=True, exist_ok=True)
        goals = hands, belief_hands, professional_hands, hero_hands
        for course, goal in zip(COURSES, goals, strict=True):
            train(course, folder, goal, processes, seed)
    except (OSError, BadCheckpoint) as error:
        raise click.ClickException(str(error)) from None


if __name__ == "__main__":
    main()
