// The globals that the installed app gives the page.

import type { View } from "#game";

declare global {
  interface Window {
    /** Only in the Android app: see `SystemBars.kt`. */
    systemBars?: { setDark(isDark: boolean): void };
    /** Only in the Android app: see `ShareSheet.kt`. */
    shareSheet?: { open(text: string): void };
    /** By language, once `old-web-view-words.js` has loaded. */
    updateAdvice: Record<string, string[]>;
    __TAURI__: {
      core: { invoke(command: string, payload?: Record<string, unknown>): Promise<View | null> };
      event: {
        listen(name: "view", handler: (event: { payload: View }) => void): Promise<unknown>;
      };
    };
  }
}
