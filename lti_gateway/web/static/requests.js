// Talking to the gateway.

const OFFLINE = "Stepmark could not be reached. Your work is still on this page; please try again.";

/** Resolves to the response, or rejects with a message that can be shown. */
export async function post(url, body) {
  const response = await fetch(url, { method: "POST", body, headers: { Accept: "application/json" } })
    .catch(() => { throw new Error(OFFLINE); });
  if (response.ok) return response;
  const said = await response.json().catch(() => ({}));
  throw new Error(said.error ?? OFFLINE);
}

export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
