"""What a match gives its phones in every game, tried on NOX and Phase 10."""

import pytest

from game.bots.worker import BotError
from game.games.manhattan.moves import Place
from game.games.phase10.cards import SKIP, WILD
from game.games.phase10.state import Discard, Draw, Hit, Lay
from game.host.host import Host
from game.host.shared_screen import onlooker_view
from game.notes import picture_of
from game.phones.hand import HandScreen
from game.records import saves
from game.records.replay import replay
from game.text import LANGUAGES, Message, language, reading_in
from scenes.table.phone_table import MatchPhoneTable
from scenes.table.presentation import presentations
from tests.game.host.hosting import InstantBots
from tests.scenes.driver import advance, new_match, normal_move
from tests.scenes.table.phone_player import PhonePlayer, options, slots
from tests.scenes.table.twins import VIEWER, twins

TWO_AND_A_BOT = "human,human,normal"


def faces(row):
    return [slot.face.name for slot in row]


def marked(screen, mark):
    return [slot for slot in slots(screen) if slot.mark == mark]


def continued(driver):
    (save,) = saves.list_saves()
    record = save.content
    match = replay(record)
    return PhonePlayer(driver, match, Host(match, InstantBots(), record.house, drafts=record.drafts))


def can_lay(match):
    return match.to_move == 0 and any(isinstance(move, Lay) for move in match.rules.moves(match.view(0)))


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize(("game", "short"), [("nox", {"target": 50}), ("phase10", {"phases": [2, 4]})])
def test_a_whole_game_is_played_from_the_screens_which_offer_just_the_legal_moves(driver, game, short, code):
    phones = PhonePlayer(driver, new_match(game, TWO_AND_A_BOT, seed=2, **short))
    match, offered = phones.match, set()

    def check(seat):
        moves = {move for move in phones.moves(seat) if not isinstance(move, Lay)}
        listed = {move for move in match.rules.moves(match.view(seat)) if not isinstance(move, Lay)}
        assert moves == listed
        assert not phones.moves(1 - seat)
        offered.update(moves)

    with reading_in(code):
        phones.play_to_the_end(check)
        sheet = phones.table.screen(1).sheet
        phones.press(1, "same")
        phones.press(0, "rematch")
    assert sorted(int(line.figure) for line in sheet.lines) == sorted(match.standings().totals)
    assert match.names[match.standings().winners[0]] in sheet.title
    assert phones.rematches == [True, False]
    if game == "phase10":
        assert {Draw("deck"), Draw("discard")} <= offered
        assert any(isinstance(move, Discard) and move.target is not None for move in offered)
        assert {move.end for move in offered if isinstance(move, Hit)} == {None, "low", "high"}


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_other_seats_secrets_change_nothing_on_a_screen(driver, game):
    one, other, start = twins(game, "human,human,human")
    for steps in range(start, len(one.steps) + 1):
        first, second = (PhonePlayer(driver, match.branch(steps)).table for match in (one, other))
        assert first.screen(VIEWER) == second.screen(VIEWER)
        assert first.stamp(VIEWER) == second.stamp(VIEWER)


def test_the_score_sheet_gives_each_seats_points_and_total(driver):
    phones = PhonePlayer(driver, new_match("nox", "human,human"))
    while not phones.host.finished_hand:
        assert phones.table.screen(0).sheet is None
        phones.table.move(phones.match.to_move, phones.match.rules.notation(normal_move(phones.match)))
    totals = phones.match.standings().totals
    lines = {line.colour: line for line in phones.table.screen(0).sheet.lines}
    for colour, name, total in zip(phones.table.colours, phones.match.names, totals, strict=True):
        assert lines[colour].figure == str(total)
        assert lines[colour].text.startswith(name) and lines[colour].text.endswith(f"(+{total})")
    assert not marked(phones.table.screen(0), "new")


def test_a_nox_drop_has_the_tables_preview_or_reason(driver):
    phones = PhonePlayer(driver, advance(new_match("nox", "human,human"), lambda m: len(m.steps) == 6))
    drops = [drop for slot in phones.table.screen(0).hand for drop in slot.drops.values()]
    assert all("area" in drop.detail and drop.badge for drop in drops if not drop.why_not)
    assert any("cannot cover" in drop.why_not for drop in drops)
    waiting = phones.table.screen(1)
    assert (phones.table.screen(0).prompt, waiting.prompt) == ("Play a card in any area", "")
    assert {drop.why_not for drop in waiting.hand[0].drops.values()} == {
        f"Wait for {phones.match.names[0]} to play."
    }


def test_the_drawn_card_is_marked_even_if_it_equals_the_played_one(driver):
    def would_draw_a_twin(match):
        return match.position.deck and match.position.deck[0] in match.view(match.to_move).hand

    phones = PhonePlayer(driver, advance(new_match("nox", "human,human"), would_draw_a_twin))
    seat, card = phones.match.to_move, phones.match.position.deck[0]
    assert phones.table.move(seat, f"play {card} 1 new") is None
    assert faces(marked(phones.table.screen(seat), "new")) == [str(card)]


