site_name: Rollbook
site_description: Tabletop rules that roll their own dice and work out your character.
site_url: !ENV [SITE_URL, ""]

nav:
  - Home: index.md
  - Games: games/
  - For players:
      - At the table: table.md
      - Dice: dice.md
      - Dice notation: notation.md
  - For designers:
      - Publish your own game: guide/index.md
      - Word, PDF and other files: guide/files.md
      - Plain text and Markdown: guide/text.md
      - Whole books: guide/books.md
      - Rolls in the text: guide/rolls.md
      - Roll tables: guide/tables.md
      - Creatures, spells and gear: guide/catalogues.md
      - Hosting: guide/hosting.md
  - Reference:
      - The sidecar: reference/sidecar.md
      - Calculators: reference/calculators.md
      - Dice in Python: reference/dice-api.md
      - Commands: reference/commands.md
      - The stored character: reference/characters.md
  - For contributors:
      - Architecture: architecture.md
      - Performance: performance.md
  - Licences: assets/rollbook/licences.md

theme:
  name: material
  font: false
  logo: assets/rollbook/icon.svg
  favicon: assets/rollbook/icon.svg
  features: [navigation.instant, navigation.prune, navigation.sections]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      toggle: {icon: material/weather-night, name: Switch to dark}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      toggle: {icon: material/weather-sunny, name: Switch to light}

plugins: [rollbook]

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - sane_lists
  - tables
  - toc: {permalink: true}
  - pymdownx.superfences
  - pymdownx.snippets: {base_path: docs, check_paths: true}

extra_css: [assets/rollbook/rollbook.css]
extra_javascript:
  - {path: assets/rollbook/rollbook.js, type: module}
