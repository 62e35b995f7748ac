# Cryptids and small towns: shy monsters, nosy neighbours and something odd out by the reservoir.
# The format is in docs/pregens.md.
game: bigfoot

descriptors:
  - name: Bashful
    tags: [not loud, not showy]
    strengths:
      - {name: Hides Behind Anything, trick: Portable Shrub, kind: Gear, tags: stealthy}
      - {name: Wonderful Listener, trick: Hears What Goes Unsaid, kind: Supernatural gift, tags: [insight, patient]}
      - {name: Notices from the Corner, trick: Very Private Diary, kind: Gear, tags: observant}
      - {name: Too Sweet to Refuse, trick: Blush That Melts Hearts, kind: Super power, tags: charming}
      - {name: Slips Out Unnoticed, trick: Knows Every Back Door, kind: Resource, tags: [stealthy, wary]}
    struggles:
      - {name: Speaking Up, note: "Rehearses saying hello, then waves instead", tags: [not loud, not leader, not charming]}
      - {name: Saying No, note: Is somehow on eleven committees, tags: [not scary, not stubborn]}
  - name: Neighborly
    tags: [polite, charming]
    strengths:
      - {name: Knows Everyone by Name, trick: Bulging Birthday Book, kind: Gear, tags: [memory, charming]}
      - {name: Casserole Diplomacy, trick: Freezer Full of Lasagna, kind: Resource, tags: cook}
      - {name: Can Borrow Anything, trick: "Earl, Who Has a Shed", kind: Contact, tags: charming}
      - {name: Mends Any Fence, trick: Everybody's Spare Keys, kind: Gear, tags: handy}
      - {name: Rallies the Whole Street, trick: The Phone Tree, kind: Resource, tags: leader}
    struggles:
      - {name: Leaving Quickly, note: A goodbye takes forty minutes and involves leftovers, tags: not fast}
      - {name: Suspecting Anyone, note: But he always waves so nicely, tags: [not wary, not insight]}
  - name: Suspicious
    tags: wary
    strengths:
      - {name: Smells a Cover-Up, trick: Corkboard and Red String, kind: Gear, tags: insight}
      - {name: Connects the Dots, trick: Forty Years of Clippings, kind: Resource, tags: bookish}
      - {name: Shakes Off a Tail, trick: Reversible Jacket, kind: Gear, tags: stealthy}
      - {name: Mind Like a Locked Safe, trick: Tailored Tinfoil Hat, kind: Gear, tags: stubborn}
      - {name: Always Has an Exit Plan, trick: Bunker Under the Begonias, kind: Resource, tags: planner}
    struggles:
      - {name: Being Believed, note: Always starts with the part about the pigeons, tags: [not charming, not leader]}
      - {name: Staying Calm, note: It is quiet. Too quiet. It has been for years, tags: [not calm, not patient]}
  - name: Prizewinning
    strengths:
      - {name: Rises to Any Contest, trick: Lucky Blue Ribbon, kind: Gear, tags: brave}
      - {name: Grows Enormous Vegetables, trick: Nine-Hundred-Pound Pumpkin, kind: Gear}
      - {name: Charms the Judges, trick: Jar of Champion Pickles, kind: Resource, tags: charming}
      - {name: Practices Until Perfect, trick: "Coach Dot, Age Ninety", kind: Contact, tags: patient}
      - {name: Spots a Cheat, trick: Annotated Fair Rulebook, kind: Gear, tags: [observant, wary]}
    struggles:
      - {name: Backing Down, note: Once won a staring match with a scarecrow, tags: [not calm, stubborn]}
      - {name: Keeping a Low Profile, note: The medals clank, tags: [not stealthy, showy]}
  - name: Sleepwalking
    tags: not awake
    strengths:
      - {name: Wanders Safely Through Peril, trick: Indestructible Slippers, kind: Gear, tags: lucky}
      - {name: Dreams Up the Answer, trick: Dreams of Next Tuesday, kind: Supernatural gift}
      - {name: Impossible to Alarm, trick: Security Blanket, kind: Gear, tags: [calm, brave]}
      - {name: Tiptoes Along Rooftops, trick: Walks on Air Until Told, kind: Super power, tags: [nimble, climber]}
      - {name: Turns Up Behind Locked Doors, trick: Drifts Through Walls, kind: Supernatural gift, tags: stealthy}
    struggles:
      - {name: Keeping Watch, note: Was only resting both eyes, tags: [not observant, not awake]}
      - {name: Retracing Steps, note: Has no idea whose canoe this is, tags: [not navigator, not memory]}
  - name: Retired
    tags: not young
    strengths:
      - {name: Seen It All Before, trick: Scrapbook of Close Calls, kind: Gear, tags: [calm, memory]}
      - {name: Has All Day, trick: Folding Lawn Chair, kind: Gear, tags: patient}
      - {name: Knows Where the Pipes Run, trick: Town Map from 1962, kind: Gear, tags: navigator}
      - {name: Disappointed Look, trick: Your Grandmother, kind: Contact, tags: scary}
      - {name: Tinkers in the Garage, trick: Coffee Can of Odd Screws, kind: Gear, tags: handy}
    struggles:
      - {name: New Gadgets, note: Signs every text message, tags: not techy}
      - {name: Hurrying, note: Did enough of that already, tags: not fast}
  - name: Teenage
    tags: young
    strengths:
      - {name: Sneaks Out After Curfew, trick: Pillow Decoy, kind: Gear, tags: stealthy}
      - {name: Fluent in Gadgets, trick: Cracked Phone at Two Percent, kind: Gear, tags: techy}
      - {name: Withering Eye Roll, trick: Sigh That Dims the Lights, kind: Super power, tags: scary}
      - {name: Takes Any Dare, trick: The Group Chat, kind: Contact, tags: brave}
      - {name: Skateboard Getaway, trick: Sticker-Covered Skateboard, kind: Gear, tags: [fast, nimble]}
    struggles:
      - {name: Being Taken Seriously, note: Gets asked if there is a grown-up about, tags: [not leader, not scary]}
      - {name: Mornings, note: Has heard of sunrise but wants proof, tags: not awake}
  - name: Undercover
    tags: sly
    strengths:
      - {name: Passes for a Tourist, trick: Loud Shirt and Fake Mustache, kind: Gear, tags: sly}
      - {name: Instant Cover Story, trick: Wallet of Library Cards, kind: Gear, tags: sly}
      - {name: Eavesdrops Casually, trick: Newspaper with Eyeholes, kind: Gear, tags: observant}
      - {name: Opens Other People's Locks, trick: Government-Issue Hairpin, kind: Gear, tags: handy}
      - {name: Sounds Terribly Official, trick: A Voice Called Head Office, kind: Contact, tags: leader}
    struggles:
      - {name: Small Talk, note: Greets people with "I too am a normal local", tags: not charming}
      - {name: Keeping Names Straight, note: Has six aliases and answers to the wrong ones, tags: not memory}
  - name: Outdoorsy
    tags: [not indoors, tough]
    strengths:
      - {name: Reads a Trail, trick: Plaster-Cast Kit, kind: Gear, tags: [navigator, observant]}
      - {name: Knows a Knot for That, trick: Fifty Feet of Good Rope, kind: Gear, tags: handy}
      - {name: Shrugs Off the Weather, trick: Heirloom Flannel Shirt, kind: Gear, tags: tough}
      - {name: Paddles Any Rapids, trick: Dented Canoe, kind: Gear, tags: swimmer}
      - {name: Friend to Every Critter, trick: A Well-Connected Raccoon, kind: Contact, tags: animals}
    struggles:
      - {name: Indoor Manners, note: Whittles at the dinner table, tags: not polite}
      - {name: Screens and Buttons, note: Tries to calm the printer with a carrot, tags: not techy}
  - name: Thrifty
    strengths:
      - {name: Haggles Without Mercy, trick: Binder of Coupons, kind: Gear, tags: charming}
      - {name: Fixes It with Tape, trick: The Last Roll of Duct Tape, kind: Gear, tags: handy}
      - {name: Finds Treasure in Junk, trick: First Pick at Yard Sales, kind: Resource, tags: observant}
      - {name: Saved One Just in Case, trick: Bag Full of Other Bags, kind: Gear, tags: planner}
      - {name: Follows the Money, trick: Marge at the Credit Union, kind: Contact, tags: bookish}
    struggles:
      - {name: Traveling Light, note: That is a perfectly good broken lamp, tags: [not fast, not nimble]}
      - {name: Looking Respectable, note: Best outfit used to be the curtains, tags: [not tidy, not rich]}
  - name: Glow-in-the-Dark
    tags: not stealthy
    strengths:
      - {name: Lights the Way, trick: High Beams, kind: Super power, tags: dark}
      - {name: Signals for Miles, trick: The Firefly Union, kind: Contact}
      - {name: Charges Batteries by Touch, trick: Jump-Start Handshake, kind: Super power, tags: techy}
      - {name: Comforting as a Night-Light, trick: Glow That Shoos Nightmares, kind: Supernatural gift, tags: calm}
      - {name: Mesmerizing Shimmer, trick: Full Disco Mode, kind: Super power, tags: showy}
    struggles:
      - {name: Hiding, note: Is a known hazard to aircraft, tags: not stealthy}
      - {name: Fibbing, note: Flickers, tags: not sly}
  - name: Locally Famous
    tags: showy
    strengths:
      - {name: Draws a Crowd, trick: Fan Club of Seven, kind: Contact, tags: charming}
      - {name: Gets In Anywhere, trick: Key to the City, kind: Gear, tags: charming}
      - {name: Tells a Whopping Tale, trick: Column in the Town Gazette, kind: Resource, tags: sly}
      - {name: Poses Heroically, trick: Life-Size Cardboard Double, kind: Gear, tags: brave}
      - {name: Leads the Parade, trick: Last Year's Parade Float, kind: Gear, tags: leader}
    struggles:
      - {name: Going Unrecognized, note: Face is on the water tower, tags: not stealthy}
      - {name: Noticing Other People, note: Assumes they came for an autograph, tags: [not insight, not observant]}
  - name: Grumpy
    tags: not cheerful
    strengths:
      - {name: Porch-Clearing Glare, trick: The Garden Hose, kind: Gear, tags: scary}
      - {name: Will Not Be Budged, trick: Heavy as a Bad Mood, kind: Super power, tags: [stubborn, tough]}
      - {name: Finds the Flaw, trick: Notebook of Grievances, kind: Gear, tags: [observant, wary]}
      - {name: Complains to the Top, trick: A Very Weary Mayor, kind: Contact, tags: stubborn}
      - {name: Secretly Looks After Everyone, trick: Shed of Mended Toys, kind: Resource, tags: insight}
    struggles:
      - {name: Asking Nicely, note: Said "please" once and did not care for it, tags: [not polite, not charming]}
      - {name: Waiting in Line, note: Starts muttering at two people, tags: [not patient, not calm]}
  - name: Ever-Hungry
    strengths:
      - {name: Sniffs Out Anything, trick: Smells Pie Three Towns Away, kind: Super power, tags: observant}
      - {name: Cast-Iron Stomach, trick: Can Chew Through a Padlock, kind: Super power, tags: [tough, alive]}
      - {name: Makes a Meal of Anything, trick: Emergency Waffle Iron, kind: Gear, tags: cook}
      - {name: Friend of Every Cook, trick: Flo at the Truck Stop, kind: Contact, tags: charming}
      - {name: First to the Buffet, trick: Telescoping Fork, kind: Gear, tags: fast}
    struggles:
      - {name: Resisting Bait, note: "It is obviously a trap, but it has sprinkles", tags: [not wary, not patient]}
      - {name: Lying Low, note: Stomach growls like a distant tractor, tags: not stealthy}
  - name: Storm-Chasing
    tags: brave
    strengths:
      - {name: Reads the Sky, trick: Knee That Predicts Hail, kind: Supernatural gift, tags: observant}
      - {name: Drives Through Anything, trick: Van with Armored Wipers, kind: Gear, tags: driver}
      - {name: Runs Toward Trouble, trick: Well-Dented Helmet, kind: Gear, tags: fast}
      - {name: Holds On Tight, trick: Bumper Winch, kind: Gear, tags: [strong, solid]}
      - {name: Rigs Homemade Instruments, trick: Lightning in a Jam Jar, kind: Gear, tags: [techy, handy]}
    struggles:
      - {name: Sitting Still, note: There is a promising cloud over there, tags: not patient}
      - {name: Whispering, note: Learned to chat inside a tornado, tags: [loud, not stealthy]}
  - name: Superstitious
    tags: mystic
    strengths:
      - {name: Reads Signs and Omens, trick: Talkative Tea Leaves, kind: Gear, tags: mystic}
      - {name: Wards Off Bad Things, trick: Industrial Salt Shaker, kind: Gear, tags: mystic}
      - {name: Knows Every Local Legend, trick: Great-Aunt Opal, kind: Contact, tags: memory}
      - {name: Makes Good Luck, trick: Five-Leaf Clover, kind: Gear, tags: lucky}
      - {name: Never Steps on a Crack, trick: Unwashed Lucky Socks, kind: Gear, tags: nimble}
    struggles:
      - {name: Going In First, note: Not on a day with a Y in it, tags: not brave}
      - {name: Plain Science, note: Blames flat batteries on the moon, tags: [not bookish, not techy]}
  - name: Nosy
    tags: observant
    strengths:
      - {name: Asks One More Question, trick: Plate of Get-Talking Cookies, kind: Gear, tags: stubborn}
      - {name: Sees Over Any Fence, trick: '"Birdwatching" Binoculars', kind: Gear, tags: observant}
      - {name: Hears All the Gossip, trick: The Tuesday Quilting Circle, kind: Contact, tags: charming}
      - {name: Rummages Without a Trace, trick: Kettle for Envelopes, kind: Gear, tags: stealthy}
      - {name: Never Forgets a Face, trick: Every Yearbook Since 1950, kind: Resource, tags: memory}
    struggles:
      - {name: Keeping a Secret, note: Only told five people, tags: not sly}
      - {name: Leaving Things Alone, note: "The sign said Keep Out, so it must be good", tags: [not wary, not patient]}
  - name: Banjo-Picking
    tags: musical
    strengths:
      - {name: Starts a Hoedown, trick: Tune No Foot Can Resist, kind: Supernatural gift, tags: showy}
      - {name: Lightning Fingers, trick: Meteorite Thumb Pick, kind: Gear, tags: handy}
      - {name: Sings Beasts to Sleep, trick: Granny's Swamp Lullaby, kind: Supernatural gift, tags: animals}
      - {name: Has a Ballad About That, trick: Songbook of True Rumors, kind: Gear, tags: memory}
      - {name: Welcome on Any Porch, trick: Cousins in Every County, kind: Contact, tags: charming}
    struggles:
      - {name: Keeping Quiet, note: "Provides chase music, even while hiding", tags: [not stealthy, loud]}
      - {name: Giving Quick Warnings, note: The bear comes up in verse nineteen, tags: not leader}
  - name: Accident-Prone
    strengths:
      - {name: Bounces Right Back, trick: Monogrammed Crash Helmet, kind: Gear, tags: tough}
      - {name: Trips Over Clues, trick: Falls in the Right Direction, kind: Supernatural gift, tags: lucky}
      - {name: Expert at First Aid, trick: Family-Size Bandage Tin, kind: Gear, tags: handy}
      - {name: Breaks the Unbreakable, trick: Warranty-Voiding Touch, kind: Super power}
      - {name: Makes a Huge Distraction, trick: One-Person Domino Effect, kind: Super power, tags: loud}
    struggles:
      - {name: Carrying Fragile Things, note: "Banned from the china shop, and its street", tags: [not handy, not nimble]}
      - {name: Ladders and Ledges, note: Knows the way down very well, tags: [not climber, not nimble]}
  - name: Beamed-Up
    strengths:
      - {name: Unfazed by the Weird, trick: Souvenir Saucer Mug, kind: Gear, tags: [calm, brave]}
      - {name: Works Alien Gadgets, trick: Borrowed Ray Thingy, kind: Gear, tags: techy}
      - {name: Picks Up Odd Signals, trick: Radio in a Back Tooth, kind: Super power, tags: observant}
      - {name: Navigates by the Stars, trick: Pen Pal from Zeta Reticuli, kind: Contact, tags: navigator}
      - {name: Slightly Ignores Gravity, trick: Leftover Tractor Beam, kind: Super power, tags: [climber, nimble]}
    struggles:
      - {name: Remembering Details, note: Is missing most of last March, tags: not memory}
      - {name: Acting Normal, note: Beeps a little when nervous, tags: [not sly, not charming]}
  - name: Do-It-Yourself
    tags: handy
    strengths:
      - {name: Builds It by Lunchtime, trick: Overloaded Tool Belt, kind: Gear}
      - {name: Finds the Weak Spot, trick: Stud Finder That Finds More, kind: Gear, tags: observant}
      - {name: Swings a Sledgehammer, trick: Old Persuader, kind: Gear, tags: [strong, solid]}
      - {name: Rigs a Clever Trap, trick: Account at the Hardware Store, kind: Resource, tags: planner}
      - {name: At Home on a Ladder, trick: Very Extendable Ladder, kind: Gear, tags: climber}
    struggles:
      - {name: Following Instructions, note: There are always a few screws left over, tags: [not bookish, not patient]}
      - {name: Leaving No Trace, note: Sheds sawdust, tags: [not tidy, not stealthy]}
  - name: Big-Hearted
    tags: polite
    strengths:
      - {name: Calms a Frightened Beast, trick: Pocketful of Biscuits, kind: Gear, tags: [animals, calm]}
      - {name: Gives Tremendous Pep Talks, trick: Thermos of Hot Cocoa, kind: Gear, tags: [leader, cheerful]}
      - {name: Stands Up for Anyone, trick: Ten Times as Strong for a Pal, kind: Super power, tags: brave}
      - {name: Sees What Is Really Wrong, trick: Feels What Others Feel, kind: Supernatural gift, tags: insight}
      - {name: Owed a Hundred Favors, trick: Former Strays Everywhere, kind: Contact, tags: charming}
    struggles:
      - {name: Spotting a Con, note: Has bought the same bridge twice, tags: [not wary, not insight]}
      - {name: Looking Fierce, note: Apologizes to doors, tags: [not scary, not fighter]}

nouns:
  - name: Sasquatch
    tags: [big, strong]
    strengths:
      - {name: Lifts Fallen Trees, trick: Uproots the Stump Too, kind: Super power, tags: strong}
      - {name: Blurry in Every Photo, trick: Out of Focus in Person, kind: Supernatural gift, tags: stealthy}
      - {name: Crosses a Valley in Ten Steps, trick: Secret Forest Shortcuts, kind: Resource, tags: fast}
      - {name: Valley-Shaking Whoop, trick: Cousins Who Whoop Back, kind: Contact, tags: [loud, scary]}
      - {name: Knows Every Tree Personally, trick: The Oldest Redwood, kind: Contact, tags: navigator}
    struggles:
      - {name: Tight Spaces, note: Wears a phone booth like a vest, tags: not nimble}
      - {name: Covering Tracks, note: "Size 29, extra wide", tags: [not stealthy, not tidy]}
  - name: Mothman
    strengths:
      - {name: Flies on Silent Wings, trick: Vanishes into the Night Sky, kind: Super power, tags: [climber, stealthy]}
      - {name: Senses Disaster Coming, trick: Five-Minute Warning, kind: Supernatural gift, tags: wary}
      - {name: Headlamp Eyes, trick: Stop-Sign Stare, kind: Super power, tags: [dark, observant]}
      - {name: Looms Ominously, trick: "Dramatic Fog, Bottled", kind: Gear, tags: scary}
      - {name: Feathery Antennae, trick: Ten Thousand Little Moths, kind: Contact, tags: observant}
    struggles:
      - {name: Ignoring Lamps, note: It is just so beautiful, tags: [not patient, not stubborn]}
      - {name: Reassuring People, note: Even "happy birthday" sounds like a prophecy, tags: [not charming, not cheerful]}
  - name: Lake Monster
    tags: [big, swimmer]
    strengths:
      - {name: Swims Like a Torpedo, trick: Tunnels Between the Lakes, kind: Resource, tags: fast}
      - {name: Periscope Neck, trick: Stretches Round Corners, kind: Super power, tags: observant}
      - {name: Passes for a Log, trick: Ducks Who Play Along, kind: Contact, tags: [stealthy, patient]}
      - {name: Makes Enormous Waves, trick: Tidal Belly Flop, kind: Super power, tags: strong}
      - {name: Remembers the Ice Age, trick: Everything Ever Dropped In, kind: Resource, tags: [memory, not young]}
    struggles:
      - {name: Stairs and Ladders, note: Flippers, tags: [not climber, not nimble]}
      - {name: Fiddly Work, note: Has been trying to open one jar since 1987, tags: not handy}
  - name: Jackalope
    tags: not big
    strengths:
      - {name: Outruns a Pickup Truck, trick: Zero to Gone, kind: Super power, tags: fast}
      - {name: Mimics Any Voice, trick: Throws a Voice a Mile, kind: Supernatural gift, tags: sly}
      - {name: Antlers First, trick: Chrome Antler Tips, kind: Gear, tags: [fighter, brave]}
      - {name: Leaps a Barn, trick: Second Jump in Midair, kind: Super power, tags: [nimble, climber]}
      - {name: Digs In and Under, trick: Burrows All Over Town, kind: Resource, tags: stealthy}
    struggles:
      - {name: Holding Steady, note: Bolts when the toast pops up, tags: [not calm, not brave]}
      - {name: Heavy Lifting, note: The antlers are most of the weight, tags: not strong}
  - name: Yeti
    tags: [big, strong]
    strengths:
      - {name: Laughs at Blizzards, trick: Personal Snow Flurry, kind: Super power, tags: tough}
      - {name: Climbs Sheer Ice, trick: Yak-Wool Climbing Rope, kind: Gear, tags: climber}
      - {name: Never Misses with a Snowball, trick: Pocket Avalanche, kind: Super power, tags: fighter}
      - {name: Finds Lost Hikers, trick: A Saint Bernard Named Gus, kind: Contact, tags: navigator}
      - {name: Hugs Like a Warm Mattress, trick: Bottomless Pot of Butter Tea, kind: Gear, tags: strong}
    struggles:
      - {name: Warm Rooms, note: Wilts anywhere above the frozen foods aisle}
      - {name: First Impressions, note: 'One bad review, and it is "abominable" forever', tags: not charming}
  - name: Chupacabra
    strengths:
      - {name: Pounces from Nowhere, trick: Spring-Loaded Haunches, kind: Super power, tags: [stealthy, nimble]}
      - {name: Bristles Alarmingly, trick: Full Pincushion, kind: Super power, tags: scary}
      - {name: Tracks by Scent, trick: Smells Yesterday, kind: Supernatural gift, tags: [navigator, observant]}
      - {name: Squeezes Under Any Fence, trick: Folds Flat, kind: Super power, tags: nimble}
      - {name: Bites Through Anything, trick: Can-Opener Fangs, kind: Super power, tags: fighter}
    struggles:
      - {name: Farm Animals, note: "Lives on juice boxes now, but the goats remember", tags: not animals}
      - {name: Looking Innocent, note: Smile has too many points, tags: [not charming, not sly]}
  - name: Swamp Thingamajig
    strengths:
      - {name: Oozes Through Gaps, trick: Travels by Drainpipe, kind: Super power, tags: nimble}
      - {name: Lurks Underwater, trick: Lily-Pad Hat, kind: Gear, tags: [swimmer, stealthy]}
      - {name: Makes Plants Behave, trick: Instant Vines, kind: Supernatural gift}
      - {name: Too Squishy to Hurt, trick: Pulls Back Together, kind: Super power, tags: tough}
      - {name: Speaks Frog and Gator, trick: Big Doris the Alligator, kind: Contact, tags: animals}
    struggles:
      - {name: Staying Clean, note: "Leaves a trail, and things live in it", tags: not tidy}
      - {name: Electronics, note: Drips, tags: not techy}
  - name: Ghost
    tags: [not solid, not alive]
    strengths:
      - {name: Walks Through Walls, trick: Brings a Friend Through, kind: Supernatural gift, tags: stealthy}
      - {name: Fades from View, trick: Ordinary Bedsheet, kind: Gear, tags: stealthy}
      - {name: Rattles and Moans, trick: The Good Chains, kind: Gear, tags: [scary, loud]}
      - {name: Was There at the Time, trick: The Cemetery Book Club, kind: Contact, tags: memory}
      - {name: Floats the Furniture, trick: Poltergeist Tantrum, kind: Supernatural gift}
    struggles:
      - {name: Getting a Grip, note: Things tend to go straight through, tags: [not strong, not handy]}
      - {name: Modern Life, note: Keeps asking where the horse goes, tags: [not techy, not driver]}
  - name: Stranded Alien
    strengths:
      - {name: Improves Earth Gadgets, trick: Upgraded Toaster, kind: Gear, tags: [techy, handy]}
      - {name: Reads Surface Thoughts, trick: Speaks Mind to Mind, kind: Super power, tags: insight}
      - {name: Floats a Bicycle, trick: Antigravity Belt, kind: Gear, tags: climber}
      - {name: Heals with a Fingertip, trick: Warm Green Glow, kind: Super power}
      - {name: Does Math for Fun, trick: Mothership Help Desk, kind: Contact, tags: bookish}
    struggles:
      - {name: Earth Customs, note: "Greets the dog first, as the obvious leader", tags: [not polite, not charming]}
      - {name: Arm Wrestling and Such, note: Comes from a very low-gravity family, tags: [not strong, not fighter]}
  - name: Werewolf
    strengths:
      - {name: Follows Any Scent, trick: Nose-Clearing Peppermints, kind: Gear, tags: [navigator, observant]}
      - {name: Runs All Night, trick: Four-Paw Drive, kind: Super power, tags: [fast, tough]}
      - {name: Howls for Backup, trick: Every Dog in Town, kind: Contact, tags: [loud, leader]}
      - {name: Guards the Pack, trick: Full-Moon Fury, kind: Supernatural gift, tags: [fighter, brave]}
      - {name: Puppy-Dog Eyes, trick: The Head Tilt, kind: Super power, tags: charming}
    struggles:
      - {name: Staying on Task, note: Squirrel, tags: not patient}
      - {name: Fancy Occasions, note: Sheds on the guests and fears the silverware, tags: [not polite, not tidy]}
  - name: Scarecrow
    strengths:
      - {name: Scares More Than Crows, trick: Spare Pumpkin Head, kind: Gear, tags: scary}
      - {name: Stands Perfectly Still, trick: Swaps with Any Scarecrow, kind: Supernatural gift, tags: [patient, stealthy]}
      - {name: Falls Without Harm, trick: Bale of Fresh Stuffing, kind: Resource, tags: tough}
      - {name: Watches the Whole Horizon, trick: Crows on the Payroll, kind: Contact, tags: [observant, awake]}
      - {name: Never Lost in a Maze, trick: The Corn Steps Aside, kind: Supernatural gift, tags: navigator}
    struggles:
      - {name: Pushing and Shoving, note: "Weighs eleven pounds, hat included", tags: not strong}
      - {name: Keeping Cool Near Sparks, note: Leaves the room for birthday candles, tags: [not brave, not calm]}
  - name: Frogperson
    tags: swimmer
    strengths:
      - {name: Hops Over Houses, trick: Cannonball Landing, kind: Super power, tags: [nimble, climber]}
      - {name: Ten-Foot Tongue, trick: Snatches It Midair, kind: Super power, tags: handy}
      - {name: Sticks to Walls, trick: Strolls on Ceilings, kind: Super power, tags: climber}
      - {name: Owns the River, trick: Four Hundred Siblings, kind: Contact, tags: fast}
      - {name: Waves a Sparking Wand, trick: Rain on Request, kind: Supernatural gift}
    struggles:
      - {name: Whispering, note: Every third word is a croak, tags: [loud, not stealthy]}
      - {name: "Dry, Dusty Places", note: Goes crispy without a spray bottle, tags: not tough}
  - name: Park Ranger
    tags: navigator
    strengths:
      - {name: Knows the Backcountry, trick: Map with the Real Trails, kind: Gear, tags: navigator}
      - {name: Reasons with Bears, trick: Bear Number Forty-One, kind: Contact, tags: [animals, calm]}
      - {name: Voice of Authority, trick: The Hat, kind: Gear, tags: leader}
      - {name: Cliffside Rescues, trick: Truck Full of Ropes, kind: Gear, tags: [climber, brave]}
      - {name: Spots Smoke at Ten Miles, trick: The Old Fire Tower, kind: Resource, tags: observant}
    struggles:
      - {name: Bending the Rules, note: Once wrote a ticket to a beaver, tags: not sly}
      - {name: Crowds and Parties, note: Counts three people as a stampede, tags: not charming}
  - name: Diner Cook
    tags: cook
    strengths:
      - {name: Feeds Forty at Once, trick: Griddle Seasoned Since 1958, kind: Gear, tags: [cook, fast]}
      - {name: Deadeye with a Spatula, trick: Cast-Iron Skillet, kind: Gear, tags: [fighter, handy]}
      - {name: Gets Folks Talking, trick: Pie on the House, kind: Resource, tags: charming}
      - {name: Can Take the Heat, trick: Fireproof Apron, kind: Gear, tags: [tough, calm]}
      - {name: Remembers Every Order, trick: The Regular in Booth Six, kind: Contact, tags: memory}
    struggles:
      - {name: Being Tactful, note: Says everything like "order up", tags: [not polite, not charming]}
      - {name: Sneaking Up, note: Smells deliciously of onions, tags: not stealthy}
  - name: Librarian
    tags: bookish
    strengths:
      - {name: Looks It Up, trick: The Locked Basement Stacks, kind: Resource, tags: bookish}
      - {name: Silences a Room, trick: The Shush, kind: Supernatural gift, tags: scary}
      - {name: Walks Without a Sound, trick: Felt-Soled Loafers, kind: Gear, tags: stealthy}
      - {name: Tracks Down the Overdue, trick: Interlibrary Loan Network, kind: Contact, tags: [navigator, stubborn]}
      - {name: Drives the Bookmobile, trick: Turbocharged Bookmobile, kind: Gear, tags: driver}
    struggles:
      - {name: Shouting, note: Calls for help in a considerate murmur, tags: not loud}
      - {name: Roughing It, note: Has read a great deal about tents, tags: [not tough, indoors]}
  - name: Mail Carrier
    tags: navigator
    strengths:
      - {name: Knows Every Address, trick: Key to Every Gate, kind: Gear, tags: [navigator, memory]}
      - {name: Outruns Any Dog, trick: Decoy Sausage, kind: Gear, tags: fast}
      - {name: Neither Snow nor Rain, trick: All-Weather Shorts, kind: Gear, tags: tough}
      - {name: Guesses What Is in the Box, trick: One Shake Tells All, kind: Supernatural gift, tags: observant}
      - {name: Expected Everywhere, trick: Parcel That Needs Signing, kind: Gear, tags: charming}
    struggles:
      - {name: Animals, note: Even goldfish growl, tags: not animals}
      - {name: Improvising, note: The route is the route, tags: [not planner, stubborn]}
  - name: Deputy
    strengths:
      - {name: Talks Everybody Down, trick: Box of Fresh Doughnuts, kind: Resource, tags: [calm, charming]}
      - {name: Hot Pursuit, trick: The Town's Only Siren, kind: Gear, tags: driver}
      - {name: Reads a Crime Scene, trick: Mile of Yellow Tape, kind: Gear, tags: observant}
      - {name: Flying Tackle, trick: "Handcuffs, Key Somewhere", kind: Gear, tags: [fighter, strong]}
      - {name: Takes Charge of a Crowd, trick: Darlene on Dispatch, kind: Contact, tags: [leader, loud]}
    struggles:
      - {name: Spooky Places, note: "Will guard the car, in case it tries anything", tags: [not brave, not dark]}
      - {name: Paperwork, note: There is no box for "ate the gazebo", tags: [not bookish, not tidy]}
  - name: Radio Host
    strengths:
      - {name: Voice Like Warm Syrup, trick: Golden Microphone, kind: Gear, tags: charming}
      - {name: Gets the Real Story, trick: Long-Time Midnight Caller, kind: Contact, tags: insight}
      - {name: Boosts Any Signal, trick: The Tower on Bald Hill, kind: Resource, tags: techy}
      - {name: Wide Awake at 3 A.M., trick: Mug the Size of a Bucket, kind: Gear, tags: [awake, dark]}
      - {name: Does All the Sound Effects, trick: Suitcase of Noises, kind: Gear, tags: sly}
    struggles:
      - {name: Staying Silent, note: Cannot bear dead air, tags: [not stealthy, loud]}
      - {name: Running, note: Goes everywhere by swivel chair, tags: [not fast, not tough]}
  - name: Tow-Truck Driver
    tags: driver
    strengths:
      - {name: Hauls Anything Anywhere, trick: "Big Loretta, the Truck", kind: Gear, tags: strong}
      - {name: Sweet-Talks Engines, trick: One Good Thump, kind: Supernatural gift, tags: handy}
      - {name: Knows the Back Roads, trick: Truckers on Channel 19, kind: Contact, tags: navigator}
      - {name: Pops Any Lock, trick: Trusty Coat Hanger, kind: Gear, tags: handy}
      - {name: Steady in a Crisis, trick: Flares and a Warm Blanket, kind: Gear, tags: calm}
    struggles:
      - {name: Being Delicate, note: Puts a hook on it and pulls, tags: [not nimble, not polite]}
      - {name: Keeping Clean, note: "Signs everything with a thumbprint, by accident", tags: not tidy}
  - name: Scout Leader
    tags: leader
    strengths:
      - {name: Prepared for Anything, trick: Pocketknife with 61 Blades, kind: Gear, tags: planner}
      - {name: Gets Everyone in Line, trick: Ear-Splitting Whistle, kind: Gear, tags: [leader, loud]}
      - {name: Builds It from Sticks, trick: Troop 413, kind: Contact, tags: handy}
      - {name: Chilling Campfire Tales, trick: Flashlight Under the Chin, kind: Gear, tags: scary}
      - {name: Sells Cookies to Anyone, trick: Garage Full of Cookies, kind: Resource, tags: charming}
    struggles:
      - {name: Telling Lies, note: "Took an oath, and meant it", tags: not sly}
      - {name: Playing It Cool, note: "Has a song for this, with actions", tags: [not stealthy, not calm]}
  - name: Science Teacher
    tags: bookish
    strengths:
      - {name: Explains the Impossible, trick: Rolling Chalkboard, kind: Gear, tags: bookish}
      - {name: Makes Things Go Foom, trick: Key to the Supply Closet, kind: Resource}
      - {name: Eyes in the Back of the Head, trick: Mirrored Safety Goggles, kind: Gear, tags: observant}
      - {name: Heard Every Excuse, trick: Former Pupils Everywhere, kind: Contact, tags: [wary, insight]}
      - {name: Builds a Working Model, trick: Baking-Soda Volcano, kind: Gear, tags: [handy, techy]}
    struggles:
      - {name: Getting Out in Time, note: Just one more measurement, tags: [not fast, not wary]}
      - {name: Magic and Folklore, note: Marks curses down for not showing their work, tags: not mystic}
  - name: Garden Gnome
    tags: not big
    strengths:
      - {name: Freezes When Watched, trick: Turns to Solid Concrete, kind: Supernatural gift, tags: [stealthy, patient]}
      - {name: Makes Anything Grow, trick: Packet of Overnight Beans, kind: Gear}
      - {name: Hooks It from Afar, trick: Tiny Fishing Rod, kind: Gear, tags: handy}
      - {name: Tunnels Like a Mole, trick: The Actual Moles, kind: Contact}
      - {name: Sees All That Crosses a Lawn, trick: Plastic Flamingo Spy Ring, kind: Contact, tags: observant}
    struggles:
      - {name: Keeping Up, note: Four-inch legs, tags: not fast}
      - {name: Being Intimidating, note: The rosy cheeks are painted on, tags: not scary}

struggles:
  - {name: Parallel Parking, note: The town has moved the hydrant twice, tags: not driver}
  - {name: Remembering Directions, note: Turns left where the barn used to be, tags: [not navigator, not memory]}
  - {name: Deep Water, note: Wears floaties to the car wash, tags: not swimmer}
  - {name: Heights, note: Gets dizzy in thick socks, tags: not climber}
  - {name: Carrying a Tune, note: Was asked to mime in the town choir, tags: not musical}
  - {name: Cooking, note: The fire brigade knows the way by heart, tags: not cook}

tricks:
  - {name: Grandma's Secret Method, kind: Resource}
  - {name: Lucky Acorn, kind: Gear}
  - {name: Cousin Who Knows How, kind: Contact}
  - {name: Well-Thumbed Handbook, kind: Gear}
  - {name: Full-Moon Knack, kind: Supernatural gift}
