site_name: "Old"
site_url: !ENV [SITE_URL, ""]  # The workflow fills this in.

nav:
  - Home: index.md
  - Games: games/  # Stands for every game in rules/.
  - Dice: dice.md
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

plugins: [search, rollbook]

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
