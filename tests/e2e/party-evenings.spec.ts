import { deskOf } from './party-desk'
import { expect, test } from './support'

test('2e, roll by roll with no hardship: three days, a restart, and the last day by keyboard', async ({
  app,
}) => {
  test.slow()
  const desk = deskOf(app)
  const { button, check, field, group, byKeyboard } = desk
  await desk.startSample('AD&D 2e')
  await field(/^Hardship/).uncheck()

  await test.step('day 12: a trail lost and regained, and a search undone', async () => {
    await desk.tab('Trails')
    const raiders = desk.trail('Raiders from the mill')
    await desk.roll('Brenna: Find', 5)
    // Tracking 17, +4 for nine creatures, −1 for fourteen hours.
    await expect(button('Target: 20', desk.latest())).toBeVisible()
    await desk.roll('Brenna: Follow', 20)
    await expect(raiders).toContainText('One retry left')
    await desk.roll('Brenna: Search and retry', 3)
    await expect(raiders).toContainText('Followed')
    await desk.expectTime('Day 12, 09:00')

    await desk.tab('Journey')
    await desk.roll('Find food', 4)
    await expect(group('Food')).toContainText('19 rations')
    await desk.expectTime('10:00')
    await button('Undo').click()
    await expect(group('Food')).toContainText('18 rations')
    await desk.expectTime('09:00')
    await expect(desk.latest()).toContainText('follows the trail')
    await button('Redo').click()

    await desk.roll('Water Finding', 20)
    await desk.expectRefusal('Water Finding', 'once a day')
    // Following the trail leaves ¾ of 0.6 miles an hour: seven hours at that, and one at half of it.
    await desk.endDay('3.38 miles. Food: 1 found, 6 eaten, 13 left. Water: 7 drunk, 14 left.')
  })

  await test.step('day 13: rain, and a restart at midday', async () => {
    await field('Weather').selectOption('Rain')
    await field('Hours').fill('2')
    await button('Halt').click()
    await button('Keep the course').click()
    // Light woods 30, and rain 10.
    await expect(check().getByTestId('verdict')).toContainText('40% chance of getting lost')
    await desk.roll('Keep the course', 99)
    await desk.roll('Find water', 20)
    await field('Weather').selectOption('Clear')

    await desk.restart('The Ashwood Company')
    await desk.expectTime('Day 13, 11:00')
    await desk.tab('Roster')
    await field('XP').fill('500')
    await button('Award').click()
    await expect(desk.latest()).toContainText('500 XP each to Brenna, Durgan, Ilythra, Osric and Pip.')
    await desk.tab('Trails')
    await expect(desk.trail('Raiders from the mill')).toContainText('41 hours old · 3 hours of rain')
    await desk.tab('Journey')
    await expect(field('Lost')).toBeChecked()
    await desk.expectRefusal('Find food', 'no second try')
    await desk.endDay('4.2 miles. Food: 6 eaten, 7 left. Water: 7 drunk, 7 left.')
    await expect(desk.latest()).toContainText('led nowhere')
  })

  await test.step('day 14: by keyboard alone', async () => {
    const { page } = app
    const openTab = () => page.getByRole('tab', { selected: true })
    await byKeyboard(openTab(), 'Home', 'ArrowRight')
    await byKeyboard(button('Roll Alertness for everyone'), 'Enter')
    await expect(desk.latest()).toContainText('Pip: Alertness')
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('ArrowRight')
    await expect(button('Brenna, Animal Lore: 14')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(button('Roll d20')).toBeFocused()
    await page.keyboard.press('Enter')
    await expect(check()).toContainText(/Success|Failure/)
    await page.keyboard.press('Escape')
    await expect(button('Brenna, Animal Lore: 14')).toBeFocused()
    await byKeyboard(button('Add a hireling'), 'Enter')

    await byKeyboard(openTab(), 'Home')
    await byKeyboard(field('Way'), 'ArrowDown')
    await byKeyboard(group('Trail marker').getByRole('button', { name: 'Brenna' }), 'Space')
    // The trail halves the forest's cost, and marking leaves two thirds.
    await expect(group('Pace')).toContainText('8 miles')
    await byKeyboard(button('Find food'), 'Enter')
    await byKeyboard(check().getByLabel('or type yours'), '2', 'Enter', 'Escape')
    await expect(button('Find food')).toBeFocused()
    await byKeyboard(button('March'), 'Enter')
    await byKeyboard(button('End the day'), 'Enter')
    await expect(desk.latest()).toContainText(
      '7.2 miles. Food: 1 found, 7 eaten, 1 left. Water: 6 drunk, 1 left. Thirsty: Mule (1 day).',
    )

    await byKeyboard(openTab(), 'ArrowRight', 'ArrowRight', 'ArrowRight')
    await expect(desk.trail('Brenna’s marks')).toContainText('7.2 miles marked')
    await byKeyboard(openTab(), 'ArrowRight', 'ArrowRight')
    await byKeyboard(field('Search the journal'))
    await page.keyboard.type('ended')
    await expect(page.getByText('3 entries')).toBeVisible()
  })
})

test('MIDNIGHT, roll by roll with no hardship: three days and a restart', async ({ app }) => {
  test.slow()
  const desk = deskOf(app)
  const { button, field, group } = desk
  await desk.startSample('MIDNIGHT')
  await field(/^Hardship/).uncheck()

  await test.step('day 3: forage, blaze and hide the trail', async () => {
    await desk.tab('Journey')
    // Speed 20 makes 16 miles, halved by the hills and again by foraging.
    await expect(group('Pace')).toContainText('4 miles')
    // Survival +11, +2 at home, +5 for the hidden trail, −1 for five walkers and −1 for the mule, against DC 20.
    await expect(app.page.getByRole('listitem', { name: 'Evade patrols, Kaela' })).toContainText('85%')
    await desk.roll('Blaze a trail', 7)
    await expect(group('Pace')).toContainText('6 miles')
    // 7 + 12 is 4 over the Northlands' DC.
    await desk.roll('Forage', 7)
    await desk.expectRefusal('Forage', 'once a day')
    await desk.roll('Counter-track', 5)
    await desk.endDay('6 miles. Food: 3 found, 4.5 eaten, 12.5 left. Water: 3 found, 5.5 drunk, 14.5 left.')
  })

  await test.step('day 4: a patrol, a restart, and the pursuers', async () => {
    await desk.roll('Evade patrols', 2)
    await desk.restart('North of the Veradeen')
    await desk.tab('Journey')
    await expect(field('Noticed by a patrol')).toBeChecked()
    await desk.tab('Trails')
    const own = desk.trail('The party’s trail, day 3')
    // Firm ground 15, −1 for five walkers, −1 for the mule, +1 for a day, +4 from the counter-tracking.
    await expect(button('DC: 18', own)).toBeVisible()
    await own.getByLabel('Your own d20').fill('12')
    await button('Roll for the pursuers').click()
    await expect(own).toContainText('Lost for now')
    await expect(desk.latest()).toContainText('hidden from players')
    await desk.endDay('4 miles. Food: 4.5 eaten, 8 left. Water: 5.5 drunk, 9 left.')
  })

  await test.step('day 5: one short, in camp in the snow', async () => {
    await desk.tab('Roster')
    await field('Tam is present').uncheck()
    await expect(group('Travellers')).toContainText('3 and a mule')
    await desk.tab('Journey')
    await field('Weather').selectOption('Snow')
    await field('Stay in camp').check()
    await desk.roll('Face the weather', 4)
    await expect(field('So far today')).toContainText('+4 on saves against the weather, shared with 2 others')
    await desk.endDay('0 miles. Food: 4 eaten, 4 left. Water: 5 drunk, 4 left.')
    await desk.expectTime('Day 6, 08:00')
    await desk.tab('Trails')
    await expect(desk.trail('Orc patrol')).toContainText('under fresh snow')
  })
})

test('correcting a roll replaces its consequences', async ({ app }) => {
  const desk = deskOf(app)
  await desk.startSample('AD&D 2e')
  await desk.tab('Journey')
  await desk.button('Find food').click()
  await desk.check().getByLabel('or type yours').fill('1')
  await app.page.keyboard.press('Enter')
  await desk.button('Correct').click()
  await desk.check().getByText('Water', { exact: true }).click()
  await expect(desk.group('Water')).toContainText('21 gallons')
  await desk.button('Save the correction').click()
  await expect(desk.group('Water')).toContainText('22 gallons')
  await expect(desk.group('Food')).toContainText('18 rations')
  await desk.expectTime('09:00')
})
