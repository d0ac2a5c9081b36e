## Daily puzzles and the collection

solved = Resolvido
tally = Resolvidos: { $solved } de { $all }
original = Nº { $number }
full-board = Tabuleiro cheio { $number }
figure-cross = A cruz
figure-plus = O sinal de mais
figure-fireplace = A lareira
figure-pyramid = A pirâmide
figure-arrow = A seta
figure-diamond = O losango
figure-mug = A caneca
figure-fish = O peixe
figure-house = A casinha
figure-key = A chave
figure-boat = O barco
figure-tree = A árvore
figure-ring = O anel
figure-cat = O gato
figure-butterfly = A borboleta
figure-heart = O coração
figure-tick = O visto
figure-smile = O sorriso
figure-letter-t = A letra T
figure-dice = O dado
figure-hourglass = A ampulheta
figure-note = A nota
figure-goblet = A taça
figure-umbrella = O guarda-chuva
figure-flag = A bandeira
figure-anchor = A âncora
free-play = Jogo livre
remove-question = Remover “{ $name }” dos seus desafios, com a partida? Não dá para desfazer.
next-daily = Novo desafio do dia em menos de { $hours ->
    [one] uma hora
   *[other] { $hours } horas
}.
streak-start = Resolva hoje para começar uma série.
streak-keep = Resolva o desafio de hoje para manter sua série.
streak-make-up = Resolva o desafio de ontem até a meia-noite para manter sua série.
streak-mark = { $days } dias
streak-again = Perder um dia é normal. O desafio de hoje começa uma nova série.
solved-late = Resolvido tarde demais, não conta para a série.
daily-gentle = Segunda suave
daily-shape = Terça das formas
daily-diagonals = Quarta diagonal
daily-star = Quinta estrelada
daily-picture = Sexta do desenho
daily-sweep = Sábado da varrida
daily-large = Domingão
tomorrow = Amanhã
endless = Sem fim
endless-level = Formas novas · nível { $level }
chapter-jumps = Saltos
chapter-jumps-idea = Salte, encadeie saltos e termine no alvo.
chapter-blocks = Blocos
chapter-blocks-idea = Tire três ou seis bolinhas de uma vez e deixe o resto como estava.
chapter-shapes = Formas
chapter-shapes-idea = Toda forma tem cantos de saída difícil: esvazie-os primeiro.
chapter-bridges = Pontes
chapter-bridges-idea = Uma bolinha precisa de outra para cruzar a ponte. Deixe uma, no alvo.
chapter-stars = Estrelas
chapter-stars-idea = Aqui se salta em seis direções: pelas fileiras e pelas duas oblíquas.
chapter-diagonals = Diagonais
chapter-diagonals-idea = Aqui também se salta na diagonal, pelas linhas gravadas.
chapter-pictures = Desenhos
chapter-pictures-idea = Termine no desenho: uma bolinha em cada anel dourado, e mais nenhuma.
chapter-sweeps = Varridas
chapter-sweeps-idea = Para três estrelas, termine com uma bolinha saltando várias seguidas.
chapter-complete = Capítulo “{ $title }” concluído, com { $won } de { $all } estrelas.
star-second = Para a segunda estrela, termine no alvo.
star-third = Para a terceira estrela, resolva em { $moves ->
    [one] uma só jogada
   *[other] { $moves } jogadas
}.
tile-stars-1 = Agora, termine no alvo
tile-stars-2 = Agora, em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}
tile-stars-3 = Meta cumprida
best-marbles = Recorde: { $marbles } bolinhas

## Setting up

draft-target = Dá para vencer
draft-elsewhere = Pode sobrar uma, fora do alvo
draft-lost = Não dá para vencer
draft-unknown = Nenhuma solução encontrada
draft-par = Dá para vencer, em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}
draft-no-jump = Ainda não há nenhum salto
draft-with-empty-hole = Dá para vencer, com uma casa vazia
draft-no-empty-hole = Nenhuma solução achada com uma só casa vazia
paint-holes = Deslize o dedo para desenhar casas, ou apagá-las.
paint-marbles = Toque ou deslize para pôr e tirar bolinhas.
paint-target = Toque na casa onde a última bolinha deve ficar.
paint-pattern = Toque em cada casa que deve terminar com uma bolinha.
kept = Salvo em Desafios, em Meus desafios.
discarded = Desafio removido.
too-many-kept = Você pode salvar até { $limit } desafios. Remova um primeiro.
nothing-to-play = Este desafio não tem salto possível.

## My board

empty-hole-any = Toque na casa que começa vazia. Qualquer uma serve.
empty-hole-marked = Toque na casa que começa vazia. As marcadas servem.
empty-hole-ask = Toque na casa que começa vazia.
empty-hole-not-centre = Vale qualquer casa marcada, mas ninguém vence com o centro vazio.
why-impossible = Marque as casas com A, B, C, em faixas. Com a casa vazia mostrada, as letras têm { $a }, { $b } e { $c } bolinhas. Cada salto tira uma de duas letras e dá uma à terceira, então as contas ficam todas pares ou todas ímpares. Uma última bolinha daria 1, 0 e 0: nem uma coisa nem outra.
holes = { $count ->
    [one] { $count } casa
   *[other] { $count } casas
}
solution-jump = Salto { $number } de { $all }
solution-first = Salte { $way }, seguindo a seta.
solution-other-marble = Salte { $way }.
solution-same-marble = Mesma bolinha: salte { $way }.
solution-holes = De { $from } para { $to }, por cima de { $over }.
solution-left = { $marbles ->
    [one] Sobrou uma bolinha
   *[other] Sobraram { $marbles } bolinhas
}
solution-wins = Vence em { $jumps ->
    [one] um salto
   *[other] { $jumps } saltos
} ({ $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
})
solution-learn-about = Aprenda alguns saltos de cada vez.
solution-leaves-elsewhere = Deixa uma só bolinha, mas fora do alvo
solution-leaves-fewest = Deixa { $marbles } bolinhas, o mínimo possível
solution-leaves-found = Deixa { $marbles } bolinhas, o mínimo que encontramos
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
way-up-left = para cima, à esquerda
way-up-right = para cima, à direita
way-down-left = para baixo, à esquerda
way-down-right = para baixo, à direita

## Codes and notation

paste-too-long = Este texto é longo demais (mais de { $kilobytes } kB). Cole só a parte com o desafio.
paste-nothing-found = Nenhum desafio foi encontrado neste texto. Cole uma mensagem inteira, ou saltos escritos como d2-d4 ou 4-1.
paste-mistyped = Este código está errado ou incompleto. Confira ou peça o código de novo.
paste-newer = Este código vem de uma versão mais recente. Atualize o app primeiro.
paste-start-full = Começa com uma casa vazia.
paste-start = Começa com { $count ->
    [0] { $count } bolinhas
    [one] { $count } bolinha
   *[other] { $count } bolinhas
}.
paste-no-jump = Nenhum salto feito ainda.
paste-jumps = { $count ->
    [one] { $count } salto feito
   *[other] { $count } saltos feitos
}, { $left ->
    [one] resta { $left } bolinha
   *[other] restam { $left } bolinhas
}.
paste-left-out = Também está no texto, mas não foi jogado: { $words }.
paste-unknown-notation = Não dá para ler este desenho ou notação. Escreva o início e o fim de cada salto, como d2-d4 ou 4-1.
paste-ambiguous = Este texto corresponde a desafios demais. Cole um de cada vez.
link-without-code = Este link não contém nenhum desafio. O link de um desafio termina em um código que começa com MS2.
