## Lessons

lesson-number = Lição { $number } de { $all }
puzzle-number = Desafio { $number } de { $all }
lesson-completed = Concluída
lesson-first-jump = O primeiro salto
lesson-first-jump-done = Sobrou uma só bolinha: você venceu.
lesson-chains = Vários saltos, uma jogada
lesson-chains-done = Cinco saltos da mesma bolinha contam como uma só jogada.
lesson-target = O alvo
lesson-target-done = Uma só bolinha, no alvo: esse é o objetivo do jogo.
lesson-stranding = Não isole as bolinhas
lesson-stranding-done = Traga as bolinhas distantes antes que fiquem isoladas.
lesson-three = O bloco de três
lesson-three-done = Três bolinhas saíram, e a quarta voltou ao lugar dela.
lesson-six = O bloco de seis
lesson-six-done = Seis bolinhas saíram, e o resto ficou como estava.
lesson-arm = Esvaziar um braço
lesson-arm-done = Você vai esvaziar assim três dos quatro braços da cruz.
lesson-ell = O bloco em L
lesson-ell-done = Você já conhece todos os blocos necessários para resolver a cruz inglesa.
lesson-triangle = O triângulo
lesson-triangle-done = São só treze saltos: você pode aprendê-los de cor.
lesson-cross-guided = A cruz, com setas
lesson-cross-guided-done = Agora tente sem as setas.
lesson-cross-alone = A cruz, sem setas
lesson-cross-alone-done = Você resolveu o tabuleiro cheio.
step-first-jump = Toque na bolinha e depois na casa. Ela salta sobre a vizinha.
step-second-jump = Cada salto tira uma bolinha. Deixe só uma.
step-chain = Continue com a mesma bolinha: é tudo uma só jogada.
step-target = Termine no alvo: a casa com o anel duplo.
step-stranding = Uma bolinha isolada não sai mais. Mantenha-as juntas e termine no alvo.
step-three-out = Uma quarta bolinha tira três em linha. Primeiro, salte com a marcada sobre a ponta da linha.
step-three-fill = Agora salte da outra ponta para a casa liberada.
step-three-back = Por fim, leve a quarta bolinha de volta à casa marcada.
step-six = Seis bolinhas também saem juntas. Siga as setas: a casa marcada começa e termina com uma bolinha.
step-arm = Um braço é um bloco de seis. Esvazie-o: a casa marcada começa e termina com uma bolinha.
step-ell = Estas seis bolinhas formam um L. A da casa marcada salta primeiro e volta por último.
step-with-arrows = Siga as setas e memorize os saltos.
step-from-memory = Agora os mesmos saltos, de cor.
step-whole-solution = Agora a solução inteira, de cor.
lesson-with-arrows-done = Consegue repetir sem as setas?
lesson-from-memory-done = Você já sabe esta etapa.
lesson-whole-solution-done = Você já sabe de cor.
by-heart = De cor
whole-solution = A solução inteira
next-stage = Próxima etapa
next-from-memory = Sem as setas
next-alone = Jogar para valer
stage-number = Etapa { $number } de { $all }
stage-named = Etapa { $number } de { $all } · { $name }
stage-opening = A abertura
stage-three = Um bloco de três
stage-arm = Um braço
stage-ell = Um L
stage-finish = O final
stage-right-corner = O canto direito
stage-left-corner = O canto esquerdo
stage-gather = Rumo ao topo
stage-sweep = A última sequência
step-opening = No triângulo, as bolinhas saltam na horizontal e também pelas linhas inclinadas. Siga as setas.
step-right-corner = Esvazie cedo os cantos. Comece pelo marcado.
step-left-corner = Agora o canto esquerdo. Antes, abra espaço embaixo.
step-gather = Leve as bolinhas que restam em direção ao topo.
step-sweep = A bolinha do topo salta sobre as três últimas e volta ao lugar dela.
step-three = Esvazie o tabuleiro bloco a bloco. Primeiro, as três contornadas: a bolinha marcada vai e volta.
step-finish = Um último salto, para o centro.
stray-other-marble = Outra bolinha começa uma segunda jogada. Fique com a primeira.
stray-chain-ends = Dali, esta bolinha não pode saltar todas as outras.
stray-stranded = A bolinha marcada ficou isolada: nenhuma outra a alcança.
stray-away-from-block = Esvazie primeiro o bloco contornado.
stray-block-spoilt = Agora não dá para esvaziar o bloco sem mexer no resto.
stray-target-lost = Após esse salto, não dá mais para terminar no alvo.
stray-off-the-path = Esse salto vale, mas sai da solução.

## Drills

