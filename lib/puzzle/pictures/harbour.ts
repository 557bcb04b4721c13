import { pick, type Prng } from "../../random.ts";
import {
  below,
  box,
  oval,
  type Point,
  polygon,
  rounded,
  sine,
  stroke,
  tapered,
  towards,
  trace,
} from "./outline.ts";
import {
  between,
  blend,
  type Colour,
  downwards,
  type Drawing,
  faded,
  FRAME,
  glow,
  palette,
  posed,
  rgb,
  scatter,
} from "./shape.ts";

const MOON: Point = [56, 17];
const LAMP: Point = [84, 39];
const SHORE = 71.3;
const SKY = palette(0x121a52, 0x1f3a8f, 0x2f6cb8, 0x7a6cc0, 0xe07f9d, 0xffbd7a);
const SEA = palette(0xd98a9a, 0x3f6fb5, 0x16608f, 0x123a70, 0x0e1f4d);
const WALLS = palette(
  0xf2b13c,
  0xe4604e,
  0xf6dfbc,
  0x3fa7a3,
  0xe98aa0,
  0xf08a3c,
  0x7f9fe0,
  0x9cc46a,
);
const LAMPLIGHT = rgb(0xffe08a);
const NIGHT = rgb(0x1a1c4a);

/** A hillside town, a lighthouse and sailing boats under a swirling evening sky. */
export function* harbour(prng: Prng): Drawing {
  yield* sky(prng);
  const headland = (x: number) => 67 + 2.5 * sine(x / 41 + 0.2) + 0.7 * sine(x / 11);
  yield [below(headland, 75), downwards(63, 73, palette(0x54478f, 0xa56c9f))];
  yield* sea(prng);
  yield* town(prng);
  yield* posed(lighthouse(prng), { at: LAMP, size: 10, tilt: 0.003 });
  yield* posed(boat(rgb(0xf2b13c)), { at: [66, 77], size: -4.5, tilt: 0.01 });
  yield* posed(boat(rgb(0x3fa7a3)), { at: [17, 90], size: 7.5, tilt: -0.012 });
  yield* posed(boat(rgb(0xe4604e)), { at: [49, 92], size: 12, tilt: 0.012 });
  yield* posed(boat(rgb(0xe98aa0)), { at: [85, 94], size: -6.5, tilt: -0.015 });
}

/** The wind's path from a point: eastwards, and around each eddy. */
function gust(start: Point): Point[] {
  const eddies = [[...MOON, 22], [22, 16, -17], [88, 13, -13], [62, 46, -9]];
  let [x, y] = start;
  return trace(() => {
    let dx = 0.5;
    let dy = 0.25 * sine(x / 45);
    for (const [eddyX, eddyY, spin] of eddies) {
      const across = x - eddyX;
      const down = y - eddyY;
      const far = across * across + down * down;
      const pull = 9 * spin / (far * (far / 30 + 1) + 9);
      dx -= down * pull;
      dy += across * pull;
    }
    const speed = Math.sqrt(dx * dx + dy * dy);
    return [x += 0.8 * dx / speed, y += 0.8 * dy / speed];
  }, 9);
}

function* sky(prng: Prng): Drawing {
  yield [FRAME, downwards(0, 68, SKY)];
  for (const at of scatter(prng, 1.9, [-3, 68])) {
    const base = blend(SKY, at[1] / 68 + between(prng, -0.13, 0.15));
    const tint = blend(palette(0x4fe0c8, 0x9fd0ff, 0xffe9b0, 0xd98af0), at[0] / 100);
    const colour = blend([base, tint], prng() < 0.2 ? between(prng, 0.2, 0.55) : 0.04);
    yield [stroke(gust(at), tapered(between(prng, 0.5, 1.2))), faded(colour, 0.8)];
  }
  yield glow(MOON, 19, rgb(0xffefb8, 0.95));
  yield [oval(MOON, 6.2), downwards(11, 23, palette(0xfffbe6, 0xffdf8f))];
  for (const [x, y, size] of [[-2, -1.5, 1.3], [2.2, 1.4, 1.6], [-1.4, 3, 0.8], [1.6, -3, 0.7]]) {
    yield [oval([MOON[0] + x, MOON[1] + y], size), rgb(0xe8bd72, 0.45)];
  }
  for (const at of [...scatter(prng, 13, [-2, 36]), ...polygon(22, 16, 88, 13)]) {
    const size = between(prng, 0.7, 1.8);
    if (Math.abs(at[0] - MOON[0]) + Math.abs(at[1] - MOON[1]) < 13) continue;
    yield glow(at, size * 2.6, faded(LAMPLIGHT, 0.8));
    yield [trace((t) => towards(at, t + 0.25, t * 8 % 2 ? size * 0.3 : size), 8), rgb(0xfffbe6)];
  }
}

