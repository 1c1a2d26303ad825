"""Times every kind of classifier beside scikit-learn's, on one core each, and prints Markdown. Started by ./run beside it.

    classifiers.py BIN [KINDS [CASES]]

KINDS and CASES are regular expressions that choose rows and columns."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
import warnings

import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import BaggingClassifier
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV, Ridge
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.mixture import GaussianMixture
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier

SIZES = (400, 40_000)
PRIORS = (100, 30, 10, 3, 1, 0.3, 0.1, 0.03)
ENOUGH_SECONDS = 0.1


def made_problem(inputs, folder):
    """Three classes of two Gaussians each, at random. No default was chosen on such a problem."""
    random = np.random.default_rng(inputs)

    def component():
        return {"kind": "gaussian", "mean": (random.normal(size=inputs) * 2 / np.sqrt(inputs)).tolist(),
                "sd": np.exp(random.normal(size=inputs) * 0.4 / np.sqrt(inputs)).tolist()}

    classes = [{"name": name, "likelihood": [component(), component()]} for name in "ABC"]
    path = f"{folder}/{inputs}.plab"
    with open(path, "w", encoding="utf-8") as document:
        json.dump({"format": "posteriorlab", "classes": classes}, document)
    return path


def made_table(folder):
    """60,000 rows of two classes, with eight columns that are skewed, counted or binary."""
    random = np.random.default_rng(0)
    labels = random.random(60_000) < 0.3
    shift = labels[:, None]
    columns = [np.exp(random.normal(size=(len(labels), 4)) / 2 + shift / 3), random.poisson(3 + shift, (len(labels), 2)),
               random.random((len(labels), 2)) < 0.3 + 0.2 * shift, shift]
    np.savetxt(f"{folder}/table.csv", np.hstack(columns), "%.4g", ",", header="a,b,c,d,e,f,g,h,class", comments="")
    return f"{folder}/table.csv"


def standardised(fit):
    def fit_scaled(x, labels):
        mean, sd = x.mean(axis=0), x.std(axis=0)
        answer = fit((x - mean) / sd, labels)
        return lambda points: answer((points - mean) / sd)
    return fit_scaled


def estimator(make):
    return lambda x, labels: make(x).fit(x, labels).predict_proba


def one_hot(labels):
    return np.eye(labels.max() + 1)[labels]


def fit_rbf(x, labels):
    mixture = GaussianMixture(24, covariance_type="diag", max_iter=30, random_state=0).fit(x)
    sharpness = 1 / (8 * mixture.covariances_)

    def basis(points):
        return np.exp(points @ (sharpness * mixture.means_).T - 0.5 * (points ** 2 @ sharpness.T + (sharpness * mixture.means_ ** 2).sum(axis=1)))

    weights = np.linalg.lstsq(basis(x), one_hot(labels), rcond=None)[0]
    return lambda points: basis(points) @ weights


def by_bic(x):
    """Our rule: components are added until Schwarz's criterion has twice failed to improve."""
    best = GaussianMixture(1, random_state=0).fit(x)
    least, count = best.bic(x), 2
    while count <= min(best.n_components + 2, 16, len(x) / (x.shape[1] + 2)):
        trial = GaussianMixture(count, random_state=0).fit(x)
        if (bic := trial.bic(x)) < least:
            best, least = trial, bic
        count += 1
    return best


def fit_mixtures(x, labels):
    mixtures = [by_bic(x[labels == label]) for label in np.unique(labels)]
    return lambda points: [each.score_samples(points) for each in mixtures]


