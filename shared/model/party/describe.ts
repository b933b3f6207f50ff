// Kept free of the rules and of zod: the sidebar loads it at launch.
import { plural } from '../../core/text'
import type { Party } from './party'

/** "Day 12 · 5 members", or "MIDNIGHT · 4 members". `members` counts those whose characters still exist. */
export const partyLine = ({ setting, journey }: Party, members: number): string =>
  `${setting ? String(setting).toUpperCase() : `Day ${journey?.day ?? 1}`} · ${plural(members, 'member')}`
