import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describePrerequisite, missingPart } from './prerequisites'
import { nameFromId } from './text'

const who = {
  proficiencies: [{ id: 'swimming' }, { id: 'survival', specialty: ' Woodland' }],
  abilities: { fitness: 12 },
  level: 3,
  classes: [
    { id: 'fighter', level: 3 },
    { id: 'thief', level: 2 },
  ],
  race: 'dwarf',
}

const MET = [
  { proficiency: 'swimming' },
  { proficiency: 'survival' },
  { proficiency: 'survival', specialty: 'woodland' },
  { ability: 'fitness', atLeast: 12 },
  { level: 3 },
  { class: 'thief' },
  { race: 'dwarf' },
  { class: 'thief', atLeast: 2 },
]
const UNMET = [
  { proficiency: 'hunting' },
  { proficiency: 'survival', specialty: 'desert' },
  { ability: 'fitness', atLeast: 13 },
  { ability: 'constructor', atLeast: 1 },
  { level: 4 },
  { class: 'mage' },
  { race: 'elf' },
  { class: 'thief', atLeast: 3 },
  { feat: 'dodge' },
]

test.each(MET)('%j is met', (needed) => expect(missingPart(needed, who)).toBeNull())
test.each(UNMET)('%j is missing', (needed) => expect(missingPart(needed, who)).toEqual(needed))

test('only what is missing is reported', () => {
  const needed = { all: [MET[0], UNMET[1], { any: [UNMET[2], UNMET[4]] }, { any: [UNMET[5], MET[6]] }] }
  expect(describePrerequisite(missingPart(needed, who), (_, id) => nameFromId(id))).toBe(
    'Survival (desert) and (Fitness 13 or level 4)',
  )
})

test('nested all and any follow their truth tables', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...MET, ...UNMET),
      fc.record({ all: fc.array(tie('tree'), { maxLength: 3 }) }),
      fc.record({ any: fc.array(tie('tree'), { minLength: 1, maxLength: 3 }) }),
    ),
  }))
  const truth = (part) =>
    part.all ? part.all.every(truth) : part.any ? part.any.some(truth) : MET.includes(part)
  fc.assert(fc.property(tree, (needed) => (missingPart(needed, who) === null) === truth(needed)))
})
