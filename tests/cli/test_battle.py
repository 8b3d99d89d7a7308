import json

import pytest

from gmscreen.__main__ import main


def test_two_lists_are_forecast_and_the_seed_repeats_it(tmp_path, capsys):
    strong, weak = tmp_path / "strong.txt", tmp_path / "weak.txt"
    strong.write_text("2 veteran cavalry")
    weak.write_text("1 green infantry")
    arguments = ["battle", str(weak), str(strong), "--fights", "10", "--seed", "3", "--json"]
    first, again = ((main(arguments), capsys.readouterr().out)[1] for _ in range(2))
    data = json.loads(first)
    assert first == again
    assert (data["first_wins"], data["second_wins"], data["stalemate"]) == (0, 1, 0)
    # Wilson's upper bound for none in ten is z² / (10 + z²).
    assert data["interval"] == pytest.approx([0, 3.8415 / 13.8415], abs=1e-4)
    assert [unit["side"] for unit in data["units"]] == [1, 2, 2]
