// Plays a short game in Firefox and in WebKit, with real clicks and keys.

import assert from "node:assert/strict";
import { it } from "node:test";
import { launchFirefox, launchWebKit } from "./drivers.js";
import { startProgram } from "./fixtures.js";
import { GameTab, SMALL_SCREEN, phaseOf } from "./game_tab.js";

/** A local game waits for the player only in these phases and before their turn. At top speed the rest passes by itself. */
const WAITING_PHASES = ["Landing", "RoundStart", "ColonyEvent", "Report"];

/** Gives the name of the Continue button, if the game can't go on without it. A press in a phase's first 30 ticks would count as late. */
function awaitedButton({ game, hotspots }) {
  if (!game || game.calendar.tick <= game.calendar.phase_began + 30) return undefined;
  const isWaiting = WAITING_PHASES.includes(game.calendar.phase) || game.turns[0].stage === "Briefing";
  return isWaiting && Object.keys(hotspots).find((name) => name.includes(`Ready(${game.calendar.phase})`));
}

/** Leaves each report with a key and the other screens with a click, so the game ends only if both work. */
async function playToEnding(tab) {
  for (let answered = 0; ; ) {
    const isNewStop = (shown) => awaitedButton(shown) && shown.game.calendar.phase_began > answered;
    const shown = await tab.waitFor("the next stop", (shown) => phaseOf(shown) === "Ended" || isNewStop(shown));
    if (phaseOf(shown) === "Ended") return shown.game;
    answered = shown.game.calendar.phase_began;
    await (phaseOf(shown) === "Report" ? tab.page.keyboard.press("Space") : tab.click(awaitedButton(shown), shown));
  }
}

for (const [name, launch] of [["Firefox", launchFirefox], ["WebKit", launchWebKit]]) {
  // The timeout catches a browser that stops answering its driver.
  it(`in ${name}, a visitor plays a game to its ending, and a game of bots ends with the lab's hash`, { timeout: 400_000 }, async (t) => {
    const { hash } = JSON.parse(await startProgram(t, "faracre-lab", "sim", "--rules", "beginner", "--seed", "1", "--json"));
    const tab = await GameTab.open(t, await launch(t), "#play&rules=beginner&seed=1&speed=1000", SMALL_SCREEN);
    assert.equal((await playToEnding(tab)).calendar.round, 6);
    assert.ok((await tab.countColours()) > 1000, "the canvas shows no picture");

    const hashInWasm = await tab.page.evaluate(async () => {
      const { name } = performance.getEntriesByType("resource").find(({ name }) => /game-\w+\.js$/.test(name));
      return (await import(name)).botGameHash("beginner", 1, "classic");
    });
    assert.equal(hashInWasm, hash);
    assert.deepEqual(tab.errors, []);
  });
}
