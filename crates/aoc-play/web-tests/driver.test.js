import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";

import { Autoplay } from "../web/autoplay.js";
import { Driver } from "../web/driver.js";

/** A game whose positions are numbers. `hold` delays the reply for the params that have it. */
function counter() {
  const seen = { fetched: [], shown: [], errors: [] };
  const driver = new Driver({
    async fetch({ at = "0", hold }) {
      seen.fetched.push(at);
      await hold;
      if (at === "bad") throw new Error("refused");
      return Number(at);
    },
    placeOf: String,
    show: (position) => seen.shown.push(position),
    fail: (error) => seen.errors.push(error.message),
    busy: (busy) => (seen.busy = busy),
  });
  return { driver, seen };
}
const next = (position) => String(position + 1);

test("each of several quick moves counts", async () => {
  const { driver, seen } = counter();
  await Promise.all([driver.load({}), driver.move(next), driver.move(next), driver.move(next)]);
  assert.deepEqual(seen.shown, [0, 1, 2, 3]);
  assert.equal(seen.busy, false);
});

test("scrubbing fetches only the latest place", async () => {
  const { driver, seen } = counter();
  await Promise.all([driver.load({}), ...["4", "5", "6"].map((place) => driver.seek(place))]);
  assert.deepEqual(seen.fetched, ["0", "6"]);
});

test("a new game does not wait for a slow one, nor show its reply", async () => {
  const { driver, seen } = counter();
  let release;
  const hold = new Promise((resolve) => (release = resolve));
  const slow = [driver.load({ at: "7", hold }), driver.move(next)];
  assert.equal(await driver.load({ at: "2" }), true);
  release();
  assert.deepEqual(await Promise.all(slow), [false, false]);
  assert.deepEqual(seen.shown, [2]);
});

test("a refused move keeps the position, and a refused game has none", async () => {
  const { driver, seen } = counter();
  await driver.load({ at: "3" });
  await driver.move(() => "bad");
  assert.deepEqual([driver.position, driver.params.at], [3, "3"]);
  await driver.load({ at: "bad" });
  assert.equal(await driver.move(next), false);
  assert.deepEqual(seen.errors, ["refused", "refused"]);
});

test("autoplay keeps its speed and stops at the end", async ({ mock }) => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const changes = [];
  let steps = 0;
  const autoplay = new Autoplay(
    async () => ++steps < 3,
    (playing) => changes.push(playing),
  );
  autoplay.speed = 5;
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
    () => {},
  );
  autoplay.start();
  autoplay.stop();
  autoplay.start();
  mock.timers.tick(1000);
  await settle();
  assert.equal(steps, 3);
});