def fit_parzen(x, labels):
    """By `rbf_kernel`, which is quicker here than `KernelDensity`, and on no more samples than we keep."""
    classes = [x[labels == label][:20_000 // (labels.max() + 1)] for label in np.unique(labels)]
    return lambda points: [rbf_kernel(points[first:first + 100], own, 0.5 * len(own) ** (2 / (4 + x.shape[1]))).sum(axis=1)
                           for own in classes for first in range(0, len(points), 100)]


def neighbours(x):
    k = round(max(len(x) ** (4 / (4 + x.shape[1])) / 4, np.sqrt(len(x))))
    return KNeighborsClassifier(k, algorithm="kd_tree" if x.shape[1] < 6 else "brute")


def backpropagation(x):
    """As many passes as ours, in the batches of 200 that it prefers."""
    passes = max(10, 80_000 // len(x))
    return MLPClassifier((24,), activation="logistic", solver="sgd", max_iter=passes, n_iter_no_change=passes, random_state=0)


def fit_platt(x, labels):
    held = np.linspace(0, len(x) - 1, 5000).astype(int)
    return CalibratedClassifierCV(GaussianNB().fit(x, labels), cv="prefit").fit(x[held], labels[held]).predict_proba


BAYES = {"name": "B", "kind": "naive-bayes"}
LBFGS = {"name": "M", "optimizer": "lbfgs", "activation": "tanh", "cost": "normalized-likelihood", "weight_prior": 3, "initial_slope": 1}
KINDS = [
    ("MLP, backpropagation", [{"optimizer": "backprop", "hidden": 24, "activation": "sigmoid"}], standardised(estimator(backpropagation))),
    ("MLP, L-BFGS", [LBFGS], standardised(estimator(lambda x: MLPClassifier((24,), "tanh", solver="lbfgs", alpha=3, max_iter=150, random_state=0)))),
    ("RBF", [{"kind": "rbf", "nodes": 24}], standardised(fit_rbf)),
    ("Gaussian, full", [{"kind": "gaussian", "covariance": "full"}], estimator(lambda x: QuadraticDiscriminantAnalysis())),
    ("Gaussian, shared", [{"kind": "gaussian", "covariance": "shared"}], estimator(lambda x: LinearDiscriminantAnalysis("lsqr"))),
    ("Naive Bayes", [BAYES], estimator(lambda x: GaussianNB())),
    ("Mixture", [{"kind": "mixture"}], standardised(fit_mixtures)),
    ("Parzen", [{"kind": "parzen"}], standardised(fit_parzen)),
    ("k-NN", [{"kind": "knn"}], standardised(estimator(neighbours))),
    ("Logistic, prior 1", [{"kind": "logistic", "weight_prior": 1}], standardised(estimator(lambda x: LogisticRegression()))),
    ("Logistic, automatic", [{"kind": "logistic"}],
     standardised(estimator(lambda x: LogisticRegressionCV(Cs=[1 / prior for prior in PRIORS], cv=5 if len(x) < 2000 else 3, scoring="neg_log_loss")))),
    ("Linear", [{"kind": "linear"}], lambda x, labels: Ridge(1e-9).fit(x, one_hot(labels)).predict),
    ("Ensemble of naive Bayes", [BAYES, {"kind": "ensemble", "of": "B"}], estimator(lambda x: BaggingClassifier(GaussianNB(), random_state=0))),
    ("Recalibrated naive Bayes", [BAYES, {"kind": "recalibrated", "of": "B"}], fit_platt),
    ("GMDH", [{"kind": "gmdh"}], None),
    ("Bayesian logistic", [{"name": "L", "kind": "logistic", "weight_prior": 1}, {"kind": "bayesian", "of": "L"}], None),
]


def least_seconds(work):
    times = []
    while sum(times) < ENOUGH_SECONDS:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
    return min(times), result


def peer_seconds(fit, folder):
    """A peer that would take over half a second to answer is asked at some of the points, and its time is scaled up."""
    labels = np.fromfile(f"{folder}/labels").astype(int)
    x = np.fromfile(f"{folder}/samples").reshape(len(labels), -1)
    points = np.fromfile(f"{folder}/points").reshape(-1, x.shape[1])
    fitting, answer = least_seconds(lambda: fit(x, labels))
    for step in (32, 8, 1):
        some = np.ascontiguousarray(points[::step])
        answering = least_seconds(lambda: answer(some))[0]
        if answering > 0.25:
            break
    return fitting + answering * len(points) / len(some)


def cell(source, samples, networks, fit, folder):
    command = [sys.argv[1] + "/plab_fit_timer", source, str(samples), json.dumps(networks), folder]
    ours = float(subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout)
    shown = f"{1000 * ours:,.{0 if ours >= 0.01 else 1}f}"
    return shown if fit is None else f"{shown} ({peer_seconds(fit, folder) / ours:.1f}×)"


def main():
    warnings.simplefilter("ignore")
    os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    kinds, wanted = (sys.argv[2:] + ["", ""])[:2]
    with tempfile.TemporaryDirectory() as folder:
        sources = [(f"{inputs} inputs", made_problem(inputs, folder)) for inputs in (2, 20, 200)] + [("Table", made_table(folder))]
        cases = [(f"{name}, {samples:,}", source, samples) for name, source in sources for samples in SIZES]
        cases = [case for case in cases if re.search(wanted, case[0])]
        print("| Kind | " + " | ".join(name for name, _, _ in cases) + " |\n" + "|---" * (len(cases) + 1) + "|")
        for kind, networks, fit in KINDS:
            if re.search(kinds, kind):
                print(f"| {kind} | " + " | ".join(cell(source, samples, networks, fit, folder) for _, source, samples in cases) + " |", flush=True)


if __name__ == "__main__":
    main()
