// The types that every module may use.

type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;
type Child = Node | string | false | null | undefined;

/** Shows one of the page's screens. The signal aborts when the person leaves it. */
type ShowScreen = (root: HTMLElement, id: string, signal: AbortSignal) => Promise<void>;

/** Starts a change to a rule, or to one of its conditions. */
type PickRule = (rule: Rule, condition: string | null) => void;

// The rest is what the server sends, as docs/embedding.md describes it.

type Value = boolean | number | string | null;
type Point = [number, number];

interface Problem {
  severity: "error" | "warning" | "note";
  file: string | null;
  line: number;
  column: number;
  message: string;
  excerpt: string | null;
  caret: number;
}

interface Refusal {
  message: string;
  reason: string;
  rule: string | null;
}

interface GameInfo {
  id: string;
  name: string;
  summary: string;
  about: string;
  family: string;
  history: string;
  extends: string[];
  team_count: number;
  seat_count: number;
  own?: boolean;
}

interface Catalog {
  games: GameInfo[];
  families: string[];
  home: string | null;
}

interface Side {
  id: string;
  name: string;
  team: number;
  seat: number;
}
interface Rule {
  name: string;
  type: string;
  conditions: string[];
  source: string;
  text: string;
  enabled: boolean;
}

interface GameOption {
  name: string;
  value: string;
  default: string;
  about: string;
  allowed: string;
  type: "boolean" | "integer" | "choice" | "list";
  choices: string[];
  min: number | null;
  max: number | null;
}

interface Game extends GameInfo {
  sides: Side[];
  options: GameOption[];
  rules: Rule[];
  changes: { variant: string; text: string }[];
}
interface SavedGame {
  id: string;
  name: string;
  title: string | null;
  status: "unbegun" | "unfinished" | "finished" | "broken";
  headline: string;
  ply: number;
  counts_turns?: boolean; // `ply` does, since the number of moves is a secret
  saved: number;
}

interface BoardSpot {
  name: string;
  at: Point;
  label: string | null;
}
interface Zone {
  name: string;
  spots: string[];
}
interface Scenery {
  type: string;
  name: string | null;
  color: string | null;
  points: Point[];
}

interface Board {
  name: string;
  about: string;
  shape: "square" | "hex" | "graph";
  style: string;
  spots: BoardSpot[];
  roads: string[][];
  zones: Zone[];
  scenery: Scenery[];
  /** Each is the spot that it leads from, and the spot that it leads to. A draft from an older page has none. */
  links?: string[][];
  link_style?: string;
  /** The keys of its file that are not carried in full. */
  omitted?: string[];
}

interface Kind {
  id: string;
  name: string;
  neutral: boolean;
}

interface Variable {
  name: string;
  per: "game" | "side" | "piece" | "spot";
  type: "flag" | "number" | "spot" | "side";
  initial: Value;
  label: string | null;
}

interface Equipment {
  board: Board;
  colors: Record<string, string>;
  kinds: Kind[];
  zones: { name: string; label: string | null; side: string | null }[];
  marks: string[];
  phases: { name: string; setup: boolean }[];
  variables: Variable[];
}

interface Setting {
  edition: number;
  game: Game;
  equipment: Equipment;
  svg: string;
  shared?: string[]; // the spots where pieces stand side by side
}

interface GameFiles extends Setting {
  opening: Position;
  reference: string; // how a file beside the ruleset names it
  board_file: string;
  errors: Problem[]; // if there are any, the rest is from the last good files
}

interface Piece {
  side: string | null;
  kind: string;
  name: string;
  variables: Record<string, Value>;
  marks: string[];
}

interface Position {
  side: string;
  phase: string;
  headline: string;
  status: string;
  pieces: Record<string, Piece[]>;
  marks: Record<string, string[]>;
  hands: Record<string, Record<string, number | "unlimited" | "unknown">>;
  dice: { number: number; spent: boolean }[];
  variables: Record<string, Value>;
  // Only a view of a game with secrets has these.
  fog?: string[];
  last_seen?: Record<string, Pick<Piece, "side" | "kind" | "name">>;
}

