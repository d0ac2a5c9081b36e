## Lessons

lesson-number = Leçon { $number } sur { $all }
lesson-completed = Terminée
lesson-first-jump = Le premier saut
lesson-first-jump-done = Une seule bille, sur le trou d’arrivée : tout le jeu est là.
lesson-chains = Sauts en chaîne
lesson-chains-done = Cinq sauts, en un seul coup.
lesson-stranding = Pas de bille isolée
lesson-stranding-done = Allez d’abord chercher les billes éloignées.
lesson-three = Le bloc de trois
lesson-three-done = Trois de moins, et le catalyseur est revenu.
lesson-six = Le bloc de six
lesson-six-done = Six de moins, et rien d’autre n’a changé.
lesson-arm = Vider un bras
lesson-arm-done = Ainsi se vident trois des quatre bras de la croix.
lesson-ell = Le L
lesson-ell-done = Vous connaissez tous les blocs de la croix.
lesson-triangle = Le triangle
lesson-triangle-done = Treize sauts à apprendre par cœur.
lesson-cross-guided = La croix, pas à pas
lesson-cross-guided-done = Essayez maintenant sans les flèches.
lesson-cross-alone = La croix, par blocs
lesson-cross-alone-done = À vous le Défi !
step-first-jump = Une bille saute par-dessus sa voisine, dans le trou vide qui suit. Touchez-la puis touchez le trou, ou faites-la glisser.
step-second-jump = La bille sautée est prise. Trouvez maintenant le saut qui finit sur le trou cerclé : le trou d’arrivée.
step-chain = Les sauts successifs d’une même bille comptent pour un seul coup. Prenez toutes les autres avec la même bille.
step-stranding = Une bille qu’aucune autre ne peut rejoindre reste à jamais. Regardez ce que chaque saut laisse, et finissez sur le trou d’arrivée.
step-three-out = Trois billes alignées s’enlèvent grâce à un catalyseur : une bille à un bout, et un trou vide en face. Faites-la sauter.
step-three-fill = La bille la plus éloignée du bloc saute maintenant dans le vide.
step-three-back = Le catalyseur saute en retour, et finit où il a commencé.
step-six = Deux lignes de trois s’enlèvent ensemble. Le catalyseur borde un bout, avec un trou vide de l’autre côté. Suivez les flèches.
step-arm = Un bras est aussi un bloc de six, sans place derrière lui. Le catalyseur attend donc devant, après un trou vide. Suivez les flèches.
step-ell = Le L replie son pied dans sa jambe. Le catalyseur traverse la jambe en premier, et revient en dernier. Suivez les flèches.
step-triangle-open = Ici, les billes sautent aussi en biais. Remplissez le sommet, puis traversez depuis la droite.
step-triangle-right = Les coins sont les plus durs à vider : faites-le tôt. D’abord celui de droite.
step-triangle-left = Faites de la place en bas, et sortez le coin gauche.
step-triangle-gather = Rassemblez les dernières billes près du sommet.
step-triangle-sweep = La bille du sommet fait le tour, et rentre chez elle.
step-cross-three = La croix compte six blocs. D’abord ce bloc de trois : son catalyseur, à droite, fait l’aller et le retour.
step-cross-three-again = Un autre bloc de trois, couché. Son catalyseur est juste sous son bout droit.
step-cross-right-arm = Le bras droit, un bloc de six. Commencez par sa rangée du haut ; le catalyseur attend après le trou vide.
step-cross-bottom-arm = Le bras du bas se vide de la même façon. Commencez par son côté gauche.
step-cross-left-arm = Le bras gauche est le dernier bloc de six. Commencez par sa rangée du bas ; le même catalyseur resservira.
step-cross-ell = Il reste un L. Son catalyseur traverse la jambe en premier, et revient en dernier.
step-cross-last = Un dernier saut, jusqu’au centre.
stray-other-marble = Ce saut est permis, mais c’est une autre bille : il entame un deuxième coup. Revenez, et gardez la première.
stray-chain-ends = De là, cette bille ne peut plus prendre toutes les autres. Revenez, et essayez autrement.
stray-stranded = Presque ! Plus rien ne peut rejoindre la bille en { $hole }. Revenez, et ne la laissez pas seule.
stray-away-from-block = Ce saut se joue loin du bloc entouré. Un bloc à la fois : revenez, et videz-le d’abord.
stray-block-spoilt = Pas loin ! Mais le bloc ne peut plus être vidé en laissant le reste en place. Revenez, et réessayez.
stray-target-lost = Après ce saut, la dernière bille ne peut plus atteindre le trou d’arrivée. Revenez, et essayez-en un autre.
stray-off-the-path = Ce saut est permis, mais il quitte la solution de cette leçon. Revenez, et suivez la flèche.

