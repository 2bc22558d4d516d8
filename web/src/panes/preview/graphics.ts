// Which graphics API the preview runs on.

import type { Connect, CreateScene } from '../../render/scene.ts';
import { connectWebGpu } from '../../render/webgpu/connect.ts';

export const APIS = ['WebGPU', 'WebGL 2'] as const;
export type Api = (typeof APIS)[number];

const CONNECT: Record<Api, Connect> = {
  WebGPU: connectWebGpu,
  'WebGL 2': async (events) => (await import('../../render/webgl/connect.ts')).connectWebGl(events),
};

export interface Connection {
  api: Api;
  createScene: CreateScene;
  /** Why, once the device is lost. */
  lost: string | undefined;
}

export class Graphics {
  private readonly connections = new Map<Api, Promise<Connection | undefined>>();

  constructor(
    private readonly onError: (message: string) => void,
    private readonly onLost: () => void,
  ) {}

  /** The API that is `wanted`, or else the other one. */
  async connect(wanted: Api): Promise<Connection | undefined> {
    return (await this.connection(wanted)) ?? this.connection(wanted === 'WebGPU' ? 'WebGL 2' : 'WebGPU');
  }

  /** The next `connect` asks for a new device. */
  forget(api: Api): void {
    this.connections.delete(api);
  }

  private connection(api: Api): Promise<Connection | undefined> {
    const connection = this.connections.get(api) ?? this.open(api);
    this.connections.set(api, connection);
    return connection;
  }

  private async open(api: Api): Promise<Connection | undefined> {
    const onLost = (message: string): void => {
      if (connection) connection.lost = message;
      this.onLost();
    };
    const createScene = await CONNECT[api]({ onError: this.onError, onLost });
    const connection: Connection | undefined = createScene && { api, createScene, lost: undefined };
    return connection;
  }
}
