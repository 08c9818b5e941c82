import json
import shutil
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from assets import asset
from game.free import hands, saves, zones
from game.free.places import with_changed
from scenes.free.entry import open_free_table
from scenes.table.joining import JoinDialog
from tests.scenes.free.phoning import close_dialogs, join, open_with_phones
from tests.scenes.free.sitting import Sitting
from tests.scenes.free.test_secrets import watch


@pytest.fixture
def free(home, art):
    return open_with_phones(home, art)


@pytest.fixture
def an(free):
    phone = join(free, 1)
    close_dialogs(free)
    return phone


@pytest.fixture
def binh(free, an):
    return join(free, 2)


def names(pile):
    return [card.name for card in pile.cards]


def all_cards(table):
    return sorted(card.name for card in table.cards())


def touch(phone, free, kind, at=None):
    if at is not None:
        by = (pygame.Vector2(at) - free.app.ui.pointer) / free.app.ui.screen.width
        phone.post("pointer", events=[{"kind": "move", "dx": by.x, "dy": by.y}])
        free.wait(0.2)
    status = phone.post("pointer", events=[{"kind": kind}]).status
    free.wait(0.1)
    return status


def test_a_card_is_played_into_a_zone_and_taken_back(free, an):
    free.view.apply(zones.add, "Market", (0, 300))
    zone = free.table.pieces[-1]
    an.draw()
    (place,) = (slot["id"] for slot in an.slots("play") if slot["label"] == "Market")
    an.do(an.card("card1")["drops"][place]["answers"][0])
    played = free.named("card1")
    assert played.top.up and abs(played.x - zone.x) < zone.size[0] / 2 and played.y == zone.y
    assert (an.undo(), an.cards()) == (200, ["card1"])
    assert an.move(f"draw {zone.id}").status == 422
    assert free.table.piece(zone.id) == zone


def test_phones_are_offered_first_and_saved_with_the_table(home, art):
    phones = home.app.services.phones
    home.open(art).do("seats")
    assert not phones.running
    assert "phones" not in json.loads(saves.list_tables()[0].path.read_text("utf-8"))
    assert (
        home.control("phones").rect.left < home.control("handover").rect.left < home.control("open").rect.left
    )
    phones.start("127.0.0.1", 0)
    home.do("phones", "ok")
    assert isinstance(home.scene, JoinDialog)
    an = join(home, 1)
    an.draw()
    home.settle()
    assert home.scene is home.free
    open_free_table(home.app.services, saves.list_tables()[0].path)
    home.load()
    assert (an.cards(), home.view.on_phones) == (["card1"], {0})
    close_dialogs(home)
    home.do("seats", "handover", "ok")
    assert not phones.running


def test_an_old_table_opens_no_port_and_is_not_rewritten(home, tmp_path, monkeypatch):
    # The decks that the sample has gained would join the table, which is a change to save.
    sample = shutil.copytree(asset("sample"), tmp_path / "sample", ignore=shutil.ignore_patterns("*Wishes*"))
    rows = (sample / "cards.csv").read_bytes().splitlines(keepends=True)
    (sample / "cards.csv").write_bytes(b"".join(row for row in rows if b",Weather," not in row))
    monkeypatch.setattr(saves, "asset", lambda name: sample)
    saves.folder().mkdir(parents=True, exist_ok=True)
    stored = Path("tests/game/free/stored/format-1.json")
    path = Path(shutil.copy(stored, saves.folder()))
    home.open(path)
    assert not home.app.services.phones.running
    assert path.read_bytes() == stored.read_bytes()


def test_a_phone_draws_plays_gives_and_discards(free, an, binh):
    an.draw(5)
    assert [slot.get("mark") for slot in an.screen()["hand"]] == [None] * 4 + ["new"]
    an.put("card1", "up")
    an.put("card2", "down")
    an.put("card3", "seat/2")
    an.put("card4", "discard")
    binh.put("card3", "discard")
    _deck, up, down, discards = free.table.pieces
    assert (up.top.name, up.top.up, down.top.name, down.top.up) == ("card1", True, "card2", False)
    assert up.x < free.view.camera.seen.centerx
    assert (names(discards), discards.top.up) == (["card4", "card3"], True)
    _face_up, face_down = an.card("card5")["drops"][an.slots()[0]["id"]]["answers"]
    an.do(face_down)
    assert names(free.table.pieces[0]) == ["card6", "card5"]
    assert binh.news()[4:] == [
        "An drew 1 card.",
        "An played “card1”.",
        "An put down 1 card.",
        "An gave 1 card to Bình.",
        "An played “card4”.",
        "Bình played “card3”.",
        "An put down 1 card.",
    ]
    assert binh.news(lang="vi")[-2] == "Bình đã đánh “card3”."
    assert saves.list_tables()[0].content == free.table


