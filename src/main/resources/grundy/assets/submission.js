// A submission's own page, which follows the grading if it is not over.
import { follow } from "./server.js";

const outcome = document.getElementById("outcome");
const say = (text) => (outcome.querySelector(".message").textContent = text);

if (outcome.querySelector("[aria-busy]")) {
  follow(outcome.dataset.from, outcome, new AbortController().signal, say).catch((error) =>
    say(error.message),
  );
}
