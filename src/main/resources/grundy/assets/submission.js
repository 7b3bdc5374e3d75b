// A submission's own page, which follows the grading if it is not over.
import { follow } from "./server.js";

const outcome = document.getElementById("outcome");
if (outcome.querySelector("[aria-busy]")) follow(outcome.dataset.from, outcome);
