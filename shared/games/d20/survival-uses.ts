/** The uses of Survival that the sheet lists, with their DCs, by the procedure that resolves each. */
// prettier-ignore
export const SURVIVAL_USES = {
  'd20.get-along': { name: 'Find food and water', difficulty: 10, reminder: 'Half pace. Feeds you, and one more for each 2 over' },
  'd20.weather': { name: 'Severe weather', difficulty: 15, reminder: 'Fortitude +2 at half pace, +4 in camp. One more sheltered for each 1 over' },
  'd20.trailblaze': { name: 'Trailblaze', difficulty: 15, reminder: 'Pace + 1/4, up to full. Harder past five people. Not in combat' },
  'd20.track': { name: 'Track on firm ground', difficulty: 15, reminder: 'Very soft 5, soft 10, hard 20. Each mile, at half speed' },
  'd20.avoid-hazard': { name: 'Avoid a hazard', difficulty: 18, reminder: 'Getting lost, quicksand and the like' },
  'd20.choose-direction': { name: 'Choose a direction', difficulty: 20, reminder: 'A wrong choice shows at the next junction, or the next day' },
}

export const chanceToReach = (dc: number, bonus: number): number =>
  Math.min(20, Math.max(0, 21 + bonus - dc)) / 20
