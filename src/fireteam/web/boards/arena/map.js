/** The ground and the terrain. A piece's look follows its shape; the rules treat all alike. */

import { caption, svg } from "../../ui/elements.js";
import { MARKER_PORTRAIT_RADIUS } from "./edge-markers.js";
import { apart, area, between, circle, line, middleOf, pathThrough, pointOf } from "./shapes.js";

/**
 * @import { VNode } from "../../ui/elements.js"
 * @import { Coords } from "./shapes.js"
 * @import { Scene } from "messages/arena"
 */

const TUFT = "M0 0l-.16-.24M0 0l-.03-.33M0 0l.1-.28M0 0l.22-.17";
const CRACK = "M-.7 .1l.35-.18.3.14.32-.22.4.08M-.05 .06l.08.34.25.16";
const PEBBLES = "M0 0h.05M.25 .14h.01M-.12 .24h.01";
const MOST_DETAILS = 150;

/** @param {Scene} scene */
export function ground(scene) {
  const [width, height] = scene.size;
  const table = { width, height };
  return [
    svg(
      "defs",
      {},
      patterns(),
      svg("clipPath", { id: "arena-table" }, svg("rect", table)),
      svg("clipPath", { id: "arena-disc" }, svg("circle", { r: MARKER_PORTRAIT_RADIUS })),
    ),
    svg("rect", {
      x: -0.7,
      y: -0.7,
      width: width + 1.4,
      height: height + 1.4,
      rx: 0.3,
      class: "frame",
    }),
    svg("rect", { ...table, class: "sand" }),
    svg(
      "g",
      { "clip-path": "url(#arena-table)" },
      scenery(width, height),
      svg("rect", { ...table, fill: "url(#arena-sun)" }),
      Object.entries(scene.spawns).map(([side, corners]) => spawn(side, corners)),
    ),
    inchMarks(width, height),
  ];
}

/** @param {Scene} scene */
export function terrain(scene) {
  return svg(
    "g",
    { "clip-path": "url(#arena-table)" },
    svg(
      "g",
      { class: "shadows" },
      scene.terrain.map((corners) => area([corners], "", { transform: "translate(.13 .17)" })),
    ),
    scene.terrain.map(terrainPiece),
  );
}

function patterns() {
  /** @type {(id: string, width: number, height: number, d: string) => VNode} */
  const pattern = (id, width, height, d) =>
    svg(
      "pattern",
      { id: `arena-${id}`, width, height, patternUnits: "userSpaceOnUse" },
      svg("path", { d, class: `grain ${id}` }),
    );
  return [
    pattern("blocks", 1, 1, "M0 0h1M0 .5h1M0 0v.5M1 0v.5M.5 .5v.5M0 1h1"),
    pattern("planks", 1, 0.4, "M0 .2h1"),
    pattern("iron", 0.3, 1, "M.15 0v1"),
    pattern("hatch", 0.5, 0.5, "M0 0l.5 .5M-.1 .4l.2 .2M.4-.1l.2 .2"),
    pattern("stripes", 0.8, 0.8, "M0 .8L.8 0M-.2 .2l.4-.4M.6 1l.4-.4"),
    svg(
      "radialGradient",
      { id: "arena-sun", cx: 0.4, cy: 0.35, r: 0.85 },
      svg("stop", { offset: 0, class: "glare" }),
      svg("stop", { offset: 0.55, "stop-opacity": 0, "stop-color": "#e0a050" }),
      svg("stop", { offset: 1, class: "dusk" }),
    ),
  ];
}

/**
 * Tyre tracks, cracks and dry grass: flat and faint, so that none is taken for terrain.
 * @type {(width: number, height: number) => VNode[]}
 */
function scenery(width, height) {
  const road = `M-1 ${0.68 * height}C${0.4 * width} ${0.85 * height} ${0.6 * width} ${0.15 * height} ${width + 1} ${0.32 * height}`;
  const tracks = [-0.55, 0.55].map((down) =>
    svg("path", { d: road, class: "tyres", transform: `translate(0 ${down})` }),
  );
  const count = Math.min(MOST_DETAILS, Math.round((width * height) / 8));
  const details = Array.from({ length: count }, (_, n) => {
    // An additive sequence scatters evenly, and alike on every screen.
    const at = [((n * 0.7548777) % 1) * width + Math.sin(n * n), ((n * 0.5698403) % 1) * height];
    const [d, name] = [
      [PEBBLES, "pebbles"],
      [TUFT, "tuft"],
      [PEBBLES, "pebbles"],
      [CRACK, "crack"],
    ][(n * n + (n >> 2)) % 4];
    const turn = name === "tuft" ? 0 : n * 47;
    return svg("path", { d, class: name, transform: `translate(${at}) rotate(${turn})` });
  });
  return [svg("path", { d: road, class: "road" }), ...tracks, ...details];
}

