# How sign-up forms are worded in English. These phrases apply to every form, beside those of its own language.
# Case, accents and punctuation do not matter. `allerg*` is any word that starts so, and `who are they?` ends a question.

# By a key of a character: the phrases that ask for it. The longest that fits decides.
asks:
  name: [character name, character first name, character last name, character full name, name of your character,
    name of character, name your character, name for your character, character called, call your character, their name,
    they called]
  player: [your name, full name, real name, real life name, legal name, preferred name, first name, given name, last name,
    family name, surname, student name, child name, kid name, camper name, attendee name, participant name, player name,
    guest name, who are you, call you]
  table: [which table]
  notes: [backstory, back story, character look like, they look like, about your character, catchphrase]
  large_print: [large print, larger print, large type, large text, larger text, big print, bigger print, large font]
  descriptor: [descriptor, one word, adjective, personality, word that describes, word describes, word best describes,
    word to describe, vibe]
  noun: [noun, kind of character, type of character, sort of character, what character, which character, species, job,
    occupation, profession, "what are they?", "what is your character?", my character is]
  concept: [concept, describe your character, who is your character, "who are they?", "what are they?",
    "what is your character?", kind of character, type of character, job, class, occupation, profession, few words, pitch]
  tag: [skilled or lucky, lucky or skilled, skill or luck, luck or skill, tag]
  strengths, positive_traits: [strength, strengths, good at, great at, best at, amazing at, talent, talents, skills,
    best skill, rocks at, awesome at, excels at, do well, does well, do best]
  strengths: [skill]
  positive_traits: [positive, good trait, good traits]
  struggle, negative_traits: [struggle, struggles, bad at, terrible at, worst at, rubbish at, awful at, hopeless at, sucks at,
    worst skill, not good at, not so good at, not very good at, weakness, weaknesses, flaw, flaws, find hard, finds hard,
    find difficult, trouble with, holds them back]
  negative_traits: [negative, bad trait]
  tricks: [trick, item, special item, power, superpower, gear, gadget, special ability, special move, equipment]
  tricks_up: [tricks up, which strength, which of those, which of these strengths, which of their strengths,
    which of your strengths, help with, helps with]

