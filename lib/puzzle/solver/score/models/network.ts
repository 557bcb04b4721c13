// A seam model for damaged rims: a small neural network, a multilayer perceptron, is run at each
// place along a side. It undoes what bled in, and predicts the levels and the texture on the seam.

import type { Pieces } from "../../pieces.ts";
import type { CostWeights, Predictor, Quantity, SeamModel } from "../seam_model.ts";
import { type Matrix, multiplyByTransposed, zeroMatrix } from "./matrix.ts";
import { countPlaces, InputReader } from "./network_inputs.ts";

/** One quantity. The last layer has two units for each: its value, and the log of its variance. */
export interface Output {
  /** The channel in whose contrast it is measured. Without one, it is a plain number. */
  readonly channel?: number;
  /** Whether it is added to that channel's level. */
  readonly isLevel?: boolean;
  readonly sign: number;
  readonly weights: CostWeights;
}

/** The weights of a layer: a string for each unit, with a character for each input. */
export interface StoredLayer {
  /** What the next character adds to a weight. */
  readonly step: number;
  readonly units: readonly string[];
}

/** A network. Each layer is a matrix with a row for each unit, or that in its stored form. */
export interface Network<Layer = Matrix> {
  readonly outputs: readonly Output[];
  readonly layers: readonly Layer[];
}

/** The code of the character for a weight of 0. */
export const ZERO_CODE = 63;
/** Variances stay between these, which keeps the scorer's products finite. */
export const VARIANCES = { least: 0.003, most: 1e5 };
const COLOUR_WEIGHT = 2;

/** A stored network, ready to run. */
export function loadNetwork({ outputs, layers }: Network<StoredLayer>): Network {
  const load = ({ step, units }: StoredLayer): Matrix => ({
    rows: units.length,
    columns: units[0].length,
    values: Float64Array.from(units.join(""), (each) => step * (each.charCodeAt(0) - ZERO_CODE)),
  });
  return { outputs, layers: layers.map(load) };
}

/** Sets what is negative to 0, without a branch that could not be predicted. */
function rectify({ values }: Matrix): void {
  for (let i = 0; i < values.length; i++) values[i] = (values[i] + Math.abs(values[i])) / 2;
}

class NetworkPredictor implements Predictor {
  readonly reader: InputReader;
  /** For each of the reader's readings: its inputs, and then what each layer made of them. */
  readonly activations: readonly Matrix[][];
  readonly #network: Network;

  constructor(pieces: Pieces, network: Network) {
    this.#network = network;
    this.reader = new InputReader(pieces);
    this.activations = this.reader.readings.map(({ inputs }) => [
      inputs,
      ...network.layers.map((layer) => zeroMatrix(inputs.rows, layer.rows)),
    ]);
  }

  quantities(length: number): Quantity[] {
    const count = countPlaces(length);
    return this.#network.outputs.map(({ sign, weights }) => ({ count, sign, weights }));
  }

  predict(side: number, out: Float32Array): void {
    const { layers, outputs } = this.#network;
    const { levels, contrasts } = this.reader.read(side);
    const activations = this.activations[side & 1];
    for (let n = 0; n < layers.length; n++) {
      if (n > 0) rectify(activations[n]);
      multiplyByTransposed(activations[n], layers[n], activations[n + 1]);
    }
    const { rows: places, columns: units, values } = activations[layers.length];
    for (let n = 0, at = 0; n < outputs.length; n++) {
      const { channel, isLevel } = outputs[n];
      for (let place = 0; place < places; place++, at += 2) {
        const cell = place * levels.columns + (channel ?? 0);
        const contrast = channel === undefined ? 1 : contrasts.values[cell];
        const variance = contrast * contrast * Math.exp(values[place * units + 2 * n + 1]);
        out[at] = (isLevel ? levels.values[cell] : 0) + contrast * values[place * units + 2 * n];
        out[at + 1] = Math.min(VARIANCES.least + variance, VARIANCES.most);
      }
    }
  }
}

/** The model that runs a network. */
export function networkModel(network: Network): SeamModel {
  return {
    colourWeight: COLOUR_WEIGHT,
    predictorFor: (pieces) => new NetworkPredictor(pieces, network),
  };
}
