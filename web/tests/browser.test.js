// The game in real Chromium, by real clicks, keys and taps.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, PHONE, SMALL, Visitor, phaseOf } from "./visitor.js";
import { INSECURE_HOST, hostFiles, launch, relay, run, scratch, serve } from "./world.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** As a browser does when a site's data is blocked. */
function blockStorage() {
  for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      },
    });
  }
}

/** A game's secret is the only draw of 32 bytes, so every run meets the same planets and events. */
function fixSecrets() {
  const draw = crypto.getRandomValues.bind(crypto);
  let games = 0;
  crypto.getRandomValues = (bytes) => (bytes.byteLength === 32 ? bytes.fill(++games) : draw(bytes));
}

const outfitAt = (game, post) => game.mules.find(([at]) => JSON.stringify(at) === JSON.stringify(post))?.[1].outfit;

/** From the title to the first turn, and again if that turn's personal event takes the new plot away. */
async function takePlot(visitor) {
  await visitor.press("QuickPlay");
  await visitor.press("Ready(Landing)");
  // No classic bot wants a plain plot in the far corners, and the peaks cover at most one.
  const { plots } = await visitor.phase("RoundStart");
  const plot = [36, 37].find((number) => plots.flat()[number].peaks === 0);
  await visitor.press(`(PlotId(${plot}))`);
  if (visitor.hasTouch) await visitor.press("Press(Act)");
  const game = await visitor.until("the turn", ({ turns }) => turns[0].stage === "Briefing");
  if (game.plots.flat()[plot].owner === 0) return plot;
  await visitor.press("Menu(Pause)");
  await visitor.press("Menu(Title)");
  return takePlot(visitor);
}

