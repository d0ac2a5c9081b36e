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
figure-mug = La tasse
figure-fish = Le poisson
figure-house = La maison
figure-key = La clé
figure-boat = Le bateau
figure-tree = Le sapin
figure-ring = La bague
figure-cat = Le chat
figure-butterfly = Le papillon
figure-heart = Le cœur
figure-tick = La coche
figure-smile = Le sourire
figure-letter-t = La lettre T
figure-dice = Le dé
figure-hourglass = Le sablier
figure-note = La note
figure-goblet = La coupe
figure-umbrella = Le parapluie
figure-flag = Le drapeau
figure-anchor = L’ancre
free-play = Jeu libre
remove-question = Retirer « { $name } » de vos problèmes, avec sa partie ? C’est définitif.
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
daily-gentle = Lundi en douceur
daily-shape = Mardi des formes
daily-diagonals = Mercredi en diagonale
daily-star = Jeudi étoilé
daily-picture = Vendredi en image
daily-sweep = Samedi de la rafle
daily-large = Grand dimanche
tomorrow = Demain
endless = Sans fin
endless-level = Formes inédites · niveau { $level }
chapter-jumps = Sauts
chapter-jumps-idea = Sautez, enchaînez, et finissez sur le trou d’arrivée.
chapter-blocks = Blocs
chapter-blocks-idea = Retirez trois ou six billes à la fois, sans déranger le reste.
chapter-shapes = Formes
chapter-shapes-idea = Chaque forme a des coins dont on sort mal : videz-les d’abord.
chapter-bridges = Ponts
chapter-bridges-idea = Une bille ne passe le pont que sur une autre. Finissez sur le trou d’arrivée.
chapter-stars = Étoiles
chapter-stars-idea = Ici, on saute dans six directions : le long des rangées et des deux obliques.
chapter-diagonals = Diagonales
chapter-diagonals-idea = Ici, on saute aussi en diagonale, le long des lignes gravées.
chapter-pictures = Dessins
chapter-pictures-idea = Finissez sur le dessin : une bille dans chaque anneau doré, et aucune autre.
chapter-sweeps = Rafles
chapter-sweeps-idea = Pour trois étoiles, finissez par une bille qui en saute beaucoup d’affilée.
chapter-complete = Chapitre « { $title } » terminé : { $won } étoiles sur { $all }.
star-second = Pour la deuxième étoile, finissez sur le trou d’arrivée.
star-third = Pour la troisième étoile, réussissez en { $moves ->
    [one] un seul coup
   *[other] { $moves } coups
}.
tile-stars-1 = À viser : le trou d’arrivée
tile-stars-2 = À viser : { $moves ->
    [one] un seul coup
   *[other] { $moves } coups
}
tile-stars-3 = Dans le par
best-marbles = Record : { $marbles } billes

## Setting up

draft-target = On peut gagner
draft-elsewhere = Une bille, mais hors du trou d’arrivée
draft-lost = Impossible de gagner
draft-unknown = Aucune solution trouvée
draft-par = On peut gagner, en { $moves ->
    [one] un coup
   *[other] { $moves } coups
}
draft-no-jump = Il n’y a pas encore de saut
draft-with-empty-hole = On peut gagner, avec un trou vide
draft-no-empty-hole = Aucune solution trouvée avec un seul trou vide
paint-holes = Glissez le doigt pour dessiner des trous, ou les effacer.
paint-marbles = Touchez ou glissez pour poser et retirer des billes.
paint-target = Touchez le trou où doit finir la dernière bille.
paint-pattern = Touchez chaque trou qui doit finir avec une bille.
kept = Enregistré dans Problèmes, sous Mes problèmes.
discarded = Le problème est retiré.
too-many-kept = Vous pouvez enregistrer jusqu’à { $limit } problèmes. Retirez-en d’abord un.
nothing-to-play = Ce problème n’offre aucun saut.

## My board

empty-hole-any = Touchez le trou vide au départ. Tous conviennent.
empty-hole-marked = Touchez le trou vide au départ. Les trous marqués conviennent.
empty-hole-ask = Touchez le trou vide au départ.
empty-hole-not-centre = Tout trou marqué convient, mais personne ne peut gagner avec le centre vide.
why-impossible = Notez les trous A, B, C, en bandes. Avec le trou vide montré ici, les lettres ont { $a }, { $b } et { $c } billes. Chaque saut en retire une à deux lettres et en donne une à la troisième : les trois nombres restent tous pairs ou tous impairs. Une dernière bille donnerait 1, 0 et 0 : ni l’un ni l’autre.
holes = { $count ->
    [one] { $count } trou
   *[other] { $count } trous
}
solution-jump = Saut { $number } sur { $all }
solution-first = Sautez { $way }, en suivant la flèche.
solution-other-marble = Sautez { $way }.
solution-same-marble = Même bille : sautez { $way }.
solution-holes = De { $from } à { $to }, par-dessus { $over }.
solution-left = Il reste { $marbles ->
    [one] une bille
   *[other] { $marbles } billes
}
solution-wins = Elle gagne en { $jumps ->
    [one] un saut
   *[other] { $jumps } sauts
} ({ $moves ->
    [one] un coup
   *[other] { $moves } coups
})
solution-learn-about = Apprenez-la, quelques sauts à la fois.
solution-leaves-elsewhere = Il restera une bille, hors du trou d’arrivée
solution-leaves-fewest = Il restera { $marbles } billes, le minimum possible
solution-leaves-found = Il restera { $marbles } billes : nous n’avons pas trouvé mieux
way-up = vers le haut
way-down = vers le bas
way-left = vers la gauche
way-right = vers la droite
way-up-left = vers le haut, à gauche
way-up-right = vers le haut, à droite
way-down-left = vers le bas, à gauche
way-down-right = vers le bas, à droite

## Codes and notation

paste-too-long = Ce texte est trop long (plus de { $kilobytes } ko). Ne collez que le passage qui contient le problème.
paste-nothing-found = Aucun problème n’a été trouvé dans ce texte. Collez un message entier, ou des sauts écrits comme d2-d4 ou 4-1.
paste-mistyped = Ce code est mal recopié ou incomplet. Vérifiez-le, ou redemandez-le.
paste-newer = Ce code vient d’une version plus récente. Mettez d’abord l’application à jour.
paste-start-full = Un seul trou vide au départ.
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
paste-unknown-notation = Ce dessin ou cette notation est illisible. Indiquez le départ et l’arrivée de chaque saut, comme d2-d4 ou 4-1.
paste-ambiguous = Ce texte correspond à trop de problèmes. Collez-en un seul à la fois.
link-without-code = Ce lien ne contient aucun problème. Le lien d’un problème se termine par un code qui commence par MS2.
