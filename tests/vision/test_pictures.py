import io

import numpy as np
import pytest
from PIL import Image

from companion.engine.errors import Malformed
from companion.vision.pictures import checked, decode, load, load_faces
from companion.words import typed
from tests.oversized import blank

# Red, green and blue, so that any turn, flip or swap of channels shows.
QUARTERS = np.uint8([[[200, 0, 0], [0, 200, 0]], [[0, 0, 200], [90, 90, 90]]])
UPRIGHT = Image.fromarray(QUARTERS.repeat(24, axis=0).repeat(16, axis=1))
ORIENTATION = 0x0112


def saved(picture, kind="PNG", **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def quarters(pixels):
    assert (pixels.shape, pixels.dtype) == ((48, 32, 3), np.uint8)
    return pixels[12::24, 8::16, ::-1].astype(int)


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("RGB", "WEBP"), ("RGB", "BMP")]
)
def test_every_format_gives_the_same_pixels(mode, kind):
    assert quarters(decode(saved(UPRIGHT.convert(mode), kind))) == pytest.approx(QUARTERS, abs=8)


@pytest.mark.parametrize(("tag", "degrees"), [(3, 180), (6, 90), (8, 270)])
def test_a_phone_held_sideways_gives_an_upright_picture(tag, degrees):
    exif = Image.Exif()
    exif[ORIENTATION] = tag
    data = saved(UPRIGHT.rotate(degrees, expand=True), "JPEG", exif=exif)
    assert quarters(decode(data)) == pytest.approx(QUARTERS, abs=8)


@pytest.mark.parametrize(
    ("mode", "kind"), [("RGB", "JPEG"), ("CMYK", "JPEG"), ("RGBA", "PNG"), ("P", "PNG"), ("RGB", "WEBP")]
)
@pytest.mark.parametrize("times", [1.5, 5])
def test_a_picture_that_is_wanted_smaller_is_still_upright_and_whole(mode, kind, times):
    exif = Image.Exif()
    exif[ORIENTATION] = 6
    large = UPRIGHT.resize((int(32 * times), int(48 * times))).rotate(90, expand=True)
    data = saved(large.convert(mode, palette=Image.Palette.ADAPTIVE), kind, exif=exif)
    assert quarters(decode(data, long_side=48)) == pytest.approx(QUARTERS, abs=8)


@pytest.mark.parametrize("level", [np.uint8(100), np.uint16(100 * 257)])
def test_grey_keeps_its_level(level):
    assert (quarters(decode(saved(Image.fromarray(np.full((48, 32), level))))) == 100).all()


def test_what_is_transparent_is_white_paper():
    assert (decode(saved(Image.new("RGBA", (4, 4), (0, 0, 0, 0)))) == 255).all()


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "is empty"),
        (b"face,count\n", "is not a JPEG"),
        (b"\0\0\0\x18ftypheic\0\0\0\0", "HEIC"),
        (saved(UPRIGHT, "JPEG")[:-40], "cut short"),
        (saved(UPRIGHT)[:60], "cut short"),
    ],
    ids=["empty", "text", "heic", "half a jpeg", "half a png"],
)
def test_a_bad_picture_is_refused_by_name(data, says):
    with pytest.raises(Malformed, match=f"^Your photo .*{says}"):
        decode(data, typed("Your photo"))


def test_a_huge_picture_is_refused_from_its_header():
    with pytest.raises(Malformed, match="52 megapixels"):
        decode(saved(Image.new("1", (9000, 9000)))[:200])


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(Malformed, match=r"gone\.jpg: No such file"):
        load(tmp_path / "gone.jpg")


def test_a_folder_of_faces_as_people_keep_it(tmp_path):
    for name in ("Coal.JPG", "öl 2.5.jpeg", "gas.PNG"):
        UPRIGHT.save(tmp_path / name)
    for name in ("Thumbs.db", ".DS_Store", "._Coal.JPG", "notes.txt"):
        (tmp_path / name).write_text("stray")
    (tmp_path / "old.png").mkdir()
    assert set(load_faces(tmp_path)) == {"Coal", "öl 2.5", "gas"}


@pytest.mark.parametrize(
    ("names", "says"),
    [
        ([], "holds no faces"),
        (["a.jpg", "a.png"], "two pictures of the face a"),
        (["a.jpg", "b.HEIC"], "HEIC"),
    ],
)
def test_a_folder_that_cannot_teach_says_why(tmp_path, names, says):
    for name in names:
        (tmp_path / name).write_bytes(b"\0\0\0\x18ftypheic" if "HEIC" in name else saved(UPRIGHT))
    with pytest.raises(Malformed, match=says):
        load_faces(tmp_path)


def test_a_face_too_small_to_read_is_refused(tmp_path):
    UPRIGHT.resize((4, 6)).save(tmp_path / "dot.png")
    with pytest.raises(Malformed, match=r"dot\.png is only 4 × 6"):
        load_faces(tmp_path)


def test_a_50_megapixel_jpeg_is_decoded_at_half_size():
    photo = saved(Image.new("L", (8160, 6120)), "JPEG")
    assert decode(photo, long_side=4096).shape == (3060, 4080, 3)


def test_a_jpeg_with_a_long_header_passes_the_quick_check():
    photo = io.BytesIO()
    UPRIGHT.save(photo, "JPEG", icc_profile=bytes(400_000))
    assert decode(checked(photo.getvalue())).size


@pytest.mark.parametrize(("mode", "lossless"), [("RGB", False), ("RGB", True), ("RGBA", False)])
def test_each_kind_of_webp_is_measured_to_the_pixel(mode, lossless, monkeypatch):
    photo = blank("WEBP", mode, (301, 203), lossless=lossless)
    monkeypatch.setattr("companion.vision.pictures._MOST_AS_WEBP", 301 * 203)
    assert decode(checked(photo)).shape == (203, 301, 3)
    monkeypatch.setattr("companion.vision.pictures._MOST_AS_WEBP", 301 * 203 - 1)
    with pytest.raises(Malformed, match="megapixels"):
        checked(photo)
