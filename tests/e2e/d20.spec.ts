import { expect, expectAccessible, test } from './support'

const button = (page, name) => page.getByRole('button', { name, exact: true })
const field = (page, name) => page.getByLabel(name, { exact: true })
const openTab = (page, name) => page.getByRole('tab', { name }).click()

async function enter(page, label, value) {
  await field(page, label).fill(String(value))
  await field(page, label).press('Enter')
}

/** A human ranger 3 with Wisdom 14 and 10 in the rest: 42 skill points, 4 feats. */
async function newRanger(page) {
  await button(page, 'New character').first().click()
  await page.getByRole('dialog').getByLabel('Name').fill('Korrin')
  await page.getByRole('dialog').getByText('d20', { exact: true }).click()
  await button(page, 'Blank sheet').click()
  await field(page, 'Class').selectOption('ranger')
  await enter(page, 'Ranger level', 3)
  await enter(page, 'Wisdom', 14)
}

test('skills and feats add up, a broken rule waits for a waiver, and Survival rolls', async ({ app }) => {
  const { page } = app
  await newRanger(page)
  await expect(button(page, 'Wisdom modifier: +2')).toBeVisible()
  await expectAccessible(page)

  await openTab(page, 'Skills')
  const points = page.getByRole('group', { name: 'Skill points' })
  await enter(page, 'Ranks in Survival', 6)
  await expect(field(page, 'Ranks in Survival')).toBeFocused()
  await expect(points).toContainText('36 left of 42')

  await enter(page, 'Ranks in Survival', 7)
  await expect(page.getByRole('dialog')).toContainText('a class skill stops at 6')
  await button(page, 'Cancel').click()
  await expect(field(page, 'Ranks in Survival')).toHaveValue('6')

  await field(page, 'Find any skill').fill('tumb')
  await enter(page, 'Ranks in Tumble', 3.5)
  await page.getByLabel('To waive the rule, say why').fill('Grew up in a circus')
  await button(page, 'Waive the rule').click()
  await expect(points).toContainText('29 left of 42')
  await expect(button(page, 'Tumble: +3')).toBeVisible()
  await field(page, 'Find any skill').fill('')

  await button(page, 'Choose a specialty of Knowledge').click()
  await page.keyboard.type('nature')
  await page.keyboard.press('Enter')
  await enter(page, 'Ranks in Knowledge (nature)', 5)
  await expect(button(page, 'Knowledge (nature): +7')).toBeVisible()

  await enter(page, 'Find a feat', 'Skill Focus')
  await expect(field(page, 'For which skill')).toBeFocused()
  await field(page, 'For which skill').selectOption('Survival')
  await button(page, 'Take Skill Focus').click()
  await enter(page, 'Find a feat', 'Rapid Shot')
  await enter(page, 'Find a feat', 'Self-Sufficient')
  await expect(button(page, 'Survival: +13')).toBeVisible()
  await button(page, 'Remove Self-Sufficient').press('Enter')
  await expect(field(page, 'Find a feat')).toBeFocused()
  await expect(page.getByRole('group', { name: 'Feats' })).toContainText('2 left of 4')
  await expect(button(page, 'Survival: +11')).toBeVisible()
  await expectAccessible(page)

  // 4 + 11 + 2 is 7 over DC 10.
  await button(page, 'Roll Survival').click()
  await field(page, 'What to do').selectOption('Find food and water')
  await field(page, 'In the wild, above ground').check()
  await enter(page, 'or type yours', 4)
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('for 4 people')

  await openTab(page, 'Play')
  await expect(button(page, 'Evade patrols')).toBeHidden()
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('evade patrols')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('list', { name: 'Reminders' })).toContainText('Trailmark’s guess')
  await page.emulateMedia({ colorScheme: 'dark' })
  await expectAccessible(page)
})

test('a second class adds its figures and its prices, and attacks and saves roll', async ({ app }) => {
  const { page } = app
  await newRanger(page)
  await field(page, 'Race').selectOption('dwarf')
  await field(page, 'Add a class').selectOption('fighter')
  await enter(page, 'Fighter level', 3)
  await enter(page, 'XP to award', 500)
  await expect(field(page, 'Experience points')).toHaveValue('15500')
  await page.getByText('Hit dice, as rolled').click()
  await page.getByRole('group', { name: 'Ranger, d8' }).getByLabel('Level 2').fill('1')
  await page.keyboard.press('Enter')
  await openTab(page, 'Play')
  // A full d8, the 1, and averages for a d8 and three d10.
  await expect(button(page, `Maximum hit points: ${8 + 1 + 5 + 3 * 6}`)).toBeVisible()

  await openTab(page, 'Skills')
  await enter(page, 'Ranks in Spot', 9)
  await enter(page, 'Bought at double price in Spot', 3)
  await expect(page.getByRole('group', { name: 'Skill points' })).toContainText('30 left of 42')

  await openTab(page, 'Play')
  const result = page.getByRole('status', { name: 'Result' })
  await expect(button(page, 'Base attack: +6/+1')).toBeVisible()
  await button(page, 'Roll Any melee attack: +6').click()
  await enter(page, 'or type yours', 9)
  await expect(result).toContainText('hits, with 15 against AC 15')

  await button(page, /^Roll Fortitude save/).click()
  await field(page, 'Against poison').check()
  await enter(page, 'or type yours', 7)
  await expect(result).toContainText('passes the Fortitude save: 15 against DC 15')
  await expectAccessible(page)
})
