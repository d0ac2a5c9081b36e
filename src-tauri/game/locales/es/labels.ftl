## Names

app-name = Solitario de canicas
board-english = Cruz inglesa
board-french = Tablero francés
board-triangle = Triángulo
board-wiegleb = Cruz de Wiegleb
board-diamond = Rombo
board-asymmetric = Cruz desigual
board-square = Cuadrado
board-large-triangle = Triángulo grande
board-hexagon = Hexágono
board-drawn = Tablero a medida
board-drawn-diagonal = Tablero con diagonales
board-star = Estrella
board-english-diagonal = Cruz con diagonales
board-french-diagonal = Francés con diagonales
level-easy = Fácil
level-standard = Normal
level-challenge = Desafío

## The play screen

undo = Deshacer
redo = Rehacer
hint = Pista
restart = Reiniciar
new = Nuevo
new-puzzle = Nuevo puzle
finish = Terminar
pause = Pausa
resume = Continuar
hole-marble = canica
hole-empty = vacío
hole-target = meta
hole-pattern = parte de la figura
hole-in-hand = elegida
hole-can-jump = puede saltar
hole-reachable = puede caer aquí
hole-candidate = puede saltar al hoyo elegido
hole-hint-from = pista: salta desde aquí
hole-hint-to = pista: salta hasta aquí
hand-picked-up = Ahora elige el hoyo donde debe caer.
hand-put-down = Soltaste la canica.
hand-cannot-jump = Esta canica no puede saltar. Las que tienen una flechita, sí.
hand-which = Varias canicas pueden saltar ahí. ¿Cuál eliges?
hand-none = Ninguna canica puede saltar a este hoyo.
helped = Con ayuda
your-solution = Tu solución
counter-par = par
home = Inicio
todays-puzzle = Puzle de hoy
see-mistake = Ver por qué
share-result = Compartir

## Moving between screens

back = Volver
dismiss = Cerrar
cancel = Cancelar
board = Tablero
level = Nivel

## Settings

settings = Ajustes
about = Acerca del juego
language = Idioma
automatic = Automático
theme = Tema
theme-light = Claro
theme-dark = Oscuro
look = Estilo
look-about = Las estrellas dan más estilos.
look-walnut = Nogal y cristal
look-pine = Pino y clavijas
look-slate = Pizarra y guijarros
look-colours = Multicolor
setting-sound = Sonido
setting-haptics = Vibración
setting-clock = Mostrar el reloj
setting-hole-names = Nombres de los hoyos
setting-steady = Grande y estable
setting-steady-about = Hoyos más grandes, alto contraste y sin contadores. Un toque repetido se ignora.
setting-buttons-on-left = Botones a la izquierda en horizontal

## Statistics

statistics = Estadísticas
stat-rounds = Partidas
stat-wins = Victorias
stat-success = Tasa de éxito
stat-perfects = Perfectos
stat-fewest-marbles = Mínimo de canicas
stat-fewest-moves = Mínimo de jugadas en un Perfecto
stat-best-time = Mejor tiempo
stat-run = Victorias seguidas
stat-longest-run = Más victorias seguidas
no-rounds = Aún no hay partidas aquí
no-rounds-about = Juega hasta que no queden saltos.
play-here = Jugar en este tablero
trend = Evolución de la tasa de éxito
marbles-left = Canicas restantes
as-table = Ver como tabla
round = Partida
ranking = Tus diez mejores partidas
history = Historial
with-help = con ayuda
newer = Más recientes
older = Más antiguas
group = Familia y amigos
group-about = Partidas sin ayuda. Se comprueban los saltos, no los tiempos. La tasa de éxito requiere todos los resultados de alguien.
group-together = Todos
group-ranking = Las diez mejores del grupo
player = Nombre
you = Tú
reset = Borrar estas estadísticas
reset-confirm = Borrar
stat-streak = Racha
stat-longest-streak = Mejor racha
stat-stars = Estrellas
stat-puzzles-solved = Puzles resueltos
stat-lessons = Lecciones
puzzles-and-lessons = Puzles y lecciones

