import assert from "node:assert/strict";
import { test } from "node:test";

import { positionQuery } from "../web/combat/server.js";
import { gameOf } from "../web/dice/fields.js";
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

test("a slash after the day is allowed", () => {
  assert.deepEqual(parseLink("#/22/"), { day: "22", params: {} });
  assert.deepEqual(parseLink("#/22/?text=a/?b/"), { day: "22", params: { text: "a/?b/" } });
});

test("the end of a sentence is no part of its link", () => {
  for (const link of ["#/22", "#/22?at=9.2", formatLink("22", { text: "(1, 2)!" })]) {
    for (const end of [...".,;:!?'\"`*_>)]}»”’…", ").", "...", '?"']) {
      const { hash } = new URL(link + end, "http://localhost/");
      assert.deepEqual(parseLink(hash), parseLink(link), hash);
    }
  }
});

test("a game is the same however its link spells it", () => {
  assert.deepEqual(gameOf({ start1: "04", board: "10" }), gameOf({}));
  assert.equal(gameOf({ "dirac-target": "30" }).rules.dirac_target, 30);
});

test("a bad value is refused in the form's words, and names its field", () => {
  const check = (read, params, message, field) =>
    assert.throws(() => read(params), { message, field });
  check(gameOf, { board: "1e1" }, /^“Squares” must be .* from 1 to 24, not “1e1”.$/, "board");
  check(gameOf, { start2: "" }, "Player 2 must start on a square from 1 to 10.", "start2");
  check(gameOf, { board: "5" }, /^Player 2 .* from 1 to 5, not “8”/, "start2");
  const shuffle = { deal: "shuffle", seed: String(2n ** 64n) };
  check(positionQuery, shuffle, /^“Seed” .* 18,446,744,073,709,551,615,/, "seed");
  check(positionQuery, { deal: "x" }, /must be example, input, shuffle or text, not “x”/);
  check(positionQuery, { variant: "x" }, /must be plain or recursive/);
});

test("a place that is none comes with one that is", () => {
  assert.throws(() => positionQuery({ at: "9..2" }), { nearest: "1" });
  assert.throws(() => positionQuery({ at: "9".repeat(30) }), { nearest: "end" });
});
