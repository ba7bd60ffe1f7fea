import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";
import { scriptBudget } from "./plugins/scriptBudget.ts";
import { styleLicense } from "./plugins/styleLicense.ts";

const LICENSES = "licenses.txt";

export default defineConfig({
  // Relative, so that the page also works under a sub-path behind a proxy.
  base: "./",
  plugins: [react(), tailwindcss(), scriptBudget(120_000), styleLicense("tailwindcss", LICENSES)],
  build: {
    outDir: "../src/tarse/server/static",
    emptyOutDir: true,
    license: { fileName: LICENSES },
  },
  server: { proxy: { "/api": "http://127.0.0.1:8000" } },
  // No test is about time, and they share the machine with pytest.
  test: { environment: "happy-dom", testTimeout: 600_000 },
});
