/**
 * Runs axe-core, and gives every violation in our markup and the serious ones anywhere.
 *
 * Pages repeat a few shapes of markup many times, and axe is slow. So all its rules run on the
 * first element of each shape, and on the rest only those rules that depend on an element's words.
 *
 * @param {string[]} shapesSeen
 * @returns {Promise<[string[], string[]]>} The shapes seen by now, and the violations.
 */
(async (shapesSeen) => {
  const OURS = "[class*=rb-], [data-dice]";
  const OF_WORDS = [
    "aria-valid-attr-value",
    "button-name",
    "duplicate-id-aria",
    "empty-table-header",
    "label",
    "landmark-unique",
    "link-name",
    "scrollable-region-focusable",
    "select-name",
    "summary-name",
  ];
  const outline = (element) =>
    [element?.localName, element?.classList, element?.type, element?.getAttributeNames()].join();
  const shapeOf = (element) =>
    [element, element.parentElement, element.closest("form, dialog")].map(outline).join(" in ");

  const shapes = new Set(shapesSeen);
  const isNew = (element) => !shapes.has(shapeOf(element)) && shapes.add(shapeOf(element));
  const root = document.querySelector("dialog[open]") ?? document.body;
  const shown = [...root.querySelectorAll("*")].filter((element) => element.checkVisibility());
  const withNewShapes = new Set();
  for (const element of shown.filter(isNew)) {
    for (let at = element; at; at = at.parentElement) withNewShapes.add(at);
  }
  const exclude = [...withNewShapes].flatMap((parent) => [...parent.children])
    .filter((child) => !withNewShapes.has(child) && child !== document.head);

  const options = { elementRef: true, selectors: false, resultTypes: ["violations"] };
  const runs = [await axe.run(root, { ...options, runOnly: OF_WORDS })];
  if (withNewShapes.size) {
    const rules = { "target-size": { enabled: true } };
    runs.push(await axe.run({ exclude }, { ...options, rules }));
  }
  const violations = runs.flatMap((run) => run.violations).flatMap(({ id, impact, nodes }) =>
    nodes
      .filter(({ element }) => /serious|critical/.test(impact) || element.closest(OURS))
      .map(({ html }) => `${location.pathname} ${id}: ${html.slice(0, 120)}`)
  );
  return [[...shapes], [...new Set(violations)]];
});
