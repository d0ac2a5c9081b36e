## Names

app-name = Solitario con biglie
board-english = Croce inglese
board-french = Tavoliere francese
board-triangle = Triangolo
board-wiegleb = Croce di Wiegleb
board-diamond = Rombo
board-asymmetric = Croce irregolare
board-square = Quadrato
board-large-triangle = Triangolo grande
board-hexagon = Esagono
board-drawn = Tavoliere su misura
board-drawn-diagonal = Tavoliere con diagonali
board-star = Stella
board-english-diagonal = Croce con diagonali
board-french-diagonal = Francese con diagonali
level-easy = Facile
level-standard = Medio
level-challenge = Sfida

## The play screen

undo = Annulla
redo = Ripeti
hint = Indizio
restart = Ricomincia
new = Nuovo
new-puzzle = Nuovo schema
finish = Concludi
pause = Pausa
resume = Riprendi
hole-marble = biglia
hole-empty = vuoto
hole-target = traguardo
hole-pattern = parte della figura
hole-in-hand = in mano
hole-can-jump = può saltare
hole-reachable = può arrivare qui
hole-candidate = può saltare nel foro scelto
hole-hint-from = indizio: salta da qui
hole-hint-to = indizio: arriva qui
hand-picked-up = Ora scegli il foro in cui farla saltare.
hand-put-down = Hai posato la biglia.
hand-cannot-jump = Questa biglia non può saltare. Quelle con la freccina sì.
hand-which = Più biglie possono saltare qui. Quale scegli?
hand-none = Nessuna biglia può saltare in questo foro.
helped = Con aiuto
your-solution = La tua soluzione
counter-par = par
home = Home
todays-puzzle = Schema di oggi
see-mistake = Vedi perché
share-result = Condividi

## Moving between screens

back = Indietro
dismiss = Chiudi
cancel = Annulla
board = Tavoliere
level = Livello

## Settings

settings = Impostazioni
about = Informazioni
language = Lingua
automatic = Auto
theme = Tema
theme-light = Chiaro
theme-dark = Scuro
look = Stile
look-about = Le stelle sbloccano altri stili.
look-walnut = Noce e vetro
look-pine = Pino e pioli
look-slate = Ardesia e ciottoli
look-colours = Multicolore
setting-sound = Suoni
setting-haptics = Vibrazione
setting-clock = Mostra il cronometro
setting-hole-names = Mostra i nomi dei fori
setting-steady = Grande e stabile
setting-steady-about = Fori più grandi, contrasto elevato e nessun contatore. Un tocco ripetuto è ignorato.
setting-buttons-on-left = Pulsanti a sinistra in orizzontale

## Statistics

statistics = Statistiche
stat-rounds = Partite
stat-wins = Vittorie
stat-success = Tasso di successo
stat-perfects = Partite perfette
stat-fewest-marbles = Minimo di biglie
stat-fewest-moves = Minimo di mosse in un Perfetto
stat-best-time = Miglior tempo
stat-run = Vittorie di fila
stat-longest-run = Record di vittorie di fila
no-rounds = Qui non ci sono ancora partite
no-rounds-about = Gioca finché non restano salti.
play-here = Gioca su questo tavoliere
trend = Andamento
marbles-left = Biglie rimaste
as-table = Mostra come tabella
round = Partita
ranking = Le tue dieci migliori partite
history = Cronologia
with-help = con aiuto
newer = Più recenti
older = Meno recenti
group = Famiglia e amici
group-about = Partite senza aiuto. I salti sono verificati, i tempi no. Il tasso di successo richiede tutti i risultati di una persona.
group-together = Tutti
group-ranking = Le dieci migliori del gruppo
player = Nome
you = Tu
reset = Cancella queste statistiche
reset-confirm = Cancella
stat-streak = Serie
stat-longest-streak = Serie più lunga
stat-stars = Stelle
stat-puzzles-solved = Schemi risolti
stat-lessons = Lezioni
puzzles-and-lessons = Schemi e lezioni

