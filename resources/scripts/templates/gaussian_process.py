# Posterior Lab trains this model again whenever you save the file.
# Each argument with a number, True, False or a text as its default gets a field.
import numpy
from sklearn.gaussian_process import GaussianProcessClassifier
from sklearn.gaussian_process.kernels import RBF
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


class FewSamples:
    """A Gaussian process takes the cube of its samples in time, so it gets only the first of them. They come shuffled."""

    def __init__(self, process: GaussianProcessClassifier, most: int) -> None:
        self.pipeline = make_pipeline(StandardScaler(), process)
        self.most = most

    def fit(self, X: numpy.ndarray, y: numpy.ndarray) -> None:
        self.classes_ = self.pipeline.fit(X[:self.most], y[:self.most]).classes_

    def predict_proba(self, X: numpy.ndarray) -> numpy.ndarray:
        return self.pipeline.predict_proba(X)


def model(seed: int, length: float = 1.0, variance: float = 10.0, most_samples: int = 300) -> FewSamples:
    return FewSamples(GaussianProcessClassifier(variance * RBF(length), optimizer=None, random_state=seed), most_samples)
