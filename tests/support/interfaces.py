"""The names that teachers' files, scripts, deployments and dashboards depend on."""

import re
from pathlib import Path
from typing import get_args

from pydantic import BaseModel
from typer.main import get_command

from stepmark.problems.common import CommonKeys
from stepmark.problems.parameters import Variation
from stepmark.problems.types import PROBLEM_TYPES
from stepmark.runtime import metrics
from stepmark.runtime.events import Topic
from stepmark.runtime.settings import PREFIX, Settings
from stepmark_cli.main import app


def settings():
    return {PREFIX + name.upper() for name in Settings.model_fields}


def metric_names():
    return set(re.findall(r'"(stepmark_\w+)"', Path(metrics.__file__).read_text()))


def commands(command=None, words="stepmark"):
    """The flags of each, by its words."""
    command = command or get_command(app)
    if not hasattr(command, "commands"):
        return {
            words: {flag for one in command.params for flag in one.secondary_opts or one.opts if "--" in flag}
        }
    within = (commands(inner, f"{words} {name}") for name, inner in command.commands.items())
    return {name: flags for found in within for name, flags in found.items()}


def problem_keys(model):
    """Dotted, as in `criteria.levels.points`. A part's keys are those of its own type."""
    keys = set()
    for name, field in model.model_fields.items():
        keys.add(field.alias or name)
        for section in _sections(field.annotation):
            keys |= {f"{name}.{key}" for key in problem_keys(section)}
    # What `examples` becomes when it names a file. Nobody writes it.
    return keys - {"examples_file"}


def common_keys():
    return {"type"} | problem_keys(CommonKeys) | problem_keys(Variation)


def all_names():
    """One line for each."""
    return {
        *(f"setting {name}" for name in settings()),
        *(f"metric {name}" for name in metric_names()),
        *(f"topic {topic}" for topic in Topic),
        *(f"command {words} {flag}".strip() for words, flags in commands().items() for flag in ("", *flags)),
        *(f"key {key}" for key in common_keys()),
        *(
            f"key {kind} {key}"
            for kind, model in PROBLEM_TYPES.items()
            for key in problem_keys(model) - common_keys()
        ),
    }


def _sections(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [] if issubclass(annotation, CommonKeys) else [annotation]
    return [section for inner in get_args(annotation) for section in _sections(inner)]
