# Publishes the static site on GitHub Pages, and refreshes it every day: see docs/site.md.
name: Site

on:
  push:
    branches: [main]
  schedule:
    # A run covers the days through tomorrow in UTC, which begins in Kiribati at 10:00.
    - cron: "23 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  refresh:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    env:
      TARSE_HOME: ${{ github.workspace }}/build/home
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"

      # A commit is built once, with a wheel to match. The daily runs then compile nothing.
      - id: built
        uses: actions/cache/restore@v5
        with:
          key: site-${{ github.sha }}
          path: |
            dist/site
            dist/*.whl
      - if: steps.built.outputs.cache-hit != 'true'
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: steps.built.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v3
      - if: steps.built.outputs.cache-hit != 'true'
        run: make dist/site/build.json dist
      - if: steps.built.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          key: ${{ steps.built.outputs.cache-primary-key }}
          path: |
            dist/site
            dist/*.whl

      # Without this, a run fetches the whole history again.
      - uses: actions/cache@v5
        with:
          key: data-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: data-
          path: |
            build/home
            dist/site/data
      - name: Refresh
        run: |
          python -m pip install --require-hashes --requirement requirements/run.txt
          python -m pip install --no-deps dist/*.whl
          python -m tarse.site dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: refresh
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
