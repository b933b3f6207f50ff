import { plain } from '../support/bonuses'
import { expect, expectAccessible, test } from './support'
import { openCharacter } from './support/characters'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const field = (scope, label) => scope.getByLabel(label, { exact: true })

test('any of the spells can be read in the rules, and put on a character', async ({ app }) => {
  const { page } = app
  await button(page.getByRole('navigation'), 'Rules').click()
  const rows = page.getByRole('list', { name: 'Rules' }).getByRole('button', { expanded: false })
  await expect(rows).toHaveCount(60)
  await page.getByRole('button', { name: /^Show more/ }).click()
  await expect(rows.nth(60)).toBeFocused()

  await field(page, 'Search the rules').fill('hold person')
  await page.getByRole('button', { name: /^Hold Person \(priest\)/ }).click()
  await expect(page.getByText('1d4 persons in 20-ft cube')).toBeVisible()
  await expectAccessible(page)

  await openCharacter(app, plain('d20'))
  await button(page, 'Condition or spell').click()
  await field(page, 'Find a condition or spell').fill('shield')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Shield · 1 minute')).toBeVisible()
})