interface Timer {
  name: string;
  side: string | null;
  turns: number;
  misses_turns: boolean;
}

interface Frame {
  ply: number;
  position: Position;
  svg: string;
  scores?: Record<string, number | null>;
  places?: Record<string, number>;
  out?: string[];
  timers?: Timer[];
}

interface Move {
  text: string;
  rule: string | null;
  from: string | null;
  stops: string[];
  kind: string | null;
  choice: string | null;
  die: number;
}

interface Advice {
  move: Move;
  story: string;
  chance: number | null;
}

/** A mistake, or a throw, that cost a team much. */
interface Swing {
  ply: number;
  team: number;
  better_spots: string[];
  text: string;
}

interface Review {
  line: number;
  ply: number;
  summary: string;
  teams: { name: string; sides: string[]; chances: number[] }[];
  leads: { ply: number; team: number }[];
  mistakes: Swing[];
  luck: Swing | null;
  provisional: boolean;
}

interface Journey {
  to: string;
  moves: string[];
  dice: number[];
}
interface Target {
  to: string;
  rule: string;
  refusal: Refusal | null;
}
interface PastMove {
  text: string;
  story: string;
  side: string;
  automatic: boolean;
  trail: string[];
  failed?: boolean;
  unseen?: boolean;
}

interface Secrets {
  viewer: string | null; // a side, "umpire" or "onlooker"; null behind the curtain
  kept: boolean; // no other view may be asked for
  curtain: boolean; // it is down
  undo_reveals: boolean;
}

interface ClockTimes {
  seconds: number;
  increment: number;
}

/** A computer's has only `holder`. */
interface Seat {
  holder: "owner" | "guest" | "invited" | "vacant" | "computer";
  yours?: boolean;
  name?: string | null;
  here?: boolean;
  time?: number | null; // milliseconds
  running?: boolean;
}

interface Proposal {
  number: number;
  kind: "undo" | "rematch" | "clock" | "rules";
  by: number | null; // a seat, unless it is an owner who has none
  yours: boolean;
  asks_you: boolean;
  waiting: number[];
  clock: ClockTimes | null;
  changes: { before: string | null; after: string | null }[] | null;
  cuts: boolean;
  halts: boolean;
}

interface Room {
  role: "owner" | "player" | "watcher";
  seats: Seat[];
  watched: boolean;
  clock: ClockTimes | null;
  proposal: Proposal | null;
  news: { what: "agreed" | "declined" | "flagged"; kind: Proposal["kind"]; seat: number | null } | null;
}

interface WorkFile {
  name: string; // from the ruleset's folder
  path: string;
  own: boolean;
  bundled: boolean;
  text?: string;
  base64?: string; // in its place, if the file is not UTF-8 text
  stamp: string | null; // null if it is not there
}

interface WorkState {
  id: string;
  folder: string;
  stamp: string;
  files: WorkFile[];
  game: Game | null;
  problems: Problem[];
}

interface Job {
  running: boolean;
  progress: { progress: string; share: number; games: number } | null;
  messages: string[];
  status: number;
  output: string;
  page: string | null;
}

interface View {
  id: string;
  version: number;
  line: number;
  edition: number;
  frame: Frame | null;
  history: { first: number; moves: PastMove[] };
  file_problems: Problem[];
  faults: Problem[];
  can_cut: boolean;
  unsaved: string | null;
  kept: { id: string; why: string } | null;
  title: string | null;
  ply: number;
  length: number;
  turn: string | null;
  result: { winners: string[] } | null;
  ending: { name: string; text: string; source: string } | null;
  resigned: boolean;
  withdrawn: string[];
  can_undo: boolean;
  paused: boolean;
  pure_luck: boolean;
  setting_up: boolean;
  stalled: boolean;
  awaits: "person" | "computer" | "automatic" | "curtain" | "other" | null;
  legal: Move[];
  players: string[];
  secrets?: Secrets;
  room?: Room;
}
