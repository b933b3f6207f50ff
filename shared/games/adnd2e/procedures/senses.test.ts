import { expect, test } from 'vitest'
import { check, holding } from '../../../../tests/support/fighter'

const conceal = (...rest) => check(holding('camouflage'), 'camouflage.conceal', ...rest)

test('a cart hidden from a nose still takes its hours, and no check', () => {
  expect(conceal({ subject: 'cart', byScent: true })).toMatchObject({
    target: null,
    needs: { sides: 2 },
    overallChance: 0,
  })
  expect(conceal({ subject: 'cart', byScent: true }, [1])).toMatchObject({
    success: false,
    facts: { minutes: 120 },
  })
})

test('the number of people counts only when people are hidden', () => {
  expect(conceal({ people: 5 }, [1]).summary).toContain('2 hours 30 minutes hiding 5 people')
  expect(conceal({ subject: 'building', people: 5 }, [1]).facts.minutes).toBe(300)
})

test('a building’s time is labelled as a ruling, until the table sets its own', () => {
  expect(conceal({ subject: 'building' }).reminders.join()).toContain('5 hours (Trailmark ruling)')
  const own = conceal({ subject: 'building' }, [1], { figures: { buildingMinutes: 720 } })
  expect(own.facts.minutes).toBe(720)
  expect(own.reminders.join()).toContain('12 hours (House rule)')
})

test('a 20 misidentifies venom however high the target', () => {
  const reading = (face) =>
    check(holding('venom-handling'), 'venom-handling.identify', { modifier: 20 }, [face]).facts.reading
  expect([19, 20].map(reading)).toEqual(['identified', 'misidentified'])
})