asking:
  # Words that say nothing in a question.
  unsaid: [the, a, an, so we know, so i know]
  character: [character, characters, hero, pc, oc, adventurer, creature, monster, cryptid, critter, beast]
  they: [they, their, them]
  # These ask for a part of a character only beside one of the last two.
  everyday: [job, occupation, profession, class, item, equipment, gear, power, pitch, help with, helps with]
  name: [name, names]
  # Names that are nobody's.
  thing: [event, ticket, team, group, user, screen, file, company, organi*, club, product, session, venue, pet, street, code]
  part_of_a_name: [first name, given name]
  part_of_a_name, last_name: [last name, family name, surname]
  attendee: [attendee, participant, guest, holder, child, kid, student, camper, player]
  buyer: [buyer, purchaser, billing, booker, customer, cardholder, order]
  others: [parent, parents, guardian*, carer, emergency, teacher, friend, friends, sit, bringing]
  private: [allerg*, diet*, medic*, health, disab*, accessib*, access need, access needs, accommodat*, phone, mobile, cell,
    birth*, dob, guardian*, carer, emergency, consent, permission, pronoun, pronouns, gender, ip, email, e mail, discord,
    postcode, zip, we know, we should know, we need to know, i should know, i need to know, us know, uncomfortable, trigger,
    triggers, avoid, support, job title, employer, as player, anything you, you find, you struggle,
    pick up, picking up, picked up, pick you up, picking you up]
  private_outside_play: [address, age, old, parent, parents, contact, school, grade, year, teacher, homeroom, id]
  real_life: [in real life, irl]
  number_of_a_person: [student id, student number, member id, member number, pupil id, pupil number, username]
  game: [game, play]
  several: [all that apply, things, some]
  other: [other]
  # A column says who is coming if it has one of these two, and nothing else but a date or the next words.
  status: [status, refunded, cancelled, canceled]
  coming: [attending, attendance, rsvp, will you attend, can you attend, are you coming, can you come, will you come,
    can you make it, will you be there, will you be coming, will you join us]
  occasion: [are you, will you be, still, attendee, order, ticket, registration, booking, payment, rsvp, "on", to, this, next,
    our, game, night, event, session, tonight, monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  # The whole headers that form tools add.
  time: [timestamp, start time, completion time, last modified time, start date, end date, submit date, submit date utc,
    submission date, submission time, submitted at, submitted on, date submitted, submitted, created at, date created,
    entry date, order date, registration date, registered at, recorded date]
  added: [respondent id]
  ticket: [ticket type, ticket name, ticket class, order id, order number, order date, booking id, attendee status]

# Words in a question that say how many answers it wants.
counting:
  "1": [one]
  "2": [two, couple, pair]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  word: [word, words]
  before_a_digit: [name, list, pick, choose, give, select, top, your, are, me, us, to]
  ordinal: [first, second, third, fourth, 1st, 2nd, 3rd, 4th]
  example: [e.g, eg, for example, such as]

answers:
  "yes": ["yes", "y", yeah, yep, sure, please, ok, checked]
  "no": ["no", "n", nope, nah, unchecked]
  and: [and, "n"]
  "not": ["not"]
  none: [idk, idc, dunno, don't know, do not know, don't care, do not care, don't mind, do not mind, don't have one,
    do not have one, don't have any, do not have any, no idea, no clue, no preference, not sure, unsure, n/a, na, "no", nope,
    none, nothing, tbd, tba, either, either one, either is fine, both, any, whatever, whichever, random, surprise me, pregen, premade,
    ready made, random one,
    you pick, you choose, you decide, u pick, u choose, u decide, pick for me, choose for me, pick one for me, choose one for me, up to you, up to u]
  # What may stand before or after one of those.
  filler: [um, umm*, uh, uhh*, hm, hmm*, honestly, sorry, i, i'm, i am, really, lol, lmao, haha*, tbh, yet, pls, plz, please,
    man, bro, for me, idk, you pick, you choose, u pick, u choose]
  coming: [attending, coming, going, be there, count me in, of course, definitely, absolutely]
  cancelled: [not attending, not going, not coming, can't attend, cannot attend, can't come, cannot come, can't make it,
    cannot make it, won't be there, unfortunately not, afraid not, not this time, cancelled, canceled, refunded, declined,
    deleted, withdrawn, void, voided, transferred, rejected, expired]
  # Beside a no, these undo it.
  still: ["yes", but, not cancelled, not canceled, not refunded, partly, partial*]
  # What Microsoft Forms gives as everyone's address, if nobody signs in.
  nobody: [anonymous]

months: [jan, feb, mar, apr, may, jun, jul, aug, sep, oct, nov, dec]

# A first name, and its short forms. The start of a name is not enough, since Paul and Pauline may be two of a family.
short_names:
  Abigail: [Abby, Abbie]
  Alexander: [Alex]
  Alexandra: [Alex]
  Alfred: [Alfie]
  Amanda: [Mandy]
  Andrew: [Andy, Drew]
  Anthony: [Tony]
  Barbara: [Barb]
  Benjamin: [Ben, Benny]
  Bradley: [Brad]
  Cameron: [Cam]
  Catherine: [Cat, Cath, Kate, Katie, Cathy]
  Charles: [Charlie, Chuck]
  Charlotte: [Charlie, Lottie]
  Christian: [Chris]
  Christina: [Chris, Tina]
  Christine: [Chris]
  Christopher: [Chris]
  Daniel: [Dan, Danny]
  Danielle: [Dani]
  David: [Dave]
  Deborah: [Deb, Debbie]
  Dominic: [Dom]
  Douglas: [Doug]
  Edward: [Ed, Eddie, Ted]
  Eleanor: [Ellie]
  Elizabeth: [Eliza, Libby, Liz, Lizzie, Beth, Betty]
  Emily: [Em]
  Frederick: [Fred, Freddie]
  Gabriel: [Gabe]
  Gabriella: [Gabby]
  Geoffrey: [Geoff]
  Gregory: [Greg]
  Isabel: [Izzy]
  Isabella: [Bella, Izzy]
  Jacob: [Jake]
  Jacqueline: [Jackie]
  James: [Jim, Jimmy, Jamie]
  Jeffrey: [Jeff]
  Jennifer: [Jen, Jenny]
  Jessica: [Jess, Jessie]
  Joanna: [Jo]
  John: [Johnny]
  Jonathan: [Jon, Jonny]
  Joseph: [Joe, Joey]
  Joshua: [Josh]
  Katherine: [Kat, Kath, Kate, Katie, Kathy]
  Kathryn: [Kate, Katie]
  Kenneth: [Ken, Kenny]
  Kimberly: [Kim]
  Lawrence: [Larry]
  Leonardo: [Leo]
  Madeline: [Maddie]
  Madison: [Maddie]
  Margaret: [Maggie, Meg]
  Matthew: [Matt]
  Maximilian: [Max]
  Maxwell: [Max]
  Melanie: [Mel]
  Melissa: [Mel]
  Michael: [Mike, Mikey]
  Natalie: [Nat]
  Nathan: [Nate]
  Nathaniel: [Nate]
  Nicholas: [Nick]
  Oliver: [Ollie]
  Olivia: [Liv]
  Patricia: [Pat, Trish]
  Patrick: [Pat]
  Peter: [Pete]
  Philip: [Phil]
  Raymond: [Ray]
  Rebecca: [Becky, Becca]
  Richard: [Rich, Rick, Dick]
  Robert: [Rob, Bob, Bobby, Robbie]
  Ronald: [Ron]
  Samantha: [Sam, Sammy]
  Samuel: [Sam, Sammy]
  Sebastian: [Seb]
  Stephanie: [Steph]
  Stephen: [Steve]
  Steven: [Steve]
  Susan: [Sue]
  Theodore: [Theo, Teddy]
  Thomas: [Tom, Tommy]
  Timothy: [Tim]
  Victoria: [Tori, Vicky]
  Vincent: [Vince]
  William: [Will, Bill, Billy]
  Zachary: [Zach, Zack]
