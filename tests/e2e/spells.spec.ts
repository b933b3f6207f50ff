import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { caster } from '../support/casters'
import { expect, expectAccessible, pdfText, test } from './support'
import { importFile, showSheet } from './support/characters'
import { button, exportAs, showTab } from './support/steps'

/** Opens the sheet of this caster, who travels with Borgar. */
async function withBorgar(app, who) {
  const characters = [who, caster(who.system, 'fighter 1', { name: 'Borgar' })]
  const path = join(app.folder, 'party.json')
  writeFileSync(path, JSON.stringify({ format: 'trailmark/party', version: 1, name: 'Two', characters }))
  await importFile(app, path)
  await showSheet(app, who.name)
}

const inEffect = (page) => page.getByRole('region', { name: 'Conditions and spells in effect' })

async function castOnBorgarAlone(page, own) {
  const dialog = page.getByRole('dialog')
  await dialog.getByRole('checkbox', { name: own }).uncheck()
  await dialog.getByRole('checkbox', { name: 'Borgar' }).check()
  await expectAccessible(page)
  await dialog.getByRole('button', { name: 'Cast', exact: true }).click()
}

test('a d20 druid prepares, casts on a friend from the palette, undoes it in one step, and rests', async ({
  app,
}) => {
  const { page } = app
  await withBorgar(app, caster('d20', 'druid 6', { name: 'Ilsa', abilities: { wisdom: 18 } }))
  await showTab(page, 'Spells')
  await button(page, 'Add level 2 spells').click()
  await page.getByLabel('Find a level 2 spell').fill('barks')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Level 2 druid spells' })).toContainText('1 prepared of 4')
  await expectAccessible(page)

  await showTab(page, 'Play')
  await page.keyboard.press('Control+k')
  await page.getByRole('dialog').getByRole('combobox').fill('cast barkskin')
  await page.keyboard.press('Enter')
  await castOnBorgarAlone(page, 'Ilsa')
  await expect(button(page, 'Cast Barkskin')).toBeDisabled()
  await showSheet(app, 'Borgar')
  await expect(inEffect(page)).toContainText('Barkskin · 1 hour')
  await page.keyboard.press('Control+z')
  await expect(inEffect(page)).not.toContainText('Barkskin')

  await showSheet(app, 'Ilsa')
  await button(page, 'Summon nature’s ally II, in place of a prepared spell').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Cast', exact: true }).click()
  await expect(button(page, 'Cast Barkskin')).toBeDisabled()
  await button(page, 'Rest').click()
  await expect(button(page, 'Cast Barkskin')).toBeEnabled()

  const text = pdfText(await exportAs(app, 'PDF', 'ilsa.pdf'))
  expect(text).toContain('Level 2 · 4 slots · DC 16')
  expect(text).toMatch(/Barkskin.*Touch\s+1 hour/)
  expect(text).toContain('+3 natural armour')
})

test('a 2e invoker learns by the dice, is barred from a school, casts on a friend, and rests', async ({
  app,
}) => {
  const { page } = app
  const abilities = { reason: 16, knowledge: 16, health: 16, fitness: 16 }
  await withBorgar(app, caster('adnd2e', 'invoker 5', { name: 'Maud', abilities }))
  await showTab(page, 'Spells')
  await button(page, 'Add level 3 spells').click()
  await expect(button(page, 'Add Hold Person')).toBeHidden()
  // 70% for Knowledge 16: 85 in the school, and 55 outside it.
  for (const [name, face] of [
    ['Fireball', 85],
    ['Fly', 56],
    ['Haste', 55],
  ]) {
    await page.getByLabel('Your own d100').fill(String(face))
    await button(page, `Roll to learn ${name}`).click()
  }
  await expect(page.getByRole('listitem').filter({ hasText: 'Missed at this level' })).toContainText('Fly')
  await expect(page.getByRole('group', { name: 'Level 3 invoker spells' })).toContainText('2 prepared of 2')

  await showTab(page, 'Play')
  await expect(page.getByRole('group', { name: 'Level 3 spells' })).toContainText('5d6')
  await button(page, 'Cast Fireball').click()
  await button(page, 'Cast Haste').click()
  await castOnBorgarAlone(page, 'Maud')
  await expect(button(page, 'Cast Fireball')).toBeDisabled()
  await button(page, 'Rest').click()
  await expect(button(page, 'Cast Haste')).toBeEnabled()
  await showSheet(app, 'Borgar')
  await expect(inEffect(page)).toContainText('Haste · 8 rounds')
})
