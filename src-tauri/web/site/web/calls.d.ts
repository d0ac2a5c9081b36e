// What the page and its workers say to each other. Events, tasks and answers are JSON.

export type Words = [code: string, labels: string, sentences: string];

export type Call =
  | { type: "launch"; program: WebAssembly.Module; words: Words; seed: bigint }
  | { type: "words"; words: Words }
  | { type: "event"; event: string }
  | { type: "file"; file: File }
  | { type: "own-task" }
  | { type: "give-log"; text: string }
  | { type: "take-log" }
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
  | { hasOwnTask: true }
  | { answer: string }
  | { error: string; isFatal: boolean };
