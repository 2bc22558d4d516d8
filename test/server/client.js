// An editor, as far as the server can tell: the built command, spoken to through its pipes.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { COMMAND } from '../../scripts/lib/package.js';
import { scratchFolder } from '../support/scratch.js';

const LANGUAGES = {
  '.wgsl': 'wgsl',
  '.wesl': 'wgsl',
  '.js': 'javascript',
  '.ts': 'typescript',
  '.json': 'json',
};
const CAPABILITIES = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };

export const frame = (body) => `Content-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`;
export const framed = (message) => frame(JSON.stringify({ jsonrpc: '2.0', ...message }));

export class Client {
  /** What the server has shown or asked the user. */
  messages = [];
  /** Whether the user takes the action that a question offers. */
  agrees = false;
  #events = new EventEmitter();
  #published = new Map();
  #documents = new Map();
  #nextId = 1;

  constructor(root, nodeArguments = [COMMAND]) {
    this.root = root;
    this.child = spawn(process.execPath, [...nodeArguments, 'lsp', '--stdio'], {
      stdio: ['pipe', 'pipe', 'inherit'],
    });
    // An answer may be on its way when the server exits.
    this.child.stdin.on('error', (error) => {
      if (error.code !== 'EPIPE') throw error;
    });
    let pending = Buffer.alloc(0);
    this.child.stdout.on('data', (data) => {
      pending = Buffer.concat([pending, data]);
      for (let end = pending.indexOf('\r\n\r\n'); end >= 0; end = pending.indexOf('\r\n\r\n')) {
        const stop = end + 4 + Number(/\d+/.exec(pending.subarray(0, end)));
        if (stop > pending.length) break;
        this.#receive(JSON.parse(pending.subarray(end + 4, stop)));
        pending = pending.subarray(stop);
      }
    });
  }

  #receive(message) {
    const { id, method, params } = message;
    if (method === 'textDocument/publishDiagnostics') this.#published.set(params.uri, params);
    if (method?.startsWith('window/showMessage')) this.messages.push(params.message);
    // A question may arrive after a test has closed the connection.
    if (method && id !== undefined && this.child.stdin.writable)
      this.write(framed({ id, result: this.agrees ? params.actions?.[0] : null }));
    this.#events.emit(method ? 'notified' : `reply ${id}`, message);
  }

  async initialize({ capabilities = CAPABILITIES, hasFolder = true } = {}) {
    const rootUri = hasFolder ? pathToFileURL(this.root).href : null;
    const result = await this.request('initialize', { processId: null, rootUri, capabilities });
    this.notify('initialized', {});
    return result;
  }

  write(text) {
    this.child.stdin.write(text);
  }

  notify(method, params) {
    this.write(framed({ method, params }));
  }

  /** `following` gives more to send in the same write. */
  async request(method, params, following = () => '') {
    const id = this.#nextId++;
    this.write(framed({ id, method, params }) + following(id));
    const [{ result, error }] = await once(this.#events, `reply ${id}`);
    if (error) throw Object.assign(new Error(error.message), { code: error.code });
    return result;
  }

  uri(name) {
    return name.startsWith('untitled:') ? name : pathToFileURL(path.join(this.root, name)).href;
  }

  nameOf(uri) {
    return path.relative(this.root, fileURLToPath(uri));
  }

  document(name) {
    const onDisk = () => TextDocument.create('', '', 0, fs.readFileSync(path.join(this.root, name), 'utf8'));
    return this.#documents.get(name) ?? onDisk();
  }

  open(name, text = this.document(name).getText()) {
    const textDocument = {
      uri: this.uri(name),
      languageId: LANGUAGES[path.extname(name)] ?? 'wgsl',
      version: 1,
      text,
    };
    this.#documents.set(name, TextDocument.create(textDocument.uri, '', 1, text));
    this.notify('textDocument/didOpen', { textDocument });
  }

  close(name) {
    this.#documents.delete(name);
    this.notify('textDocument/didClose', { textDocument: { uri: this.uri(name) } });
  }

  /** Replaces the first `old`. */
  type(name, old, text) {
    const document = this.document(name);
    const offset = document.getText().indexOf(old);
    const contentChanges = [
      { range: { start: document.positionAt(offset), end: document.positionAt(offset + old.length) }, text },
    ];
    TextDocument.update(document, contentChanges, document.version + 1);
    this.notify('textDocument/didChange', {
      textDocument: { uri: document.uri, version: document.version },
      contentChanges,
    });
  }

  /** Without `text`, it removes the file or folder. */
  changeOnDisk(name, text) {
    const file = path.join(this.root, name);
    if (text === undefined) fs.rmSync(file, { recursive: true });
    else fs.writeFileSync(file, text);
    this.notify('workspace/didChangeWatchedFiles', {
      changes: [{ uri: this.uri(name), type: text === undefined ? 3 : 2 }],
    });
  }

  /** Waits for the diagnostics of a file's current version, and until they have exactly `codes`, if given. */
  async diagnostics(name, codes) {
    for (;;) {
      const { version, diagnostics } = this.#published.get(this.uri(name)) ?? {};
      const isCurrent = diagnostics && version === this.#documents.get(name)?.version;
      if (isCurrent && (!codes || `${diagnostics.map(({ code }) => code)}` === `${codes}`))
        return diagnostics;
      await once(this.#events, 'notified');
    }
  }

  /** The parameters for a place, which `marked` gives as some of the file's text with a caret in it. */
  at(name, marked) {
    if (!this.#documents.has(name)) this.open(name);
    const document = this.document(name);
    const offset = document.getText().indexOf(marked.replace('‸', ''));
    if (offset < 0) throw new Error(`${name} has no ${marked}`);
    return {
      textDocument: { uri: this.uri(name) },
      position: document.positionAt(offset + Math.max(marked.indexOf('‸'), 0)),
    };
  }

  ask(method, name, marked = '', more = {}) {
    return this.request(`textDocument/${method}`, { ...this.at(name, marked), ...more });
  }

  /** Such as 'a.wgsl:3 name'. */
  describe({ uri, range }) {
    return `${this.nameOf(uri)}:${range.start.line + 1} ${this.document(this.nameOf(uri)).getText(range)}`;
  }

  /** The text that each file would have. */
  applied({ changes }) {
    return Object.fromEntries(
      Object.entries(changes).map(([uri, edits]) => [
        this.nameOf(uri),
        TextDocument.applyEdits(this.document(this.nameOf(uri)), edits),
      ]),
    );
  }
}

/** A server on a folder of these files, which lasts until the test `t` ends. */
export async function start(t, files, options) {
  const client = new Client(scratchFolder(files));
  t.after(() => client.child.kill());
  await client.initialize(options);
  return client;
}
