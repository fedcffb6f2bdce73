// Tests the game in Chromium, with real clicks, keys and taps.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, SMALL_PHONE, SMALL_SCREEN, GameTab, phaseOf } from "./game_tab.js";
import { INSECURE_HOST, startStaticHost, launchChromium, startCuttableProxy, startProgram, tempFolder, startServer } from "./fixtures.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** Makes storage throw, as a browser does when a site's data is blocked. */
function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

/** Makes every run meet the same planets and events. A game's secret is the only random draw of 32 bytes. */
function fixSecrets() {
  const draw = crypto.getRandomValues.bind(crypto);
  let games = 0;
  crypto.getRandomValues = (bytes) => (bytes.byteLength === 32 ? bytes.fill(++games) : draw(bytes));
}

const outfitAt = (game, muleLocation) => game.mules.find(([at]) => JSON.stringify(at) === JSON.stringify(muleLocation))?.[1].outfit;

/** Plays from the title screen to the first turn, and starts over if that turn's personal event takes the new plot away. */
async function takePlot(tab) {
  await tab.press("QuickPlay");
  await tab.press("Ready(Landing)");
  // No classic bot wants a plain plot in the far corners, and the peaks cover at most one.
  const { plots } = await tab.waitForPhase("RoundStart");
  const plot = [36, 37].find((number) => plots.flat()[number].peaks === 0);
  await tab.press(`(PlotId(${plot}))`);
  if (tab.hasTouch) await tab.press("Press(Act)");
  const game = await tab.waitForGame("the turn", ({ turns }) => turns[0].stage === "Briefing");
  if (game.plots.flat()[plot].owner === 0) return plot;
  await tab.press("Menu(Pause)");
  await tab.press("Menu(Title)");
  return takePlot(tab);
}

