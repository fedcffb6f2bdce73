// Tests the daily challenge's calendar, and that a climate is fetched only when needed.

import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { SMALL_SCREEN, GameTab } from "./game_tab.js";
import { launchChromium, startStaticHost } from "./fixtures.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Lists in `loadedAssets` the files of every pack that the page reads, from the network or from a cache. */
function recordAssets() {
  const { json } = Response.prototype;
  globalThis.loadedAssets = [];
  Response.prototype.json = async function () {
    const value = await json.call(this);
    globalThis.loadedAssets.push(...Object.keys(value ?? {}));
    return value;
  };
}

const setClock = (tab, time) => tab.page.evaluate((now) => (Date.now = () => now), Date.parse(time));

/** Starts the challenge that is on screen, and returns its planet and its rivals. */
async function playDaily(tab) {
  await tab.press("Menu(Play)");
  const { game, setup } = await tab.waitFor("the landing", (shown) => shown.game && shown.screen === "Game");
  return { plots: game.plots, store: game.store, rivals: setup.settlers.slice(1) };
}

describe("playing alone", () => {
  it("two browsers 25 hours apart get the same daily challenge, which changes at midnight UTC", async (t) => {
    const { url } = await startStaticHost(t);
    const openDaily = async (timezoneId, time) => {
      const tab = await GameTab.open(t, browser, url, { ...SMALL_SCREEN, timezoneId });
      await setClock(tab, time);
      for (const button of ["Menu(Title)", "ToggleMore", "OpenToday"]) await tab.press(button);
      return tab;
    };
    const east = await openDaily("Pacific/Kiritimati", "2027-03-01T23:59:59Z");
    const inTheEast = await playDaily(east);
    await east.page.close();

    const west = await openDaily("Pacific/Pago_Pago", "2027-02-28T23:59:59Z");
    assert.notDeepEqual(await playDaily(west), inTheEast);
    for (const button of ["Menu(Pause)", "Menu(Title)", "ToggleMore", "OpenToday"]) await west.press(button);
    await setClock(west, "2027-03-01T00:00:00Z");
    await west.waitFrames(3);
    assert.deepEqual(await playDaily(west), inTheEast);
  });

  it("a climate is fetched when a link needs it, and then it and the campaign work offline", async (t) => {
    const files = await startStaticHost(t);
    const climates = () => files.requests.flatMap((request) => request.match(/\b(ice|jungle|volcanic)(?=-)/g) ?? []);
    const tab = await GameTab.open(t, browser, files.url, SMALL_SCREEN, recordAssets);
    await tab.waitForScreen("Welcome");
    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    assert.deepEqual(climates(), []);

    const openVolcanicChallenge = async () => {
      await tab.page.goto("about:blank");
      await tab.page.goto(`${files.url}#daily=2-1234`);
      await tab.waitForScreen("Daily");
      await tab.page.waitForFunction(() => globalThis.loadedAssets.includes("climates/volcanic/map/ground.svg"));
    };
    await openVolcanicChallenge();
    assert.deepEqual([climates(), tab.errors], [["volcanic"], []]);
    files.close();
    await openVolcanicChallenge();
    for (const button of ["Menu(Title)", "ToggleMore", "OpenStarMap", "OpenPlanet(0)", "Menu(Land)"]) await tab.press(button);
    await tab.waitForPhase("Landing");
  });

  it("a player's own mission opens as Windows saves it, and one in an old encoding is refused with its line", async (t) => {
    const tab = await GameTab.open(t, browser, (await startStaticHost(t)).url, SMALL_SCREEN);
    const mission = 'seats = 2\r\n[mission]\r\nname = "Duel"\r\nrivals = [{ name = "Zoë", species = "sloam", bot = "gentle" }]\r\n';
    const pick = async (buffer) => {
      const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("PickFile")]);
      await chooser.setFiles({ name: "duel.toml", mimeType: "text/plain", buffer });
    };
    for (const button of ["Menu(Title)", "ToggleMore", "OpenStarMap"]) await tab.press(button);
    await pick(Buffer.from(mission, "latin1"));
    await tab.waitFor("the refusal", ({ toast }) => toast?.includes("line 4"));
    await tab.press("Dismiss");
    await pick(Buffer.from(`\ufeff${mission}`, "utf16le"));
    await tab.press("Menu(Land)");
    await tab.waitFor("the rival", ({ setup }) => setup?.settlers[1].name === "Zoë");
  });
});
