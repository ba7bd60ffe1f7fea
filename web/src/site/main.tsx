/** The static site's part of the page. It runs before the page's own entry point. */
import { createRoot } from "react-dom/client";
import { setTransport } from "../api/client";
import { announceNewData, setSolverStatus } from "../api/solverNews";
import type { Build } from "./build";
import { openData } from "./data";
import { createEngine } from "./engine";
import { Status } from "./Status";
import { siteTransport } from "./transport";
import { createUpdates } from "./updates";

const CHECK_EVERY_MS = 5 * 60_000;

const build: Build = JSON.parse(document.getElementById("build")?.textContent ?? "");
const site = new URL(".", location.href).href;
const data = openData(site);
const engine = createEngine(site, build, data);
const updates = createUpdates(build.id);

setTransport(siteTransport(build, data, engine));

// On a first visit the board comes first. The service worker then waits for the engine, whose
// download it would repeat.
if (updates.worksOffline()) {
  engine.start();
  updates.register();
} else engine.subscribe(() => engine.state().stage === "ready" && updates.register());

function checkData() {
  if (document.hidden) return;
  data.check();
  // Asking again also fetches the files that the last attempt could not.
  announceNewData();
}
data.check();
setInterval(checkData, CHECK_EVERY_MS);
addEventListener("online", checkData);
document.addEventListener("visibilitychange", checkData);

function tellPage() {
  const state = engine.state();
  const part = engine.extending() ? "Downloading what this needs…" : undefined;
  setSolverStatus({
    downloading: state.stage === "downloading" ? "Downloading the engine…" : part,
    worksOffline: updates.worksOffline(),
  });
}
tellPage();
engine.subscribe(tellPage);
updates.subscribe(tellPage);

const status = document.createElement("div");
document.body.prepend(status);
createRoot(status).render(<Status engine={engine} updates={updates} />);
