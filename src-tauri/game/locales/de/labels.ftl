## Names

app-name = Murmel-Solitär
board-english = Englisches Kreuz
board-french = Französisches Brett
board-triangle = Dreieck
board-wiegleb = Wiegleb-Kreuz
board-diamond = Raute
board-asymmetric = Ungleiches Kreuz
board-square = Quadrat
board-large-triangle = Riesendreieck
board-hexagon = Sechseck
board-drawn = Eigenes Brett
board-drawn-diagonal = Brett mit Diagonalen
board-star = Stern
board-english-diagonal = Kreuz mit Diagonalen
board-french-diagonal = Französisch mit Diagonalen
level-easy = Leicht
level-standard = Mittel
level-challenge = Schwer

## The play screen

undo = Rückgängig
redo = Vorwärts
hint = Tipp
restart = Neustart
new = Neu
new-puzzle = Neues Rätsel
finish = Partie beenden
pause = Pause
resume = Weiterspielen
hole-marble = Murmel
hole-empty = leer
hole-target = Ziel
hole-pattern = Teil des Musters
hole-in-hand = aufgenommen
hole-can-jump = kann springen
hole-reachable = Sprung hierher möglich
hole-candidate = kann ins gewählte Loch springen
hole-hint-from = Tipp: von hier springen
hole-hint-to = Tipp: hier landen
hand-picked-up = Wähle jetzt das Loch, in das sie springt.
hand-put-down = Murmel wieder abgelegt.
hand-cannot-jump = Diese Murmel kann nicht springen, die mit kleinem Pfeil schon.
hand-which = Mehrere Murmeln können dorthin. Wähle eine.
hand-none = In dieses Loch kann keine Murmel springen.
helped = Mit Hilfe
your-solution = Deine Lösung
counter-par = Par
home = Startseite
todays-puzzle = Zum Tagesrätsel
see-mistake = Warum?
share-result = Teilen

## Moving between screens

back = Zurück
dismiss = Ausblenden
cancel = Abbrechen
board = Brett
level = Stufe

## Settings

settings = Einstellungen
about = Über das Spiel
language = Sprache
automatic = Auto
theme = Design
theme-light = Hell
theme-dark = Dunkel
look = Stil
look-about = Sterne bringen weitere Stile.
look-walnut = Nussbaum und Glas
look-pine = Kiefer und Stifte
look-slate = Schiefer und Kiesel
look-colours = Kunterbunt
setting-sound = Ton
setting-haptics = Vibration
setting-clock = Uhr anzeigen
setting-hole-names = Lochnamen anzeigen
setting-steady = Groß und ruhig
setting-steady-about = Größte Löcher, hoher Kontrast und keine Zähler. Doppeltes Tippen zählt nur einmal.
setting-buttons-on-left = Tasten im Querformat links

## Statistics

statistics = Statistik
stat-rounds = Partien
stat-wins = Siege
stat-success = Erfolgsquote
stat-perfects = Perfekte Partien
stat-fewest-marbles = Wenigste Murmeln übrig
stat-fewest-moves = Wenigste Züge bei „Perfekt“
stat-best-time = Bestzeit
stat-run = Siege in Folge
stat-longest-run = Meiste Siege in Folge
no-rounds = Noch keine Partien
no-rounds-about = Spiel, bis kein Sprung mehr geht.
play-here = Dieses Brett spielen
trend = Erfolg im Lauf der Zeit
marbles-left = Murmeln übrig
as-table = Als Tabelle anzeigen
round = Partie
ranking = Deine Top 10
history = Verlauf
with-help = mit Hilfe
newer = Neuere
older = Ältere
group = Familie und Freunde
group-about = Partien ohne Hilfe. Sprünge sind geprüft, Zeiten nicht. Eine Erfolgsquote braucht alle Ergebnisse einer Person.
group-together = Alle
group-ranking = Top 10 der Gruppe
player = Name
you = Du
reset = Diese Statistik löschen
reset-confirm = Löschen
stat-streak = Serie
stat-longest-streak = Längste Serie
stat-stars = Sterne
stat-puzzles-solved = Gelöste Rätsel
stat-lessons = Lektionen
puzzles-and-lessons = Rätsel und Lektionen

