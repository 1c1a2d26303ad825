# Posterior Lab trains this model again whenever you save the file.
# Each argument with a number, True, False or a text as its default gets a field.
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC


def model(seed: int, cost: float = 1.0, kernel: str = "rbf") -> Pipeline:
    # An SVM has no probabilities of its own, so scikit-learn adds Platt's method.
    return make_pipeline(StandardScaler(), SVC(C=cost, kernel=kernel, probability=True, random_state=seed))
