import { describe, expect, test } from 'vitest'
import { numbersOf, plain } from '@tests/support/bonuses'
import { after, itemFrom, sheet } from '@tests/support/characters'
import { addItem, wearItem } from '../character/commands/gear'
import { putOn } from '../character/commands/ongoing'
import { GAMES } from '../games'
import { kindsIn, storedIn, withStored } from '../model/definitions/content'
import { houseRulesSchema } from '../model/house-rules'
import { withDefinitionsCarried } from './carried'
import { asEdited, detailsOf, formOf } from './describe'
import { copiedFrom, withDefinition } from './editing'
import { faultsIn } from './faults'

const lists = Object.values(GAMES).flatMap(({ system }) =>
  kindsIn(system)
    .filter((kind) => kind !== 'kit')
    .map((kind) => [system, kind]),
)

/** A character who has this entry, with enough else for it to show. */
function holder(system, kind, id, rules, original = id) {
  const scores = Object.fromEntries(Object.keys(plain(system).abilities).map((name) => [name, 16]))
  const fields = {
    race: { race: id },
    class: { classes: [{ id, level: 9 }] },
    proficiency: { proficiencies: [{ id }, { id: 'tracking' }] },
    feat: {
      feats: [
        { id, specialty: GAMES.d20.content(rules).feat.get(id)?.specialty === 'skill' ? 'Hide' : 'Dagger' },
      ],
    },
    feature: { features: [{ id }], inEffect: [{ kind, id }] },
  }[kind]
  const gear = ['dagger', 'long-bow', 'sling'].map((each) => itemFrom(each, system))
  // A feature that the holder has anyway would count once, and its copy twice.
  const fighter = { classes: [{ id: 'fighter', level: 9 }] }
  const comesAnyway =
    kind === 'feature' && sheet(plain(system, fighter)).features.some((each) => each.id === original)
  const origin = comesAnyway ? { race: 'elf', classes: [{ id: 'ranger', level: 9 }] } : fighter
  const who = plain(system, { ...origin, abilities: scores, gear, ...fields })
  if (kind === 'spell' || kind === 'condition') return after(who, putOn(kind, id), rules)
  if (kind !== 'item') return who
  return after(
    {
      ...who,
      gear: gear.filter(
        (each) => each.id !== GAMES[system].content(rules).item.get(id).usedAs && each.id !== id,
      ),
    },
    [addItem(id), (now) => wearItem(now.character.gear.at(-1).uid, true)(now)],
    rules,
  )
}

describe.each(lists)('each built-in %s %s', (system, kind) => {
  const game = GAMES[system]
  const all = [...game.content()[kind].values()]

  test('passes the schema of a table’s own, has no fault, and can be put into words', () => {
    const rules = all.reduce((sofar, each) => withStored(sofar, system, kind, each.id, each), {})
    expect(storedIn(houseRulesSchema.parse(rules), system, kind)).toHaveLength(all.length)
    expect(faultsIn(rules)).toEqual([])
    for (const each of all) {
      expect(each.id).toMatch(/^[a-z]+(-[a-z\d]+)*$/)
      expect(JSON.stringify(detailsOf(game, kind, each, game.content()))).not.toMatch(
        /undefined|NaN|\[object/,
      )
    }
  })

  if (system === 'd20')
    test('has a name of its own, to be told apart in a list', () => {
      expect(new Set(all.map(({ name }) => name)).size).toBe(all.length)
    })

  test('has a form field for all that it holds', () => {
    const names = ['id', ...formOf(game, kind, game.content()).fields.map(({ name }) => name)]
    const held = new Set(
      all.flatMap((each) =>
        Object.entries(asEdited(kind, each)).flatMap(([name, value]) => (value === undefined ? [] : name)),
      ),
    )
    expect([...held].filter((name) => !names.includes(name))).toEqual([])
  })

  test('is the same after it is opened in its form and saved', () => {
    for (const each of all) {
      const rules = withDefinition({}, system, kind, asEdited(kind, each), each.id)
      expect(asEdited(kind, game.content(rules)[kind].get(each.id))).toEqual(asEdited(kind, each))
    }
  })

  test('gives the same numbers as a copy, there and on a computer without the house rules', () => {
    // These give what follows from their id: a state, a perk, or a feat that is taken for another.
    const shown = ({ perks, hitPoints: { state, ...hitPoints }, problems, ...rest }) =>
      numbersOf({ ...rest, hitPoints })
    // Most spells change no number, and many others change the same ones.
    const powersOf = ({ id, bonuses, traits }) => (kind === 'spell' ? JSON.stringify([bonuses, traits]) : id)
    const unlike = [...new Map(all.map((each) => [powersOf(each), each])).values()]
    for (const each of unlike.filter(({ id }) => kind !== 'proficiency' || id !== 'tracking')) {
      const rules = withDefinition({}, system, kind, { ...copiedFrom(kind, each), name: 'The copy' })
      const copy = withDefinitionsCarried(holder(system, kind, 'the-copy', rules, each.id), rules)
      expect(shown(sheet(copy)), each.id).toEqual(shown(sheet(holder(system, kind, each.id, {}))))
    }
  })
})