@pytest.mark.parametrize("game", ["nox", "phase10"])
def test_the_order_of_a_hand_and_its_drawn_card_survive_a_restart(driver, game):
    phones = PhonePlayer(driver, new_match(game, "human,human"))
    drawn = str(phones.match.position.deck[0])
    phones.press(0, next(iter(phones.moves(0).values())))
    first, *rest = faces(phones.table.screen(1).hand)
    stamps, revision = [phones.table.stamp(seat) for seat in (0, 1)], phones.table.revision
    phones.table.reorder(1, 0, len(rest))
    phones.table.reorder(1, 0, 99)
    assert [phones.table.stamp(seat) == stamps[seat] for seat in (0, 1)] == [True, False]
    assert phones.table.revision == revision
    for table in (phones.table, continued(driver).table):
        assert faces(table.screen(1).hand) == [*rest, first]
        assert faces(marked(table.screen(0), "new")) == [drawn]


def test_a_waiting_player_sorts_and_stages_and_takes_back(driver):
    phones = PhonePlayer(driver, new_match("phase10", "human,human"))
    table, deck = phones.table, phones.match.rules.deck
    phones.press(1, "by colour")
    assert tuple(faces(table.screen(1).hand)) == deck.by_colour(phones.match.view(1).hand)
    card = table.screen(1).hand[0]
    assert table.is_private(card.drops["group/1/0"].action)
    phones.press(1, card.drops["group/1/0"].id)
    (staged,) = table.screen(1).zones[0].slots
    assert staged.face.name == card.face.name and len(table.screen(1).hand) == 9 and len(table.hand(1)) == 10
    phones.press(1, staged.drops["hand"].id)
    assert len(table.screen(1).hand) == 10 and table.revision == 0


def test_a_wild_asks_for_its_end_of_a_staged_run(driver):
    matches = (new_match("phase10", "human,human", seed, phases=[4]) for seed in range(50))
    phones = PhonePlayer(driver, next(match for match in matches if WILD in match.view(1).hand))
    middle = next(slot for slot in phones.table.screen(1).hand if slot.face.name[1:] in list("3456789"))
    phones.press(1, middle.drops["group/1/0"].id)
    phones.press(1, phones.options(1)[f"card/{WILD}/0>group/1/0"].answers[0].id)
    assert faces(phones.table.screen(1).zones[0].slots) == [WILD, middle.face.name]


def test_a_skip_on_you_comes_first_in_the_news(driver):
    def holds_a_skip(match):
        return len(match.steps) > 6 and Discard(SKIP, 0) in match.rules.moves(match.view(match.to_move))

    phones = PhonePlayer(driver, advance(new_match("phase10", "human,human,human"), holds_a_skip))
    seat, names = phones.match.to_move, phones.match.names
    phones.press(seat, phones.moves(seat)[Discard(SKIP, 0)])
    news = [line.text for line in phones.table.screen(0).news]
    assert news[0] == f"{names[seat]} played a Skip on {names[0]}" and len(news) > 1
    assert [line.text for line in phones.table.screen(0).preview] == news[:1]
    assert not phones.table.screen(3 - seat).preview


def test_undo_stops_once_the_phone_has_shown_the_drawn_card(driver):
    phones = PhonePlayer(driver, new_match("phase10", "human,human"))
    phones.press(0, "draw/discard")
    assert phones.options(1)["undo"].why_not
    phones.press(0, "undo")
    phones.press(0, "redo")
    phones.press(0, "undo")
    phones.press(0, "draw/deck")
    assert "hidden card" in phones.options(0)["undo"].why_not


def test_a_hint_marks_its_card_and_place_on_one_phone_only(driver):
    phones = PhonePlayer(driver, new_match("nox", "human,human"))
    table, waiting = phones.table, phones.table.screen(1)
    assert phones.options(1)["hint"].why_not == "A hint comes in your own turn."
    phones.press(0, "hint")
    assert table.screen(0).hint == "Thinking…"
    stamp = table.stamp(0)
    table.update()
    assert table.stamp(0) != stamp and table.screen(1) == waiting
    screen = table.screen(0)
    card, place = marked(screen, "hint")
    assert screen.hint and card.drops[place.id].primary
    assert card.drops[place.id].action == options(screen)["play hint"].action
    phones.press(0, "play hint")
    assert len(phones.match.steps) == 1 and not table.screen(0).hint and not table.screen(1).hint


def test_a_hint_stages_the_phase(driver):
    phones = PhonePlayer(driver, advance(new_match("phase10", "human,human"), can_lay))
    phones.press(0, "hint")
    phones.table.update()
    assert [button.id for button in phones.table.screen(0).buttons if button.primary] == ["lay"]


