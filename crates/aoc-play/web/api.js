/** @file Calls to the server. */

/**
 * @param {string} route The path after `/api/`.
 * @param {object} query
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>} The reply. A refusal rejects, with the server's own message.
 */
export async function call(route, query, signal) {
  const response = await fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(query),
    signal,
  }).catch((cause) => {
    throw new Error("the server does not answer; start it again with `cargo xtask play`", {
      cause,
    });
  });
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}
