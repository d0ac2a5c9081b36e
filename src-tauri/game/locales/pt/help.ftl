## Each line of a text is a paragraph

help-rules = As regras
help-rules-text =
    O objetivo é deixar uma única bolinha no tabuleiro. O ideal é que ela fique no alvo: a casa com o anel dourado duplo.
    Uma bolinha salta por cima da vizinha e cai na casa vazia logo depois. A bolinha saltada sai do tabuleiro.
    Os saltos são na horizontal ou na vertical, não na diagonal. Nos triângulos e no hexágono, são na horizontal ou pelas linhas inclinadas.
    A partida termina quando nenhuma bolinha pode saltar.
    Dois tipos de desafio mudam essas regras. Se há linhas gravadas no tabuleiro, você pode saltar por todas elas, inclusive na diagonal. Se há vários anéis dourados, é preciso deixar uma bolinha em cada um, e a partida termina quando restam tantas quantos são os anéis.
diagram-jump = Cada salto tira uma bolinha.
diagram-chain = Vários saltos seguidos da mesma bolinha contam como uma só jogada.
help-controls = Os controles
help-controls-text =
    Toque em uma bolinha e depois na casa onde ela deve cair, ou arraste-a até lá. Você também pode tocar só na casa vazia: se apenas uma bolinha puder saltar para lá, ela salta.
    “Desfazer” volta um salto de cada vez, até o início. “Recomeçar” reinicia o mesmo desafio, e “Novo” traz outro. Se você tocar em um dos dois por engano, “Desfazer” recupera sua partida, desde que você ainda não tenha feito outro salto.
    O relógio começa a contar no primeiro salto. Ele fica parado quando você toca nele para pausar, abre outra tela ou sai do app.
    No teclado, percorra o tabuleiro com as setas ou com W, A, S e D. Espaço ou Enter valem como um toque, e Esc solta a bolinha. Use H para pedir uma dica, Z, U ou Backspace para desfazer, Y para refazer, R para recomeçar e P para pausar.
help-marks = As marcas no tabuleiro
help-marks-text =
    A bolinha que você escolheu fica levantada, com um anel em volta. Cada casa para onde ela pode saltar mostra um anel com um ponto. Se ela não puder saltar, setinhas mostram as que podem.
    Uma linha dourada fina mostra sua última jogada, e uma seta dourada mostra uma dica. Uma seta fina de pontinhos é uma dica que não vence. Um anel vermelho com uma barra indica que o salto não é permitido, e o texto abaixo do tabuleiro explica por quê.
    As casas também têm nomes, que só servem para anotar uma solução. A letra é a coluna e o número é a linha, a partir do canto superior esquerdo. Nos triângulos e no hexágono, a letra é a posição dentro da linha. Para ver os nomes, ative-os nas configurações.
diagram-marks = A bolinha escolhida, as casas para onde ela pode saltar e o alvo.
help-levels = Tabuleiros e níveis
help-levels-text =
    Cada tabuleiro tem três níveis. O Difícil é o jogo tradicional: tabuleiro cheio, com uma só casa vazia.
    O Fácil e o Médio têm menos bolinhas e trazem um novo desafio sempre que você quiser. Todos têm solução. No triângulo pequeno, esses dois níveis não têm alvo: basta deixar uma bolinha, em qualquer casa, para ganhar a nota Perfeito.
    Cada nível de cada tabuleiro guarda a própria partida. Assim, você pode trocar e voltar mais tarde.
help-puzzles = Desafio do dia e estrelas
help-puzzles-text =
    O desafio do dia é igual para todos e muda conforme o dia da semana. Você o resolve deixando uma bolinha ou formando o desenho.
    Sua série é o número de dias seguidos cujo desafio você resolveu até o fim do dia seguinte. Assim, um dia perdido pode ser recuperado amanhã. Você também pode jogar dias anteriores, mas eles não aumentam a série.
    Os desafios do dia, os da coleção e os seus valem até três estrelas: uma se restar só uma bolinha, duas se ela ficar no alvo e três se você também cumprir a meta de jogadas. Uma estrela nunca se perde. Ela fica vazada até você ganhá-la sem ajuda. Uma tentativa termina cada vez que os saltos acabam.
help-results = Resultados e meta
help-results-text =
    Uma bolinha no alvo vale a nota Perfeito; em qualquer outra casa, Brilhante. Duas bolinhas valem Excelente; três, Muito bom; quatro, Bom. Essas notas são só deste jogo, não são uma escala oficial.
    Uma vitória é registrada na hora. Uma derrota, quando você segue em frente com “Concluir”, “Recomeçar” ou “Novo”. Cada partida conta uma vez, pelo seu melhor final, então você sempre pode desfazer e tentar um melhor. Sair de um tabuleiro que ainda tem saltos não registra nada.
    A meta é o número de jogadas da solução mais curta que o jogo conhece. Ela só aparece como o mínimo possível quando isso foi provado.
    Um resultado mostra como você se saiu naquele tabuleiro, e nada mais. Não é um recorde de velocidade: os tempos no Fácil e no Médio vêm de desafios diferentes.