// These tests mostly wait on the game's clock, so they run concurrently.
describe("in Chromium", { concurrency: 4 }, () => {
  for (const [name, device, prepare] of [["desktop", DESKTOP, []], ["phone held upright with storage blocked", PHONE, [blockStorage]]]) {
    it(`on a ${name}, a visitor starts a game, installs a mule, trades, and is still there after a reload`, async (t) => {
      const tab = await GameTab.open(t, browser, await startServer(t), device, fixSecrets, ...prepare);
      await tab.waitForScreen("Welcome");
      const pixels = await tab.page.locator("#game").evaluate(({ width, height }) => [width, height]);
      assert.deepEqual(pixels, Object.values(device.viewport).map((side) => side * (device.deviceScaleFactor ?? 1)));
      await tab.dismissToast();
      await tab.press("Menu(Title)");
      const plot = await takePlot(tab);

      for (const target of [`Plot(PlotId(${plot}))`, "good: Energy"]) await tab.press(target);
      await (tab.hasTouch ? tab.press("Ready(Development)") : tab.pressKey("Space"));
      await tab.waitForGame("the mule at work", (game) => outfitAt(game, { Working: plot }) === "energy");
      assert.match(await tab.page.locator("#announcements").textContent(), tab.hasTouch ? /Tap the good/ : /Click the good/);

      // The starting 4 Energy, less spoilage, plus the new mule's output leaves some to spare after any colony event. The store always buys.
      await tab.skipTo("the Energy market", (shown) => phaseOf(shown).endsWith(" energy") && shown.game.calendar.tick > shown.game.calendar.phase_began + 30);
      await tab.press("ByHand(Seller)");
      const before = await tab.waitForPhase("Trading energy");
      await tab.press("Units(1)");
      await tab.press(`Price(Money(${before.floor.scale.low}))`);
      const after = await tab.waitForGame("a sale", ({ lines }) => lines[0].traded > 0 && lines[0].target === null);
      assert.equal(after.players[0].stock.energy, before.players[0].stock.energy - 1);
      assert.equal(after.players[0].cash, before.players[0].cash + after.lines[0].turnover);

      assert.ok((await tab.countColours()) > 200, "the canvas shows no picture");
      await tab.press("Menu(Pause)");
      const paused = await tab.waitFrames(3);
      assert.deepEqual((await tab.reload()).game, paused.game);
      assert.deepEqual(tab.errors, []);
    });
  }

  it("an invited guest on an upright phone with no storage, on an insecure origin, comes back from a reload, a cut and a freeze, and ends with a UDP guest's hash", async (t) => {
    const [url, rules] = [await startServer(t), path.join(tempFolder(t), "short.toml")];
    // Bots play on while the guest is away, so the game must outlast the reload, the cut and the freeze on a busy machine.
    writeFileSync(rules, 'extends = "quick"\nrounds = 5\n');
    const link = await startProgram(t, "faracre-lab", "open", url, "--rules", rules, "--people", "2", "--speed", "2");
    const { port, cut } = await startCuttableProxy(t, url);
    const tab = await GameTab.open(t, browser, link.replace(url, `http://${INSECURE_HOST}:${port}`), SMALL_PHONE, blockStorage);
    const { online: first } = await tab.waitFor("a seat", ({ online }) => online?.roster?.chairs[0].Person);
    assert.deepEqual([await tab.page.evaluate(() => isSecureContext), first.wire], [false, "WebSocket"]);
    await tab.dismissToast();
    const native = startProgram(t, "faracre-lab", "join", link, "--transport", "udp", "--json");
    await Promise.race([native, tab.waitFor("the other guest", ({ online }) => online.roster.chairs[1].Person?.is_ready)]);

    // On a busy machine the connection can drop and remove the field, so the name is filled in all at once.
    await tab.page.getByRole("textbox", { name: "Name" }).fill("Renée");
    await tab.waitFor("the new name", ({ online }) => online.roster.chairs[0].Person.name === "Renée");
    await tab.press("OpenTab(Chat)");
    await tab.page.getByRole("textbox", { name: "Chat" }).click();
    await tab.page.keyboard.type("<b>hé</b>\nagain\n");
    await tab.waitFor("the lines, as they were typed", ({ online }) => online.chat.map(({ text }) => text).join() === "<b>hé</b>,again");
    assert.equal(await tab.page.locator("#announcements b").count(), 0);
    await tab.press("ToggleReady");
    await tab.waitForScreen("Game");

    const isBack = (after) => ({ online, game, screen }) =>
      screen === "Game" && online.live && online.roster.you === first.roster.you && game.calendar.tick > after + 240;
    const tick = async () => (await tab.waitFrames(1)).game.calendar.tick;
    let earlierTick = await tick();
    await tab.reload();
    await tab.waitFor("the seat after a reload", isBack(earlierTick));
    cut();
    earlierTick = await tick();
    await tab.waitFor("the seat after a cut", isBack(earlierTick + 240));

    const session = await tab.page.context().newCDPSession(tab.page);
    earlierTick = await tick();
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    await sleep(60_000);
    await session.send("Debugger.disable");
    const { game } = await tab.waitFor("the seat after a freeze", isBack(earlierTick + 1200));
    assert.notEqual(game.calendar.phase, "Ended");
    await tab.pressKey("x");
    await tab.waitFor("the stand-in gone", ({ online }) => !online.roster.stand_ins[0]);

    const { online } = await tab.skipTo("the checked ending", ({ online }) => online.hash);
    assert.deepEqual(online.hash, { Ok: JSON.parse(await native).hash });
    assert.deepEqual(tab.errors, []);
  });

  it("a static copy in a sub-folder plays sound, keeps settings, opens and downloads replays, joins a server, and works offline", async (t) => {
    const [files, url, replay] = [await startStaticHost(t), await startServer(t), path.join(tempFolder(t), "game.faracre")];
    const { hash } = JSON.parse(await startProgram(t, "faracre-lab", "sim", "--rules", "beginner", "--seed", "2", "--save", replay, "--json"));
    const tab = await GameTab.open(t, browser, files.url, SMALL_SCREEN, () => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        return resume.call((globalThis.sound = this));
      };
    });
    for (const button of ["Menu(Title)", "ToggleMore", "Open(Settings)", "ChangeSetting(Captions", "Menu(Title)", "Open(Library)"]) await tab.press(button);

    await tab.page.waitForFunction(() => globalThis.sound?.state === "running");

    const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("PickFile")]);
    await chooser.setFiles(replay);
    // The replay is playing, so its bar can move between being found and being clicked.
    do await tab.press("To(100)");
    while (phaseOf(await tab.waitFrames(2)) !== "Ended");
    await tab.press("Open(Results)");
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("KeepReplay")]);
    assert.equal(download.suggestedFilename(), `far-acre-${hash}.faracre`);
    assert.deepEqual(readFileSync(await download.path()), readFileSync(replay));

    const link = await startProgram(t, "faracre-lab", "open", url);
    for (const button of ["Dismiss", "Menu(Resume)", "Menu(Title)", "ToggleMore", "Open(Online)"]) await tab.press(button);
    await tab.page.getByRole("textbox", { name: "Name" }).fill("Zoë");
    await tab.page.getByRole("textbox", { name: "Link" }).fill(link);
    await tab.pressKey("Enter");
    await tab.waitFor("a seat", ({ online }) => online?.roster?.chairs[0].Person?.name === "Zoë");
    await tab.press("Menu(Title)");
    assert.deepEqual(tab.errors, []);

    await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    files.close();
    const { settings } = await tab.reload();
    assert.deepEqual([settings.captions, settings.name], [true, "Zoë"]);
    await tab.press("QuickPlay");
    await tab.waitForPhase("Landing");
  });

  it("what the first release kept in local storage moves to IndexedDB, goes into one download, and opens in another browser", async (t) => {
    const [url, stored] = [await startServer(t), (name) => readFileSync(new URL(`../../tests/stored/1/${name}`, import.meta.url))];
    const replays = Array.from({ length: 12 }, (_, number) => [`replays/${number}.faracre`, "replay.faracre"]);
    const kept = [["settings.toml", "settings.toml"], ["saves/auto-0123456789ab.faracre", "save.faracre"], ...replays];
    const tab = await GameTab.open(t, browser, `${url}/healthz`, SMALL_SCREEN);
    const entries = kept.map(([name, file]) => [`far-acre/${name}`, `1700000000000 ${stored(file).toString("base64")}`]);
    await tab.page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), entries);
    await tab.page.goto(`${url}/#continue=0123456789ab`);
    const { game, settings } = await tab.waitForScreen("Paused");
    assert.deepEqual([game.calendar.phase, await tab.page.evaluate(() => localStorage.length)], ["Development", 0]);
    assert.deepEqual((await tab.reload()).game, game);

    await tab.dismissToast();
    for (const button of ["Menu(Title)", "ToggleMore", "Open(Library)"]) await tab.press(button);
    assert.match(await tab.page.locator("#announcements").textContent(), /Safari/);
    const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("ExportAll")]);
    const everything = path.join(tempFolder(t), download.suggestedFilename());
    await download.saveAs(everything);
    await tab.page.close();

    const other = await GameTab.open(t, browser, `${url}/#continue=0123456789ab`, SMALL_SCREEN);
    await other.waitFor("that the game isn't here", ({ toast, game }) => !game && toast?.includes("isn't saved here"));
    for (const button of ["ToggleMore", "Open(Library)"]) await other.press(button);
    const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("PickFile")]);
    await chooser.setFiles(everything);
    await other.waitFor("the import", ({ toast }) => toast?.includes("13"));
    await other.waitFrames(3);
    await other.page.goto(`${url}/#continue=0123456789ab`);
    const opened = await other.waitForScreen("Paused");
    assert.deepEqual([opened.game, opened.settings.name, other.errors], [game, settings.name, []]);
  });

  it("Back closes a panel or opens the menu, the tutorial outlasts a reload, and a link is copied within its tap", async (t) => {
    const url = await startServer(t);
    const tab = await GameTab.open(t, browser, `${url}/healthz`, { ...SMALL_SCREEN, hasTouch: true }, () => {
      const { execCommand } = Document.prototype;
      Document.prototype.execCommand = function (command) {
        globalThis.copied = [globalThis.event?.type, document.querySelector("textarea").value];
        return execCommand.call(this, command);
      };
    });
    await tab.page.goto(url);
    const back = async (screen) => {
      await tab.page.evaluate(() => history.back());
      await tab.waitForScreen(screen);
      await tab.waitFrames(3);
    };
    await tab.press("Menu(Tutorial)");
    await tab.press("Menu(Resume)");
    await tab.waitForScreen("Game");
    await back("Paused");
    await tab.press("Open(Book)");
    await back("Paused");
    await back("Game");
    await tab.press("Ready(Landing)");
    await tab.waitFor("the second lesson", (shown) => shown.screen === "Lesson" && phaseOf(shown) === "RoundStart");
    await tab.waitFrames(5);
    await tab.reload();
    await back("Lesson");
    await tab.page.locator("#announcements").getByText("Take a free plot").waitFor({ state: "attached" });

    const link = await startProgram(t, "faracre-lab", "open", url);
    await tab.page.goto(link.replace("/t/", "/#join=") + ".");
    await tab.press("OpenTab(Invite)");
    await tab.pressRealButton("Copy the link");
    assert.deepEqual(await tab.page.evaluate(() => globalThis.copied), ["click", link]);
    await back("Lobby");
    await tab.press("Menu(Title)");
    await tab.waitForScreen("Title");
    await tab.waitFrames(3);
    await tab.page.evaluate(() => history.back());
    await tab.page.waitForURL((address) => address.hash !== "" || address.pathname !== "/");
    assert.deepEqual(tab.errors.filter((error) => !error.includes("404")), []);
  });

  it("the golden games and one of masters end with the same hashes in WASM", async (t) => {
    const golden = readFileSync(new URL("../../tests/games/golden.txt", import.meta.url), "utf8").trim().split("\n").slice(1);
    const masters = await startProgram(t, "faracre-lab", "sim", "--rules", "living", "--seed", "1", "--bots", "master", "--json");
    const games = [...golden.map((line) => [...line.split(" ", 3), "classic"]), ["living", "1", JSON.parse(masters).hash, "master"]];
    const tab = await GameTab.open(t, browser, await startServer(t), SMALL_SCREEN);
    await tab.waitForScreen("Welcome");
    const hashes = await tab.page.evaluate(async (games) => {
      const { name } = performance.getEntriesByType("resource").find(({ name }) => /game-\w+\.js$/.test(name));
      const { botGameHash } = await import(name);
      return games.map(([preset, seed, , bot]) => botGameHash(preset, Number(seed), bot));
    }, games);
    assert.ok(games.length >= 12);
    assert.deepEqual(hashes, games.map(([, , hash]) => hash));
  });

  it("the canvas follows the screen within the card's limit, and turning a phone doesn't stop its game", async (t) => {
    const tab = await GameTab.open(t, browser, `${await startServer(t)}/#play`, { ...PHONE, deviceScaleFactor: 1 });
    assert.deepEqual((await tab.waitForScreen("Game")).viewport, [390, 844]);
    const width = () => tab.page.locator("#game").evaluate((canvas) => canvas.width);
    await tab.page.setViewportSize({ width: 844, height: 390 });
    const turned = await tab.waitFrames(4);
    assert.deepEqual([turned.screen, turned.viewport, await width()], ["Game", [844, 390], 844]);
    await tab.page.setViewportSize({ width: 5000, height: 200 });
    await tab.waitFrames(4);
    assert.ok((await width()) > 4000 && (await width()) <= 4096);
    await tab.press("Menu(Pause)");
    await tab.waitForScreen("Paused");
    assert.deepEqual(tab.errors, []);

    await tab.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await tab.page.getByText("The game has stopped").waitFor();
  });

  it("a screen reader finds the buttons, follows Tab and presses, any script is drawn, and a keyboard never covers its field", async (t) => {
    const tab = await GameTab.open(t, browser, await startServer(t), SMALL_PHONE, () => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (...parameters) {
        (globalThis.drawn ??= []).push(parameters[0]);
        fillText.apply(this, parameters);
      };
    });
    const session = await tab.page.context().newCDPSession(tab.page);
    const tree = async () => (await session.send("Accessibility.getFullAXTree")).nodes;
    const waitForFocusOn = async (name) => {
      for (let tries = 0; tries < 100; tries++, await tab.waitFrames(2)) {
        const nodes = await tree();
        const focused = nodes.flatMap(({ properties }) => properties ?? []).find(({ name }) => name === "activedescendant");
        const node = nodes.find(({ backendDOMNodeId }) => backendDOMNodeId === focused?.value.relatedNodes[0].backendDOMNodeId);
        if (node?.role.value === "button" && node.name.value.includes(name)) return;
      }
      assert.fail(`the focus never came to ${name}`);
    };
    await waitForFocusOn("Teach me");
    await tab.page.getByRole("button", { name: "Set up a game" }).dispatchEvent("click");
    await tab.page.getByRole("button", { name: /^Standard/, pressed: true }).waitFor({ state: "attached" });

    const name = tab.page.getByRole("textbox", { name: "Name" });
    await name.fill("美咲 مريم 😀");
    // No desktop browser has a keyboard on its screen, so the test shrinks the visible area as one does.
    await tab.page.evaluate(() => Object.defineProperty(visualViewport, "height", { value: 90, configurable: true }));
    await tab.waitFrames(3);
    const { y, height } = await name.boundingBox();
    assert.ok(y >= 0 && y + height <= 90, `the field is at ${y}`);
    await tab.page.evaluate(() => delete visualViewport.height);

    await tab.pressKey("Enter");
    await tab.waitForPhase("Landing");
    await tab.pressKey("Tab");
    await waitForFocusOn("Menu");
    await tab.pressKey("Enter");
    await tab.waitForScreen("Paused");
    // The player's rank is random, and the lower standings are out of sight on so small a screen.
    await tab.page.setViewportSize({ width: 360, height: 1000 });
    await tab.page.waitForFunction(() => globalThis.drawn?.includes("美咲 مريم 😀"));
    assert.deepEqual(tab.errors, []);
  });

  it("a browser without WebGL2 is told so plainly", async (t) => {
    const plain = await launchChromium(["--disable-3d-apis"]);
    t.after(() => plain.close());
    const page = await plain.newPage({ locale: "de-DE" });
    await page.goto(await startServer(t));
    await page.getByText("Far Acre braucht WebGL2").waitFor();
    assert.equal(await page.getByRole("button").textContent(), "Neu laden");
  });
});
