export const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1]

/** How often each subject is measured. ROUNDS sets it for all. */
export const rounds = (usual: number) => Number(process.env.ROUNDS ?? usual)

export const median = (samples: number[]) => percentile(samples, 0.5)

/** A miss is reported, never failed: speed depends on the machine. */
export function report(
  measure: string,
  detail: string,
  value: number,
  limit: number,
  unit: '×' | 'ms' | 'MB',
) {
  const verdict = value <= limit ? 'met' : `MISSED by ${Math.round((value / limit - 1) * 100)}%`
  console.log(
    `${measure}: ${value.toFixed(unit === '×' ? 2 : 1)} ${unit} (${detail}). Target ${limit} ${unit}: ${verdict}`,
  )
}

/** One median against another's. */
export function compare(
  measure: string,
  own: number[],
  [name, other]: [string, number[]],
  limit: number,
  unit = 'ms',
) {
  const written = (samples: number[]) => `${median(samples).toFixed(median(samples) < 100 ? 1 : 0)} ${unit}`
  report(measure, `${written(own)}, ${name} ${written(other)}`, median(own) / median(other), limit, '×')
}
