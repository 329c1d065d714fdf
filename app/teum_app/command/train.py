"""`teum train`"""

import sys
from importlib.util import find_spec
from pathlib import Path

import click

from teum.constants import SHIPPED_MODEL
from teum_app.command.options import device_option

PRESET_NAMES = ("teum", "choi", "choi-syllables", "choi-morphemes", "cho")


@click.command()
@click.argument("folder", type=click.Path(exists=True, path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs/latest",
    show_default=True,
    help="Folder for the checkpoint and the model.",
)
@click.option(
    "--preset", type=click.Choice(PRESET_NAMES), default="teum", show_default=True, help="The network."
)
@click.option(
    "--characters",
    type=click.IntRange(1),
    default=10_000_000,
    show_default=True,
    help="How much to train on.",
)
@click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True)
@click.option("--start-from", metavar="MODEL", help="Go on from this model file, or from `shipped`.")
@device_option
def train(
    folder: Path, output: Path, preset: str, characters: int, seed: int, start_from: str | None, device: str
) -> None:
    """Train a model on a folder of well-spaced text.

    It reads every .txt and .txt.xz file, but for those under `test` or `dev`. After an interruption, the same
    command goes on from the last checkpoint.
    """
    if getattr(sys, "frozen", False):
        raise click.ClickException(
            "This installed Teum cannot train. Training needs Teum's source code: see docs/training.md there."
        )
    if not (find_spec("torch") and find_spec("onnx")):
        raise click.ClickException(
            'Training needs torch and onnx. In Teum\'s folder, run: pip install ".[train]"'
        )
    from teum.training import train as training

    plan = training.Plan(
        preset, characters, seed, str(SHIPPED_MODEL) if start_from == "shipped" else start_from
    )
    click.echo(training.train(folder, output, plan, device))
