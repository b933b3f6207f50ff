// The classes that a character has, with their definitions.
import { idFromName } from '../../core/text'
import type { Adnd2eClass, Adnd2eRace } from '../../model/adnd2e/definitions'
import type { ClassLevel } from '../../model/character-base'
import type { Content, Listed } from '../../model/definitions/content'
import type { Basis } from './basis'
import type { Adnd2eContent } from './content'

export type HeldClass = Listed<Adnd2eClass> & Pick<ClassLevel, 'level' | 'former' | 'hitDice' | 'xp'>

type Classed = { classes: ClassLevel[] }

/** A class that is on no list gives no figures. */
export const classesOf = ({ classes }: Classed, content: Content): HeldClass[] =>
  classes.flatMap(({ id, level, former, hitDice, xp }) => {
    const known = (content as Adnd2eContent).class.get(id)
    return known ? [{ ...known, level, former, hitDice, xp }] : []
  })

export const levelOf = ({ classes }: Classed): number => Math.max(...classes.map(({ level }) => level))

/** A dual-classed character's old class counts again once the new level has passed it. */
export function classesInUse(all: HeldClass[]): HeldClass[] {
  const current = all.filter(({ former }) => !former)
  return current.length
    ? all.filter((each) => !each.former || current.some(({ level }) => level > each.level))
    : all
}

/** What it costs a dual-classed character to use this class now, or null. */
export const dormantWarning = ({ inUse }: Pick<Basis, 'inUse'>, held: HeldClass): string | null =>
  inUse.some(({ id }) => id === held.id)
    ? null
    : `Until the new class passes it, using the ${held.name.toLowerCase()} class forfeits the encounter’s XP and half the adventure’s.`

/** A subrace has its parent's classes, where it names none of its own. */
export function raceIn(content: Content, id: string): Listed<Adnd2eRace> | undefined {
  const { race: races } = content as Adnd2eContent
  const race = races.get(id)
  const parent = races.get(race?.parent ?? '')
  if (!race || !parent) return race
  return {
    ...race,
    classes: race.classes?.length ? race.classes : parent.classes,
    multiClasses: race.multiClasses?.length ? race.multiClasses : parent.multiClasses,
    anyClass: race.anyClass || parent.anyClass,
    dualClass: race.dualClass || parent.dualClass,
  }
}

/** Undefined if the class is closed to the race. Either of the two may open it. */
export const openingOf = (race: Adnd2eRace, held: Adnd2eClass): { levelLimit?: number } | undefined =>
  held.races?.find(({ id }) => id === race.id) ??
  race.classes?.find(({ id }) => id === held.id) ??
  held.races?.find(({ id }) => id === race.parent) ??
  (race.anyClass ? {} : undefined)

export const combinationsOf = (race: Adnd2eRace | undefined): string[][] =>
  (race?.multiClasses ?? []).map((each) => each.split('/').map(idFromName))