def test_the_notation(free, an):
    for move in ["draw 1"] * 4 + ["play 1 up", "Play 1 DOWN on 2", "undo", "give 1 to 2", "discard 2"]:
        assert an.move(move).status == 200, move
    assert (free.hand(0), free.hand(1)) == (["card3"], ["card2"])
    assert an.state()["hand"] == [{"face": "card3.png"}]
    before = free.table
    for move, reason in {
        "draw 9": "no pile 9",
        "play 0 up": "no card 0",
        "discard 2": "no card 2",
        "give 1 to 1": "no other seat 1",
        "give 1 to 3": "no other seat 3",
        "draw " + "9" * 99: "no move here",
        "": "no move here",
    }.items():
        reply = an.move(move)
        assert (reply.status, reason in reply.json["reason"]) == (422, True), move
    assert free.table == before


def test_sorting_and_reordering_are_kept_and_tell_nobody(free, an, binh):
    an.draw(3)
    others = binh.state()
    assert an.post("reorder", slot=an.card("card3")["id"], to=0).status == 200
    assert an.cards() == [card.name for card in saves.list_tables()[0].content.seats[0].hand]
    assert an.cards() == ["card3", "card1", "card2"]
    for sort in an.screen()["sorts"]:
        an.post("reorder", slot=an.card("card3")["id"], to=0)
        an.do(sort)
        assert an.cards() == ["card1", "card2", "card3"]
    assert binh.state() == others


def test_a_draw_survives_anothers_but_is_never_doubled(an, binh):
    draw = an.later(an.slots()[0]["tap"])
    binh.draw()
    assert (draw(), draw(), an.cards()) == (200, 409, ["card2"])


def test_an_action_never_hits_another_card_or_pile(free, an, binh):
    binh.draw(3)
    an.draw()
    binh.put("card1", "discard")
    binh.put("card2", "discard")
    take_card2 = an.later(an.slots()[1]["tap"])
    binh.do(binh.slots()[1]["tap"])
    assert take_card2() == 409
    onto_the_pile = an.later(an.card("card4")["drops"][an.slots()[1]["id"]]["answers"][0])
    pile_id = free.table.pieces[-1].id
    binh.do(binh.slots()[1]["tap"])
    binh.put("card1", "up")
    assert (free.table.pieces[-1].id, onto_the_pile()) == (pile_id, 409)
    play = binh.later(binh.card("card2")["drops"]["up"])
    binh.post("reorder", slot=binh.card("card2")["id"], to=0)
    assert (play(), binh.cards()) == (200, ["card3"])


def test_undo_takes_back_only_ones_own_open_step(free, an, binh):
    an.draw(2)
    assert an.undo() == 422
    an.put("card1", "discard")
    binh.draw()
    assert (binh.undo(), an.undo(), an.undo()) == (422, 200, 422)
    assert (an.cards(), binh.cards()) == (["card1", "card2"], ["card3"])
    an.put("card1", "discard")
    binh.put("card3", "discard")
    assert an.undo() == 422
    for _ in range(2):  # from a pile, and then its last card
        before = free.table
        an.do(an.slots()[1]["tap"])
        assert (an.undo(), free.table) == (200, before)
        binh.do(binh.slots()[1]["tap"])
    an.put("card2", "seat/2")
    assert an.undo() == 422


@pytest.mark.parametrize("dropped", [True, False])
def test_a_phone_plays_while_a_card_is_carried(free, an, dropped):
    cards, seat = all_cards(free.table), free.control("seat/1").rect.center
    free.carry(free.at(free.deck), seat)
    an.draw(5)
    an.put("card2", "up")
    assert free.free.gestures.carry
    assert all_cards(saves.list_tables()[0].content) == cards
    free.release(seat) if dropped else free.hit(pygame.K_ESCAPE)
    table = free.free.host.table
    assert (all_cards(table), an.cards()) == (cards, ["card3", "card4", "card5", "card6"])
    assert free.hand(1) == (["card1"] if dropped else [])
    assert [(p.top.name, p.top.up) for p in table.pieces if p.id == 1] == (
        [] if dropped else [("card1", False)]
    )


def test_a_card_carried_from_a_hand_goes_back_to_it(free, an):
    an.draw(2)
    an.put("card1", "seat/2")
    free.do("seat/1", "ready")
    free.carry(free.in_hand(0), free.view.regions.viewport.center)
    assert "card1" not in json.dumps(an.state())
    an.put("card2", "seat/2")
    free.hit(pygame.K_ESCAPE)
    assert free.hand(1) == ["card1", "card2"]


def test_a_pile_in_use_on_the_television_gives_no_card(free, an):
    free.carry(free.handle_of(free.deck), free.view.regions.viewport.move(90, 0).center)
    assert (an.slots(), an.move("draw 1").status) == ([], 422)
    free.hit(pygame.K_ESCAPE)
    free.do("seat/1")
    free.select(free.deck)
    free.do("search", "ready")
    assert "in use on the television" in an.move("draw 1").json["reason"]


