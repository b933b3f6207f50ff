const POINTS = 10

/** Ten values for a chain's chart, a whole number of checks apart, that reach `wanted` but never pass `max`. */
export function chainLengths(free: number, perCheck: number, wanted: number, max: number): number[] {
  const checks = Math.ceil((wanted - free) / perCheck)
  const stride = perCheck * Math.max(1, Math.ceil(checks / POINTS))
  const lengths = Array.from({ length: POINTS }, (_, index) => Math.min(max, free + stride * (index + 1)))
  return [...new Set(lengths)]
}
