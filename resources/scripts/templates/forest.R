# Posterior Lab trains this model again whenever you save the file.
# Each argument with a number, TRUE, FALSE or a text as its default gets a field.
model <- function(x, y, seed, trees = 50, leaf = 10) {
  forest <- randomForest::randomForest(x, y, ntree = trees, nodesize = leaf)
  function(x) predict(forest, x, type = "prob")
}
