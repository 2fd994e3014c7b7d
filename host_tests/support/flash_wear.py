"""How saving wears a flash under littlefs, and what happens when it is full. Unix port only."""

import os

from handheld.storage import record
from handheld.storage.record import ENVELOPE_BYTES
from handheld.storage.state import MATCH
from host_tests.support import nor_flash
from host_tests.support.nor_flash import boot
from host_tests.support.saved_games import (
    YUZBIR,
    body_of,
    booted,
    describe,
    notices,
    paced,
    play_everything,
    play_round,
    start_match,
    start_round,
)
from okey.match import Match
from okey.rules import Rules
from okey.yuzbir.match import Match as Match101
from okey.yuzbir.rules import Rules as Rules101

_UNUSED_PART = 0xEF


def _new_store():
    store = booted()
    store.state.settings.language = "tr"
    return store


def cost_of_rounds(rounds):
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = _new_store()
    saves = largest = 0
    for number in range(rounds):
        start_round(store, number)
        store.save()
        saves += 1
        for _ in play_round(store):
            saves += 1
        largest = max([largest] + [entry[3] for entry in os.ilistdir("saves")])
    return {
        "saves": saves / rounds,
        "pages": flash.pages / rounds,
        "erases": sum(flash.erases) / rounds,
        "largest_save": largest,
    }


def cost_with_a_full_save(game, rounds):
    """Rounds of the longest matches, with every other part filled first, and a rest after each
    save. `met_an_erase` is the share of saves that had to wait for one."""
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = paced(flash)
    for _ in play_everything(store, 4):
        pass
    saves = met_an_erase = largest = 0
    erases = sum(flash.erases)
    for number in range(rounds):
        if number and not store.session.match.over:
            start_round(store, 0)
        elif game == YUZBIR:
            start_match(store, Match101(Rules101(11), number), part=MATCH + YUZBIR)
        else:
            start_match(store, Match(Rules(4, 40), number))
        rested = flash.busy_ms
        for _ in play_round(store):
            saves += 1
            met_an_erase += flash.busy_ms > rested
            store.erase_ahead()
            rested = flash.busy_ms
        largest = max(largest, len(record.encode(store.state)) + ENVELOPE_BYTES)
    boot(flash)
    assert body_of(booted()) == body_of(store)
    return {
        "saves": saves / rounds,
        "erases": (sum(flash.erases) - erases) / rounds,
        "met_an_erase": met_an_erase / saves,
        "largest_save": largest,
    }


def cost_of_size(size, saves=200):
    """The pages that most saves of this many bytes program, and the erases that one averages."""
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    os.mkdir("saves")
    pages = []
    for _ in range(saves):
        before = flash.pages
        with open("saves/0.sav", "wb") as file:
            file.write(bytes(size))
        pages.append(flash.pages - before)
    return sorted(pages)[saves // 2], sum(flash.erases) / saves


def wear_out(block_count, endurance, saves_between_boots, padding=0):
    """Save until it fails, on a flash whose blocks last `endurance` erases.

    The rounds are not played: a mid-round table is saved with its cursor moved.
    """
    flash = nor_flash.installed(block_count)
    flash.endurance = endurance
    free = os.statvfs(".")[3]
    store = paced(flash)
    start_round(store, 1)
    for _ in zip(range(40), play_round(store)):
        pass
    if padding:
        store.state.parts[_UNUSED_PART] = bytes(padding)
    saves = 0
    while not store.notices:
        if saves % saves_between_boots == 0:
            boot(flash)
        store.session.rack.cursor = saves % 22
        if padding:  # as much again changes as in the last round of a match of 101
            store.state.parts[_UNUSED_PART - 1] = bytes((saves % 251,)) * 300
        store.save()
        store.erase_ahead()
        saves += 1
    boot(flash)
    assert _new_store().session.rack.cursor == (saves - 2) % 22, "the last good save was lost"
    return {"saves": saves, "free_blocks": free, "erases": sum(flash.erases)}


def hottest_block(saves, saves_between_boots):
    """The share of all erases that the most worn block takes, while every block is sound."""
    flash = nor_flash.installed(nor_flash.PICO_BLOCKS)
    store = _new_store()
    start_round(store, 1)
    for number in range(saves):
        if number % saves_between_boots == 0:
            boot(flash)
        store.session.rack.cursor = number % 22
        store.save()
    return max(flash.erases) / sum(flash.erases)


def play_when(trouble):
    """Play a round on a flash that is "full" or "broken", then one after it is put right."""
    flash = nor_flash.installed(nor_flash.PICO_W_BLOCKS)
    if trouble == "full":
        _fill()
    flash.broken = trouble == "broken"
    store = _new_store()
    told = []
    for number in range(2):
        start_round(store, number)
        for _ in play_round(store):
            told += notices(store)
        flash.broken = False
        if trouble == "full" and not number:
            for name in os.listdir("filler"):
                os.remove("filler/" + name)
    boot(flash)
    return {
        "notices": told,
        "resumed": describe(_new_store()) == describe(store),
    }


def _fill():
    os.mkdir("filler")
    try:
        for number in range(nor_flash.PICO_W_BLOCKS):
            with open("filler/%d" % number, "wb") as file:
                file.write(bytes(4000))
    except OSError:
        pass
