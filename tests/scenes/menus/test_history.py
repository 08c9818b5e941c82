import pygame
import pytest

from game.records import history
from game.text import set_language
from scenes.menus.history import History
from scenes.table.replay import ReplayScene
from scenes.table.results import Results
from tests.game.host.hosting import finish, hosted
from tests.scenes.driver import advance, new_match
from tests.scenes.fit import check_fit


@pytest.mark.parametrize("language", ["en", "vi"])
def test_the_history_shows_ratings_marks_and_accuracy_and_opens_a_replay(driver, language):
    set_language(language)
    hosts = [hosted(new_match("nox", "human,easy,normal", seed, target=10)) for seed in range(3)]
    hosts[1].end()
    for host in hosts:
        finish(host)
    history.keep_accuracy(hosts[0].match, 0, 87)
    driver.push("players", "history")
    assert isinstance(driver.scene, History)
    check_fit(driver)
    assert {"87%", str(history.ENDED_EARLY)} <= set(driver.labels())
    driver.push(f"replay/{hosts[0].path.name}")
    assert isinstance(driver.scene, ReplayScene)


@pytest.mark.parametrize(
    ("hinted", "words"), [(False, "Rating: An 1"), (True, "Not rated. A hint was used.")]
)
def test_the_results_say_what_the_game_did_to_the_rating(driver, hinted, words):
    match = advance(new_match("nox", "human,easy", target=10), lambda match: match.to_move == 0)
    scene = driver.sit_down(match)
    if hinted:
        driver.key(pygame.K_h)
    finish(scene.host).next_hand()
    scene.open_results()
    driver.tick()
    assert isinstance(driver.scene, Results)
    assert any(label.startswith(words) for label in driver.labels())