function* sea(prng: Prng): Drawing {
  yield [below((x) => SHORE + 0.3 * sine(x / 17)), downwards(SHORE - 2, 100, SEA)];
  for (const [x, y] of scatter(prng, 1.7, [SHORE + 0.6, 101])) {
    const near = (y - SHORE) / (100 - SHORE);
    const length = between(prng, 3, 6) * (1 + near);
    const ripple = trace((t) => {
      const along = x + length * (t - 0.5);
      return [along, y + (0.2 + near * 0.8) * sine(along / (7 + 8 * near) + y / 9)];
    }, 8);
    let colour = blend(SEA, near + between(prng, -0.2, 0.3));
    if (x < 45 && prng() > 0.35 + near) colour = blend([pick(prng, WALLS), colour], 0.25);
    else if (Math.abs(x - MOON[0] - 2) < prng() * (10 - 4 * near)) {
      colour = blend([LAMPLIGHT, colour], near * 0.6);
    } else if (prng() < 0.22) {
      colour = blend([colour, blend(palette(0x4fe0c8, 0xd9a0f0), x / 100)], 0.45);
    }
    yield [stroke(ripple, tapered(0.45 + near * 0.7)), faded(colour, 0.85)];
  }
}

function* town(prng: Prng): Drawing {
  const hill = polygon(-20, 26, 8, 33, 26, 46, 42, 62, 56, 74, 50, 75, -20, 77, -20, 77);
  yield [rounded(hill), downwards(30, 75, palette(0x1f5a63, 0x16304f))];
  let turn = 0;
  for (let row = 0; row < 6; row++) {
    const ground = 38.5 + row * 6.9;
    for (let x = between(prng, -2, 1); x < 11 + row * 7.3; x += between(prng, 5.6, 6.8)) {
      const at: Point = [x, ground + between(prng, -1, 1)];
      const wall = blend([WALLS[turn++ * 3 % WALLS.length], NIGHT], between(prng, 0, 0.2));
      const cypress = stroke(
        polygon(
          x + 3.6,
          ground + 2,
          x + 3.7,
          ground - 4,
          x + 3.5,
          ground - 8,
          x + 3.7,
          ground - 12,
        ),
        tapered(2.2),
      );
      if (prng() < 0.35) yield [rounded(cypress), rgb(0x14504f)];
      yield* posed(house(prng, wall), {
        at,
        size: between(prng, 2.7, 3.2),
        tilt: between(prng, -0.009, 0.009),
      });
    }
  }
  yield* rocks(prng, trace((t) => [53 * t, 74.2], 24), 1.7);
}

function* house(prng: Prng, wall: Colour): Drawing {
  const storeys = prng() < 0.4 ? 3 : 2;
  const eaves = -0.85 * storeys - 0.25;
  const roof = pick(prng, palette(0xa8383b, 0x7d2f4f, 0xc9573a, 0x39407f));
  yield [box([-1, eaves], [2, 0.4 - eaves]), {
    from: [1, eaves],
    to: [-0.8, 1],
    colours: [wall, wall, blend([wall, NIGHT], 0.6)],
  }];
  yield [box([0.4, eaves - 0.9], [0.26, 0.8]), blend([wall, NIGHT], 0.4)];
  const ridge = pick(prng, [0, 0, 0.6]);
  yield [
    polygon(
      -1.18,
      eaves + 0.06,
      -ridge,
      eaves - 0.95 + ridge / 2,
      ridge,
      eaves - 0.95 + ridge / 2,
      1.18,
      eaves + 0.06,
    ),
    { from: [-1, 0], to: [1, 0], colours: [blend([roof, NIGHT], 0.35), roof] },
  ];
  for (let storey = 0; storey < storeys; storey++) {
    for (const x of [-0.45, 0.45]) {
      const y = eaves + 0.3 + storey * 0.8;
      const lit = prng() < 0.65;
      if (lit) yield glow([x, y + 0.25], 0.7, faded(LAMPLIGHT, 0.6));
      yield [box([x - 0.24, y - 0.05], [0.48, 0.62]), faded(NIGHT, 0.5)];
      yield [box([x - 0.18, y], [0.36, 0.5]), lit ? LAMPLIGHT : rgb(0x2c3a78)];
    }
  }
}

