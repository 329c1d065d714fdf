"""Measures Teum beside Kiwi and quickspacer, and prints the tables of docs/benchmarks.md."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import click

from tests.bench import app, probe
from teum.training.corpus import read_lines, text_files

COMMAND = [sys.executable, "-m", "teum_app", "space"]
INTERFACES = ("Library", "Command")
REPEATS = 3


class Inputs:
    def __init__(self, corpus, folder, megabytes):
        self.folder = folder
        lines = [line.replace(" ", "") for file in text_files(corpus) for line in read_lines(file)]
        Random(0).shuffle(lines)
        self.messages = self.write(
            "messages", "\n".join([line for line in lines if 10 <= len(line) <= 60][:600])
        )
        text = ("\n".join(lines) + "\n").encode()
        size = int(megabytes * 1e6)
        self.prose = (text * (size // len(text) + 1))[:size].decode(errors="ignore")
        self.large = self.write("large", self.prose)
        self.tenth = self.write("tenth", self.prose[: len(self.prose) // 10])

    def write(self, name, text):
        (self.folder / name).write_text(text, "utf-8")
        return self.folder / name


def run_probe(python, library, task, file, repeats=1):
    command = [python, "-P", probe.__file__, library, task, file]
    return medians(
        [json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL)) for _ in range(repeats)]
    )


def medians(runs):
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def run_command(*arguments):
    """Seconds and peak megabytes, by GNU time, which is too small to add to the peak."""
    command = ["/usr/bin/time", "--format", "%e %M", *COMMAND, *arguments]
    result = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    seconds, kibibytes = map(float, result.stderr.split()[-2:])
    return seconds, kibibytes * 1024 / 1e6


def bulk_round(peers, inputs):
    """A shared host's speed drifts, so Kiwi runs between Teum's two interfaces."""
    library = run_probe(sys.executable, "teum", "bulk", inputs.large)["rate"]
    kiwi = run_probe(peers, "kiwi", "bulk", inputs.large)["rate"]
    seconds, peak = run_command("--file", inputs.large)
    command = len(inputs.prose.replace("\n", "")) / seconds
    return {"Library": library, "Kiwi": kiwi, "Command": command, "peak": peak}


def row(*cells):
    click.echo("| " + " | ".join(cells) + " |")


def table(*headings):
    click.echo()
    row(*headings)
    row(*["---"] * len(headings))


def compare(what, form, ours, peer, theirs, goal):
    ratio = ours / theirs
    met = ratio >= goal if goal > 1 else ratio <= goal
    row(what, form(ours), f"{peer} {form(theirs)}", f"{ratio:.2f}", f"{goal:.2f}", "yes" if met else "no")


in_ms, in_s, in_mb = (lambda seconds: f"{seconds * 1000:.2f} ms"), "{:.2f} s".format, "{:.0f} MB".format


@click.command(help=__doc__)
@click.argument("corpus", type=click.Path(exists=True, path_type=Path))
@click.option("--peers", default=sys.executable, help="A Python that has kiwipiepy and quickspacer.")
@click.option("--megabytes", default=10.0, show_default=True, help="Of the large file.")
def main(corpus, peers, megabytes):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TEUM_HOME"] = folder
        inputs = Inputs(corpus, Path(folder), megabytes)
        pythons = {
            "teum": sys.executable,
            "teum_with_words": sys.executable,
            "kiwi": peers,
            "quickspacer": peers,
        }
        teum, worded, kiwi, quick = (
            run_probe(python, library, "message", inputs.messages, REPEATS)
            for library, python in pythons.items()
        )
        table("What", "Teum", "Peer", "Ratio", "Goal", "Met")
        compare("Library: one message", in_ms, teum["message"], "quickspacer", quick["message"], 1 / 2)
        compare("Library: import to first result", in_s, teum["start"], "Kiwi", kiwi["start"], 1 / 4)
        compare("Library: memory after it", in_mb, teum["memory"], "Kiwi", kiwi["memory"], 1 / 3)

        rounds = [bulk_round(peers, inputs) for _ in range(REPEATS)]
        bulk = medians(rounds)
        rates = {
            "Kiwi": bulk["Kiwi"],
            "quickspacer": run_probe(peers, "quickspacer", "bulk", inputs.tenth)["rate"],
        }
        faster = max(rates, key=rates.get)
        for name in INTERFACES:
            compare(f"{name}: characters a second", "{:,.0f}".format, bulk[name], faster, rates[faster], 2)

        short = app.measure(
            max(inputs.messages.read_text("utf-8").splitlines()[:5], key=len), watch_idle=True
        )
        compare("App: start to first suggestion", in_s, short["start"], "Kiwi", kiwi["start"], 1 / 2)
        compare("App: memory after it", in_mb, short["memory"], "Kiwi", kiwi["memory"], 1 / 2)
        compare("App: key release to painted popup", in_ms, short["popup"], "limit", 0.1, 1)
        wake_ups = short["wake_ups"]
        row(
            f"App: wake-ups in {app.IDLE} idle seconds",
            str(wake_ups),
            "",
            "",
            "0",
            "no" if wake_ups else "yes",
        )

        table("Also", "Result")
        row("Kiwi: one message", in_ms(kiwi["message"]))
        for name, rate in rates.items():
            row(f"{name}: characters a second", f"{rate:,.0f}")
        for name in INTERFACES:
            ratios = ", ".join(f"{run[name] / run['Kiwi']:.2f}" for run in rounds)
            row(f"{name}: characters a second against Kiwi, in each round", ratios)
        row(
            "Command: one message, start to exit",
            in_s(statistics.median(run_command(probe.FIRST_MESSAGE)[0] for _ in range(5))),
        )
        row("Command: peak memory on a tenth of the file", in_mb(run_command("--file", inputs.tenth)[1]))
        row("Command: peak memory on the whole file", in_mb(bulk["peak"]))
        row("5,000 personal words: import to first result", in_s(worded["start"]))
        row("5,000 personal words: one message", in_ms(worded["message"]))
        long = app.measure(inputs.prose[:19_000], watch_idle=False)
        row("App: key release to painted popup, 19,000 characters", in_ms(long["popup"]))

        table("Text", "30,000 characters", "300,000 characters", "Ratio")
        for name, text in {
            "Prose": inputs.prose,
            "One repeated syllable": "가" * 300_000,
            "One endless line": inputs.prose.replace("\n", ""),
        }.items():
            small, large = (
                run_probe(sys.executable, "teum", "bulk", inputs.write("growth", text[:size]))["seconds"]
                for size in (30_000, 300_000)
            )
            row(name, in_s(small), in_s(large), f"{large / small:.1f}")


main()
