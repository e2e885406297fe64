"""The public functions, classes and methods, and whether calls that once worked still would."""

import inspect
import pkgutil
from importlib import import_module

from pydantic import BaseModel

PACKAGES = ("stepmark", "services", "lti_gateway", "stepmark_cli")
# Generated, run by Alembic, and in need of PyTorch.
_LEFT_OUT = ("stepmark.v1", "lti_gateway.storage.migrations", "stepmark_cli.training.")
_NAMED = (inspect.Parameter.POSITIONAL_ONLY, inspect.Parameter.POSITIONAL_OR_KEYWORD)


def public_names():
    """Each as `module:name positional… * keyword…`, with `=` after an argument that may be left out."""
    for module in _modules():
        for name, thing in _own(vars(module), module.__name__):
            yield f"{module.__name__}:{name} {' '.join(_arguments(thing))}".strip()
            if inspect.isclass(thing):
                for member, method in _own(vars(thing), module.__name__):
                    yield f"{module.__name__}:{name}.{member} {' '.join(_arguments(method))}".strip()


def is_kept(recorded):
    path, *then = recorded.split()
    try:
        now = _arguments(pkgutil.resolve_name(path))
    except (ImportError, AttributeError):
        return False
    return accepts(then, now)


def accepts(then, now):
    """No argument has gone or moved, and none is needed that was not."""
    in_order = _positional(now)[: len(_positional(then))] == _positional(then)
    return in_order and _names(then) <= _names(now) and _needed(now) <= _needed(then)


def _modules():
    for package in map(import_module, PACKAGES):
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if "._" not in found.name and not found.name.startswith(_LEFT_OUT):
                yield import_module(found.name)


def _own(namespace, module):
    return [
        (name, thing)
        for name, thing in list(namespace.items())
        if not name.startswith("_")
        and (inspect.isclass(thing) or inspect.isfunction(inspect.unwrap(thing)))
        and not isinstance(thing, classmethod)
        and thing.__module__ == module
    ]


def _arguments(thing):
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        # Its signature is not there until it is first used.
        return ["*", *(name + "=" * (not field.is_required()) for name, field in thing.model_fields.items())]
    try:
        parameters = inspect.signature(thing).parameters.values()
    except ValueError:
        return []
    written = [(one.kind, one.name + "=" * (one.default is not one.empty)) for one in parameters]
    keywords = [text for kind, text in written if kind is inspect.Parameter.KEYWORD_ONLY]
    return [text for kind, text in written if kind in _NAMED] + ["*", *keywords] * bool(keywords)


def _positional(arguments):
    return [one.rstrip("=") for one in arguments[: [*arguments, "*"].index("*")]]


def _names(arguments):
    return {one.rstrip("=") for one in arguments} - {"*"}


def _needed(arguments):
    return {one for one in arguments if not one.endswith("=")} - {"*"}
