/** @file Calls to the server. */

import { Problem } from "./problem.js";

const BUSY = 503;

/**
 * @param {string} route The path after `/api/`.
 * @param {object} query
 * @param {AbortSignal} signal Aborting also stops the server's work.
 * @returns {Promise<any>} The reply. A refusal rejects, with the server's own message.
 */
export async function call(route, query, signal) {
  let response, reply;
  try {
    response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(query),
      signal,
    });
    reply = await response.json();
  } catch {
    const message = response
      ? `The server’s reply, with status ${response.status}, cannot be read.`
      : "The server does not answer. If it has stopped, start it with `cargo xtask play`.";
    throw new Problem(message, { passing: true });
  }
  if (response.ok) return reply;
  const nearest = reply.nearest === undefined ? undefined : [reply.nearest].flat().join(".");
  throw new Problem(reply.error, { nearest, passing: response.status === BUSY });
}
