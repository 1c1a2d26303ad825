"""An experiment, and the figures of one."""

import io
import json
import os
import tempfile
from pathlib import Path
from typing import Any, Callable, Iterable, Mapping, Optional, Sequence, Tuple, Union

import numpy
import pandas

from . import program
from .models import Models, arguments_for, frozen
from .program import ProgramError, as_json, as_text

AnyPath = Union[str, "os.PathLike[str]"]


def table(csv: str) -> pandas.DataFrame:
    """Only an empty cell is missing, since a class or a network may be named NA."""
    return pandas.read_csv(io.StringIO(csv), keep_default_na=False, na_values=[""], float_precision="round_trip")


class Figure:
    """A plot that shows itself in Jupyter."""

    def __init__(self, export: Callable[[str], object]) -> None:
        self._export = export
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "figure.png")
            export(str(path))
            self._png = path.read_bytes()

    def save(self, path: AnyPath) -> None:
        """Writes it as PNG, SVG, PDF or CSV, as the extension says."""
        self._export(os.path.abspath(path))

    def _repr_png_(self) -> Tuple[bytes, Mapping[str, int]]:
        # It has two pixels for each of the page's. A PNG holds its width in these four bytes.
        return self._png, {"width": int.from_bytes(self._png[16:20], "big") // 2}


class Experiment:
    """A built-in example, a document or a table, with changes as for --set.

    `models` holds estimators by name, which have `fit` and `predict_proba`. They are fitted afresh for each run, and
    stand beside the document's networks. Scripts that a document names run only with `trust`.
    """

    def __init__(self, source: AnyPath, changes: Optional[Mapping[str, Any]] = None, trust: bool = False) -> None:
        self.source = os.fspath(source)
        self.changes = dict(changes or {})
        self.trust = trust

    def __repr__(self) -> str:
        return f"Experiment({self.source!r}, {self.changes!r})"

    def sample(self) -> Tuple[numpy.ndarray, numpy.ndarray]:
        """Returns the training set: a row of inputs for each sample, and its class, counted from 0."""
        samples = table(self._run("sample", ["--numbered"]))
        return samples.iloc[:, :-1].to_numpy(), samples.iloc[:, -1].to_numpy()

    def posteriors(self, X: Any) -> numpy.ndarray:
        """Returns the true posteriors, with a row for each row of X and a column for each class."""
        points = pandas.DataFrame(numpy.asarray(X))
        points.columns = ["x"] if points.shape[1] == 1 else [f"x{d + 1}" for d in range(points.shape[1])]
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "points.csv")
            points.to_csv(path, index=False)
            answers = table(self._run("predict", ["--set", "networks=[]", "--at", str(path)]))
        true = answers.filter(regex="^true:")
        if true.shape[1] == 0:
            raise ProgramError("A table has no true posteriors.")
        return true.to_numpy(dtype=float)

    def run(self, models: Models = None) -> pandas.DataFrame:
        """Returns the scores, with a row for the Bayes rule and one for each network."""
        result = json.loads(self._run("run", ["--json"], frozen(models)))
        rows = [{"name": "Bayes", **result["bayes"]}, *result["networks"]]
        return pandas.DataFrame(rows).set_index("name").rename_axis(None)

    def sweep(self, vary: Mapping[str, Iterable[Any]], repeats: Optional[int] = None,
              models: Models = None) -> pandas.DataFrame:
        """Returns the scores for each combination of the values, with a row for each repeat and network.

        A scikit-learn estimator's own parameters have paths such as "networks.Forest.parameters.max_depth".
        """
        arguments = [] if repeats is None else ["--repeats", str(repeats)]
        for path, values in vary.items():
            arguments += ["--vary", path + "=" + ",".join(as_json(each) if "," in as_text(each) else as_text(each) for each in values)]
        return table(self._run("sweep", arguments, frozen(models)))

    def figure(self, plot: str = "overview", models: Models = None, size: Optional[str] = None) -> Figure:
        """Returns a plot that `posteriorlab list plots` names. A size is such as "800x500" or "85x60mm"."""
        pickled = frozen(models)
        now = Experiment(self.source, self.changes, self.trust)
        # A picture could not be opened again without the models, so it then carries no experiment.
        arguments = ["--plot", plot, "--dpi", "192", *(["--size", size] if size else []), *(["--bare"] if pickled else [])]
        return Figure(lambda path: now._run("export", [*arguments, "-o", path], pickled))

    def _run(self, command: str, arguments: Sequence[str], models: Optional[Mapping[str, bytes]] = None) -> str:
        changes = [part for path, value in self.changes.items() for part in ("--set", f"{path}={as_text(value)}")]
        with tempfile.TemporaryDirectory() as folder:
            added = arguments_for(models or {}, Path(folder))
            return program.run([command, *changes, *added, *arguments, *(["--trust"] if self.trust else []), "--", self.source], bool(added))
