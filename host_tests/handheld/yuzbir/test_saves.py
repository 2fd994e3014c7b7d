"""A match of each game is kept, and a power cut at any instant loses no move of 101."""

import shutil

from assets import words

from handheld.storage.store import Store
from handheld.yuzbir.session import LAY_OFF, RECALL
from okey.yuzbir.match import pack
from pico_okey.dev.players.classic import Player


def test_each_game_keeps_its_match_and_a_switch_opens_at_the_title(switch_on, written, tmp_path):
    player = switch_on(seed=1, data=tmp_path)
    Player.start(player)
    hands = {}
    for game in 0, 1:
        hands[game] = bytes(player.round.hands[0])
        player.menu()
        player.choose(words.MAIN_MENU)
        player.choose((words.SWITCH_TO_101, words.SWITCH_TO_CLASSIC)[game])
        assert player.screen_name == "Title" and ("101" in written) == (game == 0)
        assert ("Continue" in written) == (game == 1)
        player.press(*["ok"] * (2 - game))
        player.await_turn()
    assert player.round.hands[0] == hands[0]
    player.menu()
    player.choose(words.MAIN_MENU)
    player.choose(words.SWITCH_TO_101)
    player.simulator.power_cut()
    again = switch_on(data=tmp_path)
    assert again.screen_name == "Table" and again.round.hands[0] == hands[1]


def test_every_save_of_a_round_resumes_as_it_was_and_lays_can_still_be_undone(
    switch_on, tmp_path, monkeypatch
):
    """The flash changes only at a save, so these are all that a power cut can leave."""
    saves, write = [], Store.write

    def copying(store, body):
        size = write(store, body)
        if store.session:
            folder = shutil.copytree(".", tmp_path / str(len(saves)))
            session = store.session
            saves.append((folder, pack(session.match), bytes(session.rack.slots)))
        return size

    with monkeypatch.context() as patch:
        patch.setattr(Store, "write", copying)
        player = switch_on(seed=3)
        player.start()
        buttons = set()
        while player.await_turn():
            buttons.add(move := player.next_move())
            player.make(move)
    assert LAY_OFF in buttons
    undone, last = 0, bytes(player.round.log)
    for folder, match, slots in saves:
        again = switch_on(data=folder)
        played = again.round
        assert pack(again.session.match).startswith(match) and last.startswith(played.log)
        assert again.session.rack.slots == slots
        while played.turn == 0 and played.lays:
            again.push(RECALL)
            undone += 1
        assert sorted(filter(None, again.session.rack.slots)) == sorted(played.hands[0])
    assert undone > 2
