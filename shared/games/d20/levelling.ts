import { withFields } from '../../core/plain-data'
import { capitalised, signed } from '../../core/text'
import type { Edit } from '../../model/command'
import type { D20Character } from '../../model/d20/character'
import { MOST_XP, type Figure, type Levelling } from '../../model/game'
import type { D20Ability } from './abilities'
import { hitDieFor, levelOf, levelsOf, RAISE_EVERY, raisesOwed, xpForLevel } from './classes'
import { fullAttack, sequenceOf } from './full-attack'
import type { D20Sheet } from './sheet'
import { withPricesKept } from './skills/prices'

const xpOf = (character: D20Character) => character.xp ?? xpForLevel(levelOf(character))

const raisesAbility = (character: D20Character) => (levelOf(character) + 1) % RAISE_EVERY === 0

export const withScoreRaised = (character: D20Character, ability: D20Ability): D20Character => ({
  ...character,
  abilities: { ...character.abilities, [ability]: character.abilities[ability] + 1 },
})

export const LEVELLING: Levelling<D20Character, D20Sheet> = {
  newClassWord: () => 'New class',

  hitDieAt(character, content, classId, level) {
    const known = content.class.get(classId)
    return !known || (level === 1 && character.classes[0]!.id === classId)
      ? null
      : hitDieFor(character, known)
  },

  raisesAbility,

  completed(before, after, { classId, ability }, rules) {
    const { skills } = after.classes.length > before.classes.length ? withPricesKept(before, rules) : before
    const raise = raisesAbility(before) && { raised: ability ?? null }
    const next = withFields(after, { skills, levels: [...levelsOf(before), { class: classId, ...raise }] })
    return raise && ability ? withScoreRaised(next, ability) : next
  },

  withClassAdded: (character, id, rules) => ({
    ...withPricesKept(character, rules),
    classes: [...character.classes, { id, level: 1 }],
  }),

  progress: (character, { nextLevelXp }) => ({
    has: xpOf(character),
    needs: nextLevelXp,
    assumed: character.xp === undefined,
  }),

  withAward: (character, points) => ({
    ...character,
    xp: Math.min(MOST_XP, Math.max(0, xpOf(character) + points)),
  }),

  figures: (sheet) => [
    ...Object.entries(sheet.abilities).map(([ability, score]): Figure => [capitalised(ability), score]),
    ['Base attack', fullAttack(sheet.baseAttack, sequenceOf(sheet.attacksARound))],
    ...Object.entries(sheet.saves).map(([save, { value }]): Figure => [
      `${capitalised(save)} save`,
      signed(value),
    ]),
    ['Skill points', sheet.skillPoints.total.value],
    ['Most ranks in a class skill', sheet.level + 3],
    ['Feats to choose', sheet.featSlots.total.value],
    ...sheet.feats.filter(({ grantedBy }) => grantedBy).map(({ name }): Figure => [name, 'free feat']),
  ],

  unspent: (character, { skillPoints, featSlots, languages }) => [
    { pool: 'skills', left: skillPoints.left, what: 'skill point' },
    { pool: 'languages', left: languages?.points.left ?? 0, what: 'language point' },
    { pool: 'feats', left: featSlots.left, what: 'feat' },
    { pool: 'abilities', left: raisesOwed(character).length, what: 'ability raise' },
  ],
}

/** A level that is typed one higher, onto a multiple of four, brings its raise as Level up would. */
export function withRaiseOwed(before: D20Character, edit: Edit<D20Character>): Edit<D20Character> {
  const { character } = edit
  const levels = levelsOf(character)
  if (levels.length !== levelOf(before) + 1 || !raisesAbility(before) || levels.at(-1)!.raised !== undefined)
    return edit
  return {
    ...edit,
    character: { ...character, levels: levels.with(-1, { ...levels.at(-1)!, raised: null }) },
  }
}
