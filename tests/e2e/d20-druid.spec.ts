import { expect, expectAccessible, pdfText, test } from './support'
import { addSpells, begin, enter, expectNoScrolling, takeLevel } from './support/building'
import { button, exportAs, showTab, typeDie } from './support/steps'

const SKILLS = ['Concentration', 'Handle Animal', 'Heal', 'Listen', 'Spot', 'Survival']
const SPELLS = [
  ['Create water', 'Detect magic', 'Guidance', 'Know direction', 'Light'],
  ['Endure elements', 'Entangle', 'Goodberry', 'Longstrider'],
  ['Barkskin', 'Flame blade', 'Heat metal', 'Lesser restoration'],
  ['Call lightning', 'Cure moderate wounds', 'Sleet storm'],
]

async function build(page) {
  await begin(page, 'Ilsa Thornwood', [10, 14, 14, 12, 17, 10], 'd20')
  await showTab(page, 'Race')
  await button(page, /^Human/).click()
  await showTab(page, 'Class')
  await button(page, /^Druid/).click()
  await page.getByLabel('Alignment').selectOption('Neutral good')
  await showTab(page, 'Skills')
  for (const skill of SKILLS) await enter(page, `Ranks in ${skill}`, 4)
  await expect(page.getByRole('group', { name: 'Skill points' })).toContainText('0 left of 24')
  await showTab(page, 'Feats')
  for (const feat of ['Self-Sufficient', 'Spell Penetration']) await button(page, `Take ${feat}`).click()
  await showTab(page, 'Spells')
  await addSpells(page, 0, SPELLS[0].slice(0, 3))
  await addSpells(page, 1, SPELLS[1].slice(0, 2))
  await showTab(page, 'Companion')
  await page.getByLabel('Animal companion: choose its kind').selectOption('Wolf')
  await enter(page, 'Its name', 'Ash')
  await showTab(page, 'Gear')
  await enter(page, 'Gold', 400)
  for (const name of [
    'Hide armour',
    'Heavy wooden shield',
    'Sling',
    'Sling bullet',
    'Potion of cure light wounds',
  ]) {
    await page.getByLabel('Find or name an item').fill(name)
    await button(page, `${name === 'Sling' ? 'Add' : 'Buy'} ${name}`).click()
  }
  await page.getByLabel('Find or name an item').fill('')
  await page.getByRole('radio', { name: 'Weapons' }).check()
  await page.getByRole('checkbox', { name: 'Masterwork' }).check()
  await expect(page.getByRole('row', { name: /longsword/ })).toContainText('Not proficient')
  await button(page, 'Buy Masterwork scimitar').click()
  await expect(page.getByLabel('Gold', { exact: true })).toHaveValue('12')
  await expectAccessible(page)
  await button(page, 'Finish').click()
}

test('a d20 druid and her wolf are built, levelled to 6, played and printed', async ({ app }) => {
  test.setTimeout(300_000)
  const { page } = app
  await page.setViewportSize({ width: 1440, height: 900 })
  await build(page)
  const feat = (name) => ({ choose: (dialog) => button(dialog, `Take ${name}`).click() })
  for (const choices of [{}, feat('Combat Casting'), { raise: 'Wisdom' }, {}, feat('Extend Spell')])
    await takeLevel(page, 5, choices)
  await showTab(page, 'Skills and feats')
  for (const skill of SKILLS) await enter(page, `Ranks in ${skill}`, 9)
  await expect(page.getByRole('group', { name: 'Skill points' })).toContainText('0 left of 54')
  await showTab(page, 'Build')
  await showTab(page, 'Spells')
  for (const [level, names] of SPELLS.entries())
    await addSpells(page, level, names.slice([3, 2, 0, 0][level]))
  await expect(button(page, 'Against spell resistance: +8')).toBeVisible()

  // 8 + 5 × 5, and 2 a level for Constitution. The wolf has 4 Hit Dice more, and 2 more Strength.
  await showTab(page, 'Play')
  await expect(button(page, 'Maximum hit points: 45')).toBeVisible()
  await expect(button(page, 'Roll Attack with Masterwork scimitar: +5')).toBeVisible()
  await expect(button(page, 'Roll Ash’s bite: +7')).toBeVisible()
  await expectNoScrolling(page)

  await button(page, 'Cast Barkskin').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Cast', exact: true }).click()
  await expect(button(page, 'Armour Class: 20, usually 17')).toBeVisible()
  await enter(page, 'Points of damage or healing', 20)
  await button(page, 'Drink Potion of cure light wounds').click()
  await typeDie(page, 4)
  await button(page, /Heal up to 5 hit points$/).click()
  await button(page, 'Close the check').click()
  await expect(button(page, 'Drink Potion of cure light wounds')).toBeHidden()

  // A black bear has Strength 19, Dexterity 13 and 2 of natural armour. The change heals 6.
  await page.getByLabel('Animal for Wild shape').selectOption('Black bear')
  await button(page, 'Use Wild shape').click()
  await expect(button(page, /^Armour Class: 16/)).toBeVisible()
  await expect(button(page, /^Roll Attack with Claws × 2: \+8/)).toBeVisible()
  await expect(page.getByText('Cannot cast')).toBeVisible()
  await expectNoScrolling(page)
  await expectAccessible(page)
  await button(page, 'Cast Entangle').click()
  await expect(page.getByRole('dialog')).toContainText('without Natural Spell')
  await button(page, 'Cancel').click()

  await button(page, 'Rest').click()
  await expect(button(page, 'Armour Class: 17')).toBeVisible()
  await expect(button(page, 'Cast Barkskin')).toBeEnabled()

  const path = await exportAs(app, 'PDF', 'ilsa.pdf')
  const text = pdfText(path)
  expect(text).toMatch(/Masterwork scimitar\s+\+5\s+1d6\s+18–20/)
  expect(text).toContain('Level 3 · 3 slots · DC 17')
  expect(text).toContain('Wild shape')
  expect(text).toContain('Ash')
})
