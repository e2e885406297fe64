"""The process that decodes one file: the file on standard input, its pages as JSON on standard output."""

import base64
import io
import json
import resource
import sys
from contextlib import suppress
from typing import Any

from PIL import Image, ImageOps

from services.transcription.intake.framing import LONGEST_SIDE, Frame
from stepmark.errors import BadInputError

_MEMORY_BYTES = 1 << 30
_PROCESSOR_SECONDS = 20
# A JPEG is scaled down as it is decoded, so it may come from a 200-megapixel phone.
_MAX_MEGAPIXELS = {"JPEG": 210, "PNG": 64, "WebP": 52, "HEIC": 52}


def main() -> None:
    for limit, most in ((resource.RLIMIT_AS, _MEMORY_BYTES), (resource.RLIMIT_CPU, _PROCESSOR_SECONDS)):
        with suppress(ValueError):  # The limit is lower already, or this is macOS.
            resource.setrlimit(limit, (most, most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    request = json.loads(sys.argv[1])
    kind, frame = request["kind"], Frame(request["turns"], *request["crop"])
    reply: dict[str, Any]
    try:
        reply = {"pages": _pages(sys.stdin.buffer.read(), kind, frame, request["max_pages"])}
    except BadInputError as error:
        reply = {"refusal": str(error)}
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        reply = {"refusal": f"The {kind} file is damaged or cut short. Save or send it again."}
    json.dump(reply, sys.stdout)


def _pages(content: bytes, kind: str, frame: Frame, max_pages: int) -> list[dict[str, object]]:
    if kind != "PDF":
        return [{"jpeg": _as_jpeg(frame.apply(_photo(content, kind, frame))), "typed": []}]
    from services.transcription.intake.pdf import pdf_pages

    return [
        {"jpeg": _as_jpeg(image), "typed": typed} for image, typed in pdf_pages(content, frame, max_pages)
    ]


def _photo(content: bytes, kind: str, frame: Frame) -> Image.Image:
    if kind == "HEIC":
        import pi_heif

        pi_heif.register_heif_opener(decode_threads=1, thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = None  # Our own limit follows, and its refusal says more.
    image: Image.Image = Image.open(io.BytesIO(content), formats=["HEIF" if kind == "HEIC" else kind])
    if image.width * image.height > _MAX_MEGAPIXELS[kind] * 1_000_000:
        raise BadInputError(
            f"The image has {image.width:,} × {image.height:,} pixels; the limit for {kind} is "
            f"{_MAX_MEGAPIXELS[kind]} megapixels. Save it at a lower resolution."
        )
    shrink = min(1, LONGEST_SIDE / max(image.size) / max(frame.share, 0.5))
    image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
    image.load()
    with suppress(Exception):  # Apps write all sorts of broken EXIF beside a sound picture.
        ImageOps.exif_transpose(image, in_place=True)
    return _on_white(image)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.point(lambda value: value / 257).convert("L")
    if not image.has_transparency_data:
        return image if image.mode in ("L", "RGB") else image.convert("RGB")
    # A drawing app's export is ink on nothing, which would otherwise come out as black on black.
    ink = image if image.mode == "RGBA" else image.convert("RGBA")
    paper = Image.new("RGB", image.size, "white")
    paper.paste(ink, mask=ink)
    return paper


def _as_jpeg(image: Image.Image) -> str:
    out = io.BytesIO()
    image.save(out, "JPEG", quality=95)
    return base64.b64encode(out.getvalue()).decode()


if __name__ == "__main__":
    main()
