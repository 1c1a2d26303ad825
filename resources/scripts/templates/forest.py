# Posterior Lab trains this model again whenever you save the file.
# Each argument with a number, True, False or a text as its default gets a field.
from sklearn.ensemble import RandomForestClassifier


def model(seed: int, trees: int = 50, leaf: int = 10) -> RandomForestClassifier:
    return RandomForestClassifier(n_estimators=trees, min_samples_leaf=leaf, random_state=seed)
