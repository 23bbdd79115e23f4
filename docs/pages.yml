name: Publish Hangtime

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - run: pip install .
      - run: hangtime build site
      - name: Write a metrics sheet for each project
        run: |
          shopt -s nullglob
          for file in jumps/*.hangtime.json; do
            hangtime sheet "$file" --out "site/sheets/$(basename "$file" .hangtime.json)"
          done
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v5
