"""Runs the program."""

import json
import os
import shutil
import subprocess
import sys
import warnings
from typing import Any, Sequence

import numpy

PREFIX = "posteriorlab: "


class ProgramError(RuntimeError):
    """The program refused something, or a model failed. The text is the program's own."""


class ProgramWarning(UserWarning):
    """The program has a remark on a result."""


def as_text(value: Any) -> str:
    """Writes a value as --set and --vary take it."""
    if isinstance(value, (str, os.PathLike)):
        return os.fspath(value)
    return as_json(value)


def as_json(value: Any) -> str:
    return json.dumps(value, default=plain)


def plain(value: Any) -> Any:
    if isinstance(value, (numpy.generic, numpy.ndarray)):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"A setting cannot be a {type(value).__name__}")


def run(arguments: Sequence[str], has_models: bool = False) -> str:
    """Returns what a command prints. With models, their scripts run in this very Python."""
    wanted = os.environ.get("POSTERIORLAB") or "posteriorlab"
    program = shutil.which(wanted)
    if program is None:
        raise ProgramError(f"{wanted} was not found. Install Posterior Lab, and put it on the path or set POSTERIORLAB to it.")
    environment = {"POSTERIORLAB_PYTHON": sys.executable, **os.environ}
    if has_models:
        environment["POSTERIORLAB_PYTHON"] = sys.executable
    done = subprocess.run([program, *arguments], env=environment, stdin=subprocess.DEVNULL, capture_output=True,
                          encoding="utf-8", errors="replace")
    lines = done.stderr.splitlines()
    remarks = [line[len(PREFIX):] for line in lines if line.startswith(PREFIX)]
    # The rest is what the models printed.
    sys.stderr.write("".join(line + "\n" for line in lines if not line.startswith(PREFIX)))
    if done.returncode != 0:
        raise ProgramError("\n".join(remarks) or f"The program ended with the status {done.returncode}.")
    for remark in remarks:
        warnings.warn(remark, ProgramWarning, stacklevel=4)
    return done.stdout
