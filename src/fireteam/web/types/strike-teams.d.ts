// Written by scripts/browser_types.py. Do not edit.

export interface CardFace {
  id: string;
  name: string;
  timing: "action" | "reaction" | "continuous";
  picture: "melee" | "ranged" | "area" | "move" | "heal" | "defend" | "modify";
  cost: Line;
  lines: Line[];
}

export interface CharacterFace {
  id: string;
  name: string;
  side: string;
  role: "hero" | "villain" | "henchmen";
  emblem: "shield" | "reactor" | "serpent" | "hammer" | "bolt" | "arrow" | "lantern" | "crown" | "gear" | "skull" | "flame" | "wing" | null;
  colour: string | null;
  figures: string[];
  health: number;
  lines: Line[];
  cards: CardFace[];
}

export interface CharacterView {
  ap: number;
  status: "active" | "ready" | "defeated" | "done" | "waiting";
  spent: string[];
}

/** The fields of `events.py` that the board animates; each kind has only some. */
export interface Event {
  kind: string;
  text: string;
  figure?: string;
  square?: string;
  target?: string;
  name?: string;
  path?: string[];
  damage?: number;
  wounds?: number;
  healed?: number;
  radius?: number;
  destroyed?: boolean;
  round?: number;
}

export interface FigureView {
  square: string;
  wounds: number;
  note: "" | "acting" | "finished" | "respawned" | "safe";
}

/**
 * What the player has set out to do, short of pointing at a square. To `smash` is to `use` a
 * power on an object although an enemy stands on it.
 */
export interface Intent {
  verb: "activate" | "rest" | "move" | "use" | "smash" | "destroy" | "respawn" | "react" | "pass" | "end";
  figure: string;
  card: string;
  /** For a card that moves and then needs a target: the square already chosen. */
  destination: string;
}

/** One value on a card, and whether it is the rulebook's. */
export interface Line {
  label: string;
  text: string;
  rulebook: boolean;
}

/** A square that an intent can be pointed at. */
export interface Mark {
  square: string;
  label: string;
  /** The way there, starting where the figure stands; empty for a target. */
  path: string[];
  /** It cannot be paid for without Command Points. */
  dial: boolean;
}

export interface Menu {
  kind: "menu";
  /** Whose actions these are. */
  figure: string | null;
  /** Who else could be chosen, this one included. */
  figures: string[];
  options: Option[];
  /** The most CP that the player can choose to spend first. */
  dial: number;
}

export interface MenuQuery {
  kind: "menu";
  figure: string;
  /** A card whose destination is chosen, so that its option marks targets instead. */
  begun: Intent | null;
  /** Spend up to this much CP before any AP. */
  cp: number;
}

export interface ObjectFace {
  kind: string;
  name: string;
  strength: number;
  rulebook: boolean;
}

/** A button. It has a `step` to play at once, or `marks` to point at, or a `refusal`. */
export interface Option {
  intent: Intent;
  label: string;
  detail: string;
  seat: string;
  step: string | null;
  marks: Mark[];
  /** Its marks are destinations, each of which still needs a target. */
  needs_target: boolean;
  refusal: Refusal | null;
  warning: string | null;
}

/** What a step would lead to if nobody reacted, or why it is refused. */
export interface Outcome {
  kind: "outcome";
  step: string;
  refusal: Refusal | null;
  label: string;
  sentences: string[];
  figure: string | null;
  path: string[];
  penalties: string[];
  shots: Shot[];
  blast: string[];
  pushes: string[][];
  /** Others to point at: what is destroyed or healed, or what is in the way. */
  squares: string[];
  /** After a move: the enemies and white points that the figure could then reach and pay for. */
  targets: string[];
  /** After a move: the enemies whose attacks reach that square from where they stand. */
  threats: string[];
}

export interface PointQuery {
  kind: "point";
  intent: Intent;
  square: string;
  cp: number;
}

export type Preview = Menu | Outcome;

export type Query = MenuQuery | PointQuery | StepQuery;

export interface Refusal {
  rule: string;
  message: string;
}

export interface Scene {
  width: number;
  height: number;
  solid: string[];
  walls: [string, string][];
  tiles: [string, string][];
  objects: Record<string, ObjectFace>;
  green: string[];
  white: string[];
  control: string[];
  characters: CharacterFace[];
  stages: StageFace[];
  most_points: number;
}

/** A hit as it would land if nobody reacted. */
export interface Shot {
  origin: string;
  square: string;
  target: string;
  sum: string;
  damage: number;
  /** It defeats the figure, or destroys the object. */
  lethal: boolean;
  obstructions: string[];
  /** What each reaction that the defender could pay for would make of it. */
  answers: string[];
}

export interface StageFace {
  name: string;
  rounds: number;
  lines: Line[];
}

export interface StepQuery {
  kind: "step";
  step: string;
}

export interface View {
  prompt: string;
  result: string[];
  stage: number;
  round: number;
  command: Record<string, number>;
  characters: Record<string, CharacterView>;
  figures: Record<string, FigureView>;
  spawns: string[];
  rubble: string[];
  /** The attack that awaits an answer. */
  incoming: Shot | null;
}
