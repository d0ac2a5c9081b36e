## Names

app-name = Resta Um
board-english = Cruz inglesa
board-french = Tabuleiro francês
board-triangle = Triângulo
board-wiegleb = Cruz de Wiegleb
board-diamond = Losango
board-asymmetric = Cruz desigual
board-square = Quadrado
board-large-triangle = Triângulo grande
board-hexagon = Hexágono
board-drawn = Tabuleiro sob medida
board-drawn-diagonal = Tabuleiro com diagonais
board-star = Estrela
board-english-diagonal = Cruz com diagonais
board-french-diagonal = Francês com diagonais
level-easy = Fácil
level-standard = Médio
level-challenge = Difícil

## The play screen

undo = Desfazer
redo = Refazer
hint = Dica
restart = Recomeçar
new = Novo
new-puzzle = Novo desafio
finish = Concluir
pause = Pausar
resume = Continuar
hole-marble = bolinha
hole-empty = vazia
hole-target = alvo
hole-pattern = parte da figura
hole-in-hand = escolhida
hole-can-jump = pode saltar
hole-reachable = pode cair aqui
hole-candidate = pode saltar para a casa escolhida
hole-hint-from = dica: salte daqui
hole-hint-to = dica: salte para cá
hand-picked-up = Agora escolha a casa onde ela vai cair.
hand-put-down = Você soltou a bolinha.
hand-cannot-jump = Esta bolinha não pode saltar. As que têm uma setinha podem.
hand-which = Várias bolinhas podem saltar para lá. Qual?
hand-none = Nenhuma bolinha pode saltar para lá.
helped = Com ajuda
your-solution = Sua solução
counter-par = meta
home = Início
todays-puzzle = Desafio de hoje
see-mistake = Ver por quê
share-result = Compartilhar

## Moving between screens

back = Voltar
dismiss = Fechar
cancel = Cancelar
board = Tabuleiro
level = Nível

## Settings

settings = Configurações
about = Sobre
language = Idioma
automatic = Automático
theme = Tema
theme-light = Claro
theme-dark = Escuro
look = Estilo
look-about = Estrelas liberam mais estilos.
look-walnut = Nogueira e vidro
look-pine = Pinho e pinos
look-slate = Ardósia e seixos
look-colours = Multicolorido
setting-sound = Som
setting-haptics = Vibração
setting-clock = Mostrar o relógio
setting-hole-names = Nomes das casas
setting-steady = Grande e estável
setting-steady-about = Casas maiores, alto contraste e sem contadores. Um toque repetido é ignorado.
setting-buttons-on-left = Botões à esquerda na horizontal

## Statistics

statistics = Estatísticas
stat-rounds = Partidas
stat-wins = Vitórias
stat-success = Taxa de vitórias
stat-perfects = Perfeitos
stat-fewest-marbles = Mínimo de bolinhas
stat-fewest-moves = Mínimo de jogadas em um Perfeito
stat-best-time = Melhor tempo
stat-run = Vitórias seguidas
stat-longest-run = Recorde de vitórias seguidas
no-rounds = Ainda não há partidas aqui
no-rounds-about = Jogue até não restar salto.
play-here = Jogar neste tabuleiro
trend = Evolução das vitórias
marbles-left = Bolinhas restantes
as-table = Mostrar em tabela
round = Partida
ranking = Suas dez melhores partidas
history = Histórico
with-help = com ajuda
newer = Mais recentes
older = Mais antigas
group = Família e amigos
group-about = Partidas sem ajuda. Os saltos são conferidos, os tempos não. A taxa de vitórias exige todos os resultados de alguém.
group-together = Todos
group-ranking = As dez melhores do grupo
player = Nome
you = Você
reset = Apagar estas estatísticas
reset-confirm = Apagar
stat-streak = Série
stat-longest-streak = Maior série
stat-stars = Estrelas
stat-puzzles-solved = Desafios resolvidos
stat-lessons = Lições
puzzles-and-lessons = Desafios e lições

