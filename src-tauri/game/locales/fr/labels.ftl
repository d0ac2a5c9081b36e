## Names

app-name = Solitaire à billes
board-english = Croix anglaise
board-french = Plateau français
board-triangle = Triangle
board-wiegleb = Croix de Wiegleb
board-diamond = Losange
board-asymmetric = Croix inégale
board-square = Carré
board-large-triangle = Grand triangle
board-hexagon = Hexagone
board-drawn = Plateau sur mesure
board-drawn-diagonal = Plateau à diagonales
board-star = Étoile
board-english-diagonal = Croix à diagonales
board-french-diagonal = Français à diagonales
level-easy = Facile
level-standard = Standard
level-challenge = Défi

## The play screen

undo = Annuler
redo = Rétablir
hint = Indice
restart = Recommencer
new = Nouveau
new-puzzle = Nouveau problème
finish = Terminer l’exercice
pause = Pause
resume = Reprendre
hole-marble = bille
hole-empty = vide
hole-target = trou d’arrivée
hole-pattern = fait partie du motif
hole-in-hand = en main
hole-can-jump = peut sauter
hole-reachable = saut possible
hole-candidate = peut sauter dans le trou choisi
hole-hint-from = indice : sautez d’ici
hole-hint-to = indice : arrivez ici
hand-picked-up = Choisissez maintenant le trou où la poser.
hand-put-down = Vous avez reposé la bille.
hand-cannot-jump = Cette bille ne peut pas sauter. Celles qui ont une petite flèche, si.
hand-which = Plusieurs billes peuvent sauter ici. Laquelle ?
hand-none = Aucune bille ne peut sauter dans ce trou.
helped = Avec aide
your-solution = Votre solution
counter-par = par :
home = Accueil
todays-puzzle = Problème du jour
see-mistake = Voir pourquoi
share-result = Partager

## Moving between screens

back = Retour
dismiss = Fermer
cancel = Annuler
board = Plateau
level = Niveau

## Settings

settings = Réglages
about = À propos
language = Langue
automatic = Auto
theme = Thème
theme-light = Clair
theme-dark = Sombre
look = Style
look-about = Les étoiles débloquent d’autres styles.
look-walnut = Noyer et verre
look-pine = Pin et fiches
look-slate = Ardoise et galets
look-colours = Multicolore
setting-sound = Son
setting-haptics = Vibrations
setting-clock = Afficher le chronomètre
setting-hole-names = Afficher le nom des trous
setting-steady = Grand et stable
setting-steady-about = Les plus grands trous, un fort contraste et aucun compteur. Un appui répété est ignoré.
setting-buttons-on-left = Boutons à gauche en mode paysage

## Statistics

statistics = Statistiques
stat-rounds = Parties
stat-wins = Victoires
stat-success = Taux de réussite
stat-perfects = Parfaits
stat-fewest-marbles = Minimum de billes
stat-fewest-moves = Minimum de coups d’un Parfait
stat-best-time = Meilleur temps
stat-run = Victoires d’affilée
stat-longest-run = Record de victoires d’affilée
no-rounds = Pas encore de partie ici
no-rounds-about = Jouez jusqu’au dernier saut.
play-here = Jouer sur ce plateau
trend = Évolution de la réussite
marbles-left = Billes restantes
as-table = Voir sous forme de tableau
round = Partie
ranking = Vos dix meilleures parties
history = Historique
with-help = avec aide
newer = Plus récentes
older = Plus anciennes
group = Famille et amis
group-about = Parties sans aide. Les sauts sont vérifiés, pas les temps. Un taux de réussite demande tous les résultats d’un ami.
group-together = Tout le monde
group-ranking = Les dix meilleures du groupe
player = Nom
you = Vous
reset = Effacer ces statistiques
reset-confirm = Effacer
stat-streak = Série
stat-longest-streak = Meilleure série
stat-stars = Étoiles
stat-puzzles-solved = Problèmes résolus
stat-lessons = Leçons
puzzles-and-lessons = Problèmes et leçons

