// Tests the community's pages in Chromium, and checks each page's accessibility on the way.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { CommunityServer, CommunityPage } from "./community_server.js";
import { SMALL_SCREEN, GameTab } from "./game_tab.js";
import { launchChromium, startTlsProxy, startProgram, tempFolder } from "./fixtures.js";

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

describe("at a community server", { concurrency: 2 }, () => {
  it("over https behind a proxy, two visitors sign up, meet, finish a rated game, and see its ratings, a profile and the replay", async (t) => {
    const server = await CommunityServer.start(t);
    const [lobby, device] = [`${await startTlsProxy(t, server.url)}/lobby`, { ...SMALL_SCREEN, ignoreHTTPSErrors: true }];
    // A browser refuses a service worker to a site whose certificate is self-signed.
    const noWorker = () => Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
    const players = [await GameTab.open(t, browser, lobby, device, noWorker), await GameTab.open(t, browser, lobby, device, noWorker)];
    const [ada, bo] = players.map(({ page }) => new CommunityPage(page));
    await ada.authenticate("Claim a name", "Ada");
    await bo.authenticate("Claim a name", "Bo");
    await ada.press("Who wants a game?");
    await bo.page.locator("#lines").getByText("Who wants a game?").waitFor();

    await ada.visitAndCheck("Open a table");
    await ada.page.getByLabel("Class").first().selectOption({ label: "Short: Sprint" });
    await ada.fill({ "Seats for people": "2" });
    await ada.press("Open the table");
    await players[0].waitFor("a seat", ({ online }) => online?.roster);
    await bo.waitForText("1 open seat");
    await bo.checkAccessibility("lobby");
    await bo.visitAndCheck("Ada’s table");
    await bo.press("Join");
    for (const player of players) {
      await player.waitFor("both seated", ({ online }) => online?.roster?.chairs.filter((chair) => chair.Person).length === 2);
      await player.dismissToast();
      await player.press("ToggleReady");
    }
    const endings = await Promise.all(players.map((player) => player.stayActiveUntil("the checked ending", ({ online }) => online.hash)));
    const hash = endings[0].online.hash.Ok;
    assert.deepEqual(endings[1].online.hash, { Ok: hash });
    assert.deepEqual([endings[0].online.wire, await ada.page.evaluate(() => location.protocol)], ["WebSocket", "https:"]);
    await players[1].reload();
    await players[1].waitFor("the ending after a reload", ({ screen, online }) => screen === "Game" && online.hash?.Ok === hash);
    await bo.page.close();

    await players[0].press("Open(Results)");
    await ada.page.locator("#announcements").getByText(/Ada: Rating/).waitFor({ state: "attached" });
    await ada.page.goto(new URL(`/results/${hash}`, ada.page.url()).href);
    await ada.waitForText("Duel ladder");
    assert.equal(await ada.page.getByText(/(Beat|Tied with|Lost to) 1 rival rated 0\.0/).count(), 2);
    await ada.checkAccessibility("result");
    await ada.visitAndCheck("Bo");
    assert.match(await ada.page.locator(".figures").innerText(), /Rated games\s+1\s+Completion\s+100%/);
    await ada.visitAndCheck("Top lists", "Best colony", "Records", "Games");
    await ada.page.getByRole("link", { name: /Sprint, a colony of/ }).click();
    await ada.press("Watch the replay");
    await players[0].press("To(100)");
    await players[0].press("Open(Results)");
    const [download] = await Promise.all([ada.page.waitForEvent("download"), players[0].press("KeepReplay")]);
    assert.equal(download.suggestedFilename(), `far-acre-${hash}.faracre`);
    assert.deepEqual(ada.errors, []);
  });

  it("an organiser runs two rounds for eight", async (t) => {
    const [server, folder] = [await CommunityServer.start(t), tempFolder(t)];
    const organiser = await server.openLobby(t, browser);
    await organiser.authenticate("Claim a name", "Organiser");
    await server.setRole("Organiser", "adept");
    await organiser.visitAndCheck("Classes");
    await organiser.press("Tournaments");
    await organiser.fill({ Name: "The Wampus Cup", Description: "Two rounds, tonight.", Rounds: "2" });
    await organiser.page.getByLabel("Class").selectOption({ label: "Short: Sprint" });
    await organiser.press("Announce it");

    const names = ["Alder", "Birch", "Cedar", "Damson", "Elm", "Fir", "Gorse", "Hazel"];
    const tokens = [];
    for (const name of names) {
      tokens.push(await server.signUp(name));
      writeFileSync(path.join(folder, name), tokens.at(-1));
      if (tokens.length <= 4) {
        await organiser.fill({ "Invite a player": name });
        await organiser.press("Invite");
      }
      await server.callApi(tokens.at(-1), "tournaments/1/join", {});
    }
    await organiser.page.getByRole("button", { name: "Admit" }).nth(3).waitFor();
    await organiser.checkAccessibility("roster");
    await organiser.press("Admit");
    await organiser.page.waitForTimeout(700);
    await organiser.page.getByRole("button", { name: "Admit" }).first().hover();
    const loaded = organiser.page.waitForEvent("load");
    for (const clickCount of [1, 2]) {
      await organiser.page.mouse.down({ clickCount });
      await organiser.page.mouse.up({ clickCount });
      await loaded;
    }
    await organiser.page.waitForTimeout(700);
    assert.equal(await organiser.page.getByRole("button", { name: "Admit" }).count(), 2, "a slow double click admits one");
    for (let asking = 2; asking > 0; asking--) await organiser.press("Admit");

    const tables = [];
    for (const round of [1, 2]) {
      await organiser.press(`Start round ${round}`);
      const codes = await Promise.all(tokens.map(async (token) => (await server.callApi(token, "lobby")).mine.find(({ title }) => title.includes(`round ${round}`)).code));
      tables.push(codes);
      await Promise.all(names.map((name, index) => startProgram(t, "faracre-lab", "join", `${server.url}/t/${codes[index]}`, "--sign-in", path.join(folder, name))));
    }
    await organiser.page.getByRole("link", { name: "Result" }).nth(3).waitFor();
    await organiser.page.reload();
    await organiser.waitForText("Finished");
    const points = (await organiser.page.locator("tbody td:nth-child(3)").allInnerTexts()).map(Number);
    assert.deepEqual([points.length, points.reduce((sum, more) => sum + more)], [8, 4 * (3 + 2 + 1)]);
    assert.deepEqual(points, [...points].sort((a, b) => b - a));
    // Each second-round table seats two players from each first-round table, which is the fewest repeats possible with eight.
    assert.equal(new Set(names.map((_, index) => tables[0][index] + tables[1][index])).size, 4);
    await organiser.checkAccessibility("tournament");
    await organiser.visitAndCheck("Tournaments", "Players", "Account");
  });

  it("a moderator acts on a report that was made without JavaScript", async (t) => {
    const server = await CommunityServer.start(t);
    const rude = await server.signUp("Rude");
    await server.callApi(rude, "chat", { message: "<b>You all mine like turnips</b>" });
    const [reporter, moderator] = [await server.openLobby(t, browser, { javaScriptEnabled: false }), await server.openLobby(t, browser)];
    await reporter.authenticate("Claim a name", "Ada");
    await reporter.press("Rude");
    await reporter.page.getByText("Block or report").click();
    await reporter.fill({ "What happened?": "Unkind in the lobby" });
    await reporter.press("Report");
    await reporter.waitForText("A moderator will look at it");

    await moderator.checkAccessibility("guest-lobby");
    await moderator.visitAndCheck("Sign in", "Claim a name");
    await moderator.authenticate("Claim a name", "Warden");
    await server.setRole("Warden", "moderator");
    await moderator.page.reload();
    await moderator.visitAndCheck("Reports", "Rude");
    await moderator.press("Reports");
    await moderator.waitForText("Lobby: <b>You all mine like turnips</b>");
    await moderator.confirm("Mute for a day", "Mute them for a day");
    await moderator.waitForText("No report is waiting");
    await assert.rejects(server.callApi(rude, "chat", { message: "Turnips" }), /muted/);
    await reporter.page.getByRole("link", { name: "Inbox" }).click();
    await reporter.waitForText("has read your report, and acted on it");
  });

  it("an administrator backs up and restores", async (t) => {
    const server = await CommunityServer.start(t);
    const owner = await server.openLobby(t, browser);
    await owner.authenticate("Sign in", "Owner");
    await owner.press("News");
    await owner.fill({ Headline: "The cup is on Friday", Text: "Bring a mule.\nBring two." });
    await owner.press("Post it");
    await owner.checkAccessibility("news");
    await server.callApi(await server.signUp("Ada"), "players/1/whisper", { message: "Count me in" });
    await server.callApi(server.owner, "tables", { class: 1, lowest_completion: 80, password: "sesame" });
    await owner.press("Administration");
    await owner.press("Back up now");
    await owner.waitForText("Backup: Saved as");
    await server.callApi(server.owner, "news/1", {});
    await owner.page.getByLabel("I am sure").check();
    await owner.press("Restore");
    await owner.waitForText("Restore: Restored");
    await owner.checkAccessibility("administration");
    await owner.press("News");
    await owner.waitForText("The cup is on Friday");

    await owner.press("Administration");
    await owner.visitAndCheck("Audit log", "About this server", "Manual", "Community");
    for (const page of ["inbox", "terms", "players/99"]) {
      await owner.page.goto(`${server.url}/${page}`);
      // The browser logs a 404 as an error.
      owner.errors.length = 0;
      await owner.checkAccessibility(page.replace("players/99", "missing"));
    }
  });
});
