import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from lingbot_map.cli.main import main

TESTS = Path(__file__).parent
EXAMPLES = sorted(file.parent for file in TESTS.parent.glob("maps/*/map.yaml"))
OTHER_DOMAINS = sorted(file.parent for file in TESTS.glob("suites/*/map.yaml"))


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_its_conversations_pass(folder):
    result = CliRunner().invoke(main, ["test", str(folder)])
    assert result.exit_code == 0, result.output
    assert "skipped" not in result.output


@pytest.mark.parametrize("folder", OTHER_DOMAINS, ids=lambda folder: folder.name)
def test_nine_in_ten_conversations_of_another_domain_pass(folder):
    """These suites were written blind, and keep the cases that still fail."""
    output = CliRunner().invoke(main, ["test", str(folder)]).output
    passed, failed = re.search(r"(\d+) passed(?:, (\d+) failed)?", output).groups(default=0)
    assert int(passed) >= 9 * int(failed), output


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_it_has_no_findings(folder):
    result = CliRunner().invoke(main, ["check", str(folder)])
    assert result.exit_code == 0, result.output
