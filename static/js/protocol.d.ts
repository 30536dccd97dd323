// Made from py/aces_up/app/protocol/ by `python -m aces_up_dev.protocol`. Do not edit.

// A message, with all that Python does not find out for itself. `saved` has the shared saves, at
// the start and whenever another tab has changed them. `history` has whatever is stored under the
// keys in `asked`, where `START*TEXT` means every key with that start whose entry has that text in
// it.
export type Request = {
  message: Message;
  now: number;
  today: string;
  seed: string;
  clock?: Clock;
  saved?: Record<string, string>;
  asked: Array<string>;
  history: Record<string, string>;
};

export type Message =
  | Plain
  | Start
  | Tap
  | Drop
  | Rescue
  | New
  | Follow
  | Dated
  | OpenStage
  | Past
  | TryAgain
  | Mark
  | NextPuzzle
  | NextMistake
  | Change
  | Resume
  | Remind
  | MakeRoom
  | Filter
  | Share
  | Preview
  | Import;

export type Plain = {
  type: "undo" | "redo" | "restart" | "take_back" | "hint" | "watch" | "step" | "cancel" | "play_line" | "show_stock" | "retry" | "solution" | "home" | "new_day" | "journey" | "turn_back" | "sync" | "chooser" | "tracker" | "end_review" | "data" | "export" | "reset" | "room";
};

// A page's first message. `resume` is the tab's last game, and `journal` its early play.
export type Start = {
  type: "start";
  address: string;
  resume?: string;
  journal?: string;
};

// A tap whose card has left that pile is dropped.
export type Tap = {
  type: "tap";
  pile: string;
  card?: string;
};

export type Drop = {
  type: "drop";
  pile: string;
  onto: string;
  card?: string;
};

// Ask the solver for the last position that can be won, or for the line that wins from it.
export type Rescue = {
  type: "rescue";
  line: boolean;
};

export type New = {
  type: "new";
  level?: string;
  rules?: string;
  number?: string;
  confirmed?: boolean;
};

// Open a link: the query and the fragment of an address.
export type Follow = {
  type: "link";
  address: string;
  confirmed?: boolean;
};

// Open a daily, a month of the calendar or a day's puzzles. Without a date, today's.
export type Dated = {
  type: "daily" | "calendar" | "puzzles";
  date?: string;
};

// Go on with the attempt at this stage, or begin one.
export type OpenStage = {
  type: "stage";
  number: number;
};

// Replay or review a stored game. Without an identity, the one that is shown.
export type Past = {
  type: "replay" | "review";
  id?: string;
};

// Play on from a reviewed position. `better` is the move to offer there, in notation. `id` is that
// of the game in the review. Without it, the game is the one that is shown.
export type TryAgain = {
  type: "try_again";
  id?: string;
  index: number;
  better?: string;
};

// Mark a move on the board, as a hint does.
export type Mark = {
  type: "mark";
  move: string;
};

// Open the puzzle with this id, or else the next of this date's, or of those `missed`. Failing
// that, a new one of the theme and the difficulty in the settings.
export type NextPuzzle = {
  type: "puzzle";
  id?: string;
  date?: string;
  missed?: boolean;
};

// Play a mistake again: one that is due, or any of this kind. `onward` is within a round.
export type NextMistake = {
  type: "mistake";
  onward?: boolean;
  kind?: string;
};

export type Change = {
  type: "set";
  changes: Partial<Settings>;
};

export type Settings = {
  theme: "auto" | "light" | "dark";
  table: string;
  back: string;
  speed: "slow" | "normal" | "fast" | "instant";
  text_size: "normal" | "large" | "larger" | "largest";
  sound: boolean;
  four_colour: boolean;
  large_print: boolean;
  left_handed: boolean;
  score: boolean;
  timer: boolean;
  tips: boolean;
  shortcuts: boolean;
  tracker: boolean;
  late_tracker: boolean;
  outlook: boolean;
  level: "easy" | "standard" | "tricky" | "hard" | "random";
  rules: string;
  puzzle_theme: string;
  puzzle_difficulty: "level" | "1" | "2" | "3" | "4" | "5";
  welcomed: boolean;
  introduced: boolean;
  losses: number;
  reminded: number;
};

