import { plain } from '../support/bonuses'
import { expect, expectAccessible, pdfText, test } from './support'
import { importFile, openCharacter, showSheet } from './support/characters'
import { expectSaved, exportAs, showTab } from './support/steps'

const button = (scope, name) => scope.getByRole('button', { name, exact: true })
const field = (scope, label) => scope.getByLabel(label, { exact: true })
const shows = (page, name) => expect(button(page, name)).toBeVisible()
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check()

async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme })
    await expectAccessible(page)
  }
}

test('a ring is chosen, worn and taken off, and an own item gets a bonus', async ({ app }) => {
  const { page } = app
  await openCharacter(app, plain('adnd2e'))
  await showTab(page, 'Gear')
  await field(page, 'Find or name an item').fill('ring of prot')
  await button(page, 'Add Ring of protection +1').dblclick()
  await shows(page, 'Armour Class: 10')
  await field(page, 'Wear Ring of protection +1').check()
  await shows(page, 'Armour Class: 9')

  await field(page, 'Find or name an item').fill('Grandmother’s brooch')
  await page.keyboard.press('Enter')
  await button(page, 'Edit Grandmother’s brooch').click()
  await button(page, 'Add a bonus').click()
  await field(page, 'Amount').click()
  await page.keyboard.type('2')
  await field(page, 'Type').selectOption('protection')
  await field(page, 'Wear Grandmother’s brooch').check()
  await button(page, 'Only when…').click()
  await button(page, 'Armour Class: 8').click()
  await expect(page.getByRole('listitem').filter({ hasText: 'does not stack: protection' })).toContainText(
    'Ring of protection +1',
  )
  await expectAccessibleInBothThemes(page)

  await showTab(page, 'Play')
  await shows(page, 'Roll Save: Spell: 16')
  await showTab(page, 'Gear')
  await field(page, 'Wear Ring of protection +1').uncheck()
  await field(page, 'Stow Grandmother’s brooch').check()
  await shows(page, 'Armour Class: 10')
  await app.menu('undo')
  await shows(page, 'Armour Class: 8')
})

test('conditions, spells and wounds show on the sheet and the PDF, until time or a rest ends them', async ({
  app,
}) => {
  const { page } = app
  await openCharacter(app, plain('d20', { classes: [{ id: 'fighter', level: 3 }], hitPoints: { max: 20 } }))
  const marks = page.getByRole('region', { name: 'Conditions and spells in effect' })
  const wounds = page.getByRole('group', { name: 'Hit points', exact: true })
  async function points(verb, amount) {
    await field(wounds, 'Points of damage or healing').fill(String(amount))
    await button(wounds, verb).click()
  }

  for (const name of ['Fatigued', 'Mage armour']) {
    await button(page, 'Condition or spell').click()
    await button(marks, name).click()
  }
  await shows(page, 'Armour Class: 13, usually 10')
  await button(page, 'Condition or spell').click()
  await field(marks, 'Lasts').selectOption('For a time')
  await field(marks, 'How long').fill('10')
  await expectAccessibleInBothThemes(page)
  await button(marks, 'Shaken').click()
  await button(marks, 'A round').click()
  await button(marks, 'Shaken · 10 minutes').click()

  await button(wounds, /^Temporary hit points, /).click()
  await field(page, 'Temporary hit points').pressSequentially('12')
  await field(page, 'Strength lost').pressSequentially('3')
  await points('Nonlethal', 4)
  await points('Damage', 7)
  await expect(wounds).toContainText(/20\s*of\s*20.*5 temporary · 4 nonlethal/)
  await shows(page, 'Strength: 5, usually 10')
  await expectAccessibleInBothThemes(page)

  const printed = async (file) => pdfText(await exportAs(app, 'PDF', file)).replace(/\s+/g, ' ')
  const hurt = await printed('hurt.pdf')
  for (const words of [
    '5 temporary',
    'nonlethal',
    'Strength −3',
    'Fatigued · until rest',
    'Mage armour · 3 hours',
    'Shaken · 10 minutes',
  ])
    expect(hurt).toContain(words)

  await points('Damage', 28)
  await expect(marks).toContainText('Dying')
  expect(await printed('dying.pdf')).toMatch(/−3 when printed.*Dying/)
  await button(page, 'Rest').click()
  await expect(page.getByRole('status', { name: 'Notices' })).toContainText('is dying')
  await points('Heal', 1)

  await expectSaved(page)
  await page.reload()
  await expect(marks).toContainText('Stable')
  await button(page, 'Rest').click()
  await expect(marks).toHaveText(/^\s*Strength −2\s*Condition or spell\s*$/)
  await shows(page, 'Armour Class: 10')
})

