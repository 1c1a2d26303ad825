"""Times Posterior Lab against its peers on the same samples, and prints Markdown. Started by ./run beside it."""

import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import warnings

import numpy as np
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LogisticRegression
from sklearn.mixture import GaussianMixture
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.neural_network import MLPClassifier

PROGRAM = sys.argv[1] + "/posteriorlab"
SEEDS = range(101, 122)  # Not those on which any default was chosen
STALLS = ("open", "edit", "undo", "theme", "export")
BEST_MLP = 'networks=[{"optimizer": "lbfgs", "activation": "tanh", "cost": "normalized-likelihood", "weight_prior": 3}]'


def output(*arguments):
    return subprocess.run(arguments, check=True, capture_output=True, text=True).stdout


def milliseconds():
    report = json.loads(output(sys.argv[1] + "/plab_benchmarks", "--benchmark_format=json", "--benchmark_repetitions=5",
                               "--benchmark_min_time=0.3", "--benchmark_enable_random_interleaving=true"))
    return {row["run_name"].removesuffix("/real_time").split("/iterations")[0]: row if "longestStall" in row["run_name"] else row["real_time"]
            for row in report["benchmarks"] if row.get("aggregate_name") == "median" or row["repetitions"] == 1}


def samples(problem, seed):
    rows = [line.split(",") for line in output(PROGRAM, "sample", problem, "--set", f"seed={seed}").splitlines()[1:]]
    return np.array([[float(x)] for x, _ in rows]), np.unique([name for _, name in rows], return_inverse=True)[1]


def distance_from_truth(problem):
    """The program's own measure, for any function from inputs to outputs."""
    table = output(PROGRAM, "predict", problem, "--set", "networks=[]", "--grid=-15:15:3001")
    grid, truth = np.hsplit(np.loadtxt(io.StringIO(table), delimiter=",", skiprows=1), [1])
    means, sd = ([-4, -2, 2, 4], 2) if "two" in problem else ([-2, 0, 2], 1)
    density = np.exp(-0.5 * ((grid - means) / sd) ** 2).sum(axis=1)
    order = np.argsort(-density)
    bulk = order[np.cumsum(density[order]) <= 0.99 * density.sum()]
    return lambda predict: np.sqrt(np.average(((predict(grid[bulk]) - truth[bulk]) ** 2).mean(axis=1), weights=density[bulk]))


def fit_rbf(x, labels, seed):
    mixture = GaussianMixture(24, covariance_type="diag", random_state=seed).fit(x)

    def basis(points):
        return np.exp(-0.5 * (points - mixture.means_.T) ** 2 / (8 * mixture.covariances_.T))

    weights = np.linalg.lstsq(basis(x), np.eye(labels.max() + 1)[labels], rcond=None)[0]
    return lambda points: basis(points) @ weights


def fit_mlp(x, labels, seed):
    return MLPClassifier((24,), activation="tanh", solver="lbfgs", random_state=seed).fit(x, labels).predict_proba


def peer(fit, problem):
    """The median milliseconds and distance."""
    distance = distance_from_truth(problem)
    results = []
    for seed in SEEDS:
        x, labels = samples(problem, seed)
        mean, sd = x.mean(), x.std()
        start = time.perf_counter()
        predict = fit((x - mean) / sd, labels, seed)
        results.append((1000 * (time.perf_counter() - start), distance(lambda points: predict((points - mean) / sd))))
    return np.median(results, axis=0)


def own_distance(problem, networks):
    runs = (output(PROGRAM, "run", problem, "--json", "--set", networks, "--set", f"seed={seed}") for seed in SEEDS)
    return statistics.median(json.loads(run)["networks"][0]["posterior_rms"] for run in runs)


class FullGaussians:
    """One Gaussian for each class. scikit-learn's QDA divides by N − 1, and its mixture by N, as maximum likelihood does."""

    def fit(self, x, labels):
        self.priors = np.bincount(labels) / len(labels)
        self.classes = [GaussianMixture(reg_covar=0).fit(x[labels == label]) for label in range(len(self.priors))]
        return self

    def predict_proba(self, x):
        joint = self.priors * np.exp([each.score_samples(x) for each in self.classes]).T
        return joint / joint.sum(axis=1, keepdims=True)


