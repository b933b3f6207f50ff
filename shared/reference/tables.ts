// The tables of the reference. Each is read from the code that applies it, so the two cannot disagree.
import { explained, SOURCE, type MaybeLine } from '../core/explained'
import { capitalised, signed } from '../core/text'
import { SETTINGS } from '../games'
import { trailLines as trackingLines } from '../games/adnd2e/procedures/tracking'
import { craftingTimes } from '../games/adnd2e/procedures/weaponsmithing'
import { SLOT_TABLES } from '../games/adnd2e/proficiencies/slots'
import { TURNING_LEVELS, turningOf, UNDEAD, UNDEAD_KINDS } from '../games/adnd2e/turning'
import { trailLines as d20Lines } from '../games/d20/procedures/trail-modifiers'
import type { Detail } from '../house-rules/describe'
import { CLASS_GROUPS } from '../model/adnd2e/definitions'
import type { HouseRules } from '../model/house-rules'
import type { DcTable, Setting } from '../model/setting'
import { SIZES } from '../model/size'
import { entry, type ReferenceEntry } from './entry'

const rowsOf = (lines: MaybeLine[]): Detail[] =>
  explained(...lines).lines.map(({ label, amount }) => ({ label, text: signed(amount) }))

const trackingTable = () =>
  entry('table', 'tracking', {
    system: 'adnd2e',
    title: 'Tracking modifiers',
    text: 'All that apply are added to the target. Creatures, age and rain count again for each such step.',
    details: rowsOf([
      ...trackingLines({ ground: 'soft' }),
      ...trackingLines({ ground: 'rocky', brush: true, signs: true, poorLight: true, hidden: true }),
      ...trackingLines({ creatures: 2, hours: 12, rainHours: 1, trackers: 2 }),
    ]),
    related: ['procedure:tracking.find', 'procedure:tracking.follow', 'procedure:tracking.identify'],
  })

const craftingTable = (rules: HouseRules) =>
  entry('table', 'crafting-times', {
    system: 'adnd2e',
    title: 'Time to make a crude weapon',
    text: 'A long bow takes a year more if its wood must first be seasoned.',
    details: craftingTimes(rules),
    related: ['procedure:crude-weaponsmithing.make'],
  })

const slotTable = (rules: HouseRules) =>
  entry('table', 'slots', {
    system: 'adnd2e',
    title: 'Proficiency slots',
    text: 'Slots at first level, and how often one more comes. Knowledge adds nonweapon slots. Each extra slot in a proficiency gives +1.',
    details: (['nonweapon', 'weapon'] as const).flatMap((pool) =>
      CLASS_GROUPS.map((group) => {
        const own = rules.slots?.[pool]?.[group]
        const { initial, every } = own ?? SLOT_TABLES[pool][group]
        return {
          label: `${capitalised(group)}, ${pool}`,
          text: `${initial}, and one every ${every} levels${own ? ' (house rule)' : ''}`,
        }
      }),
    ),
  })

const turningTable = () =>
  entry('table', 'turning', {
    system: 'adnd2e',
    title: 'Turning undead',
    text: `The number to reach on d20 at priest levels ${TURNING_LEVELS.join(', ')}. T is turned, D destroyed, and D+ also turns 2d4 more.`,
    details: UNDEAD_KINDS.map((kind) => ({
      label: UNDEAD[kind],
      text: TURNING_LEVELS.map((level) => turningOf(kind, level) ?? '–').join(', '),
    })),
    related: ['procedure:turn-undead'],
  })

function d20TrackingTable() {
  const when = (some: Partial<Parameters<typeof d20Lines>[0]>) =>
    d20Lines({
      creatures: 1,
      size: 'medium',
      hours: 0,
      rainHours: 0,
      freshSnow: false,
      visibility: [],
      hidden: false,
      ...some,
    })
  return entry('table', 'conditions', {
    system: 'd20',
    title: 'Tracking modifiers, d20',
    text: 'They add to a tracker’s DC, or to the bonus of a guide who evades patrols. Creatures, age and rain count again for each such step. Only the worst visibility counts.',
    details: rowsOf([
      ...when({ creatures: 3, hours: 24, rainHours: 1, freshSnow: true, hidden: true }),
      ...(['dark', 'moonlight', 'fog'] as const).flatMap((each) => when({ visibility: [each] })),
      ...SIZES.flatMap((size) => when({ size })),
    ]),
    related: ['procedure:d20.track', 'procedure:midnight.evade'],
  })
}

function settingTable(setting: Setting, table: DcTable, rules: HouseRules) {
  const lines = table.lines(rules)
  const doubt = lines.some(({ source }) => source === SOURCE.standIn) ? 'Stand-in' : 'Unverified'
  return entry('table', table.id, {
    system: setting.system,
    title: `${setting.name}: ${table.name}`,
    text: 'The DC of the guide’s Survival check. The house rules can set each one.',
    caution: lines.every((each) => each.source === SOURCE.houseRule) ? 'House rule' : doubt,
    details: lines.map((each) => ({
      label: each.label,
      text: `DC ${each.amount}${each.source === SOURCE.houseRule ? ' (house rule)' : ''}`,
    })),
    related: [`procedure:${table.procedure}`],
  })
}

export const tableEntries = (rules: HouseRules): ReferenceEntry[] => [
  trackingTable(),
  craftingTable(rules),
  slotTable(rules),
  turningTable(),
  d20TrackingTable(),
  ...SETTINGS.flatMap((setting) => setting.tables.map((table) => settingTable(setting, table, rules))),
]
