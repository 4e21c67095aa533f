/** @file Calls to the server. */

import { Problem } from "./problem.js";

const BUSY = 503;

/** A server that is at work on a game still hands out a file in far less than this. */
const QUIET_MS = 2000;

const SILENT =
  "The server does not answer. If it is suspended, as by Ctrl-Z, resume it with `fg`. The page will then go on.";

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

/**
 * Keeps asking for a sign of life while a reply is due. A suspended server still accepts a
 * connection, so a call to it neither fails nor ends.
 * @param {(warning: string | null) => void} warn
 * @returns {() => void} To be called when the reply has come.
 */
export function watchServer(warn) {
  let watching = true;
  const ask = async () => {
    const signal = AbortSignal.timeout(QUIET_MS);
    const alive = await fetch("/", { method: "HEAD", signal }).catch(() => null);
    if (!watching) return;
    if (alive) timer = setTimeout(ask, QUIET_MS);
    else warn(SILENT);
  };
  let timer = setTimeout(ask, QUIET_MS);
  return () => {
    watching = false;
    clearTimeout(timer);
    warn(null);
  };
}
