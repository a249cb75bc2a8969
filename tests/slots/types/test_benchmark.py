from pathlib import Path

from click.testing import CliRunner

from tools.benchmark.slot_values import main


def test_routers_take_the_accepted_values_as_answers_and_inside_requests():
    result = CliRunner().invoke(main, [str(Path(__file__).parent / "slot-values.jsonl")])
    total = next(line for line in result.output.splitlines() if line.startswith("| all"))
    _, *shares = map(float, total.strip("| ").split("|")[1:])
    for right, wrong, _ in (shares[:3], shares[3:]):
        assert right >= 97
        assert wrong == 0
