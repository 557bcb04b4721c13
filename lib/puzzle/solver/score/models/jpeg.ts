// The numbers are written by `deno task fit`.

import type { SeamModel } from "../seam_model.ts";

/**
 * For a picture that was saved as JPEG after it was scrambled. Colour has bled between the pieces that
 * lay side by side, so it is read from further in, and corrected by what lay beside it.
 */
export const JPEG: SeamModel = {
  colourWeight: 2,
  predictors: [{
    channel: "brightness",
    scale: 1,
    predicts: "levels",
    beside: 2,
    trends: [-0.123, -0.0059, 0.331, 0.0875, 0.0209],
    spreads: [0.0353, 0.000312, 0.73, 0.261, 0.0232, 0.00355],
    leastVariance: 137,
    weights: [0.67, 0.0316, 0.00264],
  }, {
    channel: "brightness",
    scale: 1,
    predicts: "steps",
    beside: 1,
    trends: [-0.0431, -0.383, -0.0933],
    spreads: [0.00221, 0.34, 0.0724, 0.594],
    leastVariance: 1.01,
    weights: [0.284, 0.000354, 0.00942],
  }, {
    channel: "blueness",
    scale: 2,
    predicts: "levels",
    beside: 3,
    trends: [-0.178, -0.378, -0.00131, -0.428, 0.433, 0.241, -0.0228],
    spreads: [0.291, 0.263, 0.00925, 0.0786, 4.23, 0.329, 0.0421, 0.286],
    leastVariance: 14.1,
    weights: [0.0764, 0.000193, 0.00285],
  }, {
    channel: "redness",
    scale: 2,
    predicts: "levels",
    beside: 3,
    trends: [-0.218, -0.602, -0.0831, -0.367, 0.411, 0.339, 0.0000301],
    spreads: [0.385, 0.101, 0.0016, 0.271, 1.61, 0.312, 0.0558, 0.211],
    leastVariance: 21.1,
    weights: [0.0846, 0.00117, 0.00058],
  }, {
    channel: "brightness",
    scale: 4,
    predicts: "levels",
    beside: 1,
    trends: [0.000449, 0.321, 0.0741, -0.00499],
    spreads: [0.0001, 0.609, 0.0853, 0.00138, 0.000139],
    leastVariance: 0.31,
    weights: [0.481, 0.055, 0.00147],
  }, {
    channel: "brightness",
    scale: 4,
    predicts: "slopes",
    beside: 1,
    trends: [0.0174, 3.26, 1.25, 0.473],
    spreads: [0.000101, 0.991, 0.304, 0.0309, 1.04],
    leastVariance: 0.0027,
    weights: [0.0998, 0.0001, 0.0241],
  }, {
    channel: "blueness",
    scale: 4,
    predicts: "levels",
    beside: 2,
    trends: [-0.129, -0.0247, -0.473, 0.506, -0.212, 0.331],
    spreads: [0.0523, 0.00144, 0.378, 0.787, 0.0968, 0.0626, 0.0946],
    leastVariance: 0.32,
    weights: [0.0783, 0.000136, 0.00271],
  }, {
    channel: "redness",
    scale: 4,
    predicts: "levels",
    beside: 2,
    trends: [-0.107, -0.0287, -0.67, 0.206, 0.038, 0.0349],
    spreads: [0.00496, 0.000205, 0.0977, 0.324, 0.296, 0.037, 0.0361],
    leastVariance: 0.403,
    weights: [0.144, 0.000912, 0.000355],
  }, {
    channel: "blueness",
    scale: 4,
    predicts: "slopes",
    beside: 2,
    trends: [-0.141, -0.0518, -0.623, 1.01, 0.896, 0.392],
    spreads: [0.0143, 0.000393, 0.0435, 0.522, 0.118, 0.305, 1.05],
    leastVariance: 73.8,
    weights: [0.0855, 0.00118, 0.00918],
  }, {
    channel: "redness",
    scale: 4,
    predicts: "slopes",
    beside: 2,
    trends: [0.271, 0.0875, 1.08, 0.386, -0.194, -0.521],
    spreads: [0.0341, 0.00406, 0.0854, 0.022, 0.0209, 0.0114, 3.99],
    leastVariance: 67.4,
    weights: [0.0508, 0.00111, 0.0203],
  }],
};
