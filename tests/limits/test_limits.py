"""The refusals that are quick to try. `python -m tests.benchmarks limits` tries every case."""

import sys

import pytest

from tests.limits.cases import CASES

MEGABYTES, SECONDS = 400, 60


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize("case", [case for case in CASES if case.cheap], ids=lambda case: case.name)
def test_past_a_limit_the_command_names_it_within_little_memory(case, tmp_path):
    outcome = case.run(tmp_path, MEGABYTES, SECONDS)
    assert case.is_met_by(outcome), outcome