## Sharing and backup

compare-with-friends = Se comparer à ses amis
friends = Amis
friends-about = Partagez un résultat. Qui répond entre dans votre classement.
table-empty = Aucun ami n’a encore envoyé son résultat du jour.
watch-jumps = Voir les sauts
answer = Répondre
sign = Ajouter votre nom
name-question = Votre nom, tel que vos amis le verront
rename = Renommer
rename-question = Comment appelez-vous cet ami ?
send-all = Envoyer tous mes résultats
share-about = Toutes vos parties sans aide, gagnées ou perdues, pour que vos amis voient votre taux de réussite.
copy-text = Copier le texte
save-file = Enregistrer un fichier
open-file = Ouvrir un fichier
remove = Retirer
backup = Sauvegarde
backup-about = Tout ce que vous avez joué, à garder ou à importer ailleurs.
restore-backup = Importer une sauvegarde
spreadsheet = Tableur
spreadsheet-about = Vos parties, une par ligne.
import-checking = Vérification de chaque saut…
close = Fermer
erase-everything = Tout effacer
erase-about = Pour repartir de zéro sur cet appareil.
erase-question = Effacer tous vos résultats, parties, étoiles, problèmes, amis et réglages ? C’est définitif.

## Help, lessons, the coach and reviews

help = Aide
replay = Revoir
watch-bergholt = Voir les 18 coups de Bergholt
try-lesson = Essayer
lessons = Leçons
setting-coach = Coach
setting-coach-about = Juge chaque saut de la bille que vous prenez. Cela compte comme une aide.
hand-coached = Étoile : la meilleure fin. Cercle : le mieux à défaut. ✕ : moins bien. « ? » : inconnu.
hole-outlook-target = vous pourriez encore finir sur le trou d’arrivée
hole-outlook-pattern = vous pourriez encore former le motif
hole-outlook-elsewhere = vous pourriez encore finir à une bille
hole-outlook-best = mène à la meilleure fin trouvée
hole-outlook-worse = laisse plus de billes
hole-outlook-lost = ce saut fait perdre
hole-outlook-unknown = le coach ne peut pas trancher
hole-marked = marqué
hole-block = dans le bloc
review = Analyse
solution = Solution
watch-solution = La suivre
jump = Saut
step-back = Précédent
step-on = Suivant
run-through = Lecture
next-slip = Erreur
practise = Jouer d’ici
find-better = Trouver le meilleur saut
show-better = Voir la réponse
compare = Montrez-moi
your-jump = Votre saut, au mieux
better-jump = Un meilleur saut
next-exercise = Erreur suivante
close-exercise = Retour à l’analyse

## Daily puzzles and the collection

daily = Problème du jour
today = Aujourd’hui
yesterday = Hier
yesterday-about = Il compte encore pour votre série jusqu’à minuit.
stat-days-solved = Jours réussis
earlier-month = Mois précédent
earlier-page = Page précédente
later-page = Page suivante
later-month = Mois suivant
day-closed = à venir
day-open = pas commencé
day-begun = commencé
day-solved = résolu à temps
day-solved-late = résolu plus tard
tries-key = ×2 : deux essais
collection = Problèmes
shelf-originals = Autres problèmes
shelf-originals-about = Du facile au très difficile, sur les plateaux classiques.
shelf-figures = Classiques
shelf-figures-about = Les figures traditionnelles de la croix anglaise.
shelf-full-boards = Plateaux pleins
shelf-full-boards-about = Un plateau plein, moins une bille : tous les départs et trous d’arrivée qui ont une solution.
shelf-kept = Mes problèmes
shelf-kept-about = Les problèmes que vous enregistrez dans Mon plateau.
this-week = Cette semaine
chapter-done = terminé
lesson = Leçon
stars-0 = aucune étoile
stars-1 = une étoile
stars-2 = deux étoiles
stars-3 = trois étoiles

## Drills, and My board

