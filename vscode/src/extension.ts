// Starts the bundled `umber lsp`, and adds the one command that the protocol has no place for.
import * as vscode from 'vscode';
import { LanguageClient, TransportKind } from 'vscode-languageclient/node';

const LANGUAGES = [
  'wgsl',
  'javascript',
  'javascriptreact',
  'typescript',
  'typescriptreact',
  'html',
  'vue',
  'svelte',
];
const TARGETS = [
  { label: 'SPIR-V', target: 'spirv', extension: 'spvasm' },
  { label: 'GLSL', target: 'glsl', extension: 'glsl' },
  { label: 'HLSL', target: 'hlsl', extension: 'hlsl' },
  { label: 'MSL', target: 'msl', extension: 'metal' },
];
/** Its documents are read-only, so closing one asks nothing. */
const SCHEME = 'umber';

let client: LanguageClient | undefined;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const server = {
    module: context.asAbsolutePath('server/dist/command.js'),
    args: ['lsp'],
    transport: TransportKind.stdio,
  };
  const documentSelector = [
    ...['file', 'untitled'].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
    { scheme: 'file', pattern: '**/umber.config.json' },
  ];
  client = new LanguageClient('umber', 'Umber', server, {
    documentSelector,
    initializationOptions: { ownDocuments: [{ language: 'wgsl' }] },
  });
  context.subscriptions.push(...registerTranslation(client));
  await client.start();
}

export async function deactivate(): Promise<void> {
  await client?.stop();
}

function registerTranslation(server: LanguageClient): vscode.Disposable[] {
  const texts = new Map<string, string>();
  const changes = new vscode.EventEmitter<vscode.Uri>();

  async function show({ document, selection }: vscode.TextEditor): Promise<void> {
    const choice = await vscode.window.showQuickPick(TARGETS, { title: 'Show this shader as' });
    if (!choice) return;
    const place = server.code2ProtocolConverter.asTextDocumentPositionParams(document, selection.active);
    const text = await server.sendRequest<string | null>('umber/translate', {
      ...place,
      target: choice.target,
    });
    if (text === null) throw new Error('This file has no shader.');
    const uri = vscode.Uri.from({ scheme: SCHEME, path: `${document.uri.path}.${choice.extension}` });
    texts.set(uri.path, text);
    changes.fire(uri);
    await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true });
  }

  return [
    changes,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, {
      onDidChange: changes.event,
      provideTextDocumentContent: (uri) => texts.get(uri.path),
    }),
    vscode.commands.registerTextEditorCommand('umber.translate', (editor) =>
      show(editor).catch((error: Error) => vscode.window.showErrorMessage(error.message)),
    ),
  ];
}