// Show another open game.
export type Resume = {
  type: "resume";
  id: string;
};

// How many results are stored.
export type Remind = {
  type: "remind";
  results: number;
};

// Erase what the panel `room` offered to.
export type MakeRoom = {
  type: "make_room";
  kind: string;
  count: number;
};

// Statistics. An empty name stands for all.
export type Filter = {
  type: "statistics";
  rules?: string;
  level?: string;
  pages?: number;
};

// `site` is the page's own address, or empty if nobody else could open that.
export type Share = {
  type: "share";
  site: string;
};

// A file or pasted text as base64, unless too large. `room` is how much more storage takes.
export type Preview = {
  type: "preview";
  size: number;
  content: string;
  room?: number;
};

// Add the file that was previewed.
export type Import = {
  type: "import";
  room?: number;
};

export type Clock = {
  id: string;
  elapsed: number;
};

// Do a slice of background work: any, or only what the player is waiting for.
export type WorkRequest = {
  work: "any" | "urgent";
};

// A write is a key, its old text and its new text. Those in `store` happen in the order that
// bridge/storage.js gives them, and only a removal minds the old text. `swaps` happen at once, and
// are dropped if the key has changed. `working` says that work is waiting.
export type Reply = {
  view: View;
  events: Array<Flight>;
  say: string;
  alerts: Array<Alert>;
  store: Array<[string, string | null, string | null]>;
  swaps: Array<[string, string | null, string | null]>;
  panel: Panel | null;
  refused: string | null;
  working: boolean;
};

// `address` is a link to the game. `needs` has the stored keys that the next message needs.
export type View = {
  id: string;
  deal: string;
  address: string;
  needs: Array<string>;
  status: "playing" | "won" | "lost";
  title: string;
  subtitle: string;
  score: number;
  goal: number;
  elapsed: number;
  timed: boolean;
  running: boolean;
  piles: Array<PileView>;
  stock: StockView;
  discard: DiscardView;
  chosen: string | null;
  marks: Marks;
  can: Record<string, boolean>;
  watching: boolean;
  note: Note | null;
  banner: Notice | null;
  card: Card | null;
  outlook: Outlook | null;
  tracker: Array<TrackedSuit> | null;
  shownStock: ShownStock | null;
  dailyWaits: boolean;
  end: Ending | null;
  help: Help;
  settings: Settings;
};

export type PileView = {
  name: string;
  label: string;
  cards: Array<CardView>;
};

// `label` is set on a card that can be lifted, and `targets` are the piles that take it.
export type CardView = {
  name: string;
  label: string | null;
  targets: Array<string>;
};

export type StockView = {
  left: number;
  caption: string;
  label: string;
};

export type DiscardView = {
  cards: Array<string>;
  label: string;
};

// The card that a move takes and the pile that it goes to; for a deal, the stock.
export type Marks = {
  card: string | null;
  pile: string | null;
};

// The one line under the board.
export type Note = {
  text: string;
  actions: Array<Button>;
  kind: "refusal" | "hint" | "question" | "tip" | "info";
};

// It sends a message back, or opens a dialog.
export type Button = {
  label: string;
  send?: Message;
  open?: "daily" | "data" | "journey" | "puzzles" | "review" | "share";
};

export type Notice = {
  text: string;
  actions: Array<Button>;
};

// A lesson in two sentences. The picture is as static/js/board/picture.js reads it.
export type Card = {
  heading: string;
  text: string;
  picture: string;
};

export type Outlook = {
  state: "thinking" | "yes" | "shift" | "no" | "undecided";
  question: string;
  answer: string;
};

// Where each rank of a suit is, from the two to the ace. `label` says it in words.
export type TrackedSuit = {
  suit: string;
  label: string;
  ranks: Array<[string, "gone" | "table" | "coming"]>;
};

