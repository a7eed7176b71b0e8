import { quantile } from './numbers.js';

/** Brightness, blueness and redness. The last two count for less, since JPEG smears them. */
export type Colour = [number, number, number];

export const colourDistance = (a: Colour, b: Colour): number =>
  Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);

export const medianColour = (colours: Colour[]): Colour =>
  [0, 1, 2].map((n) =>
    quantile(
      colours.map((colour) => colour[n]),
      0.5,
    ),
  ) as Colour;

/** A part of the picture at some resolution. A place is `y * width + x`. */
export class Raster {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(3 * width * height);
  }

  colourAt(place: number): Colour {
    const { values } = this;
    return [values[3 * place], values[3 * place + 1], values[3 * place + 2]];
  }

  meanOf(places: readonly number[]): Colour {
    const mean: Colour = [0, 0, 0];
    for (const place of places) {
      for (let n = 0; n < 3; n++) mean[n] += this.values[3 * place + n] / places.length;
    }
    return mean;
  }

  /** At none of those places does a value of the other differ by more than `tolerance`. */
  isLike(other: Raster, places: readonly number[], tolerance: number): boolean {
    const { values } = this;
    for (const place of places) {
      for (let at = 3 * place; at < 3 * place + 3; at++) {
        if (Math.abs(values[at] - other.values[at]) > tolerance) return false;
      }
    }
    return true;
  }

  /** For each place. */
  distancesFrom([brightness, blueness, redness]: Colour): Float32Array {
    const { values } = this;
    const distances = new Float32Array(this.width * this.height);
    for (let place = 0; place < distances.length; place++) {
      const at = 3 * place;
      distances[place] = Math.sqrt(
        (values[at] - brightness) ** 2 +
          (values[at + 1] - blueness) ** 2 +
          (values[at + 2] - redness) ** 2,
      );
    }
    return distances;
  }

  /** How far the colours at two places are apart. */
  distance(from: number, to: number): number {
    const { values } = this;
    const brightness = values[3 * from] - values[3 * to];
    const blueness = values[3 * from + 1] - values[3 * to + 1];
    const redness = values[3 * from + 2] - values[3 * to + 2];
    return Math.sqrt(brightness * brightness + blueness * blueness + redness * redness);
  }
}
