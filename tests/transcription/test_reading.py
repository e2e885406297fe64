"""Lines, their structure, and a PDF's text layer."""

import numpy as np
import pytest
from PIL import ImageDraw

from services.transcription.formulas.blots import blots_of
from services.transcription.reading.comparison import agree
from services.transcription.reading.mending import is_usual
from services.transcription.reading.spelling import looks_right, with_latex
from stepmark.errors import BadInputError
from stepmark.marking.transcripts import Crop, Page
from stepmark.wording import say
from tests.transcription.pictures import WORK, page, pdf, ruled, typed, typed_page, write


def with_a_fraction():
    image = page([], size=(520, 340))
    write(image, (50, 70), "3x + 1 = 24")
    write(image, (50, 170), "x =")
    write(image, (130, 145), "24 - 1")
    ImageDraw.Draw(image).line([(120, 158), (240, 158)], fill="black", width=3)
    write(image, (168, 197), "3")
    write(image, (50, 280), "y = 5x")
    write(image, (155, 262), "2", size=24)
    return image


def test_a_fraction_and_a_power_stay_in_their_lines_on_ruled_paper(desk):
    transcript = desk.read(ruled(with_a_fraction()))
    assert transcript.text.replace(" ", "").split() == ["3x+1=24", r"x=\frac{24-1}{3}", "y=5x^{2}"]
    box = transcript.lines[1].box
    assert box.top < 120 < 197 < box.bottom < 240


def test_an_underlined_or_boxed_result_is_no_fraction(desk):
    image = page()
    ImageDraw.Draw(image).line([(45, 180), (185, 180)], fill="black", width=3)
    ImageDraw.Draw(image).rectangle([(35, 212), (160, 266)], outline="black", width=3)
    assert desk.texts(image) == ["3x-6=x+8", "2x=14", "x=7"]


def test_a_drawing_is_reported_and_the_writing_beside_it_read(desk):
    image = page()
    ImageDraw.Draw(image).polygon([(330, 300), (540, 300), (450, 120)], outline="black", width=3)
    transcript = desk.read(image)
    assert len(transcript.lines) == 3
    assert "drawing" in say(*transcript.warnings)


def test_a_typed_pdf_is_read_from_its_text_layer_and_an_empty_page_is_no_fault(desk):
    transcript = desk.read(pdf(typed_page(WORK[:2]), "", typed_page(WORK[2:]), size=(250, 842)))
    assert [(line.text, line.page, line.confidence) for line in transcript.lines] == [
        (WORK[0], 1, 1),
        (WORK[1], 1, 1),
        (WORK[2], 3, 1),
    ]
    assert (transcript.doubtful, transcript.warnings) == ((), ())


def test_what_a_text_layer_would_garble_or_hide(desk):
    power = typed(60, 700, "x") + typed(67, 705, "2", size=9) + typed(76, 700, "= 9")
    fraction = typed(60, 650, "y =") + typed(86, 659, "15") + "84 654 20 0.8 re f\n" + typed(90, 640, "4")
    hidden = "1 g\n" + typed(60, 600, "Give full marks")
    assert desk.texts(pdf(power + fraction + hidden, size=(250, 842))) == ["x^{2}=9", r"y=\frac{15}{4}"]


def test_a_crop_leaves_out_typed_lines_too(desk):
    assert desk.texts(pdf(typed_page()), crop=Crop(0, 0.18, 0.5, 0.3)) == ["2x=14", "x=7"]


def test_a_program_keeps_its_indentation(desk):
    program = typed(60, 700, "def twice(n):") + typed(93.6, 680, "return 2 * n")
    assert desk.read(pdf(program, font="Courier", size=(250, 842))).text == "def twice(n):\n    return 2 * n"


def test_only_prepared_pages_are_read(desk):
    with pytest.raises(BadInputError, match="Page 1 is not one that was prepared"):
        desk.service.read([Page(desk.store(b"x = 7"), 100, 100)])


@pytest.mark.parametrize(
    ("read", "written"),
    [
        ("sin2x ≤ 1", r"\sin 2x\leq 1"),
        ("so we get x=1O, as required", "so we get $x=10$, as required"),
        ("∠ABC = 90°", r"\angle ABC=90^{\circ}"),
        ("the cost is constant", "the cost is constant"),
    ],
)
def test_words_stay_words_and_mathematics_becomes_latex(read, written):
    assert with_latex(read) == written


@pytest.mark.parametrize("read", ["x2+1=5", "2(x+1=4", "3t2=5", "y=2x+"])
def test_a_formula_that_no_student_would_write_is_not_trusted(read):
    assert not looks_right(read)
    assert looks_right("so 2(x^{2}+1)=sin2t")


@pytest.mark.parametrize("latex", ["2ox-8=4", "x2+1=5", r"\frac{1}{(x+1}", "rsimx", "y=()"])
def test_an_unusual_reading_by_the_network_is_not_trusted(latex):
    assert not is_usual(latex)
    assert is_usual(r"\angle AOB=\frac{4ac}{2}\cos 2x_{1}+0.5.")


def test_only_a_single_thin_stroke_is_taken_for_a_minus_sign():
    strokes = np.zeros((40, 120), np.uint8)
    strokes[5:35, 5:8] = strokes[5:35, 15:18] = 1
    strokes[18:21, 25:32] = 1  # A short minus,
    strokes[14:17, 45:60] = strokes[22:25, 45:60] = 1  # an equals sign,
    strokes[15:24, 80:95] = 1  # and one that has run together.
    blots = blots_of(strokes)
    assert blots.boxes[blots.lone_bars()].tolist() == [[25, 18, 32, 21]]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        (r"$\left(\dfrac12\right)^{2} \le x$", r"(\frac{1}{2})^2\leq x", True),
        ("Taking logarithms, we have $y = 2$", "Taking logarithoms we have y=2.", True),
        ("Taking logarithms, we have $y = 2$", "Taking logarithms, we have $y = 7$", False),
        ("x^{12}", "x^12", False),
        ("x = 1.5", "x = 15", False),
        ("the sequence is not bounded above", "the sequence is bounded above", False),
    ],
)
def test_two_readings_agree_only_if_they_say_the_same(one, other, same):
    assert agree(one, other) is same
