// What every page has: left-over drafts, the time left, and parts that update by themselves.
import "./outbox.js";
import { ask, pause, textOf } from "./server.js";

const REFRESH_MILLIS = 3000;

function inWords(millis) {
  const seconds = Math.ceil(millis / 1000);
  const [days, hours, minutes] = [seconds / 86400, (seconds / 3600) % 24, (seconds / 60) % 60].map(Math.floor);
  if (days) return `${days} d ${hours} h`;
  return hours ? `${hours} h ${minutes} min` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down from the server's figure, so that a wrong clock on this machine does no harm. */
function countDown(clock, millis) {
  clock.end = Date.now() + Number(millis);
  const tick = () => {
    const left = clock.end - Date.now();
    clock.textContent = left > 0 ? `${inWords(left)} ${clock.dataset.unit}` : clock.dataset.over;
    if (left <= 0 && "reload" in clock.dataset) setTimeout(() => location.reload(), 500);
  };
  tick();
  clock.timer ??= setInterval(tick, 1000);
}

async function keepFresh(part) {
  for (let shown = null; ; ) {
    await pause(REFRESH_MILLIS);
    if (document.hidden) continue;
    const html = await textOf(part.dataset.live).catch(() => null);
    part.classList.toggle("stale", html === null);
    if (html !== null && html !== shown && !part.contains(document.activeElement)) part.innerHTML = shown = html;
  }
}

/** The teacher may give more time while the page is open. */
async function followDeadline(clock) {
  for (;;) {
    await pause(10 * REFRESH_MILLIS);
    const left = await textOf("/time-left").catch(() => "");
    if (left) countDown(clock, left);
  }
}

document.querySelectorAll("[data-millis]").forEach((clock) => countDown(clock, clock.dataset.millis));
document.querySelectorAll("[data-live]").forEach(keepFresh);
document.querySelectorAll("#clock").forEach(followDeadline);
document.getElementById("sign-out")?.addEventListener("click", async () => {
  await ask("/sign-out", { method: "POST" });
  location.assign("/");
});
