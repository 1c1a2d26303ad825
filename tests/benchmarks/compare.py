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
SEEDS = range(101, 202)  # Not those on which any default was chosen
STALLS = ("open", "edit", "undo", "theme", "export")
ADDED_MLP = ('networks=[{"optimizer": "lbfgs", "activation": "tanh", "cost": "normalized-likelihood", '
             '"initial_slope": 1, "weight_prior": "auto", "try_squares": true}]')
PASS = "fannPass/small"
BENCHMARKS = sys.argv[1] + "/plab_benchmarks"


def output(*arguments):
    return subprocess.run(arguments, check=True, capture_output=True, text=True).stdout


def measured(*command):
    """The output, seconds and peak megabytes of a command. GNU time starts it, since a child of Python would inherit its peak."""
    report = subprocess.run(["/usr/bin/time", "-f", "%e %M", *command], check=True, capture_output=True, text=True)
    seconds, kilobytes = report.stderr.split()[-2:]
    return report.stdout, float(seconds), int(kilobytes) / 1024


def benchmarks():
    """By name: the median milliseconds, or the counters of one that has them; the peak megabytes; the milliseconds of FANN's pass; and for a drag, the
    milliseconds of processor time on the window's thread and on the others.
    Each has a process of its own, in which its repetitions are interleaved with FANN's, since a machine's speed drifts."""
    results, peaks, passes, loads = {}, {}, {}, {}
    for listed in output(BENCHMARKS, "--benchmark_list_tests", "--benchmark_filter=-dragWithScript").split():
        text, _, peak = measured(BENCHMARKS, f"--benchmark_filter=^({listed}|{PASS})$", "--benchmark_format=json",
                                 "--benchmark_repetitions=3", "--benchmark_min_time=0.3", "--benchmark_enable_random_interleaving=true")
        rows = [row for row in json.loads(text)["benchmarks"] if row["run_type"] == "iteration"]
        own = [row for row in rows if row["run_name"] == listed]
        name = listed.removesuffix("/real_time").split("/iterations")[0]
        results[name] = own[0] if len(own) == 1 else statistics.median(row["real_time"] for row in own)
        peaks[name] = peak
        passes[name] = statistics.median(row["real_time"] for row in rows if row["run_name"] == PASS)
        if "allThreads" in own[0]:
            loads[name] = np.median([(row["cpu_time"], row["allThreads"] - row["cpu_time"]) for row in own], axis=0)
    return results, peaks, passes, loads


def samples(problem, seed, *changes):
    settings = [word for change in (f"seed={seed}", *changes) for word in ("--set", change)]
    rows = [line.rsplit(",", 1) for line in output(PROGRAM, "sample", problem, *settings).splitlines()[1:]]
    return np.loadtxt((x for x, _ in rows), delimiter=",", ndmin=2), np.unique([name for _, name in rows], return_inverse=True)[1]


