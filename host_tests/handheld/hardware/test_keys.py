import random

import pytest

from host_tests.support.probe_app import probe, write_flash
from pico_okey.sim.standalone.virtual_pico import TICKS_PERIOD


@pytest.fixture
def sim():
    with probe() as simulator:
        yield simulator


def bouncy_press(sim, name, at_ms, down_ms, chance):
    """Both the closing and the opening chatter for up to 8 ms."""
    for start, down in ((at_ms, True), (at_ms + down_ms, False)):
        sim.set_key(name, down, start)
        times = sorted(start + chance.uniform(0.01, 8) for _ in range(2 * chance.randrange(5)))
        for index, time in enumerate(times):
            sim.set_key(name, down == bool(index % 2), time)


def test_a_press_reaches_the_app_at_its_first_edge(sim):
    sim.set_key("ok", True)
    sim.wait(0.5)
    assert sim.app.presses == ["ok"]


def test_a_dip_of_a_microsecond_is_no_press_awake_or_asleep(sim):
    for at in (10, 10.5, 500, 70_000):
        sim.set_key("ok", True, at)
        sim.set_key("ok", False, at + 0.001)
    sim.wait(71_000)
    assert (sim.app.presses, sim.panel.asleep) == ([], True)


def test_each_key_has_its_role(sim):
    for key in sim.board.keys:
        sim.press(f"GP{key.pin}")
    assert sim.app.presses == [key.role for key in sim.board.keys]


@pytest.mark.parametrize("busy", ["idle", "long slices", "flash writes"])
def test_bouncing_presses_are_neither_lost_nor_doubled(sim, busy):
    chance = random.Random(busy)

    def work():
        if busy == "long slices":
            sim.pico.spend(chance.randrange(200_000))
        elif busy == "flash writes":
            write_flash(sim, 45)
            sim.pico.spend(chance.randrange(25_000, 60_000))
        return -1 if busy == "idle" else 0

    sim.app.work = work
    pressed = [chance.choice(["ok", "ok", "menu"]) for _ in range(150)]
    at = 0
    for name in pressed:
        down = chance.uniform(60, 150) if busy == "flash writes" else chance.uniform(30, 150)
        bouncy_press(sim, name, at, down, chance)
        at += down + chance.uniform(110 if busy == "flash writes" else 30, 200)
    sim.wait(at + 500)
    assert sim.app.presses == pressed


def test_a_whole_press_inside_the_slowest_flash_write_counts_once(sim):
    bouncy_press(sim, "sort", 100, 60, random.Random(1))
    write_flash(sim, 400)
    assert sim.app.presses == []
    sim.wait(200)
    assert sim.app.presses == ["sort"]


def test_a_press_that_starts_a_flash_write_is_not_doubled_by_its_own_bounce(sim):
    stalls = [400]
    sim.app.work = lambda: write_flash(sim, stalls.pop() if stalls else 0) or -1
    for at, down in ((0, True), (0.01, False), (3, True), (600, False)):
        sim.set_key("ok", down, at)
    sim.wait(1000)
    assert (sim.app.presses, stalls) == (["ok"], [])


def test_a_contact_that_chatters_while_held_is_one_press(sim):
    sim.set_key("ok", True)
    for at in range(50, 1000, 70):
        sim.set_key("ok", False, at)
        sim.set_key("ok", True, at + 4)
    sim.wait(1200)
    assert sim.app.presses == ["ok"]


def test_keys_pressed_together_each_count_once(sim):
    for key in sim.board.keys:
        sim.set_key(f"GP{key.pin}", True)
        sim.set_key(f"GP{key.pin}", False, 100)
    sim.wait(1000)
    assert sorted(sim.app.presses) == sorted(key.role for key in sim.board.keys)
    assert sim.app.repeats == []


def test_a_full_queue_keeps_the_oldest_presses_and_recovers(sim):
    for number in range(40):
        name = "ok" if number < 31 else "menu"
        sim.set_key(name, True, number * 120)
        sim.set_key(name, False, number * 120 + 60)
    sim.pico.spend(5_000_000)
    sim.wait(100)
    sim.press("back")
    assert sim.app.presses == ["ok"] * 31 + ["back"]


def test_discarding_drops_queued_presses_and_a_held_key_s_repeats_but_no_later_press(sim):
    def draw_a_question():
        sim.app.work = lambda: -1
        sim.pico.spend(300_000)
        sim.device.keys.discard()
        return -1

    sim.app.work = draw_a_question
    sim.set_key("left", True)
    bouncy_press(sim, "ok", 100, 60, random.Random(1))
    sim.set_key("right", True, 200)
    sim.wait(2000)
    sim.press("menu")
    assert (sim.app.presses, sim.app.repeats) == (["left", "menu"], [])


