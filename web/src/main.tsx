import "@fontsource-variable/bricolage-grotesque/wght.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { openSession } from "./session/session";
import { App } from "./shell/App";
import { applyAppearance, storedAppearance } from "./shell/appearance";
import { Footer } from "./shell/Footer";
import { guardSecondTaps } from "./ui/secondTap";
import "./styles.css";

applyAppearance(storedAppearance());
guardSecondTaps();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App session={openSession()} />
    <Footer />
  </StrictMode>,
);
