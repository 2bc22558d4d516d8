// The images that the user has given to textures. They last until another shader is opened, and are in no
// link or draft.

import type { Reflection } from 'umber-wgsl';
import { type Picture, readPicture, takesPicture } from '../../inputs/textures.ts';
import { h } from '../../ui/dom.ts';
import { clearProblem, toast } from '../../ui/toast.ts';
import { button, iconButton } from '../../ui/widgets.ts';
import { row } from './control-rows.ts';
import { keyedRow, noteRow, type Row } from './setting-rows.ts';

function textureNames(reflection: Reflection | undefined): string[] {
  const used = reflection?.entryPoints.flatMap(({ bindings }) => bindings) ?? [];
  return [...new Set(used.filter(takesPicture).map(({ name }) => name))];
}

export class Pictures {
  readonly byTexture = new Map<string, Picture>();

  constructor(private readonly onChange: () => void) {}

  /** Gives the image to the first texture that has none, or else to the first. */
  async drop(file: File, reflection: Reflection | undefined): Promise<void> {
    const names = textureNames(reflection);
    const name = names.find((each) => !this.byTexture.has(each)) ?? names[0];
    if (name) await this.load(name, file);
    else toast(`${file.name} can become a texture once the shader uses a texture_2d.`, 'problem');
  }

  rows(reflection: Reflection): Row[] {
    const names = textureNames(reflection);
    const rows = names.map((name) => {
      const { name: file, levels: [top] = [] } = this.byTexture.get(name) ?? {};
      const detail = top ? `${file}, ${top.width} × ${top.height}` : 'tiles';
      return keyedRow([name, detail], () => this.row(name, detail));
    });
    const hasImage = names.some((name) => this.byTexture.has(name));
    return hasImage
      ? [...rows, noteRow('Images stay in this tab: links and drafts do not hold them.')]
      : rows;
  }

  private row(name: string, detail: string): HTMLElement {
    const input = h('input', {
      type: 'file',
      accept: 'image/*',
      hidden: true,
      'aria-label': `Image for ${name}`,
    });
    input.addEventListener('change', () => input.files?.[0] && this.load(name, input.files[0]));
    const remove = (): void => {
      this.byTexture.delete(name);
      this.onChange();
    };
    return row(
      [h('code', {}, name), h('small', {}, detail)],
      [
        input,
        button('Choose an image…', () => input.click()),
        this.byTexture.has(name) && iconButton(`Remove the image of ${name}`, 'close', remove),
      ],
    );
  }

  private async load(name: string, file: File): Promise<void> {
    const picture = await readPicture(file).catch(() => undefined);
    if (!picture) return void toast(`${file.name} is not an image that this browser can read.`, 'problem');
    clearProblem();
    this.byTexture.set(name, picture);
    this.onChange();
  }
}
