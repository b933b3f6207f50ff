// What a feature leaves behind when it ends, as a rage leaves fatigue.
import type { Content } from './definitions/content'
import type { Ongoing } from './ongoing'

/** What goes on once some have ended. A condition is not added beside itself, or beside a worse one. */
export function withAftermath(all: Ongoing[], ends: (held: Ongoing) => unknown, content: Content): Ongoing[] {
  const going = all.filter((held) => !ends(held))
  const has = (wanted: string) =>
    going.some(
      ({ kind, id }) =>
        kind === 'condition' && [id, ...(content.condition.get(id)?.replaces ?? [])].includes(wanted),
    )
  for (const { kind, id, level = 1 } of all.filter(ends)) {
    const leaves = kind === 'feature' && content.feature.get(id)?.leaves
    if (leaves && level < (leaves.below ?? Infinity) && !has(leaves.condition))
      going.push({ kind: 'condition', id: leaves.condition, untilRest: true })
  }
  return going
}
