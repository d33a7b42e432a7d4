// Written by scripts/browser_types.py. Do not edit.

/** A step in game-file notation, and what it achieves in a plain sentence. */
export interface Advice {
  step: string;
  reason: string;
}

export interface Answer {
  seq: number;
  preview: Record<string, any>;
}

export interface BrowserGames {
  games: Remembered[];
  /** The `skip` that gives the following games, if there may be more. */
  next: number | null;
}

/** Who takes part in a game. */
export interface Cast {
  /** For each side that several players can share, its seats. */
  split_seats: Record<string, string[]>;
  names: Record<string, string>;
}

export interface Catalog {
  games: GameOffered[];
  bots: string[];
  /** Whether the asker is the server's owner. */
  owner: boolean;
  shared: boolean;
  compiled: boolean;
}

export interface Chapter {
  title: string;
  /** A game file's keys, such as `map` and `position`. */
  setup: Record<string, any>;
  /** Steps played before the learner's first. */
  before?: string[];
  tasks: Task[];
  closing: string;
}

export interface Chat {
  type: "chat";
  /** Null for the table's own notices. */
  seat: string | null;
  text: string;
  at: number;
}

/** What is needed to check a game's rolls. Without a `commitment`, the server rolls no dice. */
export interface DiceProof {
  commitment: string | null;
  /** Null until the game is over. */
  secret: string | null;
  /** How many steps the game began with. Their rolls were made elsewhere. */
  given: number;
  /** What was sent with each step, by the step's number counted from 1. */
  entropy: Record<string, string>;
}

export interface FaultShown {
  file: string;
  key: string;
  message: string;
  highlight: string[];
}

/** Play on from there, as a new game. */
export interface Fork {
  /** How many of the game's steps to keep. */
  played: number;
  /** Steps to play after those, such as a review's better line. */
  steps?: string[];
  /** `"human"` or a bot's name, for each side or for each of a side's heroes. */
  seats: Record<string, string>;
  /** What the list of games calls it. */
  title?: string | null;
  /** The people share one screen, and so one secret. */
  one_screen?: boolean;
  /** The people roll dice and type them in. It implies `one_screen`. */
  real_dice?: boolean;
  /** Whether boards may draw threat overlays. */
  threats?: boolean;
  /** Whether players may ask the coach during the game. */
  hints?: boolean;
}

export type FromBrowser = Hello | Ping;

export interface GameOffered {
  id: string;
  title: string;
  sides: string[];
  has_dice: boolean;
  /** Which of `NewGame`'s optional keys it takes. */
  keys: string[];
  /** The JSON Schema of each house rule, by name. */
  options: Record<string, any>;
  packs: PackOffered[];
}

/** The host gave a seat to a bot or, if `player` is `"human"`, to a new link. */
export interface Handover {
  seat: string;
  /** Who played it until then: `"human"` or a bot's name. */
  former: string;
  player: string;
  /** How many steps the game had. */
  played: number;
  at: number;
}

export interface Health {
  status: "ok" | "storage-failing";
  version: string;
  /** How many are in memory. */
  games: number;
  sockets: number;
}

/** The first message on a socket. Without a seat's `token` it is a spectator's. */
export interface Hello {
  type: "hello";
  token?: string | null;
}

/** `line` starts with the step to play now. `chance` is that of winning by following it. */
export interface Hint {
  seq: number;
  step: string;
  reason: string;
  line: Advice[];
  chance: number;
}

export interface Lesson {
  chapters: Chapter[];
}

export interface LessonFrame {
  events: Record<string, any>[];
  view: Record<string, any>;
  state: Record<string, any>;
}

/** `frames` has one for each step since the last task began, or since the set-up. */
export interface LessonMoment {
  names: Record<string, string>;
  scene: Record<string, any>;
  frames: LessonFrame[];
}

/** A moment of a game, and another way to go on from it. */
export interface Line {
  /** How many of the game's steps to keep. */
  played: number;
  /** Steps to play after those, such as a review's better line. */
  steps?: string[];
}

/**
 * How far the dice, and how far the choices, moved the first side's chance. The two add up
 * to its last chance less its first. `dice_share` is the dice's part of all the movement,
 * whoever it favoured. `swings` are the rolls that mattered most.
 */
export interface Luck {
  dice: number;
  choices: number;
  dice_share: number;
  swings: Swing[];
}

