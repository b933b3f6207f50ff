/** The house rules that are on or off. All are off by default. */
export const SWITCHES = [
  {
    id: 'groupSurcharge',
    system: 'adnd2e',
    label: 'Out-of-group surcharge',
    effect: 'A proficiency outside the class’s groups costs one slot more, which gives no bonus.',
  },
  {
    id: 'nonRangerTrackingPenalty',
    system: 'adnd2e',
    label: 'Tracking is harder for non-rangers',
    effect: 'All but rangers take −6 on Tracking.',
  },
  {
    id: 'knowledgeSlotsForWeapons',
    system: 'adnd2e',
    label: 'Knowledge slots may buy weapons',
    effect: 'Knowledge’s bonus slots can be spent on weapons as well as nonweapon proficiencies.',
  },
  {
    id: 'deathAtMinusTen',
    system: 'adnd2e',
    label: 'Death comes at −10',
    effect:
      'A character is dying from 0 hit points and dead at −10, as the Dungeon Master Guide allows. Otherwise 0 is dead.',
  },
  {
    id: 'trackFeatRequired',
    system: 'd20',
    label: 'Tracking needs the Track feat',
    effect: 'In d20, following tracks past DC 10 takes the feat, as in the SRD.',
  },
] as const
