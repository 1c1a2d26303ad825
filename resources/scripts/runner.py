"""Fits a user's model and asks it for outputs, for Posterior Lab. core/scripts/script_process.h describes the requests."""

import importlib.abc
import inspect
import math
import os
import random
import sys
import traceback
import types
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any, Callable, Dict, Optional, Set, Tuple

PACKAGES = {"sklearn": "scikit-learn", "cv2": "opencv", "PIL": "pillow"}


class Mistake(Exception):
    """The script does not keep to its contract. The text is for the user."""


def declaration(name: str, default: object) -> str:
    """Returns the line for an argument whose default makes it a setting, or nothing."""
    if isinstance(default, bool):
        return f"{name}\tswitch\t{int(default)}\n"
    if isinstance(default, (int, float)) and math.isfinite(default):
        return f"{name}\t{'whole' if isinstance(default, int) else 'number'}\t{default}\n"
    if isinstance(default, str) and default.isprintable():
        return f"{name}\ttext\t{default}\n"
    return ""


def argument(kind: str, text: str, default: object) -> object:
    if kind == "text":
        return text
    if kind == "switch":
        return text == "1"
    number = float(text)
    # Libraries tell a count from a proportion by its type.
    return int(number) if number.is_integer() and not isinstance(default, float) else number


class Neighbours(importlib.abc.MetaPathFinder):
    """Lets a script import the files beside it. Libraries cannot, since they try many names that a stray file could have."""

    def __init__(self) -> None:
        self.home = ""
        self.names: Set[str] = set()

    def move_to(self, home: str) -> None:
        """Forgets all that was imported, which may have been edited."""
        for name in [name for name in sys.modules if name.split(".")[0] in self.names]:
            del sys.modules[name]
        self.home, self.names = home, set()
        importlib.invalidate_caches()

    def find_spec(self, name: str, path: object = None, target: object = None) -> Optional[ModuleSpec]:
        frame: Optional[types.FrameType] = sys._getframe(1)
        while frame is not None and frame.f_globals.get("__name__", "").startswith(("importlib", "_frozen_importlib")):
            frame = frame.f_back
        importer = frame.f_globals.get("__name__", "").split(".")[0] if frame is not None else ""
        if path is not None or not (importer == "posteriorlab_script" or importer in self.names):
            return None
        spec = PathFinder.find_spec(name, [self.home])
        if spec is not None:
            self.names.add(name)
            if spec.submodule_search_locations is not None:
                spec.submodule_search_locations = list(spec.submodule_search_locations)
        return spec


