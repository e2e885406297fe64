"""Talks to the model server, and knows the habits of the common ones."""

import re
from dataclasses import dataclass
from time import monotonic, sleep
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from stepmark.runtime.models.errors import ModelDownError, ModelRefusedError, TooLongError
from stepmark.runtime.models.request import Request
from stepmark.runtime.retry import backoff
from stepmark.runtime.settings import Settings

_TRIES = 3
_CONNECT_SECONDS = 5
_LONGEST_WAIT = 30
_REST_SECONDS = 20
_SAMPLING_TEMPERATURE = 0.7
_ROUND_CONTEXT = 512
_PASSING = (408, 409, 429)
_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window)|too long|maximum context|max_model_len", re.IGNORECASE
)
_OPTIONAL = ("max_tokens", "temperature", "seed", "response_format")


class _Said(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Said
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int = Field(ge=0)
    completion_tokens: int = Field(default=0, ge=0)
    total_tokens: int = 0


class _Body(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None
    system_fingerprint: str | None = None


class _LoadedModel(BaseModel):
    name: str
    context_length: int


class _Loaded(BaseModel):
    models: list[_LoadedModel]


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    tokens_in: int
    tokens_out: int
    refused: bool = False
    unfinished: bool = False
    prompt_cut: bool = False


class NoReplyInTimeError(ModelDownError):
    """The server may have done the work, and charged for it."""


class Server:
    def __init__(self, settings: Settings) -> None:
        key = settings.model_key.get_secret_value().strip() if settings.model_key else "none"
        self._api = openai.OpenAI(
            base_url=settings.model_url,
            api_key=key,
            timeout=openai.Timeout(settings.model_timeout_seconds, connect=_CONNECT_SECONDS),
            max_retries=0,
            # Otherwise taken from OPENAI_… variables that were meant for another program.
            default_headers={"OpenAI-Organization": openai.Omit(), "OpenAI-Project": openai.Omit()},  # type: ignore[dict-item]
        )
        self._unsupported: set[tuple[str, str]] = set()
        self._resting_until = 0.0

    def complete(self, request: Request) -> Completion:
        """After the server has failed, calls fail at once for a while, so that a queue still moves."""
        if monotonic() < self._resting_until:
            raise ModelDownError
        failures = 0
        while True:
            known = frozenset(self._unsupported)
            try:
                return self._completion(request)
            except openai.APITimeoutError as error:
                # By name, since the HTTP library behind the client is not ours to import.
                if type(error.__cause__).__name__ != "ConnectTimeout":
                    raise NoReplyInTimeError("timed_out") from None
                wait = 0.0
            except openai.APIStatusError as error:
                if self._adapt(request, error, known):
                    continue
                _raise_if_lasting(error)
                wait = _asked_wait(error)
            except (openai.APIConnectionError, ValidationError):
                wait = 0
            failures += 1
            if failures == _TRIES:
                self._resting_until = monotonic() + _REST_SECONDS
                raise ModelDownError
            sleep(max(wait, backoff(failures)))

    def _completion(self, request: Request) -> Completion:
        reply = self._api.chat.completions.with_raw_response.create(**self._parameters(request))
        body = _Body.model_validate_json(reply.content)
        choice = body.choices[0]
        text = choice.message.content or ""
        usage = body.usage or _Usage(prompt_tokens=request.likely_tokens, completion_tokens=len(text) // 2)
        return Completion(
            text,
            usage.prompt_tokens,
            # Some servers count a model's thinking in the total alone.
            max(usage.completion_tokens, usage.total_tokens - usage.prompt_tokens),
            refused=bool(choice.message.refusal) or choice.finish_reason == "content_filter",
            unfinished=choice.finish_reason == "length",
            prompt_cut=body.system_fingerprint == "fp_ollama" and self._ollama_cut(request.model, usage),
        )

    def _ollama_cut(self, model: str, usage: _Usage) -> bool:
        """Ollama drops the start of what overflows its context, and says so only in its own log."""
        try:
            listing = self._api.get(str(self._api.base_url.join("../api/ps")), cast_to=bytes)
            loaded = _Loaded.model_validate_json(listing).models
        except (openai.APIError, ValidationError):
            loaded = []
        for one in loaded:
            if one.name.lower() in (model.lower(), f"{model.lower()}:latest"):
                return usage.prompt_tokens + usage.completion_tokens > one.context_length
        # A proxy may hide the list. A cut prompt is exactly as long as the context, which is a round number.
        return usage.prompt_tokens % _ROUND_CONTEXT == 0

    def _parameters(self, request: Request) -> dict[str, Any]:
        wanted = {
            "model": request.model,
            "messages": request.messages(),
            "max_tokens": request.reply_tokens,
            "temperature": _SAMPLING_TEMPERATURE if request.sample else 0,
            "seed": request.sample,
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": request.schema},
            },
        }
        sent = {
            name: value for name, value in wanted.items() if (request.model, name) not in self._unsupported
        }
        return sent if "max_tokens" in sent else sent | {"max_completion_tokens": request.reply_tokens}

    def _adapt(
        self, request: Request, error: openai.APIStatusError, known: frozenset[tuple[str, str]]
    ) -> bool:
        """Reasoning models refuse `max_tokens` and `temperature`, and some servers a schema."""
        if error.status_code not in (400, 422) or _TOO_LONG.search(error.message):
            return False
        named = {(request.model, name) for name in _OPTIONAL if name in error.message} - known
        self._unsupported |= named
        return bool(named)


def _raise_if_lasting(error: openai.APIStatusError) -> None:
    status = error.status_code
    if status in _PASSING:
        return
    if status == 413 or _TOO_LONG.search(error.message):
        raise TooLongError from None
    if error.code == "content_filter":
        raise ModelRefusedError from None
    if status < 500:
        entry = {401: "wrong_key", 403: "wrong_key", 404: "not_found"}.get(status, "rejected")
        raise ModelDownError(entry, status=status) from None


def _asked_wait(error: openai.APIStatusError) -> float:
    seconds = error.response.headers.get("Retry-After", "")
    return min(float(seconds), _LONGEST_WAIT) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", seconds) else 0
