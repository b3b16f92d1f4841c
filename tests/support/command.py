"""The `questledger` command in a process of its own.

Importing takes most of a short command's time, so each is forked from a process that has done that.
The guides and the spawned servers start it cold.
"""

import multiprocessing
import os
import sys
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryDirectory

from service.__main__ import main

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["pytest", "service.cli", __name__])


def environment(**variables):
    clean = {name: value for name, value in os.environ.items() if "QUESTLEDGER" not in name}
    return clean | {f"QUESTLEDGER_{name.upper()}": value for name, value in variables.items()}


def run(*arguments, input="", **variables):
    argv = ["questledger", *map(str, arguments)]
    with TemporaryDirectory() as folder:
        stdin, stdout, stderr = streams = [Path(folder, name) for name in ("in", "out", "err")]
        stdin.write_text(input)
        process = FORKS.Process(
            target=_become, args=(argv, environment(**variables), streams), daemon=True
        )
        process.start()
        process.join()
        return CompletedProcess(argv, process.exitcode, stdout.read_text(), stderr.read_text())


def _become(argv, variables, streams):
    os.environ.clear()
    os.environ.update(variables)
    stdin, stdout, stderr = streams
    sys.argv = argv
    sys.stdin, sys.stdout, sys.stderr = stdin.open(), stdout.open("w"), stderr.open("w")
    main()