test('a 2e barbarian and a d20 kobold are made in the forms, handed out as a pack, and travel in their characters', async ({
  app,
  newApp,
}) => {
  test.slow()
  let { page } = app
  const form = page.getByRole('dialog')
  async function start(kind, name, model?) {
    await choose(page, kind)
    if (model) await field(page, `${kind} to start from`).selectOption(model)
    await button(page, model ? 'Copy it' : `New ${kind.toLowerCase()}`).click()
    await field(form, 'Name').fill(name)
  }
  async function addBonus(amount, to, type?) {
    await button(form, 'Add a bonus').first().click()
    const row = form.getByRole('group', { name: /^Bonus \d/ }).last()
    await field(row, 'Bonus to').selectOption({ label: to })
    await field(row, 'Amount').fill(String(amount))
    if (type) await field(row, 'Type').selectOption(type)
    return row
  }
  async function save() {
    await expectAccessibleInBothThemes(page)
    await button(form, 'Save').click()
    await expect(form).toBeHidden()
  }

  await button(page.getByRole('navigation'), 'House rules').click()
  await start('Feature', 'Fleet of foot')
  const fleet = await addBonus(3, 'movement')
  await button(fleet, 'Only when…').click()
  await field(fleet, 'It does not count: add one').selectOption('In metal armour')
  await save()
  await start('Class', 'Barbarian', 'Fighter')
  await field(form, 'Sides of its hit die').fill('12')
  await field(form, 'May specialise in a weapon').uncheck()
  await button(form, 'Add a pick').click()
  await field(form, 'Proficiency granted').selectOption('Hunting')
  await button(form, 'Add a feature').click()
  await field(form, 'Feature').last().selectOption('Fleet of foot')
  await save()

  await choose(page, 'd20')
  await start('Race', 'Kobold')
  await field(form, 'Size').selectOption('Small')
  for (const [ability, by] of Object.entries({ Strength: '-4', Dexterity: '2', Constitution: '-2' }))
    await field(form, ability).pressSequentially(by)
  await addBonus(1, 'Armour Class', 'natural-armor')
  await addBonus(2, 'Search', 'racial')
  await save()
  await expectAccessibleInBothThemes(page)
  const pack = await app.save('pack.json', () => button(page, 'Save as a pack').click())
  await app.kill()

  const player = newApp()
  page = await player.launch()
  await importFile(player, pack)
  const files = []
  for (const [name, rules, step, choice] of [
    ['Hrolf', 'AD&D 2nd edition', 'Class', /^Barbarian/],
    ['Meepo', 'd20', 'Race', /^Kobold/],
  ]) {
    await button(page.getByRole('navigation'), 'New character').click()
    await field(page.getByRole('dialog'), 'Name').fill(name)
    await choose(page, rules)
    await button(page, 'Step by step').click()
    await showTab(page, step)
    await button(page, choice).click()
    await button(page, 'Finish').click()
    await expect(page.getByRole('status', { name: 'Notices' })).toContainText(
      /Still to spend.*(weapon slots|skill points)/,
    )
    files.push(await exportAs(player, 'Copy for players (JSON)', `${name}.json`))
  }
  await player.kill()

  const stranger = newApp()
  page = await stranger.launch()
  await importFile(stranger, files[0])
  await showSheet(stranger, 'Hrolf')
  await showTab(page, 'Build')
  // A d12's average, and a human's 12 with the feature's 3.
  await expect(page.getByRole('main')).toContainText(
    'Human barbarian 1 · HP 7/7 · AC 10 · THAC0 20 · Move 15',
  )
  await showTab(page, 'Proficiencies')
  await expect(page.getByRole('row', { name: /^Hunting/ })).toContainText('Free: barbarian')
  await expect(page.getByRole('list', { name: 'Rule problems' })).toBeHidden()

  await importFile(stranger, files[1])
  await showSheet(stranger, 'Meepo')
  await showTab(page, 'Build')
  // Small, Dexterity 12 and scales.
  await expect(page.getByRole('main')).toContainText('Kobold fighter 1 · HP 9/9 · AC 13 · Speed 30 ft')
  await expect(page.getByRole('list', { name: 'Rule problems' })).toBeHidden()
})
