// Name | level | schools | spheres | components | casting time | range | lasts | area | save | effect | text
export const PRIEST = `
Animal Friendship | 1 | enchantment | animal | V, S, M | 1 hour | 10 yards | Permanent | 1 animal | Negates | 2 HD/level in all | A beast stays with you and learns a few tricks, if you mean it well
Bless | 1, reversible | conjuration | all | V, S, M | 1 round | 60 yards | 6 rounds | 50-ft cube | None | | +1 to hit, and on saves against fear, for those not yet in melee
Combine | 1 | invocation | all | V, S | 1 round | Touch | Special | Circle of priests | None | | Three to five priests join hands, and the chief casts and turns up to four levels higher
Command | 1 | enchantment | charm | V | 1 | 30 yards | 1 round | 1 creature | None | | One word is obeyed for a round. Only the clever or mighty get a save
Create Water | 1, reversible | alteration | elemental | V, S, M | 1 round | 30 yards | Permanent | Up to 27 cu ft | None | 4 gallons/level | Clean water, in a vessel or as rain
Cure Light Wounds | 1, reversible | necromancy | healing | V, S | 5 | Touch | Permanent | Creature touched | None | 1d8 | A touch mends a little harm
Detect Evil | 1, reversible | divination | all | V, S, M | 1 round | 0 | 1 turn + 5 rounds/level | 10 ft by 120 yards | None | | Sense strong wickedness in a path ahead
Detect Magic | 1 | divination | divination | V, S, M | 1 round | 0 | 1 turn | 10 ft by 30 yards | None | | Sense enchantment in a path ahead, and how strong it is
Detect Poison | 1 | divination | divination | V, S, M | 4 | 0 | 1 turn + 1 round/level | Special | None | 5%/level to name it | Tells whether one thing a round is poisoned, and perhaps with what
Detect Snares & Pits | 1 | divination | divination | V, S, M | 4 | 0 | 4 rounds/level | 10 by 40 ft | None | | Sense simple traps and natural hazards ahead
Endure Cold/Endure Heat | 1 | alteration | protection | V, S | 1 round | Touch | 1.5 hours/level | Creature touched | None | | Safe down to −30 °F, or up to 130 °F. Each degree beyond costs 1 hit point an hour
Entangle | 1 | alteration | plant | V, S, M | 4 | 80 yards | 1 turn | 40-ft cube | Half | | Undergrowth holds all who are in it, and slows those who save
Faerie Fire | 1 | alteration | weather | V, M | 4 | 80 yards | 4 rounds/level | 10 sq ft/level within a 40-ft radius | None | | A glow outlines foes, who are +2 to hit in the dark and +1 in twilight or better
Invisibility to Animals | 1 | alteration | animal | S, M | 4 | Touch | 1 turn + 1 round/level | 1 creature/level | None | | Ordinary beasts do not notice the subjects, until they attack
Invisibility to Undead | 1 | abjuration | necromantic | V, S, M | 4 | Touch | 6 rounds | 1 creature | Special | | Lesser undead ignore the subject, and stronger ones must save to notice
Light | 1, reversible | alteration | sun | V, S | 4 | 120 yards | 1 hour + 1 turn/level | 20-ft radius globe | Special | | A glow like a torch. Cast on the eyes, it blinds
Locate Animals or Plants | 1 | divination | divination, animal, plant | V, S, M | 1 round | 100 yards + 20 yards/level | 1 round/level | 20 yards/level by 20 ft | None | | Face a direction, and learn whether one species lies that way
Magical Stone | 1 | enchantment | combat | V, S, M | 4 | Touch | Special | 3 pebbles | None | 1d4, or 2d4 to undead | Pebbles to throw or sling, which count as +1 for what they can harm
Pass Without Trace | 1 | enchantment | plant | V, S, M | 1 round | Touch | 1 turn/level | 1 creature | None | | No footprints and no scent for a tracker to follow
Protection From Evil | 1, reversible | abjuration | protection | V, S, M | 4 | Touch | 3 rounds/level | 1 creature | None | | Evil foes hit 2 worse, and saves against them are +2. Summoned things cannot touch
Purify Food & Drink | 1, reversible | alteration | all | V, S | 1 round | 30 yards | Permanent | 1 cu ft/level, in 10 sq ft | None | | Rotten or poisoned fare is safe again
Remove Fear | 1, reversible | abjuration | charm | V, S | 1 | 10 yards | 1 turn | 1 creature + 1/4 levels after 1 | Special | | +4 on saves against magical fear for a turn
Sanctuary | 1 | abjuration | protection | V, S, M | 4 | Touch | 2 rounds + 1 round/level | 1 creature | None | | Foes must save to attack the subject, so long as it attacks nobody
Shillelagh | 1 | alteration | combat, plant | V, S, M | 2 | Touch | 4 rounds + 1 round/level | 1 oak club | None | 2d4, or 1d4+1 to the large | Your oak club or staff is +1 to hit, and strikes harder
Aid | 2 | necromancy, conjuration | necromantic | V, S, M | 5 | Touch | 1 round + 1 round/level | 1 creature | None | 1d8 temporary hp | +1 to hit and on saves, and 1d8 temporary hit points
Augury | 2 | divination | divination | V, S, M | 2 rounds | 0 | Special | Special | None | 70% + 1%/level to be true | Weal or woe: how will one act turn out within half an hour?
Barkskin | 2 | alteration | protection, plant | V, S, M | 5 | Touch | 4 rounds + 1 round/level | 1 creature | None | | AC 6 without armour, and 1 better for every four levels. Other magic protection does not add
Chant | 2 | conjuration | combat | V, S | 2 rounds | 0 | Time of chanting | 30-ft radius | None | | +1 to hit, to damage and on saves, while the priest chants. Foes take −1
Charm Person or Mammal | 2 | enchantment | animal | V, S | 5 | 80 yards | Special | 1 person or mammal | Negates | | A person or furred beast takes you for a trusted friend
Detect Charm | 2, reversible | divination | divination | V, S | 1 round | 30 yards | 1 turn | 1 creature a round | Negates | | Tells who is under another’s spell
Dust Devil | 2 | conjuration | elemental | V, S | 2 rounds | 30 yards | 2 rounds/level | 5 by 4 ft cone | None | 1d4 | A small whirlwind fights, scatters gas and raises blinding dust
Enthrall | 2 | enchantment | charm | V, S | 1 round | 0 | Special | 90-ft radius | Negates | | A crowd does nothing but listen while you speak, for up to an hour
Find Traps | 2 | divination | divination | V, S | 5 | 0 | 3 turns | 10 ft by 30 yards | None | | Sense traps ahead, magical or not, but not how to disarm them
Fire Trap | 2 | abjuration, invocation | elemental | V, S, M | 1 turn | Touch | Permanent until discharged | Object touched | Half | 1d4 + 1/level | A lid or door bursts into flame when a stranger opens it
Flame Blade | 2 | invocation | elemental | V, S, M | 4 | 0 | 4 rounds + 1 round/2 levels | 3-ft long blade | None | 1d4+4 | A scimitar of fire, worse for undead
Goodberry | 2, reversible | alteration, invocation | plant | V, S, M | 1 round | Touch | 1 day + 1 day/level | 2d4 fresh berries | None | | Each berry is a meal or heals 1, up to 8 a day
Heat Metal | 2, reversible | alteration | elemental | V, S, M | 5 | 40 yards | 7 rounds | Special | Special | 0, 1d4, 2d4, 2d4, 2d4, 1d4, 0 | Iron armour and weapons glow, worst in the middle three rounds
Hold Person | 2 | enchantment | charm | V, S, M | 5 | 120 yards | 2 rounds/level | 1d4 persons in 20-ft cube | Negates | | Freezes up to four people. The fewer you pick, the harder their save
Know Alignment | 2, reversible | divination | divination | V, S | 1 round | 10 yards | 1 turn | 1 creature or object | Negates | | Study someone to read their moral bent
Messenger | 2 | enchantment | animal | V, S | 1 round | 20 yards/level | 1 day/level | 1 creature | Negates | | A little creature carries a note to a place you name
Obscurement | 2 | alteration | weather | V, S | 5 | 0 | 4 rounds/level | A square 10 ft/level across | None | | Mist rises round you, and cuts sight to 2d4 feet
Produce Flame | 2 | alteration | elemental | V, S | 5 | 0 | 1 round/level | Special | None | 1d4+1 | A torch in your palm, which can be thrown 40 yards
Resist Fire/Resist Cold | 2 | alteration | protection | V, S, M | 5 | Touch | 1 round/level | 1 creature | None | | Pick one: +3 to save against it, and half damage
Silence, 15’ Radius | 2 | alteration | guardian | V, S | 5 | 120 yards | 2 rounds/level | 15-ft radius | None | | No sound there, and so no spoken spells
Slow Poison | 2 | necromancy | healing | V, S, M | 1 | Touch | 1 hour/level | 1 creature | None | | Venom does little until the spell is over
Snake Charm | 2 | enchantment | animal | V, S | 5 | 30 yards | Special | 30-ft cube | None | | Serpents only sway, if their hit points total no more than yours
Speak With Animals | 2 | alteration | animal, divination | V, S | 5 | 0 | 2 rounds/level | 1 animal within 30 ft | None | | Talk with a beast, which may do a small favour
Spiritual Hammer | 2 | invocation | combat | V, S, M | 5 | 10 yards/level | 3 rounds + 1 round/level | Special | None | As a warhammer, +1 + 1/6 levels after 1 (max 3) | A hammer of force strikes at a distance while you concentrate
Trip | 2 | enchantment | plant | V, S | 5 | Touch | 1 turn/level | 1 object up to 10 ft long | Negates | A runner on hard ground takes 1, and is stunned 1d4+1 rounds | A stick or vine rises to catch the feet of those who cross
Warp Wood | 2, reversible | alteration | plant | V, S | 5 | 10 yards/level | Permanent | Special | Special | 15 inches/level of shaft | Twists doors, planks and shafts out of true
Withdraw | 2 | alteration | protection | V, S | 5 | 0 | Special | The caster | None | 2 rounds + 1 round/level | Gain time to think, read or heal yourself while a round passes outside
Wyvern Watch | 2 | invocation | guardian | V, S, M | 5 | 30 yards | Up to 8 hours | 10-ft radius | Negates | Held for 1 round/level | A faint guardian paralyses the first intruder who fails a save
Animate Dead | 3 | necromancy | necromantic | V, S, M | 1 round | 10 yards | Permanent | Special | None | 1 skeleton/level | Corpses rise as skeletons or zombies that obey you
Call Lightning | 3 | alteration | weather | V, S | 1 turn | 360 yards | 1 turn/level | 10-ft radius | Half | 2d8 + 1d8/level | Under a stormy sky, one bolt each turn
Continual Light | 3, reversible | alteration | sun | V, S | 6 | 120 yards | Permanent | 60-ft radius | Special | | A glow like day that stays until dispelled
Create Food & Water | 3 | alteration | creation | V, S | 1 turn | 10 yards | Special | 1 cu ft/level | None | Feeds 3 humans/level | Plain fare. Each cubic foot of food is a day’s meals for three
Cure Blindness or Deafness | 3, reversible | abjuration | necromantic | V, S | 1 round | Touch | Permanent | 1 creature | Special | | Gives back sight or hearing, if the eyes or ears are still there
Cure Disease | 3, reversible | abjuration | necromantic | V, S | 1 round | Touch | Permanent | 1 creature | None | | Ends most sickness, and kills parasites
Dispel Magic | 3 | abjuration | protection | V, S | 6 | 60 yards | Special | 30-ft cube or 1 item | None | | Ends spells on 11 or more on d20, shifted by the gap between the casters’ levels
Feign Death | 3 | necromancy | necromantic | V | 1/2 | Touch | 1 turn + 1 round/level | Person touched | None | | A willing subject seems a corpse, and takes half damage
Flame Walk | 3 | alteration | elemental | V, S, M | 5 | Touch | 1 round + 1 round/level | Creature(s) touched | None | | Plain fire does no harm. Against magic fire, +2 to save and half damage
Glyph of Warding | 3 | abjuration, invocation | guardian | V, S, M | Special | Touch | Until discharged | Special | Special | 1d4/level | A hidden sign blasts or bespells whoever passes without its name
Hold Animal | 3 | enchantment | animal | V, S | 6 | 80 yards | 2 rounds/level | 1–4 animals in 40-ft cube | Negates | | Freezes up to four beasts. The fewer you pick, the harder their save
Locate Object | 3, reversible | divination | divination | V, S, M | 1 turn | 60 yards + 10 yards/level | 8 hours | 1 object | None | | Feel which way a thing you can picture is. Lead blocks it
Magical Vestment | 3 | enchantment | protection | V, S, M | 1 round | 0 | 5 rounds/level | The caster | None | | The priest’s robes give AC 5, and 1 better for every three levels past 5. Nothing else adds to it
Meld Into Stone | 3 | alteration | elemental | V, S, M | 6 | 0 | 1d8+8 rounds | The caster | None | | Hide inside a rock, aware of time but of nothing outside
Negative Plane Protection | 3 | abjuration | protection, necromantic | V, S | 1 round | Touch | Special | 1 creature | None | 2d6 | A save against the next level drain, which burns the attacker if made
Plant Growth | 3 | alteration | plant | V, S, M | 1 round | 160 yards | Permanent | Special | Special | | Makes a thicket that must be hacked through, or improves a season’s crops
Prayer | 3 | conjuration | combat | V, S, M | 6 | 0 | 1 round/level | 60-ft radius | None | | +1 to hit, to damage and on saves. Foes take −1
Protection From Fire | 3 | abjuration | protection, elemental | V, S, M | 6 | Touch | Special | 1 creature | None | Stops 12 damage/level | On you, it soaks up magic fire. On another, +4 to save and half damage
Pyrotechnics | 3 | alteration | elemental | V, S, M | 6 | 160 yards | Special | 10 or 100 times the fire | Special | | A fire goes out in a blinding flash, or in choking smoke
Remove Curse | 3, reversible | abjuration | protection | V, S | 6 | Touch | Permanent | Special | Special | | Lifts a curse, or lets a cursed item be put down
Remove Paralysis | 3 | abjuration | protection | V, S | 6 | 10 yards/level | Permanent | 1d4 creatures in 20-ft cube | None | | Frees those who are held, paralysed or slowed
Snare | 3 | enchantment | plant | V, S, M | 3 rounds | Touch | Until triggered | 24 inches + 2 inches/level across | None | 1d6 if tied to a tree | A hidden noose catches whoever steps in
Speak With Dead | 3 | necromancy | divination | V, S, M | 1 turn | 1 | Special | 1 creature | Special | | A corpse answers a few questions. Higher levels reach the longer dead
Spike Growth | 3 | alteration, enchantment | plant | V, S, M | 6 | 60 yards | 3d4 turns + 1 turn/level | 1 square/level, each 10 ft | None | 2d4 for each 10 ft | Hidden thorns wound walkers, and lame those who fail a save
Starshine | 3 | invocation, illusion | sun | V, S, M | 6 | 10 yards/level | 1 turn/level | 1 square/level, each 10 ft | None | | Soft light, as of a clear night sky
Stone Shape | 3 | alteration | elemental | V, S, M | 1 round | Touch | Permanent | 9 cu ft + 1 cu ft/level | None | | Mould rock like clay, though not finely
Summon Insects | 3 | conjuration | animal | V, S, M | 1 round | 30 yards | 1 round/level | 1 creature | None | 2 a round, or 4 if ignored | A stinging cloud spoils one foe’s spells. −2 to hit, and AC 2 worse
Tree | 3 | alteration | plant | V, S, M | 6 | 0 | 6 turns + 1 turn/level | The caster | None | | Stand watch in the shape of a small tree or a stump
Water Breathing | 3, reversible | alteration | elemental | V, S | 6 | Touch | 1 hour/level | 1 creature | None | | Those you touch share out the hours of breath under water
Water Walk | 3 | alteration | elemental | V, S, M | 6 | Touch | 1 turn + 1 turn/level | Special | None | 1 creature + 1/level after 5 | Cross water, mud, snow or quicksand without sinking
Abjure | 4 | abjuration | summoning | V, S, M | 1 round | 10 yards | Special | 1 creature | Special | | Sends a visitor home to its plane. You must know its name, if it has one
Animal Summoning I | 4 | conjuration | animal, summoning | V, S | 7 | 1-mile radius | Special | Special | None | Up to 8, of up to 4 HD | Beasts of a kind that lives nearby come to help
Call Woodland Beings | 4 | conjuration | summoning, animal | V, S, M | Special | 100 yards/level | Special | Special | Negates | | Dryads, centaurs or other forest folk may come, if any are near
Cloak of Bravery | 4, reversible | conjuration | charm | V, S, M | 6 | Touch | Special | 1 creature | Negates | | A bonus on one save against fear: +4 for one friend, down to +1 for four
Control Temperature, 10’ Radius | 4 | alteration | weather | V, S, M | 7 | 0 | 4 turns + 1 turn/level | 10-ft radius | None | Up to 10 degrees/level, in °F | The air round you is as much warmer or cooler as you like
Cure Serious Wounds | 4, reversible | necromancy | healing | V, S | 7 | Touch | Permanent | 1 creature | None | 2d8+1 | A touch mends a fair amount of harm
Detect Lie | 4, reversible | divination | divination | V, S, M | 7 | 30 yards | 1 round/level | 1 creature | Negates | | You know when one speaker means to deceive
Divination | 4 | divination | divination | V, S, M | 1 turn | 0 | Special | Special | None | 60% + 1%/level to be true | A hint about one plan for the coming week
Free Action | 4 | abjuration, enchantment | charm | V, S, M | 7 | Touch | 1 turn/level | 1 creature | None | | No web, hold, slow or water hinders the subject
Giant Insect | 4, reversible | alteration | animal | V, S, M | 7 | 20 yards | Permanent | 1 to 6 insects | None | | Ordinary insects grow huge and follow simple orders
Hallucinatory Forest | 4, reversible | illusion | plant | V, S | 7 | 80 yards | Permanent | 1 square/level, each 40 ft | None | | A false wood, which fools all but those who know real ones
Hold Plant | 4 | enchantment | plant | V, S | 7 | 80 yards | 1 round/level | 1d4 plants in 40-ft square | Negates | | Freezes moving plants and fungi
Imbue With Spell Ability | 4 | enchantment | charm | V, S, M | 1 turn | Touch | Until used | Person touched | None | | Lend up to three low spells, and go without them until they are cast
Lower Water | 4, reversible | alteration | elemental | V, S, M | 1 turn | 120 yards | 1 turn/level | Special | None | | A stretch of water sinks away
Neutralize Poison | 4, reversible | necromancy | healing | V, S | 7 | Touch | Permanent | 1 creature, or 1 cu ft/2 levels | None | | Draws the venom from a victim, a thing or a creature’s fangs
Plant Door | 4 | alteration | plant | V, S, M | 7 | Touch | Special | Special | None | | A way opens for you through thicket, or into a trunk
Produce Fire | 4, reversible | alteration | elemental | V, S, M | 7 | 40 yards | 1 round | 12-ft square | None | 1d4 + 1/level | A patch of ground blazes for a round
Protection From Evil, 10’ Radius | 4, reversible | abjuration | protection | V, S, M | 7 | Touch | 1 turn/level | 10-ft radius | None | | Near the subject, evil foes hit 2 worse and saves against them are +2
Protection From Lightning | 4 | abjuration | protection, weather | V, S, M | 7 | Touch | Special | 1 creature | None | Stops 10 damage/level | On you, it soaks up electricity. On another, +4 to save and half damage
Reflecting Pool | 4 | divination | divination | V, S, M | 2 hours | 10 yards | 1 round/level | Special | None | | A natural pond serves as a crystal ball
Repel Insects | 4 | abjuration, alteration | animal, protection | V, S, M | 1 round | 0 | 1 turn/level | 10-ft radius | None | | Ordinary insects stay out, and big ones must save to enter
Speak With Plants | 4 | alteration | plant | V, S, M | 1 turn | 0 | 1 round/level | 30-ft radius | None | | Ask growing things what has passed by, or to let you through
Spell Immunity | 4 | abjuration | protection | V, S, M | 1 round | Touch | 1 turn/level | 1 creature | None | | Proof against one spell up to level 4 that you have felt yourself
Sticks to Snakes | 4, reversible | alteration | plant | V, S, M | 7 | 30 yards | 2 rounds/level | 1d4 sticks + 1 stick/level in a 10-ft cube | None | 5%/level to be venomous | Bits of wood become serpents that fight for you
Tongues | 4, reversible | alteration | divination | V, S | 7 | 0 | 1 turn | The caster | None | | Converse in languages that you never learnt
Air Walk | 5 | alteration | elemental | V, S, M | 8 | Touch | 1 hour + 1 turn/level | 1 creature | None | | The air bears weight like a hillside
Animal Growth | 5, reversible | alteration | animal | V, S, M | 8 | 80 yards | 2 rounds/level | Up to 8 animals in a 20-ft square | None | | Beasts double in size, Hit Dice and damage
Animal Summoning II | 5 | conjuration | animal, summoning | V, S | 8 | 60 yards/level | Special | Special | None | 6 of up to 8 HD, or 12 of up to 4 | Bigger beasts of the country come to help
Anti-Plant Shell | 5 | abjuration | plant, protection | V, S | 8 | 0 | 1 turn/level | 15-ft diameter | None | | Living plants and their missiles cannot reach those close to you
Atonement | 5 | abjuration | all | V, S, M | 1 turn | Touch | Permanent | 1 person | None | | Lifts the guilt of deeds done unwittingly or under compulsion
Commune | 5 | divination | divination | V, S, M | 1 turn | 0 | Special | Special | None | 1 question/level | Put yes-or-no questions to your god
Commune With Nature | 5 | divination | divination, elemental | V, S | 1 turn | 0 | Special | Special | None | 1 fact/level, within 0.5 miles/level | Learn about the wild land round you
Control Winds | 5 | alteration | weather | V, S | 8 | 0 | 1 turn/level | Radius 40 ft/level | None | 1 step/3 levels | Raise or calm the wind, with a still eye round you
Cure Critical Wounds | 5, reversible | necromancy | healing | V, S | 8 | Touch | Permanent | 1 creature | None | 3d8+3 | A touch mends grave harm
Dispel Evil | 5, reversible | abjuration | protection, summoning | V, S, M | 8 | Touch | 1 round/level | 1 creature | Negates | | Evil summoned or planar foes hit you at −7, and your touch sends one home
Flame Strike | 5 | invocation | combat | V, S, M | 8 | 60 yards | Instantaneous | 5-ft radius by 30 ft column | Half | 6d8 | A pillar of fire from above
Insect Plague | 5 | conjuration | combat | V, S, M | 1 turn | 120 yards | 2 rounds/level | 180 ft by 60 ft cloud | None | 1 a round | A vast swarm blinds, spoils spells and routs weak creatures
Magic Font | 5 | divination | divination | V, S, M | 1 hour | Touch | Special | Special | None | | A basin of holy water serves as a crystal ball
Moonbeam | 5 | invocation, alteration | sun | V, S, M | 7 | 60 yards + 10 yards/level | 1 round/level | 5-ft radius + special | None | | A shaft of pale light goes where you point
Pass Plant | 5 | alteration | plant | V, S, M | 8 | Touch | Special | Special | None | | Step into one tree and out of another like it, some hundreds of yards off
Plane Shift | 5 | alteration | astral | V, S, M | 8 | Touch | Permanent | 1 creature (special) | Negates | | Up to eight cross to another plane, seldom landing where they meant
Quest | 5 | enchantment | charm | V, S, M | 8 | 60 yards | Until fulfilled | 1 creature | Negates | | Sets a task. Each day’s neglect costs 1 more on saves
Rainbow | 5 | invocation, alteration | weather, sun | V, S, M | 7 | 120 yards | 1 round/level | Special | None | | A magic bow with seven coloured arrows, or a bridge
Raise Dead | 5, reversible | necromancy | necromantic | V, S | 1 round | 30 yards | Permanent | 1 person | Special | Dead up to 1 day/level | A whole body lives again, if it passes its survival roll, and must then rest
Spike Stones | 5 | alteration, enchantment | elemental | V, S, M | 6 | 30 yards | 3d4 turns + 1 turn/level | 1 square/level, each 10 ft | None | 1d4 a round | Hidden points of rock wound those who cross
Transmute Rock to Mud | 5, reversible | alteration | elemental | V, S, M | 8 | 160 yards | Special | 1 cube/level, each 20 ft | None | | Raw stone slumps into a mire
True Seeing | 5, reversible | divination | divination | V, S, M | 8 | Touch | 1 round/level | 1 creature | None | | No dark, illusion or change of shape fools the eye
Wall of Fire | 5 | conjuration | elemental | V, S, M | 8 | 80 yards | Special | Special | None | 4d4 + 1/level to cross; 2d4 within 10 ft | One face scorches those near it, and crossing is far worse. Undead take double
Aerial Servant | 6 | conjuration | summoning | V, S | 9 | 10 yards | 1 day/level | Special | None | | An unseen, mighty spirit fetches one thing or creature
Animal Summoning III | 6 | conjuration | animal, summoning | V, S | 9 | 100 yards/level | Special | Special | None | 4 of up to 16 HD, 8 of up to 8, or 16 of up to 4 | The greatest beasts of the country come to help
Animate Object | 6 | alteration | creation, summoning | V, S | 9 | 30 yards | 1 round/level | 1 cu ft/level | None | | Furniture and the like fight for you
Anti-Animal Shell | 6 | abjuration | animal, protection | V, S, M | 1 round | 0 | 1 turn/level | 10-ft radius | None | | Nothing of living flesh, unless magical in nature, can come near you
Blade Barrier | 6 | invocation | guardian, creation | V, S | 9 | 30 yards | 3 rounds/level | 5–60-ft square | Special | 8d8 | Spinning edges cut whoever crosses
Conjure Animals | 6 | conjuration | summoning | V, S | 9 | 30 yards | 2 rounds/level | Special | None | 2 HD/level, or 1 HD/level if you name the kind | Mammals appear and fight for you
Conjure Fire Elemental | 6, reversible | conjuration | elemental | V, S | 6 rounds | 80 yards | 1 turn/level | Special | None | Usually 12 HD | A friendly being of flame serves you, with no need to concentrate
Find the Path | 6, reversible | divination | divination | V, S, M | 3 rounds | Touch | 1 turn/level | 1 creature | None | | Know each turn of the shortest way to a place
Fire Seeds | 6 | conjuration | elemental | V, S, M | 1 round a seed | Touch | Special | Special | Half | Acorn 2d8; berry 1d8 | Four acorns to throw, or eight berries to set off with a word
Forbiddance | 6 | abjuration | protection | V, S, M | 6 rounds | 30 yards | Permanent | 1 cube/level, each 60 ft | Special | 2d6 across law and chaos; 4d6 across good and evil | Seals a place against teleporting, and hurts other alignments that enter
Heal | 6, reversible | necromancy | healing | V, S | 1 round | Touch | Permanent | 1 creature | None | | A touch mends every wound, disease and blindness, and a broken mind
Heroes’ Feast | 6 | invocation | creation | V, S, M | 1 turn | 10 yards | 1 hour | 1 feaster/level | None | Heals 1d4+4 | An hour’s meal cures disease, then blesses and bars fear and poison for 12 hours
Liveoak | 6 | enchantment | plant | V, S, M | 1 turn | Touch | 1 day/level | 1 oak tree | None | | An oak stands guard, and wakes as a treant
Part Water | 6 | alteration | elemental | V, S, M | 1 turn | 20 yards/level | 1 turn/level | 3 ft/level by 20 yards/level by 30 yards | None | | Opens a dry road across a river or lake
Speak With Monsters | 6 | alteration | divination | V, S | 9 | 30 yards | 2 rounds/level | The caster | None | | Talk with any one kind of creature that can communicate at all
Stone Tell | 6 | divination | elemental, divination | V, S, M | 1 turn | Touch | 1 turn | 1 cubic yard | None | | Ask rocks who has passed, and what lies behind them
Transmute Water to Dust | 6, reversible | alteration | elemental | V, S, M | 8 | 60 yards | Permanent | 1 cubic yard/level | Special | | Liquid dries to powder, and water creatures must save or die
Transport Via Plants | 6 | alteration | plant | V, S | 4 | Touch | Special | Special | None | | Step into one plant and out of another like it, at any distance
Turn Wood | 6 | alteration | plant | V, S | 9 | 0 | 1 round/level | 20 ft/level by 120 ft | None | | Shafts, shields and timber are driven away from you
Wall of Thorns | 6 | conjuration | plant, creation, summoning | V, S | 9 | 80 yards | 1 turn/level | 1 cube/level, each 10 ft | None | 8 plus AC, for each 10 ft | A hedge that tears at whoever forces a way in
Weather Summoning | 6 | conjuration | weather, summoning | V, S | 1 turn | 0 | Special | Special | None | | Calls weather that suits the season, which is then beyond your control
Word of Recall | 6 | alteration | summoning | V | 1 | 0 | Special | The caster | None | Carries 25 lb/level | One word takes you home
Animate Rock | 7 | alteration | elemental | V, S, M | 1 round | 40 yards | 1 round/level | 2 cu ft/level | None | | A loose boulder moves and fights for you
Astral Spell | 7 | alteration | astral | V, S | Half an hour | Touch | Special | Special | None | | Leave your bodies behind and travel the planes in spirit
Changestaff | 7 | invocation, enchantment | plant, creation | V, S, M | 4 | Touch | Special | The caster’s staff | None | 12 HD | Your prepared staff walks and fights like a treant
Chariot of Sustarre | 7 | invocation | elemental, creation | V, S, M | 1 turn | 10 yards | 12 hours | Special | None | | A flying car of fire carries you and seven others
Confusion | 7 | enchantment | charm | V, S, M | 1 round | 80 yards | 1 round/level | 1d4 creatures in 40-ft square | Special | 1d4 + 1/2 levels creatures | Each round the dice say whether victims fight, wander or stand
Conjure Earth Elemental | 7, reversible | conjuration | elemental, summoning | V, S | 1 turn | 40 yards | 1 turn/level | Special | None | Usually 12 HD | A friendly being of stone serves you, with no need to concentrate
Control Weather | 7 | alteration | weather | V, S, M | 1 turn | 0 | 4d12 hours | 4d4 sq miles | None | | Shifts rain, heat and wind by a step from what they are
Creeping Doom | 7 | conjuration | animal, summoning | V, S | 1 round | 0 | 4 rounds/level | Special | None | 500 to 1,000 vermin | A carpet of vermin crawls ahead, each dying as it bites for 1
Earthquake | 7 | alteration | elemental | V, S, M | 1 turn | 120 yards | 1 round | 5 ft/level across | None | | Roofs fall, cliffs slide and the ground splits open
Exaction | 7 | invocation, alteration | charm, summoning | V, S, M | 1 round | 10 yards | Special | 1 creature | None | | Demand a service of a being from another plane, at a fair price
Fire Storm | 7, reversible | invocation | elemental | V, S | 1 round | 160 yards | 1 round | 2 cubes/level, each 10 ft | Half | 2d8 + 1/level | Sheets of flame fill the place for a round
Gate | 7 | conjuration | summoning | V, S | 5 | 30 yards | Special | Special | None | | Calls a mighty being, who does as it sees fit. Ages you five years
Holy Word | 7, reversible | conjuration | combat | V | 1 | 0 | Special | 30-ft radius | None | | Banishes evil visitors, and other alignments suffer by Hit Dice, from deafness up to death
Regenerate | 7, reversible | necromancy | necromantic | V, S, M | 3 rounds | Touch | Permanent | Creature touched | None | | Lost limbs and organs return
Reincarnate | 7 | necromancy | necromantic | V, S | 1 turn | Touch | Permanent | 1 person | None | | Someone dead up to a week returns in a new body, often a beast’s
Restoration | 7, reversible | necromancy | necromantic | V, S | 3 rounds | Touch | Permanent | 1 creature | None | Drained up to 1 day/level ago | Gives back one drained level, and clears the mind. Ages both of you two years
Resurrection | 7, reversible | necromancy | necromantic | V, S, M | 1 turn | Touch | Permanent | 1 creature | None | Dead up to 10 years/level | The long dead live again at full strength. Ages you three years
Succor | 7, reversible | alteration, enchantment | summoning | V, S, M | 1 day | Touch | Special | 1 person | None | | Whoever breaks the token is whisked to your home
Sunray | 7 | invocation, alteration | sun | V, S, M | 4 | 10 yards/level | 1d4+1 rounds | 5-ft radius (special) | Special | 8d6 to undead | A blinding beam each round, which burns undead and fungi
Symbol | 7 | conjuration | guardian | V, S, M | 3 | Touch | 1 turn/level | 60-ft radius | Negates | | A rune in the air brings despair, pain or friendship on those who see it
Transmute Metal to Wood | 7 | alteration | elemental | V, S, M | 1 round | 80 yards | Permanent | 1 metal object | Special | 10 lb/level | One metal thing becomes timber for good
Wind Walk | 7 | alteration | elemental | V, S, M | 1 round | Touch | 1 hour/level | The caster, and 1 person/8 levels | None | | Travel as cloud, at movement up to 60
`
