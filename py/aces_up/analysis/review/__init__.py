"""The grading of a game: what each choice cost, and what each deal gave."""

from .grades import Decision, Grade
from .steps import Step, accuracy, decision_on, review

__all__ = ["Decision", "Grade", "Step", "accuracy", "decision_on", "review"]