def largest_difference(network, classifier):
    """Between our outputs and scikit-learn's on the same 600 samples, over a grid, with two classes and with three."""
    differences = []
    for problem in ("two-inputs-ripley", "two-inputs-three-class"):
        source = (problem, "--set", "training.samples=600", "--set", f"networks=[{json.dumps(network)}]")
        rows = np.array([line.split(",") for line in output(PROGRAM, "sample", *source).splitlines()[1:]])
        x, (names, first, labels) = rows[:, :2].astype(float), np.unique(rows[:, 2], return_index=True, return_inverse=True)
        grids = [f"--grid={low}:{high}:30" for low, high in zip(x.min(axis=0), x.max(axis=0))]
        table = np.loadtxt(io.StringIO(output(PROGRAM, "predict", *source, *grids)), delimiter=",", skiprows=1)
        mean, sd = x.mean(axis=0), x.std(axis=0)
        theirs = classifier.fit((x - mean) / sd, labels).predict_proba((table[:, :2] - mean) / sd)
        differences.append(np.abs(table[:, -len(names):] - theirs[:, np.argsort(first)]).max())
    return max(differences)


def print_agreement():
    print("\n| Classifier | scikit-learn's | Largest difference in an output |\n|---|---|---|")
    for name, network, peer_name, classifier in [
        ("Gaussian, full", {"kind": "gaussian"}, "`GaussianMixture` of one, for each class", FullGaussians()),
        ("Gaussian, shared", {"kind": "gaussian", "covariance": "shared"}, "`LinearDiscriminantAnalysis`", LinearDiscriminantAnalysis("lsqr")),
        ("Gaussian, diagonal", {"kind": "gaussian", "covariance": "diagonal"}, "`GaussianNB`", GaussianNB(var_smoothing=0)),
        ("k-NN, k = 15", {"kind": "knn", "k": 15}, "`KNeighborsClassifier`", KNeighborsClassifier(15)),
        ("Logistic, prior 1", {"kind": "logistic", "weight_prior": 1}, "`LogisticRegression`", LogisticRegression(tol=1e-9, max_iter=1000)),
    ]:
        print(f"| {name} | {peer_name} | {largest_difference(network, classifier):.0e} |")


def usage(*changes, command=("run", "paper-two-class")):
    """Seconds and peak megabytes of one command. GNU time starts it, since a child of Python would inherit its peak."""
    settings = [word for change in changes for word in ("--set", change)]
    report = subprocess.run(["/usr/bin/time", "-f", "%e %M", PROGRAM, *command, *settings], check=True, capture_output=True, text=True)
    seconds, kilobytes = report.stderr.split()[-2:]
    return float(seconds), int(kilobytes) / 1024


def table_usage(rows):
    """Of `inspect` on a table of two inputs in full precision."""
    with tempfile.NamedTemporaryFile(suffix=".csv") as table:
        subprocess.run([PROGRAM, "sample", "two-inputs-ripley", "--set", f"training.samples={rows}"], check=True, stdout=table)
        return usage(command=("inspect", table.name))


