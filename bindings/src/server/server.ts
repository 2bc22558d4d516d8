// The language server: which request goes where. docs/language-server.md describes what it offers.
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import {
  type CancellationToken,
  type ClientCapabilities,
  CodeActionKind,
  type Connection,
  DidChangeWatchedFilesNotification,
  DocumentFormattingRequest,
  type DocumentSelector,
  LSPErrorCodes,
  MessageType,
  ResponseError,
  type ServerCapabilities,
  ShowMessageNotification,
  type SymbolInformation,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
  TextDocuments,
} from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { complete, definition, highlights, hover, signatureHelp } from './cursor.js';
import { Diagnostics } from './diagnostics.js';
import { codeActions, FIX_ALL, FORMAT, formatting, toWorkspaceEdit } from './edits.js';
import { TOKEN_MODIFIERS, TOKEN_TYPES } from './kinds.js';
import * as overview from './overview.js';
import { prepareRename, references, rename, type User } from './rename.js';
import { Subject } from './subject.js';
import { translate } from './translation.js';
import type { Checkpoint } from './uses.js';
import { Watcher } from './watcher.js';
import { fileOf, Workspace } from './workspace.js';

const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  hoverProvider: true,
  completionProvider: { triggerCharacters: ['.', '@', ':'] },
  signatureHelpProvider: { triggerCharacters: ['(', ','] },
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, FIX_ALL, FORMAT] },
  documentSymbolProvider: { label: 'WGSL' },
  workspaceSymbolProvider: true,
  foldingRangeProvider: true,
  inlayHintProvider: true,
  documentLinkProvider: {},
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

const SEMANTIC_TOKENS = {
  legend: { tokenTypes: [...TOKEN_TYPES], tokenModifiers: [...TOKEN_MODIFIERS] },
  full: true,
};

/** The binaries of the library and of the editor services must be loaded. */
export function serve(connection: Connection): void {
  const workspace = new Workspace();
  let client: ClientCapabilities = {};
  /** In an editor where a document has one formatter and one source of colours, scripts should keep theirs. */
  let ownDocuments: DocumentSelector | undefined;
  const foldersOf = (list: { uri: string }[]) => list.map(({ uri }) => path.resolve(fileOf(uri)));

  const failed = (error: unknown) =>
    connection.console.error(`${error instanceof Error ? error.stack : error}`);
  const changedOnDisk = (all: string[]) => {
    const paths = all.filter((file) => !file.split(path.sep).includes('.git'));
    if (paths.length === 0) return;
    workspace.changedOnDisk(paths);
    diagnostics.refresh(paths.filter((file) => !workspace.open.has(file)));
  };
  let watcher: Watcher | undefined;
  const diagnostics = new Diagnostics(workspace, {
    publish: (params) => connection.sendDiagnostics(params).catch(failed),
    checked: () => watcher?.watch(workspace.projects.flatMap(({ folders }) => folders)),
    failed,
  });

  connection.onInitialize(({ capabilities, workspaceFolders, rootUri, initializationOptions }) => {
    client = capabilities;
    workspace.folders = foldersOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    ownDocuments = initializationOptions?.ownDocuments;
    const exclusive = {
      semanticTokensProvider: { ...SEMANTIC_TOKENS, ...(ownDocuments && { documentSelector: ownDocuments }) },
      documentFormattingProvider: !ownDocuments,
    };
    return { capabilities: { ...CAPABILITIES, ...exclusive }, serverInfo: { name: 'umber' } };
  });
  connection.onInitialized(() => {
    if (ownDocuments)
      connection.client
        .register(DocumentFormattingRequest.type, { documentSelector: ownDocuments })
        .catch(failed);
    if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      connection.client
        .register(DidChangeWatchedFilesNotification.type, { watchers: [{ globPattern: '**/*' }] })
        .catch(failed);
    } else {
      watcher = new Watcher(changedOnDisk);
    }
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = workspace.folders.filter((folder) => !foldersOf(removed).includes(folder));
      workspace.folders = [...kept, ...foldersOf(added)];
      workspace.forgetProjects();
      diagnostics.refresh([]);
    });
  });
  connection.onDidChangeWatchedFiles(({ changes }) => changedOnDisk(changes.map(({ uri }) => fileOf(uri))));

  const documents = new TextDocuments(TextDocument);
  const edited = (uri: string, document?: TextDocument) => {
    workspace.edited(fileOf(uri), document);
    diagnostics.refresh([fileOf(uri)]);
  };
  documents.onDidChangeContent(({ document }) => edited(document.uri, document));
  documents.onDidClose(({ document }) => edited(document.uri));
  documents.listen(connection);

  answerRequests(connection, workspace, () => client.workspace?.workspaceEdit?.documentChanges ?? false);
  connection.listen();
}