## Sharing and backup

compare-with-friends = Comparar com amigos
friends = Amigos
friends-about = Compartilhe um resultado. Quem responder entra na sua tabela.
table-empty = Nenhum amigo enviou o resultado de hoje ainda.
watch-jumps = Ver os saltos
answer = Responder
sign = Pôr seu nome
name-question = Seu nome, como os amigos vão ver
rename = Renomear
rename-question = Como você chama esta pessoa?
send-all = Enviar todos os meus resultados
share-about = Todas as partidas sem ajuda, ganhas ou perdidas, para os amigos verem sua taxa de vitórias.
copy-text = Copiar como texto
save-file = Salvar arquivo
open-file = Abrir arquivo
remove = Remover
backup = Backup
backup-about = Tudo o que você jogou, para guardar ou importar em outro lugar.
restore-backup = Importar um backup
spreadsheet = Planilha
spreadsheet-about = Uma linha por partida dos tabuleiros e níveis.
import-checking = Verificando cada salto…
close = Fechar
erase-everything = Apagar tudo
erase-about = Comece do zero neste aparelho.
erase-question = Apagar todos os seus resultados, partidas, estrelas, desafios, amigos e configurações? Não dá para desfazer.

## Help, lessons, the coach and reviews

help = Ajuda
replay = Ver de novo
watch-bergholt = Ver as 18 jogadas de Bergholt
try-lesson = Experimentar
lessons = Lições
setting-coach = Treinador
setting-coach-about = Avalia cada salto da bolinha que você pega. Conta como ajuda.
hand-coached = Estrela: o melhor final. Círculo: o segundo melhor. ✕: pior. “?”: incerto.
hole-outlook-target = você ainda poderia terminar no alvo
hole-outlook-pattern = você ainda poderia formar a figura
hole-outlook-elsewhere = você ainda poderia terminar com uma só bolinha
hole-outlook-best = leva ao melhor final encontrado
hole-outlook-worse = deixa mais bolinhas
hole-outlook-lost = este salto perde a partida
hole-outlook-unknown = o treinador não sabe dizer
hole-marked = marcada
hole-block = no bloco
review = Análise
solution = Solução
watch-solution = Acompanhar
jump = Salto
step-back = Anterior
step-on = Próximo
run-through = Assistir
next-slip = Erro
practise = Jogar daqui
find-better = Descobrir o melhor salto
show-better = Ver resposta
compare = Mostrar
your-jump = O seu, no melhor caso
better-jump = Um salto melhor
next-exercise = Próximo erro
close-exercise = Voltar à análise

## Daily puzzles and the collection

daily = Desafio do dia
today = Hoje
yesterday = Ontem
yesterday-about = Ainda conta para sua série até a meia-noite.
stat-days-solved = Dias resolvidos
earlier-month = Mês anterior
earlier-page = Página anterior
later-page = Próxima página
later-month = Mês seguinte
day-closed = ainda não disponível
day-open = não iniciado
day-begun = iniciado
day-solved = resolvido a tempo
day-solved-late = resolvido depois
tries-key = ×2: duas tentativas
collection = Desafios
shelf-originals = Mais desafios
shelf-originals-about = Do fácil ao muito difícil, nos tabuleiros clássicos.
shelf-figures = Clássicos
shelf-figures-about = As figuras tradicionais da cruz inglesa.
shelf-full-boards = Tabuleiros cheios
shelf-full-boards-about = Um tabuleiro cheio, menos uma bolinha: todas as combinações de início e alvo que têm solução.
shelf-kept = Meus desafios
shelf-kept-about = Os desafios que você salva em Meu tabuleiro.
this-week = Esta semana
chapter-done = concluído
lesson = Lição
stars-0 = nenhuma estrela
stars-1 = uma estrela
stars-2 = duas estrelas
stars-3 = três estrelas