/**
 * A costly decision, made when `at` steps of the game had been played. `better` can be
 * played in order from there; it includes any typical rolls and answers that it needs. The
 * chances are those of `side`, before the dice, and `cost` is their difference.
 */
export interface Mistake {
  at: number;
  turn: number;
  side: string;
  played: string[];
  better: Advice[];
  chance_played: number;
  chance_better: number;
  cost: number;
  text: string;
}

/** `map`, `mission`, `options`, `first`, `position` and `steps` are as in a game file. */
export interface NewGame {
  /** `"human"` or a bot's name, for each side or for each of a side's heroes. */
  seats: Record<string, string>;
  /** What the list of games calls it. */
  title?: string | null;
  /** The people share one screen, and so one secret. */
  one_screen?: boolean;
  /** The people roll dice and type them in. It implies `one_screen`. */
  real_dice?: boolean;
  /** Whether boards may draw threat overlays. */
  threats?: boolean;
  /** Whether players may ask the coach during the game. */
  hints?: boolean;
  game: string;
  /** A built-in pack, or one that the owner has stored. Never a path. */
  pack?: string;
  map?: string | Record<string, any> | null;
  mission?: string | null;
  options?: Record<string, any> | null;
  first?: string | null;
  position?: Record<string, any> | null;
  steps?: string[];
}

/** The standing order of each character or unit that the receiver's seats control. */
export interface Orders {
  type: "orders";
  orders: Record<string, "ask" | "always" | "never" | "to-survive">;
}

export interface OwnerKey {
  key: string;
}

/** Its own cast is that of its default mission. */
export interface PackOffered {
  split_seats: Record<string, string[]>;
  names: Record<string, string>;
  id: string;
  name: string;
  description: string;
  /** It is the owner's rather than built in. */
  stored: boolean;
  /** Display names by id, the default first; so too `missions`. */
  maps: Record<string, string>;
  missions: Record<string, string>;
  /** The house rules' values. */
  options: Record<string, any>;
  /** By mission. */
  casts: Record<string, Cast>;
}

/** Answered by `Pong`, so that a page can tell a quiet game from a dead connection. */
export interface Ping {
  type: "ping";
}

/** One `step`, or several `steps` that are all stored or all refused. */
export interface Play {
  seq: number;
  step?: string | null;
  steps?: string[] | null;
  /** Fresh random hex digits, which are mixed into the dice. */
  entropy?: string;
}

export interface Pong {
  type: "pong";
}

export interface Position {
  seq: number;
  state: Record<string, any>;
  /** Those of the asker's seat if a token is sent, and otherwise those of whoever decides. */
  choices: string[];
  /** The seats that may play now. */
  deciders: string[];
  /** Why the game cannot go on for now. */
  trouble: string | null;
}

/** A refusal. An illegal step has `rule` and `highlight`; a stale command has `seq`. */
export interface Problem {
  message: string;
  rule?: string;
  highlight?: string[];
  faults?: FaultShown[];
  seq?: number;
}

export interface Question {
  /** The game's own `query` message. */
  query: Record<string, any>;
}

/**
 * The last message before the server closes a socket. `status` is as in HTTP. Only after 429
 * or 5xx is it worth connecting again with the same token.
 */
export interface Refused {
  type: "refused";
  status: number;
  message: string;
}

/** The first to ask starts the rematch; the others, asking, get their seats in it. */
export interface Rematch {
  /** Exchange sides, if each side has one player. */
  swap?: boolean;
}

/** Secrets to keep for this browser. Any that is not the game's is ignored. */
export interface Remember {
  /** That of a seat which this browser now takes. */
  token?: string | null;
  host?: string | null;
  /** The tokens of seats that it may give out. */
  invitations?: string[];
}

/** What the server keeps of one game for one browser. */
export interface Remembered {
  id: string;
  /** That of the seat that the browser took last. */
  token: string | null;
  host: string | null;
  /** By seat: those that it has taken, and those that it may give out until they are opened. */
  tokens: Record<string, string>;
  /** The spectators' link, at an address that others can reach. A seat's link adds `#token`. */
  watch: string;
  /** False if the browser sent no cookie, or the server could not store this. */
  kept: boolean;
}

export interface Reseat {
  /** A bot's name, or `"human"` for a new link. The seat's old link stops working. */
  player: string;
  /** The seat's present token. Whoever has it need not wait until the seat is abandoned. */
  token?: string | null;
}

/**
 * `chances[n]` is the chance of `sides[0]` after n steps, so there is one more than steps.
 * `mistakes` has the costliest first, and `luck` is None if no dice were rolled.
 */
