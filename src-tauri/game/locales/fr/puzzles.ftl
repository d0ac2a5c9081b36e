## Daily puzzles and the collection

solved = Résolu
tally = { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
} sur { $all }
original = Nº { $number }
full-board = Plateau plein { $number }
figure-cross = La croix
figure-plus = Le plus
figure-fireplace = La cheminée
figure-pyramid = La pyramide
figure-arrow = La flèche
figure-diamond = Le losange
free-play = Jeu libre
remove-question = Retirer de votre collection ce problème de { $marbles } billes, avec sa partie ? C’est définitif.
next-daily = Nouveau problème du jour dans moins { $hours ->
    [one] d’une heure
   *[other] de { $hours } heures
}.
streak-start = Résolvez-le aujourd’hui pour lancer une série.
streak-keep = Résolvez le problème du jour pour prolonger votre série.
streak-make-up = Résolvez le problème d’hier avant minuit pour garder votre série.
streak-mark = { $days } jours
streak-again = Manquer un jour, ça arrive. Le problème du jour lance une nouvelle série.
solved-late = Résolu trop tard pour compter dans la série.
chapter-1 = Premiers pas
chapter-2 = Échauffement
chapter-3 = Le coup de main
chapter-4 = Un coup d’avance
chapter-5 = À mi-chemin
chapter-6 = Choix délicats
chapter-7 = Patience
chapter-8 = Les coriaces
chapter-9 = Pour les experts
chapter-10 = Pour les maîtres
chapter-complete = Chapitre « { $title } » terminé : { $won } étoiles sur { $all }.
kept-page = Page { $number }
star-second = Pour la deuxième étoile, finissez sur le trou d’arrivée.
star-third = Pour la troisième étoile, réussissez en { $moves ->
    [one] un seul coup
   *[other] { $moves } coups
}.
tile-stars-0 = Par : { $moves }
tile-stars-1 = À viser : le trou d’arrivée
tile-stars-2 = À viser : { $moves ->
    [one] un seul coup
   *[other] { $moves } coups
}
tile-stars-3 = Dans le par
best-marbles = Record : { $marbles } billes

## The editor

draft-empty = Placez au moins deux billes.
draft-target = { $marbles } billes. Il existe une solution.
draft-elsewhere = { $marbles } billes. Il peut n’en rester qu’une, mais pas sur le trou d’arrivée.
draft-lost = { $marbles } billes. Impossible de n’en laisser qu’une.
draft-unknown = { $marbles } billes. La recherche a atteint sa limite sans pouvoir trancher.
kept = Enregistré dans Problèmes, sous Mes problèmes.
discarded = Le problème est retiré.
too-many-kept = Vous pouvez enregistrer jusqu’à { $limit } problèmes. Retirez-en d’abord un.
nothing-to-play = Ce problème n’offre aucun saut.

## My board

copied-lost = { $marbles } billes. Il en restera plusieurs, mais vous pouvez voir comment finir au mieux.
copied-unknown = { $marbles } billes. Voyez la meilleure fin que nous puissions trouver.
empty-hole-any = Tous les trous conviennent. Avec celui-ci, la dernière bille peut finir dans { $count ->
    [one] le trou cerclé
   *[other] l’un des { $count } trous cerclés
}.
empty-hole-marked = Les trous marqués conviennent. Avec celui-ci, la dernière bille peut finir dans { $count ->
    [one] le trou cerclé
   *[other] l’un des { $count } trous cerclés
}.
last-holes = La dernière bille peut finir dans { $count ->
    [one] le trou cerclé
   *[other] l’un des { $count } trous cerclés
}.
empty-hole-impossible = Avec ce trou, impossible de finir avec une seule bille. Les trous marqués, eux, conviennent.
empty-hole-unsolved = Avec ce trou, nous n’avons pas trouvé comment finir avec une seule bille. Les trous marqués conviennent.
guide-jump = Saut { $number } sur { $all }
guide-finished = Terminé
guide-first = Sautez { $way }, en suivant la flèche. Retirez la bille par-dessus laquelle vous sautez.
guide-other-marble = Sautez { $way }.
guide-same-marble = Même bille : sautez { $way }.
guide-spoken = De { $from } à { $to }, par-dessus { $over }.
guide-left = { $marbles ->
    [one] Il reste une seule bille.
   *[other] Il reste { $marbles } billes, et aucune ne peut sauter.
}
guide-leaves-one = Il restera une seule bille
guide-leaves-target = Il restera une bille, sur le trou d’arrivée
guide-leaves-elsewhere = Il restera une bille, hors du trou d’arrivée
guide-leaves-fewest = Il restera { $marbles } billes, le minimum possible
guide-leaves-found = Il restera { $marbles } billes : nous n’avons pas trouvé mieux
way-up = vers le haut
way-down = vers le bas
way-left = vers la gauche
way-right = vers la droite
way-up-left = vers le haut, à gauche
way-up-right = vers le haut, à droite
way-down-left = vers le bas, à gauche
way-down-right = vers le bas, à droite

## Codes and notation

code-of-puzzle = Ce code contient le problème : il suffit de le coller pour y jouer.
code-of-round = Ce code contient le problème et { $jumps ->
    [one] votre premier saut
   *[other] vos { $jumps } sauts
}.
paste-too-long = Ce texte est trop long (plus de { $kilobytes } ko). Ne collez que le passage qui contient le problème.
paste-nothing-found = Aucun problème n’a été trouvé dans ce texte. Collez le message entier, avec son lien ou son code, qui commence par MS2.
paste-mistyped = Ce code est mal recopié ou incomplet. Vérifiez-le, ou redemandez-le.
paste-newer = Ce code vient d’une version plus récente. Mettez d’abord l’application à jour.
paste-start-full = Un seul trou vide au départ ({ $hole }).
paste-start = { $count ->
    [one] { $count } bille
   *[other] { $count } billes
} au départ.
paste-no-jump = Aucun saut n’est encore joué.
paste-jumps = { $count ->
    [one] { $count } saut joué
   *[other] { $count } sauts joués
}, { $left ->
    [one] { $left } bille restante
   *[other] { $left } billes restantes
}.
paste-left-out = Présent dans le texte, mais pas joué : { $words }.
paste-unknown-notation = Le jeu ne sait pas lire ce dessin ou cette façon de noter les sauts. Indiquez le départ et l’arrivée de chaque saut, comme d2-d4 ou 4-1.
paste-ambiguous = Ce texte correspond à trop de problèmes. Collez-en un seul à la fois.
link-without-code = Ce lien ne contient aucun problème. Le lien d’un problème se termine par un code qui commence par MS2.
