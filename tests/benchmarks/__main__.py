"""Runs one of the scripts in this folder: python -m tests.benchmarks NAME [its own arguments]

The start of a name is enough. docs/performance.md has the figures.
"""

import ast
import subprocess
import sys
from pathlib import Path

FOLDER = Path(__file__).parent


def summary(script):
    text = ast.get_docstring(ast.parse(script.read_text(encoding="utf-8"))) or ""
    return text.partition("\n")[0]


def main(name="", *arguments):
    scripts = {
        path.stem: path
        for path in sorted(FOLDER.glob("[!_]*.py"))
        if '__name__ == "__main__"' in path.read_text(encoding="utf-8")
    }
    meant = [name] if name in scripts else [each for each in scripts if name and each.startswith(name)]
    if len(meant) == 1:
        # A process of its own, since some time their start or measure their memory.
        return subprocess.call([sys.executable, "-m", f"{__package__}.{meant[0]}", *arguments])
    wants_list = name in ("", "-h", "--help")
    print(__doc__ if wants_list else f"“{name}” names {len(meant) or 'none'} of these benchmarks:\n")
    for each in meant or scripts:
        print(f"{each:20}{summary(scripts[each])}")
    return 0 if wants_list else 2


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
