# The words by which a talent or a weak point is matched to a kind of moment. See docs/adventures.md.
# A word also stands for its forms in -s, -ed and -ing. "A", "an" and "the" are passed over.
# The longest phrase in a name decides, then the kind with the most words in it, then the first word.
agility: >-
  agile, agility, nimble, dexterity, dexterous, graceful, clumsy, clumsiness, klutz, awkward movement, acrobat,
  acrobatic, aerobatic, aerobic, gymnastic, parkour, climb, climber, height, vertigo, fear of heights, afraid of
  heights, scared of heights, balance, ladder, ledge, stair, rooftop, cliff, rope, rigging, drainpipe, tightrope, jump,
  leap, hop, vault, tumble, swing from, swing across, swoop, pounce, dodge, duck, dance, dancer, waltz, tango, jig,
  footwork, limbo, squeeze, wriggle, ooze, stretch, flexible, crawl, crawlway, duct, cramped, tight space, tight
  squeeze, fit through, escape, escapology, handcuff, fall, land on, landing, parachute, skylight, float, levitation,
  zero gravity, ignore gravity, spacewalk, hull, upside down, cling, stick to walls, scale cliffs, wing walking, walk
  on, walk normally, drop in, bounce, flap, juggle, catch, throw, lasso, dart through, hard to hit, out of way, watch
  their step, where they walk, rough ground, never step, step around, step over, run along, two left feet, coordination,
  trip over, fire escape, slip any
might: >-
  strong, strength, mighty, muscle, brawn, weak, weakling, feeble, frail, puny, tough, endurance, stamina, never tire,
  lift, haul, carry, heavy, push, shove, grip, hold things, hold on, hang on, hold door, picking things up, wrestle,
  fight, fighter, fistfight, fisticuffs, fist, fisted, brawl, combat, melee, violence, battle, punch, boxing, kick,
  bite, biff, chop, tackle, judo, jujitsu, karate, kung fu, mop fu, martial, duel, duelist, fencing, sword, swordplay,
  swordsmanship, blade, knife, axe, shield, parry, joust, sledgehammer, swing, jab, hit, hurt, rough stuff, right hook,
  bend iron, break door, break unbreakable, smash, down doors, ram, barge, butt, antler, boulder, hurl, throw logs,
  throw boulders, ruffian, dig, burrow, excavation, drill, winch, tow, labor, labour, toil, honest work, exercise, gym,
  athletic, sport, heavy gravity, pain, thick hide, granite, steel, dent proof, bruise, survive, fifteen rounds, get up
  again, count of nine, take blow, block, budge, none shall pass, stand in way, engulf, three at once, stomach,
  demolition, collar, fighting monsters, standing and fighting, honest toil, fair fight, hurt anyone, flying tackle,
  ignore pain, lift cargo, barely notice
speed: >-
  fast, quick, quickly, quicker, fastest, swift, speed, speedy, slow, sluggish, haste, hurry, rush, run, runner, outrun,
  sprint, race, chase, pursuit, dash, flee, getaway, reflex, reaction, timing, in time, beat clock, deadline, late,
  punctual, keep up, on foot, long stride, ten steps, long jumps, drive, driver, car, truck, motorcycle, motorbike,
  bike, bicycle, cycling, skateboard, scooter, hoverbike, speedboat, throttle, two wheels, ride, rider, horsemanship,
  pilot, fly, flight, jet, jetpack, rocket, broom, broomstick, steer, dogfight, asteroid, high g, blockade, simulator,
  briskly, blink, flash, starting pistol, lightning, exit, leave quickly, shortcut, errand, fetch, first to, travel
  light, without rails, bridge controls, full size controls, morning, early start, oversleep, quick warning, raise
  alarm, fast machines, follow that car, evacuation, act fast, hot pursuit, know shortcut, back stairs, light speed, run
  all night
