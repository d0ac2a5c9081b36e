## Each line of a text is a paragraph

help-rules = Les règles
help-rules-text =
    Le but : ne laisser qu’une bille, idéalement sur le trou d’arrivée, marqué d’un double anneau.
    Une bille saute sa voisine pour atteindre le trou vide derrière, et la voisine est retirée. Elle suit une ligne ou une colonne, ou une oblique sur les plateaux triangulaires. La partie finit quand aucune ne peut sauter.
    Si le plateau est gravé de lignes, les diagonales comptent aussi. S’il a plusieurs anneaux dorés, laissez une bille dans chacun.
diagram-jump = Chaque saut retire une bille.
diagram-chain = Trois sauts d’une même bille : un coup.
help-controls = Les commandes
help-controls-text =
    Touchez une bille puis un trou, ou faites-la glisser. Si une seule bille peut atteindre un trou, il suffit de le toucher.
    « Annuler » défait un saut, ou ramène une partie quittée par erreur. Le chronomètre part au premier saut ; touchez-le pour faire une pause.
    Clavier : flèches ou W, A, S, D pour se déplacer, Espace ou Entrée pour toucher, Échap pour reposer la bille. H : indice, Z : annuler, Y : rétablir, R : recommencer, P : pause.
help-marks = Les repères du plateau
help-marks-text =
    Un point cerclé montre où votre bille peut arriver. Un trait doré est votre dernier coup, une flèche dorée un indice, une flèche pointillée un indice qui ne gagne pas. Un anneau rouge signale un saut interdit.
    Les réglages peuvent afficher le nom des trous : une lettre pour la colonne, un nombre pour la ligne.
diagram-marks = Une bille en main, et le trou d’arrivée.
help-levels = Plateaux et niveaux
help-levels-text =
    Défi est le jeu traditionnel : un plateau plein, avec un trou vide. Facile et Standard proposent de nouveaux problèmes, avec moins de billes. Chaque plateau et chaque niveau garde sa partie.
help-puzzles = Problème du jour et étoiles
help-puzzles-text =
    Le problème du jour est le même pour tous, et chaque jour de la semaine a son genre. Votre série compte ceux résolus d’affilée, le jour même ou le lendemain.
    Un problème donne une étoile s’il reste une bille, une deuxième si elle est sur le trou d’arrivée, une troisième pour le par. Une étoile reste creuse tant qu’elle n’est pas gagnée sans aide.
help-results = Les résultats et le par
help-results-text =
    Une bille sur le trou d’arrivée, c’est Parfait ; ailleurs, Génial. Deux : Excellent ; trois : Très bien ; quatre : Bien. Cette échelle est propre au jeu. Le par est le nombre de coups de la plus courte solution connue.
    Une victoire est enregistrée aussitôt, une défaite quand vous passez à la suite. Une partie compte une fois, pour sa meilleure fin. Les temps ne sont pas des records de vitesse : en Facile et Standard, les problèmes diffèrent.
help-hints = Indices, coach et analyse
help-hints-text =
    « Indice » montre un saut gagnant, sinon la meilleure fin possible et jusqu’où reculer. Il vous dit si sa recherche a dû s’interrompre.
    Le coach, dans les réglages, juge chaque saut avant que vous le jouiez. Après une partie, « Analyse » montre l’erreur décisive.
    Une partie est « avec aide » si vous y avez utilisé un indice ou le coach, ou l’avez commencée au milieu d’une analyse ou d’une solution.
help-statistics = Statistiques et amis
help-statistics-text =
    Les statistiques comparent les parties d’un même plateau et niveau. Une seule bille, où qu’elle soit, est une victoire.
    « Partager » envoie votre résultat. La réponse d’un ami l’inscrit au classement de ce problème, par coups puis par temps.
help-learning = Apprendre, et jouer en vrai
help-learning-text =
    « Problèmes » est un parcours en chapitres, chacun avec son idée. Bloqué sur un vrai plateau ? Choisissez-le ou dessinez-le dans « Mon plateau », suivez sa solution, puis apprenez-la par étapes.
help-tips = Conseils
help-tips-text =
    Videz tôt le bout des branches : il n’a qu’une ou deux sorties. Gardez le centre pour la fin.
    Gardez vos billes groupées, et regardez ce que chaque saut laisse derrière lui. Annulez sans hésiter.
    Échauffez-vous sur le triangle. Ses 13 sauts s’apprennent par cœur, et vider d’abord les coins aide aussi sur la croix.
help-blocks = Les blocs de trois
help-blocks-text =
    Trois billes alignées se retirent sans déranger le reste. La première doit avoir une quatrième bille d’un côté, et un trou vide de l’autre.
diagram-three = La quatrième bille fait l’aller-retour.
help-classes = Pourquoi certaines fins sont impossibles
help-classes-text =
    Nommez tour à tour les diagonales A, B, C, et comptez les billes de chaque lettre. Un saut change les trois nombres d’une unité : tous pairs au départ, ils restent tous pairs ou tous impairs.
    Une seule bille donnerait 1, 0 et 0. Le plateau français ne se gagne donc pas depuis son centre : on part d’un trou du haut, pour finir à son opposé. Ce calcul ne laisse que quelques trous à la dernière bille : sans le trou d’arrivée, un autre peut rester possible.
    Les indices viennent d’une recherche qui utilise des fonctions pagodes : des poids sur les trous, dont aucun saut n’augmente le total. Si ce total passe sous le poids du trou d’arrivée, celui-ci est perdu.
diagram-classes = Le plateau français : 12 billes par lettre.
help-history = Un peu d’histoire
help-history-text =
    Les premières traces du jeu remontent à la cour de Louis XIV. Une gravure de Claude Auguste Berey, de 1697, montre Anne de Rohan-Chabot, princesse de Soubise, devant son solitaire. En août de la même année, le Mercure galant décrit le plateau, les règles et quelques problèmes.
    C’était le plateau français, à 37 trous. La croix anglaise, qui en a 33, s’est imposée ensuite.
    En 1912, Ernest Bergholt résout la croix anglaise en 18 coups. En 1964, John Beasley prouve qu’on ne peut pas faire moins.
help-questions = Questions
help-questions-text =
    Tout plateau a-t-il une solution ? Depuis chaque départ proposé, oui, mais pas après n’importe quel saut.
    Pourquoi le plateau français ne part-il pas du centre ? Personne ne peut gagner de là, comme montré plus haut.
    Qu’est-ce qu’un coup ? Tous les sauts qu’une bille fait d’affilée.
    Est-ce le jeu de cartes ? Non, celui-là est le Klondike.
    Les indices comptent-ils ? Une partie avec aide compte dans votre taux de réussite, mais pas pour les records, les classements ni les chiffres de vos amis.
