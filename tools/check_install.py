"""Install the project as a user would, from a wheel and from git, and run the README's first map.

    python -m tools.check_install

Each install goes into a new environment outside the checkout, with no extra, and with nothing on
the PATH, so that neither torch nor a system Graphviz can help. Git installs the last commit.
The cache is empty, so the model is compiled by the versions that a plain install gets.
"""

import os
import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).parent.parent


def check(requirement: str, folder: Path) -> None:
    venv.create(folder / "venv")
    programs = folder / "venv" / "bin"
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    subprocess.run([*pip, "install", "-q", "--no-compile", requirement], check=True)

    def run(program: str, *arguments: str, status: int = 0) -> str:
        result = subprocess.run(
            [programs / program, *arguments],
            cwd=folder,
            env=os.environ | {"PATH": str(programs), "LINGBOT_MAP_CACHE": str(folder / "cache")},
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr

    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    example = re.search(r'```yaml title="bot.yaml"\n(.*?)```', readme, re.DOTALL)
    assert example, "the README has lost its first map"
    (folder / "bot.yaml").write_text(example[1], encoding="utf-8")
    assert "[call] bot.weather" in run("map-trace", "bot.yaml", "will it rain tomorrow", "Oslo")
    run("lingbot-map", "export", "bot.yaml", "-o", "bot.svg")
    assert "<svg" in (folder / "bot.svg").read_text(encoding="utf-8")
    run("lingbot-map", "init", "starter")
    run("lingbot-map", "test", "starter")
    assert 'pip install ".[server]"' in run("lingbot-map", "serve", "bot.yaml", status=2)
    assert "No module named 'torch'" in run("python", "-c", "import torch", status=1)
    [package] = folder.glob("venv/lib/*/site-packages/lingbot_map")
    assert (package / "py.typed").exists()
    assert list(package.glob("server/inspector/**/*.html")), "the inspector's page is missing"


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        build = [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", scratch, ROOT]
        subprocess.run(build, check=True)
        [wheel] = Path(scratch).glob("*.whl")
        for name, requirement in {"wheel": str(wheel), "git": f"git+{ROOT.as_uri()}"}.items():
            check(requirement, Path(scratch) / name)
            print(f"The install from {name} works.")


if __name__ == "__main__":
    main()
