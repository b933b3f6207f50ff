// Roll20's class boxes hold a group and a level. The class itself, with its XP, is in a list of its own.
import { adnd2eContent } from '../../games/adnd2e/content'
import type { ClassLevel } from '../../model/character-base'
import { adnd2eClassId, classesOf, experienceOf, quoted } from './cells'
import { nameKey } from './names'
import type { Warn } from './picks'

const GROUPS = ['warrior', 'wizard', 'priest', 'rogue']

const groupOf = (name: string): string | undefined =>
  adnd2eContent().class.get(adnd2eClassId(name) ?? '')?.group

export function classesIn(
  boxes: { name: string; level: string }[],
  experience: { name: string; xp: string }[],
  warn: Warn,
  orWarn: <T>(work: () => T) => T | undefined,
): Partial<ClassLevel>[] {
  const free = new Set(experience)
  const take = (test: (name: string) => boolean) =>
    [...free].find((row) => test(row.name) && free.delete(row))
  // An empty box shows its group as a hint, so some fill in only the level below it.
  const filled = boxes.flatMap(({ name, level }, place) =>
    name || Number(level) > 0 ? { name: name || (GROUPS[place] ?? 'Psionicist'), level } : [],
  )
  const rows = filled.map(({ name }) =>
    take((listed) =>
      GROUPS.includes(nameKey(name))
        ? groupOf(listed) === nameKey(name)
        : (adnd2eClassId(listed) ?? nameKey(listed)) === (adnd2eClassId(name) ?? nameKey(name)),
    ),
  )
  // A class that is on no list has no group to be found by.
  const paired = filled.map((box, index) => ({ ...box, row: rows[index] ?? take((name) => !groupOf(name)) }))
  const all = paired.length ? paired : experience.map((row) => ({ name: row.name, level: '', row }))
  for (const { name } of paired.length ? free : [])
    warn(`The class ${quoted(name)} has experience but no level on the sheet. It is left out.`)

  return all.flatMap(({ name: inBox, level, row }) => {
    const isGroup = GROUPS.includes(nameKey(inBox))
    const name = (isGroup && row?.name) || inBox
    if (isGroup && !row)
      warn(`The sheet gives only the group ${quoted(inBox)}. It is read as ${adnd2eClassId(inBox)}.`)
    const classes = orWarn(() => classesOf(name, level, warn)) ?? classesOf(name, '', warn)
    const xp = row?.xp ? orWarn(() => experienceOf(row.xp)) : undefined
    return classes.map((each) => (xp ? { ...each, xp } : each))
  })
}
