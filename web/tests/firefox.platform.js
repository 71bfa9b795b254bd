// Runs the whole arcade in real Firefox.
import { after, before } from "node:test";

import { serve } from "../tools/server.js";
import { SITE } from "./desktop.js";
import { launchFirefox } from "./firefox.js";
import { testWholeArcade } from "./whole-arcade.js";

let host;
let firefox;

before(async () => {
  host = await serve(SITE, 0, "/games/quarters/");
  firefox = await launchFirefox();
});

after(async () => {
  await firefox?.close();
  host.server.close();
});

testWholeArcade("Firefox", () => ({ page: firefox.page, address: host.address }));
