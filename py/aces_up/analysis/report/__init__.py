"""The report on a graded game: where it turned, and how each better move differs."""

from .comparison import Comparison, Line, Orders, compare, compare_alone
from .face_up import grade_game
from .report import Report, compare_at
from .turning_point import report_on

__all__ = [
    "Comparison",
    "Line",
    "Orders",
    "Report",
    "compare",
    "compare_alone",
    "compare_at",
    "grade_game",
    "report_on",
]
