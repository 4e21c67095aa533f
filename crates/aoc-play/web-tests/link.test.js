import assert from "node:assert/strict";
import { test } from "node:test";

import { positionQuery } from "../web/combat/server.js";
import { gameQuery } from "../web/dice/server.js";
import { formatLink, parseLink } from "../web/link.js";

test("a link carries any text through a browser's address", () => {
  const params = { deal: "text", text: "Player 1:\n9, 2 & #?=+% 🦀\r\n", at: "9.2" };
  const { hash } = new URL(formatLink("22", params), "http://localhost/");
  assert.deepEqual(parseLink(hash), { day: "22", params });
});

test("a link leaves out what is not set", () => {
  assert.equal(formatLink("21", { at: undefined }), "#/21");
  assert.deepEqual(parseLink(""), { day: "", params: {} });
});

test("a broken escape is still a link", () => {
  assert.equal(parseLink("#/22?text=%E0%A4%A&at=3").params.at, "3");
});

test("a shuffle keeps a large seed exact", () => {
  const seed = "18446744073709551615";
  assert.deepEqual(positionQuery({ deal: "shuffle", seed, at: "9.end" }), {
    deal: { source: "shuffle", seed, cards: 50 },
    variant: "recursive",
    path: [9, "end"],
  });
});

test("only the rules that a link names are sent", () => {
  assert.deepEqual(gameQuery({}), { rules: {} });
  assert.deepEqual(gameQuery({ start1: "3", start2: "7", "dirac-target": "30" }), {
    starts: [3, 7],
    rules: { dirac_target: 30 },
  });
});

test("a number that is none is named", () => {
  assert.throws(() => gameQuery({ board: "1e3" }), /board must be a whole number.*1e3/);
  assert.throws(() => gameQuery({ start1: "3" }), /start2 must be/);
  assert.throws(() => positionQuery({ at: "9..2" }), /the position must be/);
});
