// Tests a tab that hosts, on a plain file host, with a relay on loopback.

import assert from "node:assert/strict";
import { after, before, it } from "node:test";
import { launchChromium, startProgram, startRelay, startStaticHost } from "./fixtures.js";
import { GameTab, SMALL_PHONE, SMALL_SCREEN } from "./game_tab.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Records what is given to the share sheet, which a desktop's Chromium lacks. */
function recordShares() {
  navigator.share = async ({ url }) => void (globalThis.shared = url);
}

const announced = (tab, text) => tab.page.locator("#announcements, #items").getByText(text).first().waitFor({ state: "attached" });

it("a tab hosts a phone and a program, is hidden, is reloaded and loses its relay, and all end with one hash", async (t) => {
  const relay = await startRelay(t);
  const { url, requests } = await startStaticHost(t, `\uFEFF{ "relay": "${relay.url}/" }\r\n`);
  const host = await GameTab.open(t, browser, url, { ...SMALL_PHONE, isMobile: true }, recordShares);
  await host.waitForScreen("Welcome");
  assert.deepEqual(requests.filter((request) => /p2p|config/.test(request)), []);
  await host.press("(Host)");
  await host.waitFor("the table", ({ online }) => online?.roster);
  await host.pressRealButton("Send the link");
  const link = await host.page.evaluate(() => globalThis.shared);
  assert.match(link, new RegExp(`^${url}#table=[0-9A-Z]+$`));
  assert.equal(host.page.url(), link);

  for (const button of ["OpenTab(Game)", "ToggleMore", "HouseRules"]) await host.press(button);
  await host.dropFile("short.toml", 'extends = "quick"\nrounds = 1\n');
  await host.waitFor("the file read", ({ toast }) => toast);
  await host.press("KeepRules");
  await host.waitFor("the rules", ({ online }) => online.roster.settings.rounds === 1);
  await host.press("OpenTab(Seats)");
  await host.page.getByRole("textbox", { name: "Name" }).fill("Hope");
  const phone = await GameTab.open(t, browser, `${link}&autoplay`, SMALL_SCREEN);
  await phone.waitFor("a seat, with no tap", ({ online }) => online?.roster?.chairs[1].Person?.is_ready);
  const program = startProgram(t, "faracre-lab", "join", link, "--json");
  await Promise.race([program, host.waitFor("the program", ({ online }) => online.roster.chairs[2].Person?.is_ready)]);
  await host.press("FillWithBots");

  await host.setHidden(true);
  await host.page.waitForFunction(() => document.title.includes("The table is waiting for you"), null, { polling: 100 });
  await host.setHidden(false);
  await host.page.waitForFunction(() => document.title === "Far Acre", null, { polling: 100 });
  await host.press("ToggleReady");
  const started = await phone.waitForScreen("Game");

  await host.page.goto("about:blank");
  await announced(phone, "Waiting for Hope");
  await host.page.goto(`${link}&autoplay`);
  const isGoingAfter = (tick) => ({ online, game }) => online?.live && game.calendar.tick > tick + 60;
  const resumed = await phone.waitFor("the game after the reload", isGoingAfter(started.game.calendar.tick));
  assert.equal(resumed.online.roster.you, started.online.roster.you);
  // The worker runs the table, so the game can go on before the host's own player is back in their seat.
  await host.waitFor("the host back in the game", isGoingAfter(started.game.calendar.tick));

  await host.setHidden(true);
  await relay.stop();
  const held = await host.waitFor("the game held", ({ online }) => !online.relay && online.roster?.pause === "Recovering");
  await relay.start();
  await phone.waitFor("the game after the relay's return", isGoingAfter(held.game.calendar.tick));

  const { hash } = JSON.parse(await program);
  for (const tab of [host, phone]) assert.equal((await tab.waitFor("the ending", ({ online }) => online.hash)).online.hash.Ok, hash);
  assert.ok(requests.every((request) => !request.includes(link.split("=")[1])));
});

it("a page whose config.json is damaged says so, rather than using the public relays", async (t) => {
  const tab = await GameTab.open(t, browser, `${(await startStaticHost(t, '{ "relay": "relay.test", }')).url}#host`, SMALL_SCREEN);
  await announced(tab, "config.json names no usable relay");
});
