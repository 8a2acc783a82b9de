import os
import re
import subprocess
import sys

from support import ROOT, SHARED, needs_shared

COMMAND = 'rulecoref() { "$PYTHON" -m rulecoref "$@"; }\n'
END_OF_BLOCK = "\n@@@\n"


@needs_shared
def test_the_commands_run_and_print_what_the_tutorial_shows(tmp_path):
    blocks = re.findall(
        r"```(sh|text)\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.DOTALL
    )
    (tmp_path / "shared").symlink_to(SHARED)
    (tmp_path / "work").mkdir()
    script = COMMAND + "".join(f"{text}printf '{END_OF_BLOCK}'\n" for kind, text in blocks if kind == "sh")
    result = subprocess.run(
        ["sh", "-ec", script],
        cwd=tmp_path / "work",
        env=os.environ | {"PYTHON": sys.executable},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr
    outputs, printed = iter(result.stdout.split(END_OF_BLOCK)), ""
    for kind, text in blocks:
        if kind == "sh":
            printed = next(outputs)
        else:
            assert [line for line in text.splitlines() if line not in printed] == [], printed
