// Random commands of every kind, through the store that the window uses.
import 'fake-indexeddb/auto'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { expect, test, vi } from 'vitest'
import * as casting from '@shared/character/commands/casting'
import * as choices from '@shared/character/commands/choices'
import * as classes from '@shared/character/commands/classes'
import * as companions from '@shared/character/commands/companions'
import * as exceptions from '@shared/character/commands/exceptions'
import * as gear from '@shared/character/commands/gear'
import * as health from '@shared/character/commands/health'
import * as identity from '@shared/character/commands/identity'
import * as ongoing from '@shared/character/commands/ongoing'
import { saveOwnFeature } from '@shared/character/commands/own-feature'
import * as spells from '@shared/character/commands/spells'
import * as time from '@shared/character/commands/time'
import { planCast } from '@shared/character/casting'
import * as creation from '@shared/character/creation'
import { levelUp } from '@shared/character/levelling'
import { answer, refuse } from '@shared/core/answer'
import { numbersIn, sum } from '@shared/core/explained'
import { editing, sheetOf } from '@shared/games'
import * as adnd2e from '@shared/games/adnd2e/commands'
import * as d20 from '@shared/games/d20/commands'
import { definitionDifferences, keepOwnVersion, takeTablesVersion } from '@shared/house-rules/differences'
import { PARENT_ABILITIES } from '@shared/model/abilities'
import { characterSchema } from '@shared/model/character'
import { plain } from '@tests/support/bonuses'
import { stored } from '@tests/support/characters'
import { useCharacters } from './characters'
import { deleteDatabase, openDatabase } from './database'
import { useRecords } from './records'
import { put } from './tables'

const own = (system) => ({ system, id: 'own', name: 'Own', bonuses: [{ to: 'ac', amount: 1, type: 'luck' }] })
const rulesFor = (system) => ({
  features: [{ ...own(system), uses: { amount: 2 }, inUse: [{ to: 'ability.strength', amount: 2 }] }],
  items: [{ ...own(system), kind: 'gear', slot: 'ring', charges: 1, price: 10 }],
  conditions: [own(system)],
})

