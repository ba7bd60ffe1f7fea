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
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site
          retention-days: 1

  # actions/deploy-pages names a deployment by the workflow's commit, and Pages may go on serving
  # the files that it first had for that commit. So each refresh is a new commit of its own branch.
  publish:
    needs: refresh
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    permissions:
      contents: write
      pages: write
    env:
      GH_TOKEN: ${{ github.token }}
      PAGES: repos/${{ github.repository }}/pages
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
      - name: Replace the branch gh-pages
        run: |
          touch .nojekyll
          # The branch holds a custom domain too. There is no site to ask before the first run.
          if domain=$(gh api "$PAGES" --jq '.cname // empty') && [ -n "$domain" ]; then
            echo "$domain" >CNAME
          fi
          git init --quiet --initial-branch gh-pages
          git add --all
          git -c user.name='github-actions[bot]' \
            -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --quiet --message "Refresh the site of $GITHUB_SHA"
          gh auth setup-git
          git push --force "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" gh-pages
      - name: Publish it
        run: |
          source=$(gh api "$PAGES" --jq '.build_type + " " + .source.branch') || true
          if [ "$source" != "legacy gh-pages" ]; then
            echo "::error::In Settings, have Pages deploy from the branch gh-pages, and run again"
            exit 1
          fi
          gh api --method POST "$PAGES/builds"
          echo "ADDRESS=$(gh api "$PAGES" --jq .html_url)" >>"$GITHUB_ENV"
      # Pages has ten minutes for a deployment, and its caches keep a file for ten more.
      - name: Wait for the live index to be this one
        run: |
          for _ in $(seq 80); do
            curl --fail --silent --location --max-time 10 "${ADDRESS%/}/data/index.json" |
              cmp --silent - data/index.json && exit 0
            sleep 15
          done
          echo "::error::$ADDRESS does not serve the index that was just built"
          exit 1
