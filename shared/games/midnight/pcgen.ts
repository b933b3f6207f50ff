// What PCGen's MIDNIGHT data set calls things, where Trailmark has another name for them.
import type { Setting } from '../../model/setting'
import { PARENT_ABILITIES } from '../../model/abilities'
import { capitalised } from '../../core/text'

const each = (names: string[], entry: (name: string) => [string, string]) =>
  Object.fromEntries(names.map(entry))

const short = (ability: string) => capitalised(ability.slice(0, 3))
const local = (region: string) => `Knowledge (local: ${region})`

/** A warrior's way gives its feats as feats of its own. */
const WAY_FEATS = {
  Survivor: ['Endurance', 'Dodge', 'Combat Expertise'],
  'Leader of Men': [
    'Skill Focus (Diplomacy)',
    'Skill Focus (Profession (Soldier))',
    'Iron Will',
    'Leadership',
  ],
  Improviser: ['Improvised Weapon', 'Improved Grapple', 'Improved Unarmed Strike', 'Stunning Fist'],
}

// prettier-ignore
export const PCGEN: Setting['pcgen'] = {
  campaign: /^midnight\b/i,
  ages: {
    human: [35, 53, 70], dwarf: [125, 188, 250], elf: [175, 263, 350], gnome: [100, 150, 200], halfling: [100, 150, 200],
    orc: [30, 45, 60], dwarrow: [100, 150, 200], dworg: [50, 75, 100], elfling: [125, 188, 250],
  },
  names: {
    'Human (Dorn)': 'Dorn', 'Human (Erenlander)': 'Erenlander', 'Elf (Wood/Midnight)': 'Wood elf', 'Gnome (Midnight)': 'Gnome', 'Orc (Midnight)': 'Orc',
    'Raised among Dwarves': 'Dwarf-raised dwarrow', 'Raised among Gnomes': 'Gnome-raised dwarrow',
    'Raised in Forests': 'Elf-raised elfling', 'Raised on Plains': 'Halfling-raised elfling',

    ...each(['Charismatic', 'Hermetic', 'Spiritual'], (name) => [`${name} Channeler`, `${name} tradition`]),
    'Defender ~ Grapple Training': 'Grappling training',
    'Wildlander ~ Danger Sense Initiative': 'quicker-sense', 'Wildlander ~ Danger Sense Skills': 'keener-sense',
    ...each([...PARENT_ABILITIES], (ability) => [`+1 ${short(ability)}`, `inherent-${ability}`]),
    ...each([...PARENT_ABILITIES], (ability) => [`+1 ${short(ability)} ~ Beast`, `inherent-${ability}`]),
    ...Object.assign({}, ...Object.entries(WAY_FEATS).map(([way, feats]) => each(feats, (feat) => [`${way} ${feat}`, feat]))),

    'Knowledge (Local/Aruun Jungle)': local('Aruun'), 'Knowledge (Local/Varadeen)': local('Veradeen'),
    ...each(['Kaladrun Mountains', 'Subterranean Kaladruns', 'Surface Kaladruns'], (region) => [`Knowledge (Local/${region})`, local('Kaladruns')]),
    Danisil: 'Jungle Mouth', ...each(['Thedron', 'Fodrin', 'Durgis', 'Gorand', 'Black Blood'], (clan) => [clan, 'Clan dialect']),
    'Fighting Knife (Snow Elf)': 'Fighting knife', 'Shard Arrows': 'Shard arrow',

    'Maximum Spell Level': '', 'Unlock Midnight Spell Prerequisites': '',
    ...each([...'0123456789'], (level) => [`Spellpool Lvl ${level}`, '']),
  },
}