def test_a_held_direction_repeats_after_a_pause_and_stops_when_let_go(sim):
    sim.hold("left", 300)
    assert sim.app.repeats == []
    sim.hold("right", 1000)
    sim.wait(1000)
    assert (sim.app.presses, sim.app.repeats) == (["left", "right"], ["right"] * 9)


@pytest.mark.parametrize("name", ["ok", "back", "sort", "menu"])
def test_other_keys_never_repeat(sim, name):
    sim.hold(name, 3000)
    assert (sim.app.presses, sim.app.repeats) == ([name], [])


def test_repeats_do_not_pile_up_behind_a_slow_screen(sim):
    sim.app.work = lambda: sim.pico.spend(500_000) or -1
    sim.hold("left", 1200)
    sim.wait(3000)
    assert sim.app.repeats == ["left"] * 2


def test_another_key_ends_the_repeat(sim):
    sim.set_key("left", True)
    sim.press("ok")
    sim.wait(2000)
    assert (sim.app.presses, sim.app.repeats) == (["left", "ok"], [])


def test_a_stuck_direction_gives_up_and_lets_the_device_sleep_and_wake(sim):
    sim.set_key("down", True)
    sim.wait(80_000)
    assert len(sim.app.repeats) == 125
    assert sim.panel.asleep
    sim.press("menu")
    sim.press("ok")
    assert sim.panel.lit
    assert (sim.app.presses, len(sim.app.repeats)) == (["down", "ok"], 125)


def test_a_key_whose_handler_is_lost_comes_back(sim):
    sim.pico.handlers.clear()
    sim.wait(6000)
    sim.press("menu")
    sim.press("ok")
    assert sim.app.presses == ["menu", "ok"]


def test_a_lost_handler_comes_back_in_sleep_too(sim):
    sim.wait(61_000)
    sim.pico.handlers.clear()
    sim.wait(6000)
    sim.press("ok")
    assert sim.panel.lit


def test_a_key_whose_edge_is_missed_in_sleep_wakes_the_device_within_half_a_second(sim):
    sim.wait(61_000)
    sim.pico.closed.add(sim.board.key("ok").pin)
    sim.wait(510)
    assert (sim.panel.lit, sim.app.presses) == (True, [])


@pytest.mark.parametrize("rise_ms", [3, 15, 25])
def test_lines_that_rise_slowly_are_neither_held_keys_nor_presses(rise_ms):
    with probe(held=["ok", "left"], held_ms=rise_ms) as sim:
        sim.press("menu")
        assert (sim.device.held_at_boot, sim.app.presses) == (False, ["menu"])
        assert sim.app.lit_at < 150


def test_a_key_held_at_boot_and_let_go_asks_for_the_check_and_is_no_press():
    with probe(held=["ok"], held_ms=2800) as sim:
        sim.wait(500)
        assert sim.device.held_at_boot
        assert sim.app.presses == []


def test_a_key_stuck_from_boot_is_ignored_until_it_comes_free():
    with probe(held=["left"], held_ms=10_000) as sim:
        assert not sim.device.held_at_boot
        assert sim.app.lit_at < 3300
        sim.press("ok")
        sim.wait(10_000)
        sim.press("left")
        assert (sim.app.presses, sim.app.repeats) == (["ok", "left"], [])


@pytest.mark.parametrize("until_wrap_ms", [60, 250, 300, 700, 20_000, 45_000, 70_000])
def test_the_wrap_of_the_tick_counter_changes_nothing(until_wrap_ms):
    def history(ticks):
        with probe(ticks=ticks) as sim:
            sim.app.work = lambda: 700
            sim.press("ok")
            sim.hold("left", 800)
            lights = []
            for _ in range(16):
                sim.wait(5000)
                lights.append(sim.panel.backlight)
            sim.press("ok")
            sim.press("menu")
            return sim.app.presses, sim.app.repeats, sim.app.step_times, lights

    assert history(TICKS_PERIOD - until_wrap_ms) == history(0)


def test_keys_work_after_sleeping_for_more_than_half_the_counter_s_period(sim):
    sim.press("ok")
    sim.wait(61_000)
    sim.pico.ticks_at_boot += TICKS_PERIOD // 2 + 1_000_000
    sim.press("ok")
    assert sim.panel.lit
    sim.press("ok")
    assert sim.app.presses == ["ok", "ok"]
