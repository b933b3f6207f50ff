import type { System } from '../model/character'
import type { FigureId } from '../model/figures'

/** What the party's journey assumes where the sources are silent. */
export const PARTY_RULINGS: { title: string; text: string; figures?: FigureId[]; system?: System }[] = [
  {
    title: 'The day’s march',
    text: 'The march starts at 08:00 and lasts ten hours in 2e, eight in d20. Time spent on checks and halts comes out of it. Ending the day marches what is left, and the next day starts in daylight. A halt or a roll that lasts until 08:00 ends the day too. With hardship, a roll stops the clock at 07:59 instead, so that the night’s checks are made.',
  },
  {
    title: 'Pace',
    text: 'The slowest traveller sets the pace. The terrain then changes it, and after that only the slowest job counts. A day’s pace is rounded to a quarter of a mile. Hiding the trail halves the pace in 2e too.',
  },
  {
    title: 'Terrain',
    text: 'Each terrain has the nearest row of the books’ tables, a usual surface and cover, and the Survival specialties that serve there. Coast goes as scrub and caves as low mountains; at sea the party keeps its walking pace. In 2e a trail halves the terrain’s cost and a highway removes it, though neither beats open plains.',
  },
  {
    title: 'Time for a search or a hunt',
    text: 'In 2e a Survival search for food or water takes an hour, and a hunt two. A group check takes as long as its slowest roll. A retry’s hour of searching, with its rain, comes before the roll.',
  },
  {
    title: 'Game',
    text: 'After a successful stalk the hunter has one attack, against AC 7. A hit within the weapon’s range brings down four rations, or six if anyone present has Animal Rending. Game within 20 yards can be rushed with any weapon.',
  },
  {
    title: 'Rations',
    text: 'A person takes a ration of food and a gallon of water a day. Small d20 characters need half. Great heat doubles the need for water. Hirelings and animals take what the GM sets for them. A full d20 waterskin holds half a gallon. Finds that are left over join the packs: with hardship, up to a week’s food, and the water that the common vessels hold or a day’s.',
  },
  {
    title: 'When supplies run short',
    text: 'Members are served first, then hirelings, then animals; among equals, whoever has gone longest without. Nobody takes part of a share, unless all are on half shares. A ring of sustenance works as soon as it is put on: its first week of wear is not counted.',
    figures: ['halfRationWant'],
  },
  {
    title: 'Hirelings and animals',
    text: 'With hardship, they last seven days without food and three without water. Each further day costs hit points, with no check: in either game, the die for 2e starvation or thirst. Weather and forced marches do them no harm. At 0 hit points one of the party’s own does not eat, carry or set the pace, and rest does not heal it. One stands for a whole row, and when that one falls the row is one fewer.',
  },
  {
    title: 'Eating and Drinking',
    text: 'After a success, the character takes a second helping that evening if one is left, and needs none the next day. Each is tried once a day, as is Heat Protection’s check for water. With hardship, a check on the first day short doubles the days of grace.',
  },
  {
    title: 'Getting lost',
    text: 'A party that strays is lost for that day, and the day’s miles lead nowhere. In 2e the d100 is read from below, against a hundred less the chance of getting lost, and snow counts as rain does. The party rolls once a day. The day asks for no check on a highway, or on a trail in d20. A lost party then gets one check to find the way again: Survival at DC 20, or the best of Orienteering (Navigation at sea, Spelunking in caves), Direction Sense and Trail Marking.',
    figures: ['wayFound'],
  },
  {
    title: 'Crafting',
    text: 'A crafter makes one thing at a time. Each day that ends counts as a day’s work, on the march or in camp.',
  },
  {
    title: 'A trail’s ground',
    text: 'When the party’s terrain or ground changes, the trails that it may follow take that ground. Its own trail keeps the ground that it was left on.',
  },
  {
    title: 'Several trackers',
    text: 'In 2e, everyone present who can still follow a trail helps the most adept tracker. A helped tracker who fails the retry, or whose target falls below 0, loses the trail for all. One who rolls alone loses it for that tracker only.',
  },
  {
    title: 'Secret rolls',
    text: 'Players see the clock, the pace and the packs. So a secret roll takes its time at once, but its finds and its effect on the pace count only if it is revealed before the day ends. Players see no line for a roll that builds on a secret one, and its time passes only if it is revealed.',
  },
  {
    title: 'Weather',
    text: 'Both games roll on the SRD’s table, and the result holds for the whole day. Sleet and hail go as rain or snow, and a temperate powerful storm is a blizzard or a windstorm. In d20, snow and poor sight each halve the pace. In 2e rain counts as light, and as heavy in a storm. Snow costs nothing if all who walk have snowshoes. Caves have no weather.',
  },
  {
    title: 'Who is protected',
    text: 'On the march, winter clothes protect down to 0 °F, and 2e Survival in this terrain adds half a layer’s warmth for all. In camp a shelter, a fire, bedding and winter clothes are a layer each, and 40 °F is warm enough. Spare gear is lent. Robes, shade, Heat Protection and 2e Survival protect up to 110 °F. One whom the night’s weather reaches gets no rest.',
    figures: ['layerWarmth', 'rainChill'],
  },
  {
    title: 'The camp',
    text: 'A tent sleeps two, a large one eight, and 2e Survival in this terrain shelters all. A fire takes flint and steel, Fire-building, or ranks in Survival. Treeless land needs firewood or Foraging. In the wet it takes Fire-building’s check, Survival at DC 15, or else 1 to 3 on a d6. One who keeps the only watch gets no rest. Whoever is up binds the wounds of the dying, with no check. At the end of its route the party is indoors.',
  },
  {
    title: 'Spells and loads',
    text: 'The day casts ready spells that feed, warm or cool, while they are needed. Three goodberries are a day’s food. A 2e Endure Cold covers the day or the night. What animals and hirelings cannot carry is shared by the members, for the pace alone. A hireling takes 30 lb, and the 2e animals’ loads are not checked against the book.',
  },
  {
    system: 'd20',
    title: 'Exposure in d20',
    text: 'The weather is saved against for eight hours by day and eight by night, from DC 15 each time. Heat ends at nightfall, and extreme cold goes as severe. Nonlethal damage past what knocks one out is lethal, from any hardship.',
  },
  {
    system: 'adnd2e',
    title: 'Hardship in 2e',
    text: 'The days of grace and the two checks a day are borrowed from the Wilderness Survival Guide. Failures bring fatigued, then exhausted, then damage once a day. Cold and heat take a Health check by day and another by night, and a failure brings damage and fatigued. Endurance halves the days of forced marching that tell.',
    figures: ['exposureDie', 'severePenalty', 'hungerDie', 'thirstDie'],
  },
  {
    system: 'adnd2e',
    title: 'Evenings in 2e',
    text: 'Whoever has Set Snares, Foraging or (by water) Fishing tries it each evening. A snare that works catches on 1 to 3 on a d6, and Animal Rending adds half. A day in camp is bed rest. Camouflage hides the camp from all but animals.',
    figures: ['snareFeeds', 'fishingFeeds', 'foragingFeeds', 'clothesMade', 'careAdds'],
  },
  {
    system: 'd20',
    title: 'Encounters in d20',
    text: 'There is one check at noon and one at midnight. A terrain’s danger is 1 to 4, as in 2e. One is surprised who fails Spot or Listen against 10 and the other side’s Hide. Reaction and morale come from 2e’s tables.',
    figures: ['encounterStep'],
  },
  {
    title: 'A fight',
    text: 'At night only the one on watch can avoid surprise. The best Charisma present counts for the reaction. Foes of one kind share their initiative, and check morale together. Those who flee count as beaten.',
  },
  {
    title: 'Experience',
    text: 'An award goes to the members present, with fractions dropped. A multi-classed 2e character splits it evenly between the classes. No bonus for high scores is added.',
  },
]