// The stock, face up. If `aligned`, a row is a deal, with a card for each column in turn.
export type ShownStock = {
  caption: string;
  label: string;
  aligned: boolean;
  rows: Array<Array<string>>;
};

// `onward` and `aside` stay in view. `verdict` is empty until the review has one.
export type Ending = {
  heading: string;
  line: string;
  verdict: string | null;
  facts: Array<string>;
  reward: Reward | null;
  offer: Notice | null;
  onward: Button;
  aside: Button | null;
  actions: Array<Button>;
  solver: Notice | null;
};

// The stars of a win, which `label` speaks, and what the win has completed.
export type Reward = {
  stars: number;
  label: string;
  completes: "chapter" | "journey" | null;
};

export type Help = {
  title: string;
  lines: Array<string>;
};

export type Flight = {
  card: string;
  from: string;
  to: string;
  by: string | null;
};

// It stays until it is dismissed, or replaced by another on its topic.
export type Alert = {
  text: string;
  actions: Array<Button>;
  topic: string;
};

export type Panel =
  | ConfirmPanel
  | ChooserPanel
  | CalendarPanel
  | PuzzlesPanel
  | StatisticsPanel
  | JourneyPanel
  | ReviewPanel
  | SharePanel
  | TrackerPanel
  | DataPanel
  | RoomPanel
  | ExportPanel
  | PreviewPanel;

// A question to answer before a game is ended.
export type ConfirmPanel = {
  name: "confirm";
  text: string;
  action: Button;
};

// The usual rules come first.
export type ChooserPanel = {
  name: "chooser";
  ruleSets: Array<RuleSetChoice>;
};

// `levels` are those that these rules offer.
export type RuleSetChoice = {
  name: string;
  label: string;
  line: string;
  picture: string;
  levels: Array<LevelChoice>;
};

export type LevelChoice = {
  name: string;
  label: string;
  promise: string;
};

// `blanks` is how many days after a Monday the month begins.
export type CalendarPanel = {
  name: "calendar";
  title: string;
  today: Day;
  blanks: number;
  days: Array<Day>;
  previous: string | null;
  next: string | null;
  trophy: string | null;
  tiles: Array<[string, string]>;
  mistakes: Notice | null;
};

// `trophy` is set on every seventh day of a run of wins.
export type Day = {
  date: string;
  day: number;
  state: "clean" | "won" | "started" | "lost" | "open" | "future";
  trophy: boolean;
  label: string;
};

// `previous` and `following` are the dates beside that of `day`. `themes` and `difficulties` are
// the values that the settings of those names can take.
export type PuzzlesPanel = {
  name: "puzzles";
  level: PuzzleLevel;
  tiles: Array<[string, string]>;
  themes: Array<[string, string]>;
  difficulties: Array<[string, string]>;
  next: Button;
  day: DayOfPuzzles;
  previous: string | null;
  following: string | null;
  mistakes: Notice | null;
  missed: Array<PuzzleChoice>;
};

// The player has climbed `progress` of the level's `steps`, as `line` says in words.
export type PuzzleLevel = {
  title: string;
  progress: number;
  steps: number;
  line: string;
};

export type DayOfPuzzles = {
  title: string;
  puzzles: Array<PuzzleChoice>;
};

export type PuzzleChoice = {
  action: Button;
  difficulty: number;
  state: "first" | "solved" | "missed" | "open";
  line: string;
};

// The first `leading` tiles are in view, and the rest folded away.
export type StatisticsPanel = {
  name: "statistics";
  rules: string;
  level: string;
  ruleSets: Array<[string, string]>;
  levels: Array<[string, string]>;
  focus: Focus | null;
  tiles: Array<[string, string]>;
  leading: number;
  histogram: Array<[string, number]>;
  games: Array<PastGame>;
  more: boolean;
  counting: Array<string>;
};

// The habit to work on. Its picture is as static/js/board/picture.js reads it.
export type Focus = {
  habit: string;
  picture: string;
  lines: Array<string>;
  action: Button;
};

