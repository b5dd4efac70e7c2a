"""Fits nbgrader to zvalbook's notebooks. Each step is one of nbgrader's own, and leaves other notebooks to that."""

from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback
from traitlets.config import Config
from zvalbook_exports import PhpExports

from .marks import Execute
from .release import ClearHiddenTests, ClearSolutions, OpenPredictions
from .submission import OverwriteCells

STEPS = {step.__name__: step for step in (ClearSolutions, ClearHiddenTests, OverwriteCells, Execute)}


def configure(config: Config) -> None:
    """Puts each step in the place of its namesake, whose settings it inherits."""
    for command, setting in (
        (GenerateAssignment, "preprocessors"),
        (Autograde, "sanitize_preprocessors"),
        (Autograde, "autograde_preprocessors"),
    ):
        usual = getattr(command, setting).default()
        config[command.__name__][setting] = [STEPS.get(step.__name__, step) for step in usual]
    config.GenerateAssignment.preprocessors.append(OpenPredictions)
    config.GenerateFeedback.preprocessors = [*GenerateFeedback.preprocessors.default(), PhpExports]