help-hints = Dicas, treinador e análise
help-hints-text =
    “Dica” mostra um bom salto com uma seta. Se ainda for possível terminar no alvo, a dica mantém você nesse caminho. Se o alvo estiver fora de alcance, ela mostra como deixar uma só bolinha em outra casa.
    Se não for mais possível terminar com uma só bolinha, a dica diz qual é o mínimo que você pode deixar e mostra como. Ela também oferece a opção de voltar ao ponto em que ainda era possível vencer.
    “No melhor caso” quer dizer que é impossível fazer melhor. Em um tabuleiro grande, a busca pode ter de parar antes do fim. Nesse caso, o jogo avisa e mostra o melhor caminho que encontrou.
    O treinador, que você ativa nas configurações, avalia cada salto antes que você o faça. Escolha uma bolinha, e cada casa para onde ela pode saltar recebe um sinal. A estrela indica que você ainda pode terminar no alvo. O círculo indica que não, mas que o salto mantém o melhor final ainda possível. O ✕ indica um final pior, e o ponto de interrogação, que o treinador não sabe dizer.
    Depois da partida, a análise abre no erro que mais pesou. O gráfico desce a cada salto que piorou o melhor final possível. Toque em um ponto para comparar seu salto com outro melhor, ou tente descobrir esse salto por conta própria.
help-helped = O que conta como ajuda
help-helped-text =
    Uma partida conta como jogada com ajuda se você usou nela uma dica ou o treinador, ou se ela começou no meio de uma análise ou de uma solução. Nada mais conta: o que você aprendeu é seu.
help-statistics = Estatísticas
help-statistics-text =
    Seus números só comparam partidas do mesmo tabuleiro e do mesmo nível. Terminar com uma só bolinha, em qualquer casa, é uma vitória, e sua taxa de vitórias é a proporção de partidas que você vence.
    Uma partida com ajuda conta para a taxa de vitórias. Mas não vale recorde de tempo nem de jogadas, não entra nos rankings e fica fora dos resultados que você envia aos amigos.
    Os desafios do dia, a coleção, as lições e o jogo livre não entram nesses números.
help-learning = Lições e tabuleiros de verdade
help-learning-text =
    Desafios é um caminho de capítulos, cada um com uma ideia nova. Os dois primeiros têm as lições, do primeiro salto à cruz inglesa inteira.
    Travou em um tabuleiro de verdade? Abra Meu tabuleiro e escolha a imagem dele, ou desenhe-o. Siga a solução salto a salto e depois aprenda por etapas.
help-tips = Estratégias
help-tips-text =
    Esvazie cedo as pontas dos braços da cruz, pois ali uma bolinha só tem uma ou duas saídas. Deixe o centro para o fim.
    Mantenha as bolinhas em um só grupo. Antes de cada salto, veja se nenhuma vai ficar isolada. Desfaça quantas vezes quiser.
    Comece pelo triângulo. É possível decorar seus 13 saltos, e o hábito de esvaziar primeiro os cantos também ajuda na cruz inglesa.
    Tire as bolinhas em blocos de três, como na figura, em vez de pensar em um salto de cada vez.
diagram-three = Uma bolinha vai e volta, e três bolinhas em linha desaparecem.
help-classes = Por que alguns finais são impossíveis
help-classes-text =
    Marque as diagonais do tabuleiro com A, B, C, A, B, C e conte as bolinhas de cada letra. Um salto envolve sempre uma casa de cada letra: esvazia duas e ocupa a terceira. Assim, cada um dos três totais sobe ou desce uma unidade. Se eram todos pares, ficam todos ímpares, e depois todos pares outra vez.
    Com o centro vazio, o tabuleiro francês tem 12 bolinhas em cada letra: três totais pares. Com uma única bolinha, os totais seriam 1, 0 e 0, nem todos pares nem todos ímpares. Logo, é impossível. É por isso que esse tabuleiro começa com a casa vazia acima do centro e tem o alvo abaixo dele, à mesma distância.
    Fazendo a mesma conta nas outras diagonais, sobram poucas casas onde a última bolinha pode terminar. Por isso, quando o alvo está fora de alcance, talvez você ainda consiga terminar em outra dessas casas.
    As dicas vêm de uma busca feita pelo próprio jogo, que ganha tempo com as chamadas funções pagode. Cada casa recebe um peso, escolhido de modo que nenhum salto aumente o peso total das bolinhas. Quando esse total fica menor que o peso do alvo, o alvo está fora de alcance.
diagram-classes = Há 12 bolinhas em cada letra.
help-history = História
help-history-text =
    Os primeiros vestígios do jogo vêm da corte de Luís XIV. Uma gravura de 1697, de Claude Auguste Berey, mostra Anne de Rohan-Chabot, princesa de Soubise, com um tabuleiro. Em agosto daquele ano, a revista Mercure galant descreveu o tabuleiro, as regras e alguns problemas.
    Era o tabuleiro francês, de 37 casas. Mais tarde, a cruz inglesa, de 33, passou a ser o mais comum.
    Em 1912, Ernest Bergholt resolveu a cruz inglesa em 18 jogadas. Em 1964, John Beasley provou que é impossível resolvê-la com menos.
help-questions = Perguntas
help-questions-text =
    Todos os tabuleiros têm solução? Sim, a partir de qualquer posição inicial que o jogo propõe. Mas basta um salto errado no caminho para não haver mais solução.
    Por que o tabuleiro francês não começa com o centro vazio? Porque assim nunca é possível terminar com uma só bolinha. A explicação está em “Por que alguns finais são impossíveis”.
    O que é uma jogada? São todos os saltos seguidos de uma mesma bolinha. Saltar com outra bolinha começa uma nova jogada.
    Este jogo tem a ver com a Paciência, o jogo de cartas? Não. Tanto a Paciência como o Resta Um são também chamados de Solitário, mas a única semelhança é que são jogos para uma pessoa só.
    As dicas me prejudicam? A partida ainda conta para sua taxa de vitórias, mas não para os melhores tempos, os rankings nem os resultados que você envia aos amigos.