function answerRequests(connection: Connection, workspace: Workspace, hasVersions: () => boolean): void {
  const user: User = {
    warn: (message) =>
      connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message }),
    confirm: async (question, title) =>
      (await connection.window.showWarningMessage(question, { title }))?.title === title,
  };

  function checkpointFor(token: CancellationToken): Checkpoint {
    const { version } = workspace;
    return async () => {
      await setImmediate();
      expectWanted(token);
      if (version !== workspace.version)
        throw new ResponseError(LSPErrorCodes.ContentModified, 'A file has changed.');
    };
  }

  /** A document without shaders gets no answer. */
  function onDocument<Params extends { textDocument: TextDocumentIdentifier }, Result>(
    answer: (subject: Subject, params: Params, checkpoint: Checkpoint) => Result,
  ) {
    return (params: Params, token: CancellationToken): Result | null => {
      expectWanted(token);
      const file = fileOf(params.textDocument.uri);
      const document = workspace.open.get(file);
      if (!document || !workspace.holdsShaders(file)) return null;
      return answer(new Subject(workspace, file, document), params, checkpointFor(token));
    };
  }

  function atCursor<Params extends TextDocumentPositionParams, Result>(
    answer: (subject: Subject, offset: number, params: Params, checkpoint: Checkpoint) => Result,
  ) {
    return onDocument((subject, params: Params, checkpoint) =>
      answer(subject, subject.document.offsetAt(params.position), params, checkpoint),
    );
  }

  connection.onHover(atCursor(hover));
  connection.onCompletion(
    atCursor((subject, offset, { context }) => complete(subject, offset, context?.triggerCharacter)),
  );
  connection.onSignatureHelp(atCursor(signatureHelp));
  connection.onDefinition(atCursor(definition));
  connection.onDocumentHighlight(atCursor(highlights));
  connection.onPrepareRename(atCursor(prepareRename));
  connection.onReferences(
    atCursor((subject, offset, { context }, checkpoint) =>
      references(subject, offset, context.includeDeclaration, user, checkpoint),
    ),
  );
  connection.onRenameRequest(
    atCursor(async (subject, offset, { newName }, checkpoint) => {
      const edits = await rename(subject, offset, newName, user, checkpoint);
      return edits && toWorkspaceEdit(subject, edits, hasVersions());
    }),
  );
  connection.onRequest(
    'umber/translate',
    atCursor((subject, offset, { target }: TextDocumentPositionParams & { target: string }) =>
      translate(subject, offset, target),
    ),
  );
  connection.onCodeAction(onDocument((subject, params) => codeActions(subject, params, hasVersions())));
  connection.onDocumentFormatting(onDocument((subject, { options }) => formatting(subject, options)));
  connection.onDocumentSymbol(onDocument(overview.documentSymbols));
  connection.onFoldingRanges(onDocument(overview.foldingRanges));
  connection.onDocumentLinks(onDocument(overview.documentLinks));
  connection.languages.semanticTokens.on(onDocument(overview.semanticTokens));
  connection.languages.inlayHint.on(onDocument((subject, { range }) => overview.inlayHints(subject, range)));

  connection.onWorkspaceSymbol(async ({ query }, token) => {
    const checkpoint = checkpointFor(token);
    for (const folder of workspace.folders) workspace.projectAt(folder);
    const byFile = new Map<string, SymbolInformation[]>();
    for (const project of workspace.projects) {
      for (const file of project.files) {
        await checkpoint();
        byFile.set(file, overview.workspaceSymbols(workspace, project, file, query));
      }
    }
    return [...byFile.values()].flat();
  });
}

function expectWanted(token: CancellationToken): void {
  if (token.isCancellationRequested)
    throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
}
