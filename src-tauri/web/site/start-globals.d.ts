// What the build puts before the start screen's script, and what that script gives the shell.

declare const START: {
  /** The folder of this version's code. */
  version: string;
  program: { path: string; size: number };
  /** By board, the path of its book's lists. */
  openings: Record<string, { path: string; integrity: string }>;
  /** By language, the path of the game's words. */
  catalogues: Record<string, { path: string; integrity: string }>;
  /** The start screen's own, by language and then by id. */
  words: Record<string, Record<string, string>>;
};

interface StartScreen {
  /** It never settles if the download fails. */
  program: Promise<{ bytes: Uint8Array<ArrayBuffer>; module: WebAssembly.Module }>;
  /** The words of the language that the player is likeliest to want. The same holds. */
  words: Promise<[code: string, labels: string, sentences: string]>;
  /** Takes the game's place for good, says why, and offers to load the page again. */
  stop(
    reason: "start-failed" | "no-webassembly" | "game-stopped" | "saves-erased" | "other-tab",
  ): void;
  /** It does nothing once the board has appeared. */
  failToStart(file?: string): void;
  /** Keeps the start from being taken to have stalled. */
  noteProgress(): void;
}

interface Window {
  startScreen: StartScreen;
}
