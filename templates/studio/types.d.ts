// What the studio sends, and what a view must offer. For the type check alone: it is never served.

type Connection = import("./connection.js").Connection;
type Asking = RequestInit & { json?: object };

interface View {
  /** Of its panel, which is made unless the page has it. */
  id: string;
  /** On its tab. */
  name: string;
  /** It takes the place of the options too. */
  wide?: boolean;
  /** Whether this game has the view. Unless given, every game has. */
  applies?(state: State): boolean;
  /** A game has been opened: forget the last. There is no state yet. */
  open?(connection: Connection, panel: HTMLElement): void;
  /** Anything about the connection has changed. `news` is the new state, if there is one. */
  update?(news: State | null): void;
  /** The view is showing, and has just been chosen or has a new state. Fetch what it needs here. */
  show?(state: State): void | Promise<void>;
  /** Another view has been chosen, or the game closed. */
  hide?(): void;
}

interface Problem {
  level: string;
  message: string;
  hint?: string;
  file?: string | null;
  line?: number | null;
  excerpt?: string;
  /** The key of the part that it is about. */
  part?: string | null;
  /** The steps of the field that it is about. */
  field?: string[] | null;
}

interface Part {
  set: string;
  name: string;
  size: [number, number];
  front: string;
  back?: string | null;
  kind?: string;
  count?: number;
  words?: string;
  bleed?: number;
  safe?: number;
  outline?: string | null;
  folds?: string | null;
  cover?: string | null;
  page?: boolean;
}

interface Field {
  steps: string[];
  kind: "choice" | "switch" | "number" | "text" | "lines";
  value: string | boolean | string[];
  help?: string;
  choices?: string[];
  suggestions?: string[];
  min?: number | null;
  max?: number | null;
  step?: number | "any";
  if_empty?: string | null;
  changed?: boolean;
  rare?: boolean;
  problems?: Problem[];
}

/** One page of a deck's list. */
interface Listing {
  decks: string[];
  deck: string;
  file: string;
  /** Why it cannot be edited, if it cannot. */
  fixed: string;
  columns: { name: string; role: string }[];
  rows: { line: number | null; part: string | null; cells: Record<string, string> }[];
  start: number;
  page: number;
  total: number;
}

interface Drafts {
  revision: number;
  unsaved: string[];
  undo: string | null;
  redo: string | null;
}

interface State {
  version: number;
  /** That of the drafts from which this was drawn. */
  revision: number;
  drafts: Drafts;
  conflicts: string[];
  built_in: boolean;
  title: string;
  source: string;
  edition: string | null;
  has_rules: boolean;
  /** Its rules can be played on screen. */
  plays: boolean;
  outdated: boolean;
  checking: boolean;
  errors: number;
  warnings: number;
  problems: Problem[];
  decks: { summary: string; notes: string[]; columns: string }[];
  notes: string[];
  order: string[];
  /** Only those that have changed. */
  parts: Record<string, Part>;
  fields: Field[];
  settings: Field[];
  /** The names of those that the studio was started with. */
  flags: string[];
  /** Those that only some games have. */
  tasks: string[];
  has_cards: boolean;
  is_edition: boolean;
  jobs: any[];
}
