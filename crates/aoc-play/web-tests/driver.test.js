import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Autoplay } from "../web/autoplay.js";
import { Driver } from "../web/driver.js";

/** A game whose positions are numbers. `hold` delays the reply for the params that have it. */
async function counter(first = {}) {
  const seen = { fetched: [], shown: [], signals: [] };
  const driver = new Driver({
    async fetch({ deal = "example", at = "0", hold }, signal) {
      seen.fetched.push(at);
      seen.signals.push(signal);
      await hold;
      if (at === "bad" || deal === "bad") throw new Error("refused");
      return { game: deal, at: Number(at) };
    },
    shortest: ({ deal = "example" }) => ({ deal }),
    placeOf: ({ at }) => String(at),
    show: ({ at }) => seen.shown.push(at),
    busy: (busy) => (seen.busy = busy),
  });
  await driver.open(first);
  return { driver, seen };
}
const next = ({ at }) => String(at + 1);

function held() {
  let release;
  const hold = new Promise((resolve) => (release = resolve));
  return { hold, release };
}

test("each of several quick moves counts", async () => {
  const { driver, seen } = await counter();
  await Promise.all([driver.move(next), driver.move(next), driver.move(next)]);
  assert.deepEqual(seen.shown, [0, 1, 2, 3]);
  assert.equal(seen.busy, false);
});

test("scrubbing fetches only the latest place", async () => {
  const { driver, seen } = await counter();
  await Promise.all(["4", "5", "6"].map((place) => driver.seek(place)));
  assert.deepEqual(seen.fetched, ["0", "6"]);
});

test("a place that is sought in one game is not sought in the next", async () => {
  const { driver, seen } = await counter({ at: "3" });
  await Promise.all([driver.change(() => ({ deal: "other" })), driver.seek("2")]);
  await Promise.all([driver.open({ at: "5" }), driver.seek("2")]);
  await Promise.all([driver.change(() => ({ deal: "example" })), driver.seek("2")]);
  assert.deepEqual(seen.shown, [3, 0, 5, 5, 2]);
});

test("a new game abandons a slow one, and does not show its reply", async () => {
  const { driver, seen } = await counter();
  const { hold, release } = held();
  const slow = driver.open({ at: "7", hold });
  await settle();
  assert.equal(await driver.open({ at: "2" }), true);
  assert.equal(seen.signals[1].aborted, true);
  release();
  assert.equal(await slow, false);
  assert.deepEqual(seen.shown, [0, 2]);
});

test("a move waits for the game that is loading, and goes with one that is refused", async () => {
  const { driver, seen } = await counter({ at: "3" });
  const changeAndMove = (deal) =>
    Promise.allSettled([driver.change(() => ({ deal })), driver.move(next)]);
  await changeAndMove("other");
  await changeAndMove("bad");
  assert.deepEqual(seen.shown, [3, 0, 1]);
});

test("a refused move or game changes nothing", async () => {
  const { driver } = await counter({ at: "3" });
  await assert.rejects(driver.move(() => "bad"));
  await assert.rejects(driver.change(() => ({ deal: "bad" })));
  assert.deepEqual([driver.position.at, driver.params], [3, { at: "3" }]);
  assert.equal(await driver.move(next), true);
});

test("a refused link is in force, with no position to move from", async () => {
  const { driver } = await counter({ at: "3" });
  await assert.rejects(driver.open({ at: "bad" }));
  assert.deepEqual([driver.position, driver.params], [null, { at: "bad" }]);
  assert.equal(await driver.move(next), false);
});

test("choosing the game in force keeps its place, and abandons another", async () => {
  const { driver } = await counter({ at: "3" });
  const { hold, release } = held();
  const slow = driver.change(() => ({ deal: "slow", hold }));
  await settle();
  assert.equal(await driver.change(() => ({ deal: "example" })), true);
  release();
  assert.equal(await slow, false);
  assert.deepEqual([driver.position.at, driver.params], [3, { at: "3" }]);
});

test("a game that is called off does not arrive, nor do the moves that wait for it", async () => {
  const { driver, seen } = await counter({ at: "3" });
  const { hold, release } = held();
  const asked = [driver.change(() => ({ deal: "slow", hold })), driver.move(next)];
  await settle();
  driver.callOff();
  release();
  assert.deepEqual(await Promise.all(asked), [false, false]);
  assert.deepEqual([seen.shown, seen.busy], [[3], false]);
});

test("choosing the game of a link that has not loaded goes to the link's place", async () => {
  const { driver, seen } = await counter();
  const overtaken = driver.open({ deal: "other", at: "7" });
  assert.equal(await driver.change(() => ({ deal: "other" })), true);
  assert.equal(await overtaken, false);
  assert.deepEqual(seen.shown, [0, 7]);
});

test("autoplay keeps its speed and stops at the end", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const changes = [];
  let steps = 0;
  const autoplay = new Autoplay(
    async () => ++steps < 3,
    () => 5,
    (playing) => changes.push(playing),
  );
  const run = autoplay.start();
  for (const [wait, expected] of [
    [199, 1],
    [1, 2],
    [200, 3],
  ]) {
    mock.timers.tick(wait);
    await settle();
    assert.equal(steps, expected);
  }
  await run;
  assert.deepEqual(changes, [true, false]);
});

test("stopping and starting again leaves one run", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  let steps = 0;
  const autoplay = new Autoplay(
    async () => ++steps > 0,
    () => 1,
    () => {},
  );
  autoplay.start();
  autoplay.stop();
  autoplay.start();
  mock.timers.tick(1000);
  await settle();
  assert.equal(steps, 3);
});
