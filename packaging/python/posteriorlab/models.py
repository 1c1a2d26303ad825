"""Turns estimators into scripts that the program can run."""

import os
import sys
from pathlib import Path
from typing import Any, Dict, List, Mapping, Optional

import cloudpickle

from .program import as_json

Models = Optional[Mapping[str, Any]]

SCRIPT = """import pickle
import sys

sys.path.extend(folder for folder in {folders!r} if folder not in sys.path)


def model(**parameters):
    with open({pickle!r}, "rb") as file:
        estimator = pickle.load(file)
    if hasattr(estimator, "get_params"):
        from sklearn.base import clone
        estimator = clone(estimator)  # It forgets any earlier fit.
    return estimator.set_params(**parameters) if parameters else estimator
"""


def frozen(models: Models) -> Dict[str, bytes]:
    """Pickles the estimators as they are now. A class that is defined in a cell goes along with its instance."""
    if models is not None and not isinstance(models, Mapping):
        raise TypeError('models must give each estimator a name, as in {"Forest": forest}')
    return {name: cloudpickle.dumps(estimator) for name, estimator in (models or {}).items()}


def arguments_for(models: Mapping[str, bytes], folder: Path) -> List[str]:
    """Writes a script for each model into the folder, and returns the arguments that add them to the networks."""
    arguments = []
    for number, (name, pickled) in enumerate(models.items(), 1):
        pickle = folder / f"model{number}.pickle"
        pickle.write_bytes(pickled)
        script = pickle.with_suffix(".py")
        script.write_text(SCRIPT.format(folders=[os.path.abspath(each) for each in sys.path], pickle=str(pickle)), "utf-8")
        arguments += ["--set", "networks.+=" + as_json({"name": name, "kind": "script", "file": script})]
    return arguments