## Reviews and solutions

review-start = Le départ
review-step = Saut { $number } sur { $all }
review-before = Avant le saut { $number } sur { $all }
review-spoken-step = { $title } : de { $from } à { $to }
review-spoken-mistake = { $title }. Vous avez joué { $played }, et { $better } était meilleur
review-at-best = Au mieux : { $finish }
review-best-found = Meilleure fin trouvée : { $finish }
review-off-target = une bille, ailleurs
review-summary = { $count ->
    [one] Un seul saut a gâché la fin : le saut { $number }. Touchez le point du graphique pour le voir.
   *[other] { $count } sauts ont gâché la fin, surtout le saut { $number }. Touchez un point du graphique pour en voir un.
}
review-flawless = Tous les sauts étaient bons.
review-hopeless = Aucun saut n’est en cause : ce départ ne permet pas de faire mieux.
review-unknown = La recherche a atteint sa limite sans trouver de meilleur saut.
review-last-holes = { $count ->
    [0] Avec ce départ, aucune suite de sauts ne laisse une seule bille.
   *[other] Avec ce départ, la dernière bille ne peut pas finir sur le trou d’arrivée, seulement sur un trou marqué.
}
mistake-at-best = Après votre saut (en pointillé), il devait rester au moins { $marbles } billes.
mistake-best-found = Après votre saut (en pointillé), la meilleure suite trouvée laisse { $marbles } billes.
mistake-lost-target = Votre saut (en pointillé) a mis le trou d’arrivée hors d’atteinte.
mistake-target-not-found = Après votre saut (en pointillé), aucune suite trouvée ne mène au trou d’arrivée.
reason-no-jump = Plus aucun saut n’était possible.
reason-stranded = { $count ->
    [one] Il a isolé pour de bon la bille marquée.
   *[other] Il a isolé pour de bon les billes marquées.
}
reason-landed-alone = Votre bille s’est retrouvée isolée pour de bon.
better-keeps-target = Le saut doré permettait encore d’y finir.
better-leaves = Le saut doré permettait de n’en laisser { $marbles ->
    [one] qu’une
   *[other] que { $marbles }
}.
exercise-ask = Vous aviez joué le saut en pointillé. Jouez-en un qui permet encore de finir à { $marbles ->
    [one] une bille
   *[other] { $marbles } billes
}.
exercise-ask-target = Vous aviez joué le saut en pointillé. Jouez-en un qui permet encore de finir sur le trou d’arrivée.
exercise-right = Oui ! D’ici, vous pouvez encore finir à { $marbles ->
    [one] une bille
   *[other] { $marbles } billes
}.
exercise-right-target = Oui ! D’ici, vous pouvez encore finir sur le trou d’arrivée.
exercise-wrong = Non : après ce saut, il resterait plus { $marbles ->
    [one] d’une bille
   *[other] de { $marbles } billes
}. Essayez-en un autre.
exercise-wrong-target = Non : après ce saut, le trou d’arrivée est hors d’atteinte. Essayez-en un autre.
exercise-same = C’est le saut que vous aviez joué. Essayez-en un autre.
exercise-unknown = La recherche ne peut pas dire si ce saut convient. Essayez-en un autre.
solution-fewest = Une solution en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}, le minimum possible.
solution-best-known = Une solution en { $moves } coups, la meilleure connue.
solution-found = Une solution en { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}. Il peut en exister de plus courtes.
solution-elsewhere = Aucun chemin vers le trou d’arrivée n’a été trouvé, mais ceci ne laisse qu’une bille.
solution-none = Aucune solution n’a été trouvée.
