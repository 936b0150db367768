// What the studio sends to the Design view. Lengths are millimetres from the card's top left.

interface Rectangle { x: number; y: number; w: number; h: number }

/** Where an element is drawn: upright, and then turned about its centre. */
interface Box extends Rectangle {
  path: string[];
  angle: number;
  /** Where it would be without its offset. */
  slot: Rectangle;
  floats: boolean;
  paints: "all" | "edge" | "";
}

interface Keys {
  /** As they are written. */
  sources: Record<string, string>;
  /** As they come out on this card, with those that are inherited. */
  values: Record<string, string>;
  colours: Record<string, string[]>;
  /** Those that differ from the layout that is extended. */
  changed: string[];
}

interface LayoutElement extends Keys {
  path: string[];
  kind: string;
  inherited: boolean;
  can_leave: boolean;
}

interface Proof {
  revision: number;
  deck: string;
  decks: string[];
  file: string;
  size: [number, number];
  bleed: number;
  safe: number;
  /** If there are any, all that follows is missing. */
  faults?: Problem[];
  card: number;
  side: string;
  outline: string | null;
  picture: string | null;
  boxes: Box[];
  elements: LayoutElement[];
  problems: Problem[];
  removed: string[];
  theme: string;
  lets: Keys;
  selected?: string[];
}

/** What the canvas, the tree and the inspector may ask of the view. */
interface Designer {
  proof: Proof | null;
  selected: string[];
  choices: Record<string, any[]>;
  readonly busy: boolean;
  select(path: string[]): void;
  /** Resolves, once the card shows it, to whether it was done. */
  act(action: object, refused?: (error: any) => void): Promise<boolean>;
  /** What an action would do, or nothing if it cannot be done. */
  trial(action: object): Promise<Proof | undefined>;
  /** Turns to a card that has the selected element. */
  find(): void;
  /** Asks for a file, for the selected picture to show. */
  choosePicture(): void;
  address(picture: string, query?: string): string;
}
