// Written by scripts/browser_types.py. Do not edit.

export interface Aimed {
  kind: "aimed";
  unit: string;
  faces: number[];
  needs: number;
  hit: boolean;
}

export interface AttackPreview {
  kind: "attack";
  unit: string;
  targets: string[];
  /** To the first target. */
  gap: number;
  lines: [[number, number], [number, number]][];
  blocking_terrain: number[];
  splash_range: number | null;
  /** The one that was asked about comes first. */
  manners: Manner[];
}

export interface Attacked {
  kind: "attacked";
  unit: string;
  targets: string[];
  lines: [[number, number], [number, number]][];
  abilities: string[];
}

export interface Card {
  name: string;
  health: number;
  range: number | null;
  stats: Record<string, Phrase>;
  traits: Trait[];
}

export interface Damaged {
  kind: "damaged";
  unit: string;
  at: [number, number];
  cause: string;
  amount: number;
  before: number;
  source: string;
  origin: [number, number];
}

export interface DeploymentPreview {
  kind: "deployment";
  places: Record<string, [number, number]>;
  steps: string[];
  refusal: Refusal | null;
}

/** Can the side deploy so? Units that are not given take their places in a ready deployment. */
export interface DeploymentQuery {
  kind: "deployment";
  places: Record<string, [number, number]>;
}

export interface Destination {
  purpose: string;
  step: string;
}

export interface DestinationsPreview {
  kind: "destinations";
  destinations: Destination[];
}

export type Event = Placed | TurnBegan | Moved | Jumped | Attacked | Swung | Fired | Passed | Aimed | Rolled | Splashed | Damaged | Ignited | Removed | Won | Stalled;

/** From one position: whom the unit can attack, and who can attack it without moving. */
export interface Exchange {
  shots: Shot[];
  threats: Shot[];
}

export interface Fired {
  kind: "fired";
  unit: string;
  target: string;
}

/** A bat hit or a possible reaction along a path, if nobody has fallen by then. */
export interface Hazard {
  at: [number, number];
  line: [[number, number], [number, number]];
  odds: Odds;
}

export interface Ignited {
  kind: "ignited";
  unit: string;
  at: [number, number];
}

export interface Jumped {
  kind: "jumped";
  unit: string;
  at: [number, number];
  cost: number;
  before: number;
}

/** One way to make an attack. */
export interface Manner {
  step: string;
  name: string;
  steady: boolean;
  refusal: Refusal | null;
  odds: Odds[];
}

export interface MovePreview {
  kind: "move";
  unit: string;
  step: string;
  refusal: Refusal | null;
  /** From where the unit stands. */
  path: [number, number][];
  length: number;
  allowance: number;
  /** The health that it costs, if it is a Rocket Jump. */
  cost: number | null;
  /** The last place to stop along a route that is too long. */
  furthest: Stop | null;
  hazards: Hazard[];
  may_attack: boolean;
  exchange: Exchange;
}

export interface Moved {
  kind: "moved";
  unit: string;
  path: [number, number][];
  length: number;
  gait: string;
  arrived: boolean;
}

/** What one roll means for one victim. Chances and the average count a miss in. */
export interface Odds {
  attacker: string;
  victim: string;
  cause: string;
  dice: number;
  critical_from: number;
  hit: number;
  average: number;
  defeat: number;
  /** The damage that it would then take from burning. */
  burn: number;
  defeat_with_burn: number;
}

export interface Passed {
  kind: "passed";
  unit: string;
  target: string;
}

export interface Phrase {
  text: string;
  /** Whether this is a value from the rulebook. */
  rulebook: boolean;
}

export interface Placed {
  kind: "placed";
  unit: string;
  at: [number, number];
}

/** A step with nothing to draw. */
export interface PlainPreview {
  kind: "plain";
  step: string;
  label: string;
  /** For the end of a turn: the units that could still attack from where they stand. */
  unused: string[];
}

export type Preview = UnitPreview | MovePreview | AttackPreview | DeploymentPreview | DestinationsPreview | PlainPreview;

export type Query = UnitQuery | RouteQuery | StepQuery | DeploymentQuery;

export interface Reaction {
  odds: Odds;
  line: [[number, number], [number, number]];
  /** The rest of the move, from where the mover is. */
  path: [number, number][];
  /** How many other enemies may yet move in this turn. */
  later_movers: number;
}

export interface Recruit {
  id: string;
  side: string;
  card: string;
  /** Which of its class on its side it is, or 0 if it is the only one. */
  number: number;
}

export interface Refusal {
  rule: string;
  message: string;
  highlight: string[];
}

export interface Removed {
  kind: "removed";
  unit: string;
  at: [number, number];
}

export interface Rolled {
  kind: "rolled";
  unit: string;
  cause: string;
  faces: number[];
  critical_from: number;
  before: number;
  added: number;
}

/** How would it get through these points, by Rocket Jump if only that reaches or if `jump`? */
export interface RouteQuery {
  kind: "route";
  unit: string;
  points: [number, number][];
  jump?: boolean;
}

export interface Scene {
  size: [number, number];
  radius: number;
  terrain: [number, number][][];
  spawns: Record<string, [number, number][]>;
  cards: Record<string, Card>;
  roster: Recruit[];
  house_rules: string[];
}

/** An attack that range and sight allow, along the line that the engine found. */
export interface Shot {
  line: [[number, number], [number, number]];
  odds: Odds;
}

export interface Splashed {
  kind: "splashed";
  unit: string;
  victims: string[];
  reach: number;
}

export interface Stalled {
  kind: "stalled";
  turns: number;
}

export interface Standing {
  at: [number, number] | null;
  health: number;
  burning: boolean;
  /** Whether it may still move or attack in this turn. */
  ready: boolean;
  status: string;
}

/** What would this step lead to? */
export interface StepQuery {
  kind: "step";
  step: string;
}

export interface Stop {
  at: [number, number];
  step: string;
}

export interface Swung {
  kind: "swung";
  unit: string;
  target: string;
}

export interface Trait {
  key: string;
  name: string;
  rule: string;
  words: Phrase[];
}

export interface TurnBegan {
  kind: "turn-began";
  side: string;
  number: number;
}

export interface UnitPreview {
  kind: "unit";
  unit: string;
  move_refusal: Refusal | null;
  jump_refusal: Refusal | null;
  attack_refusal: Refusal | null;
  jump_cost: number | null;
  reach: [number, number][][];
  jump_reach: [number, number][][];
  exchange: Exchange;
}

/** What can this unit do, or where could it usefully go? */
export interface UnitQuery {
  kind: "unit" | "destinations";
  unit: string;
}

export interface View {
  prompt: string;
  result: string[];
  phase: "deploying" | "playing" | "reacting" | "rolling" | "over";
  turn: string;
  active: string | null;
  units: Record<string, Standing>;
  reaction: Reaction | null;
}

export interface Won {
  kind: "won";
  side: string;
}
