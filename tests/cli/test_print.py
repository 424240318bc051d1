import pypdfium2
import pytest
from click.testing import CliRunner

from companion.cli.printout import print_command
from companion.engine.errors import Malformed
from companion.games import find
from companion.printing.pdf import offset_sheet, printout
from companion.words.language import LANGUAGES


def run(game, out, *flags):
    return CliRunner().invoke(print_command, [game, "--out", str(out), *flags], catch_exceptions=False)


def test_it_writes_a4_by_default(tmp_path):
    assert run("kyoto-protocol", tmp_path / "cards.pdf").exit_code == 0
    with pypdfium2.PdfDocument(tmp_path / "cards.pdf") as document:
        assert document[0].get_size() == pytest.approx((595.3, 841.9), abs=0.1)


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        (["--paper", "Letter", "--low-ink"], {"paper": "letter", "low_ink": True}),
        (["--backs"], {"backs": True}),
        (
            ["--no-markers", "--backs", "--back-offset", "-1,2.5"],
            {"marked": False, "backs": True, "back_offset": (-1, 2.5)},
        ),
        (["--language", "FI"], {"language": LANGUAGES["fi"]}),
    ],
)
def test_its_options_reach_the_pdf(tmp_path, flags, options):
    run("kyoto-protocol", tmp_path / "cards.pdf", *flags)
    assert (tmp_path / "cards.pdf").read_bytes() == printout(find("kyoto-protocol"), **options)


@pytest.mark.parametrize(
    ("game", "out", "says"),
    [
        ("chess", "cards.pdf", "no such game"),
        ("kyoto-protocol", "missing/cards.pdf", "Cannot write"),
        ("kyoto-protocol", ".", "Cannot write"),
    ],
)
def test_bad_input_is_told_plainly_and_writes_nothing(tmp_path, game, out, says):
    with pytest.raises(Malformed, match=says):
        run(game, tmp_path / out)
    assert not list(tmp_path.iterdir())


def test_the_offset_test_needs_no_game_and_all_else_does(tmp_path):
    out = ["--out", str(tmp_path / "test.pdf")]
    assert CliRunner().invoke(print_command, out).exit_code == 2
    assert CliRunner().invoke(print_command, [*out, "--offset-test", "--paper", "letter"]).exit_code == 0
    assert (tmp_path / "test.pdf").read_bytes() == offset_sheet("letter")


def test_an_unknown_paper_is_refused(tmp_path):
    done = run("kyoto-protocol", tmp_path / "cards.pdf", "--paper", "a3")
    assert (done.exit_code, done.stdout) == (2, "")
    assert "letter" in done.stderr
