// What the page and its workers say to each other. Events, tasks and answers are JSON.

export type Words = [code: string, labels: string, sentences: string];

export type Call =
  | { type: "launch"; program: WebAssembly.Module; words: Words; seed: bigint }
  | { type: "words"; words: Words }
  | { type: "event"; event: string }
  | { type: "file"; bytes: Uint8Array }
  | {
      type: "task";
      program: WebAssembly.Module;
      /** By board, the lists that this worker has not had yet. */
      openings: [string, ArrayBuffer][];
      task: string;
    };

export type Notice =
  | { lock: string }
  | { hasBegun: true }
  | { percent: number }
  | { answer: string }
  | { error: string; isFatal: boolean };