/** The arguments of each command, as the sheet could offer them. `n` decides every choice. */
function argumentsFor(now, n) {
  const { character, sheet, content, game, rules } = now
  const one = (list = []) => {
    const all = [...list]
    if (!all.length) refuse('bad-input', 'The sheet has nothing for it to act on.')
    return all[n % all.length]
  }
  const [flag, small] = [n % 3 > 0, 1 + (n % 9)]
  const idOf = (kind) => (n % 4 || !content[kind].has('own') ? one(content[kind].keys()) : 'own')
  const newClass = () =>
    one([...content.class.keys()].filter((id) => !character.classes.some((each) => each.id === id)))
  const [uid, spell, place] = [
    () => one(character.gear).uid,
    () => one(character.spells).uid,
    () => n % character.classes.length,
  ]
  const [companion, caster] = [() => one(character.companions).uid, () => one(sheet.spellcasting)]
  const choice = () => one(sheet.features.filter(({ picks }) => picks))
  const bonuses = () => [{ to: one(game.vocabulary.targets(content)).id, amount: small - 5 }]
  const skill = () =>
    one(sheet.skills.filter(({ id, index }) => index !== null || id === 'hide' || id === 'climb'))
  const difference = () => one(definitionDifferences(character, rules))
  const adjustment = () => {
    const { key, itemKey = key } = one(numbersIn(sheet).filter(({ key }) => key))
    return { on: itemKey, amount: small, reason: 'A boon' }
  }
  // prettier-ignore
  return {
    setClass: () => [place(), newClass()], setLevel: () => [place(), small], addClass: () => [newClass()], dropClass: () => [place()],
    setHitDie: () => [place(), small, flag ? 3 : null], awardXp: () => [n], levelUp: () => [{ classId: flag ? one(character.classes).id : newClass(), hitDie: 2 }],
    addAdjustment: () => ['a number', adjustment()], dropAdjustment: () => [one(character.adjustments)],
    waive: () => [[one(sheet.problems)], 'Allowed'], withdrawWaiver: () => [one(sheet.waived).key],
    afterRemedy: () => [gear.takeOffAll('armor'), health.takeDamage(1)],
    addItem: () => [idOf('item')], addNamedItem: () => [one(['Dagger +1', 'Idol', 'Leather armour', 'Own'])], buyItem: () => [idOf('item')], dropItem: () => [uid()],
    setQuantity: () => [uid(), small - 1], wearItem: () => [uid(), flag], stowItem: () => [uid(), !flag], takeOffAll: () => ['armor'], spendCharge: () => [uid()],
    changeItem: () => [uid(), one([{ name: '' }, { bonuses: bonuses() }, { slot: 'ring' }, { kind: 'weapon' }, { charges: 2 }])],
    changeSecret: () => [uid(), { bonuses: bonuses() }], setTrueQuality: () => [uid(), flag ? 'flawed' : undefined], revealSecret: () => [uid()], setCoins: () => ['gp', n],
    takeDamage: () => [small], takeNonlethal: () => [small], heal: () => [small], setHitPoints: () => [one(['max', 'temporary', 'nonlethal']), n % 40],
    setAbilityDamage: () => [one(PARENT_ABILITIES), small - 1],
    setText: () => [one(['name', 'notes']), `Text ${n}`], setLanguages: () => [[`Tongue ${n}`]], setPortrait: () => [flag ? 'data:image/png;base64,AAAA' : undefined],
    setLanguage: () => [{ name: one(['Norther', 'Orcish']), level: n % 4, literate: flag }], setHeroicPath: () => [one(['beast', 'ironborn', ''])], placeAdjustment: () => [n % 2, one(PARENT_ABILITIES)],
    setRace: () => [idOf('race')], setAlignment: () => [one(['lawful-good', 'chaotic-evil', ''])], setScore: () => [one(Object.keys(character.abilities)), 2 * small],
    putOn: () => { const kind = flag ? 'condition' : 'spell'; return [kind, idOf(kind)] },
    takeOff: () => [one(sheet.ongoing)], setEnding: () => [one(sheet.ongoing), flag ? { secondsLeft: 60 * small } : { untilRest: true }],
    addFeature: () => [idOf('feature')], dropFeature: () => [one(character.features).id], useFeature: () => [one(sheet.features).id], regainUse: () => [one(sheet.features).id],
    pickFeature: () => [choice().feature, one(content.feature.get(choice().feature).choice.from), 'Orcs'], unpickFeature: () => [one(character.features?.filter(({ of }) => of))],
    saveOwnFeature: () => [{ name: `Knack ${small}`, uses: { amount: small } }],
    addCompanion: () => [flag ? one(game.companions.creatures).id : undefined], dropCompanion: () => [companion()], describeCompanion: () => [companion(), one(['name', 'note']), `Text ${n}`],
    sendAway: () => [companion(), flag], bondCompanion: () => [companion(), one(sheet.features).feature], typeFigures: () => [companion(), flag ? { ac: small } : undefined],
    hurtCompanion: () => [companion(), small], healCompanion: () => [companion(), small],
    addSpell: () => [caster().class, 1, one(content.spell.values())], saveOwnSpell: () => [caster().class, { name: `Charm ${small}`, levels: { [caster().list]: 1 } }],
    renameSpell: () => [spell(), `Spell ${n}`], prepareSpell: () => [spell(), flag ? 1 : -1], prepareAs: () => [spell(), character.system === 'd20' ? { slot: 2 } : { reversed: true }], dropSpell: () => [spell()],
    castSpell: () => [{ uid: spell() }], receiveSpell: () => [planCast(now, { uid: spell() })], regainSpell: () => [spell()], regainSlot: () => [caster().class, 1], regainSpells: () => [caster().class],
    tryToLearn: () => [caster().class, 1, one(content.spell.keys()), 10 * small],
    takeShape: () => { const { id, shapes } = one(sheet.features.filter(({ shapes }) => shapes)); return [id, one(shapes).id] },
    passTime: () => [60 * small], rest: () => [],
    setRolledScores: () => ['Roll', { [one(Object.keys(character.abilities))]: 2 + small }], chooseRace: () => [idOf('race')], chooseClasses: () => [[idOf('class')]],
    setStartingMoney: () => [10 * small, [small]], finishCreation: () => [],
    takeTablesVersion: () => [difference()], keepOwnVersion: () => [difference()],
    ...(character.system === 'd20'
      ? {
          setXp: () => [n], raiseAbility: () => [4, one(PARENT_ABILITIES)], recordRaise: () => [4, one(PARENT_ABILITIES)],
          setScoreOrRaise: () => ['intelligence', character.abilities.intelligence + 1], setRanks: () => [skill(), small - 1], setDoublePriced: () => [skill(), 1],
          addSpecialty: () => ['knowledge', one(['nature', 'eels'])], dropSkill: () => [skill()], addFeat: () => [idOf('feat'), 'Dagger'], dropFeat: () => [one(sheet.feats)],
        }
      : {
          setExceptionalStrength: () => [10 * small], setKit: () => [`Kit ${small}`], setClassXp: () => [one(character.classes).id, n], setFormer: () => [one(character.classes).id, flag],
          dualClassTo: () => [newClass()], learnProficiencies: () => [[{ id: idOf('proficiency') }]], spendSlots: () => [one(sheet.proficiencies), flag ? 1 : -1],
          setSpecialty: () => [one(sheet.proficiencies), `Fen ${small}`], dropProficiency: () => [one(sheet.proficiencies)],
          learnWeapon: () => [one(['dagger', 'long-bow'])], specialise: () => [one(character.weaponProficiencies).id, flag], dropWeapon: () => [one(character.weaponProficiencies).id],
          spendSkillPoints: () => ['thief', 'open-locks', small],
        }),
  }
}