elements: >-
  water, wet, swim, swimmer, dive, underwater, drown, boat, sail, sailor, paddle, rapids, river, sea, ocean, seasick,
  seasickness, wave, marsh, swamp, hold breath, breathe, cold, ice, icy, frost, snow, blizzard, heat, hot, warm room,
  fire, flame, fireproof, smolder, sun, sunlight, daylight, dry, dusty, desert, weather, rain, storm, fog, atmosphere,
  fume, mud, muck, slime, mess, dirt, dirty, clean, germ, outdoors, outdoor, nature, wild, wilderness, backcountry,
  survival, woodcraft, forest, mountain, hike, long march, trudge, walk forever, camp, roughing it, sleep rough, forage,
  hedgerow, berry, root, vine, plant, garden, fishing, allergy, hay fever, going without, over falls, read sky, hot dry,
  life support, cool near sparks, fear of water, afraid of water, fear of fire, weather sense, river lore, marsh lore,
  grow vegetables
stealth: >-
  stealth, stealthy, sneak, sneaky, creep, tiptoe, skulk, lurk, prowl, hide, hidden in, quiet, quietly, silent,
  silently, softly, whisper, noisy, noise, loud, shout, sneeze, indoor voice, without sound, unheard, unseen, unnoticed,
  unrecognized, unrecognised, invisible, invisibility, vanish, fade, blurry, shadow, camouflage, blend, conspicuous, low
  profile, lying low, incognito, forgettable, forgotten, stand out, subtle, subtlety, slip, no trace, without trace, no
  trail, no clue, no footprint, cover tracks, take cover, tail, trespass, burglar, burglary, steal, thief, thievery,
  pickpocket, pick any pocket, borrow without, ambush, surprise attack, smoke screen, avoid camera, loop camera, past
  security, past guards, past scanners, run silent, think silently, hold still, perfectly still, freeze when, statue,
  undergrowth, change color, pass for decor, pass for log, pass for rock, pose as log, pose as boulder, play dead,
  nobody look, everyone's notice, never wake, through walls, through bulkheads, keyhole, get in anywhere, gone when, too
  small, one with fog, shush, hiding in dark, getting past dogs, speak softly, hide damage, run for cover, dodge patrol,
  dodge tail, suspect dog
charm: >-
  charm, charisma, charismatic, social, shy, shyness, awkward, rude, blunt, tactless, grumpy, arrogant, vain, manners,
  etiquette, polite, politely, courtly, chivalry, tact, tactful, diplomacy, diplomat, negotiate, negotiation, persuade,
  persuasion, persuasive, convince, haggle, bargain, barter, trade, deal, sell, offer, flatter, flattery, flirt,
  romance, wink, talk, chat, chitchat, conversation, speech, speechmaking, public speaking, voice, orator, gossip,
  rumor, interview, question, confide, confidence, confession, apologize, apologise, ask nicely, friend, popular,
  adored, crowd, party, stranger, people problems, society, occasion, reception, formal, drawing room, ballroom, manor,
  club, impression, impress, respectable, presentable, important, dignity, believed, trusted, trustworthy, seriously,
  listened to, let in, attention, getting credit, custom, city ways, first contact, official, police, politics, contact,
  favor, favour, reputation, sing, song, singer, music, musician, lute, harmonica, ballad, poem, yodel, high note,
  perform, performance, stage, entrance, show off, steal any scene, joke, humor, humour, wisecrack, insult, taunt,
  sarcasm, slang, figure of speech, explain, explanation, plain language, straight answer, clear instruction, message,
  lead, leader, leadership, command, rally, inspire, give orders, take charge, in charge, authority, harmless, win over,
  win heart, relate to, brag, lecture, welcome, greet, know everyone, puppy dog eyes, too sweet, heartstring,
  spellbound, dazzle, mesmerize, hoedown, parade, gift, make peace, quarrel, indoors, everyday life, dealing with
  officials, customs desk, delicate negotiation, blend in at parties, talk back, moving words, understanding jokes,
  jokes and feelings, tricky bargain, draw crowd, velvet rope, proper etiquette, know shady, know someone, to be obeyed,
  melting eyes, sense of wonder, eye roll