drill-progress = { $solved ->
    [0] Nível { $level } de { $all }
    [one] Nível { $level } de { $all } · { $solved } resolvido
   *[other] Nível { $level } de { $all } · { $solved } resolvidos
}
drill-level-up = Boa! Você subiu para o nível { $level }.
drill-level-down = Resolvido. O próximo é mais fácil, no nível { $level }.
drill-winning-jump-title = Descubra o salto certo
drill-winning-jump-task = Só um salto ainda leva a uma só bolinha. Qual?
drill-winning-jump-wrong = Esse salto não leva a uma só bolinha.
drill-winning-jump-solved = É esse!
drill-clear-block-title = Esvazie o bloco
drill-clear-block-task = Esvazie o bloco contornado e termine com bolinhas só nas casas marcadas.
drill-clear-block-wrong = Esse salto não leva só às casas marcadas.
drill-clear-block-solved = O bloco saiu, e todo o resto ficou como estava.
drill-one-move-title = Termine em uma jogada
drill-one-move-task = Salte todas as outras com uma só bolinha.
drill-one-move-solved = Restou uma, em uma só jogada!

## Reviews and solutions

review-start = Posição inicial
review-step = Salto { $number } de { $all }
review-before = Antes do salto { $number } de { $all }
review-spoken-step = { $title }: de { $from } para { $to }
review-spoken-mistake = { $title }. Você jogou { $played }
review-spoken-better = { $title }. Você jogou { $played }, mas { $better } era melhor
# $finish is a number of marbles, or the next message.
review-at-best = No melhor caso: { $finish }
review-best-found = Melhor encontrado: { $finish }
review-off-target = uma, fora do alvo
review-pattern-possible = Figura possível
review-pattern-lost = Figura impossível
review-pattern-not-found = Nenhum caminho achado
review-summary = { $count ->
    [one] Um só salto estragou o final: o salto { $number }. Toque no ponto do gráfico para vê-lo.
   *[other] { $count } saltos pioraram o final, sobretudo o salto { $number }. Toque nos pontos do gráfico para vê-los.
}
review-flawless = Você acertou todos os saltos.
review-wasted = O salto { $number } foi o primeiro a desperdiçar uma jogada.
review-over-par = Você venceu em { $moves } jogadas. “Solução” mostra como fazer em { $par }.
review-hopeless = O problema não foram os saltos: esta posição inicial não tem final melhor.
review-unknown = A busca parou sem achar um salto melhor.
review-last-holes = { $count ->
    [0] Desta posição inicial, nenhum caminho deixa só uma bolinha.
   *[other] Desta posição inicial, a última bolinha nunca pode terminar no alvo, só em uma casa marcada.
}
mistake-lost-game = Seu salto (tracejado) custou a vitória.
mistake-at-best = Com seu salto (tracejado), restariam pelo menos { $marbles } bolinhas.
mistake-best-found = Com seu salto (tracejado), o melhor caminho encontrado deixa { $marbles } bolinhas.
mistake-lost-target = Seu salto (tracejado) deixou o alvo fora de alcance.
mistake-target-not-found = Com seu salto (tracejado), não foi encontrado caminho até o alvo.
mistake-lost-pattern = Seu salto (tracejado) tornou a figura impossível.
mistake-pattern-not-found = Com seu salto (tracejado), não foi encontrado caminho até a figura.
mistake-wasted = Seu salto (tracejado) custou a meta.
reason-no-jump = Não sobrou nenhum salto possível.
reason-stranded = { $count ->
    [one] Ele isolou de vez a bolinha marcada.
   *[other] Ele isolou de vez as bolinhas marcadas.
}
reason-landed-alone = A bolinha caiu onde nenhuma outra chegaria.
reason-doomed-pair = Depois, dava para alcançar no máximo uma das duas bolinhas marcadas.
reason-rescue-spoilt = Ele estragou um jeito de buscar a bolinha marcada, que sobra mesmo com o melhor jogo.
reason-left-behind = Mesmo jogando o melhor possível sobra uma bolinha: a marcada, ou outra se você a buscar.
reason-ends-elsewhere = A melhor continuação { $count ->
    [one] termina na casa marcada
   *[other] termina com bolinhas nas casas marcadas, onde nenhuma pode saltar
}.
reason-more-moves = Depois dele eram precisas pelo menos { $moves } jogadas. Emendando mais saltos, bastam { $par }.
watch-the-rescue = O caminho melhor busca primeiro a bolinha marcada, em { $jumps ->
    [one] um salto
   *[other] { $jumps } saltos
}. Traga as bolinhas distantes enquanto há outras por perto.
exercise-ask = Você jogou o salto tracejado. Ache um que mantenha o melhor final.
exercise-right = Sim! Assim você mantém o melhor final.
exercise-wrong = Não, esse também o perde. Tente outro.
exercise-same = Esse é o salto que você fez. Tente outro.
exercise-unknown = A busca não sabe dizer se esse salto funciona. Tente outro.
solution-none = Nenhuma solução foi encontrada.
