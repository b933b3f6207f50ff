/** What the party's journey assumes where the sources are silent. */
export const PARTY_RULINGS: { title: string; text: string }[] = [
  {
    title: 'The day’s march',
    text: 'The march starts at 08:00 and lasts ten hours in 2e, eight in d20. Time spent on checks and halts comes out of it. Ending the day marches what is left, and the next day starts in daylight. A halt or a roll that lasts until 08:00 ends the day too.',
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
    text: 'A person takes a ration of food and a gallon of water a day. Small d20 characters need half. Great heat doubles the need for water. Hirelings and animals take what the GM sets for them. Finds that are left over join the packs.',
  },
  {
    title: 'When supplies run short',
    text: 'Members are served first, then hirelings, then animals; among equals, whoever has gone longest without. Nobody takes part of a share. Trailmark counts the days of hunger and thirst, and the GM decides their effect.',
  },
  {
    title: 'Eating and Drinking',
    text: 'After a success, the character takes a second helping that evening if one is left, and needs none the next day. Each is tried once a day, as is Heat Protection’s check for water.',
  },
  {
    title: 'Getting lost',
    text: 'A party that strays is lost for that day, and the day’s miles lead nowhere. In 2e the d100 is read from below, against a hundred less the chance of getting lost, and snow counts as rain does. The party rolls once a day. The forecast asks for no check on a highway, or on a trail in d20.',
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
    title: 'Experience',
    text: 'An award goes to the members present, with fractions dropped. A multi-classed 2e character splits it evenly between the classes. No bonus for high scores is added.',
  },
]
