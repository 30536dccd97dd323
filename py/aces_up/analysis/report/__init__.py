"""The report on a graded game: where it turned, and how each better move differs."""

from .comparison import Comparison, Line, Orders
from .contrast import Contrast
from .faults import FaultKind, kind_of_fault
from .turning_point import Report, compare_at, report_on

__all__ = [
    "Comparison",
    "Contrast",
    "FaultKind",
    "Line",
    "Orders",
    "Report",
    "compare_at",
    "kind_of_fault",
    "report_on",
]