## Drills, and My board

shelf-practice = Prática
shelf-practice-about = Exercícios curtos sem fim, mais difíceis conforme você acerta.
drill-next = Próximo exercício
drill-retry = Tentar de novo
my-board = Meu tabuleiro
my-board-about = Resolver ou desenhar
which-board = Qual é o seu tabuleiro?
own-puzzles = Os seus
carry-on = Continuar de onde parei
hole-ending = a última bolinha pode terminar aqui
show-solution = Ver a solução
show-best-finish = Melhor final
choose-empty-hole = Escolher a casa vazia
make-winnable = Tornar possível
why = Por quê?
number-holes = Numerar as casas
hole-absent = sem casa
solution-previous = Anterior
solution-next = Próximo salto
solution-restart = Voltar ao primeiro salto
solution-way-back = Voltar aonde estava
now-you-try = Agora é você
learn-it = Aprender de cor

## Setting up, sending and opening

editor = Desenhar seu tabuleiro
brush = O que colocar no tabuleiro com o toque
brush-marbles = Bolinhas
brush-target = Alvo
brush-holes = Casas
brush-empty-hole = Casa vazia
brush-pattern = Figura
brush-full = Tabuleiro cheio
brush-under-way = Jogo em curso
more = Mais
mirror = Espelho
grow = Ampliar
lattice-square = Quadrados
lattice-triangular = Triângulos
lattice-diagonal = Diagonais
fill = Encher
clear = Limpar
play = Jogar
keep = Salvar
puzzle-name = Um nome para este desafio, se quiser
puzzle-name-or-replace = Mantenha o nome para substituir o desafio salvo, ou mude-o para ficar com os dois.
edit = Editar
send = Enviar
send-what = O que você quer enviar?
send-puzzle = Só o desafio
send-jumps = O desafio e seus saltos
open = Abrir
copy = Copiar
paste-label = Cole uma mensagem, um link ou um guia
paste-about = Também vale um backup ou os resultados de um amigo.
import-results = Colar a mensagem de um amigo
paste = Colar
paste-read = Mostrar
paste-understood = Veja o que foi encontrado
paste-which = Qual desafio você quer?

## The web app

retry = Tentar de novo
screen-failed = Não foi possível baixar essa tela. Verifique a conexão.
copy-by-hand = Este navegador não copiou. Aqui está o texto:
your-progress = Seu progresso
saves-safe = Aqui ele está seguro.
saves-at-risk = Este navegador pode apagá-lo sem avisar.
last-backup = Último backup pedido
never = Nunca
offline = Jogo sem internet
offline-ready = Pronto
offline-downloading = Baixando…
offline-impossible = Não neste navegador
install = Instalar
install-prompt = Instale o jogo para proteger seu progresso.
install-home-screen = Seu progresso fica mais seguro na Tela de Início.
install-in-app = O navegador deste aplicativo pode perder seu progresso.
move-progress = Levar
steps-home-screen = Seu progresso foi copiado. Na barra, toque em “Compartilhar” e em “Adicionar à Tela de Início”. Abra o jogo por lá e toque em “Trazer meu progresso”, sem copiar mais nada.
steps-in-app = Seu progresso foi copiado. Pelo menu deste app, abra a página no seu navegador. Lá, nas configurações, toque em “Trazer meu progresso”, sem copiar mais nada.
bring-about = Já jogou no navegador?
carry-about = O jogo está na sua Tela de Início?
carry-link = Jogar lá
carry-steps = O link foi copiado. Abra o jogo pela Tela de Início, toque na casa, depois na prancheta e em Colar.
bring-from-elsewhere = Copiou seu progresso em outro navegador?
bring-progress = Trazer meu progresso

## Home

to-continue = Continuar
last-played = Última partida
calendar = Calendário
next-look = Próximo estilo
boards = Tabuleiros