/** What those modules export besides commands. */
const HELPERS =
  /^(with[A-Z]|payerOf|offerOf|freeAdjustments|readyClass|remedyFor|isWearable|itemNamed|afterTime|afterRest|endedInWords|rolledScores|scoreFromDice|splitRoom|\w+Choices$)/

/** Its items have no identities yet, and it carries an older version of the table's feature. */
const startFor = (system) => ({
  ...stored(
    plain(system, {
      id: 'hero',
      draft: 'Gear',
      abilities: system === 'd20' ? { wisdom: 14, charisma: 14 } : { reason: 14 },
      coins: { gp: 500 },
      features: [{ id: 'own' }],
      usesSpent: { own: 1, 'spells.sorcerer.1': 1 },
      conditions: [{ id: 'shaken' }],
    }),
  ),
  definitions: { features: [{ ...own(system), uses: { amount: 3 } }] },
  gear: [
    { name: 'Wand', charges: 3, secret: { note: 'Warm' } },
    { name: 'Mail', kind: 'armor', worn: true },
  ],
  adjustments: [{ on: 'ac', amount: 1, reason: 'Luck' }],
  waivers: [{ problem: 'alignment:paladin', note: 'Fallen' }],
  alignment: 'chaotic-good',
  companions: [{ uid: 'ash', name: 'Ash', creature: 'wolf', damage: 2 }],
  ...(system === 'd20'
    ? {
        classes: [
          { id: 'paladin', level: 4 },
          { id: 'druid', level: 5 },
          { id: 'ranger', level: 1 },
          { id: 'sorcerer', level: 1 },
        ],
        features: [{ id: 'own' }, { id: 'enemy', of: 'favored-enemy', specialty: 'Giants' }],
        spells: [
          { uid: 'bark', name: 'Barkskin', class: 'druid', level: 2, prepared: 2, cast: 1 },
          { uid: 'stride', name: 'Longstrider', class: 'druid', level: 1, prepared: 1 },
        ],
        levels: [{}, {}, {}, { raised: null }].map((each) => ({ class: 'paladin', ...each })),
        skills: [{ id: 'ride', ranks: 2 }],
        feats: [{ id: 'alertness' }],
      }
    : {
        proficiencies: [{ id: 'survival' }],
        weaponProficiencies: [{ id: 'spear' }],
        classes: [
          { id: 'paladin', level: 4 },
          { id: 'mage', level: 5 },
          { id: 'ranger', level: 1 },
        ],
        features: [{ id: 'own' }, { id: 'enemy', of: 'species-enemy', specialty: 'Giants' }],
        spells: [
          { uid: 'armor', name: 'Armor', class: 'mage', level: 1, prepared: 2, cast: 1 },
          { uid: 'big', name: 'Enlarge', class: 'mage', level: 1 },
        ],
      }),
})