guile: >-
  lie, lying, liar, fib, bluff, deceive, deception, deceit, cunning, sly, con, scheme, swindle, cheat, trick, trickery,
  prank, honest, honesty, honestly, truth, truthful, disguise, undercover, impersonate, mimic, mimicry, ventriloquism,
  pose as, pass for, pass as, act natural, act normal, seem normal, act like, act part, acting, actor, play any part,
  look like, any shape, one shape, makeup, quick change, double life, false name, new name, cover story, alibi, excuse,
  tall tale, whopping, tell it bigger, invent story, improvise, fake, forge, forged, forgery, illusion, misdirection,
  distraction, look over there, sleight, switch, secret, keep mum, off record, poker, straight face, hide feelings, hide
  anything, play it cool, innocent, innocence, card, gamble, game of chance, bend rules, fight dirty, stall, intrigue,
  heist, sabotage, hypnotism, suggestion, weak minds, on cue, faint, badge, bribe, nothing to declare, give away, sell
  same bridge, names straight, shady, comforting lies, fast talk, passing as commoner, deal honestly, plans secret,
  flash badge, plant suggestion, getting sleepy, plan heist, with makeup, throw voice
nerve: >-
  nerve, nervous, brave, bravery, courage, bold, daring, dare, fearless, fearlessness, fear, afraid, scared, frightened,
  phobia, coward, cowardly, cowardice, timid, anxious, anxiety, panic, jumpy, squeamish, blood, dark, darkness, cellar,
  tunnel, crypt, claustrophobia, claustrophobic, spooky, ghost, ghoul, undead, haunt, monster, spider, snake, rat,
  insect, bug, creepy, real danger, stay calm, keep calm, keep cool, composure, crisis, pressure, unfazed, unshockable,
  never ruffled, to alarm, willpower, determined, never say die, stand firm, stand up, speak up, say no, refuse request,
  face down, go in first, charge in, jump first, run toward, volunteer, stunt, intimidate, intimidation, threat,
  threaten, menacing, fierce, scare, terrifying, look dangerous, make scene, loom, glare, glower, stare, growl, roar,
  bellow, battle cry, bristle, shiver, unsettling, scold, demand, lean on, last to leave, seen it all, mental shield,
  medical checkup, to be afraid, use in panic, think during, helmeted stare
patience: >-
  patience, patient, impatient, impatience, wait, outwait, outlast, stakeout, all day, sit still, sit through, stay put,
  stay awake, stay up, all nighter, wide awake, sleepy, stay on task, focus, concentration, concentrate, distracted,
  attention span, bored, boredom, restless, fidget, meditate, meditation, discipline, self control, resist, temptation,
  ignore, greed, greedy, glutton, gluttony, hungry, food, sweet tooth, snack, shiny, loot, curious, curiosity, nosy,
  impulsive, reckless, rash, careless, lazy, laziness, temper, anger, angry, hothead, hotheaded, hot headed, count to
  ten, stubborn, stubbornness, pride, proud, back down, back away, compromise, admit, rule, instruction, follow order,
  obey, procedure, respect authority, when called, take request, chore, solemn, alone, leave it, leave fern, leave
  treasure, not touch, pass up, opinion, out of it, out of danger, safe distance, safe way, safety, simple way, plan
  ahead, refuse dare, refuse shady, pay debt, rush job, unlabeled button, plod, practice, measure twice, not blinked,
  listener, count cost, following instructions, waiting for backup, resisting sob stories, admitting
lore: >-
  lore, know, knowledge, fact, smart, clever, genius, intelligence, logic, stupid, dim, scholar, study, learn, cram,
  class, school, research, library, archive, book, read, illiterate, dyslexia, write, spelling, long word, small print,
  label, paperwork, contract, file, record, timetable, law, bylaw, regulation, loophole, red tape, math, mathematics,
  arithmetic, number, count, calculate, compute, money, cost, price, worth, appraise, science, biology, chemistry,
  physics, botany, geology, astronomy, constellation, stargazing, poison, herb, history, legend, myth, folklore,
  ancient, scripture, heraldry, trivia, language, translation, speak, rune, cipher, decipher, code, password, puzzle,
  riddle, crossword, memory, remember, recall, forget, forgetful, absent minded, in order, magic, magical, spell,
  counterspell, wizard, sorcery, wand, hex, curse, ward, occult, omen, prophecy, fortune, summon, banish, spirit,
  séance, alchemy, theory, idea, imagination, brainstorm, tactic, strategy, plan, deduce, deduction, connect dots,
  solve, work out, look it up, evidence, technical detail, leap of imagination, remember details, reading warning
  labels, names and passwords, fast learning, wild theories, secret code, old secret, secret society, building code, dig
  through, dig up, sparking wand, fire magic, find loophole, monster lore, shorter jump, stranger things
