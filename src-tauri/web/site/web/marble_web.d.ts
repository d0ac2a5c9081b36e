// The module that wasm-bindgen makes from src/lib.rs.

export default function init(options: { module_or_path: WebAssembly.Module }): Promise<unknown>;

export class WebGame {
  constructor(seed: bigint);
  readonly first: string;
  update(event: string): string;
  takeFile(bytes: Uint8Array): string;
}

export function runTask(
  id: number,
  task: string,
  progress: { report(percent: number): void },
): string;
