// The numbers are written by `deno task fit`.

import type { Rule } from "./linear.ts";

/** For pieces that are as they were cut. Their finest grain, colour above all, tells the most. */
export const CLEAN: readonly Rule[] = [{
  channel: "brightness",
  scale: 1,
  predicts: "levels",
  trends: [0.552, 0.0136],
  spreads: [0.406, 0.0688, 0.0019],
  leastVariance: 0.877,
  weights: [0.207, 0.0134, -0.00783],
}, {
  channel: "blueness",
  scale: 1,
  predicts: "levels",
  trends: [0.756, -0.254],
  spreads: [0.373, 0.0495, 0.0079],
  leastVariance: 2.35,
  weights: [0.321, 0.0569, 0.0237],
}, {
  channel: "redness",
  scale: 1,
  predicts: "levels",
  trends: [0.674, -0.245],
  spreads: [0.268, 0.0882, 0.0107],
  leastVariance: 2.02,
  weights: [0.282, 0.0719, 0.0114],
}, {
  channel: "brightness",
  scale: 1,
  predicts: "steps",
  trends: [0.119, -0.124],
  spreads: [0.054, 0.0105, 0.0402],
  leastVariance: 0.00242,
  weights: [0.111, 0.0488, 0.0369],
}, {
  channel: "blueness",
  scale: 1,
  predicts: "steps",
  trends: [0.194, -0.0445],
  spreads: [0.312, 0.066, 0.137],
  leastVariance: 0.00311,
  weights: [0.519, 0.0487, 0.0496],
}, {
  channel: "redness",
  scale: 1,
  predicts: "steps",
  trends: [0.218, -0.137],
  spreads: [0.262, 0.0437, 0.142],
  leastVariance: 0.00442,
  weights: [0.474, 0.0535, 0.0478],
}, {
  channel: "brightness",
  scale: 4,
  predicts: "levels",
  trends: [0.328, 0.269],
  spreads: [0.11, 0.174, 0.00115],
  leastVariance: 0.01,
  weights: [0.0974, -0.0133, 0.00146],
}, {
  channel: "brightness",
  scale: 4,
  predicts: "slopes",
  trends: [0.998, 0.796],
  spreads: [0.322, 0.275, 0.0281],
  leastVariance: 0.0882,
  weights: [0.292, -0.0126, -0.0045],
}];
