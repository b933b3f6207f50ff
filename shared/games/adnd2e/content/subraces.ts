// From the races' handbooks. A subrace is its parent under another name, with its own sight in the dark.
import { withoutUndefined } from '../../../core/plain-data'
import { idFromName } from '../../../core/text'
import type { Adnd2eRace } from '../../../model/adnd2e/definitions'
import { features } from '../../../model/definitions/entries'
import { RACES } from './races'

const isSight = ({ id }: { id: string }) => id.startsWith('infravision') || id === 'halfling-blood'

/** `sight` takes the place of the parent's. Its classes are left out, so that it follows the parent's. */
function subrace(
  parent: string,
  name: string,
  text: string,
  aliases: string[] = [],
  sight?: string[],
): Adnd2eRace {
  const { classes, multiClasses, ...inherited } = RACES.find(({ id }) => id === parent)!
  return withoutUndefined({
    ...inherited,
    id: idFromName(name),
    name,
    text,
    parent,
    aliases: aliases.length ? aliases : undefined,
    features: sight
      ? [...features(...sight), ...inherited.features!.filter((each) => !isSight(each))]
      : inherited.features,
  })
}

// prettier-ignore
export const SUBRACES: Adnd2eRace[] = [
  subrace('dwarf', 'Hill dwarf', 'The best known of the dwarves'),
  subrace('dwarf', 'Mountain dwarf', 'From holds under the high peaks'),
  subrace('dwarf', 'Deep dwarf', 'Infravision to 90 feet', [], ['infravision-90']),
  subrace('dwarf', 'Duergar', 'Infravision to 120 feet', ['Gray dwarf', 'Grey dwarf'], ['infravision-120']),
  subrace('dwarf', 'Sundered dwarf', 'Infravision to 30 feet', [], ['infravision-30']),
  subrace('dwarf', 'Gully dwarf', 'Scavengers of ruins and sewers'),

  subrace('elf', 'High elf', 'The best known of the elves'),
  subrace('elf', 'Gray elf', 'Learned and aloof', ['Grey elf', 'Faerie elf']),
  subrace('elf', 'Wood elf', 'Of the deep forests', ['Sylvan elf']),
  subrace('elf', 'Aquatic elf', 'Of the seas and lakes', ['Sea elf']),
  subrace('elf', 'Drow', 'Of the caverns far below', ['Dark elf']),

  subrace('gnome', 'Rock gnome', 'The best known of the gnomes'),
  subrace('gnome', 'Svirfneblin', 'Infravision to 120 feet', ['Deep gnome'], ['infravision-120']),
  subrace('gnome', 'Tinker gnome', 'Tireless inventors', ['Minoi']),
  subrace('gnome', 'Forest gnome', 'No infravision', [], []),

  subrace('halfling', 'Hairfoot', 'The best known of the halflings. No infravision', ['Hairfoot halfling'], []),
  subrace('halfling', 'Stout', 'Infravision to 60 feet, and a feel for tunnels', ['Stout halfling'], ['infravision-60', 'stout-sense']),
  subrace('halfling', 'Tallfellow', 'Friends of the elves. No infravision', ['Tallfellow halfling'], []),
  subrace('halfling', 'Kender', 'Infravision to 30 feet', [], ['infravision-30']),
  subrace('halfling', 'Furchin', 'Of the polar lands. No infravision', ['Polar halfling'], []),
  subrace('halfling', 'Athasian halfling', 'Hunters of the mountain forests. No infravision', [], []),
]
