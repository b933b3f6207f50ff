import { character, itemFrom } from './characters'

const scoresOf = (which, score) =>
  Object.fromEntries(Object.keys(character(which).abilities).map((name) => [name, score]))

/** A human fighter 1 with nothing, whose scores give nothing. */
export const plain = (system, { abilities, ...change } = {}) => {
  const which = system === 'd20' ? 'guide' : 'fighter'
  const { format, version, name } = character(which)
  return {
    format,
    version,
    system,
    name,
    race: 'human',
    classes: [{ id: 'fighter', level: 1 }],
    abilities: { ...scoresOf(which, 10), ...abilities },
    ...change,
  }
}

/** A worn item of one's own. */
export const charm = (name, ...bonuses) => ({ name, worn: true, bonuses })

export const worn = (system, ...ids) => ids.map((id) => ({ ...itemFrom(id, system), worn: true }))

/** The bonuses that lost, as "label: reason". */
export const lost = ({ ignored = [] }) => ignored.map(({ label, reason }) => `${label}: ${reason}`)

/** The bonuses that wait, as "amount situation". */
export const waiting = ({ situational = [] }) =>
  situational.map(({ amount, situation }) => `${amount} ${situation}`)

/** Every number, word and flag of a sheet by its place, with each sum as its value alone. */
export function figuresOf(part, path = ''): Record<string, unknown> {
  if (typeof part !== 'object' || part === null) return { [path]: part }
  if ('lines' in part) return { [path]: part.value, [`${path}.waiting`]: waiting(part).sort().join() }
  return Object.assign(
    {},
    ...Object.entries(part).map(([name, each]) => figuresOf(each, path ? `${path}.${name}` : name)),
  )
}

/** The numbers among those. */
export const numbersOf = (sheet) =>
  Object.fromEntries(
    Object.entries(figuresOf(sheet)).filter(
      ([path, value]) => typeof value === 'number' || path.endsWith('.waiting'),
    ),
  )

/** By how much each of the named figures moved, for those that did. */
export const moved = (before: Record<string, number>, after: Record<string, number>) =>
  Object.fromEntries(
    Object.keys(before).flatMap((name) =>
      after[name] === before[name] ? [] : [[name, after[name] - before[name]]],
    ),
  )