## Sharing and backup

compare-with-friends = Comparar con amigos
friends = Amigos
friends-about = Comparte un resultado. Quien responda entra en tu tabla.
table-empty = Ningún amigo ha enviado aún su resultado de hoy.
watch-jumps = Ver los saltos
answer = Responder
sign = Añadir tu nombre
name-question = Tu nombre, como lo verán tus amigos
rename = Renombrar
rename-question = ¿Cómo llamas a esta persona?
send-all = Enviar todos mis resultados
share-about = Todas tus partidas sin ayuda, ganadas o perdidas, para que tus amigos vean tu tasa de éxito.
copy-text = Copiar como texto
save-file = Guardar un archivo
open-file = Abrir un archivo
remove = Quitar
backup = Copia de seguridad
backup-about = Todo lo que has jugado, para guardarlo o importarlo en otro sitio.
restore-backup = Importar una copia
spreadsheet = Hoja de cálculo
spreadsheet-about = Una fila por partida de los tableros y niveles.
import-checking = Verificando cada salto…
close = Cerrar
erase-everything = Borrar todo
erase-about = Empieza de cero en este dispositivo.
erase-question = ¿Borrar todos tus resultados, partidas, estrellas, puzles, amigos y ajustes? No se puede deshacer.

## Help, lessons, the coach and reviews

help = Ayuda
replay = Ver otra vez
watch-bergholt = Ver las 18 jugadas de Bergholt
try-lesson = Probar
lessons = Lecciones
setting-coach = Entrenador
setting-coach-about = Valora cada salto de la canica que tomas. Cuenta como ayuda.
hand-coached = Estrella: el mejor final. Círculo: el siguiente mejor. ✕: peor. «?»: no se sabe.
hole-outlook-target = aún podrías acabar en la meta
hole-outlook-pattern = aún podrías formar la figura
hole-outlook-elsewhere = aún podrías dejar una sola canica
hole-outlook-best = lleva al mejor final encontrado
hole-outlook-worse = deja más canicas
hole-outlook-lost = con este salto pierdes
hole-outlook-unknown = el entrenador no lo sabe
hole-marked = marcado
hole-block = en el bloque
review = Análisis
solution = Solución
watch-solution = Seguirla
jump = Salto
step-back = Anterior
step-on = Siguiente
run-through = Ver
next-slip = Error
practise = Jugar aquí
find-better = Buscar un salto mejor
show-better = Ver respuesta
compare = Muéstramelo
your-jump = Tu salto, como mucho
better-jump = Un salto mejor
next-exercise = Siguiente error
close-exercise = Volver al análisis

## Daily puzzles and the collection

daily = Puzle del día
today = Hoy
yesterday = Ayer
yesterday-about = Aún cuenta para tu racha hasta medianoche.
stat-days-solved = Días resueltos
earlier-month = Mes anterior
earlier-page = Página anterior
later-page = Página siguiente
later-month = Mes siguiente
day-closed = aún no disponible
day-open = sin empezar
day-begun = empezado
day-solved = resuelto a tiempo
day-solved-late = resuelto más tarde
tries-key = ×2: dos intentos
collection = Puzles
shelf-originals = Más puzles
shelf-originals-about = De fácil a muy difícil, en los tableros clásicos.
shelf-figures = Clásicos
shelf-figures-about = Las figuras tradicionales de la cruz inglesa.
shelf-full-boards = Tableros llenos
shelf-full-boards-about = El tablero lleno, menos una canica: todas las combinaciones de salida y meta que tienen solución.
shelf-kept = Mis puzles
shelf-kept-about = Los puzles que guardas en Mi tablero.
this-week = Esta semana
chapter-done = completado
lesson = Lección
stars-0 = sin estrellas
stars-1 = una estrella
stars-2 = dos estrellas
stars-3 = tres estrellas

