"""What `stepmark transcribe` does."""

import sys
from collections.abc import Sequence
from dataclasses import astuple

from services.transcription.service import TranscriptionService
from stepmark.errors import BadInputError, OutageError
from stepmark.marking.transcripts import Transcript, Upload
from stepmark.wording import say
from stepmark_cli.grading.local import LocalResources
from stepmark_cli.terminal import complain, print_json, printable


def transcribe_files(files: Sequence[str], turns: int | None, as_json: bool) -> bool:
    """Whether every file could be opened. A bad one does not stop the rest."""
    all_read = True
    with LocalResources() as resources:
        service = TranscriptionService(resources)
        for file in files:
            try:
                transcript = service.read(service.prepare(Upload(file, turns)))
            except (BadInputError, OutageError) as error:
                complain(error if str(error).startswith(file) else f"{file}: {error}")
                all_read = False
                continue
            (_print_json if as_json else _print_lines)(file, transcript)
            sys.stdout.flush()
    return all_read


def _print_json(file: str, transcript: Transcript) -> None:
    lines = [
        {
            "text": line.text,
            "confidence": round(line.confidence, 3),
            "box": astuple(line.box),
            "page": line.page,
            "doubtful": line.doubtful,
            "other_reading": line.other_reading or None,
        }
        for line in transcript.lines
    ]
    result = {
        "file": file,
        "lines": lines,
        "warnings": [say(warning) for warning in transcript.warnings],
        "pages": [{"width": page.width, "height": page.height} for page in transcript.pages],
        "model": transcript.model or None,
    }
    print_json(result)


def _print_lines(file: str, transcript: Transcript) -> None:
    rows = [file]
    for number, line in enumerate(transcript.lines, start=1):
        rows.append(f"{number:>4} {'?' if line.doubtful else ' '} {line.text}")
        if line.other_reading:
            rows.append(f"    or {line.other_reading}")
    if transcript.doubtful:
        rows.append("Lines marked ? may be misread.")
    sys.stdout.write(printable("\n".join(rows)) + "\n")
    advice = dict.fromkeys(one for page in transcript.pages for one in map(say, page.advice))
    for warning in [*map(say, transcript.warnings), *(advice if transcript.warnings else ())]:
        complain(f"{file}: {warning}")
