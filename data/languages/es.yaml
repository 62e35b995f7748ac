# How sign-up forms are worded in Spanish. en.yaml explains the keys.
asks:
  name: [se llama tu personaje, se llama su personaje, nombre de tu personaje, nombre de su personaje, nombre del personaje,
    nombre de personaje]
  player: [cómo te llamas, cómo se llama usted, tu nombre, su nombre, nombre completo, nombre y apellido, nombre y apellidos,
    nombre de pila, apellido, apellidos, nombre del jugador, nombre del participante, nombre del asistente]
  table: [qué mesa]
  notes: [trasfondo, historia de tu personaje]
  large_print: [letra grande, letra más grande, letras grandes, macrotipo]
  descriptor: [una palabra, una sola palabra, adjetivo, personalidad]
  noun: [tipo de criatura, clase de criatura, qué criatura, especie, oficio, profesión]
  concept: [concepto, quién es tu personaje, describe a tu personaje, describe tu personaje, pocas palabras, oficio, profesión]
  tag: [hábil o afortunado]
  strengths, positive_traits: [da bien, dan bien, den bien, es bueno, es buena, sea bueno, hace bien, haga bien, fortalezas,
    puntos fuertes, habilidades, talentos]
  struggle, negative_traits: [da mal, dé mal, dan mal, no se le da bien, es malo, es mala, sea malo, le cuesta, debilidad,
    debilidades, punto débil, defecto, dificultad, dificultades]
  tricks: [objeto, objeto especial, poder, poder especial, superpoder, truco]

asking:
  unsaid: [el, la, los, las, un]
  character: [personaje, héroe, heroína, criatura, monstruo]
  everyday: [oficio, profesión, objeto, poder]
  name: [nombre, nombres]
  thing: [evento, usuario, empresa, equipo, grupo]
  part_of_a_name: [nombre]
  part_of_a_name, last_name: [apellido, apellidos]
  attendee: [asistente, participante, jugador, niño, niña, alumno]
  buyer: [comprador*, facturación, cliente]
  others: [padre, madre, padres, tutor*, emergencia, amigo*, amiga*, profesor*]
  private: [alergi*, intoleranci*, dieta*, salud, médic*, discapacidad*, accesibilidad, teléfono, móvil, celular, nacimiento,
    emergencia, consentimiento, autorización, pronombre*, género, correo, código postal, debamos saber, deberíamos saber]
  private_outside_play: [dirección, edad, años, colegio, escuela, curso, contacto, dni]
  real_life: [vida real]
  number_of_a_person: [número de socio, nombre de usuario]
  game: [juego, jugar]
  several: [cosas, varias]
  other: [otro, otra, otros]
  status: [estado]
  coming: [vas a venir, vendrás, asistirás, vas a asistir, asistencia, puedes venir]
  occasion: [de, del, este, pedido, asistente, entrada, inscripción, partida, evento, lunes, martes, miércoles, jueves, viernes,
    sábado, domingo]
  time: [marca temporal, marca de tiempo, hora de inicio, hora de finalización, hora de la última modificación, fecha de envío,
    fecha del pedido]
  ticket: [tipo de entrada, número de pedido, fecha del pedido]

counting:
  "1": [una cosa]
  "2": [dos]
  "3": [tres]
  "4": [cuatro]
  "5": [cinco]
  "6": [seis]
  word: [palabra, palabras]
  before_a_digit: [nombra, elige, escribe, di, tus]
  ordinal: [primera, segunda, tercera, cuarta]
  example: [p. ej, por ejemplo]

answers:
  "yes": [sí, claro, por favor]
  "no": ["no"]
  and: ["y", e]
  "not": ["no"]
  none: [no sé, no lo sé, ni idea, nada, ninguno, ninguna, da igual, me da igual, cualquiera, lo que sea, sorpréndeme, elige tú]
  filler: [todavía, aún, pues, yo, jaja*]
  coming: [voy, asistiré]
  cancelled: [cancelado, cancelada, anulado, anulada, reembolsado, reembolsada, no asiste, no asistirá, eliminado,
    caducado, no puedo, no podré, no voy]
  still: [pero, no cancelado, parcial*]
  nobody: [anónimo]

choices:
  skilled: [hábil, habilidoso, habilidosa, habilidad]
  lucky: [afortunado, afortunada, suertudo, suertuda, suerte]

months: [ene, feb, mar, abr, may, jun, jul, ago, sep, oct, nov, dic]

short_names:
  Dolores: [Lola]
  Enrique: [Quique]
  Francisco: [Paco, Pancho]
  Guadalupe: [Lupe]
  Ignacio: [Nacho]
  José: [Pepe]
  Alejandro: [Álex]
  Daniel: [Dani]
  Javier: [Javi]
