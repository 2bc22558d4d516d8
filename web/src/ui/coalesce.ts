/**
 * Wraps a job that reads the current state, so that it never overlaps itself: any number of requests
 * made while it runs become one more run.
 */
export function coalesce(job: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  const run = (): void => {
    wanted = running;
    if (running) return;
    running = true;
    void job().finally(() => {
      running = false;
      if (wanted) run();
    });
  };
  return run;
}
