# Fits a user's model and asks it for outputs, for Posterior Lab. core/scripts/script_process.h describes the requests.
local({
  folder <- commandArgs(trailingOnly = TRUE)[1]
  token <- commandArgs(trailingOnly = TRUE)[2]
  path <- ""
  loaded <- NULL
  model <- NULL
  line <- 0
  fitted <- list()

  lines_of <- function(name) readLines(file.path(folder, name), encoding = "UTF-8", warn = FALSE)
  numbers <- function(count) readBin(file.path(folder, "numbers"), "double", count)
  as_bytes <- function(text) charToRaw(enc2utf8(paste(text, collapse = "")))
  as_inputs <- function(values, columns) {
    matrix(values, ncol = columns, byrow = TRUE, dimnames = list(NULL, paste0("x", seq_len(columns))))
  }

  # Returns the line for an argument whose default makes it a setting, or nothing.
  declaration <- function(name, default) {
    if (missing(default) || name == "seed") return("")
    if (is.call(default) && identical(default[[1]], quote(`-`)) && length(default) == 2 && is.numeric(default[[2]])) {
      default <- -default[[2]]
    }
    if (!is.atomic(default) || length(default) != 1 || is.na(default)) return("")
    if (is.logical(default)) return(sprintf("%s\tswitch\t%d\n", name, as.integer(default)))
    if (is.numeric(default) && is.finite(default)) {
      return(sprintf("%s\t%s\t%.17g\n", name, if (default == round(default)) "whole" else "number", as.double(default)))
    }
    if (is.character(default) && !grepl("[[:cntrl:]]", default)) sprintf("%s\ttext\t%s\n", name, default) else ""
  }

  run_script <- function(source) {
    setwd(dirname(path))
    script <- new.env(parent = globalenv())
    expressions <- parse(text = source, srcfile = srcfilecopy(path, source), keep.source = TRUE, encoding = "UTF-8")
    for (i in seq_along(expressions)) {
      line <<- attr(expressions, "srcref")[[i]][1]
      eval(expressions[[i]], script)
    }
    line <<- 0
    if (!is.function(script$model)) stop("it has no function named model", call. = FALSE)
    script$model
  }

  arguments <- function(seed) {
    known <- names(formals(model))
    given <- if ("seed" %in% known) list(seed = seed) else list()
    for (entry in strsplit(lines_of("parameters"), "\t", fixed = TRUE)) {
      if (!any(c(entry[1], "...") %in% known)) stop("model has no argument ", entry[1], ". Put it back, or choose Restore Default Settings in the network's menu", call. = FALSE)
      text <- if (length(entry) > 2) entry[3] else ""
      given[[entry[1]]] <- switch(entry[2], text = text, switch = text == "1", as.double(text))
    }
    given
  }

  commands <- list(
    about = function() as_bytes(paste0("R ", getRversion(),
      if (requireNamespace("randomForest", quietly = TRUE)) " with randomForest" else ". It lacks randomForest, which the template needs")),
    load = function() {
      path <<- lines_of("path")
      source <- sub("^\ufeff", "", lines_of("script"))
      if (!identical(source, loaded)) {
        loaded <<- NULL
        model <<- run_script(source)
        loaded <<- source
      }
      defaults <- as.list(formals(model))[-(1:2)]
      as_bytes(unlist(Map(declaration, names(defaults), defaults)))
    },
    fit = function(key, seed, classes, rows, columns, ...) {
      fitted <<- fitted[names(fitted) %in% paste0("k", as.integer(c(...)))]
      values <- numbers(rows * (columns + 1))
      x <- as_inputs(values[seq_len(rows * columns)], columns)
      y <- factor(values[rows * columns + seq_len(rows)])
      set.seed(seed)
      # The whole script runs again, so that no two fits share an object that it makes.
      model <<- run_script(loaded)
      answer <- do.call("model", c(alist(x, y), arguments(seed)))
      if (!is.function(answer)) stop("model must return a function of new inputs", call. = FALSE)
      fitted[[paste0("k", as.integer(key))]] <<- list(answer = answer, classes = classes, levels = levels(y))
      raw()
    },
    predict = function(key, rows, columns) {
      own <- fitted[[paste0("k", as.integer(key))]]
      given <- as.matrix(own$answer(as_inputs(numbers(rows * columns), columns)))
      # Some packages drop the matrix of a single row.
      if (rows == 1) given <- if (ncol(given) == 1) t(given) else given
      if (!is.numeric(given) || nrow(given) != rows || ncol(given) != length(own$levels)) {
        stop(sprintf("its function gave %d x %d values, but must give %d x %d numbers", nrow(given), ncol(given), rows, length(own$levels)), call. = FALSE)
      }
      if (setequal(colnames(given), own$levels)) given <- given[, own$levels, drop = FALSE]
      outputs <- matrix(0, own$classes, rows)
      outputs[as.integer(own$levels) + 1, ] <- t(given)
      writeBin(as.double(outputs), raw())
    })

  note_line <- function(error) {
    for (call in sys.calls()) {
      place <- attr(call, "srcref")
      if (!is.null(place) && identical(attr(place, "srcfile")$filename, path)) line <<- place[1]
    }
  }

  # Returns the number of the script's line, or 0, and on the next line what went wrong.
  explain <- function(error) {
    text <- conditionMessage(error)
    message("Error: ", text)
    if (startsWith(text, paste0(path, ":"))) {
      text <- substring(text, nchar(path) + 2)
      line <<- as.integer(sub(":.*", "", text))
      text <- sub("^[0-9]+:[0-9]+: ", "", text)
    }
    if (inherits(error, "packageNotFoundError")) {
      text <- sprintf("%s is missing. In R, run install.packages(\"%s\")", error$package, error$package)
    }
    as_bytes(paste0(line, "\n", text))
  }

  options(warn = 1)
  requests <- file("stdin", "r")
  while (length(request <- readLines(requests, n = 1)) > 0) {
    fields <- strsplit(request, " ", fixed = TRUE)[[1]]
    line <- 0
    status <- "+"
    reply <- tryCatch(
      withCallingHandlers(do.call(commands[[fields[1]]], as.list(as.double(fields[-1]))), error = note_line),
      error = function(error) {
        status <<- "-"
        explain(error)
      })
    writeBin(reply, file.path(folder, "reply"))
    flush(stdout())
    sink(type = "message")
    cat(token, status, sep = "", file = stderr())
  }
})
