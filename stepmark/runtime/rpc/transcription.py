"""The transcription stage, as a gRPC client."""

from collections.abc import Sequence

from stepmark.marking.answers import Answer, Script
from stepmark.marking.transcripts import Page, Transcript, Upload
from stepmark.runtime.rpc.channel import Connection
from stepmark.runtime.rpc.page_calls import PageCalls
from stepmark.runtime.wire import decode, encode
from stepmark.v1.transcription_pb2 import PrepareRequest, ReadRequest, TranscribeRequest
from stepmark.v1.transcription_pb2_grpc import TranscriptionServiceStub

_PREPARE_SECONDS = 120
_READ_SECONDS = 3600
_UPLOADS_AT_ONCE = 4


class TranscriptionClient:
    def __init__(self, connection: Connection) -> None:
        self._call = connection.call
        self._stub = TranscriptionServiceStub(connection.channel)
        self._uploads = PageCalls("transcription", _UPLOADS_AT_ONCE)

    def transcribe(self, answer: Answer) -> Script:
        reply = self._call(self._stub.Transcribe, TranscribeRequest(answer=encode(answer)), _READ_SECONDS)
        return decode(Script, reply.script)

    def prepare(self, upload: Upload) -> tuple[Page, ...]:
        with self._uploads.turn():
            reply = self._call(self._stub.Prepare, PrepareRequest(upload=encode(upload)), _PREPARE_SECONDS)
        return tuple(decode(Page, page) for page in reply.pages)

    def read(self, pages: Sequence[Page]) -> Transcript:
        reply = self._call(self._stub.Read, ReadRequest(pages=encode(list(pages))), _READ_SECONDS)
        return decode(Transcript, reply.transcript)
