# How sign-up forms are worded in French. en.yaml explains the keys.
asks:
  name: [s'appelle ton personnage, s'appelle votre personnage, nom de ton personnage, nom de votre personnage,
    nom du personnage, nom de personnage, prénom de ton personnage, prénom de votre personnage]
  player: [t'appelles, vous appelez, ton nom, votre nom, prénom, nom de famille, nom complet, nom du joueur,
    nom du participant, nom de l'enfant]
  table: [quelle table]
  notes: [histoire de ton personnage, histoire de votre personnage]
  large_print: [gros caractères, grands caractères, grandes lettres]
  descriptor: [en un mot, en un seul mot, adjectif, personnalité]
  noun: [genre de créature, type de créature, sorte de créature, quelle créature, espèce, métier]
  concept: [qui est ton personnage, qui est votre personnage, décris ton personnage, décrivez votre personnage, quelques mots,
    métier]
  tag: [doué ou chanceux, habile ou chanceux]
  strengths, positive_traits: [fait bien, sait bien faire, sait faire, est doué, est douée, est bon, est fort, excelle,
    points forts, forces, compétences]
  struggle, negative_traits: [fait mal, n'est pas doué, ne sait pas faire, est mauvais, est nul, du mal, point faible,
    faiblesse, faiblesses, défaut, difficulté, difficultés]
  tricks: [objet, objet spécial, pouvoir, pouvoir spécial, superpouvoir]

asking:
  unsaid: [le, la, les, l, un, une]
  character: [personnage, perso, héros, héroïne, créature, monstre]
  they: [il, elle]
  everyday: [métier, objet, pouvoir]
  name: [nom]
  thing: [événement, utilisateur, entreprise, équipe, groupe]
  part_of_a_name: [prénom]
  part_of_a_name, last_name: [nom de famille, nom]
  attendee: [participant*, joueur, enfant, élève]
  buyer: [acheteur, payeur, facturation, client]
  others: [père, mère, responsable, tuteur, urgence, ami, amie, amis]
  private: [régime*, santé, handicap*, téléphone, portable, naissance, urgence, consentement, autorisation, pronom*, sexe,
    courriel, messagerie, code postal, devrions savoir, à signaler]
  private_outside_play: [adresse, école, classe]
  real_life: [vraie vie]
  number_of_a_person: [numéro d'adhérent, nom d'utilisateur]
  game: [jeu, jouer]
  several: [choses, plusieurs]
  other: [autre, autres]
  status: [statut, état]
  coming: [viens-tu, viendras-tu, viendrez-vous, seras-tu présent, serez-vous présent, présence, seras-tu là]
  occasion: [de, du, ce, commande, participant, billet, inscription, soirée, lundi, mardi, mercredi, jeudi, vendredi, samedi,
    dimanche]
  time: [horodateur, horodatage, heure de début, heure de fin, heure de la dernière modification, date de soumission,
    date de commande, date de la commande]
  ticket: [type de billet, numéro de commande, date de commande]

counting:
  "1": [une chose]
  "2": [deux]
  "3": [trois]
  "4": [quatre]
  "5": [cinq]
  word: [mot, mots]
  before_a_digit: [cite, citez, nomme, choisis, tes, vos]
  ordinal: [première, deuxième, troisième, quatrième]
  example: [par ex, par exemple]

answers:
  "yes": [oui, ouais, volontiers]
  "no": [non]
  and: [et]
  "not": [pas]
  none: [sais pas, ne sais pas, jsp, aucune idée, pas d'idée, rien, aucun, aucune, non, peu importe, n'importe, au choix,
    surprends-moi]
  filler: [je, encore, euh, mdr]
  coming: [présent, présente, je viens]
  cancelled: [annulé, annulée, remboursé, remboursée, ne participe pas, supprimé,
    expiré, peux pas, viens pas, malheureusement non]
  still: [oui, mais, non annulé, partiel*]
  nobody: [anonyme]

choices:
  skilled: [doué, douée, habile, compétent, compétente]
  lucky: [chanceux, chanceuse, chance]

months: [jan, fév, mar, avr, mai, juin, juil, aoû, sep, oct, nov, déc]
