// The part of Tauri's global that the page uses.

import type { View } from "#game";

declare global {
  interface Window {
    __TAURI__: {
      core: { invoke(command: string, payload?: Record<string, unknown>): Promise<View | null> };
      event: {
        listen(name: "view", handler: (event: { payload: View }) => void): Promise<unknown>;
      };
    };
  }
}
