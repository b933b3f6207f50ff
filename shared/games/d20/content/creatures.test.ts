import { expect, test } from 'vitest'
import { CREATURES } from './creatures'

const ANIMALS = CREATURES.filter(({ animal }) => animal)
const modifier = (score) => Math.floor((score - 10) / 2)
const SIZE = { diminutive: 4, tiny: 2, small: 1, medium: 0, large: -1, huge: -2, gargantuan: -4 }

const blockOf = ({ size, hitDice, hitPoints, ac, movement, speeds, abilities, saves, attacks }) =>
  [
    `${size} ${hitDice} (${hitPoints}) AC ${ac}`,
    [movement, ...Object.entries(speeds ?? {}).flat()].join(' '),
    Object.values(abilities).join(' '),
    Object.values(saves).join(' '),
    attacks.map(({ count, name, toHit, damage }) => `${count} ${name} ${toHit} ${damage}`).join(', '),
  ].join(' | ')

// prettier-ignore
test.each([
  ['wolf', 'medium 2d8+4 (13) AC 14 | 50 | 13 15 15 2 12 6 | 5 5 1 | 1 bite 3 1d6+1'],
  ['bat', 'diminutive 1/4 d8 (1) AC 16 | 5 fly 40 | 1 15 10 2 14 4 | 2 4 2 | '],
  ['eagle', 'small 1d8+1 (5) AC 14 | 10 fly 80 | 10 15 12 2 14 6 | 3 4 2 | 2 talons 3 1d4, 1 bite -2 1d4'],
  ['heavy-warhorse', 'large 4d8+12 (30) AC 14 | 50 | 18 13 17 2 13 6 | 7 5 2 | 2 hooves 6 1d6+4, 1 bite 1 1d4+2'],
  ['polar-bear', 'large 8d8+32 (68) AC 15 | 40 swim 30 | 27 13 19 2 12 6 | 10 7 3 | 2 claws 13 1d8+8, 1 bite 8 2d6+4'],
  ['elephant', 'huge 11d8+55 (104) AC 15 | 40 | 30 10 21 2 13 7 | 12 7 6 | 1 slam 16 2d6+10, 2 stamps 11 2d6+5, 1 gore 16 2d8+15'],
  ['small-viper', 'small 1d8 (4) AC 17 | 20 climb 20 swim 20 | 6 17 11 1 12 2 | 2 5 1 | 1 bite 4 1d2-2'],
  ['orca', 'huge 9d8+48 (88) AC 16 | 50 swim 50 | 27 15 21 2 14 6 | 11 8 5 | 1 bite 12 2d6+12'],
])('%s has the SRD’s stat block', (id, block) => {
  expect(blockOf(ANIMALS.find((each) => each.id === id))).toBe(block)
})

test('all 61 of the SRD’s animals have figures that follow from their scores', () => {
  expect(ANIMALS).toHaveLength(61)
  for (const {
    id,
    size,
    hitDice,
    ac,
    naturalArmor,
    initiative,
    abilities,
    saves,
    attacks,
    finesse,
  } of ANIMALS) {
    const [strength, dexterity, constitution] = Object.values(abilities).map(modifier)
    const dice = Number.parseInt(hitDice)
    expect(ac, id).toBe(10 + SIZE[size] + dexterity + naturalArmor)
    expect(saves.reflex, id).toBe(2 + Math.floor(dice / 2) + dexterity)
    // Great Fortitude adds 2, and Improved Initiative 4.
    expect([0, 2], id).toContain(saves.fortitude - (2 + Math.floor(dice / 2) + constitution))
    expect([0, 4], id).toContain(initiative - dexterity)
    // Weapon Focus adds 1, and a lesser attack is at −5.
    const aim = Math.floor(0.75 * dice) + SIZE[size] + (finesse ? Math.max(strength, dexterity) : strength)
    for (const { toHit } of attacks) expect([0, 1, -5], id).toContain(toHit - aim)
  }
})
