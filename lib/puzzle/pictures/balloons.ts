import { pick, type Prng } from "../../random.ts";
import {
  below,
  box,
  cosine,
  oval,
  type Point,
  polygon,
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

const SUN: Point = [69, 59];
const SKY = palette(0x23408e, 0x3f78c4, 0x8fb0dc, 0xf3b3b0, 0xffc27d, 0xffe7a3);
const FIELDS = palette(
  0x8fbf4d,
  0xe9c34f,
  0x4f9d57,
  0xc9d35c,
  0x9a72c4,
  0xe0894a,
  0x2f8660,
  0x6fb55a,
);

/** Hot-air balloons over mountains and fields, at sunrise. */
export function* balloons(prng: Prng): Drawing {
  yield* sky(prng);
  yield* mountains(prng);
  yield* fields(prng);
  const fleet: [Point, number, Colour[]][] = [
    [[53, 47], 3.2, palette(0x7b4bb7, 0xffe9c7)],
    [[8, 52], 4, palette(0xf28c28, 0xfff1d6, 0x1f8a9e)],
    [[91, 45], 4.6, palette(0x2f9e6b, 0xfff1d6, 0xf7c531)],
    [[53, 9], 4.8, palette(0xf7c531, 0xf2762e)],
    [[8, 9], 3.6, palette(0xff8fab, 0xfff1d6, 0xc9366f)],
    [[75, 22], 11, palette(0x0f8b9d, 0xfff1d6, 0x1d3f8f, 0x58cfc4)],
    [[30, 29], 17, palette(0xd92b3f, 0xf5792b, 0xfcc433, 0xfff1d6, 0x1c9aa8, 0x5b3a9b)],
  ];
  for (const [at, size, colours] of fleet) {
    yield* posed(balloon(colours), { at, size, tilt: between(prng, -0.012, 0.012) });
  }
}

function* sky(prng: Prng): Drawing {
  yield [FRAME, { from: [30, -4], to: [50, 72], colours: SKY }];
  for (const [x, y] of scatter(prng, 3.4, [-3, 68])) {
    const height = (y + 4 + (x - 30) * 0.26) / 81 + between(prng, -0.16, 0.16);
    const wind = trace((t) => {
      const along = x + 15 * (t - 0.5);
      return [along, y + 3 * sine(along / 55 + y / 70) - 3 * (t - 0.5)];
    }, 10);
    yield [stroke(wind, tapered(between(prng, 0.7, 2.2))), faded(blend(SKY, height), 0.6)];
  }
  for (let ray = 0; ray < 1; ray += 1 / 22) {
    const colours = [rgb(0xfff3c4, 0.3), rgb(0xfff3c4, 0.04)];
    const beam = [SUN, towards(SUN, ray, 110), towards(SUN, ray + 0.019, 110)];
    yield [beam, { from: SUN, to: towards(SUN, ray, 70), colours }];
  }
  yield glow(SUN, 30, rgb(0xfff0b3));
  yield [oval(SUN, 6.5), downwards(53, 65, palette(0xffffff, 0xffe98f, 0xffb04d))];
  const clouds = polygon(92, 9, 34, 6, 3, 27, 58, 33, 96, 33, 14, 45, 42, 55);
  for (const at of clouds) {
    yield* posed(cloud(prng), { at, size: between(prng, 9, 13), tilt: -0.01 });
  }
}

function* cloud(prng: Prng): Drawing {
  for (const [lift, top, bottom] of [[0.1, 0xfffaf0, 0xf0b5c0], [0, 0xffeadb, 0xc39bd0]]) {
    for (let x = -0.9; x < 1; x += between(prng, 0.2, 0.34)) {
      const radius = (1.15 - Math.abs(x)) * between(prng, 0.2, 0.32) + lift;
      const puff = trace(
        (t) => [x + 1.25 * radius * cosine(t), radius * sine(t) * (t < 0.5 ? 0.25 : 1)],
        32,
      );
      yield [puff, downwards(-0.35 - lift, 0.12, palette(top, bottom))];
    }
  }
}

function* mountains(prng: Prng): Drawing {
  const peaks = [[97, 55, 13], [84, 61, 12], [20, 53, 17], [2, 58, 13], [38, 59, 14], [55, 64, 12]];
  for (const [x, y, size] of peaks) yield* posed(peak(prng, x < SUN[0]), { at: [x, y], size });
  const foothills = (x: number) => 71 + 2.2 * sine(x / 47 + 0.4) + 0.8 * sine(x / 13);
  yield [below(foothills, 85), downwards(68, 79, palette(0x3f6f9c, 0x9cc0b4))];
  for (let x = 0; x < 100; x += between(prng, 0.5, 1.7)) {
    const colour = blend(palette(0x2b527f, 0x4c8591), prng());
    yield* posed(pine(colour), {
      at: [x, foothills(x) + between(prng, 0.4, 4)],
      size: between(prng, 1.6, 3),
    });
  }
}

function* peak(prng: Prng, sunIsRight: boolean): Drawing {
  const slope = (lean: number) =>
    trace((t) => [lean * t + (t && between(prng, -0.09, 0.09)), 1.4 * t], 9);
  const ridge = slope(between(prng, -0.2, 0.2));
  for (const lean of [-1.7, 1.7]) {
    const lit = lean > 0 === sunIsRight;
    const side = slope(lean);
    const rock = lit
      ? palette(0xe58f94, 0xb583b5, 0xf3c0a6)
      : palette(0x57509c, 0x6b69ad, 0xc4a3bd);
    yield [[...side, ...ridge.toReversed()], downwards(0, 1.3, rock)];
    const snowline = trace(
      (t) => [side[2][0] * (1 - t) + ridge[3][0] * t, between(prng, 0.26, 0.5)],
      4,
    );
    const snow = [...side.slice(0, 3), ...snowline.slice(1), ...ridge.slice(0, 4).reverse()];
    yield [snow, rgb(lit ? 0xfff3e3 : 0xbfc0ec)];
  }
}

function* fields(prng: Prng): Drawing {
  for (let row = 0; row < 5; row++) {
    const brow = (x: number) =>
      77 + row * (2.8 + row * 0.45) + (1.6 + row * 0.3) * sine(x / 83 + row * 0.37);
    for (let left = -30, turn = row * 3; left < 110; turn++) {
      const width = between(prng, 10, 17) + row * 2;
      const lean = (left - 55) / 4 + 9 * sine(row * 0.4);
      const spot = (across: number, down: number): Point => {
        const x = left + width * across + lean * down;
        return [x, brow(x) + 12 * down];
      };
      const crop = FIELDS[turn % FIELDS.length];
      const dark = blend([crop, rgb(0x143d45)], 0.45);
      const patch = [...trace((t) => spot(1.5 * t, 0)), spot(1.5, 1), spot(0, 1)];
      yield [patch, {
        from: spot(0.5, 0),
        to: spot(0.4, 1),
        colours: [blend([crop, rgb(0xffe7a3)], 0.3), dark],
      }];
      for (let furrow = 0, gap = between(prng, 0.09, 0.2); furrow < 1; furrow += gap) {
        yield [stroke(trace((t) => spot(furrow, t), 6), (t) => 0.25 + t * 0.9), faded(dark, 0.4)];
      }
      left += width;
    }
    for (let x = between(prng, 0, 9); x < 100; x += prng() < 0.6 ? 1.7 : between(prng, 6, 19)) {
      const size = between(prng, 2, 3.2) + row * 0.8;
      const at: Point = [x, brow(x) + 0.7];
      const leaves = pick(prng, palette(0x1d5c4d, 0x27734f, 0x17494b));
      yield* posed(prng() < 0.13 ? cottage() : pine(leaves), { at, size });
    }
  }
  for (const at of scatter(prng, 2.3, [94, 101])) {
    yield [
      oval(at, between(prng, 0.3, 0.7)),
      pick(prng, palette(0xf0483e, 0xfff1d6, 0xfcc433, 0xff8fab)),
    ];
  }
}

function* pine(colour: Colour): Drawing {
  const half = polygon(0, -1.2, 0.2, -0.75, 0.1, -0.76, 0.3, -0.4, 0.17, -0.42, 0.38, -0.05, 0, 0);
  yield [[...half, ...half.map(([x, y]): Point => [-x, y]).reverse()], colour];
  yield [half, rgb(0xffe7a3, 0.2)];
}

function* cottage(): Drawing {
  yield [box([-0.5, -0.45], [1, 0.5]), rgb(0xfff1d6)];
  yield [polygon(-0.6, -0.42, -0.35, -0.8, 0.35, -0.8, 0.6, -0.42), rgb(0xc9432f)];
  for (const x of [-0.32, 0.14]) yield [box([x, -0.3], [0.18, 0.2]), rgb(0x3a3560)];
}

function* balloon(colours: readonly Colour[]): Drawing {
  const GORES = 12;
  const BANDS = 7;
  // A sphere that narrows to a neck. `around` runs from the left edge to the right.
  const skin = (around: number, down: number): Point => {
    const neck = Math.max(down - 0.55, 0) / 0.45;
    const radius = sine(down * 0.44) * (1 - 0.42 * neck * neck);
    const y = -cosine(down * 0.44) + 0.36 * neck * neck;
    return [-radius * cosine(around / 2), y - 0.09 * radius * sine(around / 2)];
  };
  for (const x of [-0.2, -0.07, 0.07, 0.2]) {
    yield [stroke(polygon(x, 1.25, x * 0.6, 1.56), 0.014), rgb(0x40283a)];
  }
  yield glow([0, 1.36], 0.24, rgb(0xffd24d));
  yield [polygon(-0.14, 1.54, 0.14, 1.54, 0.11, 1.75, -0.11, 1.75), {
    from: [-0.14, 0],
    to: [0.14, 0],
    colours: palette(0x5e3524, 0xc98a4b),
  }];
  yield [box([-0.155, 1.52], [0.31, 0.045]), rgb(0x40283a)];
  for (let gore = 0; gore < GORES; gore++) {
    const left = gore / GORES;
    const right = (gore + 1) / GORES;
    const zigzag = gore % 2 ? 0.035 : -0.035;
    for (let band = 0; band < BANDS; band++) {
      const edge = (around: number, shift: number) => {
        const top = band && (band + 0.6) / (BANDS + 0.6) + shift;
        return trace((t) => skin(around, top + (1 - top) * t), 16);
      };
      const colour = colours[(colours.length > 3 ? band : gore) % colours.length];
      const shaded = blend([colour, rgb(0x40283a)], gore % 2 * 0.09);
      yield [[...edge(left, zigzag), ...edge(right + 0.004, -zigzag).reverse()], shaded];
      if (colours.length <= 3) break;
    }
  }
  const envelope = [
    ...trace((t) => skin(0, t)),
    ...trace((t) => skin(t, 1)),
    ...trace((t) => skin(1, 1 - t)),
  ];
  const light = [rgb(0xffffff, 0.4), rgb(0xffe7a3, 0.05), rgb(0x2a1f5c, 0.12), rgb(0x2a1f5c, 0.55)];
  yield [envelope, { from: [0.42, -0.25], to: [-1.2, 0.1], colours: light, rings: true }];
}
