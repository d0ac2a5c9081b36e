## Lessons

lesson-number = Leçon { $number } sur { $all }
puzzle-number = Problème { $number } sur { $all }
lesson-completed = Terminée
lesson-first-jump = Le premier saut
lesson-first-jump-done = Il ne reste qu’une bille : c’est gagné.
lesson-chains = Plusieurs sauts, un coup
lesson-chains-done = Cinq sauts avec la même bille ne comptent que pour un coup.
lesson-target = Le trou d’arrivée
lesson-target-done = Une seule bille, dans le trou d’arrivée : c’est le but du jeu.
lesson-stranding = N’isolez aucune bille
lesson-stranding-done = Ramenez les billes éloignées tant qu’elles ont une voisine.
lesson-three = Le bloc de trois
lesson-three-done = Trois billes en moins, et la quatrième a retrouvé sa place.
lesson-six = Le bloc de six
lesson-six-done = Six billes en moins, et tout le reste est comme avant.
lesson-arm = Vider une branche
lesson-arm-done = Vous viderez ainsi trois des quatre branches du plateau.
lesson-ell = Le bloc en L
lesson-ell-done = Vous connaissez tous les blocs qu’il faut pour résoudre la croix anglaise.
lesson-triangle = Le triangle
lesson-triangle-done = Treize sauts : assez peu pour les apprendre par cœur.
lesson-cross-guided = La croix, avec les flèches
lesson-cross-guided-done = Essayez maintenant sans les flèches.
lesson-cross-alone = La croix, sans les flèches
lesson-cross-alone-done = Vous avez résolu le plateau entier.
step-first-jump = Touchez la bille, puis le trou. Elle saute par-dessus sa voisine.
step-second-jump = Chaque saut retire une bille. N’en gardez qu’une.
step-chain = Continuez avec la même bille : cela ne fait qu’un coup.
step-target = Finissez dans le trou d’arrivée, celui qui a un double anneau.
step-stranding = Une bille isolée ne peut plus être retirée. Gardez-les groupées, et finissez sur le trou d’arrivée.
step-three-out = Une quatrième bille en retire trois alignées. D’abord, faites sauter la bille marquée par-dessus le bout de la ligne.
step-three-fill = Sautez de l’autre bout dans le trou libéré.
step-three-back = Enfin, ramenez la quatrième bille dans le trou marqué.
step-six = Six billes aussi partent ensemble. Suivez les flèches : le trou marqué a une bille au début et à la fin.
step-arm = Une branche est un bloc de six. Videz-la : le trou marqué a une bille au début comme à la fin.
step-ell = Ces six billes forment un L. La bille du trou marqué saute la première, et revient en dernier.
step-with-arrows = Suivez les flèches, et retenez les sauts.
step-from-memory = Les mêmes sauts, de mémoire.
step-whole-solution = Toute la solution, de mémoire.
lesson-with-arrows-done = Saurez-vous le refaire sans les flèches ?
lesson-from-memory-done = Vous connaissez cette étape.
lesson-whole-solution-done = Vous la savez par cœur.
by-heart = Par cœur
whole-solution = Toute la solution
next-stage = Étape suivante
next-from-memory = Sans les flèches
next-alone = Jouer pour de bon
stage-number = Étape { $number } sur { $all }
stage-named = Étape { $number } sur { $all } · { $name }
stage-opening = L’ouverture
stage-three = Un bloc de trois
stage-arm = Une branche
stage-ell = Un L
stage-finish = La fin
stage-right-corner = Le coin droit
stage-left-corner = Le coin gauche
stage-gather = Vers le sommet
stage-sweep = La rafle finale
step-opening = Sur le triangle, les billes sautent le long des rangées, mais aussi en biais. Suivez les flèches.
step-right-corner = Videz tôt les coins. Commencez par le coin marqué.
step-left-corner = Au coin gauche. Faites d’abord de la place en bas.
step-gather = Faites remonter les billes qui restent vers le sommet.
step-sweep = La bille du sommet saute les trois dernières, et revient à sa place.
step-three = Videz le plateau bloc par bloc. D’abord les trois billes entourées : la bille marquée fait l’aller-retour.
step-finish = Un dernier saut, dans le trou du centre.
stray-other-marble = Une autre bille, c’est un deuxième coup. Gardez la première.
stray-chain-ends = D’ici, cette bille ne peut plus sauter toutes les autres.
stray-stranded = La bille marquée est isolée : aucune autre ne peut la rejoindre.
stray-away-from-block = Videz d’abord le bloc entouré.
stray-block-spoilt = On ne peut plus vider le bloc sans déranger le reste.
stray-target-lost = Après ce saut, impossible de finir sur le trou d’arrivée.
stray-off-the-path = Ce saut est permis, mais il quitte la solution.

## Drills

