/** Indexes the site and answers queries, away from the page's own thread. */

import { Finder } from "./finder.js";

const INDEX = new URL("../../../../search-passages.json", import.meta.url);

const finder = fetch(INDEX).then(async (reply) => new Finder(await reply.json()));
finder.catch(() => postMessage(null));

/** @param {MessageEvent<{query: string, page: string, most: number}>} message */
onmessage = ({ data: { query, page, most } }) =>
  finder.then((ready) => postMessage(ready.find(query, page, most)), () => {});
