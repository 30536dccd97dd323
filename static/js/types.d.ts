// What crosses the bridge. Python builds these in py/aces_up/app/view.py and app/panels/.

export type Message = { type: string; [field: string]: unknown };

/** A button: it sends a message back unparsed, opens a dialog, or runs the page's own code. */
export type Action = { label: string; send?: Message; open?: string; run?: () => void };
export type Notice = { text: string; actions: Action[] };

/** `label` is set on a card that can be lifted, and `targets` are the piles that take it. */
export type CardView = { name: string; label: string | null; targets: string[] };
export type PileView = { name: string; label: string; cards: CardView[] };

export type Settings = {
  theme: "auto" | "light" | "dark";
  speed: "slow" | "normal" | "fast" | "instant";
  sound: boolean;
  four_colour: boolean;
  left_handed: boolean;
  timer: boolean;
  tips: boolean;
  outlook: boolean;
  level: string;
  rules: string;
};

export type Ending = {
  heading: string;
  line: string;
  actions: Action[];
  onward: Action;
  solver: Notice | null;
};

export type View = {
  id: string;
  deal: string;
  address: string;
  status: "playing" | "won" | "lost";
  title: string;
  subtitle: string;
  score: number;
  goal: number;
  elapsed: number;
  running: boolean;
  piles: PileView[];
  stock: { left: number; caption: string; label: string };
  discard: { cards: string[]; label: string };
  chosen: string | null;
  marks: { card: string | null; pile: string | null };
  can: Record<string, boolean>;
  watching: boolean;
  note: (Notice & { kind: string }) | null;
  banner: Notice | null;
  outlook: { state: string; question: string; answer: string } | null;
  end: Ending | null;
  help: { title: string; lines: string[] };
  settings: Settings;
};

/** One card going from pile to pile. `by` is the card that beat it. */
export type Flight = { card: string; from: string; to: string; by: string | null };

export type Choice = { name: string; label: string; line: string; picture: string };
export type Day = { date: string; day: number; state: string; label: string };
export type Tiles = [label: string, value: string][];
export type PastGame = {
  id: string;
  won: boolean;
  outcome: string;
  line: string;
  ended: number;
  hasMoves: boolean;
};
export type ReviewPoint = {
  title: string;
  text: string;
  chance: string;
  /** The best chance on offer, that of the move made, and that of the next position. */
  levels: [number, number, number];
  grade: string | null;
  picture: string;
  playable: boolean;
};
export type Shareable = { label: string; line: string; text: string; fragment: string };

export type Panels = {
  confirm: { text: string; action: Action };
  chooser: {
    levels: Choice[];
    notOffered: string;
    ruleSets: (Choice & { rate: string; levels: string[] })[];
  };
  calendar: {
    title: string;
    today: Day;
    blanks: number;
    days: Day[];
    previous: string;
    next: string | null;
    tiles: Tiles;
  };
  statistics: {
    rules: string;
    level: string;
    ruleSets: [string, string][];
    levels: [string, string][];
    tiles: Tiles;
    histogram: [string, number][];
    accuracy: number[];
    games: PastGame[];
    more: boolean;
    counting: string[];
  };
  review: {
    title: string;
    total: number;
    points: ReviewPoint[];
    summary: string | null;
    accuracy: number | null;
    hindsight: { text: string; index: number | null } | null;
    meaning: string;
  };
  share: { items: Shareable[] };
  data: { holdings: string; limit: number; limitText: string };
  export: { fileName: string; text: string };
  preview: { lines: string[]; remark: string };
};
export type Panel = { [Name in keyof Panels]: Panels[Name] & { name: Name } }[keyof Panels];

export type Reply = {
  view: View;
  events: Flight[];
  say: string;
  alerts: (Notice & { topic: string })[];
  store: [key: string, text: string | null][];
  swaps: [key: string, old: string, text: string][];
  panel: Panel | null;
  refused: string | null;
  working: boolean;
  /** Send the message again, with the stored keys that start like these. */
  need?: string[];
};

/** Where a card is drawn: its top left corner in the viewport, and its scale. */
export type Spot = { x: number; y: number; scale: number };

/** What a dialog may do. */
export type Page = {
  view(): View;
  send(message: Message): Promise<Reply>;
  /** The panel that a message asks for. Rejects with a `Refusal` if it is turned down. */
  ask<Name extends keyof Panels>(name: Name, message: Message): Promise<Panels[Name]>;
  act(action: Action): void;
};

export type Dialog = {
  title: string;
  wide?: boolean;
  /** Fill the body. */
  fill(body: HTMLElement): void | Promise<void>;
  /** Take a panel that background work sent. */
  update?(panel: Panel): void;
  closed?(): void;
};