export type PastGame = {
  id: string;
  won: boolean;
  outcome: string;
  line: string;
  ended: number;
  hasMoves: boolean;
};

// `summary` tells of the whole, and `onward` opens the current stage.
export type JourneyPanel = {
  name: "journey";
  summary: string;
  stars: number;
  mostStars: number;
  chapters: Array<MapChapter>;
  onward: Button | null;
};

// `tally` speaks how many of its stages are won.
export type MapChapter = {
  name: string;
  card: Card;
  complete: boolean;
  tally: string;
  stages: Array<MapStage>;
};

// `label` speaks its number and stars. One stage is `current`, unless all are won.
export type MapStage = {
  number: number;
  stars: number;
  current: boolean;
  label: string;
};

// Each point is sent once: `points` go on from index `first`. `progress` runs from 0 to 1 until the
// points come. It opens on the verdict's move. Without `chances`, the chart has no scale and starts
// folded away.
export type ReviewPanel = {
  name: "review";
  title: string;
  progress: number;
  first: number;
  points: Array<ReviewPoint>;
  verdict: Remark | null;
  details: Remark | null;
  accuracy: number | null;
  hindsight: Remark | null;
  chances: boolean;
  meaning: string;
};

// A move, or the end. `levels` are the best chance on offer, that of the move made, and the next
// position's. A move with a `tag` was a decision. `scene` is the one to show first.
export type ReviewPoint = {
  title: string;
  tag: string;
  grade: string | null;
  turned: boolean;
  text: string;
  cost: string;
  spoken: string;
  chance: string;
  levels: [number, number, number];
  scenes: Array<ReviewScene>;
  scene: number;
  counts: ReviewCounts | null;
  again: Button | null;
};

// One board, or the player's beside a better one.
export type ReviewScene = {
  name: string;
  boards: Array<ReviewBoard>;
  stock: ReviewCards | null;
};

// Each move is written and spoken. `frames` play out to the table that `label` speaks.
export type ReviewBoard = {
  heading: string;
  moves: Array<[string, string]>;
  frames: Array<string>;
  label: string;
  outcome: string;
  wins: [number, number] | null;
};

// The stock: in order, in groups of `row` cards, or by suit if that is 0. `label` speaks the text
// and the cards.
export type ReviewCards = {
  text: string;
  cards: Array<string>;
  row: number;
  label: string;
};

// Both tables' counts, term by term.
export type ReviewCounts = {
  text: string;
  headings: [string, string];
  terms: Array<ReviewTerm>;
  totals: [string, string];
};

// One habit's line of the count. Each pair is the player's table, then the better one.
export type ReviewTerm = {
  name: string;
  figures: [string, string];
  pictures: [string, string];
  decides: boolean;
};

// Words, and the index of the move that they are about.
export type Remark = {
  text: string;
  index: number | null;
};

export type SharePanel = {
  name: "share";
  items: Array<Shareable>;
};

// Words, an address, or both. With neither, `line` says why it cannot be shared.
export type Shareable = {
  label: string;
  line: string;
  text: string;
  url: string;
};

export type TrackerPanel = {
  name: "tracker";
  summary: string;
  suits: Array<TrackedSuit>;
};

export type DataPanel = {
  name: "data";
  holdings: string;
  limit: number;
  limitText: string;
};

// What could be erased to make room.
export type RoomPanel = {
  name: "room";
  choices: Array<Notice>;
};

export type ExportPanel = {
  name: "export";
  fileName: string;
  text: string;
};

// What an import would add, and what else there is to know.
export type PreviewPanel = {
  name: "preview";
  lines: Array<string>;
  remarks: Array<string>;
};

// The message has not been acted on. Send it again, asking for these stored keys.
export type Need = {
  need: Array<string>;
};

// `resting` means that only work is left which nobody waits for.
export type WorkReply = {
  state: "more" | "resting" | "done";
  reply: Reply | null;
};
