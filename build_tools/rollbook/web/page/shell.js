/** Starts the page, and starts it again after each instant navigation. It knows no game's rules. */

import { findOrphans } from "./backup.js";
import { listenToContents } from "./contents.js";
import { listenToWidgets, openLink } from "./controls.js";
import { catchUp, listenToEdits } from "./edits.js";
import { arriveAtFolds, listenToFolds } from "./folds.js";
import { gamesOnPage } from "./game.js";
import { arriveAtIndex, listenToIndexes } from "./indexes.js";
import { listenToLog } from "./log.js";
import { notice } from "./notices.js";
import { goOffline, showOffline } from "./offline.js";
import { listenToPreviews } from "./previews.js";
import { ask, enqueue, setState, startPython } from "./python.js";
import { arriveAtRolls, listenToRolls } from "./rolls.js";
import { keepPressedStill } from "./steady.js";
import { listenToTables } from "./tables.js";
import { listenToTerms } from "./terms.js";
import { keepFirstPage, nameThemeParts, offerSearch } from "./theme.js";
import { arriveAtTray, listenToTray } from "./tray.js";
import { checkVersion } from "./versions.js";

let pages = 0;

/**
 * @param {string} app The folder of these scripts.
 * @param {Record<string, string>} games Each game's bundle.
 */
export function start(app, games) {
  setState("loading");
  startPython(games);
  keepFirstPage();
  offerSearch();
  listenToEdits();
  listenToWidgets();
  listenToRolls();
  listenToTables();
  listenToTray();
  listenToLog();
  listenToTerms();
  listenToPreviews();
  listenToIndexes();
  listenToFolds();
  listenToContents();
  keepPressedStill();
  /** @type {{subscribe(listener: () => void): void}} */
  const pageChanges = Reflect.get(globalThis, "document$");
  pageChanges.subscribe(() =>
    checkVersion([app, ...Object.values(games)]) && arrive(Object.keys(games))
  );
}

/** @param {string[]} ids Those of the site's games. */
function arrive(ids) {
  const page = ++pages;
  if (document.documentElement.dataset.rollbook !== "failed") setState("loading");
  notice("reply");
  arriveAtFolds();
  nameThemeParts();
  showOffline();
  const games = gamesOnPage();
  if (document.querySelector(".rb-records")) enqueue(() => import("./rows.js"));
  if (page === 1) findOrphans(ids);
  // On a page of many games, one that the reader has never played is left as it came.
  const wanted = games.filter((game) => games.length === 1 || game.store.active);
  for (const game of games) game.arrive(wanted.includes(game));
  if (!wanted.length) enqueue(() => ask({ do: { command: "roll", expression: "0" } }));
  openLink();
  arriveAtRolls();
  arriveAtIndex();
  arriveAtTray();
  catchUp();
  enqueue(() => {
    if (page === pages) setState("ready");
    if (page === 1) goOffline();
  });
}
