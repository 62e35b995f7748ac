# Fantasy: dungeons, dragons, and the people who have to tidy up afterwards.
# The format is in docs/pregens.md.
game: fsl

concepts:
  - name: Hedge witch
    positive_traits:
      [Herb lore, Small curses, Reading omens, Broom flying, Brewing, Midnight foraging, Talking to toads,
       Knowing looks, Nursing, Hard bargains]
    negative_traits: [Courtly manners, Admitting a mistake, Reassuring villagers]
  - name: Knight in secondhand armor
    positive_traits:
      [Swordplay, Jousting, Shield work, Heraldry, Hammering out dents, Horsemanship, Rousing speeches, Standing firm,
       Chivalry, Long marches]
    negative_traits: [Sneaking, Swimming, Telling lies]
  - name: Expelled wizard
    positive_traits:
      [Fire magic, Illusions, Runes, Levitation, Forbidden books, Counterspells, Plausible excuses,
       Summoning small things, Ducking explosions, Magical theory]
    negative_traits: [Following instructions, Brawling, Apologizing]
  - name: Burglar who leaves thank-you notes
    positive_traits:
      [Lockpicking, Sneaking, Climbing walls, Spotting traps, Appraising jewels, Perfect manners, Sleight of hand,
       Forgery, Rooftop escapes, Quieting dogs]
    negative_traits: [Intimidation, Heavy lifting, Leaving no clues]
  - name: Dragon's former accountant
    positive_traits:
      [Counting treasure, Dragon lore, Flattery, Dodging flames, Contracts, Spotting fakes, Staying calm,
       Secret passages, Haggling, Riddles]
    negative_traits: [Hitting anything, Life outdoors, Leaving treasure uncounted]
  - name: Goat herder of destiny
    positive_traits:
      [Animal handling, Sling, Mountain paths, Weather sense, Stubbornness, Yodeling, Fulfilling prophecies,
       Cheesemaking, Keeping watch, Head-butting]
    negative_traits: [Reading, City ways, Royal etiquette]
  - name: Bard with one good song
    positive_traits:
      [Lute playing, Winning a crowd, Old legends, Gossip, Rhyming insults, Dodging vegetables, Disguise, Lullabies,
       Free lodgings, Quick exits]
    negative_traits: [Keeping quiet, Taking requests, Keeping secrets]
  - name: Barbarian on holiday
    positive_traits:
      [Axe swinging, Feats of strength, Battle cries, Ignoring pain, Cliff climbing, Feasting, Tracking, Wrestling,
       Making friends loudly, Icy swims]
    negative_traits: [Small print, Waiting in line, Delicate work]
  - name: Troll between bridges
    positive_traits:
      [Stonework, Riddles, Looming, Thick hide, Hurling rocks, River lore, Blocking the way, Night vision,
       Posing as a boulder, Sniffing out goats]
    negative_traits: [Sprinting, Tight spaces, Spotting a trick]
  - name: Runaway royal
    positive_traits:
      [Giving orders, Fencing, Court intrigue, Dancing, Riding, Climbing out of towers, Languages, False names,
       Falconry, Diplomacy]
    negative_traits: [Chores, Knowing what things cost, Sleeping rough]
  - name: Goblin inventor
    positive_traits:
      [Tinkering, Explosives, Scavenging, Setting traps, Squeezing through, Catapults, Running for cover,
       Seeing in the dark, Eating anything, Sabotage]
    negative_traits: [Safety checks, Table manners, Looking trustworthy]
  - name: Ranger who prefers trees
    positive_traits:
      [Archery, Tracking, Camouflage, Foraging, Birdcalls, Tree climbing, Monster lore, Snares, Keen hearing,
       Finding the path]
    negative_traits: [Small talk, Haggling, Dancing]
  - name: Monk of the Order of Soup
    positive_traits:
      [Ladle fighting, Restorative soups, Healing, Meditation, Balance, Settling quarrels, Old scriptures,
       Banishing spirits, Endurance, Reading people]
    negative_traits: [Bluffing, Hurrying, Handling money]
  - name: Frog who was once somebody
    positive_traits:
      [Leaping, Swimming, Going unnoticed, Tongue snatching, Recognizing curses, Palace gossip, Marsh lore, Persuasion,
       Clinging to walls, Eavesdropping]
    negative_traits: [Heavy lifting, Dry heat, Opening doors]