## Sharing and backup

compare-with-friends = Confronta con gli amici
friends = Amici
friends-about = Condividi un risultato. Chi risponde entra nella tua classifica.
table-empty = Nessun amico ha ancora inviato il risultato di oggi.
watch-jumps = Guarda i salti
answer = Rispondi
sign = Aggiungi il tuo nome
name-question = Il tuo nome, come lo vedranno gli amici
rename = Rinomina
rename-question = Come chiami questa persona?
send-all = Invia tutti i miei risultati
share-about = Tutte le partite senza aiuto, vinte o perse, perché gli amici vedano il tuo tasso di successo.
copy-text = Copia come testo
save-file = Salva un file
open-file = Apri un file
remove = Rimuovi
backup = Backup
backup-about = Tutto ciò che hai giocato, da conservare o importare altrove.
restore-backup = Importa un backup
spreadsheet = Foglio di calcolo
spreadsheet-about = Una riga per partita dei tavolieri e livelli.
import-checking = Verifica dei salti in corso…
close = Chiudi
erase-everything = Cancella tutto
erase-about = Riparti da zero su questo dispositivo.
erase-question = Cancellare tutti i risultati, le partite, le stelle, gli schemi, gli amici e le impostazioni? Non si può annullare.

## Help, lessons, the coach and reviews

help = Guida
replay = Rivedi
watch-bergholt = Guarda le 18 mosse di Bergholt
try-lesson = Prova
lessons = Lezioni
setting-coach = Coach
setting-coach-about = Valuta ogni salto della biglia che prendi. Conta come aiuto.
hand-coached = Stella: il finale migliore. Cerchio: il migliore dopo. ✕: peggio. «?»: non si sa.
hole-outlook-target = potresti ancora finire sul traguardo
hole-outlook-pattern = potresti ancora formare la figura
hole-outlook-elsewhere = potresti ancora finire con una sola biglia
hole-outlook-best = porta al miglior finale trovato
hole-outlook-worse = lascia più biglie
hole-outlook-lost = con questo salto perdi
hole-outlook-unknown = il coach non sa dirlo
hole-marked = segnato
hole-block = nel blocco
review = Analisi
solution = Soluzione
watch-solution = Seguila
jump = Salto
step-back = Indietro
step-on = Avanti
run-through = Guarda
next-slip = Errore
practise = Gioca da qui
find-better = Trova il salto migliore
show-better = Vedi la risposta
compare = Fammi vedere
your-jump = Il tuo, al meglio
better-jump = Un salto migliore
next-exercise = Prossimo errore
close-exercise = Torna all’analisi

## Daily puzzles and the collection

daily = Schema del giorno
today = Oggi
yesterday = Ieri
yesterday-about = Conta ancora per la serie fino a mezzanotte.
stat-days-solved = Giorni completati
earlier-month = Mese precedente
earlier-page = Pagina precedente
later-page = Pagina successiva
later-month = Mese successivo
day-closed = non ancora disponibile
day-open = non iniziato
day-begun = iniziato
day-solved = risolto in tempo
day-solved-late = risolto in seguito
tries-key = ×2: due tentativi
collection = Schemi
shelf-originals = Altri schemi
shelf-originals-about = Dal facile al difficilissimo, sui tavolieri classici.
shelf-figures = Classici
shelf-figures-about = Le figure tradizionali della croce inglese.
shelf-full-boards = Tavolieri pieni
shelf-full-boards-about = Un tavoliere pieno, meno una biglia: tutte le combinazioni di partenza e traguardo che hanno una soluzione.
shelf-kept = I miei schemi
shelf-kept-about = Gli schemi che salvi in Il mio tavoliere.
this-week = Questa settimana
chapter-done = completato
lesson = Lezione
stars-0 = nessuna stella
stars-1 = una stella
stars-2 = due stelle
stars-3 = tre stelle

