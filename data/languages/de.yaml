# How sign-up forms are worded in German. en.yaml explains the keys.
asks:
  name: [heißt deine Figur, heißt dein Charakter, heißt Ihre Figur, heißt Ihr Charakter, Name deiner Figur,
    Name deines Charakters, Name der Figur, Name des Charakters, Name Ihrer Figur, Charaktername, Figurenname, Heldenname]
  player: [wie heißt du, wie heißen Sie, dein Name, Ihr Name, Vorname, Nachname, Familienname, vollständiger Name,
    Spielername, Name des Kindes, Name des Teilnehmers]
  table: [welchem Tisch, welcher Tisch]
  notes: [Hintergrundgeschichte, Vorgeschichte, sieht deine Figur aus]
  large_print: [Großdruck, Großschrift, große Schrift, großer Schrift, größere Schrift]
  descriptor: [einem Wort, Adjektiv, Persönlichkeit]
  noun: [was für ein Wesen, was für eine Figur, Art von Wesen, Spezies, Beruf]
  concept: [Konzept, wer ist deine Figur, wer ist dein Charakter, beschreibe deine Figur, wenigen Worten, Beruf]
  tag: [geschickt oder]
  strengths, positive_traits: [gut kann, kann deine Figur gut, kann dein Charakter gut, gut ist, Stärke, Stärken, Talente]
  struggle, negative_traits: [nicht gut kann, schlecht kann, kann deine Figur nicht gut, schwer, schwerfällt, Schwäche,
    Schwächen, Schwierigkeiten]
  tricks: [Gegenstand, besonderen Gegenstand, besondere Kraft, Superkraft, Ausrüstung]

asking:
  unsaid: [der, die, das, des, ein, eine, bitte]
  character: [Figur, Charakter, Charakters, Held, Heldin, Helden, Wesen, Kreatur]
  everyday: [Beruf, Gegenstand, Ausrüstung, schwer]
  name: [Name, Namen]
  thing: [Veranstaltung, Firma, Gruppe, Verein]
  part_of_a_name: [Vorname]
  part_of_a_name, last_name: [Nachname, Familienname]
  attendee: [Teilnehm*, Kind, Kindes, Gast, Spieler*]
  buyer: [Käufer*, Besteller*, Rechnung*, Kunde*]
  others: [Eltern*, Erziehungsberechtigt*, Mutter, Vater, Notfall*, Freund*, Lehrer*]
  private: [Allergi*, Unverträglich*, Ernährung*, Gesundheit*, Medikament*, Behinderung*, Barrierefrei*, Telefon*, Handy*,
    Geburts*, Notfall*, Einverständnis*, Einwilligung*, Pronomen, Geschlecht, Postleitzahl, PLZ, wissen sollten, wissen müssen]
  private_outside_play: [Adresse, Anschrift, Alter, alt, Schule, Klasse, Kontakt]
  real_life: [im echten Leben]
  number_of_a_person: [Mitgliedsnummer, Nutzername, Benutzername]
  game: [Spiel, spielen]
  several: [Dinge, Sachen, mehrere]
  other: [Sonstiges, Andere]
  status: [Teilnehmerstatus, Bestellstatus, storniert]
  coming: [kommst du, kommen Sie, nimmst du teil, nehmen Sie teil, bist du dabei, kannst du kommen]
  occasion: [am, zum, zur, diesen, Spieleabend, Veranstaltung, Montag, Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag]
  time: [Zeitstempel, Startzeit, Fertigstellungszeit, Zeitpunkt der letzten Änderung, Bestelldatum, Anmeldedatum]
  ticket: [Ticketart, Tickettyp, Bestellnummer, Bestelldatum]

counting:
  "1": [eine Sache, ein Ding]
  "2": [zwei]
  "3": [drei]
  "4": [vier]
  "5": [fünf]
  "6": [sechs]
  word: [Wort, Worten, Wörtern]
  before_a_digit: [nenne, wähle, deine]
  ordinal: [erste, zweite, dritte, vierte]
  example: [z.B, z. B, zum Beispiel]

answers:
  "yes": [ja, gern, gerne, bitte]
  "no": [nein, nö]
  and: [und]
  "not": [nicht]
  none: [weiß nicht, weiß ich nicht, weiß noch nicht, weiß ich noch nicht, keine Ahnung, k.A., kA, egal, ist mir egal, mir egal,
    nichts, nix, keine, keins, nein, überrasch mich, such du aus]
  filler: [ich, noch, leider, äh, ähm]
  coming: [dabei, komme]
  cancelled: [storniert, abgesagt, abgemeldet, erstattet, zurückerstattet, nimmt nicht teil, gelöscht,
    abgelaufen, leider nicht, kann nicht, komme nicht]
  still: [ja, aber, nicht storniert, teilweise]
  nobody: [anonym]

choices:
  skilled: [geschickt, geübt, Können]
  lucky: [Glückspilz, Glück, glücklich]

months: [jan, feb, mär, apr, mai, jun, jul, aug, sep, okt, nov, dez]

short_names:
  Johannes: [Hannes]
  Katharina: [Kathi]
  Michael: [Michi]
  Sebastian: [Basti]
  Stefanie: [Steffi]
  Alexander: [Alex]
  Franziska: [Franzi]
  Tobias: [Tobi]
