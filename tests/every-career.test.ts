// Every race with every class, from level 1 to 20 by Level up, with every choice made on the way.
import { describe, expect, test } from 'vitest'
import { pickFeature } from '@shared/character/commands/choices'
import { levelUp } from '@shared/character/levelling'
import { contentFor, editing, GAMES, SETTINGS, sheetOf } from '@shared/games'
import { admits, choiceOptions, lackFor } from '@shared/model/feature-choices'
import { plain } from './support/bonuses'
import { stored } from './support/characters'

const RULES = {}
const TOP_LEVEL = 20

const done = (command, who) => command(editing(who, RULES)).character

/** `turn` moves the picks along their lists, so that between them the races take most of each list. */
function withChoicesMade(who, turn) {
  const [sheet, content] = [sheetOf(who, RULES), contentFor(who, RULES)]
  for (const row of sheet.features.filter(({ picks }) => picks?.left > 0)) {
    const open = choiceOptions(row, content)
      .filter((option) => !lackFor(option, who, sheet, content))
      .flatMap(({ id, specialty }) =>
        (specialty ? (specialty.among ?? ['Oak']) : [undefined]).map((each) => [id, each]),
      )
      .filter(([id, specialty]) => admits(who, row.feature, content, id, specialty))
    if (open.length)
      return withChoicesMade(done(pickFeature(row.feature, ...open[turn % open.length]), who), turn + 1)
  }
  return who
}

const WORDS = new Set(['name', 'label', 'text', 'message', 'figure', 'description', 'situation', 'reason'])
const UNFINISHED = /\{\}|undefined|NaN|\[object/

/** Each number that is none, and each word for people that shows a gap or an id. */
function blemishesIn(part, ids, field = '', found = []) {
  if (typeof part === 'number' && Number.isNaN(part)) found.push(`${field} is NaN`)
  else if (typeof part === 'string' && WORDS.has(field)) {
    if (UNFINISHED.test(part) || (field !== 'situation' && ids.has(part))) found.push(`${field}: ${part}`)
  } else if (typeof part === 'object' && part)
    for (const [name, each] of Object.entries(part)) blemishesIn(each, ids, name, found)
  return found
}

const WORLDS = [
  ...Object.keys(GAMES).map((system) => [system, stored(plain(system)), []]),
  ...SETTINGS.map(({ id, system, paths }) => [id, stored(plain(system, { setting: id })), paths]),
]

describe.each(WORLDS)('in %s', (_, first, paths) => {
  const abilities = Object.fromEntries(Object.keys(first.abilities).map((name) => [name, 17]))
  const content = contentFor(first, RULES)
  const ids = new Set(
    Object.values(content).flatMap((list) => [...list.keys()].filter((id) => id.includes('-'))),
  )
  let careers = 0

  test.each([...content.class.keys()])('a %s of any race has a whole sheet at every level', (classId) => {
    ;[...content.race.keys()].forEach((race, place) => {
      // The heroic paths take turns, so each is walked several times.
      const heroicPath = paths[careers++ % paths.length]?.id
      let who = { ...first, abilities, race, heroicPath, classes: [{ id: classId, level: 1 }] }
      for (let level = 1; level <= TOP_LEVEL; level++) {
        if (level > 1) who = done(levelUp({ classId, ability: 'wisdom' }), who)
        who = withChoicesMade(who, place * 3)
        const sheet = sheetOf(who, RULES)
        const unknown = sheet.problems
          .filter(({ code }) => code.startsWith('unknown-'))
          .map(({ message }) => message)
        const which = `${race} ${heroicPath ?? ''} ${classId} ${level}`
        expect([...unknown, ...blemishesIn(sheet, ids)], which).toEqual([])
        expect(sheet.level).toBe(level)
      }
    })
  })
})