class Runner:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = ""
        self.source = b""
        self.model: Callable[..., Any] = object
        self.neighbours = Neighbours()
        sys.meta_path.append(self.neighbours)
        self.fitted: Dict[int, Tuple[Any, int, Any]] = {}

    def about(self) -> bytes:
        import numpy
        found = f"Python {sys.version.split()[0]} with NumPy {numpy.__version__}"
        try:
            import sklearn
        except ImportError:
            return f"{found}. It lacks scikit-learn, which the templates need".encode()
        return f"{found} and scikit-learn {sklearn.__version__}".encode()

    def load(self) -> bytes:
        self.path = (self.folder / "path").read_text("utf-8")
        source = (self.folder / "script").read_bytes()
        if source != self.source or not source:
            self.source = b""
            self.neighbours.move_to(os.path.dirname(self.path))
            self.run_script(source, 0)
            self.source = source
        arguments = inspect.signature(self.model).parameters.values()
        return "".join(declaration(each.name, each.default) for each in arguments if each.name != "seed").encode()

    def run_script(self, source: bytes, seed: int) -> None:
        import numpy
        random.seed(seed)
        numpy.random.seed(seed)
        if "torch" in sys.modules:
            sys.modules["torch"].manual_seed(seed)
        os.chdir(os.path.dirname(self.path))
        script = sys.modules["posteriorlab_script"] = types.ModuleType("posteriorlab_script")
        script.__file__ = self.path
        exec(compile(source, self.path, "exec"), vars(script))
        if not callable(getattr(script, "model", None)):
            raise Mistake("it has no function named model")
        self.model = script.model

    def new_estimator(self, seed: int) -> Any:
        """Runs the whole script again, so that no two fits share an object that it makes."""
        had_torch = "torch" in sys.modules
        self.run_script(self.source, seed)
        estimator = self.model(**self.arguments(seed))
        return self.new_estimator(seed) if "torch" in sys.modules and not had_torch else estimator

    def arguments(self, seed: int) -> Dict[str, object]:
        known = inspect.signature(self.model).parameters
        takes_any = any(each.kind == each.VAR_KEYWORD for each in known.values())
        given: Dict[str, object] = {"seed": seed} if "seed" in known else {}
        for line in (self.folder / "parameters").read_text("utf-8").split("\n")[:-1]:
            name, kind, text = line.split("\t")
            if name not in known and not takes_any:
                raise Mistake(f"model has no argument {name}. Put it back, or choose Restore Default Settings in the network's menu")
            given[name] = argument(kind, text, known[name].default if name in known else None)
        return given

    def fit(self, key: int, seed: int, classes: int, rows: int, columns: int, *kept: int) -> bytes:
        import numpy
        self.fitted = {other: self.fitted[other] for other in kept if other in self.fitted}
        numbers = numpy.fromfile(self.folder / "numbers")
        inputs = numbers[:rows * columns].reshape(rows, columns)
        labels = numbers[rows * columns:].astype(numpy.int64)
        estimator = self.new_estimator(seed)
        for method in ("fit", "predict_proba"):
            if not hasattr(estimator, method):
                raise Mistake(f"model returned a {type(estimator).__name__}, which has no {method}")
        present = numpy.unique(labels)
        estimator.fit(inputs, labels)
        self.fitted[key] = (estimator, classes, present)
        return b""

    def predict(self, key: int, rows: int, columns: int) -> bytes:
        import numpy
        estimator, classes, present = self.fitted[key]
        answer = estimator.predict_proba(numpy.fromfile(self.folder / "numbers").reshape(rows, columns))
        given = numpy.asarray(answer, dtype=float)
        has_every_class = given.shape[1:] == (classes,)
        places = getattr(estimator, "classes_", range(classes) if has_every_class else present)
        places = numpy.asarray(places).astype(numpy.int64)
        if given.shape != (rows, len(places)):
            raise Mistake(f"predict_proba gave the shape {given.shape}, but must give {(rows, len(places))}")
        if places.min() < 0 or places.max() >= classes or len(set(places)) < len(places):
            raise Mistake(f"classes_ is {places.tolist()}, but must hold values of y")
        outputs = numpy.zeros((rows, classes))
        outputs[:, places] = given
        return outputs.tobytes()

    def explain(self, error: BaseException) -> str:
        """Returns the number of the script's line, or 0, and on the next line what went wrong."""
        if isinstance(error, Mistake):
            return f"0\n{error}"
        traceback.print_exception(type(error), error, error.__traceback__)
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == self.path]
        text = f"{type(error).__name__}: {error}"
        if isinstance(error, SyntaxError) and error.filename == self.path:
            lines.append(error.lineno)
            text = f"{type(error).__name__}: {error.msg}"
        if isinstance(error, ModuleNotFoundError) and error.name and "." not in error.name:
            text = f"{PACKAGES.get(error.name, error.name)} is missing. Install it for {sys.executable}, or choose another interpreter"
        return f"{lines[-1] if lines else 0}\n{text}"


def main() -> None:
    folder, token = Path(sys.argv[1]), sys.argv[2]
    # The script gets an empty input, and cannot take the requests or close the way for the replies.
    requests = os.fdopen(os.dup(0))
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    replies = os.dup(2)
    runner = Runner(folder)
    for line in requests:
        command, *fields = line.split()
        try:
            reply, status = getattr(runner, command)(*map(int, fields)), "+"
        except BaseException as error:
            reply, status = runner.explain(error).encode(errors="replace"), "-"
        (folder / "reply").write_bytes(reply)
        os.write(replies, (token + status).encode())


if __name__ == "__main__":
    main()
