## Each line of a text is a paragraph

help-rules = As regras
help-rules-text =
    Deixe uma só bolinha, de preferência no alvo: o anel duplo.
    Uma bolinha salta sobre a vizinha até a casa vazia logo atrás, e a vizinha sai. Ela segue uma linha ou coluna, ou uma oblíqua nos tabuleiros triangulares. A partida acaba quando nenhuma pode saltar.
    Se o tabuleiro tem linhas gravadas, as diagonais também valem. Se há vários anéis dourados, deixe uma bolinha em cada um.
diagram-jump = Cada salto tira uma bolinha.
diagram-chain = Três saltos de uma bolinha: uma jogada.
help-controls = Os controles
help-controls-text =
    Toque em uma bolinha e depois em uma casa, ou arraste-a. Se só uma bolinha alcança uma casa, basta tocar na casa.
    “Desfazer” volta um salto, ou um “Recomeçar” ou “Novo” sem querer. O relógio começa no primeiro salto; toque nele para pausar.
    Teclado: setas ou W, A, S, D para mover, Espaço ou Enter para tocar, Esc para soltar. H: dica, Z: desfazer, Y: refazer, R: recomeçar, P: pausa.
help-marks = As marcas no tabuleiro
help-marks-text =
    Um ponto em um anel mostra onde sua bolinha pode cair. Uma linha dourada é sua última jogada; uma seta dourada, uma dica; uma pontilhada, uma dica que não vence. Um anel vermelho recusa um salto.
    As configurações podem mostrar os nomes das casas: uma letra para a coluna, um número para a linha.
diagram-marks = Uma bolinha na mão e o alvo.
help-levels = Tabuleiros e níveis
help-levels-text =
    Difícil é o jogo tradicional: um tabuleiro cheio com uma casa vazia. Fácil e Médio dão desafios novos com menos bolinhas. Cada tabuleiro e nível guarda sua partida.
help-puzzles = Desafio do dia e estrelas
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
    As estatísticas comparam partidas do mesmo tabuleiro e nível. Uma só bolinha, em qualquer casa, é vitória.
    “Compartilhar” envia seu resultado a um amigo. Quem responde entra na tabela daquele desafio, por jogadas e depois por tempo.
help-learning = Lições e tabuleiros de verdade
help-learning-text =
    “Desafios” é um caminho de capítulos, cada um com uma ideia nova. Travou em um tabuleiro de verdade? Escolha-o ou desenhe-o em “Meu tabuleiro”, siga a solução e aprenda-a por etapas.
help-tips = Estratégias
help-tips-text =
    Esvazie cedo as pontas dos braços: elas só têm uma ou duas saídas. Deixe o centro para o fim.
    Mantenha as bolinhas juntas e veja o que cada salto deixa para trás. Desfaça à vontade.
    Aqueça-se no triângulo. Dá para decorar seus 13 saltos, e esvaziar primeiro os cantos ajuda também na cruz.
help-blocks = Blocos de três
help-blocks-text =
    Três bolinhas em linha saem sem mexer no resto. Em uma ponta, é preciso uma quarta bolinha de um lado e uma casa vazia do outro.
diagram-three = A quarta bolinha vai e volta.
help-classes = Por que alguns finais são impossíveis
help-classes-text =
    Marque as diagonais com A, B, C, em sequência, e conte as bolinhas de cada letra. Um salto muda as três contas em um: se começam todas pares, seguem todas pares ou todas ímpares.
    Uma só bolinha daria 1, 0 e 0. Por isso o tabuleiro francês não se vence a partir do centro: começa acima dele e termina outro tanto abaixo. Essa conta deixa poucas casas à última bolinha; pode restar uma quando o alvo se perde.
    As dicas vêm da busca do jogo, que usa funções pagode: pesos nas casas cujo total nenhum salto aumenta. Se o total cai abaixo do peso do alvo, o alvo está perdido.
diagram-classes = O tabuleiro francês: 12 bolinhas por letra.
help-history = História
help-history-text =
    Os primeiros vestígios do jogo vêm da corte de Luís XIV. Uma gravura de 1697, de Claude Auguste Berey, mostra Anne de Rohan-Chabot, princesa de Soubise, com um tabuleiro. Em agosto daquele ano, a revista Mercure galant descreveu o tabuleiro, as regras e alguns problemas.
    Era o tabuleiro francês, de 37 casas. Mais tarde, a cruz inglesa, de 33, passou a ser o mais comum.
    Em 1912, Ernest Bergholt resolveu a cruz inglesa em 18 jogadas. Em 1964, John Beasley provou que é impossível resolvê-la com menos.
help-questions = Perguntas
help-questions-text =
    Todo tabuleiro tem solução? De cada início que o jogo dá, sim, mas não após qualquer salto.
    Por que o tabuleiro francês não começa no centro? Ninguém pode vencer dali, como explicado acima.
    O que é uma jogada? Todos os saltos seguidos de uma mesma bolinha.
    É o jogo de cartas? Não, aquele é o Klondike.
    As dicas contam? Uma partida com ajuda conta na sua taxa de vitórias, mas não para recordes, classificações ou números dos amigos.