def test_hints_and_a_bots_turn_take_turns_at_the_worker(driver):
    class Bots(InstantBots):
        asked, broken = 0, True

        def answer(self, request):
            self.asked += 1
            if self.broken:
                raise BotError(Message("It gave no answer in time."))
            return super().answer(request)

    phones = PhonePlayer(driver, new_match("nox", "human,normal"))
    bots = phones.host.bots = Bots()
    phones.press(0, "hint")
    phones.table.update()
    assert phones.table.screen(0).hint == "The bot gave no hint. Ask again."
    bots.broken = False
    for _ in range(3):
        phones.press(0, "hint")
        phones.table.update()
    assert bots.asked == 3  # the failure, the best move, and the next-best ones together
    phones.press(0, "hint")
    phones.press(0, next(iter(phones.moves(0).values())))
    phones.table.update()
    assert bots.asked == 3
    phones.host.update(1)
    assert len(phones.match.steps) == 2


def test_a_seat_that_a_bot_stands_in_for_sees_its_hand_and_cannot_move(driver):
    phones = PhonePlayer(driver, new_match("phase10", "human,human"))
    phones.host.give_seat(0, "easy")
    assert len(phones.table.screen(0).hand) == 10
    assert not phones.moves(0) and phones.options(0)["hint"].why_not
    assert phones.table.move(0, "draw deck").code == "not_your_seat"


def test_the_seat_to_move_points_and_anybody_does_in_a_dialog(driver):
    scene = driver.sit_down(new_match("phase10", TWO_AND_A_BOT))
    table = MatchPhoneTable(driver.app.services, scene.host, scene.view, print)
    assert [table.may_point(seat) for seat in (0, 1)] == [True, False]
    scene.open_menu()
    assert table.may_point(1)
    assert table.screen(2) == HandScreen(title="Phase 10")


def test_the_window_follows_an_open_draft_and_never_shows_a_hinted_one(driver):
    def has_a_choice_of_crew(match):
        seat, table = match.to_move, presentations()["manhattan"].table(match.rules, print)
        hint = Host(match, InstantBots()).hint(seat)[0]
        return (
            isinstance(hint, Place)
            and table.rehearse(onlooker_view(match, match.view(seat), seat), hint).preparation.proposal
        )

    scene = driver.sit_down(advance(new_match("manhattan", "human,human"), has_a_choice_of_crew))
    scene.screen.on_phones = frozenset({0, 1})
    scene.presenter.show()
    host, seat, before = scene.host, scene.host.match.to_move, scene.view.seat_view.preparation
    table = MatchPhoneTable(driver.app.services, host, scene.view, print)
    table.perform(seat, options(table.screen(seat))["hint"].action)
    table.update()
    assert table.screen(seat).hint and scene.screen.seat_view().preparation == before
    table.perform(seat, scene.view.table.rehearse(scene.view.seat_view, host.hint(seat)[0]))
    assert scene.view.seat_view.preparation == scene.screen.seat_view().preparation != before


def test_a_name_is_kept_as_text_and_saved_unless_it_is_unfit(driver):
    phones = PhonePlayer(driver, new_match("nox", "human,human"))
    refusals = [phones.table.rename(0, name) for name in (" ", "x" * 200, phones.match.names[1])]
    assert [refusal.code for refusal in refusals] == ["name_length", "name_length", "name_taken"]
    assert phones.table.revision == 0 and phones.table.rename(0, " <b>Hà</b>\n") is None
    assert (
        continued(driver).options(1)["card/" + phones.table.hand(1)[0] + "/0>area/0"].why_not
        == "Wait for <b>Hà</b> to play."
    )


def test_the_window_keeps_its_language_whichever_a_phone_reads(driver):
    phones, heard = PhonePlayer(driver, new_match("nox", "human,human")), []
    phones.host.subscribe(lambda change: heard.append(language()))
    with reading_in("vi"):
        assert phones.table.screen(0).prompt.startswith("Đánh một lá")
        phones.press(0, next(iter(phones.moves(0).values())))
        phones.table.rename(0, "Hà")
    assert heard == ["en", "en"]


def test_a_note_has_its_card_and_a_picture_of_the_window_alone(driver):
    services, moments = driver.app.services, []
    for match in twins("phase10", "human,human,human")[:2]:
        scene = driver.sit_down(match)
        driver.wait(0.5)
        table = MatchPhoneTable(services, scene.host, scene.view, print)
        face = table.screen(1).hand[0].face
        assert table.pin_note(1, face, " ").code == "empty_note"
        with reading_in("vi" if moments else "en"):
            assert table.pin_note(1, face, "<i>Too dark</i>") is None
        services.notebook.load()
        path, note = [*services.notebook.about("phase10").items()][-1]
        assert (note.card, note.text, note.move) == (face.name, "<i>Too dark</i>", match.move_count)
        assert picture_of(path, "card").exists()
        moments.append(picture_of(path, "moment").read_bytes())
        services.notebook.remove(path)
    assert moments[0] == moments[1]
