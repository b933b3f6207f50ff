export const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]

export const median = (samples: number[]) => percentile(samples, 0.5)

/** A miss is reported, never failed: speed depends on the machine. */
export function report(measure: string, detail: string, value: number, limit: number, unit: '×' | 'ms') {
  const verdict = value <= limit ? 'met' : `MISSED by ${Math.round((value / limit - 1) * 100)}%`
  console.log(
    `${measure}: ${value.toFixed(unit === '×' ? 2 : 1)} ${unit} (${detail}). Target ${limit} ${unit}: ${verdict}`,
  )
}
