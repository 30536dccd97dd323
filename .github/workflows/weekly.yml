# The long runs, Firefox and WebKit. GitHub turns a scheduled workflow off after 60 days without
# activity, so this is kept apart from the one that publishes.
name: Full tests

on:
  workflow_dispatch:
  schedule:
    - cron: "23 4 * * 1"

permissions:
  contents: read

jobs:
  full:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      # The runner comes with Chromium, Firefox and geckodriver.
      - name: Install WebKit
        run: sudo apt-get update && sudo apt-get install --yes webkit2gtk-driver xvfb
      - name: Lint and test in full
        run: bash .ci/run --full
