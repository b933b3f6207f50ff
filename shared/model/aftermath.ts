// What a feature leaves behind when it ends, as a rage leaves fatigue.
import type { Content } from './definitions/content'
import type { Ongoing } from './ongoing'

/**
 * What goes on once some have ended. A condition is not added beside itself, or beside a worse one.
 * Where they `ranOut`, its time starts when theirs was up.
 */
export function withAftermath(
  all: Ongoing[],
  ends: (held: Ongoing) => unknown,
  content: Content,
  { ranOut = false } = {},
): Ongoing[] {
  const going = all.filter((held) => !ends(held))
  const has = (wanted: string) =>
    going.some(
      ({ kind, id }) =>
        kind === 'condition' && [id, ...(content.condition.get(id)?.replaces ?? [])].includes(wanted),
    )
  for (const { kind, id, level = 1, secondsLeft = 0 } of all.filter(ends)) {
    const leaves = kind === 'feature' && content.feature.get(id)?.leaves
    if (!leaves || level >= (leaves.below ?? Infinity) || has(leaves.condition)) continue
    const ending = leaves.minutes
      ? { secondsLeft: 60 * leaves.minutes + (ranOut ? secondsLeft : 0) }
      : { untilRest: true }
    going.push({ kind: 'condition', id: leaves.condition, ...ending })
  }
  return going
}