shelf-practice = Entraînement
shelf-practice-about = De courts entraînements, plus durs quand vous réussissez.
drill-next = Entraînement suivant
drill-retry = Réessayer
my-board = Mon plateau
my-board-about = Résoudre ou dessiner
which-board = Quel est votre plateau ?
own-puzzles = Les vôtres
carry-on = Reprendre où vous en étiez
hole-ending = la dernière bille peut finir ici
show-solution = Voir la solution
show-best-finish = Meilleure fin
choose-empty-hole = Choisir le trou vide
make-winnable = Le rendre faisable
why = Pourquoi ?
number-holes = Numéroter les trous
hole-absent = pas de trou
solution-previous = Précédent
solution-next = Saut suivant
solution-restart = Revenir au premier saut
solution-way-back = Revenir où vous étiez
now-you-try = À vous !
learn-it = L’apprendre par cœur

## Setting up, sending and opening

editor = Dessiner votre plateau
brush = Ce que vous posez sur le plateau
brush-marbles = Billes
brush-target = Arrivée
brush-holes = Trous
brush-empty-hole = Trou vide
brush-pattern = Motif
brush-full = Plateau plein
brush-under-way = Partie en cours
more = Plus
mirror = Miroir
grow = Agrandir
lattice-square = Grille carrée
lattice-triangular = Triangles
lattice-diagonal = Diagonales
fill = Remplir
clear = Vider
play = Jouer
keep = Enregistrer
puzzle-name = Un nom pour ce problème, si vous voulez
puzzle-name-or-replace = Gardez ce nom pour remplacer le problème enregistré, ou changez-le pour garder les deux.
edit = Modifier
send = Envoyer
send-what = Que voulez-vous envoyer ?
send-puzzle = Le problème seul
send-jumps = Le problème et ses sauts
open = Ouvrir
copy = Copier
paste-label = Collez un message, un lien ou une solution
paste-about = Une sauvegarde ou les résultats d’un ami conviennent aussi.
import-results = Coller le message d’un ami
paste = Coller
paste-read = Voir l’aperçu
paste-understood = Voici ce qui a été trouvé
paste-which = De quel problème s’agit-il ?

## The web app

retry = Réessayer
screen-failed = Cet écran n’a pas pu être téléchargé. Vérifiez votre connexion.
copy-by-hand = Ce navigateur a refusé de copier. Voici le texte :
your-progress = Votre progression
saves-safe = Elle est en sûreté ici.
saves-at-risk = Ce navigateur peut l’effacer sans prévenir.
last-backup = Dernière sauvegarde demandée
never = Jamais
offline = Jeu hors ligne
offline-ready = Prêt
offline-downloading = Téléchargement…
offline-impossible = Pas dans ce navigateur
install = Installer
install-prompt = Installez le jeu pour protéger votre progression.
install-home-screen = Votre progression sera plus en sûreté sur l’écran d’accueil.
install-in-app = Le navigateur de cette application peut perdre votre progression.
move-progress = La transférer
steps-home-screen = Votre progression est copiée. Dans la barre, touchez Partager, puis « Sur l’écran d’accueil ». Ouvrez-y le jeu et touchez « Reprendre ma progression », sans rien copier d’autre.
steps-in-app = Votre progression est copiée. Depuis le menu de cette application, ouvrez la page dans votre navigateur habituel. Dans les réglages, touchez « Reprendre ma progression », sans rien copier d’autre.
bring-about = Déjà joué dans le navigateur ?
carry-about = Le jeu est sur votre écran d’accueil ?
carry-link = Y jouer
carry-steps = Le lien est copié. Ouvrez le jeu depuis l’écran d’accueil, touchez la maison, puis le presse-papiers, puis Coller.
bring-from-elsewhere = Vous avez copié votre progression dans un autre navigateur ?
bring-progress = Reprendre ma progression

## Home

to-continue = Reprendre
last-played = Dernière partie
calendar = Calendrier
next-look = Prochain style
boards = Plateaux
