// What the server sends. `games/wordhunt/turn/view.rs` and `labels.rs` have the same shapes.

type Position = [row: number, column: number];
type Path = Position[];
type Verdict = "new" | "repeated" | "none";

interface Tiles {
  language: string;
  rows: (string | null)[][];
}

interface Traced {
  word: string;
  points: number;
  path: Path;
  is_common: boolean;
}

interface Waiting {
  state: "waiting";
  title: string;
  outline: boolean[][];
  seconds: number | null;
}

interface Running {
  state: "running";
  tiles: Tiles;
  seconds: number | null;
  millis_left: number | null;
  words: string[];
  points: number;
  answers: { salt: string; hashes: number[]; points: number[] };
  gives_hints: boolean;
}

interface Review {
  summary: string;
  endings: (Traced & { stem: string })[];
  missed: Traced[];
  lists: { name: string; figures: string; words: (Traced & { is_unique: boolean })[] }[];
}

interface Over {
  state: "over";
  title: string;
  tiles: Tiles;
  words: Traced[];
  points: number;
  remarks: string[];
  review: Review | null;
  is_in_play: boolean;
}

interface Drill {
  state: "drill";
  tiles: Tiles;
  families: Traced[][];
}

type View = Waiting | Running | Over | Drill;
type Action = "start" | "finish" | "again" | "next";

interface Swiped {
  verdicts: string[];
  is_over: boolean;
  words: number;
  points: number;
}

interface Hint {
  text: string;
  path: Path;
}

type Labels = Record<
  | "start"
  | "finish"
  | "hint"
  | "nextBoard"
  | "back"
  | "next"
  | "drill"
  | "sameBoard"
  | "againstTheClock"
  | "howTo"
  | "howToDrill"
  | "noClock"
  | "points"
  | "words"
  | "time"
  | "sound"
  | "board"
  | "hole"
  | "type"
  | "repeated"
  | "noWord"
  | "offline"
  | "tooLate"
  | "yourWords"
  | "endings"
  | "missed"
  | "rarer"
  | "lists"
  | "unique"
  | "tapAWord",
  string
>;

/** What a screen gets from the page around it. */
interface Stage {
  labels: Labels;
  /** Aborted when another screen takes this one's place. */
  signal: AbortSignal;
  /** Each shows the view that comes of it. */
  act(action: Action): Promise<void>;
  look(): Promise<void>;
}
