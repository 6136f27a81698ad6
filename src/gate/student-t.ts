const STEPS = 400;

/** Simpson's rule for cos^power from 0 to `angle`. */
function cosineIntegral(power: number, angle: number): number {
  let total = 0;
  for (let step = 0; step <= STEPS; step++) {
    const weight = step === 0 || step === STEPS ? 1 : 2 + 2 * (step % 2);
    total += weight * Math.cos((angle * step) / STEPS) ** power;
  }
  return (total * angle) / STEPS / 3;
}

/** Γ(x + ½) / Γ(x): an asymptotic series, after stepping x up to where that is exact. */
function gammaRatio(x: number): number {
  if (x < 50) return (gammaRatio(x + 1) * x) / (x + 0.5);
  return Math.sqrt(x) * Math.exp(-1 / (8 * x) + 1 / (192 * x ** 3) - 1 / (640 * x ** 5));
}

/**
 * The quantile of Student's t, for a probability from ½ to 0.975 and 1 or more degrees of freedom. With t = √ν tan θ
 * the density is a multiple of cos^(ν−1) θ, whose integral is concave, so Newton's method climbs to θ from 0.
 */
export function tQuantile(probability: number, freedom: number): number {
  const wanted = ((probability - 0.5) * Math.sqrt(Math.PI)) / gammaRatio(freedom / 2);
  let angle = 0;
  for (let round = 0; round < 10; round++) {
    angle += (wanted - cosineIntegral(freedom - 1, angle)) / Math.cos(angle) ** (freedom - 1);
  }
  return Math.sqrt(freedom) * Math.tan(angle);
}