// They mostly wait on the game's clock, so they run side by side.
describe("in Chromium", { concurrency: 4 }, () => {
  for (const [name, device, layout, prepare] of [["desktop", DESKTOP, "Wide", []], ["phone with storage blocked", PHONE, "Compact", [blockStorage]]]) {
    it(`on a ${name}, a visitor starts a game, installs a mule, trades, and is still there after a reload`, async (t) => {
      const visitor = await Visitor.arrive(t, browser, await serve(t), device, fixSecrets, ...prepare);
      assert.equal((await visitor.screen("Welcome")).layout, layout);
      const pixels = await visitor.page.locator("#game").evaluate(({ width, height }) => [width, height]);
      assert.deepEqual(pixels, Object.values(device.viewport).map((side) => side * (device.deviceScaleFactor ?? 1)));
      await visitor.dismiss();
      await visitor.press("Menu(Title)");
      const plot = await takePlot(visitor);

      await (visitor.hasTouch ? visitor.press("Ready(Development)") : visitor.key("Space"));
      await visitor.until("the clock", ({ turns }) => turns[0].stage === "Walking");
      for (const target of ["Shop(Corral)", "Outfitter(Energy)", `Plot(PlotId(${plot}))`]) await visitor.press(target);
      await visitor.until("the mule at work", (game) => outfitAt(game, { Working: plot }) === "energy");
      assert.match(await visitor.page.locator("#voice").textContent(), visitor.hasTouch ? /Tap a glowing plot/ : /Click a glowing plot/);

      // 4 Energy less spoilage, and the new mule's, leaves some to spare whatever the colony event; the store always buys.
      const { game: before } = await visitor.skipTo("the Energy market", (shown) => phaseOf(shown) === "Trading energy");
      await visitor.press("Units(1)");
      await visitor.press(`Price(Money(${before.floor.scale.low}))`);
      const after = await visitor.until("a sale", ({ lines }) => lines[0].traded > 0 && lines[0].target === null);
      assert.equal(after.players[0].stock.energy, before.players[0].stock.energy - 1);
      assert.equal(after.players[0].cash, before.players[0].cash + after.lines[0].turnover);

      assert.ok((await visitor.colours()) > 200, "the canvas shows no picture");
      await visitor.press("Menu(Pause)");
      const paused = await visitor.frames(3);
      assert.deepEqual((await visitor.reload()).game, paused.game);
      assert.deepEqual(visitor.errors, []);
    });
  }

  it("an invited guest with no storage, on an insecure origin, comes back from a reload, a cut and a freeze, and ends with a UDP guest's hash", async (t) => {
    const [url, rules] = [await serve(t), path.join(scratch(t), "short.toml")];
    writeFileSync(rules, 'extends = "quick"\nrounds = 4\n');
    const link = await run(t, "faracre-lab", "open", url, "--rules", rules, "--people", "2", "--speed", "2");
    const { port, cut } = await relay(t, url);
    const visitor = await Visitor.arrive(t, browser, link.replace(url, `http://${INSECURE_HOST}:${port}`), SMALL, blockStorage);
    const { online: first } = await visitor.see("a seat", ({ online }) => online?.roster?.chairs[0].Person);
    assert.deepEqual([await visitor.page.evaluate(() => isSecureContext), first.wire], [false, "WebSocket"]);
    await visitor.dismiss();
    const native = run(t, "faracre-lab", "join", link, "--transport", "udp", "--json");
    await Promise.race([native, visitor.see("the other guest", ({ online }) => online.roster.chairs[1].Person?.is_ready)]);

    // On a busy machine the connection can drop and take the field with it, so the name goes in at one stroke.
    await visitor.page.getByRole("textbox", { name: "Name" }).fill("Renée");
    await visitor.see("the new name", ({ online }) => online.roster.chairs[0].Person.name === "Renée");
    await visitor.press("Tab(3)");
    await visitor.page.getByRole("textbox", { name: "Chat" }).click();
    await visitor.page.keyboard.type("<b>hé</b>\nagain\n");
    await visitor.see("the lines, as they were typed", ({ online }) => online.chat.map(({ text }) => text).join() === "<b>hé</b>,again");
    assert.equal(await visitor.page.locator("#voice b").count(), 0);
    await visitor.press("ToggleReady");
    await visitor.screen("Game");

    const isBack = (after) => ({ online, game, screen }) =>
      screen === "Game" && online.live && online.roster.you === first.roster.you && game.calendar.tick > after + 240;
    const tick = async () => (await visitor.frames(1)).game.calendar.tick;
    let then = await tick();
    await visitor.reload();
    await visitor.see("the seat after a reload", isBack(then));
    cut();
    then = await tick();
    await visitor.see("the seat after a cut", isBack(then + 240));

    const session = await visitor.page.context().newCDPSession(visitor.page);
    then = await tick();
    await session.send("Debugger.enable");
    await session.send("Debugger.pause");
    await sleep(60_000);
    await session.send("Debugger.disable");
    const { game } = await visitor.see("the seat after a freeze", isBack(then + 1200));
    assert.notEqual(game.calendar.phase, "Ended");
    await visitor.key("x");
    await visitor.see("the stand-in gone", ({ online }) => !online.roster.stand_ins[0]);

    const { online } = await visitor.skipTo("the checked ending", ({ online }) => online.hash);
    assert.deepEqual(online.hash, { Ok: JSON.parse(await native).hash });
    assert.deepEqual(visitor.errors, []);
  });

  it("a static copy in a sub-folder plays sound, keeps settings, opens and downloads replays, joins a server, and works offline", async (t) => {
    const [files, url, replay] = [await hostFiles(t), await serve(t), path.join(scratch(t), "game.faracre")];
    const { hash } = JSON.parse(await run(t, "faracre-lab", "sim", "--rules", "beginner", "--seed", "2", "--save", replay, "--json"));
    const visitor = await Visitor.arrive(t, browser, files.url, SMALL, () => {
      const { resume } = AudioContext.prototype;
      AudioContext.prototype.resume = function () {
        return resume.call((globalThis.sound = this));
      };
    });
    for (const button of ["Menu(Title)", "Open(Settings)", "Change(Captions", "Menu(Title)", "Open(Library)"]) await visitor.press(button);

    await visitor.page.waitForFunction(() => globalThis.sound?.state === "running");

    const [chooser] = await Promise.all([visitor.page.waitForEvent("filechooser"), visitor.press("PickFile")]);
    await chooser.setFiles(replay);
    await visitor.press("To(100)");
    await visitor.press("Open(Results)");
    const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("KeepReplay")]);
    assert.equal(download.suggestedFilename(), `far-acre-${hash}.faracre`);
    assert.deepEqual(readFileSync(await download.path()), readFileSync(replay));

    const link = await run(t, "faracre-lab", "open", url);
    for (const button of ["Dismiss", "Menu(Resume)", "Menu(Title)", "Open(Online)"]) await visitor.press(button);
    await visitor.page.getByRole("textbox", { name: "Name" }).fill("Zoë");
    await visitor.page.getByRole("textbox", { name: "Link" }).fill(link);
    await visitor.key("Enter");
    await visitor.see("a seat", ({ online }) => online?.roster?.chairs[0].Person?.name === "Zoë");
    await visitor.press("Menu(Title)");
    assert.deepEqual(visitor.errors, []);

    await visitor.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
    files.close();
    const { settings } = await visitor.reload();
    assert.deepEqual([settings.captions, settings.name], [true, "Zoë"]);
    await visitor.press("QuickPlay");
    await visitor.phase("Landing");
  });

  it("what the first release kept in local storage moves to IndexedDB, goes into one download, and opens in another browser", async (t) => {
    const [url, stored] = [await serve(t), (name) => readFileSync(new URL(`../../tests/stored/1/${name}`, import.meta.url))];
    const replays = Array.from({ length: 12 }, (_, number) => [`replays/${number}.faracre`, "replay.faracre"]);
    const kept = [["settings.toml", "settings.toml"], ["saves/auto-0123456789ab.faracre", "save.faracre"], ...replays];
    const visitor = await Visitor.arrive(t, browser, `${url}/healthz`, SMALL);
    const entries = kept.map(([name, file]) => [`far-acre/${name}`, `1700000000000 ${stored(file).toString("base64")}`]);
    await visitor.page.evaluate((entries) => entries.forEach(([key, value]) => localStorage.setItem(key, value)), entries);
    await visitor.page.goto(`${url}/#continue=0123456789ab`);
    const { game, settings } = await visitor.screen("Paused");
    assert.deepEqual([game.calendar.phase, await visitor.page.evaluate(() => localStorage.length)], ["Development", 0]);
    assert.deepEqual((await visitor.reload()).game, game);

    await visitor.dismiss();
    for (const button of ["Menu(Title)", "Open(Library)"]) await visitor.press(button);
    assert.match(await visitor.page.locator("#voice").textContent(), /Safari/);
    const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.press("ExportAll")]);
    const everything = path.join(scratch(t), download.suggestedFilename());
    await download.saveAs(everything);
    await visitor.page.close();

    const other = await Visitor.arrive(t, browser, `${url}/#continue=0123456789ab`, SMALL);
    await other.see("that the game isn't here", ({ bulletin, game }) => !game && bulletin?.includes("isn't saved here"));
    await other.press("Open(Library)");
    const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press("PickFile")]);
    await chooser.setFiles(everything);
    await other.see("the import", ({ bulletin }) => bulletin?.includes("13"));
    await other.frames(3);
    await other.page.goto(`${url}/#continue=0123456789ab`);
    const opened = await other.screen("Paused");
    assert.deepEqual([opened.game, opened.settings.name, other.errors], [game, settings.name, []]);
  });

  it("Back closes a panel or opens the menu, the tutorial outlasts a reload, and a link is copied within its tap", async (t) => {
    const url = await serve(t);
    const visitor = await Visitor.arrive(t, browser, `${url}/healthz`, { ...SMALL, hasTouch: true }, () => {
      const { execCommand } = Document.prototype;
      Document.prototype.execCommand = function (command) {
        globalThis.copied = [globalThis.event?.type, document.querySelector("textarea").value];
        return execCommand.call(this, command);
      };
    });
    await visitor.page.goto(url);
    const back = async (screen) => {
      await visitor.page.evaluate(() => history.back());
      await visitor.screen(screen);
      await visitor.frames(3);
    };
    await visitor.press("Menu(Tutorial)");
    await visitor.press("Menu(Resume)");
    await visitor.screen("Game");
    await back("Paused");
    await visitor.press("Open(Book)");
    await back("Paused");
    await back("Game");
    await visitor.press("Ready(Landing)");
    await visitor.see("the second lesson", (shown) => shown.screen === "Lesson" && phaseOf(shown) === "RoundStart");
    await visitor.frames(5);
    await visitor.reload();
    await back("Lesson");
    await visitor.page.locator("#voice").getByText("Take a free plot").waitFor({ state: "attached" });

    const link = await run(t, "faracre-lab", "open", url);
    await visitor.page.goto(link.replace("/t/", "/#join=") + ".");
    for (const button of ["Tab(2)", "CopyLink"]) await visitor.press(button);
    assert.deepEqual(await visitor.page.evaluate(() => globalThis.copied), ["click", link]);
    await back("Lobby");
    await visitor.press("Menu(Title)");
    await visitor.screen("Title");
    await visitor.frames(3);
    await visitor.page.evaluate(() => history.back());
    await visitor.page.waitForURL((address) => address.hash !== "" || address.pathname !== "/");
    assert.deepEqual(visitor.errors.filter((error) => !error.includes("404")), []);
  });

  it("the golden games and one of experts end with the same hashes in WASM", async (t) => {
    const golden = readFileSync(new URL("../../tests/games/golden.txt", import.meta.url), "utf8").trim().split("\n").slice(1);
    const experts = await run(t, "faracre-lab", "sim", "--rules", "living", "--seed", "1", "--bots", "expert,expert,expert,expert", "--json");
    const games = [...golden.map((line) => [...line.split(" ", 3), "classic"]), ["living", "1", JSON.parse(experts).hash, "expert"]];
    const visitor = await Visitor.arrive(t, browser, await serve(t), SMALL);
    await visitor.screen("Welcome");
    const hashes = await visitor.page.evaluate(async (games) => {
      const { name } = performance.getEntriesByType("resource").find(({ name }) => /game-\w+\.js$/.test(name));
      const { botGameHash } = await import(name);
      return games.map(([preset, seed, , bot]) => botGameHash(preset, Number(seed), bot));
    }, games);
    assert.ok(games.length >= 12);
    assert.deepEqual(hashes, games.map(([, , hash]) => hash));
  });

  it("the canvas follows the screen within the card's limit, and a phone held upright is asked to turn", async (t) => {
    const visitor = await Visitor.arrive(t, browser, await serve(t), { ...PHONE, viewport: { width: 390, height: 844 }, deviceScaleFactor: 1 });
    await visitor.page.getByText("Turn your phone sideways").waitFor();
    const width = () => visitor.page.locator("#game").evaluate((canvas) => canvas.width);
    await visitor.page.setViewportSize({ width: 844, height: 390 });
    await visitor.frames(4);
    assert.deepEqual([await visitor.page.locator("#portrait").isVisible(), await width()], [false, 844]);
    await visitor.page.setViewportSize({ width: 5000, height: 200 });
    await visitor.frames(4);
    assert.ok((await width()) > 4000 && (await width()) <= 4096);
    await visitor.press("Menu(Title)");
    await visitor.screen("Title");
    assert.deepEqual(visitor.errors, []);

    await visitor.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await visitor.page.getByText("The game has stopped").waitFor();
  });

  it("a browser without WebGL2 is told so plainly", async (t) => {
    const plain = await launch(["--disable-3d-apis"]);
    t.after(() => plain.close());
    const page = await plain.newPage({ locale: "de-DE" });
    await page.goto(await serve(t));
    await page.getByText("Far Acre braucht WebGL2").waitFor();
    assert.equal(await page.getByRole("button").textContent(), "Neu laden");
  });
});
