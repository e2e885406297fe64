"""The vision model beside the local reader. The model is scripted, so this tests plumbing, not accuracy."""

import pytest

from tests.support.model_server import ModelServer, Status
from tests.transcription.pictures import WORK, page, pdf, typed_page


@pytest.fixture
def read_with(desk_with, tmp_path):
    def read(reply, file=None, **settings):
        with ModelServer(reply) as server:
            return desk_with(server.settings(tmp_path, **settings)).read(
                file or page(), turns=0
            ), server.requests

    return read


def copy(*lines, illegible=()):
    return {"lines": [{"text": f"${line}$", "illegible": line in illegible} for line in lines]}


def test_lines_on_which_both_agree_are_sure_and_the_model_sees_only_the_page(read_with):
    transcript, (asked,) = read_with(copy(*WORK))
    assert (transcript.text, transcript.doubtful, transcript.model) == (
        "\n".join(WORK),
        (),
        "scripted-vision",
    )
    assert (len(asked.images), asked.material) == (1, "(No text.)")


def test_a_differing_or_illegible_line_is_doubtful(read_with):
    transcript, _ = read_with(copy(WORK[0], "2x = 19", WORK[2], illegible=[WORK[2]]))
    assert transcript.doubtful == (2, 3)
    assert (transcript.lines[1].text, transcript.lines[1].other_reading.replace(" ", "")) == (
        "2x = 19",
        "2x=14",
    )


def test_a_line_that_the_photo_cuts_off_stays_doubtful_though_both_agree(read_with):
    transcript, _ = read_with(copy("2x = 14", "3x = 21"), page(["2x = 14", "3x = 21"]).crop((0, 0, 560, 169)))
    assert [line.other_reading for line in transcript.lines] == ["", ""]
    assert transcript.doubtful == (2,)


def test_an_invented_line_is_doubtful_and_an_overlooked_one_is_kept(read_with):
    transcript, _ = read_with(copy("3(x - 2) = x + 8", WORK[0], WORK[1]))
    assert transcript.text.replace(" ", "").split() == ["3(x-2)=x+8", "3x-6=x+8", "2x=14", "x=7"]
    assert transcript.doubtful == (1, 4)


def test_a_description_of_the_page_does_not_replace_its_lines(read_with):
    transcript, _ = read_with(copy("A sheet of paper with some sums on it"))
    assert transcript.text.replace(" ", "").split() == ["3x-6=x+8", "2x=14", "x=7"]
    assert transcript.doubtful == (1, 2, 3)


def test_latex_survives_single_backslashes_in_the_json(read_with):
    reply = r'{"lines": [{"text": "3x - 6 \neq \frac{x}{1} \times 8", "illegible": false}]}'
    assert read_with(reply, page(WORK[:1]))[0].text == r"3x - 6 \neq \frac{x}{1} \times 8"


@pytest.mark.parametrize(
    ("reply", "settings"),
    [
        (Status(401), {}),
        ("Sorry, I cannot.", {}),
        (copy("x = 1"), {"model_monthly_cap": "0.000001", "model_input_price": 5, "model_output_price": 5}),
    ],
)
def test_the_local_reader_takes_over_from_a_model_that_fails(read_with, reply, settings):
    transcript, _ = read_with(reply, page(WORK[:1]), **settings)
    assert (transcript.text.replace(" ", ""), transcript.model, transcript.warnings) == ("3x-6=x+8", "", ())


@pytest.mark.parametrize("file", [pdf(typed_page()), page([])], ids=["typed", "blank"])
def test_no_model_is_paid_to_read_a_typed_or_blank_page(read_with, file):
    assert read_with(copy("x = 1"), file)[1] == []
