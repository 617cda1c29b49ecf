"""When the machine, and not the input, is the trouble."""

import errno
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import generator
from tests.support import PIKE, copy_of, edit, filled, run, run_apart, small_game, write

WITHOUT_PANGO = """
    import cffi
    def dlopen(self, name, *flags):
        raise OSError(f"cannot load library {name!r}")
    cffi.FFI.dlopen = dlopen
"""
PDF = Path("output/ferry/en/rules-sheet.pdf")


def test_without_pango():
    sheet = filled("schein-truegt", PIKE)
    for arguments in (
        ["--help"],
        ["check"],
        ["read", sheet],
        ["pregen", "two-bytes"],
        ["odds", "two-bytes"],
        ["new", "mine"],
    ):
        assert run_apart(*arguments, before=WITHOUT_PANGO).returncode == 0, arguments
    for arguments in (["build"], ["fill", "two-bytes"], ["kit", "two-bytes"], ["preview", "mine"]):
        result = run_apart(*arguments, before=WITHOUT_PANGO)
        assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
        assert "needs the Pango library" in result.stderr


@pytest.mark.parametrize(("system", "line"), [("darwin", "brew install pango"), ("win32", "pacman -S mingw")])
def test_the_install_line_suits_the_system(system, line, monkeypatch):
    from generator.adapters.weasy import install_line

    monkeypatch.setattr(sys, "platform", system)
    assert line in str(install_line())


def failing(error):
    def fail(path, *arguments):
        if path.suffix == ".part":
            with path.open("wb") as file:
                file.write(b"%PDF half")
        raise error

    return fail


@pytest.mark.parametrize(
    ("step", "error", "code", "message"),
    [
        ("write_bytes", OSError(errno.ENOSPC, "No space left on device"), 1, "free some space"),
        ("replace", PermissionError(errno.EACCES, "Permission denied"), 1, "close it if it is open"),
        ("replace", KeyboardInterrupt(), 130, "Stopped"),
    ],
)
def test_a_failed_write_leaves_the_earlier_file_whole(step, error, code, message, monkeypatch):
    game = small_game()
    before = generator.build(game, only="rules-sheet")[0].read_bytes()
    edit(game / "rules.yaml", "Pay", "Rob")
    original = getattr(Path, step)
    monkeypatch.setattr(
        Path, step, lambda path, *rest: (failing(error) if "output" in path.parts else original)(path, *rest)
    )
    assert message in run("build", game, "--only", "rules-sheet", code=code).stderr
    assert PDF.read_bytes() == before
    assert not list(PDF.parent.glob("*.part"))


def test_an_output_folder_that_cannot_be_made():
    write("output", "a file in the way")
    assert "cannot write this file" in run("build", small_game(), "--only", "rules-sheet", code=1).stderr


@pytest.mark.skipif(os.name != "posix", reason="signals a process group")
def test_a_real_ctrl_c(tmp_path):
    command = [sys.executable, "-m", "generator", "build"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not list(tmp_path.rglob("*.pdf")):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        os.killpg(process.pid, signal.SIGINT)
        assert (process.communicate()[1].strip(), process.returncode) == (
            "Stopped. No file was left half-written.",
            130,
        )
    assert all(PdfReader(path).pages for path in tmp_path.rglob("*.pdf"))
    assert not list(tmp_path.rglob("*.part"))


def test_a_machine_that_can_spell_only_ascii():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert run_apart("fill", "schein-truegt", write("one.yaml", PIKE), env=ascii_only).returncode == 0
    (path,) = Path().rglob("*.pdf")
    assert "callsign: Щука" in run_apart("read", path, env=ascii_only).stdout


def test_spawned_workers_print_what_one_process_does():
    """Windows and macOS start each worker afresh: it must load the game again, and send its problems back whole."""
    game, wanted = copy_of("starter"), ["rulebook", "folio", "character-sheet", "talent-cards"]
    write(game / "templates/theme.css", ".talent-cards footer { display: none }")
    spawning = """
        from generator.press import workers
        workers.START_METHOD, workers._cores = "spawn", lambda: 2
    """
    only = (word for name in wanted for word in ("--only", name))
    result = run_apart(
        "build", game, *only, "--out", "spawned", before=spawning, env=os.environ | {"DICEPRESS_LANG": "ru"}
    )
    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "talent-cards (en) не помещается при кегле 7 пт: часть текста «" in result.stderr
    generator.build(game, only=wanted[:3])
    spawned, alone = (
        {path.name: path.read_bytes() for path in Path(out).rglob("*.pdf")} for out in ("spawned", "output")
    )
    assert len(spawned) == 3
    assert spawned == alone
