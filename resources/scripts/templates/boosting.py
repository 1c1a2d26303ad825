# Posterior Lab trains this model again whenever you save the file.
# Each argument with a number, True, False or a text as its default gets a field.
from sklearn.ensemble import HistGradientBoostingClassifier


def model(seed: int, rounds: int = 60, depth: int = 3, rate: float = 0.1) -> HistGradientBoostingClassifier:
    return HistGradientBoostingClassifier(max_iter=rounds, max_depth=depth, learning_rate=rate, random_state=seed)
