# How sign-up forms are worded in Portuguese. en.yaml explains the keys.
asks:
  name: [nome do seu personagem, nome da sua personagem, nome do teu personagem, nome da tua personagem, nome do personagem,
    nome da personagem, se chama seu personagem, se chama sua personagem, se chama teu personagem, se chama tua personagem]
  player: [seu nome, teu nome, como te chamas, como você se chama, nome completo, primeiro nome, sobrenome, apelido,
    nome do jogador, nome do participante]
  table: [qual mesa]
  notes: [história do seu personagem, história da sua personagem]
  large_print: [letra grande, letras grandes, letra ampliada, fonte ampliada, fonte grande]
  descriptor: [uma palavra, numa palavra, uma só palavra, adjetivo, personalidade]
  noun: [tipo de criatura, que criatura, espécie, profissão]
  concept: [conceito, quem é seu personagem, quem é sua personagem, quem é tua personagem, descreva seu personagem,
    poucas palavras, profissão]
  tag: [habilidoso ou sortudo]
  strengths, positive_traits: [faz bem, é bom, é boa, pontos fortes, forças, habilidades, talentos]
  struggle, negative_traits: [faz mal, não faz bem, não é bom, não é boa, é ruim, é mau, dificuldade, dificuldades, fraqueza,
    fraquezas, ponto fraco, defeito]
  tricks: [objeto, objeto especial, item especial, poder, poder especial, superpoder, truque]

asking:
  unsaid: [o, os, as, um]
  character: [personagem, herói, heroína, criatura, monstro]
  they: [ele, ela]
  everyday: [profissão, objeto, poder]
  name: [nome]
  thing: [evento, usuário, utilizador, empresa, equipe, equipa, grupo]
  part_of_a_name: [primeiro nome, nome]
  part_of_a_name, last_name: [sobrenome, apelido]
  attendee: [participante, jogador, criança, aluno]
  buyer: [comprador*, cobrança, cliente]
  others: [pai, mãe, pais, responsável, encarregado, emergência, amigo*, amiga*, professor*]
  private: [alergi*, restrição, restrições, saúde, médic*, deficiência*, acessibilidade, telefone, celular, telemóvel,
    whatsapp, nascimento, emergência, consentimento, autorização, pronome*, gênero, cep, cpf, devemos saber]
  private_outside_play: [endereço, morada, idade, anos, escola, turma, contato, contacto]
  real_life: [vida real]
  number_of_a_person: [número de sócio, matrícula, nome de usuário]
  game: [jogo, jogar]
  several: [coisas, várias]
  other: [outro, outra, outros]
  status: [estado, situação]
  coming: [você vem, vai participar, vai comparecer, presença, você vai]
  occasion: [do, da, de, na, "no", nesta, pedido, participante, ingresso, inscrição, evento, segunda, terça, quarta, quinta, sexta,
    feira, sábado, domingo]
  time: [carimbo de data/hora, hora de início, hora de conclusão, hora da última modificação, data de envio, data do pedido]
  ticket: [tipo de ingresso, tipo de bilhete, número do pedido, data do pedido]

counting:
  "1": [uma coisa]
  "2": [dois, duas]
  "3": [três]
  "4": [quatro]
  "5": [cinco]
  "6": [seis]
  word: [palavra, palavras]
  before_a_digit: [cite, diga, escolha, suas]
  ordinal: [primeira, segunda, terceira, quarta]
  example: [p. ex, por exemplo]

answers:
  "yes": [sim, claro, por favor]
  "no": [não]
  and: [e]
  "not": [não]
  none: [não sei, sei lá, não faço ideia, nada, nenhum, nenhuma, não, tanto faz, qualquer um, qualquer, surpreenda-me]
  filler: [ainda, eu, kkk*]
  coming: [vou, estarei]
  cancelled: [cancelado, cancelada, reembolsado, reembolsada, estornado, não comparecerá, excluído,
    expirado, não posso, não vou, infelizmente não]
  still: [sim, mas, não cancelado, parcial*]
  nobody: [anônimo]

choices:
  skilled: [habilidoso, habilidosa, hábil, habilidade]
  lucky: [sortudo, sortuda, sorte]

months: [jan, fev, mar, abr, mai, jun, jul, ago, set, out, nov, dez]

short_names:
  Beatriz: [Bia]
  Francisco: [Chico]
  José: [Zé]