## Drills, and My board

shelf-practice = Allenamento
shelf-practice-about = Brevi esercizi senza fine, più difficili man mano che riesci.
drill-next = Prossimo esercizio
drill-retry = Riprova
my-board = Il mio tavoliere
my-board-about = Risolvi o disegna
which-board = Qual è il tuo tavoliere?
own-puzzles = I tuoi
carry-on = Riprendi la soluzione
hole-ending = l’ultima biglia può finire qui
show-solution = Vedi la soluzione
show-best-finish = Finale migliore
choose-empty-hole = Scegli il foro vuoto
make-winnable = Rendilo risolvibile
why = Perché?
number-holes = Numera i fori
hole-absent = nessun foro
solution-previous = Indietro
solution-next = Prossimo salto
solution-restart = Torna al primo salto
solution-way-back = Torna dov’eri
now-you-try = Ora tocca a te
learn-it = Imparala a memoria

## Setting up, sending and opening

editor = Disegna il tuo tavoliere
brush = Che cosa metti sul tavoliere con un tocco
brush-marbles = Biglie
brush-target = Traguardo
brush-holes = Fori
brush-empty-hole = Foro vuoto
brush-pattern = Figura
brush-full = Tavoliere pieno
brush-under-way = Partita in corso
more = Altro
mirror = Specchio
grow = Allarga
lattice-square = Quadrati
lattice-triangular = Triangoli
lattice-diagonal = Diagonali
fill = Riempi
clear = Svuota
play = Gioca
keep = Salva
puzzle-name = Un nome per questo schema, se vuoi
puzzle-name-or-replace = Tieni questo nome per sostituire lo schema salvato, o cambialo per tenerli entrambi.
edit = Modifica
send = Invia
send-what = Che cosa vuoi inviare?
send-puzzle = Solo lo schema
send-jumps = Lo schema e i suoi salti
open = Apri
copy = Copia
paste-label = Incolla un messaggio, un link o una guida
paste-about = Vanno bene anche un backup o i risultati di un amico.
import-results = Incolla il messaggio di un amico
paste = Incolla
paste-read = Vedi l’anteprima
paste-understood = Ecco che cosa contiene
paste-which = Quale schema intendi?

## The web app

retry = Riprova
screen-failed = Impossibile scaricare quella schermata. Controlla la connessione.
copy-by-hand = Questo browser non l’ha copiato. Ecco il testo:
your-progress = I tuoi progressi
saves-safe = Qui sono al sicuro.
saves-at-risk = Questo browser può cancellarli senza preavviso.
last-backup = Ultimo backup richiesto
never = Mai
offline = Gioco offline
offline-ready = Pronto
offline-downloading = Download in corso…
offline-impossible = Non in questo browser
install = Installa
install-prompt = Installa il gioco per proteggere i tuoi progressi.
install-home-screen = I tuoi progressi sono più al sicuro nella schermata Home.
install-in-app = Il browser di questa app può perdere i tuoi progressi.
move-progress = Trasferiscili
steps-home-screen = I progressi sono copiati. Nella barra tocca «Condividi», poi «Aggiungi alla schermata Home». Apri il gioco da lì e tocca «Recupera i progressi», senza copiare altro.
steps-in-app = I progressi sono copiati. Dal menu di questa app, apri la pagina nel tuo browser. Lì, nelle impostazioni, tocca «Recupera i progressi», senza copiare altro.
bring-about = Hai già giocato nel browser?
carry-about = Hai il gioco nella schermata Home?
carry-link = Gioca lì
carry-steps = Il link è copiato. Apri il gioco dalla schermata Home, tocca la casa, poi gli appunti, poi Incolla.
bring-from-elsewhere = Hai copiato i progressi in un altro browser?
bring-progress = Recupera i progressi

## Home

to-continue = Continua
last-played = Ultima partita
calendar = Calendario
next-look = Prossimo stile
boards = Tavolieri