vi.setConfig({ testTimeout: 300_000 })

test.each([
  ['adnd2e', adnd2e],
  ['d20', d20],
])(
  'any %s commands leave a sound character, are undone to the start, and are redone to the end',
  async (system, games) => {
    const exported = {
      ...casting,
      ...choices,
      ...companions,
      ...spells,
      saveOwnFeature,
      ...classes,
      ...exceptions,
      ...gear,
      ...health,
      ...identity,
      ...ongoing,
      ...time,
      ...creation,
      ...games,
      levelUp,
      takeTablesVersion,
      keepOwnVersion,
    }
    const names = Object.keys(exported).filter((name) => !HELPERS.test(name))
    const offered = argumentsFor(editing(startFor(system), {}), 0)
    expect(
      names.filter((name) => !offered[name]),
      'add each to argumentsFor, or to HELPERS',
    ).toEqual([])
    const neverActed = new Set(names)
    const steps = fc.array(fc.tuple(fc.constantFrom(...names), fc.noBias(fc.nat(10_000))), {
      minLength: 10,
      maxLength: 40,
      size: 'max',
    })

    const property = fc.asyncProperty(fc.noBias(steps), async (all) => {
      await deleteDatabase()
      const database = await openDatabase({ beforeMigration: vi.fn() })
      setActivePinia(createPinia())
      const records = useRecords()
      await records.open(database)
      const start = startFor(system)
      records.commitQuietly([
        put('characters', structuredClone(start)),
        put('settings', { id: 'houseRules', value: rulesFor(system) }),
      ])
      const characters = useCharacters()
      const now = () => records.get('characters', 'hero')
      const saved = async () => (await records.flush()) && (await database.dump()).characters[0]

      try {
        for (const [name, n] of all) {
          const given = answer(
            argumentsFor(editing(characters.get('hero'), characters.rulesFor('hero')), n)[name],
          )
          if (!given.ok || !characters.run('hero', exported[name](...given.value))) continue
          neverActed.delete(name)

          expect(characterSchema.safeParse(now()).error, name).toBeUndefined()
          expect(JSON.parse(JSON.stringify(now())), name).toEqual(now())
          for (const list of [now().gear ?? [], now().spells ?? []])
            expect(new Set(list.flatMap(({ uid }) => uid ?? [])).size, name).toBe(list.length)
          const sheet = characters.sheet('hero')
          const wrong = numbersIn(sheet).filter(
            ({ value, lines }) => !(Math.abs(value - sum(lines.map(({ amount }) => amount))) < 1e-9),
          )
          expect(wrong, name).toEqual([])
          expect(sheetOf(now()).ac, `${name}, away from its table`).toEqual(sheet.ac)
        }

        const end = structuredClone(now())
        while (records.undo());
        expect(await saved()).toEqual(start)
        while (records.redo());
        expect(await saved()).toEqual(end)
      } finally {
        database.close()
      }
    })
    await fc.assert(property, { numRuns: 60 })
    // Those that the game has no use for.
    expect([...neverActed].sort()).toEqual(system === 'd20' ? ['tryToLearn'] : ['takeShape'])
  },
)
