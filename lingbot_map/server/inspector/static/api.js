// Requests to the server.

import { askForToken, token } from "./token.js";

/** GET, or POST if there is a body. It rejects with a message that is fit to show. */
export async function request(path, body) {
  for (;;) {
    const sent = token();
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: sent ? { Authorization: `Bearer ${sent}` } : {},
      body: JSON.stringify(body),
    }).catch(() => {
      throw new Error("the server does not answer");
    });
    if (response.ok) return response.json();
    if (response.status !== 401) {
      const failure = await response.json().catch(() => ({}));
      throw new Error(failure.error?.message ?? `the server answered ${response.status}`);
    }
    if (sent === token()) await askForToken();
  }
}
