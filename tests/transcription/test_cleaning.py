"""Photos as students take them."""

import numpy as np
import pytest
from PIL import Image, ImageFilter

from stepmark.wording import say
from tests.transcription.pictures import SENTENCES, on_a_desk, page, ruled

READ = ["3x-6=x+8", "2x=14", "x=7"]


def advice(desk, image):
    return [one.key for one in desk.prepare(image, turns=0)[0].advice]


@pytest.mark.parametrize("degrees", [180, 277])
def test_a_turned_page_ends_upright(desk, degrees):
    assert (
        desk.texts(page().rotate(degrees, Image.Resampling.BICUBIC, expand=True, fillcolor="white")) == READ
    )


def test_the_sheet_is_cut_out_of_the_desk_and_its_shadow_evened_out(desk):
    transcript = desk.read(on_a_desk(page()))
    assert [line.text for line in transcript.lines] == READ
    assert transcript.pages[0].width < 600
    assert transcript.warnings == ()


def test_a_shadow_is_not_taken_for_the_desk(desk):
    image = np.array(page())
    image[200:] //= 2
    assert desk.texts(Image.fromarray(image)) == READ


def test_squared_paper_is_not_read_as_fraction_bars(desk):
    assert desk.texts(ruled(page(), squared=True)) == READ


def test_a_lone_number_is_not_turned_over(desk):
    assert desk.texts(page(["69"], size=(140, 130))) == ["69"]


@pytest.mark.parametrize(
    ("image", "wanted"),
    [
        (page(SENTENCES, paper=(120, 140, 170)), []),
        (page().filter(ImageFilter.GaussianBlur(3.5)), ["photos.blurred"]),
        (page().filter(ImageFilter.GaussianBlur(14)), ["photos.blurred"]),
        (page().filter(ImageFilter.BoxBlur((7, 0))), ["photos.blurred"]),
        (page().point(lambda value: value // 7), ["photos.dark"]),
        (page(SENTENCES).crop((60, 0, 560, 330)), ["photos.cut_off"]),
        (page([]), ["photos.blank"]),
        (ruled(page([]), squared=True), ["photos.blank"]),
        (on_a_desk(page([])), ["photos.blank"]),
    ],
)
def test_advice_to_retake(desk, image, wanted):
    assert advice(desk, image) == wanted


def test_every_line_of_a_dark_photo_is_doubtful(desk):
    transcript = desk.read(page().point(lambda value: value // 7))
    assert transcript.doubtful == (1, 2, 3)
    assert say(*transcript.warnings) == "Page 1 is too dark, so it may be misread."
