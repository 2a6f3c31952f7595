// What passes between the page and the engine. `src/request.rs` and `src/view.rs` have the meanings.

type Command = { verb: string; id?: string; text?: string; player?: number };
type Change = [key: string, value: string | null];
type Button = { label: string; note: string; command: Command; is_main: boolean };
type Choice = { value: string; label: string; is_on: boolean; is_locked: boolean };
type Field = { label: string; about: string; command: Command; choices: Choice[]; can_mix: boolean };
type Row = { text: string; note: string; buttons: Button[]; place: [number, number] | null; is_error: boolean };
type StatView = { label: string; value: string; color: string; is_large: boolean };

type View = {
  screen: string;
  game: string;
  accent: string;
  fill: string;
  tabs: Button[];
  board: string;
  stats: StatView[];
  heading: string;
  lines: string[];
  buttons: Button[];
  fields: Field[];
  lists: { heading: string; rows: Row[] }[];
  players: number;
};

type Effect =
  | { kind: "error" | "source"; text: string }
  | { kind: "share"; text: string; is_result: boolean }
  | { kind: "download" | "save-page"; name: string; text: string }
  | { kind: "help"; lines: string[]; legend: { words: string; width: number; pixels: number[] }[] };

type Reply = { view: View | null; patches: number[][]; writes: Change[]; wake: number | null; effect: Effect | null };
type Answer = { reply: Reply; pixels: Uint8Array<ArrayBuffer>; samples: Float32Array<ArrayBuffer> } | { failure: string };

declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<unknown>;
  Engine: new () => { send(request: string, file: Uint8Array): string; pixels(): Uint8Array; samples(): Float32Array };
};
