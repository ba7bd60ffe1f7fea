import { useSolverStatus } from "../api/solverNews";

export function Footer() {
  const { worksOffline } = useSolverStatus();
  return (
    <footer className="mx-auto max-w-lg px-3 pb-4 text-center text-xs text-soft md:max-w-6xl print:hidden">
      {worksOffline && <p className="mb-1">Ready for offline use.</p>}
      <p>Wordle is a trademark of The New York Times, which has no part in this project.</p>
      <a
        href="licenses.txt"
        target="_blank"
        rel="noopener"
        className="inline-flex min-h-11 items-center px-3 underline"
      >
        Licences
      </a>
    </footer>
  );
}