drill-progress = { $solved ->
    [0] Niveau { $level } sur { $all }
    [one] Niveau { $level } sur { $all } · { $solved } réussi
   *[other] Niveau { $level } sur { $all } · { $solved } réussis
}
drill-level-up = Bravo ! Vous passez au niveau { $level }.
drill-level-down = Résolu. Le suivant est plus facile, au niveau { $level }.
drill-winning-jump-title = Trouvez le saut gagnant
drill-winning-jump-task = Un seul saut mène encore à une seule bille. Lequel ?
drill-winning-jump-wrong = Ce saut ne mène pas à une seule bille.
drill-winning-jump-solved = C’est le bon !
drill-clear-block-title = Videz le bloc
drill-clear-block-task = Videz le bloc entouré, et ne laissez de billes que dans les trous marqués.
drill-clear-block-wrong = Ce saut ne mène pas aux seuls trous marqués.
drill-clear-block-solved = Le bloc est vide, et tout le reste est comme avant.
drill-one-move-title = Finissez en un coup
drill-one-move-task = Sautez toutes les autres avec une seule bille.
drill-one-move-solved = Une seule bille, en un seul coup !

## Reviews and solutions

review-start = Le départ
review-step = Saut { $number } sur { $all }
review-before = Avant le saut { $number } sur { $all }
review-spoken-step = { $title } : de { $from } à { $to }
review-spoken-mistake = { $title }. Vous avez joué { $played }
review-spoken-better = { $title }. Vous avez joué { $played }, et { $better } était meilleur
review-at-best = Au mieux : { $finish }
review-best-found = Meilleure fin trouvée : { $finish }
review-off-target = une bille, ailleurs
review-pattern-possible = Motif possible
review-pattern-lost = Motif hors d’atteinte
review-pattern-not-found = Aucune suite trouvée
review-summary = { $count ->
    [one] Un seul saut a gâché la fin : le saut { $number }. Touchez le point du graphique pour le voir.
   *[other] { $count } sauts ont gâché la fin, surtout le saut { $number }. Touchez un point du graphique pour en voir un.
}
review-flawless = Tous les sauts étaient bons.
review-wasted = Le saut { $number } est le premier à gaspiller un coup.
review-over-par = Vous avez gagné en { $moves } coups. « Solution » montre comment le faire en { $par }.
review-hopeless = Aucun saut n’est en cause : ce départ ne permet pas de faire mieux.
review-unknown = La recherche s’est arrêtée sans trouver de meilleur saut.
review-last-holes = { $count ->
    [0] Avec ce départ, aucune suite de sauts ne laisse une seule bille.
   *[other] Avec ce départ, la dernière bille ne peut pas finir sur le trou d’arrivée, seulement sur un trou marqué.
}
mistake-lost-game = Votre saut (en pointillé) a perdu la partie.
mistake-at-best = Après votre saut (en pointillé), il allait rester au moins { $marbles } billes.
mistake-best-found = Après votre saut (en pointillé), la meilleure suite trouvée laisse { $marbles } billes.
mistake-lost-target = Votre saut (en pointillé) a mis le trou d’arrivée hors d’atteinte.
mistake-target-not-found = Après votre saut (en pointillé), aucune suite trouvée ne mène au trou d’arrivée.
mistake-lost-pattern = Votre saut (en pointillé) a mis le motif hors d’atteinte.
mistake-pattern-not-found = Après votre saut (en pointillé), aucune suite trouvée ne mène au motif.
mistake-wasted = Votre saut (en pointillé) vous a coûté le par.
reason-no-jump = Plus aucun saut n’était possible.
reason-stranded = { $count ->
    [one] Il a isolé pour de bon la bille marquée.
   *[other] Il a isolé pour de bon les billes marquées.
}
reason-landed-alone = Votre bille s’est retrouvée isolée pour de bon.
reason-doomed-pair = Vous ne pouviez plus atteindre les deux billes marquées : une au plus.
reason-rescue-spoilt = Il a gâché un moyen d’aller chercher la bille marquée, que même la meilleure suite abandonne.
reason-left-behind = Même en jouant au mieux, une bille restera : la bille marquée, ou une autre si vous allez la chercher.
reason-ends-elsewhere = La meilleure suite { $count ->
    [one] finit dans le trou marqué
   *[other] finit avec des billes dans les trous marqués, où aucune ne peut sauter
}.
reason-more-moves = Il fallait ensuite au moins { $moves } coups. En enchaînant plus de sauts par bille, { $par } suffisent.
watch-the-rescue = La meilleure voie va d’abord chercher la bille marquée, en { $jumps ->
    [one] un saut
   *[other] { $jumps } sauts
}. Ramenez les billes éloignées tant qu’elles ont des voisines.
exercise-ask = Vous aviez joué le saut en pointillé. Trouvez-en un qui garde la meilleure fin.
exercise-right = Oui ! Ce saut garde la meilleure fin.
exercise-wrong = Non, celui-ci la perd aussi. Essayez-en un autre.
exercise-same = C’est le saut que vous aviez joué. Essayez-en un autre.
exercise-unknown = La recherche ne peut pas dire si ce saut convient. Essayez-en un autre.
solution-none = Aucune solution n’a été trouvée.
