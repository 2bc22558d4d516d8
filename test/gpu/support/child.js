// Drivers run in child processes, so that a crash or a hang fails one test and the next gets a new driver.
const PATIENCE_MS = 120_000;

/** A child process that answers one request at a time. It starts on demand, and never keeps Node alive. */
export class Child {
  #name;
  #start;
  #process;
  #pending;
  #queue = Promise.resolve();
  #log = '';

  /** `start(answer)` spawns the process, with standard error piped, and hands each of its replies to `answer`. */
  constructor(name, start) {
    this.#name = name;
    this.#start = start;
  }

  /** Calls `send(process)` when the child is free, and resolves with its reply. */
  ask(send) {
    const reply = this.#queue.then(() => this.#exchange(send));
    this.#queue = reply.catch(() => {});
    return reply;
  }

  async #exchange(send) {
    this.#process ??= this.#launch();
    const child = this.#process;
    const timer = setTimeout(() => {
      child.kill('SIGKILL');
      this.#fail(child, 'it took too long');
    }, PATIENCE_MS);
    try {
      return await new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        send(child);
      });
    } finally {
      clearTimeout(timer);
    }
  }

  #fail(child, reason) {
    if (this.#process !== child) return;
    this.#process = undefined;
    this.#pending.reject(new Error(`${this.#name} stopped (${reason})\n${this.#log}`));
  }

  #launch() {
    const child = this.#start((reply) => this.#pending.resolve(reply));
    this.#log = '';
    child.stderr.on('data', (text) => (this.#log += text));
    child.stdin?.on('error', () => {}); // The exit that broke the pipe is what gets reported.
    child.on('error', (error) => this.#fail(child, error.message));
    child.on('close', (code, signal) => this.#fail(child, signal ?? `exit code ${code}`));
    for (const handle of [child, child.channel, ...child.stdio]) handle?.unref();
    return child;
  }
}
