"""Times a user's script in the program against the same work in plain Python, and prints Markdown. Started by ./run beside it."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PROGRAM = os.path.abspath(sys.argv[1] + "/posteriorlab")
BENCHMARKS = os.path.abspath(sys.argv[1] + "/plab_benchmarks")
MODELS = {
    "A forest of 100 trees": "from sklearn.ensemble import RandomForestClassifier\n"
                             "def model(seed): return RandomForestClassifier(min_samples_leaf=10, random_state=seed)\n",
    "Logistic regression": "from sklearn.linear_model import LogisticRegression\ndef model(seed): return LogisticRegression()\n",
}
# It wraps a model, and notes each call: with its numbers for the plain loop, or with its time for the drag.
RECORDER = """
import os, pickle, time
plain = model
class Recorded:
    def __init__(self, seed):
        self.inner, self.seed = plain(seed), seed
    def call(self, method, *numbers):
        start = time.perf_counter()
        result = getattr(self.inner, method)(*numbers)
        with open("calls", "ab") as file:
            pickle.dump((method, self.seed, time.perf_counter() - start, numbers if KEEPS_NUMBERS else ()), file)
        return result
    def fit(self, X, y): self.call("fit", X, y)
    def predict_proba(self, X): return self.call("predict_proba", X)
def model(seed): return Recorded(seed)
"""
CALLS = """
import pickle
def calls():
    with open("calls", "rb") as file:
        while file.peek(1):
            yield pickle.load(file)
"""
LOOP = CALLS + """
for method, seed, _, numbers in calls():
    if method == "fit":
        estimator = model(seed)
    getattr(estimator, method)(*numbers)
"""
MEAN_OF_A_MOVE = CALLS + """
times = []
for method, _, seconds, _ in calls():
    if method == "fit":
        times.append(0)
    times[-1] += seconds
print(1000 * sum(times[1:]) / len(times[1:]))
"""


def run(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def seconds(*command):
    start = time.perf_counter()
    run(*command)
    return time.perf_counter() - start


def sweep(script, threads):
    return (PROGRAM, "sweep", "moons", "--set", "networks=" + json.dumps([{"kind": "script", "file": script}]),
            "--vary", "training.samples=300,1000,3000", "--repeats", "10", "--threads", str(threads))


def print_sweeps():
    print("| A sweep of 30 runs | Plain loop | One core | Two cores |\n|---|---|---|---|")
    one_core = ("taskset", "-c", str(min(os.sched_getaffinity(0))))
    for name, model in MODELS.items():
        Path("own.py").write_text(model)
        Path("recorded.py").write_text(model + "KEEPS_NUMBERS = True" + RECORDER)
        run(*sweep("recorded.py", 1))
        rounds = [(seconds(*one_core, sys.executable, "-c", model + LOOP), seconds(*one_core, *sweep("own.py", 1)),
                   seconds(*sweep("own.py", 2))) for _ in range(3)]
        loop, one, two = map(statistics.median, zip(*rounds))
        print(f"| {name} | {loop:.1f} s | {one / loop:.2f} times as long | {loop / two:.2f} times as fast |")
        os.remove("calls")


def drag(name, script):
    report = run(BENCHMARKS, f"--benchmark_filter=dragWithScript/{name}/", "--benchmark_format=json",
                 env={**os.environ, "POSTERIORLAB_SCRIPT": os.path.abspath(script)})
    return json.loads(report)["benchmarks"][0]["real_time"]


def print_drags():
    Path("recorded.py").write_text(MODELS["Logistic regression"] + "KEEPS_NUMBERS = False" + RECORDER)
    Path("forest.py").write_text(MODELS["A forest of 100 trees"])
    follows = drag("follows", "recorded.py")
    own = float(run(sys.executable, "-c", MEAN_OF_A_MOVE))
    os.remove("calls")
    print("\n| A move of a drag on the two moons | Time to the screen |\n|---|---|")
    print(f"| Logistic regression has followed | {follows:.0f} ms, of which {own:.0f} are its fit and its predictions |")
    print(f"| The handle, while a forest follows | {drag('handle', 'forest.py'):.1f} ms |")
    print(f"| The handle, beside a built-in linear classifier | {drag('handleWithout', 'forest.py'):.1f} ms |")


os.environ.update(POSTERIORLAB_PYTHON=sys.executable, OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    print_drags()
    print()
    print_sweeps()
