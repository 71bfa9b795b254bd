// Tests the page's languages and fonts, and what Chromium's accessibility tree holds.
import assert from "node:assert/strict";
import { test } from "node:test";

import { serve } from "../tools/server.js";
import { control, DESKTOP, open, press, SITE, started } from "./browser.js";

/** The browser's own tree, which is what a screen reader is given. */
async function accessibilityTree(page) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send("Accessibility.getFullAXTree");
  return nodes
    .filter((node) => !node.ignored)
    .map(({ role, name, value, properties = [] }) => ({
      role: role?.value,
      name: name?.value,
      value: value?.value,
      ...Object.fromEntries(properties.map((it) => [it.name, it.value.value ?? it.value.relatedNodes?.[0]?.idref])),
    }));
}

const appears = (page, name) => control(page, name).waitFor({ state: "attached" });

test("menus are in the accessibility tree, follow the keys, and answer a screen reader's clicks", async () => {
  const { page, errors } = await open();
  await control(page, "Settings").dispatchEvent("click");
  await appears(page, "Music");
  await press(page, "ArrowDown", "ArrowDown", "ArrowLeft");
  await control(page, "Shake and flash").dispatchEvent("click");
  await page.locator('[role=switch][aria-checked=false]', { hasText: "Shake and flash" }).waitFor();

  const tree = await accessibilityTree(page);
  const find = (role, name) => tree.find((node) => node.role === role && node.name === name);
  assert.ok(find("heading", "Settings") && find("button", "Back") && find("spinbutton", "Language"));
  assert.equal(find("slider", "Music").value, 80);
  assert.equal(find("switch", "Shake and flash").checked, "false");
  const focus = await control(page, "Shake and flash").getAttribute("id");
  assert.equal(find("application", "Quarters").activedescendant, focus);
  assert.equal(await page.locator("#announcement").textContent(), "Settings");
  assert.deepEqual(errors, []);
});

test("the browser's language is the default, and a font is fetched only when chosen and then kept offline", async (t) => {
  const { server, address } = await serve(SITE, 0, "/");
  t.after(() => server.close());
  const fonts = new Set();
  server.on("request", ({ url }) => url.endsWith(".ttf") && !url.includes("Fredoka") && fonts.add(url));
  const { page } = await open({ site: address, device: { ...DESKTOP, locale: "ru-RU" } });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await control(page, "Настройки").dispatchEvent("click");
  await appears(page, "Язык");
  assert.equal(await page.locator("#close").textContent(), "Закрыть");
  assert.deepEqual([...fonts], []);

  // Left goes from Auto to the last language.
  await press(page, "ArrowLeft");
  await page.locator("html[lang=zh-Hans]").waitFor();
  assert.deepEqual([...fonts], ["/chinese.ttf"]);
  while (!(await page.evaluate(async () => Boolean(await caches.match("chinese.ttf"))))) await page.waitForTimeout(100);
  await page.waitForFunction(() => localStorage["quarters/settings/settings.json"]?.includes("zh-Hans"));

  server.close();
  server.closeAllConnections();
  await page.reload();
  await started(page);
  await control(page, "设置").dispatchEvent("click");
  await appears(page, "语言");
  await press(page, "ArrowLeft");
  await page.locator("#announcement", { hasText: "日本語" }).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-Hans");
});
