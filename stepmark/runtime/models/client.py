"""Asks a model a question, and gives back a checked reply or says why there is none."""

import hashlib
import json
import logging
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from threading import BoundedSemaphore
from typing import Any, TypeVar

import openai
from pydantic import BaseModel, ValidationError

from stepmark.runtime import metrics
from stepmark.runtime.blobs import Blobs
from stepmark.runtime.models.errors import (
    BadReplyError,
    ModelDownError,
    ModelError,
    ModelRefusedError,
    TooLongError,
)
from stepmark.runtime.models.prompts import FENCE_RULE, Prompt, fenced
from stepmark.runtime.models.request import Request
from stepmark.runtime.models.server import Completion, NoReplyInTimeError, Server
from stepmark.runtime.models.spending import Ledger
from stepmark.runtime.settings import Settings

# The standard logger, so that a command's warnings reach standard error with no setting up.
log = logging.getLogger(__name__)

Reply = TypeVar("Reply", bound=BaseModel)

_PRICED_TOKENS = 1_000_000
_LEAST_REPLY_TOKENS = 256
_FAULTS_TOLD = 5
_WRAPPING = re.compile(r"\A\s*(?:<think>.*?</think>)?\s*(?:```(?:json)?)?|```\s*\Z", re.DOTALL)


class ModelClient:
    """Safe to share between threads. Nothing is sent but the prompt, the texts and the images given."""

    def __init__(self, settings: Settings, cache: Blobs) -> None:
        self._settings = settings
        self._cache = cache
        self._server = Server(settings)
        self._ledger = Ledger(cache, settings.model_monthly_cap)
        self._slots = BoundedSemaphore(settings.model_concurrency)

    @property
    def text_model(self) -> str:
        """Empty when only a vision model is configured."""
        return self._settings.model or ""

    @property
    def vision_model(self) -> str:
        """Empty when none is configured, and then no image is sent anywhere."""
        return self._settings.vision_model or ""

    @property
    def reply_tokens(self) -> int:
        return self._settings.model_reply_tokens

    def ask(
        self,
        prompt: Prompt,
        shape: type[Reply],
        texts: Mapping[str, str],
        *,
        images: Sequence[bytes] = (),
        sample: int = 0,
        check: Callable[[Reply], None] = lambda _: None,
    ) -> Reply:
        """Raises a `ModelError` unless the reply fits `shape` and passes `check`, at the second try at most.

        `texts` are sent fenced, under their labels. `check` raises `ValueError` to say what is wrong, and the
        model is told so. Sample 0 is the model's likeliest reply; each other number is a separate draw.
        """
        try:
            request = self._request(prompt, shape, texts, images, sample)
            reply, outcome = self._answer(request, lambda text: _checked(text, shape, check))
        except ModelError as error:
            metrics.MODEL_CALLS.labels(prompt.name, error.outcome).inc()
            log.warning("%s (Prompt: %s.)", error, prompt.version)
            raise
        metrics.MODEL_CALLS.labels(prompt.name, outcome).inc()
        return reply

    def _request(
        self,
        prompt: Prompt,
        shape: type[Reply],
        texts: Mapping[str, str],
        images: Sequence[bytes],
        sample: int,
    ) -> Request:
        model = self.vision_model if images else self.text_model
        if not model:
            raise ModelDownError("unnamed", setting="STEPMARK_VISION_MODEL" if images else "STEPMARK_MODEL")
        schema = _without_titles(openai.pydantic_function_tool(shape)["function"]["parameters"])
        # Servers that enforce a schema do not all show it to the model.
        instructions = f"{prompt.text}\n{FENCE_RULE}{json.dumps(schema, separators=(',', ':'))}"
        return Request(model, instructions, fenced(texts), tuple(images), schema, self.reply_tokens, sample)

    def _answer(self, request: Request, read: Callable[[str], Reply]) -> tuple[Reply, str]:
        images = [hashlib.sha256(image).hexdigest() for image in request.images]
        recipe = json.dumps(
            ["model reply", request.model, request.instructions, request.material, images, request.sample]
        )
        if (kept := self._cache.recall(recipe)) is not None:
            try:
                return read(kept.decode()), "cached"
            except ValueError:
                log.info("a kept reply no longer passes its check")
        failure: ModelError
        for outcome in ("answered", "repaired"):
            completion = self._complete(request)
            try:
                reply = read(_whole(completion))
            except ValueError as fault:
                failure = _failure(completion)
                note = fenced({"fault": _explain(fault)})
                again = (
                    f"{request.instructions}\n\nAn earlier reply could not be used. Avoid this fault:\n{note}"
                )
                request = replace(request, instructions=again)
            else:
                self._cache.remember(recipe, completion.text.encode())
                return reply, outcome
        raise failure

    def _complete(self, request: Request) -> Completion:
        room = self._settings.model_context_tokens - request.likely_tokens
        if room < min(_LEAST_REPLY_TOKENS, request.reply_tokens):
            raise TooLongError
        request = replace(request, reply_tokens=min(room, request.reply_tokens))
        with self._slots:
            reservation = self._ledger.reserve(self._price(request.most_tokens, request.reply_tokens))
            cost = Decimal(0)
            try:
                with metrics.MODEL_SECONDS.labels(request.model).time():
                    completion = self._server.complete(request)
                cost = self._price(completion.tokens_in, completion.tokens_out)
            except NoReplyInTimeError:
                cost = reservation.amount
                raise
            finally:
                metrics.MODEL_COST.labels(request.model).inc(float(cost))
                self._ledger.settle(reservation, cost)
        metrics.MODEL_TOKENS.labels(request.model, "input").inc(completion.tokens_in)
        metrics.MODEL_TOKENS.labels(request.model, "output").inc(completion.tokens_out)
        if completion.prompt_cut:
            raise TooLongError
        return completion

    def _price(self, tokens_in: int, tokens_out: int) -> Decimal:
        prices = self._settings
        return (
            tokens_in * prices.model_input_price + tokens_out * prices.model_output_price
        ) / _PRICED_TOKENS


def _checked(text: str, shape: type[Reply], check: Callable[[Reply], None]) -> Reply:
    reply = shape.model_validate_json(_WRAPPING.sub("", text))
    check(reply)
    return reply


def _whole(completion: Completion) -> str:
    if completion.refused:
        raise ValueError("It was a refusal. This is ordinary school work, to be examined for its teacher.")
    if completion.unfinished:
        raise ValueError("It was too long and was cut off. Be brief.")
    return completion.text


def _failure(completion: Completion) -> ModelError:
    if completion.refused:
        return ModelRefusedError()
    return BadReplyError("unfinished" if completion.unfinished else "")


def _explain(fault: ValueError) -> str:
    if not isinstance(fault, ValidationError):
        return str(fault)
    faults = fault.errors()[:_FAULTS_TOLD]
    return "\n".join(f"{'.'.join(map(str, one['loc']))} {one['msg']}".strip() for one in faults)


def _without_titles(schema: Any) -> Any:
    """Pydantic adds every name as a title, and docstrings meant for us as descriptions."""
    if isinstance(schema, list):
        return list(map(_without_titles, schema))
    if not isinstance(schema, dict):
        return schema
    return {
        key: _without_titles(value)
        for key, value in schema.items()
        if not (
            isinstance(value, str) and (key == "title" or (key == "description" and "properties" in schema))
        )
    }
