import { expect, expectAccessible, pdfText, test } from './support'
import { addGear, addSpells, begin, enter, expectNoScrolling, takeLevel } from './support/building'
import { button, exportAs, showTab } from './support/steps'

test.beforeEach(({ app }) => app.page.setViewportSize({ width: 1440, height: 900 }))

async function learn(page, proficiencies, weapon) {
  await showTab(page, 'Proficiencies')
  for (const name of proficiencies) {
    await page.getByLabel('Filter by name or use').fill(name)
    await button(page, `Add ${name}`).click()
  }
  await showTab(page, 'Weapons')
  await enter(page, 'Weapon to learn', weapon)
}

test('a 2e druid is built, levelled to 7, played and printed', async ({ app }) => {
  const { page } = app
  await begin(page, 'Osric Fenn', [10, 11, 15, 12, 16, 15])
  await showTab(page, 'Class')
  await button(page, /^Druid/).click()
  await page.getByLabel('Alignment').selectOption('True neutral')
  await page.getByLabel('Druid hit die (d8)').fill('8')
  await learn(page, ['Herbalism', 'Healing', 'Weather Sense'], 'Scimitar')
  await showTab(page, 'Gear')
  await addGear(page, 'Scimitar', 'Sling', 'Potion of healing')
  await button(page, 'Finish').click()
  for (let level = 2; level <= 7; level++) await takeLevel(page, 5)

  await showTab(page, 'Spells')
  await addSpells(page, 1, [
    'Cure Light Wounds',
    'Entangle',
    'Faerie Fire',
    'Pass Without Trace',
    'Shillelagh',
  ])
  await addSpells(page, 2, ['Barkskin', 'Flame Blade', 'Goodberry', 'Heat Metal', 'Warp Wood'])
  await addSpells(page, 3, ['Call Lightning', 'Summon Insects'])
  await addSpells(page, 4, ['Cure Serious Wounds'])

  // 8 + 6 × 5, and 1 a level for Fitness 15.
  await showTab(page, 'Play')
  await expect(button(page, 'Maximum hit points: 45')).toBeVisible()
  await expectNoScrolling(page)
  await expectAccessible(page)

  // Barkskin gives AC 6, and 1 better for every four levels.
  await button(page, 'Cast Barkskin').click()
  await button(page.getByRole('dialog'), 'Cast').click()
  await expect(button(page, 'Armour Class: 5, usually 10')).toBeVisible()
  await button(page, 'Rest').click()
  await expect(button(page, 'Armour Class: 10')).toBeVisible()

  const path = await exportAs(app, 'PDF', 'osric.pdf')
  const text = pdfText(path)
  expect(text).toContain('Human druid 7')
  expect(text).toMatch(/Barkskin.*Touch\s+11 rounds/)
})

test('a 2e invoker is built, levelled to 6, played and printed', async ({ app }) => {
  const { page } = app
  await begin(page, 'Maud Ember', [9, 15, 16, 17, 11, 10])
  await showTab(page, 'Class')
  await button(page, /^Invoker/).click()
  await page.getByLabel('Invoker hit die (d4)').fill('4')
  await learn(page, ['Spellcraft', 'Ancient History'], 'Dagger')
  await showTab(page, 'Spells')
  await addSpells(page, 1, ['Magic Missile', 'Shield', 'Read Magic', 'Detect Magic'])
  await showTab(page, 'Gear')
  await addGear(page, 'Dagger', 'Ring of protection +1')
  await button(page, 'Finish').click()
  for (let level = 2; level <= 6; level++) await takeLevel(page, 3)

  await showTab(page, 'Spells')
  await addSpells(page, 2, ['Stinking Cloud', 'Web', 'Invisibility'])
  await addSpells(page, 3, ['Fireball', 'Lightning Bolt', 'Fly'])
  await expect(page.getByRole('group', { name: 'Level 3 invoker spells' })).toContainText('3 prepared of 3')

  // 4 + 5 × 3, and 2 a level for Fitness 16.
  await showTab(page, 'Play')
  await expect(button(page, 'Maximum hit points: 31')).toBeVisible()
  await expect(page.getByRole('group', { name: 'Level 3 spells' })).toContainText('6d6')
  await expectNoScrolling(page)
  await button(page, 'Cast Fireball').click()
  await expect(button(page, 'Cast Fireball')).toBeDisabled()

  const path = await exportAs(app, 'PDF', 'maud.pdf')
  expect(pdfText(path)).toMatch(/Fireball.*70 yards/)
})
