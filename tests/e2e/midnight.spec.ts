import { hero, pick as picked } from '../support/midnight'
import { expect, expectAccessible, pdfText, test } from './support'
import { addGear, addSpells, begin, enter, expectNoScrolling, takeLevel } from './support/building'
import { openCharacter, showSheet } from './support/characters'
import { button, exportAs, showTab, typeDie } from './support/steps'

test.beforeEach(({ app }) => app.page.setViewportSize({ width: 1440, height: 900 }))

const pick = (page, choice, label) => page.getByLabel(`Pick for ${choice}`).selectOption({ label })

async function take(page, feat, school) {
  await button(page, `Take ${feat}`).click()
  if (!school) return
  await page.getByLabel('For which school').selectOption(school)
  await button(page, `Take ${feat}`).click()
}

async function originOf(page, ...cards) {
  for (const [place, step] of ['Race', 'Class', 'Path'].entries()) {
    await showTab(page, step)
    await button(page, new RegExp(`^${cards[place]}`)).click()
  }
  await expectAccessible(page)
  await showTab(page, 'Choices')
}

test('a Dorn wildlander is built, levelled to 6, played and printed', async ({ app }) => {
  const { page } = app
  const SKILLS = ['Climb', 'Hide', 'Listen', 'Move Silently', 'Spot', 'Survival', 'Swim']
  await begin(page, 'Roland Redgard', [14, 15, 14, 12, 14, 8], 'MIDNIGHT')
  await originOf(page, 'Dorn', 'Wildlander', 'Ironborn')
  await pick(page, 'Wildlander trait', 'Master hunter')
  await page.getByLabel('Kind of foe').selectOption('Orcs')
  await showTab(page, 'Skills')
  for (const skill of SKILLS) await enter(page, `Ranks in ${skill}`, 4)
  await expect(page.getByRole('group', { name: 'Skill points' })).toContainText('0 left of 28')
  await showTab(page, 'Feats')
  for (const feat of ['Power Attack', 'Self-Sufficient']) await take(page, feat)
  await showTab(page, 'Gear')
  await addGear(page, 'Bastard sword', 'Longbow', 'Studded leather')
  await button(page, 'Finish').click()

  const trait = (name) => ({ choose: (dialog) => pick(dialog, 'Wildlander trait', name) })
  for (const choices of [
    trait('Quick stride'),
    { choose: (dialog) => take(dialog, 'Cleave') },
    { raise: 'Dexterity' },
    trait('Overland stride'),
    {
      async choose(dialog) {
        await pick(dialog, 'Danger sense', 'Quicker to act')
        await take(dialog, 'Endurance')
      },
    },
  ])
    await takeLevel(page, 6, choices)
  await showTab(page, 'Skills and feats')
  for (const skill of SKILLS) await enter(page, `Ranks in ${skill}`, 9)
  await showTab(page, 'Build')

  // An Ironborn's d8 is a d10: 10 + 5 × 6, and 2 a level. Fortitude is 5, 2 for Constitution, and 1 each for race and path.
  await showTab(page, 'Play')
  await expect(button(page, 'Maximum hit points: 52')).toBeVisible()
  await expect(button(page, /^Roll Fortitude.*: \+9/)).toBeVisible()
  await expectNoScrolling(page)
  await expectAccessible(page)
  await button(page, 'Use Hunter’s strike').click()
  await expect(button(page, 'Use Hunter’s strike')).toBeDisabled()

  // 9 ranks, 2 for Wisdom, 2 for the feat, and 2 at home. A 10 is then 10 over the region's DC.
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('forage')
  await page.keyboard.press('Enter')
  await page.getByLabel('Region').selectOption({ value: 'northlands' })
  await typeDie(page, 10)
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('for 6 people')
  await page.keyboard.press('Escape')

  const path = await exportAs(app, 'PDF', 'roland.pdf')
  const text = pdfText(path)
  for (const words of ['Dorn wildlander 6', 'Ironborn', 'Master hunter', 'Norther', 'fan-made'])
    expect(text).toContain(words)
})

