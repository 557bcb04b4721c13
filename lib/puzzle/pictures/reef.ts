import { pick, type Prng } from "../../random.ts";
import {
  below,
  cosine,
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

const WATER = palette(0xa6f2e0, 0x35c4cf, 0x148fc2, 0x1560ab, 0x23378a, 0x2a2468);
const CORALS = palette(0xff6b6b, 0xffa63d, 0xe862b5, 0xffd75e, 0xa880f5, 0x4fe0b5, 0xff8f8f);
const DEEP = rgb(0x1a1f5c);
const FOAM = rgb(0xf0fffa);

/** A turtle, fish and jellyfish over a coral reef, in sunlight from above. */
export function* reef(prng: Prng): Drawing {
  yield* water(prng);
  for (let i = 0; i < 46; i++) {
    const x = between(prng, 0, 100);
    const y = 46 + 15 * sine(x / 120 + 0.5) + between(prng, -7, 7);
    const minnow = rounded(
      polygon(1.3, 0, 0.2, -0.6, -0.8, 0.1, -1.4, -0.6, -1.4, 0.6, -0.8, -0.1, 0.2, 0.6),
    );
    const pose = {
      at: [x, y] as Point,
      size: between(prng, 0.9, 1.5),
      tilt: cosine(x / 120 + 0.5) / 10,
    };
    yield* posed([[minnow, faded(blend([FOAM, DEEP], i % 2 ? 0.1 : 0.9), 0.55)]], pose);
  }
  yield* seabed(prng);
  yield* posed(jellyfish(prng, rgb(0xff8fc7)), { at: [84, 19], size: 7.5, tilt: 0.03 });
  yield* posed(jellyfish(prng, rgb(0xc9a0ff)), { at: [68, 11], size: 4, tilt: -0.03 });
  yield* posed(jellyfish(prng, rgb(0xffc08a)), { at: [9, 16], size: 4.4, tilt: -0.02 });
  yield* posed(turtle(), { at: [39, 30], size: 15, tilt: -0.04 });
  const shoal: [Point, number, Colour[]][] = [
    [[70, 53], -8.5, palette(0xff7a26, 0xfffaf0)],
    [[23, 59], 7, palette(0xffd633, 0x23307a)],
    [[48, 66], 5, palette(0xff5f8f, 0xffe3a3)],
    [[90, 62], -4, palette(0x63e6be, 0x5b3a9b)],
    [[8, 42], 4, palette(0xff6b4a, 0xffe3a3)],
    [[57, 45], -3, palette(0xffd633, 0xff7a26)],
    [[27, 9], 3.2, palette(0x3a5fd9, 0xffd633)],
  ];
  for (const [at, size, colours] of shoal) {
    yield* posed(fish(colours), { at, size, tilt: between(prng, -0.03, 0.03) });
  }
  for (const at of scatter(prng, 9, [0, 72])) {
    const radius = between(prng, 0.3, 1.1);
    yield [stroke(oval(at, radius), 0.16), faded(FOAM, 0.6)];
    yield [oval(towards(at, 0.62, radius / 2), radius / 4), faded(FOAM, 0.9)];
  }
}

function* water(prng: Prng): Drawing {
  yield [FRAME, { from: [38, -3], to: [58, 96], colours: WATER }];
  for (const [x, y] of scatter(prng, 3.1, [-3, 84])) {
    const depth = (y + 3 + (x - 38) * 0.2) / 103 + between(prng, -0.14, 0.14);
    const current = trace((t) => {
      const along = x + 13 * (t - 0.5);
      return [along, y + 2.2 * sine(along / 29 + y / 37)];
    }, 10);
    const colour = y < 7 && prng() < 0.4 ? FOAM : blend(WATER, depth);
    yield [stroke(current, tapered(between(prng, 0.6, 2))), faded(colour, 0.6)];
  }
  const sun: Point = [30, -28];
  for (let ray = 0.09; ray < 0.36; ray += between(prng, 0.018, 0.034)) {
    const beam = [
      sun,
      towards(sun, ray, 125),
      towards(sun, ray + between(prng, 0.005, 0.015), 125),
    ];
    yield [beam, downwards(0, 80, [faded(FOAM, 0.3), faded(FOAM, 0)])];
  }
}

function* seabed(prng: Prng): Drawing {
  for (let layer = 0; layer < 3; layer++) {
    const haze = (colour: Colour) => blend([colour, rgb(0x23479a)], 0.62 - layer * 0.31);
    const floor = (x: number) =>
      79 + layer * 7.5 + 2.5 * sine(x / 70 + layer * 0.3 + 0.6) + 0.6 * sine(x / 12);
    for (let x = between(prng, 0, 4), turn = layer; x < 102; x += between(prng, 5, 9)) {
      const colour = haze(CORALS[turn++ % CORALS.length]);
      const root: Point = [x, floor(x) + 1.5];
      const tall = 1 + Math.abs(x - 50) / 45;
      if (turn % 3 === 0) yield* kelp(prng, root, (19 - layer * 5) * tall, haze);
      else if (turn % 4 === 0) yield* posed(sponges(prng, colour), { at: root, size: 6 + tall });
      else yield* coral(prng, root, 0.75, 3 + tall * 0.7, colour);
    }
    yield [below(floor), downwards(76 + layer * 7, 104, palette(0xffe0a3, 0xc9826b).map(haze))];
    for (let x = 0; x < 100; x += between(prng, 0.5, 1.5)) {
      const size = between(prng, 0.3, 1),
        pebble = haze(blend([pick(prng, CORALS), DEEP], prng() * 0.6));
      yield [oval([x, floor(x) + between(prng, 0.5, 9)], size, size * 0.65), pebble];
    }
  }
  for (const at of polygon(14, 96, 58, 96.5, 87, 96)) {
    const tilt = prng(),
      star = trace((t) => towards(at, t + tilt, Math.round(t * 10) % 2 ? 0.7 : 4.2), 10);
    yield [rounded(star.slice(1)), {
      from: at,
      to: towards(at, 0, 3),
      colours: palette(0xffb35c, 0xe0364f),
      rings: true,
    }];
  }
}

function* kelp(
  prng: Prng,
  [x, y]: Point,
  height: number,
  haze: (colour: Colour) => Colour,
): Drawing {
  for (let blade = -1; blade <= 1; blade++) {
    const phase = prng();
    const tall = height * between(prng, 0.65, 1.1);
    const spine = trace((
      t,
    ) => [x + blade * (0.6 + 2.4 * t) + 1.6 * t * sine(t * tall / 13 + phase), y - tall * t]);
    yield [
      stroke(spine, tapered(1.9)),
      downwards(y - tall, y, palette(0xb8f06a, 0x2fb574, 0x12665e).map(haze)),
    ];
    yield [stroke(spine, tapered(0.25)), faded(DEEP, 0.3)];
  }
}

function* coral(prng: Prng, root: Point, angle: number, length: number, colour: Colour): Drawing {
  const tip = towards(root, angle, length);
  const width = 0.2 + length * 0.26;
  yield [stroke([root, tip], width), colour];
  yield [oval(tip, width * 0.55), colour];
  if (length < 1.7) return;
  for (const side of [-1, 1]) {
    const bent = angle + side * between(prng, 0.04, 0.1);
    yield* coral(prng, tip, bent, length * between(prng, 0.66, 0.84), blend([colour, FOAM], 0.08));
  }
}

function* sponges(prng: Prng, colour: Colour): Drawing {
  for (const x of [-0.25, 0.3, 0, -0.5, 0.5]) {
    const top: Point = [x, Math.abs(x) - between(prng, 1, 1.5)];
    const colours = [blend([colour, FOAM], 0.2), colour, blend([colour, DEEP], 0.6)];
    yield [stroke([[x * 0.4, 0], top], (t) => 0.2 + 0.14 * t), downwards(top[1], 0, colours)];
    yield [oval(top, 0.18, 0.1), colours[0]];
    yield [oval(top, 0.12, 0.055), colours[2]];
  }
}

function* jellyfish(prng: Prng, colour: Colour): Drawing {
  yield glow([0, 0], 2, faded(colour, 0.55));
  for (let x = -0.75; x < 0.8; x += 0.19) {
    const phase = prng();
    const length = between(prng, 1.8, 3);
    const thick = Math.abs(x) < 0.3;
    const arm = trace((t) => [x * (1 - 0.3 * t) + 0.16 * t * sine(t * 2 + phase), t * length]);
    yield [
      stroke(arm, tapered(thick ? 0.17 : 0.05)),
      faded(blend([colour, FOAM], prng() * 0.7), 0.85),
    ];
  }
  const bell = [
    ...trace((t) => [cosine(t / 2), -0.9 * sine(t / 2)]),
    ...trace((t) => [2 * t - 1, 0.16 * Math.abs(sine(t * 3))], 48),
  ];
  yield [
    bell,
    downwards(-1, 0.2, [blend([colour, FOAM], 0.75), colour, blend([colour, rgb(0x8a2f9e)], 0.45)]),
  ];
  for (const at of polygon(-0.5, -0.35, -0.1, -0.6, 0.15, -0.28, 0.55, -0.38)) {
    yield [oval(at, 0.1), faded(FOAM, 0.6)];
  }
}

function* fish([skin, stripes]: readonly Colour[]): Drawing {
  const fin = blend([skin, DEEP], 0.22);
  const girth = (x: number) => 0.56 * Math.sqrt(Math.max(1 - x * x, 0)) * (1 + 0.22 * x);
  const slice = (from: number, to: number) => {
    const back = trace((t) => [from + (to - from) * t, -girth(from + (to - from) * t)], 32);
    return [...back, ...back.map(([x, y]): Point => [x, -y]).reverse()];
  };
  yield [rounded(polygon(-0.6, 0, -1.6, -0.75, -1.3, 0, -1.6, 0.75)), fin];
  yield [rounded(polygon(0.6, -0.4, 0, -0.95, -0.85, -0.6, -0.6, -0.1)), fin];
  yield [rounded(polygon(0.3, 0.3, -0.3, 0.9, -0.7, 0.2)), fin];
  yield [slice(-1, 1), skin];
  for (const x of [-0.72, -0.22, 0.3]) {
    yield [slice(x - 0.035, x + 0.215), faded(DEEP, 0.8)];
    yield [slice(x, x + 0.18), stripes];
  }
  yield [slice(-1, 1), downwards(-0.6, 0.6, [faded(FOAM, 0.3), faded(skin, 0), faded(DEEP, 0.35)])];
  yield [rounded(polygon(0.35, 0.1, -0.2, 0, -0.1, 0.45)), fin];
  yield [oval([0.68, -0.12], 0.115), FOAM];
  yield [oval([0.7, -0.12], 0.07), DEEP];
}

function* turtle(): Drawing {
  const skin = downwards(-0.4, 1.1, palette(0xc4e08a, 0x6fb06a, 0x2f7a66));
  yield [rounded(polygon(0.4, 0.1, 0.85, 0.2, 0.95, 0.85, 0.85, 0.9, 0.5, 0.45)), rgb(0x2f7a66)];
  yield [rounded(polygon(-0.55, 0, -1.1, 0.1, -1.5, 0.55, -0.75, 0.4)), skin];
  yield [
    rounded(polygon(0.6, -0.15, 1, -0.2, 1.25, -0.45, 1.65, -0.25, 1.62, 0.02, 1.1, 0.1, 0.6, 0.3)),
    skin,
  ];
  yield [oval([0, 0.08], 0.92, 0.25), downwards(0, 0.35, palette(0xfff0bd, 0xd9b36b))];
  const shell = (
    around: number,
    out: number,
  ): Point => [out * cosine(around / 2), 0.08 - 0.74 * out * sine(around / 2)];
  yield [trace((t) => shell(t, 1)), rgb(0x4a2c2a)];
  for (const [inner, outer, plates] of [[0.03, 0.4, 2], [0.43, 0.78, 5], [0.81, 0.98, 11]]) {
    for (let plate = 0; plate < plates; plate++) {
      const arc = (out: number) => trace((t) => shell((plate + 0.03 + 0.94 * t) / plates, out), 3);
      const from = shell((plate + 0.5) / plates, (inner + outer) / 2);
      const colours = palette(0xf5b94f, 0xc46f2f, 0x8f472b);
      yield [rounded([...arc(inner), ...arc(outer).reverse()]), {
        from,
        to: towards(from, 0, 0.32),
        colours,
        rings: true,
      }];
    }
  }
  yield [rounded(polygon(0.25, 0.1, 0.75, 0.1, 0.5, 0.8, -0.35, 1.2, -0.3, 1.05, 0.15, 0.6)), skin];
  for (
    const at of polygon(
      0.45,
      0.32,
      0.36,
      0.52,
      0.28,
      0.7,
      0.1,
      0.84,
      1.05,
      -0.1,
      1.17,
      -0.22,
      0.95,
      0.02,
      -0.95,
      0.25,
    )
  ) {
    yield [oval(at, 0.055, 0.04), rgb(0x2a6650, 0.55)];
  }
  yield [oval([1.4, -0.21], 0.055), DEEP];
  yield [oval([1.415, -0.23], 0.018), FOAM];
  yield [stroke(polygon(1.6, -0.09, 1.48, -0.05, 1.36, -0.07), 0.018), rgb(0x2a6650)];
}