## Drills, and My board

shelf-practice = Práctica
shelf-practice-about = Ejercicios breves sin fin, más difíciles según aciertas.
drill-next = Otro ejercicio
drill-retry = Reintentar
my-board = Mi tablero
my-board-about = Resolver o dibujar
which-board = ¿Cuál es tu tablero?
own-puzzles = Los tuyos
carry-on = Continuar donde lo dejaste
hole-ending = la última canica puede acabar aquí
show-solution = Ver la solución
show-best-finish = Mejor final
choose-empty-hole = Elegir el hoyo vacío
make-winnable = Hacer que se pueda ganar
why = ¿Por qué?
number-holes = Numerar los hoyos
hole-absent = sin hoyo
solution-previous = Anterior
solution-next = Siguiente salto
solution-restart = Volver al primer salto
solution-way-back = Volver a donde estabas
now-you-try = Ahora tú
learn-it = Aprenderla de memoria

## Setting up, sending and opening

editor = Dibujar tu tablero
brush = Qué pones en el tablero al tocar
brush-marbles = Canicas
brush-target = Meta
brush-holes = Hoyos
brush-empty-hole = Hoyo vacío
brush-pattern = Figura
brush-full = Tablero lleno
brush-under-way = Partida en curso
more = Más
mirror = Espejo
grow = Ampliar
lattice-square = Cuadrados
lattice-triangular = Triángulos
lattice-diagonal = Diagonales
fill = Llenar
clear = Vaciar
play = Jugar
keep = Guardar
puzzle-name = Un nombre para este puzle, si quieres
puzzle-name-or-replace = Deja este nombre para sustituir el puzle guardado, o cámbialo para conservar los dos.
edit = Editar
send = Enviar
send-what = ¿Qué quieres enviar?
send-puzzle = Solo el puzle
send-jumps = El puzle y sus saltos
open = Abrir
copy = Copiar
paste-label = Pega un mensaje, un enlace o una guía
paste-about = También vale una copia o los resultados de un amigo.
import-results = Pegar el mensaje de un amigo
paste = Pegar
paste-read = Vista previa
paste-understood = Esto es lo que contiene
paste-which = ¿Qué puzle quieres?

## The web app

retry = Reintentar
screen-failed = No se ha podido descargar esa pantalla. Comprueba la conexión.
copy-by-hand = Este navegador no quiso copiarlo. Aquí está el texto:
your-progress = Tu progreso
saves-safe = Aquí está a salvo.
saves-at-risk = Este navegador puede borrarlo sin avisar.
last-backup = Última copia solicitada
never = Nunca
offline = Juego sin conexión
offline-ready = Listo
offline-downloading = Descargando…
offline-impossible = No en este navegador
install = Instalar
install-prompt = Instala el juego para proteger tu progreso.
install-home-screen = Tu progreso estará más seguro en la pantalla de inicio.
install-in-app = El navegador de esta aplicación puede perder tu progreso.
move-progress = Llevarlo
steps-home-screen = Tu progreso está copiado. En la barra, toca «Compartir» y añade el juego a la pantalla de inicio. Ábrelo allí y toca «Traer mi progreso», sin copiar nada más.
steps-in-app = Tu progreso está copiado. Desde el menú de esta app, abre la página en tu navegador habitual. Allí, en Ajustes, toca «Traer mi progreso», sin copiar nada más.
bring-about = ¿Ya jugabas en el navegador?
carry-about = ¿Tienes el juego en la pantalla de inicio?
carry-link = Jugar allí
carry-steps = El enlace está copiado. Abre el juego desde la pantalla de inicio, toca la casa, luego el portapapeles y luego Pegar.
bring-from-elsewhere = ¿Has copiado tu progreso en otro navegador?
bring-progress = Traer mi progreso

## Home

to-continue = Continuar
last-played = Última partida
calendar = Calendario
next-look = Próximo estilo
boards = Tableros
