# Pulp mystery: fog, night trains, stolen jewels and everyone gathered in the library.
# The format is in docs/pregens.md.
game: bigfoot

descriptors:
  - name: Hard-Boiled
    tags: tough
    strengths:
      - {name: Takes a Punch, trick: Trench Coat Like a Tarpaulin, kind: Gear, tags: tough}
      - {name: Leans on a Witness, trick: The Long Silence, kind: Super power, tags: scary}
      - {name: Knows the Mean Streets, trick: Benny the Shoeshine, kind: Contact, tags: navigator}
      - {name: Trusts Nobody, trick: Gut That Is Never Wrong, kind: Supernatural gift, tags: wary}
      - {name: Solid Right Hook, trick: Roll of Nickels, kind: Gear, tags: fighter}
    struggles:
      - {name: Polite Chitchat, note: "The tea was weak, like an alibi", tags: [not polite, not charming]}
      - {name: Thinking Silently, note: "Narrates out loud, in the past tense", tags: [not stealthy, not sly]}
  - name: Debonair
    tags: [polite, charming]
    strengths:
      - {name: Charms the Whole Ballroom, trick: Perfect White Carnation, kind: Gear, tags: charming}
      - {name: Tangos Out of Trouble, trick: A Bandleader Who Takes Hints, kind: Contact, tags: nimble}
      - {name: Wins at Cards, trick: Monogrammed Fifth Ace, kind: Gear, tags: [sly, lucky]}
      - {name: Never Ruffled, trick: Evening Wear Under Everything, kind: Gear, tags: [calm, tidy]}
      - {name: Fences with an Umbrella, trick: Steel-Ribbed Umbrella, kind: Gear, tags: [fighter, handy]}
    struggles:
      - {name: Getting Dirty, note: "The sewer? In these shoes?", tags: not tough}
      - {name: Being Forgettable, note: Witnesses recall every button, tags: [not stealthy, showy]}
  - name: Absent-Minded
    tags: not memory
    strengths:
      - {name: Brilliant About Something Else, trick: Notes on a Shirt Cuff, kind: Gear, tags: bookish}
      - {name: Wanders Past the Guards, trick: Plainly Belongs Here, kind: Super power, tags: lucky}
      - {name: Has It in Some Pocket, trick: Coat of Thirty Pockets, kind: Gear}
      - {name: Forgets to Be Afraid, trick: A Devoted Housekeeper, kind: Contact, tags: [brave, calm]}
      - {name: Solves It by Accident, trick: "Wait, Say That Again", kind: Super power, tags: lucky}
    struggles:
      - {name: Names and Passwords, note: It was some kind of fish, tags: not memory}
      - {name: Noticing Danger, note: Thanked the kidnappers for the lift, tags: [not observant, not wary]}
  - name: Globe-Trotting
    tags: navigator
    strengths:
      - {name: Gets By in Twenty Languages, trick: Phrase Book with a Dart in It, kind: Gear, tags: charming}
      - {name: Saw One Like It in Lisbon, trick: Steamer Trunk of Curios, kind: Gear, tags: memory}
      - {name: Knows Every Timetable, trick: Porters on Every Line, kind: Contact, tags: [navigator, planner]}
      - {name: "Rides Camel, Yak or Tram", trick: Open Ticket to Anywhere, kind: Resource, tags: [driver, animals]}
      - {name: Has Had Every Fever, trick: Flask of Dreadful Tonic, kind: Gear, tags: tough}
    struggles:
      - {name: Questioning a Witness, note: Which brings to mind a night in Valparaíso, tags: [not leader, not insight]}
      - {name: Staying Awake, note: Body is still on Singapore time, tags: not awake}
  - name: Masked
    strengths:
      - {name: Swoops from Rooftops, trick: Cape with Ribs, kind: Gear, tags: [climber, nimble]}
      - {name: Strikes Fear into Crooks, trick: Laugh from Everywhere at Once, kind: Super power, tags: scary}
      - {name: Gone When You Turn Around, trick: Smoke Pellets, kind: Gear, tags: stealthy}
      - {name: "Biff, Sock and Pow", trick: An Overeager Sidekick, kind: Contact, tags: fighter}
      - {name: Leads a Double Life, trick: Lair Behind the Bookcase, kind: Resource, tags: sly}
    struggles:
      - {name: Dealing with Officials, note: Cannot show any identification, tags: [not polite, not charming]}
      - {name: Seeing to the Sides, note: The eyeholes are a work in progress, tags: not observant}
  - name: Penniless
    tags: not rich
    strengths:
      - {name: Talks Up a Free Dinner, trick: One Excellent Suit, kind: Gear, tags: charming}
      - {name: Dodges the Landlady, trick: Every Fire Escape in Town, kind: Resource, tags: stealthy}
      - {name: Mends and Makes Do, trick: "String, Gum and a Hatpin", kind: Gear, tags: handy}
      - {name: Hops a Moving Train, trick: A Soft-Hearted Conductor, kind: Contact, tags: [nimble, fast]}
      - {name: Spots a Dropped Dime, trick: Uncle Sol at the Pawnshop, kind: Contact, tags: observant}
    struggles:
      - {name: Impressing the Rich, note: Pockets the bread rolls, tags: [not tidy, not polite]}
      - {name: Refusing a Shady Offer, note: 'Did somebody say "expenses"?', tags: [not wary, not stubborn]}
  - name: Millionaire
    tags: rich
    strengths:
      - {name: Makes a Generous Offer, trick: Checkbook in a Holster, kind: Gear, tags: rich}
      - {name: Member of Every Club, trick: Golfs with the Commissioner, kind: Contact, tags: charming}
      - {name: Knows Real from Paste, trick: Diamond-Rimmed Loupe, kind: Gear, tags: observant}
      - {name: Collects Fast Machines, trick: "A Zeppelin, Somewhere", kind: Resource, tags: driver}
      - {name: Acts Like the Owner, trick: Turns Out to Be the Owner, kind: Resource, tags: leader}
    struggles:
      - {name: Everyday Life, note: "How much can a bus cost, to buy?", tags: [not handy, not cook]}
      - {name: Roughing It, note: Once endured a hotel with no orchestra, tags: not tough}
  - name: Eagle-Eyed
    tags: observant
    strengths:
      - {name: Spots the One Wrong Detail, trick: Enormous Magnifying Glass, kind: Gear}
      - {name: Reads Lips Across a Room, trick: Opera Glasses, kind: Gear}
      - {name: Photographic Memory, trick: Walks Back Through the Scene, kind: Super power, tags: memory}
      - {name: Never Misses a Throw, trick: Weighted Bowler Hat, kind: Gear, tags: fighter}
      - {name: Sees Through Disguises, trick: Never Forgets an Ear, kind: Super power, tags: [wary, insight]}
    struggles:
      - {name: Tact, note: Compliments people on their new wig, tags: [not polite, not charming]}
      - {name: Keeping Up a Chase, note: "Hold on, that is an unusual ash", tags: not fast}
  - name: Fast-Talking
    tags: charming
    strengths:
      - {name: Baffles a Doorman, trick: Fistful of Business Cards, kind: Gear, tags: sly}
      - {name: Wisecracks Under Pressure, trick: Always Gets the Last Word, kind: Super power, tags: calm}
      - {name: Trips Up a Liar, trick: Ten Questions in One Breath, kind: Super power, tags: insight}
      - {name: Sells Any Scheme, trick: A Cousin in Every Racket, kind: Contact, tags: charming}
      - {name: Impersonates Anyone by Phone, trick: Mabel at the Switchboard, kind: Contact, tags: sly}
    struggles:
      - {name: Keeping Mum, note: "Hides in the wardrobe, commenting", tags: [not stealthy, not patient]}
      - {name: Listening, note: Was busy preparing the next remark, tags: [not observant, not insight]}
  - name: Haunted
    tags: mystic
    strengths:
      - {name: Gets Tips from the Departed, trick: Late Great-Uncle Ambrose, kind: Contact, tags: mystic}
      - {name: Feels a Chill Near Clues, trick: Breath Fogs at a Lie, kind: Supernatural gift, tags: observant}
      - {name: Past Being Frightened, trick: Candle That Never Blows Out, kind: Gear, tags: [brave, calm]}
      - {name: Doors Creak Open Unasked, trick: A Helpful Poltergeist, kind: Supernatural gift}
      - {name: Gives People the Shivers, trick: The Portraits Turn to Look, kind: Supernatural gift, tags: scary}
    struggles:
      - {name: Seeming Normal, note: Keeps telling the hatstand to hush, tags: not charming}
      - {name: Staying Alert, note: Somebody drags chains about all night, tags: not awake}
  - name: Daredevil
    tags: [brave, climber]
    strengths:
      - {name: Walks on Wings and Ledges, trick: Silk Parachute, kind: Gear, tags: [climber, nimble]}
      - {name: Takes Corners on Two Wheels, trick: Motorcycle and Sidecar, kind: Gear, tags: driver}
      - {name: Crashes Through Skylights, trick: Padded Leather Jacket, kind: Gear, tags: tough}
      - {name: Goes Over the Falls, trick: Custom-Built Barrel, kind: Gear, tags: swimmer}
      - {name: Holds a Crowd Breathless, trick: A Shameless Promoter, kind: Contact, tags: showy}
    struggles:
      - {name: Stakeouts, note: It has been four whole minutes, tags: not patient}
      - {name: Taking the Safe Way, note: "There were stairs?", tags: [not wary, not planner]}
  - name: Mild-Mannered
    tags: [polite, not scary, not loud]
    strengths:
      - {name: Instantly Forgotten, trick: "Gray Hat, Gray Coat", kind: Gear, tags: stealthy}
      - {name: People Just Confide, trick: Bag of Peppermints, kind: Gear, tags: insight}
      - {name: Reads the Small Print, trick: A Friend in Public Records, kind: Contact, tags: [bookish, patient]}
      - {name: Astonishing When Roused, trick: Takes Off the Spectacles, kind: Super power, tags: fighter}
      - {name: Apologizes Past Any Guard, trick: An Important-Looking Parcel, kind: Gear, tags: charming}
    struggles:
      - {name: Making a Scene, note: Would hate to bother anyone about the fire, tags: [not loud, not showy]}
      - {name: Taking Charge, note: "No, no, after you", tags: not leader}
  - name: Notorious
    strengths:
      - {name: Name Opens Shady Doors, trick: "Big Sal, Who Runs the Docks", kind: Contact, tags: scary}
      - {name: Knows How the Job Was Done, trick: Scrapbook of Perfect Crimes, kind: Resource, tags: planner}
      - {name: Slips Any Handcuffs, trick: Lockpick in a Hollow Heel, kind: Gear, tags: handy}
      - {name: Airtight Alibis, trick: A Very Expensive Lawyer, kind: Contact, tags: sly}
      - {name: Spots a Tail at Once, trick: Rearview Spectacles, kind: Gear, tags: [observant, wary]}
    struggles:
      - {name: Talking to the Police, note: Gets arrested on general principle, tags: [not charming, not polite]}
      - {name: Going Unrecognized, note: Hangs in every post office, tags: not stealthy}
  - name: Plucky
    tags: brave
    strengths:
      - {name: Never Says Die, trick: Lucky Decoder Ring, kind: Gear, tags: [stubborn, tough]}
      - {name: Shins Up Drainpipes, trick: Rubber-Soled Shoes, kind: Gear, tags: climber}
      - {name: Wriggles Out of Ropes, trick: Scraps the Terrier, kind: Contact, tags: nimble}
      - {name: Bucks Everybody Up, trick: Sandwiches for All, kind: Resource, tags: [leader, cheerful]}
      - {name: Kicks a Villain's Shin, trick: Hockey Stick, kind: Gear, tags: fighter}
    struggles:
      - {name: Waiting for Backup, note: Just a quick look in the abandoned mill, tags: [not patient, not wary]}
      - {name: Looking Dangerous, note: Gets patted on the head by henchmen, tags: not scary}
  - name: Jittery
    tags: not calm
    strengths:
      - {name: Hears Every Creak, trick: Hair Stands Up Early, kind: Super power, tags: observant}
      - {name: Off Like a Starting Pistol, trick: Well-Worn Running Shoes, kind: Gear, tags: fast}
      - {name: Has Counted the Exits, trick: Rope Ladder in a Briefcase, kind: Gear, tags: [planner, wary]}
      - {name: Faints onto Secret Levers, trick: Uncanny Aim When Swooning, kind: Supernatural gift, tags: lucky}
      - {name: Scream That Fetches Help, trick: Shatters Glass, kind: Super power, tags: loud}
    struggles:
      - {name: Dark Cellars, note: Will hold the coats, tags: [not brave, not dark]}
      - {name: Keeping a Straight Face, note: Confesses to things nobody did, tags: not sly}
  - name: Scholarly
    tags: bookish
    strengths:
      - {name: Cracks Any Cipher, trick: Pocket Cipher Wheel, kind: Gear}
      - {name: Lives in the Archives, trick: Key to the Museum Basement, kind: Resource, tags: patient}
      - {name: Knows Rare Poisons, trick: Test Tubes in a Cigar Case, kind: Gear, tags: memory}
      - {name: Exposes a Forgery, trick: A Rival Who Must Be Right, kind: Contact, tags: observant}
      - {name: Lectures Guards to Sleep, trick: Two Hundred Lantern Slides, kind: Gear}
    struggles:
      - {name: Fisticuffs, note: "Has read the rules of boxing, in Latin", tags: [not fighter, not strong]}
      - {name: Street Talk, note: Asks to be taken to the large cheese, tags: [not charming, not sly]}
  - name: Glamorous
    tags: showy
    strengths:
      - {name: Makes an Entrance, trick: Twelve Feet of Feather Boa, kind: Gear, tags: charming}
      - {name: Past Any Velvet Rope, trick: Every Headwaiter in Town, kind: Contact, tags: rich}
      - {name: Wizard with Makeup, trick: Bottomless Vanity Case, kind: Gear, tags: sly}
      - {name: Knows Who Is Seeing Whom, trick: A Gossip Columnist, kind: Contact, tags: [insight, memory]}
      - {name: Freezes with a Glance, trick: Lowers the Dark Glasses, kind: Super power, tags: scary}
    struggles:
      - {name: Slipping Away, note: Flashbulbs follow everywhere, tags: not stealthy}
      - {name: Running, note: These shoes are for arriving in, tags: not fast}
  - name: Two-Fisted
    tags: [fighter, brave]
    strengths:
      - {name: Takes On Three at Once, trick: The Old One-Two, kind: Super power}
      - {name: Shoulders Down Doors, trick: Takes the Frame Along Too, kind: Super power, tags: strong}
      - {name: Up at the Count of Nine, trick: Emergency Beefsteak, kind: Gear, tags: tough}
      - {name: Respected on the Docks, trick: The Gang at Murphy's Gym, kind: Contact, tags: scary}
      - {name: Hangs On by the Fingertips, trick: Unbreakable Suspenders, kind: Gear, tags: climber}
    struggles:
      - {name: Puzzles, note: Solved the puzzle box with a heel, tags: [not bookish, not patient]}
      - {name: Holding Their Temper, note: Say that again. Go on, tags: [not calm, not polite]}
  - name: Nocturnal
    tags: dark
    strengths:
      - {name: Sees by Streetlight, trick: Eyes Like a Cat's, kind: Super power, tags: observant}
      - {name: Outlasts Any Stakeout, trick: Thermos of Black Coffee, kind: Gear, tags: [patient, awake]}
      - {name: Knows the Night Shift, trick: The Four O'Clock Milkman, kind: Contact, tags: charming}
      - {name: One with the Fog, trick: Fog Arrives on Cue, kind: Supernatural gift, tags: stealthy}
      - {name: Crosses Town by Rooftop, trick: A Parliament of Alley Cats, kind: Contact, tags: [climber, navigator]}
    struggles:
      - {name: Broad Daylight, note: "Who left that thing on?", tags: not observant}
      - {name: Winning Over Witnesses, note: Comes calling at three in the morning, tags: [not polite, not charming]}
  - name: Amnesiac
    tags: not memory
    strengths:
      - {name: Surprising Hidden Skills, trick: Apparently Speaks Hungarian, kind: Super power, tags: lucky}
      - {name: Hands Remember How to Fight, trick: "Where Did That Come From?", kind: Super power, tags: fighter}
      - {name: Nothing to Give Away, trick: Mind Like a Blank Page, kind: Supernatural gift, tags: calm}
      - {name: Sees It with Fresh Eyes, trick: A Sudden Flashback, kind: Supernatural gift, tags: observant}
      - {name: Greeted Warmly by Strangers, trick: Key to Locker 114, kind: Gear, tags: charming}
    struggles:
      - {name: Remembering, note: Got the name from a coat label, tags: not memory}
      - {name: Telling Friend from Foe, note: "Have we met? Did it go well?", tags: [not insight, not wary]}
  - name: Meticulous
    tags: tidy
    strengths:
      - {name: Plans to the Second, trick: Swiss Stopwatch, kind: Gear, tags: planner}
      - {name: Dusts for Prints, trick: Evidence Kit in Calfskin, kind: Gear, tags: observant}
      - {name: Has It on File, trick: Nine Thousand Index Cards, kind: Resource, tags: [memory, bookish]}
      - {name: Leaves No Trace, trick: Fresh Pair of Gloves, kind: Gear, tags: stealthy}
      - {name: Defuses It Neatly, trick: Silver Nail Scissors, kind: Gear, tags: [handy, calm]}
    struggles:
      - {name: Improvising, note: This was not on the schedule, tags: [not sly, not lucky]}
      - {name: Mud and Mess, note: Goes back to wipe feet during a chase, tags: not tough}
  - name: Melodramatic
    tags: showy
    strengths:
      - {name: Steals Any Scene, trick: Lightning at the Right Moment, kind: Supernatural gift, tags: loud}
      - {name: Weeps on Cue, trick: Onion in a Handkerchief, kind: Gear, tags: sly}
      - {name: Plays Dead Magnificently, trick: Bottle of Stage Ketchup, kind: Gear, tags: sly}
      - {name: Accuses with a Flourish, trick: The Pointing Finger, kind: Super power, tags: scary}
      - {name: Knows a Ham from a Liar, trick: An Out-of-Work Theater Troupe, kind: Contact, tags: insight}
    struggles:
      - {name: Staying Calm, note: Took to bed for a week over a lost glove, tags: not calm}
      - {name: Whispering, note: Can be heard in the back row, tags: not stealthy}

nouns:
  - name: Private Eye
    tags: observant
    strengths:
      - {name: Tails a Suspect, trick: Hat with a Very Low Brim, kind: Gear, tags: stealthy}
      - {name: Asks the Awkward Question, trick: Just One More Thing, kind: Super power, tags: insight}
      - {name: Searches a Room in a Minute, trick: Pencil for Shading Notepads, kind: Gear, tags: observant}
      - {name: Opens Doors After Hours, trick: Ring of Skeleton Keys, kind: Gear, tags: handy}
      - {name: Gathers Everyone and Explains, trick: An Old Pal on the Force, kind: Contact, tags: leader}
    struggles:
      - {name: Respecting Authority, note: Has been thrown off cases in nine precincts, tags: not polite}
      - {name: Doubting a Sob Story, note: Falls for it every single time, tags: not wary}
  - name: Reporter
    strengths:
      - {name: Nose for a Story, trick: A Tipster Called Sparrow, kind: Contact, tags: observant}
      - {name: Barges In Anywhere, trick: Press Card in the Hatband, kind: Gear, tags: brave}
      - {name: Gets the Quote, trick: Tomorrow's Front Page, kind: Resource, tags: charming}
      - {name: Snaps It Just in Time, trick: Blinding Flash Camera, kind: Gear, tags: fast}
      - {name: Digs Through Back Issues, trick: Old Ned in the Clippings Room, kind: Contact, tags: bookish}
    struggles:
      - {name: Keeping It Off the Record, note: It is already at the printer, tags: not sly}
      - {name: Backing Away from Danger, note: "Could the gorilla move a little to the left?", tags: not wary}
  - name: Butler
    tags: polite
    strengths:
      - {name: Appears Without a Sound, trick: The Servants' Passages, kind: Resource, tags: stealthy}
      - {name: Anticipates Every Need, trick: It Is Already on the Tray, kind: Gear, tags: [planner, insight]}
      - {name: Shows Ruffians the Door, trick: Solid Silver Salver, kind: Gear, tags: fighter}
      - {name: Knows the Family Secrets, trick: The Below-Stairs Grapevine, kind: Contact, tags: memory}
      - {name: Crushing Little Cough, trick: '"Will That Be All?"', kind: Super power, tags: scary}
    struggles:
      - {name: Looking Innocent, note: Everyone always assumes the butler did it, tags: [not charming, not sly]}
      - {name: Undignified Haste, note: One does not run. One proceeds, tags: not fast}
  - name: Aviator
    tags: [driver, climber]
    strengths:
      - {name: Flies Anything with Wings, trick: Patched Yellow Biplane, kind: Gear}
      - {name: Navigates by Railway Lines, trick: Map Printed on a Silk Scarf, kind: Gear, tags: navigator}
      - {name: Repairs It in Midair, trick: Baling Wire and Chewing Gum, kind: Gear, tags: handy}
      - {name: Spots It from Above, trick: Tinted Flying Goggles, kind: Gear, tags: observant}
      - {name: Walks Away from Landings, trick: Friends at Every Airstrip, kind: Contact, tags: [tough, lucky]}
    struggles:
      - {name: Tunnels and Cellars, note: Likes a ceiling of ten thousand feet, tags: [not dark, not calm]}
      - {name: Speaking Softly, note: Still shouting over the engine, tags: [loud, not stealthy]}
  - name: Stage Magician
    strengths:
      - {name: Quicker Than the Eye, trick: Sleeves of Great Capacity, kind: Gear, tags: handy}
      - {name: Escapes from Anything, trick: Key Hidden in a Curl, kind: Gear, tags: nimble}
      - {name: Look Over There!, trick: Six Well-Trained Doves, kind: Contact, tags: [sly, showy]}
      - {name: Knows How the Trick Is Done, trick: Warehouse of Trick Cabinets, kind: Resource, tags: observant}
      - {name: You Are Getting Sleepy, trick: Swinging Pocket Watch, kind: Gear}
    struggles:
      - {name: Doing It the Simple Way, note: Cannot hand over a key without a drumroll, tags: [not fast, not stealthy]}
      - {name: Finding the Right Pocket, note: "Reaches for the clue, produces a rabbit", tags: [not tidy, not planner]}
  - name: Archaeologist
    tags: bookish
    strengths:
      - {name: Reads Ancient Warnings, trick: Father's Field Journal, kind: Gear, tags: bookish}
      - {name: Steps Around the Trap, trick: Idol-Weight Bag of Sand, kind: Gear, tags: [observant, nimble]}
      - {name: Swings Across Chasms, trick: Trusty Coil of Rope, kind: Gear, tags: climber}
      - {name: Digs in the Right Place, trick: Half of a Medallion, kind: Gear, tags: navigator}
      - {name: Outruns Boulders, trick: Hat That Always Comes Back, kind: Gear, tags: fast}
    struggles:
      - {name: Creepy-Crawlies, note: "Why is it always centipedes?", tags: [not animals, not calm]}
      - {name: Anything Modern, note: Loses interest after the Bronze Age, tags: [not techy, not driver]}
  - name: Jazz Singer
    tags: musical
    strengths:
      - {name: Holds the Room Spellbound, trick: The Slow Number, kind: Supernatural gift, tags: [charming, showy]}
      - {name: Watches from the Bandstand, trick: The Boys in the Band, kind: Contact, tags: observant}
      - {name: Hears a False Note in a Story, trick: Perfect Pitch, kind: Super power, tags: insight}
      - {name: Hits the High Note, trick: "Goodbye, Chandelier", kind: Super power, tags: loud}
      - {name: Improvises Anything, trick: Back Room at the Blue Heron, kind: Resource, tags: sly}
    struggles:
      - {name: Early Starts, note: "There is a nine in the morning now?", tags: not awake}
      - {name: Keeping Quiet, note: Hums while hiding, tags: not stealthy}
  - name: Cat Burglar
    tags: stealthy
    strengths:
      - {name: Climbs Like Ivy, trick: Silk Line and Padded Hook, kind: Gear, tags: climber}
      - {name: Sweet-Talks a Safe, trick: Doctor's Stethoscope, kind: Gear, tags: handy}
      - {name: Never Wakes the Dog, trick: Velvet Slippers, kind: Gear, tags: stealthy}
      - {name: Limbos Under Tripwires, trick: Puff of Face Powder, kind: Gear, tags: nimble}
      - {name: Knows Every Famous Jewel, trick: "Madame Zed, Dealer in Things", kind: Contact, tags: memory}
    struggles:
      - {name: Leaving It There, note: It was practically begging to come along, tags: not patient}
      - {name: A Fair Fight, note: Has always been elsewhere by then, tags: [not fighter, not strong]}
  - name: Cabbie
    tags: driver
    strengths:
      - {name: Follows That Car, trick: Checker Cab with Extra Gears, kind: Gear}
      - {name: Knows Every Alley, trick: Shortcut Through the Laundry, kind: Resource, tags: navigator}
      - {name: Had Them in the Back Once, trick: Every Cab Rank in the City, kind: Contact, tags: memory}
      - {name: Chats It Out of Them, trick: Well-Angled Mirror, kind: Gear, tags: charming}
      - {name: Stops Traffic with a Whistle, trick: Horn Off an Ocean Liner, kind: Gear, tags: loud}
    struggles:
      - {name: Keeping Opinions Private, note: And another thing about the mayor, tags: [not polite, not sly]}
      - {name: Chases on Foot, note: Has not walked a block since 1926, tags: not fast}
  - name: Inventor
    tags: [techy, handy]
    strengths:
      - {name: Builds It Overnight, trick: Workshop Over the Laundry, kind: Resource, tags: handy}
      - {name: Understands Death Rays, trick: Polarity Reverser, kind: Gear, tags: techy}
      - {name: Has a Prototype for That, trick: Mostly Tested Rocket Pack, kind: Gear, tags: planner}
      - {name: Listens In by Wireless, trick: Radio Wristwatch, kind: Gear, tags: [techy, observant]}
      - {name: Makes Sparks Fly, trick: Pocket Lightning Coil, kind: Gear, tags: fighter}
    struggles:
      - {name: Inspiring Confidence, note: Says "stand well back" too often, tags: [not leader, not charming]}
      - {name: Leaving It Unimproved, note: The doorbell now has a blast radius, tags: [not patient, not wary]}
  - name: Medium
    tags: mystic
    strengths:
      - {name: Holds a Real Séance, trick: A Chatty Roman Centurion, kind: Contact}
      - {name: Reads an Object's Past, trick: One Touch Tells the Tale, kind: Supernatural gift}
      - {name: Reads the Living Even Better, trick: Well-Thumbed Tarot Deck, kind: Gear, tags: insight}
      - {name: Fakes a Fine Haunting, trick: Cheesecloth and Fishing Line, kind: Gear, tags: [sly, scary]}
      - {name: Dowses for What Is Lost, trick: Crystal Pendulum, kind: Gear, tags: navigator}
    struggles:
      - {name: Hard Evidence, note: The court will not hear from the centurion, tags: [not bookish, not techy]}
      - {name: Moving Quietly, note: Forty bangles, tags: not stealthy}
  - name: Prizefighter
    tags: [fighter, strong]
    strengths:
      - {name: Knockout Punch, trick: Lucky Horseshoe Gloves, kind: Gear, tags: [fighter, strong]}
      - {name: Fancy Footwork, trick: Never Where the Punch Lands, kind: Super power, tags: nimble}
      - {name: Goes Fifteen Rounds, trick: "Pops, the Corner Man", kind: Contact, tags: tough}
      - {name: Sees the Move Coming, trick: Reads the Shoulders, kind: Super power, tags: insight}
      - {name: Everybody Loves the Champ, trick: Championship Belt, kind: Gear, tags: charming}
    struggles:
      - {name: Fiddly Things, note: Might as well leave the gloves on, tags: not handy}
      - {name: Long Words, note: Took "accessory" as a compliment, tags: not bookish}
  - name: Novelist
    strengths:
      - {name: Guesses the Twist, trick: Wrote This in Chapter Nine, kind: Super power, tags: insight}
      - {name: Knows Forty Ways It Was Done, trick: Alarming Research Library, kind: Resource, tags: bookish}
      - {name: Invents a Story on the Spot, trick: Portable Typewriter, kind: Gear, tags: sly}
      - {name: Snoops in the Name of Research, trick: A Police Chief Who Is a Fan, kind: Contact, tags: observant}
      - {name: Invited to Every Manor, trick: Signed First Editions, kind: Gear, tags: charming}
    struggles:
      - {name: Real Danger, note: It is much louder than on paper, tags: [not brave, not fighter]}
      - {name: Spotting the Obvious, note: Suspects a twin. Always suspects a twin, tags: not observant}
  - name: Inspector
    tags: observant
    strengths:
      - {name: Takes Charge of the Scene, trick: Well-Polished Badge, kind: Gear, tags: leader}
      - {name: Picks Apart an Alibi, trick: Little Black Notebook, kind: Gear, tags: [wary, insight]}
      - {name: Plods Until It Is Solved, trick: Constable Dobbs, kind: Contact, tags: [patient, stubborn]}
      - {name: Collars a Crook, trick: Whistle That Brings Ten More, kind: Gear, tags: fighter}
      - {name: Knows Every Crook in Town, trick: The Rogues' Gallery, kind: Resource, tags: memory}
    struggles:
      - {name: Going Undercover, note: The boots give it away, tags: [not sly, not stealthy]}
      - {name: Leaps of Imagination, note: Would like to arrest the nearest gardener, tags: [not mystic, not lucky]}
  - name: Newsie
    tags: young
    strengths:
      - {name: Darts Through Crowds, trick: Roller Skates, kind: Gear, tags: [fast, nimble]}
      - {name: Sees All from the Corner, trick: Every Kid on Every Corner, kind: Contact, tags: observant}
      - {name: Extra! Extra!, trick: A Headline Made to Order, kind: Resource, tags: loud}
      - {name: Deadeye with a Rolled Paper, trick: The Sunday Edition, kind: Gear, tags: fighter}
      - {name: Knows the Gaps in Every Fence, trick: Clubhouse Under the Pier, kind: Resource, tags: navigator}
    struggles:
      - {name: Being Let In, note: "Scram, kid", tags: [not polite, not rich]}
      - {name: Driving, note: Cannot see over the wheel, tags: not driver}
  - name: Spy
    tags: sly
    strengths:
      - {name: Master of Disguise, trick: Suitcase of Noses, kind: Gear, tags: sly}
      - {name: Photographs the Plans, trick: Camera in a Compact, kind: Gear, tags: stealthy}
      - {name: Codes and Dead Drops, trick: A Man Feeding the Ducks, kind: Contact, tags: bookish}
      - {name: One Discreet Chop, trick: Sleeping-Gas Fountain Pen, kind: Gear, tags: fighter}
      - {name: Crosses Any Border, trick: Seven Passports, kind: Resource, tags: navigator}
    struggles:
      - {name: Giving a Straight Answer, note: "Asked about lunch, says the geese fly at dawn", tags: [not charming, not leader]}
      - {name: Trusting the Team, note: Has a file on the dog, tags: [not insight, wary]}
  - name: Doctor
    strengths:
      - {name: Stitches and Splints, trick: Black Leather Bag, kind: Gear, tags: handy}
      - {name: Reads a Bruise Like a Book, trick: A Cheerful Coroner, kind: Contact, tags: observant}
      - {name: "Let Me Through, Please", trick: "Stethoscope, Worn Prominently", kind: Gear, tags: leader}
      - {name: Names the Poison, trick: Cabinet of Antidotes, kind: Resource, tags: bookish}
      - {name: Calms Any Panic, trick: Smelling Salts, kind: Gear, tags: [calm, charming]}
    struggles:
      - {name: Passing a Message, note: The last prescription was sent to the codebreakers, tags: not tidy}
      - {name: Rough Stuff, note: Stops to treat the henchmen, tags: not fighter}
  - name: Sea Captain
    tags: swimmer
    strengths:
      - {name: Steers Through Any Storm, trick: The Tramp Steamer Marigold, kind: Gear, tags: [driver, navigator]}
      - {name: Foghorn Voice, trick: "Nautical Insults, All Clean", kind: Super power, tags: [loud, leader]}
      - {name: Hauls and Knots, trick: Boat Hook, kind: Gear, tags: [strong, handy]}
      - {name: Swims Like a Seal, trick: Cork-Lined Pea Coat, kind: Gear, tags: swimmer}
      - {name: Knows Every Harbor's Secrets, trick: A Crew of Loyal Rascals, kind: Contact, tags: memory}
    struggles:
      - {name: Dry Land, note: It keeps holding still, tags: not nimble}
      - {name: Drawing Rooms, note: Calls the duchess "shipmate", tags: not polite}
  - name: Con Artist
    tags: sly
    strengths:
      - {name: Sells the Same Bridge Twice, trick: Handsomely Printed Deeds, kind: Gear, tags: charming}
      - {name: Picks the Perfect Mark, trick: A Shill in Every Crowd, kind: Contact, tags: insight}
      - {name: Passes for Nobility, trick: An Invented Duchy, kind: Resource, tags: polite}
      - {name: Makes the Switch, trick: Identical Briefcase, kind: Gear, tags: handy}
      - {name: Knows When to Leave, trick: Ticket for the Midnight Train, kind: Resource, tags: [fast, wary]}
    struggles:
      - {name: Telling the Truth, note: It comes out sounding so unlikely, tags: not leader}
      - {name: Honest Toil, note: Had a blister once, tags: [not strong, not tough]}
  - name: Village Busybody
    tags: not young
    strengths:
      - {name: Knew Someone Just Like That, trick: Sixty Years of Village Gossip, kind: Resource, tags: [insight, memory]}
      - {name: Seems Perfectly Harmless, trick: Bag of Knitting, kind: Gear, tags: sly}
      - {name: Extracts the Truth Over Tea, trick: Irresistible Seed Cake, kind: Gear, tags: charming}
      - {name: Swings a Loaded Handbag, trick: Handbag with a Flatiron in It, kind: Gear, tags: fighter}
      - {name: "Sit Up Straight, Young Man", trick: A Nephew at the Ministry, kind: Contact, tags: [scary, leader]}
    struggles:
      - {name: Chases, note: "You run along, dear", tags: not fast}
      - {name: Climbing In and Out, note: Not with this hip, tags: [not climber, not nimble]}
  - name: Bloodhound
    tags: animals
    strengths:
      - {name: Follows a Week-Old Scent, trick: Smells a Guilty Conscience, kind: Super power, tags: navigator}
      - {name: Digs Up the Evidence, trick: Things Buried for Later, kind: Resource, tags: observant}
      - {name: "Mournful, Melting Eyes", trick: The Butcher on Fifth Street, kind: Contact, tags: charming}
      - {name: Hangs On to a Trouser Leg, trick: Goes Completely Limp, kind: Super power, tags: [fighter, stubborn]}
      - {name: Nobody Suspects the Dog, trick: The Twilight Howling Chain, kind: Contact, tags: stealthy}
    struggles:
      - {name: Being Taken Seriously, note: 'Explains the whole case, and is told "good dog"', tags: [not leader, not scary]}
      - {name: Doorknobs, note: The one foe that has never been beaten, tags: not handy}
  - name: Bellhop
    strengths:
      - {name: Has the Passkey, trick: Key to Every Room, kind: Gear, tags: handy}
      - {name: Carries Nine Suitcases, trick: Runaway Luggage Cart, kind: Gear, tags: strong}
      - {name: Sizes Up a Guest, trick: A Peek at the Register, kind: Resource, tags: [insight, observant]}
      - {name: Up the Back Stairs in a Flash, trick: The Dumbwaiter, kind: Resource, tags: fast}
      - {name: Can Get Anything by Midnight, trick: The League of Concierges, kind: Contact, tags: charming}
    struggles:
      - {name: Refusing a Request, note: Helped the thieves out with the safe, tags: [not scary, not stubborn]}
      - {name: Ignoring a Bell, note: Shouts "Coming!" from any hiding place, tags: [not stealthy, not patient]}

struggles:
  - {name: Driving, note: Regards the brake as an admission of defeat, tags: not driver}
  - {name: Disguises, note: The mustache always ends up in the soup, tags: not sly}
  - {name: Heights, note: "Why does it always end on a clock tower?", tags: not climber}
  - {name: Remembering Faces, note: "The suspect had, on the whole, a head", tags: [not memory, not observant]}
  - {name: Swimming, note: Keeps well away from the end of the pier, tags: not swimmer}
  - {name: Guard Dogs, note: They can tell, tags: not animals}

tricks:
  - {name: Friend Who Owes a Favor, kind: Contact}
  - {name: Lucky Cufflinks, kind: Gear}
  - {name: Notebook of Old Cases, kind: Resource}
  - {name: Sudden Hunch, kind: Supernatural gift}
  - {name: Just the Right Tool, kind: Gear}