test('a channeler is built, levelled to 6, casts past her energy, rests and is printed', async ({ app }) => {
  const { page } = app
  await begin(page, 'Aradil', [8, 14, 14, 12, 16, 10], 'MIDNIGHT')
  await originOf(page, 'Wood elf', 'Channeler', 'Healer')
  await pick(page, 'Tradition', 'Spiritual tradition')
  for (const spell of ['Light', 'Mending', 'Guidance', 'Flare'])
    await page.getByRole('group', { name: 'Innate Magic' }).getByLabel('Spell').selectOption(spell)
  await showTab(page, 'Languages')
  await page.getByLabel('Learn a language').selectOption('Erenlander')
  await expectAccessible(page)
  await showTab(page, 'Feats')
  await take(page, 'Spellcasting', 'Transmutation')
  await showTab(page, 'Spells')
  await addSpells(page, 0, ['Create water', 'Detect magic', 'Resistance'])
  await addSpells(page, 1, ['Cure light wounds', 'Entangle'])
  await showTab(page, 'Gear')
  await addGear(page, 'Quarterstaff', 'Shortbow')
  await button(page, 'Finish').click()

  for (const choices of [
    { choose: (dialog) => take(dialog, 'Spellcasting', 'Lesser Evocation') },
    {
      async choose(dialog) {
        await pick(dialog, 'Spiritual gifts', 'Mastery of nature')
        await take(dialog, 'Iron Will')
      },
    },
    { raise: 'Wisdom', choose: (dialog) => take(dialog, 'Extra Gift') },
    { choose: (dialog) => take(dialog, 'Spellcasting', 'Abjuration') },
    { choose: (dialog) => pick(dialog, 'Spiritual gifts', 'Confident effect') },
  ])
    await takeLevel(page, 4, choices)
  await showTab(page, 'Spells')
  await addSpells(page, 1, ['Endure elements', 'Goodberry', 'Shield'])
  await addSpells(page, 2, ['Barkskin', 'Wood shape', 'Resist energy'])
  await addSpells(page, 3, ['Plant growth', 'Dispel magic'])

  // 3 for Wisdom, 6 for the levels, and 3 for a wood elf: four spells of level 3.
  await showTab(page, 'Play')
  await expect(button(page, /^Spell energy.*: 12/i)).toBeVisible()
  await expectNoScrolling(page)
  await expectAccessible(page)
  for (let cast = 0; cast < 4; cast++) await button(page, 'Cast Plant growth').click({ delay: 400 })
  await button(page, 'Cast Plant growth').click()
  await expect(page.getByRole('dialog')).toContainText('Constitution')
  await button(page.getByRole('dialog'), 'Cast').click()

  // 6 + 5 × 4, with Constitution 12 and then 9.
  await expect(button(page, /^Maximum hit points: 20/)).toBeVisible()
  await button(page, 'Rest').click()
  await expect(button(page, 'Maximum hit points: 32')).toBeVisible()

  const path = await exportAs(app, 'PDF', 'aradil.pdf')
  const text = pdfText(path)
  for (const words of ['Wood elf channeler 6', 'Healer', 'Plant growth', 'Master of two worlds'])
    expect(text).toContain(words)
})

test('the house rules give a channeler an item and a spell, and her familiar saves', async ({ app }) => {
  const { page } = app
  const features = [picked('tradition', 'spiritual-tradition')]
  const companions = [{ name: 'Ash', creature: 'raven', feature: 'summon-familiar' }]
  await openCharacter(app, hero('channeler 2', { name: 'Aradil', features, companions }))
  await button(page.getByRole('navigation'), 'House rules').click()
  await expect(page.getByRole('radio', { name: 'MIDNIGHT' })).toBeChecked()
  await page.getByRole('radio', { name: 'Item' }).check()
  await button(page, 'New item').click()
  await page.getByLabel('Name', { exact: true }).fill('Heartwood torc')
  await button(page, 'Add a bonus').click()
  await page.getByLabel('Bonus to').selectOption('spell energy')
  await button(page, 'Save').click()
  await page.getByRole('radio', { name: 'Spell' }).check()
  await button(page, 'New spell').click()
  await enter(page, 'Name', 'Owl call')
  await expect(page.getByRole('row', { name: /Owl call/ })).toContainText('Channeler 1')
  await expectAccessible(page)

  await showSheet(app, 'Aradil')
  await showTab(page, 'Gear')
  await addGear(page, 'Heartwood torc')
  await page
    .getByRole('row', { name: /Heartwood torc/ })
    .getByRole('checkbox')
    .first()
    .check()
  await showTab(page, 'Spells')
  await addSpells(page, 1, ['Owl call'])
  // Two levels, and the torc.
  await expect(button(page, /^Spell energy.*: 3/)).toBeVisible()

  // Her base Will of 3, and the raven's Wisdom of 14.
  await showTab(page, 'Play')
  await button(page, 'Roll Ash’s Will: +5').click()
  await typeDie(page, 10)
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Ash passes the Will save: 15')
})
