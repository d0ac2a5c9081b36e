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
free-play = Jogo livre
remove-question = Remover da sua coleção este desafio de { $marbles } bolinhas, junto com a partida dele? Não será possível desfazer.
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
chapter-1 = Primeiros passos
chapter-2 = Aquecimento
chapter-3 = Pegando o jeito
chapter-4 = Um passo à frente
chapter-5 = Meio do caminho
chapter-6 = Escolhas difíceis
chapter-7 = Paciência
chapter-8 = Duros de roer
chapter-9 = Para craques
chapter-10 = Para mestres
chapter-complete = Capítulo “{ $title }” concluído, com { $won } de { $all } estrelas.
kept-page = Página { $number }
star-second = Para a segunda estrela, termine no alvo.
star-third = Para a terceira estrela, resolva em { $moves ->
    [one] uma só jogada
   *[other] { $moves } jogadas
}.
tile-stars-0 = Meta: { $moves }
tile-stars-1 = Agora, termine no alvo
tile-stars-2 = Agora, em { $moves ->
    [one] uma jogada
   *[other] { $moves } jogadas
}
tile-stars-3 = Meta cumprida
best-marbles = Recorde: { $marbles } bolinhas

## The editor

draft-empty = Coloque pelo menos duas bolinhas.
draft-target = { $marbles } bolinhas. Tem solução.
draft-elsewhere = { $marbles } bolinhas. É possível deixar só uma, mas não no alvo.
draft-lost = { $marbles } bolinhas. É impossível deixar só uma.
draft-unknown = { $marbles } bolinhas. A busca chegou ao limite sem saber se há solução.
kept = Salvo em Desafios, em Meus desafios.
discarded = Desafio removido.
too-many-kept = Você pode salvar até { $limit } desafios. Remova um primeiro.
nothing-to-play = Este desafio não tem salto possível.

## My board

copied-lost = { $marbles } bolinhas. É impossível deixar só uma, mas você pode ver o melhor final.
copied-unknown = { $marbles } bolinhas. Veja o melhor final que conseguirmos encontrar.
empty-hole-any = Qualquer casa serve. Com esta vazia, a última bolinha pode terminar { $count ->
    [one] na casa com anel
   *[other] em uma das { $count } casas com anel
}.
empty-hole-marked = As casas marcadas têm solução. Com esta vazia, a última bolinha pode terminar { $count ->
    [one] na casa com anel
   *[other] em uma das { $count } casas com anel
}.
last-holes = A última bolinha pode terminar { $count ->
    [one] na casa com anel
   *[other] em uma das { $count } casas com anel
}.
empty-hole-impossible = Com esta casa vazia, é impossível deixar só uma bolinha. Todas as casas marcadas têm solução.
empty-hole-unsolved = Com esta casa vazia, não descobrimos como deixar só uma bolinha. Todas as casas marcadas têm solução.
guide-jump = Salto { $number } de { $all }
guide-finished = Fim
guide-first = Salte { $way }, seguindo a seta. Tire do tabuleiro a bolinha saltada.
guide-other-marble = Salte { $way }.
guide-same-marble = Mesma bolinha: salte { $way }.
guide-spoken = De { $from } para { $to }, por cima de { $over }.
guide-left = { $marbles ->
    [0] Não resta nenhuma bolinha.
    [one] Resta uma bolinha.
   *[other] Restam { $marbles } bolinhas, e nenhuma pode saltar.
}
guide-leaves-one = Deixa uma só bolinha
guide-leaves-target = Deixa uma só bolinha, no alvo
guide-leaves-elsewhere = Deixa uma só bolinha, mas fora do alvo
guide-leaves-fewest = Deixa { $marbles } bolinhas, o mínimo possível
guide-leaves-found = Deixa { $marbles } bolinhas, o mínimo que encontramos
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
way-up-left = para cima, à esquerda
way-up-right = para cima, à direita
way-down-left = para baixo, à esquerda
way-down-right = para baixo, à direita

## Codes and notation

code-of-puzzle = Este código contém o desafio, para outra pessoa colar no jogo.
code-of-round = Este código contém o desafio e { $jumps ->
    [one] seu primeiro salto
   *[other] seus { $jumps } saltos
}.
paste-too-long = Este texto é longo demais (mais de { $kilobytes } kB). Cole só a parte com o desafio.
paste-nothing-found = Nenhum desafio foi encontrado neste texto. Cole a mensagem inteira, com o link ou com o código, que começa com MS2.
paste-mistyped = Este código está errado ou incompleto. Confira ou peça o código de novo.
paste-newer = Este código vem de uma versão mais recente. Atualize o app primeiro.
paste-start-full = Começa com uma só casa vazia ({ $hole }).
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
paste-unknown-notation = O jogo não entende este desenho ou esta forma de anotar os saltos. Escreva onde cada salto começa e onde termina, como d2-d4 ou 4-1.
paste-ambiguous = Este texto corresponde a desafios demais. Cole um de cada vez.
link-without-code = Este link não contém nenhum desafio. O link de um desafio termina em um código que começa com MS2.
