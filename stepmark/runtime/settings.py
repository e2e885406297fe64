"""Every setting. Each is read from the environment variable `STEPMARK_<NAME>`."""

from decimal import Decimal
from pathlib import Path
from typing import Any, Literal, Self
from urllib.parse import urlsplit

from platformdirs import user_cache_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from stepmark.errors import BadInputError

PREFIX = "STEPMARK_"
WEB_PORT = 8000


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    data_dir: Path = Path("stepmark-data")
    # Each secret comes after the file that it may be read from, and is checked even when it is not given.
    database_url_file: Path | None = None
    database_url: SecretStr | None = Field(default=None, validate_default=True)
    encryption_keys_file: Path | None = None
    encryption_keys: SecretStr | None = Field(default=None, validate_default=True)
    migrate_on_start: bool = True
    kafka_servers: str | None = None
    kafka_topic_prefix: str = "stepmark."
    kafka_partitions: int = Field(default=6, ge=1)
    kafka_security_protocol: Literal["PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL"] = "PLAINTEXT"
    kafka_sasl_mechanism: Literal["PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"] = "SCRAM-SHA-512"
    kafka_username: str | None = None
    kafka_password_file: Path | None = None
    kafka_password: SecretStr | None = Field(default=None, validate_default=True)
    kafka_ca_file: Path | None = None
    kafka_certificate_file: Path | None = None
    kafka_key_file: Path | None = None
    s3_bucket: str | None = None
    s3_endpoint: str | None = None
    cache_dir: Path = Field(default_factory=lambda: user_cache_path("stepmark"))

    keep_work_days: int | None = Field(default=None, ge=1, le=36_500)
    keep_draft_days: int = Field(default=180, ge=1, le=36_500)
    keep_cache_days: int = Field(default=90, ge=1, le=36_500)
    keep_job_days: int = Field(default=90, ge=1, le=36_500)
    keep_dead_letter_days: int = Field(default=30, ge=1, le=36_500)

    model_url: str | None = None
    model_key_file: Path | None = None
    model_key: SecretStr | None = Field(default=None, validate_default=True)
    vision_model: str | None = None
    model: str | None = Field(default=None, validate_default=True)
    model_context_tokens: int = Field(default=32_768, ge=256)
    model_reply_tokens: int = Field(default=4096, ge=16)
    model_timeout_seconds: float = Field(default=120, gt=0, le=900)
    model_concurrency: int = Field(default=4, ge=1)
    model_input_price: Decimal = Field(default=Decimal(0), ge=0)
    model_output_price: Decimal = Field(default=Decimal(0), ge=0)
    model_monthly_cap: Decimal | None = Field(default=None, ge=0)
    encoder: str | None = None
    retriever: str | None = None

    host: str = "127.0.0.1"
    port: int | None = Field(default=None, ge=1, le=65535)
    internal_host: str = "127.0.0.1"
    internal_port: int | None = Field(default=None, ge=1, le=65535)
    public_url: str | None = None
    proxies: int = Field(default=0, ge=0)
    web_workers: int = Field(default=1, ge=1)
    proof_check_workers: int = Field(default=2, ge=1)
    drain_seconds: float = Field(default=20, gt=0)
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    transcription_address: str = "127.0.0.1:7401"
    proof_check_address: str = "127.0.0.1:7402"
    rubric_scoring_address: str = "127.0.0.1:7403"
    feedback_address: str = "127.0.0.1:7404"
    grpc_security: Literal["none", "tls", "mutual"] = "none"
    grpc_ca_file: Path | None = None
    grpc_certificate_file: Path | None = None
    grpc_key_file: Path | None = None

    @classmethod
    def load(cls, **overrides: Any) -> Self:
        try:
            return cls(**overrides)
        except ValidationError as error:
            faults = (
                f"{PREFIX}{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}."
                for fault in error.errors()
            )
            raise BadInputError("\n".join(faults)) from None

    @field_validator("database_url", "encryption_keys", "kafka_password", "model_key")
    @classmethod
    def _or_from_its_file(cls, secret: SecretStr | None, known: ValidationInfo) -> SecretStr | None:
        path = known.data.get(f"{known.field_name}_file")
        if path is None:
            return secret
        try:
            # Editors and `echo` add a line's end, and Notepad a byte order mark.
            stored = SecretStr(path.read_text("utf-8-sig").strip("\r\n"))
        except OSError as error:
            raise ValueError(f"its file {path} cannot be read: {error.strerror}") from None
        except UnicodeError:
            raise ValueError(f"its file {path} is not UTF-8 text") from None
        if not stored:
            raise ValueError(f"its file {path} is empty")
        if secret not in (None, stored):
            raise ValueError("give it either here or in a file, not both")
        return stored

    @field_validator("public_url", "s3_endpoint")
    @classmethod
    def _origin_only(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
            raise ValueError("write the address with no path, such as https://host.example.edu")
        # As a browser writes an origin, since forms are checked against it.
        usual_port = ":443" if parts.scheme == "https" else ":80"
        return f"{parts.scheme}://{parts.netloc.lower().removesuffix(usual_port)}"

    @field_validator("model_url")
    @classmethod
    def _api_root(cls, url: str | None) -> str | None:
        if url is None:
            return None
        parts = urlsplit(url.strip())
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
            raise ValueError("write the address of the API, such as http://localhost:11434/v1")
        path = parts.path.rstrip("/").removesuffix("/chat/completions")
        return parts._replace(path=path or "/v1").geturl()

    @field_validator("model")
    @classmethod
    def _named_with_a_server(cls, model: str | None, known: ValidationInfo) -> str | None:
        if known.data.get("model_url") and not (model or known.data.get("vision_model")):
            raise ValueError(f"name the model that the server at {PREFIX}MODEL_URL should use")
        return model

    @field_validator("model_monthly_cap")
    @classmethod
    def _priced(cls, cap: Decimal | None, known: ValidationInfo) -> Decimal | None:
        prices = (known.data.get("model_input_price"), known.data.get("model_output_price"))
        if cap is not None and not any(prices):
            raise ValueError(f"a cap needs {PREFIX}MODEL_INPUT_PRICE and {PREFIX}MODEL_OUTPUT_PRICE")
        return cap

    @property
    def base_url(self) -> str:
        """Where browsers and the LMS reach the gateway."""
        return self.public_url or f"http://localhost:{self.port or WEB_PORT}"

    def data_path(self, name: str) -> Path:
        """A place in the data folder, which only its owner may read: it holds keys and students' work."""
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadInputError(
                f"The data folder {self.data_dir} cannot be made: {error.strerror}."
            ) from None
        return self.data_dir.resolve() / name