def seconds_of(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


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


def lbfgs_peer(seed, **changes):
    return MLPClassifier((24,), activation="tanh", solver="lbfgs", random_state=seed, **changes)


def fit_mlp(x, labels, seed):
    return lbfgs_peer(seed).fit(x, labels).predict_proba


def peer(fit, problem):
    """The median milliseconds, and the distance for each seed."""
    distance = distance_from_truth(problem)
    results = []
    for seed in SEEDS:
        x, labels = samples(problem, seed)
        mean, sd = x.mean(), x.std()
        start = time.perf_counter()
        predict = fit((x - mean) / sd, labels, seed)
        results.append((1000 * (time.perf_counter() - start), distance(lambda points: predict((points - mean) / sd))))
    milliseconds, distances = np.transpose(results)
    return np.median(milliseconds), distances


def own_distances(problem, networks):
    runs = (output(PROGRAM, "run", problem, "--json", "--set", networks, "--set", f"seed={seed}") for seed in SEEDS)
    return np.array([json.loads(run)["networks"][0]["posterior_rms"] for run in runs])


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
    """Seconds and peak megabytes of one command."""
    return measured(PROGRAM, *command, *(word for change in changes for word in ("--set", change)))[1:]


def table_usage(rows, inputs=2, kind=None):
    """On a table in full precision: of `inspect`, or of `run` with one kind of network."""
    with tempfile.NamedTemporaryFile(suffix=".csv") as table:
        subprocess.run([PROGRAM, "sample", "twonorm", "--set", f"input_count={inputs}", "--set", f"training.samples={rows}"],
                       check=True, stdout=table)
        if kind is None:
            return usage(command=("inspect", table.name))
        return usage(f'networks=[{{"kind": "{kind}"}}]', command=("run", table.name))


def knn_seconds(count):
    """Of scikit-learn's fit, with our k, and of its outputs at the points that our scores sum over."""
    x, labels = samples("paper-two-class", 1, f"training.samples={count}")
    points = np.loadtxt(io.StringIO(output(PROGRAM, "points", "paper-two-class")), delimiter=",", skiprows=1, ndmin=2)[:, -1:]
    return seconds_of(lambda: KNeighborsClassifier(round(count ** 0.8 / 4)).fit(x, labels).predict_proba(points))


def twonorm_milliseconds(count, seeds, **changes):
    return 1000 * statistics.median(
        seconds_of(lambda data=samples("twonorm", seed, f"training.samples={count}"), seed=seed: lbfgs_peer(seed, **changes).fit(*data))
        for seed in seeds)


def print_training(ms, peaks, passes, rbf, lbfgs):
    print("| Work | Ours (ms) | Peak MB | Peer | Its (ms) | Ratio |\n|---|---|---|---|---|---|")
    rows = [(work, ms[name] / runs, peaks[name], peer_name, theirs) for work, name, runs, peer_name, theirs in [
        ("Backpropagation, 1-24-2, one pass", "train/small/1", 1, "FANN", passes["train/small/1"]),
        ("Many repeats of it, per network: the kernel", "laneKernel", 16, "FANN", passes["laneKernel"]),
        ("The same with initial weights and shuffling", "manyRepeats", 16, "FANN", passes["manyRepeats"]),
        ("A run of a sweep: the same with sampling and scoring", "sweepRuns/one/1", 16, "FANN's pass alone", passes["sweepRuns/one/1"]),
        ("The same on 80,000 samples", "sweepRuns/one/10", 16, "Ten of FANN's passes", 10 * passes["sweepRuns/one/10"]),
        ("A run of a sweep of eight step sizes, which share random numbers", "sweepRuns/eight/1", 128, "FANN's pass alone", passes["sweepRuns/eight/1"]),
        ("Backpropagation, 2-64-64-3, one pass", "train/large/1", 1, "FANN", ms["fannPass/large"]),
        ("RBF, 24 nodes", "train/rbf/1", 1, "`GaussianMixture` and `lstsq`", rbf),
        ("L-BFGS, 24 tanh nodes, with its search for a prior", "train/lbfgs/1", 1, "`MLPClassifier`", lbfgs),
        ("L-BFGS on `twonorm`", "train/twonorm/1", 1, "`MLPClassifier`", twonorm_milliseconds(8000, SEEDS[:5])),
        ("The same, with the peer given our weight prior and our 150 iterations", "train/twonorm/1", 1, "`MLPClassifier`",
         twonorm_milliseconds(8000, SEEDS[:5], alpha=3, max_iter=150, tol=0)),
        ("L-BFGS on `twonorm` with 80,000 samples", "train/twonorm/10", 1, "`MLPClassifier`", twonorm_milliseconds(80_000, SEEDS[:1])),
        ("One frame of the Posteriors tab", "frame", 1, "QCustomPlot's `replot()`", ms["stockReplot"])]]
    for count in (200_000, 2_000_000):
        seconds, peak = usage(f"training.samples={count}", 'networks=[{"kind": "knn"}]')
        rows.append((f"All of `run`, with k-NN on {count:,} samples", 1000 * seconds, peak, "`KNeighborsClassifier`", 1000 * knn_seconds(count)))
    for work, own, peak, peer_name, theirs in rows:
        print(f"| {work} | {own:.2f} | {peak:.0f} | {peer_name} | {theirs:.2f} | {theirs / own:.1f}× |")


def print_window(ms, peaks, passes, loads):
    print("\n| From a move of a drag to the screen | ms | Passes | Processor ms: the window's thread | The others | Peak MB "
          "| With ten times the samples: ms | Peak MB |\n" + "|---" * 8 + "|")
    for work, name in [("The handle and the truth, while 100 draws of three networks train", "handle"),
                       ("The same with two inputs, while three networks train", "handleInPlane"),
                       ("An MLP that you add", "added"), ("An MLP, its Bayesian network and their prediction sets", "bayesian"),
                       ("The paper's three networks", "line"), ("Three networks, two inputs and 10,000 samples", "plane"),
                       ("100 fresh draws of the paper's MLP", "hundred"), ("Eight draws of each of the paper's three networks", "eight"),
                       ("A typed edit of `twonorm`, to three scored networks", "twonorm")]:
        usual, tenfold = f"editToPixels/{name}/1", f"editToPixels/{name}/10"
        print(f"| {work} | {ms[usual]:.1f} | {ms[usual] / passes[usual]:.1f} | {loads[usual][0]:.0f} | {loads[usual][1]:.0f} "
              f"| {peaks[usual]:.0f} | {ms[tenfold]:.0f} | {peaks[tenfold]:.0f} |")
    print(f"\nA move of a point of a path in `spirals` takes {ms['dragOfPathPoint/1']:.0f} ms, and their whole truth {ms['truthOfSpirals']:.0f} ms.")
    print("\n| Longest stall of the window (ms) | " + " | ".join(map(str.capitalize, STALLS)) + " | Peak MB |\n|---|---" + "|---" * len(STALLS) + "|")
    for work, name in [("One input", "longestStall/line"), ("Two inputs", "longestStall/plane"), ("A table of 10,000 × 1,000", "longestStall/table")]:
        print(f"| {work} | " + " | ".join(f"{ms[name][stall]:.0f}" for stall in STALLS) + f" | {peaks[name]:.0f} |")

    waits = ", ".join(f"{name} {wait:.0f}" for name, wait in ms["cancelling"].items() if name[0].isupper() or name == "k-NN")
    print(f"\nThe longest waits for a chance to cancel are, in ms: {waits}.")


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
    ms, peaks, passes, loads = benchmarks()
    rbf, two, three = peer(fit_rbf, "paper-two-class"), peer(fit_mlp, "paper-two-class"), peer(fit_mlp, "paper-three-class")
    print_training(ms, peaks, passes, rbf[0], two[0])
    print_window(ms, peaks, passes, loads)

    print("\n| Median distance from truth | Ours | scikit-learn | Mean difference on the same samples |\n|---|---|---|---|")
    for work, problem, networks, theirs in [("RBF, two classes", "paper-two-class", 'networks=[{"kind": "rbf"}]', rbf[1]),
                                            ("L-BFGS, two classes", "paper-two-class", ADDED_MLP, two[1]),
                                            ("L-BFGS, three classes", "paper-three-class", ADDED_MLP, three[1])]:
        ours = own_distances(problem, networks)
        error = np.std(ours - theirs, ddof=1) / np.sqrt(len(ours))
        print(f"| {work} | {np.median(ours):.4f} | {np.median(theirs):.4f} | {np.mean(ours - theirs):+.4f} ± {error:.4f} |")

    print_agreement()

    print("\n| `run paper-two-class`, or `inspect` | Seconds | Peak MB |\n|---|---|---|")
    for count in (8_000, 80_000, 800_000):
        print("| {:,} samples | {:.2f} | {:.0f} |".format(count, *usage(f"training.samples={count}")))
    print("| 2,000,000 samples, an RBF of 512 nodes alone | {:.0f} | {:.0f} |".format(
        *usage("training.samples=2000000", 'networks=[{"kind": "rbf", "nodes": 512}]')))
    for count in (100_000, 1_000_000, 2_000_000):
        print("| Reading a table of {:,} rows and three columns | {:.2f} | {:.0f} |".format(count, *table_usage(count)))
    for kind, name in [("knn", "k-NN"), ("parzen", "Parzen")]:
        for count in (100_000, 1_000_000):
            print("| {} on a table of {:,} rows and five inputs | {:.1f} | {:.0f} |".format(name, count, *table_usage(count, 5, kind)))
    for name in ("diagonalGaussian/20", "diagonalGaussian/200"):
        print(f"| A diagonal Gaussian on 8,000 rows and {name.split('/')[1]} columns of eight categories | {ms[name] / 1000:.3f} | {peaks[name]:.0f} |")
    print(f"\nA new window has its first plot in {ms['windowToFirstPlot']:.0f} ms, and when idle uses {idle_share():.1%} of a core.")


if __name__ == "__main__":
    main()