export interface Review {
  sides: string[];
  chances: number[];
  mistakes: Mistake[];
  luck: Luck | null;
  summary: string[];
}

/** `review` is null until the coach has finished; until then, ask again. */
export interface Reviewing {
  /** From 0 to 1. */
  progress: number;
  review: Review | null;
}

/** Who is at the table. Sent whenever it changes. */
export interface Room {
  type: "room";
  seats: SeatShown[];
  spectators: number;
  handovers: Handover[];
  /** The rematch's id, once someone has asked for one. */
  rematch: string | null;
  /** Why the game cannot go on for now. */
  trouble: string | null;
}

export interface Say {
  text: string;
}

export interface SeatShown {
  seat: string;
  side: string;
  /** `"human"` or a bot's name. */
  player: string;
  present: boolean;
  thinking: boolean;
  /** It has voted to resign, and waits for its teammates. */
  resigning: boolean;
}

/** Who plays a new game, and how. */
export interface Seating {
  /** `"human"` or a bot's name, for each side or for each of a side's heroes. */
  seats: Record<string, string>;
  /** What the list of games calls it. */
  title?: string | null;
  /** The people share one screen, and so one secret. */
  one_screen?: boolean;
  /** The people roll dice and type them in. It implies `one_screen`. */
  real_dice?: boolean;
  /** Whether boards may draw threat overlays. */
  threats?: boolean;
  /** Whether players may ask the coach during the game. */
  hints?: boolean;
}

export interface SetOrders {
  /** Standing orders by character or unit. Those left out stay as they are. */
  orders: Record<string, "ask" | "always" | "never" | "to-survive">;
}

/** The command is on disk. A vote to resign that awaits a teammate leaves `seq` as it was. */
export interface Stored {
  seq: number;
  state: Record<string, any>;
}

export interface Summary {
  id: string;
  game: string;
  title: string | null;
  pack: string;
  seats: Record<string, string>;
  one_screen: boolean;
  real_dice: boolean;
  seq: number;
  deciders: string[];
  winner: string | null;
  /** Seconds since 1970. */
  updated: number;
}

/** A roll made when `at` steps had been played, and what it did to the first side's chance. */
export interface Swing {
  at: number;
  change: number;
  text: string;
}

/** One step for the learner to make. */
export interface Task {
  /** The explanation. */
  say: string;
  /** The instruction. */
  do: string;
  /** An answer that always works. */
  step: string;
  /** The words that any other answer must start with; all those of `step` by default. */
  like?: string;
  /** What to highlight on the board. */
  point?: string[];
  /** The rolls and opposing steps that follow. */
  then?: string[];
}

/** Secrets. A script is shown them once; for a browser, they are also `Remembered`. */
export interface Tickets {
  id: string;
  /** By human seat. */
  tokens: Record<string, string>;
  /** By human seat: `/games/{id}#{token}`. */
  links: Record<string, string>;
  /** The spectators' link. */
  watch: string;
  /** The host's secret, for whoever made the game. */
  host: string | null;
}

export type ToBrowser = Welcome | Update | Room | Chat | Orders | Pong | Refused;

export interface Undo {
  seq: number;
}

/**
 * One command with the rolls and automatic answers that followed it; also a replay's frame.
 * The game's steps are now its first `kept`, then `steps`. An undo has no `steps`: drop the
 * frames that reach beyond `kept`.
 */
export interface Update {
  type: "update";
  seq: number;
  /** The seat whose command it was. */
  by: string | null;
  kept: number;
  steps: string[];
  events: Record<string, any>[];
  view: Record<string, any>;
  state: Record<string, any>;
  /** The seats that may play now, or type in real dice. */
  deciders: string[];
  /** The seat that may undo now. */
  undo: string | null;
}

/** The answer to `Hello`: all that a page needs, after any absence, but the log's `frames`. */
export interface Welcome {
  type: "welcome";
  id: string;
  game: string;
  title: string | null;
  pack: string;
  one_screen: boolean;
  real_dice: boolean;
  threats: boolean;
  hints: boolean;
  /** The SHA-256 of the dice's secret, which the finished game's file reveals. */
  commitment: string | null;
  names: Record<string, string>;
  scene: Record<string, any>;
  /** Those that the token holds. */
  seats: string[];
  orders: Record<string, "ask" | "always" | "never" | "to-survive">;
  chat: Chat[];
  room: Room;
  update: Update;
}
