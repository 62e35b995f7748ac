# Fantasy: dungeons, dragons, and the people who have to tidy up afterwards.
# The format is in docs/pregens.md.
game: bigfoot

descriptors:
  - name: Gallant
    tags: [brave, polite]
    strengths:
      - {name: Leaps to the Rescue, trick: Always Just in Time, kind: Supernatural gift, tags: fast}
      - {name: Duels with a Flourish, trick: Grandmother's Rapier, kind: Gear, tags: fighter}
      - {name: Courtly Manners, trick: A Grateful Duchess, kind: Contact, tags: charming}
      - {name: Swings from Chandeliers, trick: Spare Chandelier Rope, kind: Gear, tags: [nimble, climber]}
      - {name: Word Good as Gold, trick: Oath That Cannot Break, kind: Supernatural gift, tags: not sly}
    struggles:
      - {name: Fighting Dirty, note: Announces every ambush in writing, tags: [not sly, not stealthy]}
      - {name: Spotting a Trap, note: Any cry for help will do, tags: not wary}
  - name: Slightly Cursed
    strengths:
      - {name: Knows a Hex on Sight, trick: Itches Near Magic, kind: Supernatural gift, tags: [mystic, observant]}
      - {name: Shares the Bad Luck, trick: Lends the Curse Out, kind: Supernatural gift, tags: mystic}
      - {name: Has Survived Worse, trick: Amulet Worn Nearly Smooth, kind: Gear, tags: tough}
      - {name: Turns into a Newt, trick: Newt on Demand, kind: Supernatural gift, tags: stealthy}
      - {name: On Good Terms with Ghouls, trick: "The Witch, Who Feels Awful", kind: Contact, tags: brave}
    struggles:
      - {name: Games of Chance, note: Has lost a coin toss to the coin, tags: not lucky}
      - {name: Telling Fibs, note: Each one comes out with a small frog, tags: not sly}
  - name: Runaway
    strengths:
      - {name: Gone Before You Blink, trick: Secondhand Seven-League Boots, kind: Gear, tags: fast}
      - {name: Climbs Out of Any Window, trick: Rope of Knotted Bedsheets, kind: Gear, tags: [climber, nimble, not big]}
      - {name: New Name in Every Town, trick: Bundle of Borrowed Hats, kind: Gear, tags: sly}
      - {name: Sleeps with One Eye Open, trick: Bell on a Tripwire, kind: Gear, tags: [observant, wary]}
      - {name: Lives Off the Hedgerows, trick: Carters Who Ask Nothing, kind: Contact, tags: tough}
    struggles:
      - {name: Standing Firm, note: Already halfway down the lane, tags: [not brave, not stubborn]}
      - {name: Talking to Guards, note: Opens with "I wasn't running", tags: [not calm, not charming]}
  - name: Royal
    tags: rich
    strengths:
      - {name: Expects to Be Obeyed, trick: Travel Crown, kind: Gear, tags: leader}
      - {name: Related to Everyone, trick: Aunt Who Owns an Empire, kind: Contact, tags: memory}
      - {name: Pays for the Damage, trick: The Royal Allowance, kind: Resource, tags: rich}
      - {name: Tutored in Fencing, trick: Sword Pulled from a Stone, kind: Gear, tags: fighter}
      - {name: Feels a Pea Through Anything, trick: Senses One Thing Amiss, kind: Supernatural gift, tags: observant}
    struggles:
      - {name: Chores, note: Thought that plates came back clean by themselves, tags: [not handy, not cook]}
      - {name: Passing as a Commoner, note: "Waves, slowly, at everyone", tags: [not stealthy, not sly]}
  - name: Bookish
    tags: bookish
    strengths:
      - {name: Read About This Once, trick: "Pocket Encyclopedia, Vol. M", kind: Gear, tags: memory}
      - {name: Reads Dead Languages, trick: Spectacles of Translation, kind: Gear}
      - {name: Knows a Monster's Weak Spot, trick: Scorched Bestiary, kind: Gear}
      - {name: Finds the Loophole, trick: A Retired Contract Imp, kind: Contact, tags: planner}
      - {name: Swings a Heavy Volume, trick: Unabridged Dictionary, kind: Gear, tags: fighter}
    struggles:
      - {name: Looking Where They Walk, note: Just finishing this chapter, tags: [not observant, not navigator]}
      - {name: Feats of Strength, note: Has never won a fight with a jar, tags: not strong}
  - name: Dragon-Raised
    tags: tough
    strengths:
      - {name: Speaks Dragon, trick: Mom, kind: Contact, tags: animals}
      - {name: "Fireproof, Mostly", trick: Cloak of Shed Scales, kind: Gear, tags: tough}
      - {name: Prices Treasure by Smell, trick: A Small Starter Hoard, kind: Resource, tags: observant}
      - {name: Roars with Feeling, trick: One Good Puff of Flame, kind: Super power, tags: [loud, scary]}
      - {name: No Fear of Heights, trick: Homemade Practice Wings, kind: Gear, tags: climber}
    struggles:
      - {name: Table Manners, note: "Toasts the meal, and sometimes the table", tags: not polite}
      - {name: Splitting the Loot, note: Sleeps on the party's money to keep it safe, tags: not charming}
  - name: Prophesied
    strengths:
      - {name: Destiny Lends a Hand, trick: It Was Foretold, kind: Supernatural gift, tags: lucky}
      - {name: Inspires the Doubtful, trick: Well-Timed Sunbeam, kind: Supernatural gift, tags: leader}
      - {name: Glimpses What Comes Next, trick: Advance Copy of the Prophecy, kind: Gear, tags: mystic}
      - {name: Ancient Doors Just Open, trick: Key-Shaped Birthmark, kind: Supernatural gift}
      - {name: Faces Down Dark Lords, trick: A Cryptic Old Mentor, kind: Contact, tags: brave}
    struggles:
      - {name: Planning Ahead, note: It is all meant to work out anyway, tags: [not planner, not wary]}
      - {name: Traveling Unnoticed, note: A choir starts up somewhere, tags: not stealthy}
  - name: Light-Fingered
    tags: handy
    strengths:
      - {name: Picks Any Pocket, trick: Third Sleeve, kind: Gear, tags: handy}
      - {name: Tickles Locks Open, trick: Skeleton's Own Key, kind: Gear, tags: handy}
      - {name: Melts into Shadows, trick: Cloak Woven from Dusk, kind: Gear, tags: [stealthy, dark]}
      - {name: Face of Pure Innocence, trick: Guild of Alibi Makers, kind: Contact, tags: sly}
      - {name: Cases the Castle, trick: Other People's Floor Plans, kind: Resource, tags: [observant, planner]}
    struggles:
      - {name: Leaving Shiny Things Alone, note: Was only checking if the idol was loose, tags: not patient}
      - {name: Being Trusted, note: Friends count their fingers after a handshake, tags: [not charming, not leader]}
  - name: Wandering
    tags: navigator
    strengths:
      - {name: Knows a Shortcut, trick: Map That Updates Itself, kind: Gear, tags: navigator}
      - {name: Walks Forever, trick: Boots That Like It, kind: Gear, tags: tough}
      - {name: Speaks a Bit of Everything, trick: A Friend at Every Inn, kind: Contact, tags: charming}
      - {name: Camps in Comfort Anywhere, trick: Tent with an Upstairs, kind: Gear, tags: cook}
      - {name: Saw Stranger Things Abroad, trick: Sack of Odd Souvenirs, kind: Gear, tags: [calm, memory]}
    struggles:
      - {name: Staying Put, note: Guard duty tends to end in another county, tags: not patient}
      - {name: Looking Presentable, note: Wears the dust of nine kingdoms, tags: [not tidy, not rich]}
  - name: Fairy-Touched
    tags: mystic
    strengths:
      - {name: Sees Through Glamours, trick: Stone with a Hole in It, kind: Gear, tags: observant}
      - {name: Drives a Tricky Bargain, trick: A Part-Time Fairy Godparent, kind: Contact, tags: sly}
      - {name: Dances on Dewdrops, trick: Weighs Nothing for a Moment, kind: Supernatural gift, tags: [nimble, not big]}
      - {name: Spins Small Illusions, trick: Gold Until Sunrise, kind: Supernatural gift}
      - {name: Finds the Hidden Paths, trick: Toadstool Ring Network, kind: Resource, tags: navigator}
    struggles:
      - {name: Locks and Ironwork, note: Iron brings on terrible sneezing, tags: [not handy, not techy]}
      - {name: Beating the Clock, note: Once popped out for nine years, tags: [not planner, not fast]}
  - name: Boastful
    tags: [showy, sly]
    strengths:
      - {name: Tells It Bigger, trick: A Ballad Writer on Retainer, kind: Contact, tags: sly}
      - {name: Taunts Like a Master, trick: Glove for Throwing Down, kind: Gear, tags: loud}
      - {name: Too Proud to Fall Over, trick: Starts to Believe It, kind: Supernatural gift, tags: [tough, stubborn]}
      - {name: Reputation Arrives First, trick: Genuine-Looking Dragon Tooth, kind: Gear, tags: scary}
      - {name: Pulls It Off If Watched, trick: Three Loyal Admirers, kind: Contact, tags: lucky}
    struggles:
      - {name: Knowing the Facts, note: Practically invented whatever this is, tags: [not bookish, not wary]}
      - {name: Doing It Quietly, note: "What would be the point?", tags: [not stealthy, loud]}
  - name: Ancient
    tags: not young
    strengths:
      - {name: Remembers When It Was Built, trick: Original Front Door Key, kind: Gear, tags: memory}
      - {name: Outwaits Anything, trick: Nap of a Hundred Years, kind: Supernatural gift, tags: patient}
      - {name: Knows the Old Magic, trick: A Word No Longer Used, kind: Supernatural gift, tags: mystic}
      - {name: Scolds Kings, trick: Monarchs Once Babysat, kind: Contact, tags: [scary, leader]}
      - {name: Tough as an Old Root, trick: Stout Blackthorn Stick, kind: Gear, tags: tough}
    struggles:
      - {name: Sprinting, note: Will be along presently, tags: not fast}
      - {name: Hearing Whispers, note: "A wagon? What wagon? Oh, a DRAGON", tags: not observant}
  - name: Apprentice
    tags: young
    strengths:
      - {name: Learns by Watching, trick: "The Master's Notes, Borrowed", kind: Gear, tags: observant}
      - {name: Fetches at a Run, trick: Broom That Helps Too Much, kind: Gear, tags: fast}
      - {name: Beginner's Luck, trick: Doesn't Know It's Impossible, kind: Supernatural gift, tags: lucky}
      - {name: Beneath Everyone's Notice, trick: Every Kitchen Hand in Town, kind: Contact, tags: [stealthy, not big]}
      - {name: Hides the Damage in Time, trick: Pot of Mend-All Glue, kind: Gear, tags: [handy, tidy]}
    struggles:
      - {name: Giving Orders, note: Ends each one with "if that's all right", tags: [not leader, not scary]}
      - {name: Not Touching Things, note: Wondered what the lever did. Knows now, tags: [not patient, not wary]}
  - name: Merry
    tags: [cheerful, charming]
    strengths:
      - {name: Gets the Whole Inn Singing, trick: Tankard of Endless Cider, kind: Gear, tags: [musical, charming]}
      - {name: Laughs at Fear, trick: Contagious Giggles, kind: Supernatural gift, tags: brave}
      - {name: Befriends the Jailer, trick: Basket of Honey Cakes, kind: Gear, tags: charming}
      - {name: Jigs Out of Harm's Way, trick: Shoes That Know the Steps, kind: Gear, tags: nimble}
      - {name: Throws a Feast from Nothing, trick: Self-Laying Tablecloth, kind: Gear, tags: cook}
    struggles:
      - {name: Solemn Occasions, note: Got the giggles at a coronation, tags: [not polite, not sly]}
      - {name: Making Threats, note: They keep coming out as invitations, tags: not scary}
  - name: Gloomy
    tags: not cheerful
    strengths:
      - {name: "Expects the Worst, Correctly", trick: List of What Will Go Wrong, kind: Gear, tags: [wary, planner]}
      - {name: At Home in Crypts, trick: A Sympathetic Skeleton, kind: Contact, tags: [dark, brave]}
      - {name: Dampens Any Enthusiasm, trick: Personal Rain Cloud, kind: Supernatural gift, tags: scary}
      - {name: Trudges On Regardless, trick: Very Long Black Scarf, kind: Gear, tags: tough}
      - {name: Poems That Make Trolls Weep, trick: Ode to a Dropped Pie, kind: Gear}
    struggles:
      - {name: Cheering People Up, note: '"At least it will be over soon"', tags: [not leader, not charming]}
      - {name: Acting Fast, note: It was probably a bad moment anyway, tags: [not fast, not lucky]}
  - name: Reformed
    strengths:
      - {name: Thinks Like a Villain, trick: The Old Evil Handbook, kind: Gear, tags: [insight, planner]}
      - {name: Still Has the Laugh, trick: Thunder on Cue, kind: Supernatural gift, tags: [scary, loud]}
      - {name: Knows the Lair Layout, trick: Staff Entrance Key, kind: Gear, tags: navigator}
      - {name: Spots a Trapdoor, trick: A Devoted Former Minion, kind: Contact, tags: observant}
      - {name: Apologizes Beautifully, trick: Fruit Baskets in Bulk, kind: Resource, tags: [polite, charming]}
    struggles:
      - {name: Seeming Harmless, note: Steeples fingers when offering tea, tags: not charming}
      - {name: Keeping Plans Secret, note: Feels a monologue coming on, tags: [not sly, not stealthy]}
  - name: Beast-Loving
    tags: animals
    strengths:
      - {name: Chats with Any Creature, trick: A Gossiping Magpie, kind: Contact}
      - {name: Rides Whatever Stands Still, trick: One-Size-Fits-All Saddle, kind: Gear, tags: [driver, nimble]}
      - {name: Patches Up Paws and People, trick: Pot of Comfrey Salve, kind: Gear, tags: handy}
      - {name: Follows Faint Tracks, trick: A Badger Who Owes a Favor, kind: Contact, tags: [navigator, observant]}
      - {name: Calls In the Flock, trick: "Suddenly, Geese", kind: Supernatural gift, tags: loud}
    struggles:
      - {name: Fighting Monsters, note: It is only a baby, tags: not fighter}
      - {name: High Society, note: There is a ferret in each sleeve, tags: [not polite, not tidy]}
  - name: Swashbuckling
    tags: [swimmer, fighter]
    strengths:
      - {name: Fights Best on Stairs, trick: Cutlass with a Corkscrew, kind: Gear, tags: [fighter, nimble]}
      - {name: Scampers Up the Rigging, trick: Silver Grappling Hook, kind: Gear, tags: climber}
      - {name: Sails Anything That Floats, trick: Real Ship in a Bottle, kind: Gear, tags: [swimmer, driver]}
      - {name: Devastating Wink, trick: Hat with a Preposterous Plume, kind: Gear, tags: [charming, showy]}
      - {name: Digs in the Right Spot, trick: A Parrot Who Was There, kind: Contact, tags: navigator}
    struggles:
      - {name: Quiet Entrances, note: Will not use a door while there is a window, tags: [not stealthy, not patient]}
      - {name: Counting the Cost, note: Buried the savings somewhere with a palm tree, tags: [not planner, not rich]}
  - name: Enchanted
    tags: mystic
    strengths:
      - {name: Shrugs Off Spells, trick: Bounces It Right Back, kind: Supernatural gift, tags: tough}
      - {name: Floats When Happy, trick: Everyone Hold Hands, kind: Supernatural gift, tags: climber}
      - {name: Talks to the Furniture, trick: A Brutally Honest Mirror, kind: Contact}
      - {name: Dazzles with Sparkles, trick: Grand Finale, kind: Supernatural gift, tags: showy}
      - {name: Wakes Up Household Objects, trick: A Fiercely Loyal Teapot, kind: Contact}
    struggles:
      - {name: Covering Tracks, note: "Leaves glitter on everything, forever", tags: [not stealthy, not tidy]}
      - {name: Staying Awake, note: Side effect of an incident with a spindle, tags: not awake}
  - name: Stubborn
    tags: stubborn
    strengths:
      - {name: Holds the Door Shut, trick: Roots Like an Oak, kind: Supernatural gift, tags: strong}
      - {name: Gets Up Again, trick: Much-Mended Shield, kind: Gear, tags: tough}
      - {name: Argues a Sphinx to Tears, trick: "The Last Word, in a Jar", kind: Gear, tags: bookish}
      - {name: Cannot Be Bewitched, trick: Simply Refuses, kind: Supernatural gift, tags: wary}
      - {name: Never Drops the Trail, trick: A Like-Minded Mule, kind: Contact, tags: [navigator, patient]}
    struggles:
      - {name: Compromise, note: "Will meet you halfway, right here", tags: [not charming, not polite]}
      - {name: Getting Out of the Way, note: The boulder can go around, tags: [not nimble, not fast]}
  - name: Fussy
    tags: [tidy, polite]
    strengths:
      - {name: Spots What Is Out of Place, trick: White Inspection Glove, kind: Gear, tags: observant}
      - {name: Packed for This Exactly, trick: Alphabetized Bottomless Bag, kind: Gear, tags: planner}
      - {name: Knows the Proper Etiquette, trick: The Queen's Head Butler, kind: Contact, tags: [polite, bookish]}
      - {name: Never Steps in Anything, trick: Dirt Keeps Its Distance, kind: Supernatural gift, tags: nimble}
      - {name: Measures Twice, trick: Self-Reading Tape Measure, kind: Gear, tags: [handy, patient]}
    struggles:
      - {name: Muck and Slime, note: "Is there a cleaner dungeon?", tags: [not tough, not brave]}
      - {name: Rushing a Job, note: The escape rope is not coiled nicely yet, tags: not fast}
  - name: Hotheaded
    tags: [not calm, not patient]
    strengths:
      - {name: Charges In First, trick: Helmet with a Door-Shaped Dent, kind: Gear, tags: [brave, fast]}
      - {name: Kicks Down Doors, trick: Iron-Toed Boots, kind: Gear, tags: strong}
      - {name: Blood-Curdling Battle Cry, trick: Great-Uncle's War Horn, kind: Gear, tags: [loud, scary]}
      - {name: Brawls with the Furniture, trick: Favorite Bar Stool, kind: Gear, tags: fighter}
      - {name: Literally Smolders, trick: Bursts into Flame, kind: Super power}
    struggles:
      - {name: Counting to Ten, note: Personal best is three, tags: [not patient, not calm]}
      - {name: Delicate Negotiations, note: Has been to war over a sandwich, tags: [not charming, not polite]}

nouns:
  - name: Knight
    tags: fighter
    strengths:
      - {name: Sword and Shield, trick: A Sword Called Reginald, kind: Gear, tags: fighter}
      - {name: Rides Like Thunder, trick: Buttercup the Warhorse, kind: Contact, tags: [driver, animals]}
      - {name: Takes the Blow for a Friend, trick: Heirloom Plate Armor, kind: Gear, tags: [tough, brave]}
      - {name: Rallies the Ranks, trick: Banner That Always Billows, kind: Gear, tags: leader}
      - {name: Knows Every Coat of Arms, trick: A Long-Suffering Squire, kind: Contact, tags: memory}
    struggles:
      - {name: Sneaking, note: Sounds like a kitchen falling downstairs, tags: not stealthy}
      - {name: Swimming, note: Crosses rivers along the bottom, tags: not swimmer}
  - name: Wizard
    tags: [mystic, bookish]
    strengths:
      - {name: Hurls Fire and Frost, trick: Staff with a Short Temper, kind: Gear, tags: [fighter, mystic]}
      - {name: Deciphers Runes, trick: Spellbook That Purrs, kind: Gear, tags: bookish}
      - {name: Turns Things into Other Things, trick: Temporary Sheep, kind: Supernatural gift}
      - {name: Moves Things with a Frown, trick: Invisible Extra Hands, kind: Supernatural gift}
      - {name: Vanishes in a Puff, trick: Hat with a Back Door, kind: Gear, tags: stealthy}
    struggles:
      - {name: Exercise, note: "Bought a tower, and regrets the stairs", tags: [not strong, not fast]}
      - {name: Explaining Simply, note: Begins with the creation of the world, tags: [not charming, not leader]}
  - name: Witch
    tags: mystic
    strengths:
      - {name: Brews Just the Thing, trick: Collapsible Cauldron, kind: Gear, tags: cook}
      - {name: Broomstick Aerobatics, trick: Racing Broom, kind: Gear, tags: [driver, climber]}
      - {name: Hexes the Deserving, trick: The Toad Treatment, kind: Supernatural gift, tags: scary}
      - {name: Sees Right Through People, trick: A Cat Who Judges, kind: Contact, tags: insight}
      - {name: Knows Every Root and Berry, trick: Cottage That Follows Along, kind: Resource, tags: memory}
    struggles:
      - {name: Reassuring Villagers, note: The cackle just slips out, tags: not charming}
      - {name: Getting Wet, note: "Will not melt, but sees no reason to check", tags: not swimmer}
  - name: Goblin
    tags: not big
    strengths:
      - {name: Fits Through Any Hole, trick: Tunnels Nobody Mapped, kind: Resource, tags: nimble}
      - {name: Builds It from Rubbish, trick: Sack of Useful Junk, kind: Gear, tags: handy}
      - {name: Bites Ankles, trick: Thirty Eager Cousins, kind: Contact, tags: fighter}
      - {name: Skulks in the Dark, trick: Upturned Bucket, kind: Gear, tags: [stealthy, dark]}
      - {name: Eats the Evidence, trick: Stomach Like a Furnace, kind: Super power, tags: tough}
    struggles:
      - {name: Polite Company, note: Ate the napkin and complimented the cook, tags: [not polite, not tidy]}
      - {name: Reaching and Lifting, note: Loses tugs-of-war to chickens, tags: not strong}
  - name: Troll
    tags: [big, strong]
    strengths:
      - {name: Throws Boulders, trick: A Boulder Named Pebbles, kind: Gear, tags: strong}
      - {name: Skin Like Granite, trick: Grows It Back by Supper, kind: Super power, tags: tough}
      - {name: None Shall Pass, trick: Portable Toll Bridge, kind: Gear, tags: [scary, stubborn]}
      - {name: Asks Fiendish Riddles, trick: A Sphinx Pen Pal, kind: Contact}
      - {name: Passes for a Rock, trick: Instant Moss, kind: Supernatural gift, tags: [stealthy, patient]}
    struggles:
      - {name: Delicate Work, note: Fingers like bolsters, tags: [not handy, not nimble]}
      - {name: Spotting a Trick, note: "Still waiting for that third, bigger goat", tags: [not wary, not insight]}
  - name: Bard
    tags: [musical, charming]
    strengths:
      - {name: Plays on Heartstrings, trick: Lute That Harmonizes, kind: Gear, tags: charming}
      - {name: Knows the Legend, trick: Book of Forbidden Verses, kind: Gear, tags: memory}
      - {name: Insults That Rhyme, trick: Tune That Sticks for Years, kind: Supernatural gift}
      - {name: Sings Courage into Friends, trick: The Key Change, kind: Supernatural gift, tags: leader}
      - {name: Plays Any Part, trick: Trunk of Costumes, kind: Gear, tags: sly}
    struggles:
      - {name: Real Fighting, note: Not the hands! Not the face!, tags: not fighter}
      - {name: Going Unnoticed, note: Bows on entering any room, tags: [not stealthy, showy]}
  - name: Dwarf
    strengths:
      - {name: Forges and Mends, trick: Hammer of Nine Grandmothers, kind: Gear, tags: handy}
      - {name: Reads Stone Like a Book, trick: Hears Gold Humming, kind: Supernatural gift, tags: observant}
      - {name: Low Center of Gravity, trick: Immovable Stance, kind: Super power, tags: tough}
      - {name: Never Lost Underground, trick: Cousins in Every Mine, kind: Contact, tags: [navigator, dark]}
      - {name: Settles It with an Axe, trick: Axe That Comes When Called, kind: Gear, tags: fighter}
    struggles:
      - {name: Long Jumps and Sprints, note: Built for torque, tags: [not fast, not nimble]}
      - {name: Boats, note: Distrusts anything that is not attached to a mountain, tags: not swimmer}
  - name: Elf
    strengths:
      - {name: Splits an Arrow, trick: Bow Strung with Moonlight, kind: Gear, tags: fighter}
      - {name: Leaves No Footprints, trick: Leaf-Pattern Cloak, kind: Gear, tags: [stealthy, nimble]}
      - {name: Counts Sparrows a League Off, trick: Sight Beyond the Horizon, kind: Supernatural gift, tags: observant}
      - {name: Consults the Trees, trick: An Oak with Opinions, kind: Contact, tags: mystic}
      - {name: Runs Along Branches, trick: Rope of Spider Silk, kind: Gear, tags: [climber, fast]}
    struggles:
      - {name: Relating to Mortals, note: Offers to come back in a century or so, tags: [not insight, not charming]}
      - {name: Taking a Punch, note: Bruises like a peach, tags: not tough}
  - name: Baker
    tags: cook
    strengths:
      - {name: Wins Hearts with Pastry, trick: "Buns, Still Warm", kind: Resource, tags: charming}
      - {name: Kneads with Mighty Arms, trick: Rolling Pin of Justice, kind: Gear, tags: strong}
      - {name: Up Before the Dawn, trick: "The Night Watch, Well Fed", kind: Contact, tags: [awake, observant]}
      - {name: Laughs at Oven Heat, trick: Dragonhide Oven Mitts, kind: Gear, tags: tough}
      - {name: Bakes Little Helpers, trick: The Gingerbread Brigade, kind: Contact, tags: mystic}
    struggles:
      - {name: Leaving No Trail, note: "Flour, crumbs and hopeful pigeons", tags: [not stealthy, not tidy]}
      - {name: Wilderness Travel, note: Tried the breadcrumb method. Birds, tags: not navigator}
  - name: Alchemist
    strengths:
      - {name: Mixes Potions on the Run, trick: Bandolier of Fizzing Vials, kind: Gear, tags: handy}
      - {name: Controlled Explosions, trick: The Flask Marked "No", kind: Gear}
      - {name: Identifies It by Taste, trick: Antidote to Nearly Everything, kind: Resource, tags: observant}
      - {name: Dissolves the Problem, trick: "Universal Solvent, Leaking", kind: Gear}
      - {name: Knows What It Is Made Of, trick: A Homunculus Named Kevin, kind: Contact, tags: bookish}
    struggles:
      - {name: Looking Trustworthy, note: "No eyebrows, and gently smoking", tags: [not charming, not tidy]}
      - {name: Leaving Well Alone, note: "But what if we heated it?", tags: [not wary, not patient]}
  - name: Ranger
    tags: navigator
    strengths:
      - {name: Tracks a Moth in Fog, trick: A Wolf Called Biscuit, kind: Contact, tags: [navigator, observant]}
      - {name: Shoots from the Treeline, trick: Quiver of Odd Arrows, kind: Gear, tags: fighter}
      - {name: Sets Cunning Snares, trick: Net of Nettle Twine, kind: Gear, tags: [handy, planner]}
      - {name: Becomes the Undergrowth, trick: Cloak with Things Living in It, kind: Gear, tags: stealthy}
      - {name: Thrives in the Wild, trick: Caches in Hollow Trees, kind: Resource, tags: tough}
    struggles:
      - {name: Conversation, note: Has used up this week's nine words, tags: not charming}
      - {name: City Ways, note: Lit a campfire in the bank, tags: [not polite, not bookish]}
  - name: Barbarian
    tags: [strong, fighter]
    strengths:
      - {name: Bends Iron Bars, trick: Muscles on the Muscles, kind: Super power, tags: [strong, tough]}
      - {name: Whirls a Huge Sword, trick: Sword Meant for Two People, kind: Gear, tags: fighter}
      - {name: Never Feels the Cold, trick: Lucky Fur Shorts, kind: Gear, tags: tough}
      - {name: Scales Cliffs Barehanded, trick: An Eagle Who Respects That, kind: Contact, tags: climber}
      - {name: Glowers Until They Tell, trick: Ancestors Glower Too, kind: Supernatural gift, tags: scary}
    struggles:
      - {name: Reading the Small Print, note: Signs contracts by cutting them in half, tags: not bookish}
      - {name: Subtlety, note: Picks locks with the whole wall, tags: [not stealthy, not sly]}
  - name: Talking Cat
    tags: not big
    strengths:
      - {name: Lands on All Four Feet, trick: Seven Lives Left, kind: Supernatural gift, tags: [nimble, climber]}
      - {name: Pads About Unheard, trick: Fades to Just a Grin, kind: Supernatural gift, tags: stealthy}
      - {name: Flatters Shamelessly, trick: Splendid Little Boots, kind: Gear, tags: [sly, charming]}
      - {name: Sees What Isn't There, trick: The Midnight Rooftop Council, kind: Contact, tags: [observant, dark]}
      - {name: Knocks Things Off Shelves, trick: Unerring Paw, kind: Super power}
    struggles:
      - {name: Doorknobs and Buckles, note: "No thumbs, and will not discuss it", tags: not handy}
      - {name: Water, note: Absolutely not, tags: not swimmer}
  - name: Skeleton
    strengths:
      - {name: Comes Apart Usefully, trick: Hand That Goes On Ahead, kind: Super power, tags: nimble}
      - {name: Nothing Left to Bruise, trick: Bag of Spare Ribs, kind: Gear, tags: tough}
      - {name: Never Needs to Breathe, trick: Strolls Along the Seabed, kind: Supernatural gift, tags: swimmer}
      - {name: Unsettling Grin, trick: Rib-Cage Xylophone Solo, kind: Super power, tags: scary}
      - {name: Used to Work in This Dungeon, trick: Old Pals in the Crypt, kind: Contact, tags: [navigator, memory]}
    struggles:
      - {name: Moving Quietly, note: Rattles, tags: not stealthy}
      - {name: Dealing with Dogs, note: Is their idea of a buffet, tags: not animals}
  - name: Giant
    tags: [big, strong]
    strengths:
      - {name: Carries the Whole Party, trick: Pockets with Seats, kind: Gear, tags: strong}
      - {name: Steps Over Walls, trick: League-Long Stride, kind: Super power, tags: fast}
      - {name: Sees Over the Forest, trick: Relatives Up the Beanstalk, kind: Contact, tags: [observant, navigator]}
      - {name: Fee-Fi-Fo Voice, trick: Stamp That Rings Church Bells, kind: Super power, tags: [loud, scary]}
      - {name: Barely Notices Arrows, trick: Barn Door for a Shield, kind: Gear, tags: tough}
    struggles:
      - {name: Being Indoors, note: Attends meetings through the window, tags: not nimble}
      - {name: Hiding, note: Holding a tree fools nobody, tags: not stealthy}
  - name: Healer
    strengths:
      - {name: Mends Wounds and Bones, trick: Hands Like Warm Sunlight, kind: Supernatural gift, tags: handy}
      - {name: Soothing Bedside Manner, trick: Kettle That Is Always On, kind: Gear, tags: [calm, charming]}
      - {name: Diagnoses at a Glance, trick: "Doctor Leech, Consultant", kind: Gear, tags: [observant, insight]}
      - {name: Sends the Undead to Bed, trick: Little Silver Bell, kind: Gear, tags: [mystic, brave]}
      - {name: Hauls Heroes to Safety, trick: Grateful Former Patients, kind: Contact, tags: strong}
    struggles:
      - {name: Hurting Anyone, note: Would only have to fix it afterwards, tags: not fighter}
      - {name: Comforting Lies, note: '"This will sting enormously"', tags: not sly}
  - name: Jester
    tags: nimble
    strengths:
      - {name: Tumbles and Vaults, trick: Spring-Heeled Slippers, kind: Gear, tags: nimble}
      - {name: Juggles Anything, trick: Three Surprisingly Hard Balls, kind: Gear, tags: handy}
      - {name: Mocks Kings and Lives, trick: Royal License to Offend, kind: Resource, tags: [charming, brave]}
      - {name: Overhears Every Plot, trick: A Puppet Who Knows Too Much, kind: Contact, tags: observant}
      - {name: Elaborate Pranks, trick: "Custard Pie, Always Fresh", kind: Gear, tags: [sly, planner]}
    struggles:
      - {name: Being Taken Seriously, note: Shouts "Fire!" and gets applause, tags: [not leader, not scary]}
      - {name: Tiptoeing, note: The bells are sewn on, tags: not stealthy}
  - name: Dragonling
    tags: not big
    strengths:
      - {name: Breathes a Bit of Fire, trick: Hiccup of Doom, kind: Super power, tags: fighter}
      - {name: Flaps Quite High, trick: Power Dive, kind: Super power, tags: climber}
      - {name: Sniffs Out Gold, trick: Hoard of Eleven Coins, kind: Resource, tags: observant}
      - {name: Scales Like Teaspoons, trick: Curls into a Ball, kind: Super power, tags: tough}
      - {name: Casts a Terrifying Shadow, trick: A Very Large Grandfather, kind: Contact, tags: scary}
    struggles:
      - {name: Handling Paper, note: Sneezed on the last map, tags: [not bookish, not handy]}
      - {name: Resisting Treasure, note: Mine. Also mine, tags: [not patient, not wary]}
  - name: Druid
    tags: mystic
    strengths:
      - {name: Borrows an Animal's Shape, trick: Suddenly a Bear, kind: Supernatural gift, tags: animals}
      - {name: Commands Root and Vine, trick: Acorn in a Hurry, kind: Gear}
      - {name: Has a Word with the Weather, trick: Thunderclap to Order, kind: Supernatural gift}
      - {name: Heals with Moss and Mud, trick: A Hidden Sacred Spring, kind: Resource}
      - {name: Asks the River for News, trick: The Standing Stones, kind: Contact, tags: observant}
    struggles:
      - {name: Money and Shops, note: Offers a really good pine cone, tags: [not rich, not charming]}
      - {name: Machinery, note: Keeps trying to set the windmill free, tags: [not techy, not handy]}
  - name: Peddler
    strengths:
      - {name: Has One in the Pack, trick: Pack with a Cellar, kind: Gear, tags: planner}
      - {name: Sells Sand to Genies, trick: "Beans, Possibly Magic", kind: Gear, tags: [charming, sly]}
      - {name: Knows What It Is Worth, trick: Truth-Telling Scales, kind: Gear, tags: observant}
      - {name: Knows Every Road and Toll, trick: Prudence the Donkey, kind: Contact, tags: navigator}
      - {name: Leaves Town Briskly, trick: Stall That Folds in a Second, kind: Gear, tags: fast}
    struggles:
      - {name: Standing and Fighting, note: "Would the ogre consider store credit?", tags: [not fighter, not brave]}
      - {name: Moving Quietly, note: Is wearing fourteen saucepans, tags: not stealthy}
  - name: Golem
    tags: strong
    strengths:
      - {name: Strong as a Siege Engine, trick: Fists Like Anvils, kind: Super power, tags: strong}
      - {name: Never Tires, trick: Rune of Keeping Going, kind: Supernatural gift, tags: [tough, awake]}
      - {name: Poses as a Statue, trick: Pigeons Who Sell the Act, kind: Contact, tags: [patient, stealthy]}
      - {name: Remolds a Hand to Suit, trick: Lump of Spare Clay, kind: Resource, tags: handy}
      - {name: Recalls Every Word, trick: Scroll Behind the Forehead, kind: Gear, tags: memory}
    struggles:
      - {name: Figures of Speech, note: "Was told to take the stairs, and still has them", tags: [not insight, not sly]}
      - {name: Swimming, note: "Is, in the end, a pot", tags: not swimmer}
  - name: Mapmaker
    tags: navigator
    strengths:
      - {name: Always Knows Which Way, trick: Compass That Points to Trouble, kind: Gear, tags: navigator}
      - {name: Finds the Secret Door, trick: Chalk That Draws Doorways, kind: Gear, tags: observant}
      - {name: Forges a Fine Document, trick: Drawer of Royal Seals, kind: Resource, tags: [handy, sly]}
      - {name: Climbs Up for a Look, trick: Ten-Foot Measuring Pole, kind: Gear, tags: climber}
      - {name: Knows Where Dragons Be, trick: The Guild of Lost Explorers, kind: Contact, tags: bookish}
    struggles:
      - {name: Close Combat, note: The pen has not proved mightier, tags: not fighter}
      - {name: Sensing Danger, note: But that bit of the map is still blank, tags: not wary}

struggles:
  - {name: Riding, note: Horses take one look and sit down, tags: [not driver, not animals]}
  - {name: Riddles, note: 'Answers "a fish" every time, and was right once', tags: not bookish}
  - {name: Haggling, note: Has been known to talk the price up, tags: [not charming, not sly]}
  - {name: Heights, note: Asks for a ground-floor room in the tower, tags: not climber}
  - {name: Camp Cooking, note: The stew has been used as mortar, tags: not cook}
  - {name: Finding the Way, note: Once got lost on a bridge, tags: not navigator}

tricks:
  - {name: Lucky Copper Coin, kind: Gear}
  - {name: Old Master's Advice, kind: Contact}
  - {name: Fairy Godparent's Blessing, kind: Supernatural gift}
  - {name: Family Heirloom, kind: Gear}
  - {name: Scroll of Handy Hints, kind: Resource}
