/** A broken rule. It is reported, and never stops the sheet or a roll. */
export interface Problem {
  code: string
  message: string
  /** Tells this problem from others of its code. A waiver names it. */
  key: string
  /** How far the rule is broken, where that can grow. A waiver covers no more than it was given for. */
  extent: number
}

/** The user's word that a problem may stand. */
export interface Waiver {
  problem: string
  extent?: number
  note: string
}

export type WaivedProblem = Problem & { note: string }

export const problem = (code: string, subject: string, message: string, extent = 1): Problem => ({
  code,
  message,
  key: `${code}:${subject}`,
  extent,
})

export function applyWaivers(all: Problem[], waivers: readonly Waiver[] = []) {
  const problems: Problem[] = []
  const waived: WaivedProblem[] = []
  for (const each of all) {
    const waiver = waivers.find(({ problem, extent = 1 }) => problem === each.key && extent >= each.extent)
    if (waiver) waived.push({ ...each, note: waiver.note })
    else problems.push(each)
  }
  return { problems, waived }
}

/** What an edit would break, or break further. */
export const newProblems = (before: Problem[], after: Problem[]): Problem[] =>
  after.filter((next) => !before.some((old) => old.key === next.key && old.extent >= next.extent))

export function withWaivers<W extends Waiver>(waivers: readonly W[] = [], problems: Problem[], note: string) {
  const kept = waivers.filter((waiver) => !problems.some(({ key }) => key === waiver.problem))
  return [...kept, ...problems.map(({ key, extent }) => ({ problem: key, extent, note }))]
}

/** Lets a list of problems state its conditions in place. */
export const found = (maybe: (Problem | false | null | undefined)[]): Problem[] =>
  maybe.filter((each): each is Problem => Boolean(each))
