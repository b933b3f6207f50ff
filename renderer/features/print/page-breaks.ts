// Where a sheet's pages begin, so that none is left nearly empty.

export interface Measured {
  /** As a share of a page. */
  height: number
  /** It is the first of a side, which had better start a page. */
  startsSide: boolean
}

/** Bands that start a page together. If they are longer than a page, the browser breaks them where it can. */
export interface Run {
  from: number
  /** The first band after it. */
  to: number
  /** The share of its last page that is free. */
  spare: number
  runsOn: boolean
}

/** What running on may lose at each page's foot, where a row is never split. */
const LOST_AT_A_BREAK = 0.04

const COST = { page: 0.3, breakWithinSide: 0.6, sideWithinPage: 0.25, breakWithinBand: 0.45 }

/** It grows fast, once a page is less than half full. */
const costOfThin = (filled: number) => 20 * Math.max(0, 0.5 - filled) ** 2

function runOf(bands: Measured[], from: number, to: number) {
  const own = bands.slice(from, to)
  const height = own.reduce((total, band) => total + band.height, 0)
  const breaks = Math.max(0, Math.ceil((height - 1) / (1 - LOST_AT_A_BREAK)))
  const filled = height - breaks * (1 - LOST_AT_A_BREAK)
  const cost =
    COST.page +
    breaks * (COST.page + COST.breakWithinBand) +
    (own[0]!.startsSide ? 0 : COST.breakWithinSide) +
    COST.sideWithinPage * own.slice(1).filter(({ startsSide }) => startsSide).length +
    costOfThin(filled)
  return { run: { from, to, spare: 1 - filled, runsOn: breaks > 0 }, cost }
}

/** The cheapest way to share the bands out, in their order. */
export function runsOf(bands: Measured[]): Run[] {
  const best = [{ cost: 0, runs: [] as Run[] }]
  for (let to = 1; to <= bands.length; to++) {
    const ways = best.map((before, from) => {
      const { run, cost } = runOf(bands, from, to)
      return { cost: before.cost + cost, runs: [...before.runs, run] }
    })
    best.push(ways.reduce((cheapest, way) => (way.cost < cheapest.cost ? way : cheapest)))
  }
  return best.at(-1)!.runs
}
