// The bearer token. It lasts as long as the tab, and is never part of an address.

import { byId } from "./dom.js";

const KEY = "lingbot-map token";
let asking = null;

export const token = () => sessionStorage.getItem(KEY);

export function askForToken() {
  asking ??= new Promise((resolve) => {
    const input = byId("token");
    byId("token-note").textContent = token()
      ? "That token was refused."
      : "It is the value of LINGBOT_MAP_TOKEN or --token.";
    byId("sign-in").onclose = () => {
      if (input.validity.valid) sessionStorage.setItem(KEY, input.value.trim());
      input.value = "";
      asking = null;
      resolve();
    };
    byId("sign-in").showModal();
  });
  return asking;
}