/** @type {(side: string, corners: Coords[]) => VNode} */
function spawn(side, corners) {
  const size = Math.min(1.5, Math.sqrt(measure(corners).surface) / 4);
  return svg(
    "g",
    { class: "spawn", "data-side": side },
    area([corners], "pad"),
    area([corners], "", { fill: "url(#arena-stripes)" }),
    caption(pointOf(middleOf(corners)), side.toUpperCase(), size, "stencil"),
  );
}

/**
 * Inch marks round the frame.
 * @type {(width: number, height: number) => VNode}
 */
function inchMarks(width, height) {
  const every = Math.max(width, height) > 60 ? 20 : 4;
  /** @type {(length: number, place: (along: number, out: number) => Coords) => VNode[]} */
  const marks = (length, place) =>
    Array.from({ length: Math.floor(length) + 1 }, (_, inch) =>
      inch % every || !inch
        ? line([place(inch, 0), place(inch, -0.16)], "tick")
        : caption(pointOf(place(inch, -0.35)), inch, 0.4, "inch-number"),
    );
  return svg(
    "g",
    {},
    marks(width, (along, out) => [along, out]),
    marks(height, (along, out) => [out, along]),
  );
}

/** @param {Coords[]} corners */
function measure(corners) {
  let surface = 0;
  let outline = 0;
  corners.forEach((from, index) => {
    const to = corners[(index + 1) % corners.length];
    surface += (from[0] * to[1] - to[0] * from[1]) / 2;
    outline += apart(from, to);
  });
  surface = Math.abs(surface);
  return {
    surface,
    roundness: (4 * Math.PI * surface) / outline ** 2,
    depth: (2 * surface) / outline,
  };
}

/** @param {Coords[]} corners */
function terrainPiece(corners) {
  const { surface, roundness, depth } = measure(corners);
  const middle = middleOf(corners);
  /** @type {(share: number) => Coords[]} */
  const inset = (share) => corners.map((corner) => between(middle, corner, share));
  /** @type {(look: string, ...details: (VNode | VNode[])[]) => VNode} */
  const drawn = (look, ...details) =>
    svg("g", { class: look }, area([corners], "body"), ...details, area([corners], "edge"));
  /** @param {string} name */
  const grain = (name) => area([corners], "", { fill: `url(#arena-${name})` });

  if (corners.length > 4 && roundness > 0.82) {
    const facets = corners.map((corner, index) => {
      const next = corners[(index + 1) % corners.length];
      const [x, y] = between(corner, next, 0.5);
      const away = (x - middle[0] + y - middle[1]) / apart(middle, [x, y]);
      return area([[middle, corner, next]], "facet", { "fill-opacity": 0.16 + 0.11 * away });
    });
    return drawn(
      "tank",
      facets,
      area([inset(0.84), inset(0.45)], "seam"),
      circle(middle, depth / 7, "cap"),
    );
  }
  if (corners.length === 4 && roundness > 0.75 && surface < 10) {
    const [a, b, c, d] = inset(0.8);
    const braces = `${pathThrough([a, b, c, d])}Z${pathThrough([a, c])}${pathThrough([b, d])}`;
    const beams = ["beam-edge", "beam"].map((name) => svg("path", { d: braces, class: name }));
    return drawn("crate", grain("planks"), beams);
  }
  if (depth < 1) return drawn("wall", grain("blocks"));
  if (corners.length !== 4) return drawn("shed", grain("iron"));
  const [a, b, c, d] =
    apart(corners[0], corners[1]) > apart(corners[1], corners[2])
      ? corners
      : [...corners.slice(1), corners[0]];
  const ridge = [between(a, d, 0.5), between(b, c, 0.5)];
  const shadedSide = a[0] + a[1] + b[0] + b[1] > c[0] + c[1] + d[0] + d[1] ? [b, a] : [c, d];
  const shade = area([[...ridge, ...shadedSide]], "facet", { "fill-opacity": 0.22 });
  return drawn("shed", grain("iron"), shade, line(ridge, "seam"));
}
