# Space: a patched-up ship, an odd crew and a galaxy that has not read the manual.
# The format is in docs/pregens.md.
game: bigfoot

descriptors:
  - name: Defrosted
    strengths:
      - {name: Remembers Old Earth, trick: Genuine Paper Road Atlas, kind: Gear, tags: memory}
      - {name: Works Antique Machines, trick: Twentieth-Century Screwdriver, kind: Gear, tags: handy}
      - {name: Does Not Feel the Cold, trick: Still Frosty to the Touch, kind: Super power, tags: tough}
      - {name: Missing from Every Database, trick: Officially a Frozen Pea Crate, kind: Resource, tags: stealthy}
      - {name: Old-Fashioned Charm, trick: Nine Centuries of Interest, kind: Resource, tags: [polite, charming]}
    struggles:
      - {name: Modern Technology, note: Keeps looking for the cord, tags: not techy}
      - {name: Quick Reactions, note: Not quite thawed in the middle, tags: [not fast, not nimble]}
  - name: Telepathic
    tags: insight
    strengths:
      - {name: Hears Stray Thoughts, trick: Deep Listen, kind: Super power, tags: insight}
      - {name: Talks Without a Radio, trick: Conference Call, kind: Super power}
      - {name: Plants a Suggestion, trick: It Was Your Idea All Along, kind: Super power, tags: sly}
      - {name: Senses Who Is Nearby, trick: Brain-Boosting Headband, kind: Gear, tags: observant}
      - {name: Soothes Alien Beasts, trick: A Psychic Goldfish, kind: Contact, tags: [animals, calm]}
    struggles:
      - {name: Crowds, note: Everyone has a different song stuck in their head, tags: not calm}
      - {name: Tact, note: Answers the question you decided not to ask, tags: [not polite, not charming]}
  - name: By-the-Book
    tags: [not sly, bookish, polite]
    strengths:
      - {name: Quotes the Regulation, trick: "Fleet Manual, With Tabs", kind: Gear, tags: [memory, bookish]}
      - {name: Drilled for This Emergency, trick: Laminated Checklist, kind: Gear, tags: [calm, planner]}
      - {name: Cuts Through Red Tape, trick: A Clerk at Fleet Records, kind: Contact, tags: patient}
      - {name: Inspects Everything, trick: Clipboard of Authority, kind: Gear, tags: [observant, tidy]}
      - {name: Textbook Judo Throw, trick: Regulation Stun Baton, kind: Gear, tags: [fighter, solid]}
    struggles:
      - {name: Improvising, note: There is no form for this, tags: [not sly, not lucky]}
      - {name: Trespassing, note: Signs the visitors' book, tags: not stealthy}
  - name: Reckless
    tags: brave
    strengths:
      - {name: Full Throttle, trick: The Big Red Button, kind: Gear, tags: [driver, fast]}
      - {name: Jumps First, trick: Secondhand Jetpack, kind: Gear, tags: nimble}
      - {name: Walks Away from the Crash, trick: Wearable Airbag, kind: Gear, tags: tough}
      - {name: Beats Terrible Odds, trick: Fuzzy Dice, kind: Gear, tags: lucky}
      - {name: Overloads It on Purpose, trick: Box of Removed Safety Catches, kind: Resource, tags: techy}
    struggles:
      - {name: Waiting for the Signal, note: Goes on "one", tags: not patient}
      - {name: Reading Warning Labels, note: Assumes the skull is a brand, tags: [not wary, not observant]}
  - name: Time-Lost
    strengths:
      - {name: Has Seen This Bit Before, trick: Ten-Second Do-Over, kind: Super power, tags: memory}
      - {name: Knows Tomorrow's Science, trick: Gadget Not Yet Invented, kind: Gear, tags: [techy, bookish]}
      - {name: Ducks Just Beforehand, trick: Half a Second Early, kind: Super power, tags: nimble}
      - {name: Left a Note for Today, trick: "An Older, Smugger Self", kind: Contact, tags: planner}
      - {name: Blends into Any Century, trick: Coat That Suits Every Era, kind: Gear, tags: sly}
    struggles:
      - {name: Keeping Events in Order, note: Thanks people for things they have not done yet, tags: [not memory, not planner]}
      - {name: Acting Natural, note: Winces on meeting certain people, tags: [not sly, not charming]}
  - name: Cloned
    strengths:
      - {name: In Two Places at Once, trick: "Number Seven, Who Is Free", kind: Contact}
      - {name: Perfect Teamwork, trick: The Entire Batch, kind: Contact, tags: leader}
      - {name: Always Has an Alibi, trick: Forty Identical ID Cards, kind: Resource, tags: sly}
      - {name: Factory-Fresh Reflexes, trick: Upgraded in This Edition, kind: Super power, tags: [fast, nimble]}
      - {name: Knows Labs Inside Out, trick: Pocket Gene Scanner, kind: Gear, tags: bookish}
    struggles:
      - {name: Standing Out, note: Everyone is sure they have already said no to you, tags: [not showy, not leader]}
      - {name: Remembering Clearly, note: That may have happened to Number Four, tags: not memory}
  - name: Souped-Up
    tags: techy
    strengths:
      - {name: Hydraulic Grip, trick: Arm with a Winch in It, kind: Gear, tags: [strong, solid]}
      - {name: Zoom-Lens Eye, trick: X-Ray Setting, kind: Super power, tags: observant}
      - {name: Piston-Powered Sprint, trick: Rocket Ankles, kind: Gear, tags: fast}
      - {name: Plugs Straight In, trick: Universal Adapter Finger, kind: Gear, tags: techy}
      - {name: Mostly Dent-Proof, trick: Extended Warranty, kind: Resource, tags: [tough, solid]}
    struggles:
      - {name: A Gentle Touch, note: Owes the galley thirty-one mugs, tags: not handy}
      - {name: Slipping Past Scanners, note: Sets off alarms on passing ships, tags: not stealthy}
  - name: Homesick
    strengths:
      - {name: Cooks a Taste of Home, trick: Last Jar of Grandma's Sauce, kind: Gear, tags: cook}
      - {name: Always Knows the Way Back, trick: Compass That Points Home, kind: Gear, tags: navigator}
      - {name: Gets a Message Through, trick: "Mom, Who Knows an Admiral", kind: Contact, tags: techy}
      - {name: Befriends Fellow Strays, trick: Enormous Photo Album, kind: Gear, tags: [insight, charming]}
      - {name: Will Get Everyone Home, trick: Hand-Knitted Spacesuit Liner, kind: Gear, tags: [stubborn, brave]}
    struggles:
      - {name: Alien Customs, note: That is not how we do it back home, tags: [not polite, not bookish]}
      - {name: Keeping a Straight Face, note: Wells up at any small blue planet, tags: [not calm, not sly]}
  - name: Galaxy-Famous
    tags: showy
    strengths:
      - {name: Recognized on Every Moon, trick: Fans in Unlikely Places, kind: Contact, tags: charming}
      - {name: Does Their Own Stunts, trick: Sequined Spacesuit, kind: Gear, tags: [nimble, brave]}
      - {name: Gives a Stirring Speech, trick: Hovering Spotlight Drone, kind: Gear, tags: leader}
      - {name: Acts the Part, trick: Holographic Wardrobe, kind: Gear, tags: sly}
      - {name: Never Pays for Anything, trick: An Agent with Six Phones, kind: Contact, tags: rich}
    struggles:
      - {name: Going Incognito, note: Is on the cereal box, tags: not stealthy}
      - {name: Honest Work, note: Usually has someone for that, tags: [not handy, not strong]}
  - name: Wanted
    strengths:
      - {name: Vanishes in a Spaceport, trick: Face-Scrambling Scarf, kind: Gear, tags: stealthy}
      - {name: Quick on the Draw, trick: Stun Ray Up the Sleeve, kind: Gear, tags: [fighter, fast, solid]}
      - {name: Breaks Out of Any Brig, trick: Laser File in a Cake, kind: Gear, tags: handy}
      - {name: Knows Shady People, trick: Three-Eyed Lou, kind: Contact, tags: charming}
      - {name: Spots the Plainclothes Cop, trick: Patrol-Band Earpiece, kind: Gear, tags: [observant, wary]}
    struggles:
      - {name: Customs Desks, note: "It was one library book, nine planets ago", tags: [not calm, not sly]}
      - {name: Being Believed, note: The poster is a very good likeness, tags: [not charming, not leader]}
  - name: Logical
    tags: [calm, bookish]
    strengths:
      - {name: Calculates the Odds, trick: Thinks Forty Moves Ahead, kind: Super power, tags: bookish}
      - {name: Spots the Contradiction, trick: One Raised Eyebrow, kind: Super power, tags: [observant, wary]}
      - {name: Out-Argues Computers, trick: Pocket Book of Paradoxes, kind: Gear, tags: techy}
      - {name: Sees No Use in Panic, trick: Switches Feelings Off, kind: Super power, tags: brave}
      - {name: Bounces a Shot Off Three Walls, trick: Laser Protractor, kind: Gear, tags: fighter}
    struggles:
      - {name: Jokes and Feelings, note: Has asked for the chicken's motives in writing, tags: [not insight, not cheerful]}
      - {name: Bluffing, note: States the exact chance that this is a bluff, tags: not sly}
  - name: Zero-G
    tags: climber
    strengths:
      - {name: Flies Down Corridors, trick: Pocket Puff Thrusters, kind: Gear, tags: [nimble, fast]}
      - {name: Works Upside Down, trick: Feet as Good as Hands, kind: Super power, tags: handy}
      - {name: Strolls on the Hull, trick: Magnetic Slippers, kind: Gear, tags: [climber, brave]}
      - {name: Holds a Breath for Ages, trick: One Spare Bubble of Air, kind: Gear, tags: [swimmer, tough, alive]}
      - {name: Throws Dead Straight, trick: Gravity Yo-Yo, kind: Gear, tags: fighter}
    struggles:
      - {name: Heavy Gravity, note: Thinks planets are needlessly clingy, tags: not strong}
      - {name: Carrying and Catching, note: Lets go of cups in midair, tags: [not tidy, not handy]}
  - name: Junkyard
    tags: handy
    strengths:
      - {name: Builds It from Scrap, trick: A Moon Made of Spare Parts, kind: Resource, tags: handy}
      - {name: Spots the Good Salvage, trick: Magnet on a Long Chain, kind: Gear, tags: observant}
      - {name: Hot-Wires Anything, trick: Fistful of Jumper Cables, kind: Gear, tags: [techy, driver]}
      - {name: Always Trades Up, trick: The Scrap Queen of Ceres, kind: Contact, tags: charming}
      - {name: Immune to Most Fumes, trick: Armor Made of Road Signs, kind: Gear, tags: tough}
    struggles:
      - {name: Formal Receptions, note: Asks if the ambassador is done with that chair, tags: [not polite, not tidy]}
      - {name: Running Silent, note: Something always falls off, tags: not stealthy}
  - name: Curious
    strengths:
      - {name: Works Out What It Does, trick: Scanner That Goes Ping, kind: Gear, tags: techy}
      - {name: Asks the Right Question, trick: Pen Pals on Ninety Worlds, kind: Contact, tags: insight}
      - {name: Finds the Hidden Hatch, trick: Camera on a Bendy Stalk, kind: Gear, tags: observant}
      - {name: Picks Up Languages, trick: Translator Slug, kind: Gear, tags: [memory, charming]}
      - {name: Too Interested to Be Scared, trick: Extra-Long Poking Stick, kind: Gear, tags: brave}
    struggles:
      - {name: Unlabeled Buttons, note: Only one way to find out, tags: [not patient, not wary]}
      - {name: Finding the Way Back, note: Was right behind you a moment ago, tags: not navigator}
  - name: Unflappable
    tags: calm
    strengths:
      - {name: Steady Hands at Red Alert, trick: Spill-Proof Teacup, kind: Gear, tags: handy}
      - {name: Talks Down a Warlord, trick: Voice Like a Warm Bath, kind: Super power, tags: charming}
      - {name: Perfect Poker Face, trick: Mirrored Visor, kind: Gear, tags: sly}
      - {name: Thinks During Explosions, trick: Time Seems to Slow, kind: Super power, tags: planner}
      - {name: Strolls Through Laser Fire, trick: Force-Field Umbrella, kind: Gear, tags: brave}
    struggles:
      - {name: Hurrying, note: Nine seconds is plenty, tags: not fast}
      - {name: Raising the Alarm, note: Mentions the hull breach after dessert, tags: [not loud, not scary]}
  - name: Mutant
    strengths:
      - {name: Grows a Handy Extra Arm, trick: Make That Six, kind: Super power, tags: handy}
      - {name: Changes Color to Match, trick: Completely See-Through, kind: Super power, tags: stealthy}
      - {name: Stretches Like Taffy, trick: Reaches the Next Deck, kind: Super power, tags: nimble}
      - {name: Adapts to Any Atmosphere, trick: Overnight Gills, kind: Super power, tags: [tough, swimmer]}
      - {name: "Third Eye, Very Sharp", trick: Sees Radio Waves, kind: Super power, tags: observant}
    struggles:
      - {name: Staying One Shape, note: Sprouts antlers under pressure, tags: [not calm, not sly]}
      - {name: Standard Equipment, note: Nothing has the right number of sleeves, tags: [not techy, not driver]}
  - name: Veteran
    tags: [not young, fighter]
    strengths:
      - {name: Fought Worse at Rigel, trick: Ray Gun Older Than the Ship, kind: Gear, tags: fighter}
      - {name: Smells an Ambush, trick: Old Scar That Tingles, kind: Supernatural gift, tags: [wary, observant]}
      - {name: Parade-Ground Bellow, trick: Chestful of Medals, kind: Gear, tags: [loud, leader]}
      - {name: Served with Everybody, trick: An Admiral Who Owes a Favor, kind: Contact, tags: memory}
      - {name: Sleeps and Eats Anywhere, trick: Rations from Two Wars Ago, kind: Resource, tags: [tough, alive]}
    struggles:
      - {name: Short Explanations, note: It all began at Rigel, tags: not charming}
      - {name: New Equipment, note: They have moved the buttons again, tags: not techy}
  - name: Rookie
    tags: young
    strengths:
      - {name: Top of the Class, trick: Color-Coded Academy Notes, kind: Gear, tags: bookish}
      - {name: Volunteers for Everything, trick: Spotless New Spacesuit, kind: Gear, tags: brave}
      - {name: Aced the Simulator, trick: Knows the Cheat Codes, kind: Resource, tags: driver}
      - {name: Asks the Obvious Question, trick: A Fond Old Instructor, kind: Contact, tags: observant}
      - {name: Runs Every Errand, trick: Hover Scooter, kind: Gear, tags: fast}
    struggles:
      - {name: Sounding in Charge, note: Voice cracks on "freeze", tags: [not leader, not scary]}
      - {name: Spotting a Prank, note: Still looking for the left-handed airlock, tags: [not wary, not insight]}
  - name: Smooth-Talking
    tags: charming
    strengths:
      - {name: Bluffs Past the Checkpoint, trick: Badge That Says Anything, kind: Gear, tags: sly}
      - {name: Closes the Deal, trick: Deed to a Small Moon, kind: Resource, tags: charming}
      - {name: Reads the Table, trick: Deck of Marked Holo-Cards, kind: Gear, tags: insight}
      - {name: Stalls for Time, trick: Sentence with No End, kind: Super power, tags: calm}
      - {name: Knows Someone on This Rock, trick: A Former Business Partner, kind: Contact, tags: memory}
    struggles:
      - {name: Fighting, note: Surely we can discuss this, tags: not fighter}
      - {name: Heavy Lifting, note: Sees this as more of a leadership role, tags: not strong}
  - name: Pocket-Sized
    tags: not big
    strengths:
      - {name: Travels by Air Duct, trick: Map of All the Vents, kind: Gear, tags: [nimble, navigator]}
      - {name: Too Small for Sensors, trick: Shrinks Even Further, kind: Super power, tags: stealthy}
      - {name: Repairs It from the Inside, trick: Very Small Wrench, kind: Gear, tags: handy}
      - {name: Very Hard to Hit, trick: Saddled Cleaning Drone, kind: Gear, tags: fast}
      - {name: "Strong as an Ant, to Scale", trick: Full Size for Five Seconds, kind: Super power, tags: [strong, solid]}
    struggles:
      - {name: Getting Attention, note: "Down here. No, further down", tags: [not loud, not scary, not leader]}
      - {name: Full-Size Controls, note: "Can do the pedals or the window, not both", tags: not driver}
  - name: Starstruck
    strengths:
      - {name: Knows Every Constellation, trick: Brass Pocket Telescope, kind: Gear, tags: navigator}
      - {name: Feels the Cosmos Shift, trick: The Stars Drop a Hint, kind: Supernatural gift, tags: mystic}
      - {name: Spreads a Sense of Wonder, trick: Planetarium in a Locket, kind: Gear, tags: [charming, cheerful]}
      - {name: Watches the Sky All Night, trick: The Comet Spotters' Club, kind: Contact, tags: [patient, awake, observant]}
      - {name: Sings with Space Whales, trick: A Whale Who Gives Lifts, kind: Contact, tags: [animals, musical]}
    struggles:
      - {name: Watching Their Step, note: Was looking up at the time, tags: [not nimble, not observant]}
      - {name: Sensing Danger, note: What a gorgeous supernova, tags: not wary}
  - name: Overcaffeinated
    tags: awake
    strengths:
      - {name: Done Before You Ask, trick: Triple Nebula Espresso, kind: Gear, tags: fast}
      - {name: Has Not Blinked Since Monday, trick: Sees Between the Seconds, kind: Super power, tags: observant}
      - {name: Types Faster Than the Ship, trick: Heatproof Keyboard, kind: Gear, tags: techy}
      - {name: Forty Ideas a Minute, trick: Wall of Sticky Notes, kind: Resource}
      - {name: Talks Until They Give In, trick: The Baristas' Guild, kind: Contact, tags: charming}
    struggles:
      - {name: Holding Still, note: Hums at about middle C, tags: [not patient, not stealthy]}
      - {name: Steady Hands, note: "Cut the red wire, and the four next to it", tags: [not handy, not calm]}

nouns:
  - name: Captain
    tags: leader
    strengths:
      - {name: Rallies the Crew, trick: The Good Chair, kind: Gear, tags: leader}
      - {name: Bluffs a Whole Armada, trick: An Imaginary Secret Weapon, kind: Resource, tags: sly}
      - {name: Two-Fisted Diplomacy, trick: Easily Torn Shirt, kind: Gear, tags: fighter}
      - {name: Finds a Third Option, trick: A Sensible First Officer, kind: Contact, tags: planner}
      - {name: Last to Leave the Ship, trick: Command Override Code, kind: Resource, tags: [brave, tough]}
    struggles:
      - {name: Technical Details, note: Just says "make it work" more firmly, tags: [not techy, not handy]}
      - {name: Keeping Out of Danger, note: Insists on meeting every lava monster personally, tags: [not patient, not wary]}
  - name: Robot
    tags: [techy, not alive]
    strengths:
      - {name: Computes in a Blink, trick: Turbo Mode, kind: Super power, tags: bookish}
      - {name: Built-In Toolkit, trick: Attachment Number 47, kind: Gear, tags: handy}
      - {name: Stainless Steel Body, trick: Last Night's Backup, kind: Resource, tags: tough}
      - {name: Lifts Cargo All Day, trick: Telescoping Arms, kind: Gear, tags: strong}
      - {name: Gossips with Machines, trick: The Vending Machine Network, kind: Contact, tags: techy}
    struggles:
      - {name: Sarcasm, note: Is glad that you think this is "just great", tags: not insight}
      - {name: Stairs and Rough Ground, note: Was designed for carpet, tags: [not climber, not nimble]}
  - name: Pilot
    tags: driver
    strengths:
      - {name: Threads an Asteroid Field, trick: A Shuttle Called Trouble, kind: Gear}
      - {name: Lands on Anything, trick: Lucky Bobblehead, kind: Gear, tags: calm}
      - {name: Dogfighting Ace, trick: The Backwards Barrel Roll, kind: Super power, tags: fighter}
      - {name: Plots a Shorter Jump, trick: Chart of Unlisted Wormholes, kind: Resource, tags: navigator}
      - {name: Hair-Trigger Reflexes, trick: Broken-In Flight Gloves, kind: Gear, tags: fast}
    struggles:
      - {name: Going on Foot, note: "It is forty yards. Can we not fly?", tags: [not tough, not climber]}
      - {name: Making a Good Impression, note: "Tells it again, with hand movements", tags: [not polite, not charming, showy]}
  - name: Engineer
    tags: [handy, techy]
    strengths:
      - {name: Fixes It in Half the Time, trick: Self-Adjusting Wrench, kind: Gear}
      - {name: Finds Ten Percent More Power, trick: Secret Spare Reactor, kind: Resource, tags: techy}
      - {name: Hears What Is About to Break, trick: The Engine Confides, kind: Supernatural gift, tags: observant}
      - {name: Knows Every Crawlway, trick: A Loyal Repair Drone, kind: Contact, tags: navigator}
      - {name: Unbuilds Things Quickly, trick: Plasma Can Opener, kind: Gear}
    struggles:
      - {name: People Problems, note: Suggests turning the ambassador off and on, tags: [not insight, not charming]}
      - {name: Plain Language, note: "The flange is precessing! Why is nobody running?", tags: not leader}
  - name: Medic
    strengths:
      - {name: Patches Up Any Species, trick: Spray-On Bandage, kind: Gear, tags: handy}
      - {name: Scans and Diagnoses, trick: Whirring Saltshaker Thing, kind: Gear, tags: [observant, bookish]}
      - {name: Doctor's Orders, trick: Power to Declare Quarantine, kind: Resource, tags: [leader, scary]}
      - {name: Cooks Up an Antidote, trick: Lab in a Lunchbox, kind: Gear, tags: cook}
      - {name: Runs Toward the Screaming, trick: Hover Stretcher, kind: Gear, tags: [brave, fast]}
    struggles:
      - {name: Shooting Straight, note: Closes both eyes and says sorry, tags: not fighter}
      - {name: Flying the Ship, note: Medical school skipped that week, tags: not driver}
  - name: Blob
    strengths:
      - {name: Pours Through Keyholes, trick: Splits in Two, kind: Super power, tags: nimble}
      - {name: Bounces Back Unharmed, trick: Living Trampoline, kind: Super power, tags: tough}
      - {name: "Takes Any Shape, Roughly", trick: Person-Shaped Jelly Mold, kind: Gear, tags: sly}
      - {name: Engulfs the Opposition, trick: Things Swallowed Earlier, kind: Resource, tags: fighter}
      - {name: Oozes Across Ceilings, trick: Sticks Like Glue, kind: Super power, tags: [climber, stealthy]}
    struggles:
      - {name: Keyboards and Buttons, note: "Presses all of them, damply", tags: [not techy, not handy]}
      - {name: Hiding Anything, note: "Is transparent, and so is lunch", tags: not sly}
  - name: Smuggler
    tags: stealthy
    strengths:
      - {name: Hides It in Plain Sight, trick: Crate with Three Bottoms, kind: Gear, tags: stealthy}
      - {name: Outruns the Blockade, trick: Rust Bucket with a Secret, kind: Gear, tags: driver}
      - {name: Nothing to Declare, trick: Very Nearly Real Paperwork, kind: Resource, tags: sly}
      - {name: Can Get You One by Friday, trick: A Dockmaster Who Naps, kind: Contact, tags: charming}
      - {name: Smells a Double Cross, trick: "A Large, Hairy Copilot", kind: Contact, tags: [wary, insight]}
    struggles:
      - {name: Dealing Honestly, note: Sneaks in things that are perfectly legal, tags: [not polite, not leader]}
      - {name: Getting Credit, note: Owes money to three moons and a cloud, tags: not rich}
  - name: Ambassador
    tags: polite
    strengths:
      - {name: Makes Peace Over Lunch, trick: Bottomless Gift Budget, kind: Resource, tags: [charming, polite]}
      - {name: Bows in Nine Hundred Ways, trick: Strap-On Courtesy Antennae, kind: Gear, tags: [polite, memory]}
      - {name: Hears What They Really Want, trick: An Aide Who Reads Everything, kind: Contact, tags: insight}
      - {name: Threatens Very Politely, trick: Diplomatic Immunity, kind: Resource, tags: [scary, polite]}
      - {name: Can Eat Anything and Smile, trick: Poison-Testing Spoon, kind: Gear, tags: tough}
    struggles:
      - {name: A Straight Answer, note: Would not wish to rule "duck" in or out, tags: not leader}
      - {name: Manual Labor, note: Offers the stuck hatch several concessions, tags: [not handy, not strong]}
  - name: Xenobiologist
    tags: animals
    strengths:
      - {name: Knows What It Eats, trick: Field Guide to Everything, kind: Gear, tags: bookish}
      - {name: Tames Things with Tentacles, trick: 'Specimen Twelve, "Wiggles"', kind: Contact, tags: animals}
      - {name: Follows the Slime Trail, trick: Life-Sign Detector, kind: Gear, tags: [navigator, observant]}
      - {name: Has Been Stung by Worse, trick: Fridge Full of Antivenom, kind: Resource, tags: tough}
      - {name: Nets It Alive, trick: Stasis Butterfly Net, kind: Gear, tags: [fighter, handy]}
    struggles:
      - {name: Keeping a Safe Distance, note: "Look, the egg is opening!", tags: not wary}
      - {name: Species That Talk Back, note: Compliments people on their mandibles, tags: [not charming, not insight]}
  - name: Bounty Hunter
    tags: fighter
    strengths:
      - {name: "Finds Anyone, Anywhere", trick: Pocketful of Homing Beacons, kind: Gear, tags: navigator}
      - {name: Never Wastes a Shot, trick: Glue Cannon, kind: Gear, tags: fighter}
      - {name: "Silent, Helmeted Stare", trick: A Dreadful Reputation, kind: Resource, tags: scary}
      - {name: Drops In from Above, trick: Wrist Grapple, kind: Gear, tags: [climber, nimble]}
      - {name: Waits in a Crate for Days, trick: An Informant with Nine Ears, kind: Contact, tags: [patient, stealthy]}
    struggles:
      - {name: Making Friends, note: Only knows one way to bring people along, tags: not charming}
      - {name: Resisting Cute Things, note: Has adopted the last three bounties, tags: not stubborn}
  - name: Hologram
    tags: [not solid, not alive]
    strengths:
      - {name: Walks Through Bulkheads, trick: Flying Pocket Projector, kind: Gear}
      - {name: Looks Like Anyone, trick: Library of a Million Faces, kind: Resource, tags: sly}
      - {name: Lives in the Computer, trick: The Ship's Mainframe, kind: Contact, tags: techy}
      - {name: Travels at Light Speed, trick: Appears on Every Screen, kind: Super power, tags: fast}
      - {name: Puts On a Light Show, trick: Instant Imaginary Army, kind: Super power, tags: showy}
    struggles:
      - {name: Picking Things Up, note: "Can manage one feather, on a good day", tags: [not strong, not handy]}
      - {name: Hiding in the Dark, note: Is made of light, tags: not stealthy}
  - name: Space Cowpoke
    strengths:
      - {name: Ropes a Runaway Comet, trick: Laser Lasso, kind: Gear, tags: handy}
      - {name: Rides Anything with a Back, trick: Sprocket the Rocket Horse, kind: Contact, tags: [driver, animals]}
      - {name: Fastest Stunner in the Belt, trick: Pearl-Handled Ray Gun, kind: Gear, tags: [fighter, fast]}
      - {name: Reads an Ion Trail, trick: A Robot Sheepdog, kind: Contact, tags: navigator}
      - {name: Plays a Lonesome Harmonica, trick: Tune That Carries in Vacuum, kind: Supernatural gift, tags: musical}
    struggles:
      - {name: Computers, note: Says "whoa" to the progress bar, tags: not techy}
      - {name: Fancy Talk, note: Called the Star Empress "pardner", tags: [not bookish, not polite]}
  - name: Ship's Cook
    tags: cook
    strengths:
      - {name: Makes Algae Taste Like Pie, trick: Spice Rack of Forty Worlds, kind: Gear}
      - {name: Handy with a Ladle, trick: Neutron-Star Frying Pan, kind: Gear, tags: fighter}
      - {name: Hears Every Mess-Hall Rumor, trick: Midnight Cocoa, kind: Resource, tags: insight}
      - {name: Kitchen Chemistry, trick: A Sentient Sourdough, kind: Contact}
      - {name: Wrestles the Ingredients, trick: Tentacle-Proof Tongs, kind: Gear, tags: strong}
    struggles:
      - {name: Keeping Cool, note: Someone asked for salt. It has not been forgotten, tags: [not calm, not polite]}
      - {name: Bridge Controls, note: Set the shields to "simmer", tags: [not driver, not techy]}
  - name: Stowaway
    tags: stealthy
    strengths:
      - {name: Hides in Any Locker, trick: Crate Marked "Boring", kind: Gear, tags: stealthy}
      - {name: Knows the Ship's Secret Ways, trick: Den Behind Deck Nine, kind: Resource, tags: navigator}
      - {name: Borrows Without Asking, trick: Somebody's Master Keycard, kind: Gear, tags: handy}
      - {name: Passes for Crew, trick: "Uniform, Nearly the Right Size", kind: Gear, tags: sly}
      - {name: Listens at the Vents, trick: The Ship's Cat, kind: Contact, tags: observant}
    struggles:
      - {name: Giving Orders, note: "Is not, strictly, here", tags: not leader}
      - {name: Proper Procedure, note: Missed the safety briefing by hiding from it, tags: [not bookish, not polite]}
  - name: Hacker
    tags: techy
    strengths:
      - {name: Opens Doors from Afar, trick: Sticker-Covered Wrist Deck, kind: Gear}
      - {name: Digs Up Deleted Secrets, trick: An AI Who Loves Gossip, kind: Contact, tags: bookish}
      - {name: Loops the Cameras, trick: Ten Hours of Empty Corridor, kind: Resource, tags: stealthy}
      - {name: Turns Robots Friendly, trick: Virus of Good Manners, kind: Gear}
      - {name: Guesses the Password, trick: The Admiral's Pet's Name, kind: Resource, tags: insight}
    struggles:
      - {name: The Outdoors, note: Cannot find the brightness setting, tags: [not tough, indoors]}
      - {name: Face-to-Face Talk, note: Would rather message you from right here, tags: not charming}
  - name: Space Pirate
    strengths:
      - {name: Boards with a Flourish, trick: Rocket-Powered Peg Leg, kind: Gear, tags: [nimble, brave]}
      - {name: Laser-Cutlass Duelist, trick: Cutlass That Hums Shanties, kind: Gear, tags: fighter}
      - {name: Demands Surrender, trick: Holographic Jolly Roger, kind: Gear, tags: [scary, loud]}
      - {name: Sniffs Out the Cargo, trick: A Robot Parrot, kind: Contact, tags: observant}
      - {name: Hides a Ship in a Nebula, trick: Hollow Asteroid Hideout, kind: Resource, tags: [driver, stealthy]}
    struggles:
      - {name: Acting Respectable, note: The "arr" slips out, tags: [not polite, not sly]}
      - {name: Passing Up Loot, note: "It is bolted down for a reason, and the reason is air", tags: [not patient, not wary]}
  - name: Janitor
    strengths:
      - {name: Has a Key to Everything, trick: The Great Key Ring, kind: Gear}
      - {name: Nobody Looks Twice, trick: '"Wet Floor" Sign', kind: Gear, tags: [stealthy, not showy]}
      - {name: Cleans Up Any Outbreak, trick: Industrial Black-Hole Vacuum, kind: Gear, tags: [tidy, brave]}
      - {name: Mop Fu, trick: Titanium Mop, kind: Gear, tags: [fighter, nimble]}
      - {name: Reads the Wastebaskets, trick: Night Shift of Every Station, kind: Contact, tags: observant}
    struggles:
      - {name: Being Listened To, note: Reported the alien eggs weeks ago, tags: [not leader, not showy]}
      - {name: Chases, note: The chase can wait. That will stain, tags: not fast}
  - name: Star Mystic
    tags: mystic
    strengths:
      - {name: Lifts It with a Thought, trick: Size Is No Object, kind: Super power}
      - {name: Feels a Disturbance, trick: Vision of What May Be, kind: Supernatural gift, tags: observant}
      - {name: Parries Lasers, trick: Staff of Solid Starlight, kind: Gear, tags: [fighter, nimble]}
      - {name: Clouds Weak Minds, trick: A Small Wave of the Hand, kind: Supernatural gift, tags: sly}
      - {name: Meditates Through Anything, trick: A Late but Chatty Teacher, kind: Contact, tags: [calm, patient]}
    struggles:
      - {name: Clear Instructions, note: "The left lever is, in a sense, all levers", tags: not leader}
      - {name: Gadgets, note: Asks the door to search its feelings, tags: not techy}
  - name: Star Octopus
    strengths:
      - {name: Eight Jobs at Once, trick: Arms That Think for Themselves, kind: Super power, tags: handy}
      - {name: Escapes Any Container, trick: Not a Bone in the Body, kind: Super power, tags: nimble}
      - {name: Ink-Cloud Exit, trick: Decoy Made of Ink, kind: Super power, tags: stealthy}
      - {name: Jets Through Water or Void, trick: Fishbowl Helmet, kind: Gear, tags: [swimmer, fast]}
      - {name: Grips and Does Not Let Go, trick: Two Thousand Suckers, kind: Super power, tags: [strong, climber]}
    struggles:
      - {name: Hiding Feelings, note: Turns plaid when lying, tags: not sly}
      - {name: "Hot, Dry Planets", note: Starts to smell like an appetizer, tags: not tough}
  - name: Security Chief
    tags: fighter
    strengths:
      - {name: Stands in the Way, trick: Pop-Up Force Shield, kind: Gear, tags: [tough, brave]}
      - {name: Sets Everything to Stun, trick: Unreasonably Large Stunner, kind: Gear, tags: fighter}
      - {name: Notices the Impostor, trick: Cameras on Every Deck, kind: Resource, tags: [wary, observant]}
      - {name: Gets a Confession, trick: A Very Bright Lamp, kind: Gear, tags: scary}
      - {name: Carries Two Under Each Arm, trick: Six Keen Ensigns in Red, kind: Contact, tags: strong}
    struggles:
      - {name: First Contact, note: Frisked the peace delegation, tags: [not charming, not polite]}
      - {name: Blending In at Parties, note: Has checked the birthday cake for explosives, tags: [not calm, not sly]}
  - name: Walking Houseplant
    strengths:
      - {name: Reaches with Long Vines, trick: Growth Spurt, kind: Super power, tags: climber}
      - {name: Freshens the Air, trick: Oxygen for Everyone, kind: Super power}
      - {name: Passes for Decor, trick: Tasteful Ceramic Pot, kind: Gear, tags: [stealthy, patient]}
      - {name: Roots Crack Any Wall, trick: Cuttings on Every Station, kind: Contact, tags: strong}
      - {name: Puffs Persuasive Pollen, trick: Bursts into Bloom, kind: Super power, tags: charming}
    struggles:
      - {name: Running, note: Has to uproot first, tags: not fast}
      - {name: Dark Places, note: Nods off when the lights go out, tags: [not dark, not awake]}
  - name: Asteroid Miner
    strengths:
      - {name: Drills Through Anything, trick: Diamond-Tipped Doris, kind: Gear, tags: strong}
      - {name: Places the Charge Just So, trick: One Last Stick of Boom, kind: Resource, tags: handy}
      - {name: Spots the Glint, trick: Ore-Sniffing Robot Canary, kind: Gear, tags: observant}
      - {name: "At Ease in Tight, Dark Holes", trick: Sun-Bright Helmet Lamp, kind: Gear, tags: [dark, calm]}
      - {name: Drives the Big Machines, trick: Miners' Union Local 9000, kind: Contact, tags: driver}
    struggles:
      - {name: Indoor Voice, note: "WHAT? NO, THIS IS WHISPERING", tags: [loud, not stealthy]}
      - {name: Handling with Care, note: Opens eggs with a pick, tags: [not nimble, not polite]}

struggles:
  - {name: Docking, note: Every station has a dent with a story, tags: not driver}
  - {name: Spacewalks, note: It is a long way down in every direction, tags: [not climber, not brave]}
  - {name: Alien Languages, note: 'Meant "hello", said "surrender your soup"', tags: [not bookish, not memory]}
  - {name: Reading Star Charts, note: They are all just dots, tags: not navigator}
  - {name: Space Sickness, note: Turns green at the word "warp", tags: not tough}
  - {name: Alien Wildlife, note: Apparently smells like food on every planet, tags: not animals}

tricks:
  - {name: Experimental Booster, kind: Gear}
  - {name: Helpful Pocket Robot, kind: Gear}
  - {name: Academy Crib Notes, kind: Resource}
  - {name: Friend at Mission Control, kind: Contact}
  - {name: Dose of Cosmic Rays, kind: Super power}
