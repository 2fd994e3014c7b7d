name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    # The build takes MicroPython's source from apt's Debian mirror, which Ubuntu does not have.
    container:
      image: python:3.11-bookworm
      options: --init  # reaps the processes that tests orphan
    # The checkout belongs to the runner's user, and the container runs git as root.
    env:
      GIT_CONFIG_COUNT: 1
      GIT_CONFIG_KEY_0: safe.directory
      GIT_CONFIG_VALUE_0: "*"
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0  # a test plays earlier versions from the history
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