def idle_share():
    """The share of a core that the window uses once its opening example has played."""
    with subprocess.Popen([PROGRAM], env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, stderr=subprocess.DEVNULL) as window:
        def seconds_used():
            with open(f"/proc/{window.pid}/stat", encoding="utf-8") as stat:
                return sum(map(int, stat.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")

        time.sleep(8)
        before = seconds_used()
        time.sleep(5)
        share = (seconds_used() - before) / 5
        window.kill()
    return share


def main():
    warnings.simplefilter("ignore")
    ms = milliseconds()
    rbf, two, three = peer(fit_rbf, "paper-two-class"), peer(fit_mlp, "paper-two-class"), peer(fit_mlp, "paper-three-class")
    print("| Work | Ours (ms) | Peer | Its (ms) | Ratio |\n|---|---|---|---|---|")
    for work, own, name, theirs in [
        ("Backpropagation, 1-24-2, one pass", ms["train/small"], "FANN", ms["fannPass/small"]),
        ("Many repeats of it, per network: the kernel", ms["laneKernel"] / 16, "FANN", ms["fannPass/small"]),
        ("The same with initial weights and shuffling", ms["manyRepeats"] / 16, "FANN", ms["fannPass/small"]),
        ("A run of a sweep: the same with sampling and scoring", ms["sweepRuns/one"] / 16, "FANN's pass alone", ms["fannPass/small"]),
        ("The same in a sweep of eight step sizes, which share random numbers", ms["sweepRuns/eight"] / 128, "FANN's pass alone", ms["fannPass/small"]),
        ("Backpropagation, 2-64-64-3, one pass", ms["train/large"], "FANN", ms["fannPass/large"]),
        ("RBF, 24 nodes", ms["train/rbf"], "`GaussianMixture` and `lstsq`", rbf[0]),
        ("L-BFGS, 24 tanh nodes", ms["train/lbfgs"], "`MLPClassifier`", two[0]),
        ("One frame of the Posteriors tab", ms["frame"], "QCustomPlot's `replot()`", ms["stockReplot"]),
    ]:
        print(f"| {work} | {own:.2f} | {name} | {theirs:.2f} | {theirs / own:.2f}× |")

    print("\n| From a move of a drag to the screen | ms | Frames a second | Passes |\n|---|---|---|---|")
    for work, name in [("The paper's three networks, scored", "line"), ("Three networks, two inputs and 10,000 samples", "plane"),
                       ("100 fresh draws of the paper's MLP", "hundred"), ("At least 8 fresh draws of each network of the opening example", "eight")]:
        own = ms["editToPixels/" + name]
        print(f"| {work} | {own:.1f} | {1000 / own:.0f} | {own / ms['fannPass/small']:.1f} |")

    print("\n| Longest stall of the window (ms) | " + " | ".join(map(str.capitalize, STALLS)) + " |\n|---" + "|---" * len(STALLS) + "|")
    for work, name in [("One input", "line"), ("Two inputs", "plane")]:
        print(f"| {work} | " + " | ".join(f"{ms['longestStall/' + name][stall]:.0f}" for stall in STALLS) + " |")

    print("\n| Median distance from truth | Ours | scikit-learn |\n|---|---|---|")
    for work, problem, networks, theirs in [("RBF, two classes", "paper-two-class", 'networks=[{"kind": "rbf"}]', rbf[1]),
                                            ("L-BFGS, two classes", "paper-two-class", BEST_MLP, two[1]),
                                            ("L-BFGS, three classes", "paper-three-class", BEST_MLP, three[1])]:
        print(f"| {work} | {own_distance(problem, networks):.4f} | {theirs:.4f} |")

    print_agreement()

    print("\n| `run paper-two-class`, or `inspect` | Seconds | Peak MB |\n|---|---|---|")
    for count in (8_000, 80_000, 800_000):
        print("| {:,} samples | {:.2f} | {:.0f} |".format(count, *usage(f"training.samples={count}")))
    print("| 2,000,000 samples, an RBF of 512 nodes alone | {:.0f} | {:.0f} |".format(
        *usage("training.samples=2000000", 'networks=[{"kind": "rbf", "nodes": 512}]')))
    for count in (100_000, 1_000_000, 2_000_000):
        print("| Reading a table of {:,} rows and three columns | {:.2f} | {:.0f} |".format(count, *table_usage(count)))
    print(f"\nThe largest RBF stops {ms['cancelLargestRbf']:.0f} ms at most after it is cancelled. "
          f"A new window has its first plot in {ms['windowToFirstPlot']:.0f} ms, and when idle uses {idle_share():.1%} of a core.")


if __name__ == "__main__":
    main()
