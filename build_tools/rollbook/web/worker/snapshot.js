/** A short-lived worker. Where a snapshot cannot be stored, Python simply starts afresh each time. */

import { storeSnapshot } from "./boot.js";

storeSnapshot().catch(() => {}).then(() => close());