senses: >-
  sense, sensor, perception, perceptive, observant, observation, oblivious, unobservant, notice, spot, see, sight,
  eyesight, eye, eyed, vision, blind, nearsighted, shortsighted, short sighted, glasses, glimpse, peer, watch, lookout,
  alert, hear, ear, deaf, listen, eavesdrop, overhear, smell, sniff, nose, scent, taste, feel chill, feel pea, feel
  disturbance, search, find, rummage, scavenge, snoop, inspect, investigate, investigation, detective, detect, scan,
  surveillance, photography, clue, fingerprint, print, track, tracker, trail, hunt, follow, lost, direction, navigate,
  navigation, map, map reading, retrace, which way, way back, path, passage, back street, back road, alley, dowse,
  hunch, intuition, instinct, premonition, guess, gullible, naive, trusting, suspect, suspicious, friend from foe, size
  up, human nature, read people, read face, read customer, read rival, read opponent, read trail, read crime, read
  table, read lips, lip reading, cold reading, mind reading, thought, telepathy, birdwatching, aim, archery, archer, bow
  and arrow, split arrow, sling, slingshot, shoot, shot, marksman, marksmanship, deadeye, ray gun, never miss,
  periscope, antennae, hear whisper, spot lie, spot fib, spot fake, secret door, secret passage, see in dark, see
  through, seeing to sides, sense of direction, notice other people, doubt sob story, seeing in dark, ion trail, surface
  thoughts, read living, read wastebasket, every alley, expose forgery, pick apart, trip up liar, trip over clues, every
  excuse, break alibi, extract truth, cold spots
craft: >-
  craft, machine, machinery, mechanic, mechanical, mechanism, engine, engineer, engineering, reactor, robot, clockwork,
  gadget, device, appliance, equipment, gear, tool, toolkit, technology, tech, modern, newfangled, computer, hack,
  hacker, keyboard, button, screen, type, electronic, electricity, wiring, hot wire, battery, plug, radio, signal,
  telegraphy, force field, overload, repair, fix, mend, patch, tinker, jury rig, rig, build, unbuild, make things,
  invent, inventor, prototype, weld, smith, blacksmith, hammer, carpentry, stonework, salvage, scrounge, scrap, lock,
  lockpicking, lockpick, locksmith, safecracking, sweet talk safe, sweet talk engine, talk to machines, key, passkey,
  jimmy, open door, doorknob, buckle, trap, snare, knot, defuse, bomb, explosive, explosion, delicate, fiddly, fragile,
  butterfingers, finger, steady hand, hold steady, gentle touch, handle paper, handle with care, anything small, right
  pocket, cook, bake, baker, brew, potion, cater, cheesemaking, kitchen, meal, feast, soup, sew, knit, scissor, paint,
  draw, art, carry fragile, know knot, pops any lock, other people's locks, forge and mend, cunning snare, trick
  mechanism, throw feast, sparks fly, lightning fingers, algae, burglar alarm
care: >-
  care, kind, kindness, gentle, compassion, empathy, sympathy, selfish, callous, feeling, emotion, comfort, reassure,
  soothe, calm, cheer, pep talk, hug, lullaby, advice, bedside, nurse, doctor, medic, medicine, medical, heal, healer,
  first aid, surgery, diagnose, diagnosis, remedy, antidote, wound, stitch, patch up, rescue, protect, look after,
  babysit, child, children, kid, baby, animal, beast, creature, critter, wildlife, pet, dog, cat, horse, bird, birdcall,
  dove, falconry, flock, goat, cow, goose, geese, bear, toad, frog, stray, tame, befriend, team, teamwork, loyal, loner,
  ask for help, for help, for backup, trust team, anticipate, everyone home, buck everybody, dealing with dogs, dealing
  with children, talk to animals, talk to wildlife, talk to toads, mend wounds, friend to every, quiet dogs, quick
  healing, sing beast, clean up any, outbreak, sharing