function* rocks(prng: Prng, places: readonly Point[], size: number): Drawing {
  for (const at of places) {
    const rock = rounded(trace((t) => towards(at, t, size * between(prng, 0.7, 1.3)), 6));
    const top = blend(palette(0x8a76ab, 0x4d5590), prng());
    yield [rock, downwards(at[1] - size, at[1] + size, [top, NIGHT])];
  }
}

function* lighthouse(prng: Prng): Drawing {
  for (const reach of [-6, 3]) {
    const colours = [faded(LAMPLIGHT, 0.8), faded(LAMPLIGHT, 0.25), faded(LAMPLIGHT, 0)];
    yield [polygon(0, 0, reach, -reach * 0.05, reach, reach * 0.17), {
      from: [0, 0],
      to: [reach, 0],
      colours,
    }];
  }
  const wall = (y: number) => 0.3 + y * 0.075;
  for (let stripe = 0; stripe < 6; stripe++) {
    const top = 0.35 + stripe * 0.56;
    const slant = stripe && 0.12;
    const colours = stripe % 2
      ? palette(0xff7a63, 0xd9363e, 0x6e2050)
      : palette(0xfffbe6, 0xf0d9cf, 0x8a76ab);
    yield [
      polygon(
        -wall(top + slant),
        top + slant,
        wall(top - slant),
        top - slant,
        wall(3.7),
        3.7,
        -wall(3.7),
        3.7,
      ),
      { from: [-0.5, 0], to: [0.55, 0], colours },
    ];
  }
  for (const y of [0.95, 2.05, 3.1]) yield [rounded(box([-0.09, y], [0.18, 0.32])), NIGHT];
  yield [box([-0.24, -0.22], [0.48, 0.5]), LAMPLIGHT];
  for (const x of [-0.26, -0.1, 0.07, 0.23]) yield [box([x, -0.22], [0.03, 0.5]), NIGHT];
  yield [polygon(-0.46, 0.24, 0.46, 0.24, 0.34, 0.42, -0.34, 0.42), NIGHT];
  yield [polygon(-0.36, -0.2, -0.04, -0.52, 0, -0.75, 0.04, -0.52, 0.36, -0.2), rgb(0xb02c45)];
  yield glow([0, 0], 0.9, rgb(0xfff6d0, 0.9));
  yield* rocks(prng, trace((t) => [1.9 * t - 0.7, 3.7], 6), 0.3);
  yield* rocks(prng, trace((t) => [2.9 * t - 1.1, 4], 8), 0.3);
}

function* boat(colour: Colour): Drawing {
  yield [oval([0, 0.24], 1, 0.13), faded(NIGHT, 0.55)];
  const sail = (foot: number, top: number) => [
    ...trace((t) => [foot * (0.06 + t + 0.18 * sine(t / 2)), top + (-0.24 - top) * t], 12),
    ...polygon(foot * 0.06, -0.2, foot * 0.06, top),
  ];
  yield [sail(-0.75, -1.85), {
    from: [0, -1.4],
    to: [-0.8, 0],
    colours: palette(0xfffbe6, 0xffe2b8, 0xb79ac9),
  }];
  yield [sail(0.7, -1.55), downwards(-1.5, 0, [blend([colour, LAMPLIGHT], 0.5), colour])];
  yield [box([-0.02, -2.05], [0.04, 2]), rgb(0x40283a)];
  yield [polygon(0, -2.08, -0.36, -2, 0, -1.9), colour];
  yield [
    polygon(-0.9, -0.08, 1, -0.14, 0.68, 0.22, -0.72, 0.22),
    downwards(-0.1, 0.3, [colour, blend([colour, NIGHT], 0.7)]),
  ];
  yield [stroke(polygon(-0.91, -0.08, 1.01, -0.14), 0.06), rgb(0xfffbe6)];
}