## Sharing and backup

compare-with-friends = Mit Freunden vergleichen
friends = Freunde
friends-about = Teile ein Ergebnis. Wer antwortet, kommt in deine Tabelle.
table-empty = Heute hat noch niemand ein Ergebnis geschickt.
watch-jumps = Sprünge ansehen
answer = Antworten
sign = Deinen Namen angeben
name-question = Dein Name, wie Freunde ihn sehen
rename = Umbenennen
rename-question = Wie nennst du diese Person?
send-all = Alle Ergebnisse senden
share-about = Alle Partien ohne Hilfe, gewonnen oder verloren, damit Freunde deine Erfolgsquote sehen.
copy-text = Als Text kopieren
save-file = Datei speichern
open-file = Datei öffnen
remove = Entfernen
backup = Backup
backup-about = Alles, was du gespielt hast, zum Aufbewahren oder Importieren.
restore-backup = Backup importieren
spreadsheet = Tabelle
spreadsheet-about = Eine Zeile je Partie auf den Brettern und Stufen.
import-checking = Jeder Sprung wird geprüft…
close = Fertig
erase-everything = Alles löschen
erase-about = Auf diesem Gerät neu anfangen.
erase-question = Alle Ergebnisse, Partien, Sterne, Rätsel, Freunde und Einstellungen löschen? Das ist endgültig.

## Help, lessons, the coach and reviews

help = Anleitung
replay = Nochmal zeigen
watch-bergholt = Bergholts 18 Züge ansehen
try-lesson = Ausprobieren
lessons = Lektionen
setting-coach = Coach
setting-coach-about = Bewertet jeden Sprung der Murmel, die du aufnimmst. Das zählt als Hilfe.
hand-coached = Stern: das beste Ergebnis. Kreis: das nächstbeste. ✕: schlechter. ?: unklar.
hole-outlook-target = das Ziel bliebe erreichbar
hole-outlook-pattern = das Muster bliebe erreichbar
hole-outlook-elsewhere = eine einzige Murmel wäre noch zu schaffen
hole-outlook-best = führt zum besten gefundenen Ergebnis
hole-outlook-worse = lässt mehr Murmeln übrig
hole-outlook-lost = mit diesem Sprung verlierst du
hole-outlook-unknown = der Coach kann es nicht sagen
hole-marked = markiert
hole-block = im Block
review = Analyse
solution = Lösung
watch-solution = Ansehen
jump = Sprung
step-back = Zurück
step-on = Weiter
run-through = Abspielen
next-slip = Fehler
practise = Ab hier üben
find-better = Besseren Sprung finden
show-better = Antwort zeigen
compare = Zeig es mir
your-jump = Deiner, bestenfalls
better-jump = Ein besserer Sprung
next-exercise = Nächster Fehler
close-exercise = Zur Analyse

## Daily puzzles and the collection

daily = Tagesrätsel
today = Heute
yesterday = Gestern
yesterday-about = Es zählt noch bis Mitternacht für deine Serie.
stat-days-solved = Tage gelöst
earlier-month = Voriger Monat
earlier-page = Vorige Seite
later-page = Nächste Seite
later-month = Nächster Monat
day-closed = kommt noch
day-open = nicht begonnen
day-begun = begonnen
day-solved = rechtzeitig gelöst
day-solved-late = später gelöst
tries-key = ×2: zwei Versuche
collection = Rätsel
shelf-originals = Mehr Rätsel
shelf-originals-about = Von leicht bis sehr schwer, auf den klassischen Brettern.
shelf-figures = Klassiker
shelf-figures-about = Die traditionellen Figuren auf dem englischen Kreuz.
shelf-full-boards = Volle Bretter
shelf-full-boards-about = Ein volles Brett, auf dem eine Murmel fehlt: alle lösbaren Kombinationen aus Start und Ziel.
shelf-kept = Meine Rätsel
shelf-kept-about = Die Rätsel, die du in Mein Brett speicherst.
this-week = Diese Woche
chapter-done = geschafft
lesson = Lektion
stars-0 = kein Stern
stars-1 = ein Stern
stars-2 = zwei Sterne
stars-3 = drei Sterne

## Drills, and My board

