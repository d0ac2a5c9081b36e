## Names

app-name = Solitaire à billes
board-english = Croix anglaise
board-french = Plateau français
board-triangle = Triangle
level-easy = Facile
level-standard = Standard
level-challenge = Défi
level-easy-about = Un petit problème
level-standard-about = Un problème plus corsé
level-challenge-about = Le plateau complet

## The play screen

stat-marbles = Billes
stat-moves = Coups
stat-time = Temps
undo = Annuler
redo = Rétablir
hint = Indice
restart = Recommencer
play-again = Rejouer
new = Nouveau
new-puzzle = Autre problème
finish = Terminer l’exercice
pause = Pause
resume = Reprendre
actions = Actions
hole-marble = bille
hole-empty = vide
hole-target = trou d’arrivée
hole-in-hand = en main
hole-can-jump = peut sauter
hole-reachable = saut possible
hole-candidate = peut sauter dans le trou choisi
hole-hint-from = indice : sautez d’ici
hole-hint-to = indice : arrivez ici
hand-picked-up = Choisissez maintenant où elle se pose.
hand-put-down = La bille est reposée.
hand-cannot-jump = Cette bille ne peut pas sauter pour l’instant.
hand-which = Plusieurs billes peuvent sauter ici. Laquelle ?
hand-none = Aucune bille ne peut sauter dans ce trou.

## Moving between screens

back = Retour
dismiss = Fermer
cancel = Annuler
boards = Plateaux et niveaux
board = Plateau
level = Niveau

## Settings

settings = Réglages
language = Langue
automatic = Auto
theme = Thème
theme-light = Clair
theme-dark = Sombre
setting-sound = Son
setting-haptics = Vibrations
setting-clock = Afficher le chronomètre
setting-hole-names = Afficher le nom des trous

## Statistics

statistics = Statistiques
stat-rounds = Manches
stat-wins = Victoires
stat-success = Taux de réussite
stat-perfects = Parfaits
stat-fewest-marbles = Record de billes
stat-fewest-moves = Record de coups
stat-best-time = Meilleur temps
stat-run = Série en cours
stat-longest-run = Meilleure série
no-rounds = Pas encore de manche ici
no-rounds-about = Jouez jusqu’au dernier saut, puis terminez la manche pour la retrouver ici. Une seule bille, où qu’elle soit, est une victoire.
play-here = Jouer sur ce plateau
trend = Évolution de la réussite
marbles-left = Billes restantes
as-table = Voir sous forme de tableau
round = Manche
ranking = Vos dix meilleures manches
ranking-empty = Finissez à une bille, sans indice, pour entrer au classement.
history = Historique
with-help = avec aide
newer = Plus récentes
older = Plus anciennes
group = Famille et amis
group-about = Manches sans indice seulement. Chaque saut a été vérifié, mais les temps sont pris sur parole.
group-together = Tout le monde
group-ranking = Les dix meilleures du groupe
player = Nom
you = Vous
reset = Effacer ce plateau et ce niveau
reset-confirm = Effacer

## Sharing and backup

transfer = Partage et sauvegarde
share = Partager vos résultats
share-about = Envoyez-les à vos proches pour vous comparer. Les manches avec indice sont exclues.
your-name = Votre nom
copy-text = Copier le texte
save-file = Créer un fichier
import = Importer
import-about = Les résultats d’un proche, ou votre sauvegarde. Chaque saut est vérifié, mais les temps sont pris sur parole.
import-text = Collez le texte ici
import-pasted = Importer le texte
open-file = Ouvrir un fichier
remove = Retirer
backup = Sauvegarde
backup-about = Toutes vos données, à garder en lieu sûr ou à importer sur un autre appareil.
spreadsheet = Tableur
spreadsheet-about = Tout votre historique dans un fichier CSV.
