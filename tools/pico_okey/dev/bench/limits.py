"""What the benchmark's figures may be. Tests import these, so that each is stated once.

A limit holds for both installs and for both games, the cup and the puzzles, unless one of those has
its own. The free heap that the game needs is `pico_okey.install.heap.LEAST_FREE_HEAP`.
"""

AT_MOST = {
    # Memory.
    "heap_bytes": 140_000,
    "heap_frozen_bytes": 56_000,
    "stack_bytes": 6144,
    "match_state_bytes": 512,
    "table_bytes": 8000,
    "solver_alloc_bytes": 0,
    "long_match_heap_growth_bytes": 1024,
    # What a player waits for, on the charged chip.
    "charged_boot_ms": 1200,
    "charged_boot_frozen_ms": 450,
    "charged_repaint_ms": 55,
    "charged_key_to_pixel_ms_p99": 25,
    "charged_key_to_pixel_busy_ms_p99": 50,
    "charged_any_key_ms_p99": 70,
    "charged_new_screen_ms_median": 100,
    "charged_review_first_page_ms_p95": 3000,
    "charged_puzzle_ms_max": 1000,
    "charged_idle_awake_percent": 3,
    # Thinking, on the uncharged chip.
    "win_check_ms_p99": 0.4,
    "distance_ms_median": 0.25,
    "distance_ms_p99": 0.6,
    "arrange_ms_p99": 15,
    "hard_ms_median": 4,
    "expert_ms_median": 300,
    "expert_ms_max": 1000,
    "meld_value_ms_median": 10,
    "meld_value_ms_p99": 60,
    "expert_101_ms_median": 400,
    "expert_101_ms_max": 1500,
}
AT_LEAST = {"charged_animation_fps": 30, "solver_speedup": 1000}
# These must also be less than a baseline from the same run.
UNDER = {"charged_repaint_ms": "charged_full_framebuf_ms"}
