// The steps of guided creation and of Level up.
import { expect } from '@playwright/test'
import { button } from './steps'

const ABILITIES = ['Strength', 'Dexterity', 'Constitution', 'Intelligence', 'Wisdom', 'Charisma']

export async function enter(page, label, value) {
  await page.getByLabel(label, { exact: true }).fill(String(value))
  await page.keyboard.press('Enter')
}

export async function begin(page, name, scores, rules = 'AD&D 2nd edition') {
  await button(page, 'New character').first().click()
  await page.getByLabel('Name').fill(name)
  await page.getByRole('radio', { name: rules }).check()
  await button(page, 'Step by step').click()
  for (const [index, score] of scores.entries())
    await page.getByLabel(ABILITIES[index], { exact: true }).fill(String(score))
}

/** `choose` answers what the level brings. */
export async function takeLevel(page, hitDie, { raise, choose } = {}) {
  await button(page, 'Level up').click()
  await page.getByLabel(/^Hit die/).fill(String(hitDie))
  if (raise) await page.getByLabel('Raise one ability by 1').selectOption(raise)
  await button(page, 'Take the level').click()
  if (!choose) return
  await choose(page.getByRole('dialog'))
  await button(page, 'Done').click()
}

export async function addSpells(page, level, names) {
  await button(page, `Add level ${level} spells`).click()
  for (const name of names) await button(page, `Add ${name}`).click()
}

export async function addGear(page, ...names) {
  for (const name of names) {
    await page.getByLabel('Find or name an item').fill(name)
    await button(page, `Add ${name}`).click()
  }
}

export const expectNoScrolling = (page) =>
  expect.poll(() => page.getByRole('main').evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0)
