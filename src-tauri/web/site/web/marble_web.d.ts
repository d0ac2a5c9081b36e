// The module that wasm-bindgen makes from src/lib.rs.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class WebGame {
  constructor(seed: bigint);
  readonly first: string;
  update(event: string): string;
  readonly hasOwnTask: boolean;
  runOwnTask(progress: { report(percent: number): void }): string;
  giveLog(text: string): void;
  takeLog(): string;
  takeFile(text: string): string;
}

export function supplyOpenings(board: string, file: Uint8Array): void;

export function supplyWords(code: string, labels: string, sentences: string): void;

export function runTask(task: string, progress: { report(percent: number): void }): string;
