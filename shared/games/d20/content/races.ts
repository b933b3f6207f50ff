import { bonus } from '../../../model/bonus'
import type { D20Race } from '../../../model/d20/definitions'
import type { Situation } from '../../../model/situations'

const DARKVISION = 'Darkvision, 60 feet'
const LOW_LIGHT = 'Low-light vision'

const knack = (amount: number, ...skills: string[]) =>
  skills.map((id) => bonus(`skill.${id}`, amount, 'racial'))
const resists = (...dangers: Situation[]) => dangers.map((when) => bonus('save', 2, { when }))
const stoneLore = (skill: string, when: Situation) => bonus(`skill.${skill}`, 2, { when })

// prettier-ignore
export const RACES: D20Race[] = [
  { id: 'human', name: 'Human', size: 'medium', movement: 30,
    bonuses: [bonus('feats', 1), bonus('skill-points', 3, { growth: { every: 1 }, label: 'Human: 4, then 1 a level' })] },
  { id: 'dwarf', name: 'Dwarf', size: 'medium', movement: 20, adjustments: { constitution: 2, charisma: -2 }, vision: DARKVISION, traits: ['steady-pace'],
    bonuses: [...resists('poison', 'spells'), stoneLore('appraise', 'stone-or-metal'), stoneLore('craft', 'stone-or-metal'), stoneLore('search', 'stonework')] },
  { id: 'elf', name: 'Elf', size: 'medium', movement: 30, adjustments: { dexterity: 2, constitution: -2 }, vision: LOW_LIGHT,
    bonuses: [...knack(2, 'listen', 'search', 'spot'), ...resists('enchantment')] },
  { id: 'gnome', name: 'Gnome', size: 'small', movement: 20, adjustments: { constitution: 2, strength: -2 }, vision: LOW_LIGHT,
    bonuses: [...knack(2, 'listen', 'craft-alchemy'), ...resists('illusion')] },
  { id: 'half-elf', name: 'Half-elf', size: 'medium', movement: 30, vision: LOW_LIGHT,
    bonuses: [...knack(1, 'listen', 'search', 'spot'), ...knack(2, 'diplomacy', 'gather-information'), ...resists('enchantment')] },
  { id: 'half-orc', name: 'Half-orc', size: 'medium', movement: 30, adjustments: { strength: 2, intelligence: -2, charisma: -2 }, vision: DARKVISION },
  { id: 'halfling', name: 'Halfling', size: 'small', movement: 20, adjustments: { dexterity: 2, strength: -2 },
    bonuses: [...knack(2, 'climb', 'jump', 'listen', 'move-silently'), bonus('save', 1, 'racial'), bonus('save', 2, { type: 'morale', when: 'fear' }),
      bonus('attack.ranged', 1, { type: 'racial', weapons: ['thrown', 'sling'] })] },
]
