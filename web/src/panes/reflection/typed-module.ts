// The shader's typed module, as `umber types` would write it.

import type { TypedModule } from 'umber-wgsl/typed';
import { compiler } from '../../compiler/client.ts';
import type { Workspace } from '../../state/workspace.ts';
import { coalesce } from '../../ui/coalesce.ts';
import { fill, h } from '../../ui/dom.ts';
import { copyText, download, fileStem } from '../../ui/export.ts';
import { iconButton, note, section, select } from '../../ui/widgets.ts';
import { scriptView } from './script.ts';

const EXTENSIONS: Record<keyof TypedModule, string> = { dts: 'typed.d.ts', js: 'typed.js' };

export class TypedModuleSection {
  readonly element: HTMLElement;
  private readonly body = h('div', { class: 'typed-module' });
  private file: keyof TypedModule = 'dts';
  private source = '';
  private text = '';

  constructor(private readonly workspace: Workspace) {
    const choose = (file: keyof TypedModule): void => {
      this.file = file;
      this.draw();
    };
    const tools = [
      select('File of the typed module', ['dts', 'js'], this.file, choose, (file) => `.${EXTENSIONS[file]}`),
      iconButton('Copy the typed module', 'copy', () => copyText(this.text, 'The typed module is copied.')),
      iconButton('Download the typed module', 'download', () =>
        download(workspace.state.name, EXTENSIONS[this.file], this.text),
      ),
    ];
    const about = note(
      'The code, a packer for each struct, and bind groups by name. It imports umber-wgsl/runtime.',
    );
    this.element = section('Typed module', tools, about, this.body);
    workspace.subscribe(({ opened }) => opened && fill(this.body));
  }

  show(source: string): void {
    this.source = source;
    this.draw();
  }

  private readonly draw = coalesce(async () => {
    const module = await compiler.typedModule(this.source, `${fileStem(this.workspace.state.name)}.wgsl`);
    const text = module?.[this.file] ?? '';
    // Most edits leave the declarations as they were.
    if (text !== this.text || !this.body.hasChildNodes()) fill(this.body, scriptView(text));
    this.text = text;
  });
}
