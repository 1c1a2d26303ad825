"""Holds your classifiers against exact Bayesian posteriors.

This is a thin layer over the commands of Posterior Lab, and computes nothing itself. The program must be on the path,
or be named by the variable POSTERIORLAB.
"""

from .experiment import Experiment, Figure
from .program import ProgramError, ProgramWarning

__all__ = ["Experiment", "Figure", "ProgramError", "ProgramWarning"]
