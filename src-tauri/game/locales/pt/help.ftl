help-rules = As regras
help-rules-text =
    Deixe uma só bolinha, de preferência no alvo: o anel dourado.
    Uma bolinha salta sobre a vizinha, que sai, até a casa vazia atrás. Ela segue uma linha, uma coluna ou as oblíquas de um triângulo. A partida acaba quando nenhuma pode saltar.
    Linhas gravadas permitem diagonais. Vários anéis pedem uma bolinha cada.
diagram-jump = Cada salto tira uma bolinha.
diagram-chain = Três saltos de uma bolinha: uma jogada.
help-controls = Os controles
help-controls-text =
    Toque em uma bolinha e depois em uma casa, ou arraste-a. Se só uma alcança uma casa, basta tocá-la.
    “Desfazer” vale também para “Recomeçar” e “Novo”. Toque no relógio para pausar.
    Teclas: setas ou WASD movem, Espaço ou Enter toca, Esc solta. H dica, Z desfazer, Y refazer, R recomeçar, P pausa.
help-marks = As marcas
help-marks-text =
    Um ponto em um anel mostra onde sua bolinha pode cair. Uma linha dourada é sua última jogada; uma seta dourada, uma dica; uma pontilhada, uma dica que não vence. Um anel vermelho recusa um salto.
    As configurações podem mostrar os nomes das casas: uma letra para a coluna, um número para a linha.
diagram-marks = Uma bolinha na mão e o alvo.
help-levels = Tabuleiros e níveis
help-levels-text =
    Difícil é o tabuleiro cheio menos uma bolinha. Fácil e Médio dão desafios menores. Cada tabuleiro e nível guarda sua partida.
help-puzzles = Séries e estrelas
help-puzzles-text =
    O desafio do dia é igual para todos, e cada dia da semana tem seu tipo. Sua série conta os dias seguidos resolvidos até o fim do dia seguinte.
    Um desafio dá uma estrela por uma só bolinha, duas no alvo e três dentro da meta. Uma estrela fica vazada até você ganhá-la sem ajuda.
help-results = Resultados e meta
help-results-text =
    Uma bolinha no alvo é Perfeito; em outra casa, Brilhante. Duas são Excelente; três, Muito bom; quatro, Bom. A escala é própria do app. A meta é o número de jogadas da solução mais curta conhecida.
    Uma vitória é registrada na hora; uma derrota, quando você segue adiante. Cada partida conta uma vez, pelo melhor final. Os tempos não são recordes de velocidade: em Fácil e Médio os desafios variam.
help-hints = Dicas, treinador e análise
help-hints-text =
    “Dica” mostra um salto vencedor ou, se não houver, o melhor final restante e até onde voltar. Ela avisa se a busca foi interrompida.
    O treinador, nas configurações, avalia cada salto antes de você fazê-lo. Após uma partida, “Análise” mostra o erro decisivo.
    Uma partida é “com ajuda” se você usou uma dica ou o treinador, ou a começou no meio de uma análise ou solução.
help-statistics = Estatísticas e amigos
help-statistics-text =
    As estatísticas comparam o mesmo tabuleiro e nível. Uma bolinha, onde for, é vitória.
    “Compartilhar” desafia um amigo. As respostas são ordenadas por jogadas e tempo.
help-learning = Aprender
help-learning-text =
    “Desafios” ensina uma ideia por capítulo e tem exercícios. “Meu tabuleiro” resolve um tabuleiro real ou desenhado e ensina a solução.
help-tips = Estratégias
help-tips-text =
    Esvazie cedo as pontas dos braços: têm poucas saídas. Deixe o centro para o fim.
    Mantenha as bolinhas juntas e veja o que cada salto deixa. Desfaça à vontade.
    Aqueça-se no triângulo: decore seus 13 saltos, e esvazie primeiro os cantos.
help-blocks = Blocos de três
help-blocks-text =
    Três bolinhas em linha saem sem mexer no resto. Em uma ponta, é preciso uma quarta bolinha de um lado e uma casa vazia do outro.
diagram-three = A quarta bolinha vai e volta.
help-classes = Finais impossíveis
help-classes-text =
    Marque as diagonais com A, B, C, em sequência, e conte as bolinhas de cada letra. Um salto muda as três contas em um: se começam todas pares, seguem todas pares ou todas ímpares.
    Uma só bolinha daria 1, 0 e 0. Por isso o tabuleiro francês não se vence a partir do centro: começa acima dele e termina outro tanto abaixo. Essa conta deixa poucas casas à última bolinha; pode restar uma quando o alvo se perde.
    As dicas vêm da busca do jogo, que usa funções pagode: pesos nas casas cujo total nenhum salto aumenta. Se o total cai abaixo do peso do alvo, o alvo está perdido.
diagram-classes = O tabuleiro francês: 12 bolinhas por letra.
help-history = História
help-history-text =
    Os primeiros vestígios são da corte de Luís XIV. Em 1697, Claude Auguste Berey gravou Anne de Rohan-Chabot, princesa de Soubise, com o jogo, e o Mercure galant de agosto descreveu tabuleiro, regras e problemas.
    Era o tabuleiro francês, de 37 casas. A cruz inglesa, de 33, virou o padrão. Ernest Bergholt a resolveu em 18 jogadas em 1912, mínimo provado por John Beasley em 1964.
help-questions = Perguntas
help-questions-text =
    Todo tabuleiro tem solução? De cada início que o jogo dá, sim, mas não após qualquer salto.
    Por que o tabuleiro francês não começa no centro? Ninguém pode vencer dali, como explicado acima.
    O que é uma jogada? Todos os saltos seguidos de uma mesma bolinha.
    É o jogo de cartas? Não, aquele é o Klondike.
    As dicas contam? Uma partida com ajuda conta na sua taxa de vitórias, mas não para recordes, classificações ou números dos amigos.
