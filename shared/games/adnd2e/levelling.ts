import { withSpecialty } from '../../core/text'
import type { Adnd2eCharacter } from '../../model/adnd2e/character'
import type { ClassLevel } from '../../model/character-base'
import type { Content } from '../../model/definitions/content'
import type { Figure, Levelling, Unspent } from '../../model/game'
import { raceIn } from './classes'
import { adnd2eContent, type Adnd2eContent } from './content'
import { awardBonusOf, withXpAward, xpForLevel } from './experience'
import { HIT_DICE } from './hit-points'
import { SAVE_NAMES, SAVES } from './saves'
import type { Adnd2eSheet } from './sheet'

const definitionOf = (content: Content, id: string) => (content as Adnd2eContent).class.get(id)

/** A druid's count of experience starts again past level 16. */
function withCountRestarted(old: ClassLevel, raised: ClassLevel, content: Content): ClassLevel {
  const held = definitionOf(content, old.id)
  const reached = xpForLevel(held, old.level)
  const restarts = old.xp !== undefined && old.xp >= reached && xpForLevel(held, raised.level) < reached
  return restarts ? { ...raised, xp: old.xp! - reached } : raised
}

export const LEVELLING: Levelling<Adnd2eCharacter, Adnd2eSheet> = {
  newClassWord: ({ race, classes }, content) =>
    raceIn(content, race)?.dualClass && classes.filter(({ former }) => !former).length === 1
      ? 'Dual-class'
      : null,

  hitDieAt({ classes }, content, classId, level) {
    const held = definitionOf(content, classId)
    const isNew = !classes.some(({ id }) => id === classId)
    const place = isNew ? classes.length : classes.findIndex(({ id }) => id === classId)
    const cameBefore = (old: ClassLevel, its: number) =>
      isNew || (old.former && (its < place || !classes[place]!.former))
    const dormant = classes.some((old, its) => its !== place && cameBefore(old, its) && old.level >= level)
    return held && !dormant && level <= HIT_DICE[held.group].through ? held.hitDie : null
  },

  raisesAbility: () => false,

  completed(before, after, { classId }, rules) {
    const old = before.classes.find(({ id }) => id === classId)
    const content = adnd2eContent(rules, before.definitions)
    const classes = after.classes.map((each) => {
      if (each.id === classId) return old ? withCountRestarted(old, each, content) : each
      return old ? each : { ...each, former: true }
    })
    return { ...after, classes }
  },

  withClassAdded: (character, id) => ({ ...character, classes: [...character.classes, { id, level: 1 }] }),

  progress({ classes }, { experience }, classId) {
    const row = experience.find((each) => each.class === classId)
    const assumed = classes.find(({ id }) => id === classId)?.xp === undefined
    return row?.next ? { has: row.xp, needs: row.next, assumed } : null
  },

  withAward: withXpAward,
  awardBonus: awardBonusOf,

  figures: (sheet) => [
    ['THAC0', sheet.thac0.value],
    ...SAVES.map((save): Figure => [`Save: ${SAVE_NAMES[save].toLowerCase()}`, sheet.saves[save].value]),
    ['Weapon slots', sheet.slots.weapon.total.value],
    ['Nonweapon slots', sheet.slots.nonweapon.total.value],
    ...sheet.proficiencies.map(({ name, specialty, target }): Figure => [
      withSpecialty(name, specialty),
      target?.value,
    ]),
    ...sheet.weapons.map(({ name, use, rate }): Figure => [`Attacks a round: ${name} (${use})`, rate]),
    ...sheet.classSkills.flatMap(({ name, points, skills }): Figure[] =>
      points
        ? [[`${name} skill points`, points.total.value]]
        : skills.map((skill) => [skill.name, `${skill.target.value}%`]),
    ),
  ],

  unspent: (_, { slots, classSkills }) => [
    { pool: 'nonweapon', left: slots.nonweapon.left, what: 'nonweapon slot' },
    { pool: 'weapon', left: slots.weapon.left, what: 'weapon slot' },
    ...classSkills.map(({ name, points }): Unspent => ({
      pool: 'skills',
      left: points?.left ?? 0,
      what: `${name.toLowerCase()} skill point`,
    })),
  ],
}
