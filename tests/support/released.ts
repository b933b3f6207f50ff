// Compares an answer with the one that the release gave, as a program written against the release would.

export interface Difference {
  /** From the top of the answer: `value.weapons[1].thac0.value`. */
  path: string
  /** What went wrong, without the figures, so that like differences can be grouped. */
  kind: string
  detail: string
}

/** Fields written for people, with all that is under them. They may be reworded. */
const PROSE = new Set([
  'abilityNotes',
  'description',
  'label',
  'message',
  'notes',
  'reminders',
  'saveNotes',
  'summary',
  'text',
])

/** Lists whose order means nothing, and the fields that tell their entries apart. */
const SETS: [path: RegExp, fields: string[]][] = [
  [/^value\.(problems|waived)$/, ['code', 'key', 'extent']],
  [/\.(situational|situationalSaves\.\w+)$/, ['situation', 'amount']],
]

const typeOf = (data: unknown) => (data === null ? 'null' : Array.isArray(data) ? 'list' : typeof data)
const shown = (data: unknown) => JSON.stringify(data)?.slice(0, 100) ?? 'nothing'
/** A sum or product taken in another order may differ in its last digits. */
const near = (a: number, b: number) => Math.abs(a - b) < 1e-9
const isText = (data: unknown) => typeof data === 'string' && data !== ''

export function differencesBetween(released, current): Difference[] {
  const found: Difference[] = []
  const report = (path: string, kind: string, detail: string) => void found.push({ path, kind, detail })

  function compareSets(was, now, path: string, fields: string[]) {
    const setOf = (list) => new Set<string>(list.map((entry) => JSON.stringify(entry, fields)))
    const [before, after] = [setOf(was), setOf(now)]
    for (const entry of before) if (!after.has(entry)) report(path, 'lost an entry', entry)
    for (const entry of after) if (!before.has(entry)) report(path, 'gained an entry', entry)
    for (const field of Object.keys(was[0] ?? {}).filter((name) => typeof was[0][name] === 'string')) {
      if (!now.every((entry) => typeof entry?.[field] === 'string'))
        report(`${path}[].${field}`, 'is no longer text', `now ${shown(now)}`)
    }
  }

  function compareExplained(was, now, path: string) {
    const { lines, ...rest } = was
    compare(rest, now, path, false)
    if (!Array.isArray(now.lines)) return report(`${path}.lines`, 'is gone', `now ${shown(now.lines)}`)
    const isLine = (line) =>
      typeof line?.amount === 'number' && typeof line.label === 'string' && typeof line.source === 'string'
    if (!now.lines.every(isLine))
      return report(`${path}.lines`, 'lack a label, an amount or a source', shown(now.lines))
    const total = now.lines.reduce((sum, { amount }) => sum + amount, 0)
    if (!near(total, now.value)) report(`${path}.lines`, 'do not add up', `${total}, not ${now.value}`)
  }

  function compare(was, now, path: string, prose: boolean): void {
    const differs = (kind: string) => report(path, kind, `was ${shown(was)}, now ${shown(now)}`)
    const type = typeOf(was)
    if (now === undefined) return differs('is gone')
    if (type !== typeOf(now)) return differs(`changed from ${type} to ${typeOf(now)}`)

    if (type === 'list') {
      if (prose) {
        if (!now.every(isText) || (was.length > 0 && now.length === 0)) differs('is no longer text')
        return
      }
      const set = SETS.find(([pattern]) => pattern.test(path))
      if (set) return compareSets(was, now, path, set[1])
      was.forEach((entry, index) => compare(entry, now[index], `${path}[${index}]`, false))
    } else if (type === 'object') {
      if (Array.isArray(was.lines)) return compareExplained(was, now, path)
      for (const name of Object.keys(was))
        compare(was[name], now[name], path ? `${path}.${name}` : name, prose || PROSE.has(name))
    } else if (prose && type === 'string') {
      if (isText(was) && !isText(now)) differs('is no longer text')
    } else if (type === 'number' ? !near(was, now) : was !== now) {
      differs('changed')
    }
  }

  // Where a request is refused by one and answered by the other, that is the only difference worth telling.
  if (released.ok === current.ok) compare(released, current, '', false)
  else if (released.ok) report('ok', 'is now a refusal', shown(current.error))
  else report('ok', 'is no longer a refusal', `was ${shown(released.error)}`)
  return found
}