shelf-practice = Training
shelf-practice-about = Endlose kurze Übungen, mit jedem Erfolg schwerer.
drill-next = Nächste Übung
drill-retry = Neuer Versuch
my-board = Mein Brett
my-board-about = Lösen oder zeichnen
which-board = Welches Brett hast du?
own-puzzles = Deine eigenen
carry-on = Weitermachen, wo du warst
hole-ending = hier kann die letzte Murmel landen
show-solution = Lösung zeigen
show-best-finish = Bestes Ende
choose-empty-hole = Leeres Loch wählen
make-winnable = Lösbar machen
why = Warum?
number-holes = Löcher nummerieren
hole-absent = kein Loch
solution-previous = Zurück
solution-next = Nächster Sprung
solution-restart = Zurück zum ersten Sprung
solution-way-back = Zurück, wo du warst
now-you-try = Jetzt du
learn-it = Auswendig lernen

## Setting up, sending and opening

editor = Eigenes Brett zeichnen
brush = Was du durch Antippen setzt
brush-marbles = Murmeln
brush-target = Ziel
brush-holes = Löcher
brush-empty-hole = Leeres Loch
brush-pattern = Muster
brush-full = Volles Brett
brush-under-way = Mitten im Spiel
more = Mehr
mirror = Spiegeln
grow = Größer
lattice-square = Quadrate
lattice-triangular = Dreiecke
lattice-diagonal = Diagonalen
fill = Füllen
clear = Leeren
play = Spielen
keep = Speichern
puzzle-name = Ein Name für das Rätsel, wenn du magst
puzzle-name-or-replace = Behalte den Namen, um das gespeicherte Rätsel zu ersetzen, oder ändere ihn, um beide zu behalten.
edit = Ändern
send = Senden
send-what = Was möchtest du senden?
send-puzzle = Nur das Rätsel
send-jumps = Das Rätsel mit den Sprüngen
open = Öffnen
copy = Kopieren
paste-label = Nachricht, Link oder Anleitung einfügen
paste-about = Auch ein Backup oder die Ergebnisse von Freunden.
import-results = Nachricht von Freunden einfügen
paste = Einfügen
paste-read = Vorschau
paste-understood = Das wurde gefunden
paste-which = Welches Rätsel meinst du?

## The web app

retry = Erneut versuchen
screen-failed = Diese Seite konnte nicht geladen werden. Prüfe deine Verbindung.
copy-by-hand = Dieser Browser wollte nicht kopieren. Hier ist der Text:
your-progress = Dein Spielstand
saves-safe = Er ist hier sicher.
saves-at-risk = Dieser Browser kann ihn ohne Warnung löschen.
last-backup = Backup zuletzt angefordert
never = Noch nie
offline = Offline spielen
offline-ready = Bereit
offline-downloading = Wird geladen…
offline-impossible = Nicht in diesem Browser
install = Installieren
install-prompt = Installiere das Spiel, damit dein Spielstand sicher ist.
install-home-screen = Auf dem Home-Bildschirm ist dein Spielstand sicherer.
install-in-app = Der Browser dieser App kann deinen Spielstand verlieren.
move-progress = Mitnehmen
steps-home-screen = Dein Spielstand ist kopiert. Tippe in der Leiste auf „Teilen“, dann auf „Zum Home-Bildschirm“. Öffne das Spiel dort und tippe auf „Spielstand holen“, bevor du etwas anderes kopierst.
steps-in-app = Dein Spielstand ist kopiert. Öffne die Seite über das Menü dieser App in deinem Browser. Tippe dort in den Einstellungen auf „Spielstand holen“, bevor du etwas anderes kopierst.
bring-about = Schon im Browser gespielt?
carry-about = Hast du das Spiel auf dem Home-Bildschirm?
carry-link = Dort spielen
carry-steps = Der Link ist kopiert. Öffne das Spiel vom Home-Bildschirm, tippe auf das Haus, das Klemmbrett und dann auf Einfügen.
bring-from-elsewhere = Spielstand in einem anderen Browser kopiert?
bring-progress = Spielstand holen

## Home

to-continue = Weiterspielen
last-played = Zuletzt gespielt
calendar = Kalender
next-look = Nächster Stil
boards = Bretter