def test_the_seats_dialog_loses_no_phones_step_and_no_phone_changes_hands(free):
    binh = join(free, 2)
    close_dialogs(free)
    free.do("seats", "add", "remove/0")
    assert not free.control("remove/0")
    binh.draw()
    assert binh.post("name", name="<b>Bi</b>").status == 200
    free.do("ok")
    close_dialogs(free)
    free.hit(pygame.K_z, pygame.KMOD_CTRL)
    assert (binh.state()["seat"], binh.state()["name"], binh.cards()) == (1, "<b>Bi</b>", ["card1"])
    assert binh.post("name", name=free.table.seats[1].name).status == 422


def test_a_phones_hand_never_shows_on_the_television(free, an):
    seen = watch(free)
    free.select(free.deck)
    free.do("deal", "deal/2", "seat/0", "seat/0")
    free.hit(pygame.K_1)
    assert not free.control("ready")
    free.key_down(pygame.K_LALT)
    free.point(free.view.regions.hand.center)
    free.key_up(pygame.K_LALT)
    an.put("card1", "down")
    free.settle()
    free.hit(pygame.K_z, pygame.KMOD_CTRL)
    free.do("seats", "open", "ok")
    assert free.table.phones
    free.do("cancel")
    free.select(free.deck)
    free.do("search")
    assert [slot["label"] for slot in an.slots("search")] == ["card5", "card6"]
    an.do(an.slots("search")[1]["tap"])
    an.do(an.screen()["buttons"][-1])
    free.settle()
    assert an.cards() == ["card1", "card3", "card6"]
    free.hit(pygame.K_z, pygame.KMOD_CTRL)
    assert free.control("redo").why_not, "the card could be looked at, and then sent back"
    assert seen == set()


def test_a_hand_on_show_is_covered_when_a_phone_takes_its_seat(free, an):
    an.draw()
    an.put("card1", "seat/2")
    free.do("seat/1", "ready")
    assert free.on_view() == {"card1"}
    join(free, 2)
    assert free.on_view() == set()


def test_the_touchpad_acts_for_its_seat_one_phone_at_a_time(free, an, binh):
    free.point(free.view.regions.viewport.center)
    touch(binh, free, "press", free.at(free.deck))
    touch(an, free, "release")
    touch(binh, free, "release", free.view.regions.hand.center)
    assert (an.cards(), binh.cards()) == ([], ["card1"])
    free.wait(1)
    touch(an, free, "press", free.at(free.deck))
    touch(an, free, "release", free.view.regions.hand.center)
    assert (an.cards(), binh.cards()) == (["card2"], ["card1"])
    free.carry(free.at(free.deck), free.view.regions.hand.center)
    touch(an, free, "cancel")
    assert free.free.gestures.carry, "the mouse holds it"


def test_art_reloads_on_the_phone_and_takes_notes(free, an, art):
    an.draw()
    card = an.card("card1")
    assert an.post("note", slot=card["id"], text="Too <i>pink</i>").status == 200
    assert free.free.notes_by_face() == {"card1.png": "Note: Too <i>pink</i>"}
    Image.new("RGB", (50, 70), "green").save(art / "card1.png")
    free.view.library.sets[str(art)].reload()
    free.load()
    assert an.card("card1")["id"] == card["id"]
    assert an.card("card1")["face"]["url"] != card["face"]["url"]


def test_other_secrets_change_neither_a_phones_replies_nor_the_television(art, tmp_path, monkeypatch):
    def play(hidden, gone):
        monkeypatch.setenv("COUCHTOP_HOME", str(tmp_path / hidden))
        free = Sitting()
        try:
            table = free.open(art).table
            by_name = {card.name[-1]: card for card in free.deck.cards}
            deck = replace(free.deck, cards=tuple(by_name[digit] for digit in hidden + "1"))
            table = hands.draw(with_changed(replace(table, seed=1), [deck]), deck.id, 0)
            saves.write_table(tmp_path / "table.json", table)
            open_with_phones(free, tmp_path / "table.json")
            an, binh = join(free, 1), join(free, 2)
            close_dialogs(free)
            free.do("seat/1")
            shown = []
            for step in (
                lambda: binh.draw(3),
                lambda: binh.do(binh.screen()["sorts"][0]),
                lambda: binh.put(gone, "down"),
                binh.undo,
                lambda: binh.move("play 2 down on 1"),
                lambda: an.put("card1", "seat/2"),
                lambda: free.key(pygame.K_z, pygame.KMOD_CTRL),
            ):
                step()
                shown.append(an.get("/api/state").body)
                for _ in range(3):
                    free.tick()
                    shown.append(hash(free.pixels()))
                free.settle()
            return shown
        finally:
            free.close()

    assert play("23456", "card6") == play("56432", "card2")
