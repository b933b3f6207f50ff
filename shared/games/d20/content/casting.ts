// How the SRD's classes cast.
import type { D20Casting, D20Class } from '../../../model/d20/definitions'
import { features } from '../../../model/definitions/entries'

const DIVINE = { style: 'prepared', ability: 'wisdom' } as const
const INBORN = { style: 'known', ability: 'charisma', arcane: true } as const

const CASTING: Record<string, D20Casting> = {
  adept: { ...DIVINE, list: 'adept', table: 'adept' },
  bard: { ...INBORN, list: 'bard', table: 'bard', lightArmor: true },
  cleric: { ...DIVINE, list: 'cleric', table: 'cleric', aligned: true, converts: ['cure', 'inflict'] },
  druid: {
    ...DIVINE,
    list: 'druid',
    table: 'cleric',
    aligned: true,
    shunsMetal: true,
    converts: ['summon-natures-ally'],
  },
  paladin: { ...DIVINE, list: 'paladin', table: 'paladin', halfLevel: true },
  ranger: { ...DIVINE, list: 'ranger', table: 'paladin', halfLevel: true },
  sorcerer: { ...INBORN, list: 'sorcerer', table: 'sorcerer' },
  wizard: { style: 'spellbook', ability: 'intelligence', arcane: true, list: 'wizard', table: 'wizard' },
}

const CHOICES: Record<string, D20Class['features']> = {
  cleric: features('domains'),
  wizard: features('arcane-school'),
}

export const withCasting = (each: D20Class): D20Class => ({
  ...each,
  ...(CASTING[each.id] && { casting: CASTING[each.id] }),
  ...(CHOICES[each.id] && { features: [...CHOICES[each.id]!, ...(each.features ?? [])] }),
})
