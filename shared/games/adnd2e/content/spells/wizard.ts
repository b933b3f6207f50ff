// Name | level | schools | spheres | components | casting time | range | lasts | area | save | effect | text
export const WIZARD = `
Affect Normal Fires | 1 | alteration | | V, S, M | 1 | 5 yards/level | 2 rounds/level | 10-ft radius | None | | Ordinary flames blaze like day or sink to embers, with no change of heat
Alarm | 1 | abjuration, invocation | | V, S, M | 1 round | 10 yards | 4 hours + 0.5 hours/level | Up to 20-ft cube | None | | A loud ringing when anything enters without the password
Armor | 1 | conjuration | | V, S, M | 1 round | Touch | Special | 1 creature | None | Ends past 8 + 1/level damage | AC 6 without armour, until the damage taken passes 8 + the caster’s level
Audible Glamer | 1 | illusion | | V, S, M | 1 | 60 yards + 10 yards/level | 3 rounds/level | Hearing range | Special | As loud as 4 voices/level | Any noise you like, from a spot that you pick
Burning Hands | 1 | alteration | | V, S | 1 | 0 | Instantaneous | The caster | Half | 1d3 + 2/level (max +20) | A fan of flame, 5 feet long
Cantrip | 1 | all | | V, S | 1 | 10 ft | 1 hour/level | Special | None | | Small harmless tricks, as often as you like while it lasts
Change Self | 1 | illusion | | V, S | 1 | 0 | 2d6 rounds + 2 rounds/level | The caster | None | | You and your gear look like some other two-legged person
Charm Person | 1 | enchantment | | V, S | 1 | 120 yards | Special | 1 person | Negates | | A person takes you for a trusted friend. The clever shake it off sooner
Chill Touch | 1 | necromancy | | V, S | 1 | 0 | 3 rounds + 1 round/level | The caster | Negates | 1d4, and 1 Strength | A cold hand saps the living, and sends undead fleeing
Color Spray | 1 | alteration | | V, S, M | 1 | 0 | Instantaneous | 5 by 20 by 20 ft wedge | Special | 1d6 creatures | A flash fells those up to your level, and blinds or stuns the stronger
Comprehend Languages | 1, reversible | alteration | | V, S, M | 1 round | Touch | 5 rounds/level | 1 speaking creature or written text | None | | Follow any speech or writing that you touch, but not reply in it
Dancing Lights | 1 | alteration | | V, S, M | 1 | 40 yards + 10 yards/level | 2 rounds/level | Special | None | | Up to four lantern glows, or one glowing figure, drift where you wish
Detect Magic | 1 | divination | | V, S | 1 | 0 | 2 rounds/level | 10 by 60 ft | None | | Sense enchantment in a path ahead, and how strong it is
Detect Undead | 1 | divination, necromancy | | V, S, M | 1 round | 0 | 3 turns | 60 ft + 10 ft/level | None | | Sense which way the walking dead lie
Enlarge | 1, reversible | alteration | | V, S, M | 1 | 5 yards/level | 5 rounds/level | 1 creature or object | Negates | +10%/level | Size and damage dice grow, but not AC, hit points or the roll to hit
Erase | 1 | alteration | | V, S | 1 | 30 yards | Permanent | 1 scroll or 2 pages | Special | Magic writing: 30% + 5%/level (max 90%) | Wipes a page clean. Magic writing needs a touch and some luck
Feather Fall | 1 | alteration | | V | 1 | 10 yards/level | 1 round/level | Special | None | 200 lb + 200 lb/level | A quick word makes a fall harmless
Find Familiar | 1 | conjuration | | V, S, M | 2d12 hours | 1 mile/level | Special | 1 familiar | Special | | A costly rite, once a year, may bring a small beast to share your senses
Friends | 1 | enchantment | | V, S, M | 1 | 0 | 1d4 rounds + 1 round/level | 60-ft radius | Special | +2d4 Charisma | Those who see you are impressed
Gaze Reflection | 1 | alteration | | V, S | 1 | 0 | 2 rounds + 1 round/level | Special | None | | A mirror in the air turns a monster’s stare back on it
Grease | 1 | conjuration | | V, S, M | 1 | 10 yards | 3 rounds + 1 round/level | 10 by 10 ft | Special | | A slick floor trips, or a slick handle is dropped
Hold Portal | 1 | alteration | | V | 1 | 20 yards/level | 1 round/level | 20 sq ft/level | None | | A door sticks as if locked
Hypnotism | 1 | enchantment | | V, S | 1 | 5 yards | 1 round + 1 round/level | 30-ft cube | Negates | 1d6 creatures | Listeners are open to one short, sensible request
Identify | 1 | divination | | V, S, M | Special | 0 | 1 round/level | 1 item/level | None | 10%/level (max 90%) | Handle magic items to learn their powers, at a cost of 8 Constitution for now
Jump | 1 | alteration | | V, S, M | 1 | Touch | 1d3 rounds + 1 round/level | Creature touched | None | | Once a round, leap 30 feet forward or up, or 10 back
Light | 1 | alteration | | V, M | 1 | 60 yards | 1 turn/level | 20-ft radius | Special | | A glow like a torch. Cast on the eyes, it blinds
Magic Missile | 1 | invocation | | V, S | 1 | 60 yards + 10 yards/level | Instantaneous | 1–5 targets | None | 1 missile + 1/2 levels after 1 (max 5), 1d4+1 each | Darts of force that never miss
Mending | 1 | alteration | | V, S, M | 1 | 30 yards | Permanent | 1 object | None | | Closes a small crack, tear or broken link
Message | 1 | alteration | | V, S, M | 1 | 0 | 5 rounds/level | Special | None | 1 creature/level | Whisper to and fro with those you point at
Mount | 1 | conjuration | | V, S, M | 1 turn | 10 yards | 2 hours + 1 hour/level | 1 mount | None | | A beast comes to carry you: a better one at higher levels
Nystul’s Magical Aura | 1 | illusion | | V, S, M | 1 round | Touch | 1 day/level | Special | Special | 5 lb/level | A plain object seems enchanted to detection
Phantasmal Force | 1 | illusion | | V, S, M | 1 | 60 yards + 10 yards/level | Special | 400 sq ft + 100 sq ft/level | Special | | A silent illusion, for as long as you concentrate
Protection From Evil | 1, reversible | abjuration | | V, S, M | 1 | Touch | 2 rounds/level | Creature touched | None | | Evil foes hit 2 worse, and saves against them are +2. Summoned things cannot touch
Read Magic | 1 | divination | | V, S, M | 1 round | 0 | 2 rounds/level | Special | None | | Make sense of scrolls and spellbooks
Shield | 1 | invocation | | V, S | 1 | 0 | 5 rounds/level | Special | None | | From the front: AC 4, 3 against shots and 2 against throws, +1 on saves, and no magic missiles
Shocking Grasp | 1 | alteration | | V, S | 1 | Touch | Special | Creature touched | None | 1d8 + 1/level | Your next touch gives a jolt
Sleep | 1 | enchantment | | V, S, M | 1 | 30 yards | 5 rounds/level | Special | None | 2d4 HD | Foes of under 4+3 Hit Dice drop off, the weakest first, with no save
Spider Climb | 1 | alteration | | V, S, M | 1 | Touch | 3 rounds + 1 round/level | Creature touched | Negates | | Bare hands and feet stick to walls and ceilings
Spook | 1 | illusion | | V, S | 1 | 30 ft | Special | 1 creature | Negates | | One foe sees you as a horror, and runs until it saves
Taunt | 1 | enchantment | | V, S, M | 1 | 60 yards | 1 round | 30-ft radius | Negates | | Jeering makes foes of one kind rush to fight you hand to hand
Tenser’s Floating Disc | 1 | invocation | | V, S, M | 1 | 20 yards | 3 turns + 1 turn/level | Special | None | Carries 100 lb/level | A hovering tray follows you with the baggage
Unseen Servant | 1 | conjuration | | V, S, M | 1 | 0 | 1 hour + 1 turn/level | 30-ft radius | None | | A mindless helper fetches and tidies, and lifts up to 20 lb
Ventriloquism | 1 | illusion | | V, M | 1 | 10 yards/level (max 90) | 4 rounds + 1 round/level | 1 creature or object | Negates | | You seem to speak from somewhere else
Wall of Fog | 1 | invocation | | V, S, M | 1 | 30 yards | 2d4 rounds + 1 round/level | A 20-ft cube, and 1 cube/level, each 10 ft | None | | A bank of mist in which nobody sees past 2 feet
Wizard Mark | 1 | alteration | | V, S, M | 1 | Touch | Permanent | Up to 1 sq ft | None | | Sign something with your rune, seen or unseen
Alter Self | 2 | alteration | | V, S | 2 | 0 | 3d4 rounds + 2 rounds/level | The caster | None | | Take another roughly human body, with working wings or gills
Bind | 2 | enchantment | | V, S, M | 2 | 30 yards | 1 round/level | 50 ft + 5 ft/level | None | | A rope coils, ties or trips on your word
Blindness | 2 | illusion | | V | 2 | 30 yards + 10 yards/level | Special | 1 creature | Negates | | The victim cannot see: −4 to hit, and attackers gain 4
Blur | 2 | illusion | | V, S | 2 | 0 | 3 rounds + 1 round/level | The caster | None | | A foe’s first attack on you is at −4, and the rest at −2. +1 to save against direct magic
Continual Light | 2, reversible | alteration | | V, S | 2 | 60 yards | Permanent | 60-ft radius | Special | | A glow like day that stays until dispelled
Darkness, 15’ Radius | 2 | alteration | | V, S, M | 2 | 10 yards/level | 1 turn + 1 round/level | 15-ft radius | None | | Blackness that defeats lamps and infravision
Deafness | 2 | illusion | | V, S, M | 2 | 60 yards | Special | 1 creature | Negates | | The victim cannot hear, is easier to surprise, and may miscast spells
Deeppockets | 2 | alteration, enchantment | | V, S, M | 1 turn | Touch | 12 hours + 1 hour/level | 1 garment | None | | A robe holds 100 lb as if it were 10, and shows no bulge
Detect Evil | 2, reversible | divination | | V, S | 2 | 0 | 5 rounds/level | 10 by 180 ft | None | | Sense strong wickedness in a path ahead
Detect Invisibility | 2 | divination | | V, S, M | 2 | 0 | 5 rounds/level | 10 yards/level | None | | Unseen, hidden and ethereal things ahead are plain to you
ESP | 2 | divination | | V, S, M | 2 | 0 | 1 round/level | 5 yards/level (max 90) | None | | Overhear one creature’s passing thoughts each round
Flaming Sphere | 2 | invocation | | V, S, M | 2 | 10 yards | 1 round/level | 3-ft radius | Negates | 2d4, or 1d4 within 5 ft | Steer a burning ball 30 feet a round
Fog Cloud | 2 | alteration | | V, S | 2 | 10 yards | 4 rounds + 1 round/level | Special | None | | A standing bank of mist, or one that creeps like a poison cloud
Fools’ Gold | 2 | alteration, illusion | | V, S, M | 1 round | 10 yards | 1 hour/level | 10 cubic inches/level | Special | | Copper or brass passes for gold for a while. Cold iron may expose it
Forget | 2 | enchantment | | V, S | 2 | 30 yards | Permanent | 1–4 creatures in a 20-ft cube | Negates | 1 minute + 1/3 levels | Wipes out the last few minutes
Glitterdust | 2 | conjuration | | V, S, M | 2 | 10 yards/level | Special | 20-ft cube | Special | Blind for 1d4+1 rounds | Sparkling dust shows up the invisible, and may blind
Hypnotic Pattern | 2 | illusion | | S, M | 2 | 30 yards | Special | 30-ft cube | Negates | 24 HD | Swirling colours hold onlookers still while you keep them going
Improved Phantasmal Force | 2 | illusion | | V, S, M | 2 | 60 yards + 10 yards/level | Special | 200 sq ft + 50 sq ft/level | Special | | An illusion with simple noises, which outlasts your attention by two rounds
Invisibility | 2 | illusion | | V, S, M | 2 | Touch | Special | Creature touched | None | | Unseen until the subject attacks, or a day passes
Irritation | 2 | alteration | | V, S, M | 2 | 10 yards/level | Special | 1–4 creatures in a 15-ft radius | Negates | | A maddening itch for a few foes, or a slow rash for one
Knock | 2, reversible | alteration | | V | 1 | 60 yards | Special | 10 sq ft/level | None | | Undoes up to two locks or bars, magic ones included
Know Alignment | 2, reversible | divination | | V, S | 1 round | 10 yards | 1 round/level | 1 creature or object per 2 rounds | Negates | | Study someone to read their moral bent
Leomund’s Trap | 2 | illusion | | V, S, M | 3 rounds | Touch | Permanent | Object touched | None | | A thief who checks the thing is sure that it is trapped
Levitate | 2 | alteration | | V, S, M | 2 | 20 yards/level | 1 turn/level | 1 creature or object | Negates | 100 lb/level | Rise or sink 20 feet a round, but not sideways
Locate Object | 2, reversible | divination | | V, S, M | 2 | 0 | 1 round/level | 20 yards/level | None | | Feel which way a thing you can picture is. Lead blocks it
Magic Mouth | 2 | alteration | | V, S, M | 2 | 10 yards | Special | 1 object | None | | An object says up to 25 words when what you name happens
Melf’s Acid Arrow | 2 | conjuration | | V, S, M | 2 | 180 yards | Special | 1 target | Special | 2d4 a round for 1 round + 1/3 levels | Roll to hit as a fighter. The acid goes on burning
Mirror Image | 2 | illusion | | V, S | 2 | 0 | 3 rounds/level | 6-ft radius | None | 1d4 + 1/3 levels images, 8 at most | Doubles draw attacks, and each pops when hit
Misdirection | 2 | illusion | | V, S | 2 | 30 yards | 8 hours | 1 creature or object | Negates | | Detecting spells give the wrong answer about the subject
Protection From Cantrips | 2 | abjuration | | V, S | 1 round | Touch | 5 hours + 1 hour/level | Creature or object touched | None | | No petty magic touches the subject
Pyrotechnics | 2 | alteration | | V, S, M | 2 | 120 yards | Special | 1 fire source | None | | A fire goes out in a blinding flash, or in choking smoke
Ray of Enfeeblement | 2 | enchantment | | V, S | 2 | 10 yards + 5 yards/level | 1 round/level | 1 creature | Negates | | Strength falls to 5, unless an item gives it
Rope Trick | 2 | alteration | | V, S, M | 2 | Touch | 2 turns/level | Special | None | | Up to eight climb a rope into a hiding place outside the world
Scare | 2 | enchantment | | V, S, M | 2 | 30 yards + 10 yards/level | 1d4 rounds + 1 round/level | 15-ft radius | Special | | Foes under 6 Hit Dice tremble, and fight at −1. Few but elves and priests get a save
Shatter | 2 | alteration | | V, S, M | 2 | 30 yards + 10 yards/level | Instantaneous | 3-ft radius | Negates | An object of 10 lb/level | A shriek breaks glass and pottery, or one solid thing
Spectral Hand | 2 | necromancy | | V, S | 2 | 30 yards + 5 yards/level | 2 rounds/level | 1 opponent | None | | A ghostly hand carries touch spells up to level 4, at +2 to hit
Stinking Cloud | 2 | invocation | | V, S, M | 2 | 30 yards | 1 round/level | 20-ft cube | Special | | Victims retch until 1d4+1 rounds after they get out
Strength | 2 | alteration | | V, S, M | 1 turn | Touch | 1 hour/level | Person touched | None | Warrior +1d8; priest or rogue +1d6; wizard +1d4 | More muscle for hours, never to 19. Past 18, a warrior gains 10 percentile a point
Summon Swarm | 2 | conjuration | | V, S, M | 2 | 60 yards | Special | 10-ft cube | Negates | 1 a round, or 1d4 + 1/3 levels if ignored | Small vermin bite all who are there, and spoil their spells
Tasha’s Uncontrollable Hideous Laughter | 2 | enchantment | | V, S, M | 2 | 60 yards | 1 round/level | 1 or more creatures in a 30-ft cube | Negates | 1 creature/3 levels | Victims collapse in mirth, and get up weakened
Web | 2 | invocation | | V, S, M | 2 | 5 yards/level | 2 turns/level | 8,000 cu ft | Negates or half | | Sticky strands between two anchors. The strong tear through slowly, and they burn
Whispering Wind | 2 | alteration, illusion | | V, S | 2 | 1 mile/level | Special | 2-ft radius | None | | A breeze takes 25 words to a place that you know
Wizard Lock | 2 | alteration | | V, S | 2 | Touch | Permanent | 30 sq ft/level | None | | Only you can open it, short of force, a knock or a far greater wizard
Blink | 3 | alteration | | V, S | 1 | 0 | 1 round/level | The caster | None | | You hop 10 feet at a random moment each round, and later blows miss
Clairaudience | 3 | divination | | V, S, M | 3 | Unlimited | 1 round/level | 60-ft radius | None | | Listen at a spot that you know or can guess at
Clairvoyance | 3 | divination | | V, S, M | 3 | Unlimited | 1 round/level | Line of sight | None | | Watch a spot that you know or can guess at
Delude | 3 | alteration | | V, S | 3 | 0 | 1 turn/level | 30-ft radius | Negates | | Your alignment reads as that of someone nearby
Dispel Magic | 3 | abjuration | | V, S | 3 | 120 yards | Instantaneous | 30-ft cube | None | | Ends spells on 11 or more on d20, shifted by the gap between the casters’ levels
Explosive Runes | 3 | alteration | | V, S | 3 | Touch | Special | 10-ft radius | None or half | 6d4+6 | Writing that blows up in its reader’s face
Feign Death | 3 | necromancy | | V, S | 1 | Touch | 1 hour + 1 turn/level | Creature touched | None | | A willing subject seems a corpse, and takes half damage
Fireball | 3 | invocation | | V, S, M | 3 | 10 yards + 10 yards/level | Instantaneous | 20-ft radius | Half | 1d6/level (max 10d6) | A burst that fills its space, and lights whatever will burn
Flame Arrow | 3 | conjuration | | V, S, M | 3 | 30 yards + 10 yards/level | 1 round | Special | None | 1 bolt/5 levels, each 1d6 and 4d6 fire | Sets archers’ arrows alight, or hurls bolts of fire
Fly | 3 | alteration | | V, S, M | 3 | Touch | 1d6 turns + 1 turn/level | Creature touched | None | | Flight at movement 18. Only the GM knows just when it ends
Gust of Wind | 3 | alteration | | V, S, M | 3 | 0 | 1 round | 10 ft by 10 yards/level | None | | A blast puts out small flames, scatters gas and pushes back fliers
Haste | 3 | alteration | | V, S, M | 3 | 60 yards | 3 rounds + 1 round/level | 40-ft cube, 1 creature/level | None | | Doubles movement and attacks, and ages the subject a year. It cancels Slow
Hold Person | 3 | enchantment | | V, S, M | 3 | 120 yards | 2 rounds/level | 1–4 persons, 20-ft cube | Negates | | Freezes up to four people. The fewer you pick, the harder their save
Hold Undead | 3 | necromancy | | V, S, M | 5 | 60 ft | 1d4 rounds + 1 round/level | 1d3 undead | Negates | Up to 1 HD/level | The walking dead stand still. The mindless get no save
Illusionary Script | 3 | illusion | | V, S, M | Special | Touch | 1 day/level | Script reader | Special | | Only those you name can read it. Others receive a suggestion
Infravision | 3 | alteration | | V, S, M | 1 round | Touch | 2 hours + 1 hour/level | Creature touched | None | | Sight in the dark, to 60 feet
Invisibility, 10’ Radius | 3 | illusion | | V, S, M | 3 | Touch | Special | 10-ft radius | None | | All who keep close to the subject are unseen, until they attack
Item | 3 | alteration | | V, S, M | 3 | Touch | 4 hours/level | 2 cu ft/level | Special | | Something plain, even a fire, becomes pocket-sized until thrown down
Leomund’s Tiny Hut | 3 | alteration | | V, S, M | 3 | 0 | 4 hours + 1 hour/level | 15-ft-diameter sphere | None | | A dome keeps eight people out of the weather. You see out, and none see in
Lightning Bolt | 3 | invocation | | V, S, M | 3 | 40 yards + 10 yards/level | Instantaneous | Special | Half | 1d6/level (max 10d6) | A stroke 80 feet long, or forked and 40. It can rebound from walls
Melf’s Minute Meteors | 3 | invocation, alteration | | V, S, M | 3 | 70 yards + 10 yards/level | Special | 1 target for each meteor | None | 1 meteor/level, 1d4 each | Little balls of fire to throw, at +2 to hit
Monster Summoning I | 3 | conjuration | | V, S, M | 3 | Special | 2 rounds + 1 round/level | 30-yard radius | None | 2d4 of monster level 1 | Monsters of the GM’s choosing appear and fight for you
Nondetection | 3 | abjuration | | V, S, M | 3 | Touch | 1 hour/level | 1 creature or item | None | | Spells and crystal balls may fail to find the subject
Phantom Steed | 3 | conjuration, illusion | | V, S | 1 turn | Touch | 1 hour/level | Special | None | Movement 4/level (max 48); 7 hp + 1 hp/level | A ghostly horse for one rider, which at higher levels crosses water and air
Protection From Evil, 10’ Radius | 3, reversible | abjuration | | V, S, M | 3 | Touch | 2 rounds/level | 10-ft radius around creature touched | None | | Near the subject, evil foes hit 2 worse and saves against them are +2
Protection From Normal Missiles | 3 | abjuration | | V, S, M | 3 | Touch | 1 turn/level | Creature touched | None | | Plain arrows, darts and spears do no harm
Secret Page | 3 | alteration | | V, S, M | 1 turn | Touch | Until dispelled | 1 page, up to 2 ft square | None | | A page shows other writing until you say the word
Sepia Snake Sigil | 3 | conjuration | | V, S, M | 3 | 5 yards | Special | 1 sigil | None | 1d4 days + 1 day/level | A snake springs at whoever reads the text, and freezes them in amber
Slow | 3 | alteration | | V, S, M | 3 | 90 yards + 10 yards/level | 3 rounds + 1 round/level | 40-ft cube, 1 creature/level | Negates | | Halves movement and attacks. −4 to hit, and AC is 4 worse. It cancels Haste
Spectral Force | 3 | illusion | | V, S | 3 | 60 yards + 1 yard/level | Special | A 40-ft cube, and 1 cube/level, each 10 ft | Special | | An illusion that is seen, heard, smelt and warm
Suggestion | 3 | enchantment | | V, M | 3 | 30 yards | 1 hour + 1 hour/level | 1 creature | Negates | | The hearer follows one course that you make sound sensible
Tongues | 3, reversible | alteration | | V, M | 3 | 0 | 1 round/level | 30-ft radius | None | | Converse in languages that you never learnt
Vampiric Touch | 3 | necromancy | | V, S | 3 | 0 | One touch | The caster | None | 1d6/2 levels (max 6d6) | What your touch takes, you gain as hit points for an hour
Water Breathing | 3, reversible | alteration | | V, S, M | 3 | Touch | 1d4 hours + 1 hour/level | Creature touched | None | | Those you touch share out the hours of breath under water
Wind Wall | 3 | alteration | | V, S, M | 3 | 10 yards/level | 1 round/level | 1 panel/level, each 10 by 5 ft | Special | | An updraught stops arrows, gas and small fliers
Wraithform | 3 | alteration, illusion | | S, M | 1 | 0 | 2 rounds/level | The caster | None | | Slip through cracks as a shade that only magic harms. You cannot attack
Charm Monster | 4 | enchantment | | V, S | 4 | 60 yards | Special | 1 or more creatures in 20-ft radius | Negates | 2d4 HD, or one stronger creature | Creatures of any kind take you for a friend, and may shake it off each week
Confusion | 4 | enchantment | | V, S, M | 4 | 120 yards | 2 rounds + 1 round/level | Up to 60-ft cube | Special | 1d4 + 1/level creatures | Each round the dice say whether victims fight, wander or stand
Contagion | 4 | necromancy | | V, S | 4 | 30 yards | Permanent | 1 creature | Negates | | Sickness takes 2 from Strength, Dexterity, Charisma and the roll to hit
Detect Scrying | 4 | divination | | V, S, M | 3 | 0 | 1d6 turns + 1 turn/level | 120-ft radius | Special | | You know when magic spies on you, and may glimpse the spy
Dig | 4 | invocation | | V, S, M | 4 | 30 yards | 1 round/level | 1 cube/level, each 5 ft | Special | | Scoops out a pit in soil, a 5-foot cube each round
Dimension Door | 4 | alteration | | V | 1 | 0 | Instantaneous | The caster | None | Up to 30 yards/level | Step to a nearby spot, then take a round to recover
Emotion | 4 | enchantment | | V, S | 4 | 10 yards/level | Special | 20-ft cube | Negates | | Fills a group with courage, fear, friendship, joy, hate, hope, despair or sorrow
Enchanted Weapon | 4 | enchantment | | V, S, M | 1 turn | Touch | 5 rounds/level | Weapon(s) touched | None | | A weapon gains +1 to hit and damage, to no more than +3 in all
Enervation | 4 | necromancy | | V, S | 4 | 10 yards/level | 1d4 hours + 1 hour/level | 1 creature | Negates | Levels lost: 1/4 levels | A black bolt takes levels for some hours
Evard’s Black Tentacles | 4 | conjuration | | V, S, M | 1 round | 30 yards | 1 hour/level | 30 sq ft/level | None | 1d4 + 1/level tentacles; 2d4, then 3d4 a round | Arms sprout from the ground to seize and squeeze everyone there
Extension I | 4 | alteration | | V | 2 | 0 | Special | Special | None | | A spell up to level 3, just cast, lasts half as long again
Fear | 4 | illusion | | V, S, M | 4 | 0 | Special | 60-ft cone, 30-ft diameter at end, 5-ft at base | Negates | Flight for 1 round/level | Foes run, and may drop what they hold
Fire Charm | 4 | enchantment | | V, S, M | 4 | 10 yards | 2 rounds/level | 15-ft radius | Negates | | Those who look at a fire are entranced, and open to a suggestion
Fire Shield | 4 | invocation, alteration | | V, S, M | 4 | 0 | 2 rounds + 1 round/level | The caster | None | | Attackers take what they deal you. Guards against fire or cold, and the other hurts more
Fire Trap | 4 | abjuration, invocation | | V, S, M | 1 turn | Touch | Until discharged | Object touched | Half | 1d4 + 1/level | A lid or door bursts into flame when a stranger opens it
Fumble | 4 | enchantment | | V, S, M | 4 | 10 yards/level | 1 round/level | 30-ft cube | Special | | Victims trip and drop things. A lone one who saves is still slowed
Hallucinatory Terrain | 4 | illusion | | V, S, M | 1 turn | 20 yards/level | 1 hour/level | A cube 10 yards/level across | None | | Open country seems to be country of another sort
Ice Storm | 4 | invocation | | V, S, M | 4 | 10 yards/level | Special | 20 or 40-ft radius | None | 3d10 from hail | A round of hail, or a wider spell of blinding, slippery sleet
Illusionary Wall | 4 | illusion | | V, S | 4 | 30 yards | Permanent | 1 by 10 by 10 ft | None | | A false wall or floor, which things pass straight through
Improved Invisibility | 4 | illusion | | V, S | 4 | Touch | 4 rounds + 1 round/level | Creature touched | None | | Unseen even while fighting: attackers are at −4, and saves are +4
Leomund’s Secure Shelter | 4 | alteration, enchantment | | V, S, M | 4 turns | 20 yards | 1d4+1 hours + 1 hour/level | 30 sq ft/level | None | | A stout, locked cottage with bunks and a hearth
Magic Mirror | 4 | enchantment, divination | | V, S, M | 1 hour | Touch | 1 round/level | Special | None | | A costly looking glass serves as a crystal ball
Massmorph | 4 | alteration | | V, S, M | 4 | 10 yards/level | Special | 1 cube/level, each 10 ft | None | | A willing company looks like a grove of trees
Minor Creation | 4 | illusion | | V, S, M | 1 turn | Touch | 1 hour/level | 1 cu ft/level | None | | Rope, cloth or a wooden thing, for a few hours
Minor Globe of Invulnerability | 4 | abjuration | | V, S, M | 4 | 0 | 1 round/level | 5-ft radius | None | | A fixed bubble that no spell up to level 3 can enter
Monster Summoning II | 4 | conjuration | | V, S, M | 4 | Special | 3 rounds + 1 round/level | 40-yard radius | None | 1d6 of monster level 2 | Monsters of the GM’s choosing appear and fight for you
Otiluke’s Resilient Sphere | 4 | alteration, invocation | | V, S, M | 4 | 20 yards | 1 round/level | 1 ft/level across | Negates | | A bubble that nothing gets into or out of
Phantasmal Killer | 4 | illusion | | V, S | 4 | 5 yards/level | 1 round/level | 1 creature | Special | | A private horror of 4 Hit Dice attacks, and one hit kills
Plant Growth | 4 | alteration | | V, S | 4 | 10 yards/level | Permanent | A square 10 ft/level across | None | | Undergrowth becomes a thicket that must be hacked through
Polymorph Other | 4 | alteration | | V, S, M | 4 | 5 yards/level | Permanent | 1 creature | Negates | | The victim becomes another creature, if it survives the shock, and may lose its mind
Polymorph Self | 4 | alteration | | V | 4 | 0 | 2 turns/level | The caster | None | | Change among bodies from wren to hippo, with their movement but not their powers
Rainbow Pattern | 4 | alteration, illusion | | S, M | 4 | 10 yards | Special | 30-ft cube | Negates | 24 HD | Onlookers stare at the lights, and follow where you move them
Rary’s Mnemonic Enhancer | 4 | alteration | | V, S, M | 1 turn | 0 | 1 day | The caster | None | | Memorise three more levels of spells, or keep one just cast
Remove Curse | 4, reversible | abjuration | | V, S | 4 | Touch | Permanent | Special | Special | | Lifts a curse, or lets a cursed item be put down
Shadow Monsters | 4 | illusion | | V, S | 4 | 30 yards | 1 round/level | 20-ft cube | Special | 1 HD/level | Half-real beasts with a fifth of their hit points. Doubters take a fifth of the harm
Shout | 4 | invocation | | V, M | 1 | 0 | Instantaneous | 10 by 30 ft cone | Special | 2d6 | A yell that wounds, and deafens for 2d6 rounds. Safe only once a day
Solid Fog | 4 | alteration | | V, S, M | 4 | 30 yards | 2d4 rounds + 1 round/level | 1 block/level, each 20 by 10 by 10 ft | None | | Blinding fog so thick that movement is a crawl
Stoneskin | 4 | alteration | | V, S, M | 1 | Touch | Special | 1 creature | None | 1d4 + 1/2 levels attacks | Blows do no harm, but each attack uses a charge, hit or miss. Spells still hurt
Vacancy | 4 | alteration, illusion | | V, S, M | 4 | 10 yards/level | 1 hour/level | Radius 10 ft/level | None | | A room seems bare, dusty and long deserted
Wall of Fire | 4 | invocation | | V, S, M | 4 | 60 yards | Special | Special | None | 2d6 + 1/level to cross; 2d4 within 10 ft | One face scorches those near it, and crossing is far worse. Undead take double
Wall of Ice | 4 | invocation | | V, S, M | 4 | 10 yards/level | 1 turn/level | Special | None | 1 inch/level thick | A frozen sheet or dome, or a slab dropped on foes
Wizard Eye | 4 | alteration | | V, S, M | 1 turn | 0 | 1 round/level | Special | None | | Scout through an unseen flying eye, at 30 feet a round
Advanced Illusion | 5 | illusion | | V, S, M | 1 round | 60 yards + 10 yards/level | 1 round/level | A 40-ft cube, and 1 cube/level, each 10 ft | Special | | An illusion for every sense but touch, which acts out your script unattended
Airy Water | 5 | alteration | | V, S, M | 5 | 0 | 1 turn/level | 10-ft radius sphere or 15-ft radius hemisphere | None | | A bubble of froth round you, in which all can breathe and walk
Animal Growth | 5, reversible | alteration | | V, S, M | 5 | 60 yards | 1 round/level | Up to 8 animals in a 20-ft cube | None | | Beasts double in size, Hit Dice and damage
Animate Dead | 5 | necromancy | | V, S, M | 5 rounds | 10 yards | Permanent | Special | None | 1 skeleton/level | Corpses rise as skeletons or zombies that obey you
Avoidance | 5, reversible | abjuration, alteration | | V, S, M | 5 | 10 yards | Permanent until dispelled | Up to 3-ft cube | Special | | A thing slides away from everyone but you
Bigby’s Interposing Hand | 5 | invocation | | V, S, M | 5 | 10 yards/level | 1 round/level | Special | None | | A giant hand, with your hit points, keeps between you and one foe
Chaos | 5 | enchantment | | V, S, M | 5 | 5 yards/level | 1 round/level | Up to 40-ft cube | Special | 1d4 + 1/level creatures | A confusion that few but fighters, enchanters and the mighty may save against
Cloudkill | 5 | invocation | | V, S | 5 | 10 yards | 1 round/level | 40 by 20 by 20 ft cloud | None | 1d10 a round to the rest | Creeping poison kills those under 4+1 Hit Dice, and up to 6 on a failed save
Cone of Cold | 5 | invocation | | V, S, M | 5 | 0 | Instantaneous | Special | Half | 1d4/level + 1/level | A freezing blast from your hand
Conjure Elemental | 5 | conjuration | | V, S, M | 1 turn | 60 yards | 1 turn/level | Special | None | 8 HD | An elemental serves while you concentrate, and turns on you if you stop
Contact Other Plane | 5 | divination | | V | 1 turn | 0 | Special | Special | None | 1 question/2 levels | Ask a far power for short answers, at the risk of lies and madness
Demishadow Monsters | 5 | illusion | | V, S | 5 | 30 yards | 1 round/level | 20-ft cube | Special | 1 HD/level | Half-real beasts with 40% of their hit points. Doubters take 40% of the harm
Dismissal | 5 | abjuration | | V, S, M | 1 round | 10 yards | Permanent | 1 creature | Negates | | Sends a visitor home to its plane, or one time in five elsewhere
Distance Distortion | 5 | alteration | | V, S, M | 5 | 10 yards/level | 2 turns/level | 1 cube/level, each 10 ft | None | | With an earth elemental’s help, a place is twice or half as far to cross
Domination | 5 | enchantment | | V, S | 5 | 10 yards/level | Special | 1 person | Negates | | A person follows your silent orders, from any distance
Dream | 5, reversible | invocation, illusion | | V, S | 1 turn | Touch | Special | 1 creature | None | | A message of any length reaches someone in their sleep
Extension II | 5 | alteration | | V | 4 | 0 | Special | Special | None | | A spell up to level 4, just cast, lasts half as long again
Fabricate | 5 | enchantment, alteration | | V, S, M | Special | 5 yards/level | Permanent | 1 cubic yard/level | None | | Raw stuff becomes finished goods. Far less of it if it is mineral
False Vision | 5 | divination | | V, S, M | 5 | 0 | 1d4 rounds + 1 round/level | 30-ft radius | None | | Whoever scries here sees a scene of your making
Feeblemind | 5 | enchantment | | V, S, M | 5 | 10 yards/level | Permanent | 1 creature | Negates | | Leaves the wits of a small child. Wizards save worst
Hold Monster | 5 | enchantment | | V, S, M | 5 | 5 yards/level | 1 round/level | 1–4 creatures in a 40-ft cube | Negates | | Freezes up to four creatures of any kind. The fewer you pick, the harder their save
Leomund’s Lamentable Belaborment | 5 | enchantment, invocation | | V | 5 | 10 yards | Special | 1 or more creatures in a 10-ft radius | Special | | Draws listeners into an argument that ends in confusion, then rage
Leomund’s Secret Chest | 5 | alteration, conjuration | | V, S, M | 1 turn | Special | 60 days | One chest, about 2 by 2 by 3 ft | None | Holds 1 cu ft/level | A costly chest waits on another plane until its miniature calls it
Magic Jar | 5 | necromancy | | V, S, M | 1 round | 10 yards/level | Special | 1 creature | Special | | Your soul waits in a gem, and seizes nearby bodies from there
Major Creation | 5 | illusion | | V, S, M | 1 turn | 10 yards | Special | Special | None | 1 cu ft/level | A thing of wood, stone or metal. The more precious, the sooner it fades
Monster Summoning III | 5 | conjuration | | V, S, M | 5 | Special | 4 rounds + 1 round/level | 50-yard radius | None | 1d4 of monster level 3 | Monsters of the GM’s choosing appear and fight for you
Mordenkainen’s Faithful Hound | 5 | conjuration | | V, S, M | 5 | 10 yards | Special | Special | None | 3d6 | An unseen dog barks at intruders, and bites as a 10 Hit Dice monster
Passwall | 5 | alteration | | V, S, M | 5 | 30 yards | 1 hour + 1 turn/level | 5 by 8 by 10 ft | None | | A tunnel opens in wood or stone
Seeming | 5 | illusion | | V, S | 5 | 10-ft radius | 12 hours | 1 person/2 levels | None | | Changes the looks of a whole party
Sending | 5 | invocation | | V, S, M | 1 turn | Unlimited | Special | 1 creature | None | | Twenty-five words reach anyone you know, who may answer in kind
Shadow Door | 5 | illusion | | S | 2 | 10 yards | 1 round/level | Special | None | | You seem to leave by a door, and in truth slip away unseen
Shadow Magic | 5 | illusion | | V, S | 5 | 50 yards + 10 yards/level | Special | Special | Special | | Fakes an evocation up to level 3. Doubters feel 20% of it
Stone Shape | 5 | alteration | | V, S, M | 1 round | Touch | Permanent | 1 cu ft/level | None | | Mould rock like clay, though not finely
Summon Shadow | 5 | conjuration, necromancy | | V, S, M | 5 | 10 yards | 1 round + 1 round/level | 10-ft cube | None | 1 shadow/3 levels | Undead shades fight for you
Telekinesis | 5 | alteration | | V, S | 5 | 10 yards/level | Special | 10 yards/level | Negates | 25 lb/level | Lift things slowly by thought, or hurl them all at once
Teleport | 5 | alteration | | V | 2 | Touch | Instantaneous | Special | None | 250 lb + 150 lb/level after 10 | Arrive at once. If you know the place poorly, you may come in too high or fatally low
Transmute Rock to Mud | 5, reversible | alteration | | V, S, M | 5 | 10 yards/level | Special | 1 cube/level, each 20 ft | None | | Raw stone slumps into a mire
Wall of Force | 5 | invocation | | V, S, M | 5 | 30 yards | 1 turn + 1 round/level | 1 square/level, each 10 ft | None | | An unseen barrier that no blow or dispelling breaks
Wall of Iron | 5 | invocation | | V, S, M | 5 | 5 yards/level | Permanent | 15 sq ft/level or special | None | | A lasting metal slab, which may topple on foes
Wall of Stone | 5 | invocation | | V, S, M | 5 | 5 yards/level | Permanent | Special | None | 20 sq ft/level | Lasting masonry joined to the rock, even as a bridge
Antimagic Shell | 6 | abjuration | | V, S | 1 | 0 | 1 turn/level | 1 ft/level across | None | | No spell or magic item works near you, your own included
Bigby’s Forceful Hand | 6 | invocation | | V, S, M | 6 | 10 yards/level | 1 round/level | Special | None | | A giant hand shields you, and drives one foe back
Chain Lightning | 6 | invocation | | V, S, M | 5 | 40 yards + 5 yards/level | Instantaneous | Special | Half | 1d6/level (max 12d6) | Leaps from one target to the nearest, friend or foe, losing a die each time
Conjure Animals | 6 | conjuration | | V, S | 6 | Special | 1 round/level | 30-yard radius | None | 2 HD/level, or 1 HD/level if you name the kind | Mammals appear and fight for you
Contingency | 6 | invocation | | V, S, M | 1 turn | 0 | 1 day/level | The caster | None | A spell of level 1/3 levels (max 6) | Stores a spell on yourself, to go off when what you name happens
Control Weather | 6 | alteration | | V, S, M | 1 turn | 0 | 4d6 hours | 4d4 sq miles | None | | Shifts rain, heat and wind by a step from what they are
Death Fog | 6 | alteration, invocation | | V, S, M | 6 | 30 yards | 1d4 rounds + 1 round/level | 2 cubes/level, each 10 ft | None | 1, 2, 4, then 8 a round | A solid fog of acid, which bites harder each round
Death Spell | 6 | necromancy | | V, S, M | 6 | 10 yards/level | Instantaneous | 1 cube/level, each 30 ft | None | Up to 4d20 of the weakest | Kills the weakest first, with no save, and none over 8+3 Hit Dice
Demishadow Magic | 6 | illusion | | V, S | 6 | 60 yards + 10 yards/level | Special | Special | Special | | Fakes an evocation of level 4 or 5. Doubters feel 40% of it
Disintegrate | 6 | alteration | | V, S, M | 6 | 5 yards/level | Instantaneous | 1 creature or 10 by 10 by 10-ft cube | Negates | | A green ray leaves only dust
Enchant an Item | 6 | enchantment, invocation | | V, S, M | Special | Touch | Special | 1 item | Negates | | Days of work ready a fine object to take spells
Ensnarement | 6 | conjuration | | V, S, M | 1 turn | 10 yards | Special | Special | Negates | | Lure a being from another plane into a circle, and haggle for a service
Extension III | 6 | alteration | | V | 6 | 0 | Special | Special | None | | A spell up to level 3 lasts twice as long, or one of level 4 or 5 half as long again
Eyebite | 6 | enchantment, illusion | | V, S | 6 | 20 yards | 1 round/3 levels | 1 creature | Special | | A glance each round charms, frightens, sickens or brings sleep
Geas | 6 | enchantment | | V | 4 | 10 yards | Special | 1 creature | None | | Sets a task. Whoever neglects it sickens, and dies within weeks
Glassee | 6 | alteration | | V, S, M | 1 round | Touch | 1 round/level | Special | None | | A patch of metal, stone or wood is a window for you
Globe of Invulnerability | 6 | abjuration | | V, S, M | 1 round | 0 | 1 round/level | 5-ft radius | None | | A fixed bubble that no spell up to level 4 can enter
Guards and Wards | 6 | invocation, alteration, enchantment | | V, S, M | 3 turns | 0 | 1 hour/level | Special | None | | Fills a stronghold with fog, webs, locks and wrong turnings
Invisible Stalker | 6 | conjuration | | V, S, M | 1 round | 10 yards | Special | Special | None | | An unseen hunter from the air does one task, and resents a long one
Legend Lore | 6 | divination | | V, S, M | Special | 0 | Special | Special | None | | Recall the tales of something famous. The less you know, the longer it takes
Lower Water | 6, reversible | alteration | | V, S, M | 1 turn | 80 yards | 5 rounds/level | A square 10 ft/level across | None | | A stretch of water sinks away
Mass Suggestion | 6 | enchantment | | V, M | 6 | 30 yards | 4 turns + 4 turns/level | 1 creature/level | Negates | | A group follows one course that you make sound sensible
Mirage Arcana | 6 | illusion, alteration | | V, S (M optional) | Special | 10 yards/level | Special | Radius 10 ft/level | None | | A place seems to be another that you have seen, buildings and all
Mislead | 6 | illusion | | S | 1 | 10 yards | 1 round/level | Special | None | | You slip away unseen while a double stays in view
Monster Summoning IV | 6 | conjuration | | V, S, M | 6 | Special | 5 rounds + 1 round/level | 60-yard radius | None | 1d3 of monster level 4 | Monsters of the GM’s choosing appear and fight for you
Mordenkainen’s Lucubration | 6 | alteration | | V, S | 1 | 0 | Instantaneous | The caster | None | | Get back a spell up to level 5 that you cast since yesterday
Move Earth | 6 | alteration | | V, S, M | Special | 10 yards/level | Permanent | Special | None | | Slowly shifts soil into ditches and banks, but not rock
Otiluke’s Freezing Sphere | 6 | alteration, invocation | | V, S, M | 6 | Special | Special | Special | Special | Ray 1d4/level + 2/level; globe 6d6 | Ices water over, strikes as a ray, or is thrown as a globe
Part Water | 6 | alteration | | V, S, M | 1 turn | 10 yards/level | 5 rounds/level | 20 ft by 3 ft/level by 30 ft/level | None | | Opens a dry road across a river or lake
Permanent Illusion | 6 | illusion | | V, S, M | 6 | 10 yards/level | Permanent | A 20-ft cube, and 1 cube/level, each 10 ft | Special | | An illusion for every sense but touch, which stays
Programmed Illusion | 6 | illusion | | V, S, M | 6 | 10 yards/level | Special | A 20-ft cube, and 1 cube/level, each 10 ft | Special | Plays for 1 round/level | An illusion that waits for what you name, then plays
Project Image | 6 | alteration, illusion | | V, S, M | 6 | 10 yards/level | 1 round/level | Special | None | | Speak and cast through a double that stays in your sight
Reincarnation | 6 | necromancy | | V, S, M | 1 turn | Touch | Permanent | Person touched | None | Dead up to 1 day/level | The dead return in a new body, person or monster as the dice say
Repulsion | 6 | abjuration | | V, S, M | 6 | 0 | 1 round/2 levels | 10 ft/level by 10 ft | None | | Everything in a path ahead must move away from you
Shades | 6 | illusion | | V, S | 6 | 30 yards | 1 round/level | 20-ft cube | Special | 1 HD/level | Half-real beasts with 60% of their hit points. Doubters take 60% of the harm
Stone to Flesh | 6, reversible | alteration | | V, S, M | 6 | 10 yards/level | Permanent | 1 creature | Special | | The petrified live again, if they survive the shock
Tenser’s Transformation | 6 | alteration, invocation | | V, S, M | 6 | 0 | 1 round/level | The caster | None | | Double hit points, AC 4 better and a fighter’s THAC0. A dagger strikes twice at +2 damage, a staff at +2 to both
Transmute Water to Dust | 6, reversible | alteration | | V, S, M | 5 | 60 yards | Permanent | 1 cube/level, each 10 ft | None (special) | | Liquid dries to powder, and water creatures must save or die
True Seeing | 6 | divination | | V, S, M | 1 round | Touch | 1 round/level | Line of sight, max. 60 ft | None | | No dark, illusion or change of shape fools the eye
Veil | 6 | illusion | | V, S | 6 | 10 yards/level | 1 turn/level | 1 cube/level, each 20 ft | None | | A party and its surroundings look as you wish, even to the touch
Banishment | 7 | abjuration | | V, S, M | 7 | 20 yards | Instantaneous | 60-ft radius | Special | 2 HD/level | Drives visitors from other planes away. You must name them
Bigby’s Grasping Hand | 7 | invocation | | V, S, M | 7 | 10 yards/level | 1 round/level | Special | None | | A giant hand holds a foe still, or pushes it off
Charm Plants | 7 | enchantment | | V, S, M | 1 turn | 30 yards | Permanent | 10 by 30 ft | Negates | | Growing things understand you, and do what they can for you
Control Undead | 7 | necromancy | | V, S, M | 1 round | 60 ft | 3d4 rounds + 1 round/level | 1d6 undead | Special | Up to 1 HD/level | The walking dead do as you say. The weak get no save
Delayed Blast Fireball | 7 | invocation | | V, S, M | 7 | 100 yards + 10 yards/level | Special | 20-ft radius | Half | 10d6+10 | A fireball with a fuse of up to five rounds
Drawmij’s Instant Summons | 7 | conjuration | | V, S, M | 1 | Infinite + special | Instantaneous | 1 small object | None | | Crush a costly gem, and a marked thing is in your hand
Duo-Dimension | 7 | alteration | | V, S, M | 7 | 0 | 3 rounds + 1 round/level | The caster | None | | You are flat: unseen edge on, but hurt threefold when struck
Finger of Death | 7 | necromancy | | V, S | 5 | 60 yards | Permanent | 1 creature | Negates | 2d8+1 on a save | Point at something living, and it dies
Forcecage | 7 | invocation | | V, S, special | 3–4 | 10 yards/2 levels | 6 turns + 1 turn/level | 20-ft cube | None | | Shuts foes in unbreakable bars, with no save
Limited Wish | 7 | conjuration, invocation | | V | Special | Unlimited | Special | Special | Special | | Bends events a little, or for a while, and ages you
Mass Invisibility | 7 | illusion | | V, S, M | 7 | 10 yards/level | Special | 60 by 60 yards | None | | A whole company is unseen until it attacks
Monster Summoning V | 7 | conjuration | | V, S, M | 6 | Special | 6 rounds + 1 round/level | 70-yard radius | None | 1d3 of monster level 5 | Monsters of the GM’s choosing appear and fight for you
Mordenkainen’s Magnificent Mansion | 7 | alteration, conjuration | | V, S, M | 7 rounds | 10 yards | 1 hour/level | 300 sq ft/level | None | | A hidden door to a safe house, whose food does not last outside
Mordenkainen’s Sword | 7 | invocation | | V, S, M | 7 | 30 yards | 1 round/level | Special | None | 5d4, or 5d6 to the large | A blade of force fights at a distance, and hits anything on 19 or 20
Phase Door | 7 | alteration | | V | 7 | Touch | 1 use/2 levels | Special | None | | A private, unseen way through a wall
Power Word, Stun | 7 | conjuration | | V | 1 | 5 yards/level | Special | 1 creature | None | 1d4 to 4d4 rounds | One word stuns a foe of up to 90 hit points, with no save
Prismatic Spray | 7 | conjuration | | V, S | 7 | 0 | Instantaneous | 70 by 15 ft spray | Special | | A d8 for each victim: three kinds of wound, poison, stone, madness, exile or two
Reverse Gravity | 7 | alteration | | V, S, M | 7 | 5 yards/level | 1 round/level | 30 ft by 30 ft | None | | Everything loose there falls towards the sky
Sequester | 7 | illusion, abjuration | | V, S, M | 7 | Touch | 1 week + 1 day/level | 1 cube/level, each 2 ft | Special | | Hidden from sight and divination. A creature sleeps throughout
Shadow Walk | 7 | illusion, enchantment | | V, S | 1 | Touch | 6 turns/level | Special | None | | Lead others through the gloom at great speed, or to a bordering plane
Simulacrum | 7 | illusion | | V, S, M | Special | Touch | Permanent | 1 creature | None | | An obedient, weaker copy of someone, made of snow
Spell Turning | 7 | abjuration | | V, S, M | 7 | 0 | Up to 3 rounds/level | The caster | None | 1d4+6 spell levels | Spells aimed at you rebound, until it is used up
Statue | 7 | alteration | | V, S, M | 7 | Touch | 1 hour/level | Creature touched | Special | | Turn to stone and back at will, and keep your senses
Teleport Without Error | 7 | alteration | | V | 1 | Touch | Instantaneous | Special | None | | Arrive at once and safely. Other planes can be reached, with some risk
Vanish | 7 | alteration | | V | 2 | Touch | Special | 1 object | None | 50 lb/level | Sends a thing far off, or hides it on another plane
Vision | 7 | divination | | V, S, M | 7 | 0 | Special | The caster | None | | Give up something dear, and a power may answer one question
Antipathy-Sympathy | 8 | enchantment | | V, S, M | 1 hour | 30 yards | 2 hours/level | 10-ft cube or one item | Special | | One kind of creature, or one alignment, shuns the place or longs for it
Bigby’s Clenched Fist | 8 | invocation | | V, S, M | 8 | 5 yards/level | 1 round/level | Special | None | 1d6 to 4d6 | A giant fist never misses, and its harder blows stun
Binding | 8 | enchantment, invocation | | V, S, M | Special | 10 yards | Special | 1 creature | Special | | Chains, sleep or a jar hold a creature for years. Helpers strengthen it
Clone | 8 | necromancy | | V, S, M | 1 turn | Touch | Permanent | 1 clone | None | | Grows a copy in 2d4 months, which cannot bear the original to live
Demand | 8 | invocation, enchantment | | V, S, M | 1 turn | Unlimited | Special | 1 creature | Special | | Twenty-five words reach anyone you know, and work as a suggestion
Glassteel | 8 | alteration | | V, S, M | 8 | Touch | Permanent | Object touched | None | 10 lb/level | Glass or crystal becomes as strong as a sword
Incendiary Cloud | 8 | alteration, invocation | | V, S, M | 2 | 30 yards | 1d6+4 rounds | Special | Half | 1d2/level, then 1d4/level, then 1d2/level | Smoke that flares in its third round, and cools over two more
Mass Charm | 8 | enchantment | | V | 8 | 5 yards/level | Special | 30-ft cube | Negates | 2 HD/level | A crowd takes you for a friend, saving at −2
Maze | 8 | conjuration | | V, S | 3 | 5 yards/level | Special | 1 creature | None | | Lost in a labyrinth, for rounds if clever and turns if dull
Mind Blank | 8 | abjuration | | V, S | 1 | 30 yards | 1 day | 1 creature | None | | Nothing reads, sways or scries on the subject
Monster Summoning VI | 8 | conjuration | | V, S, M | 8 | Special | 7 rounds + 1 round/level | 80-yard radius | None | 1d3 of monster level 6 | Monsters of the GM’s choosing appear and fight for you
Otiluke’s Telekinetic Sphere | 8 | invocation, alteration | | V, S, M | 4 | 20 yards | 2 rounds/level | 1 ft/level across | Negates | | A sealed bubble that you can float about, with up to 5,000 lb inside
Otto’s Irresistible Dance | 8 | enchantment | | V | 5 | Touch | 1d4+1 rounds | Creature touched | None | | The victim can only caper: AC 4 worse, no shield, and saves only on a 20
Permanency | 8 | alteration | | V, S | 2 rounds | Special | Permanent | Special | None | | One of certain spells never ends, which can cost a point of Constitution
Polymorph Any Object | 8 | alteration | | V, S, M | 1 round | 5 yards/level | Variable | Special | Special | | Anything becomes anything else. The nearer in kind, the longer it holds
Power Word, Blind | 8 | conjuration | | V | 1 | 5 yards/level | Special | 15-ft radius | None | 100 hp in all | One word takes sight, with no save
Prismatic Wall | 8 | conjuration | | V, S | 7 | 10 yards | 1 turn/level | 4 ft/level wide by 2 ft/level high | Special | | Seven colours bar the way, each stopping something and harming intruders
Screen | 8 | divination, illusion | | V, S | 1 turn | 0 | 1 hour/level | 1 cube/level, each 30 ft | Special | | You decide what watchers and scriers see of a place
Serten’s Spell Immunity | 8 | abjuration | | V, S, M | 1 round each | Touch | 1 turn/level | Creature(s) touched | None | 1 creature/4 levels | Large bonuses to save against charms, commands, fear and holding
Sink | 8 | enchantment, alteration | | V, S | 8 | 10 yards/level | Special | 1 creature, or an object up to 1 cu ft/level | Special | | The victim is pressed into the ground, and stays there asleep
Symbol | 8 | conjuration | | V, S, M | 8 | Touch | Special | Special | Special | | A waiting rune of death, discord, fear, despair, madness, pain, sleep or stunning
Trap the Soul | 8 | conjuration | | V, S, M | Special + 1 | 10 yards | Permanent until broken | 1 creature | Special | | Shuts body and spirit in a gem worth 1,000 gp a Hit Die
Astral Spell | 9 | invocation | | V, S | 9 | Touch | Special | Special | None | | Leave your bodies behind and travel the planes in spirit
Bigby’s Crushing Hand | 9 | invocation | | V, S, M | 9 | 5 yards/level | 1 round/level | Special | None | 1d10, 2d10, 2d10, then 4d10 | A giant hand squeezes harder as the rounds pass
Crystalbrittle | 9 | alteration | | V, S | 9 | Touch | Permanent | 2 cu ft/level | Special | | Metal turns as frail as glass
Energy Drain | 9 | invocation, necromancy | | V, S, M | 3 | Touch | Permanent | 1 creature | None | | Your touch takes two levels for good
Foresight | 9 | divination | | V, S, M | 1 round | 0 | 2d4 rounds + 1 round/level | Special | None | | A moment’s warning of all danger: never surprised, and AC 2 better
Gate | 9 | conjuration | | V, S | 9 | 30 yards | Special | Special | None | | Calls a mighty being, who does as it sees fit. Ages you five years
Imprisonment | 9, reversible | abjuration | | V, S | 9 | Touch | Permanent | 1 creature | None | | Buries the victim deep in the earth, ageless, until the reverse is cast
Meteor Swarm | 9 | invocation | | V, S | 9 | 40 yards + 10 yards/level | Instantaneous | Special | Half | 10d4 each, or 5d4 | Four great balls of fire, or eight lesser ones
Monster Summoning VII | 9 | conjuration | | V, S, M | 9 | Special | 8 rounds + 1 round/level | 90-yard radius | None | 1d2 of monster level 7 | Monsters of the GM’s choosing appear and fight for you
Mordenkainen’s Disjunction | 9 | alteration, enchantment | | V | 9 | 0 | Instantaneous | 30-ft radius | Special | | Ends every spell there, and items that fail a save lose their magic
Power Word, Kill | 9 | conjuration | | V | 1 | 5 yards/2 levels | Permanent | 10-ft radius | None | | One word slays a foe with 60 hit points or fewer, or many weak ones, with no save
Prismatic Sphere | 9 | abjuration, conjuration | | V | 7 | 0 | 1 turn/level | 10-ft radius | Special | | Seven colours enclose you, each stopping something and harming intruders
Shape Change | 9 | alteration | | V, S, M | 9 | 0 | 1 turn/level | The caster | None | | Be almost any creature, with most of its powers, and change again at will
Succor | 9, reversible | alteration, enchantment | | V, S, M | 1 to 4 days | Touch | Special | 1 individual | None | | Whoever breaks the token is whisked to your home
Temporal Stasis | 9, reversible | alteration | | V, S, M | 9 | 10 yards | Permanent | 1 creature | None | | Time stops for the subject, until magic wakes it
Time Stop | 9 | alteration | | V | 9 | 0 | Special | 15-ft radius | None | 1d3 rounds | Act while all around you are frozen
Weird | 9 | illusion | | V, S | 9 | 30 yards | Concentration | 20-ft radius | Special | | Foes fight their worst fears in their minds, and die if they lose
Wish | 9 | conjuration | | V | Special | Unlimited | Special | Special | Special | | Remakes reality to the letter of your words, and ages you five years
`
