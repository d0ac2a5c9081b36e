help-rules = Les règles
help-rules-text =
    Laissez une seule bille, idéalement sur le trou d’arrivée, l’anneau doré.
    Une bille saute par-dessus sa voisine, qui est retirée, vers le trou vide derrière. Le saut suit une rangée, une colonne, ou les obliques d’un triangle. La partie finit quand aucune ne peut sauter.
    Des lignes gravées autorisent les diagonales. S’il y a plusieurs anneaux, laissez une bille dans chacun.
diagram-jump = Chaque saut retire une bille.
diagram-chain = Trois sauts d’une même bille : un coup.
help-controls = Les commandes
help-controls-text =
    Touchez une bille puis un trou, ou faites-la glisser. Si une seule bille peut atteindre un trou, il suffit de le toucher.
    « Annuler » défait aussi « Recommencer » et « Nouveau ». Touchez le chronomètre pour faire une pause.
    Clavier : flèches ou WASD pour se déplacer, Espace ou Entrée pour toucher, Échap pour lâcher la bille. H indice, Z annuler, Y rétablir, R recommencer, P pause.
help-marks = Les repères
help-marks-text =
    Un point cerclé montre où votre bille peut arriver. Un trait doré est votre dernier coup, une flèche dorée un indice, une flèche pointillée un indice qui ne gagne pas. Un anneau rouge signale un saut interdit.
    Les réglages peuvent afficher le nom des trous : une lettre pour la colonne, un nombre pour la ligne.
diagram-marks = Une bille en main, et le trou d’arrivée.
help-levels = Plateaux et niveaux
help-levels-text =
    Défi est le plateau plein, moins une bille. Facile et Standard tirent des problèmes plus petits. Chaque plateau et niveau garde sa partie.
help-puzzles = Séries et étoiles
help-puzzles-text =
    Le problème du jour est le même pour tous, et chaque jour de la semaine a son genre. Votre série compte ceux résolus d’affilée, le jour même ou le lendemain.
    Un problème donne une étoile s’il reste une bille, une deuxième si elle est sur le trou d’arrivée, une troisième pour l’objectif. Une étoile reste creuse tant qu’elle n’est pas gagnée sans aide.
help-results = Résultats et objectif
help-results-text =
    Une bille sur le trou d’arrivée, c’est Parfait ; ailleurs, Génial. Deux : Excellent ; trois : Très bien ; quatre : Bien. Cette échelle est propre au jeu. L’objectif est le nombre de coups de la plus courte solution connue.
    Une victoire est enregistrée aussitôt, une défaite quand vous passez à la suite. Une partie compte une fois, pour sa meilleure fin. Les temps ne sont pas des records de vitesse : en Facile et Standard, les problèmes diffèrent.
help-hints = Indices, coach et analyse
help-hints-text =
    « Indice » montre un saut gagnant, sinon la meilleure fin possible et jusqu’où reculer. Il vous dit si sa recherche a dû s’interrompre.
    Le coach, dans les réglages, juge chaque saut avant que vous le jouiez. Après une partie, « Analyse » montre l’erreur décisive.
    Une partie est « avec aide » si vous y avez utilisé un indice ou le coach, ou l’avez commencée au milieu d’une analyse ou d’une solution.
help-statistics = Statistiques et amis
help-statistics-text =
    Les statistiques comparent un même plateau et niveau. Une bille, n’importe où, est une victoire.
    Partager défie un ami. Les réponses sont classées par coups, puis temps.
help-learning = Apprendre
help-learning-text =
    « Problèmes » enseigne une idée par chapitre, et propose des entraînements. « Mon plateau » résout un plateau réel ou dessiné, et enseigne sa solution.
help-tips = Conseils
help-tips-text =
    Videz tôt le bout des branches, qui a peu de sorties. Gardez le centre pour la fin.
    Groupez vos billes, et regardez ce que chaque saut laisse. Annulez sans hésiter.
    Échauffez-vous sur le triangle. Retenez ses 13 sauts, et videz d’abord les coins.
help-blocks = Les blocs de trois
help-blocks-text =
    Trois billes alignées se retirent sans déranger le reste. La première doit avoir une quatrième bille d’un côté, et un trou vide de l’autre.
diagram-three = La quatrième bille fait l’aller-retour.
help-classes = Fins impossibles
help-classes-text =
    Nommez tour à tour les diagonales A, B, C, et comptez les billes de chaque lettre. Un saut change les trois nombres d’une unité : tous pairs au départ, ils restent tous pairs ou tous impairs.
    Une seule bille donnerait 1, 0 et 0. Le plateau français ne se gagne donc pas depuis son centre : on part d’un trou du haut, pour finir à son opposé. Ce calcul ne laisse que quelques trous à la dernière bille : sans le trou d’arrivée, un autre peut rester possible.
    Les indices viennent d’une recherche qui utilise des fonctions pagodes : des poids sur les trous, dont aucun saut n’augmente le total. Si ce total passe sous le poids du trou d’arrivée, celui-ci est perdu.
diagram-classes = Le plateau français : 12 billes par lettre.
help-history = Histoire
help-history-text =
    Les premières traces viennent de la cour de Louis XIV. En 1697, Claude Auguste Berey grave Anne de Rohan-Chabot, princesse de Soubise, avec le jeu, et le Mercure galant d’août décrit plateau, règles et problèmes.
    C’était le plateau français, à 37 trous. La croix anglaise, à 33, s’est imposée. Ernest Bergholt la résout en 18 coups en 1912, minimum prouvé par John Beasley en 1964.
help-questions = Questions
help-questions-text =
    Tout plateau a-t-il une solution ? Depuis chaque départ proposé, oui, mais pas après n’importe quel saut.
    Pourquoi le plateau français ne part-il pas du centre ? Personne ne peut gagner de là, comme montré plus haut.
    Qu’est-ce qu’un coup ? Tous les sauts qu’une bille fait d’affilée.
    Est-ce le jeu de cartes ? Non, celui-là est le Klondike.
    Les indices comptent-ils ? Une partie avec aide compte dans votre taux de réussite, mais pas pour les records, les classements ni les chiffres de vos amis.
