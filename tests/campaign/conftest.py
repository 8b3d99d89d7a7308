import pytest

from tests.campaign.game import Game


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path / "test.gmscreen")
    yield game
    game.campaign.close()
