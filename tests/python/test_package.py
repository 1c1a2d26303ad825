"""Installs the Python package with pip, and tries it against the program that POSTERIORLAB names. scripts_test runs this."""

import importlib
import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from unittest import mock

import nbclient
import nbformat
import numpy as np
from sklearn.linear_model import LogisticRegression

PACKAGE = Path(__file__).resolve().parents[2] / "packaging" / "python"


class Broken:
    def fit(self, X, y):
        raise ValueError("no luck")

    def predict_proba(self, X):
        return X


class PackageTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        site = str(cls.folder / "site")
        shutil.copytree(PACKAGE, cls.folder / "copy")
        subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-index", "--no-deps", "--no-build-isolation",
                        "--target", site, cls.folder / "copy"], check=True)
        sys.path.insert(0, site)
        os.environ.update(PYTHONPATH=site, HOME=folder.name)
        cls.module = importlib.import_module("posteriorlab")
        cls.lab = cls.module.Experiment("pair", {"training.samples": np.int64(300), "networks": [{"kind": "linear"}]})

    def test_posteriors_are_the_closed_form(self):
        X, y = self.lab.sample()
        self.assertEqual((X.shape, np.bincount(y).tolist()), ((300, 1), [150, 150]))
        np.testing.assert_allclose(self.lab.posteriors(X)[:, 1], 1 / (1 + np.exp(-2 * X[:, 0])), rtol=1e-12)

    def test_a_model_is_fitted_to_the_sample_and_scored_beside_the_networks(self):
        model = LogisticRegression()
        scores = self.lab.run(models={"Mine": model})
        self.assertEqual(scores.index.tolist(), ["Bayes", "Linear", "Mine"])
        model.fit(*self.lab.sample())
        x = np.linspace(-8, 8, 16001)[:, None]
        density = np.exp(-(x[:, 0] - 1) ** 2 / 2) + np.exp(-(x[:, 0] + 1) ** 2 / 2)
        losses = -(self.lab.posteriors(x) * np.log(model.predict_proba(x))).sum(axis=1)
        self.assertAlmostEqual(scores.log_loss["Mine"], np.average(losses, weights=density), places=4)

    def test_an_estimators_parameter_is_swept(self):
        runs = self.lab.sweep({"networks.Mine.parameters.C": [0.001, 1]}, repeats=2, models={"Mine": LogisticRegression()})
        weak, strong = runs[runs.network == "Mine"].groupby("networks.Mine.parameters.C").posterior_rms.max()
        self.assertGreater(weak, 3 * strong)

    def test_a_figure_is_saved(self):
        self.lab.figure("posteriors", models={"Mine": LogisticRegression()}).save(self.folder / "plot.svg")
        self.assertIn("Mine", (self.folder / "plot.svg").read_text("utf-8"))

    def test_errors_carry_the_programs_message(self):
        with self.assertRaisesRegex(self.module.ProgramError, "training.samples is -1"):
            self.module.Experiment("pair", {"training.samples": -1}).run()
        with self.assertRaisesRegex(self.module.ProgramError, "Mine failed.*ValueError: no luck"):
            self.lab.run(models={"Mine": Broken()})
        with mock.patch.dict(os.environ, POSTERIORLAB="/no/program"), self.assertRaisesRegex(self.module.ProgramError, "not found"):
            self.lab.sample()

    def test_the_notebook_runs(self):
        notebook = nbformat.read(PACKAGE / "tour.ipynb", 4)
        nbclient.execute(notebook, cwd=self.folder)
        shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
        self.assertTrue(any("image/png" in data for data in shown))
        self.assertTrue(any("Nearest mean" in data.get("text/plain", "") for data in shown))


if __name__ == "__main__":
    unittest.main()
