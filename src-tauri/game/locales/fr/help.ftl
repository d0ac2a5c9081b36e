## Each line of a text is a paragraph

help-rules = Les règles
help-rules-text =
    Le but est de ne laisser qu’une seule bille sur le plateau. L’idéal est de la laisser sur le trou d’arrivée, celui qui a un double anneau.
    Une bille saute par-dessus sa voisine, dans le trou vide juste derrière. La voisine est alors retirée.
    On saute le long d’une rangée ou d’une colonne, pas en diagonale. Sur les triangles et l’hexagone, on saute le long d’une rangée ou en biais.
    La partie est finie quand plus aucune bille ne peut sauter.
    Deux sortes de problèmes changent ces règles. Si des lignes sont gravées dans le plateau, on peut sauter le long de chacune, même en diagonale. S’il y a plusieurs anneaux dorés, il faut laisser une bille dans chacun, et la partie finit quand il reste autant de billes que d’anneaux.
diagram-jump = Chaque saut retire une bille.
diagram-chain = Plusieurs sauts de suite avec la même bille comptent pour un seul coup.
help-controls = Les commandes
help-controls-text =
    Touchez une bille, puis le trou où elle doit aller, ou faites-la glisser. Vous pouvez aussi toucher seulement le trou vide : si une seule bille peut y sauter, elle y va.
    « Annuler » reprend les sauts un par un, jusqu’au départ. « Recommencer » relance le même problème, et « Nouveau » en propose un autre. Si vous appuyez sur l’un des deux par erreur, « Annuler » vous rend votre partie, tant que vous n’avez pas rejoué.
    Le chronomètre démarre au premier saut. Il s’arrête si vous le touchez pour faire une pause, ouvrez un autre écran ou quittez l’application.
    Au clavier, déplacez-vous sur le plateau avec les flèches ou avec W, A, S et D. Espace ou Entrée revient à toucher le trou, et Échap repose la bille. Tapez H pour un indice, Z, U ou Retour arrière pour annuler, Y pour rétablir, R pour recommencer et P pour la pause.
help-marks = Les repères du plateau
help-marks-text =
    La bille que vous avez prise est soulevée et entourée d’un anneau. Chaque trou où elle peut sauter montre un anneau avec un point. Si elle ne peut pas sauter, de petites flèches montrent les billes qui le peuvent.
    Un fin trait doré rappelle votre dernier coup, et une flèche dorée montre un indice. Une fine flèche à petits points est un indice qui ne gagne pas. Un anneau rouge barré signale un saut interdit : le texte sous le plateau explique pourquoi.
    Les trous ont aussi un nom, utile seulement pour noter une solution. La lettre donne la colonne et le chiffre la rangée, en partant du haut à gauche. Sur les triangles et l’hexagone, la lettre donne la place dans la rangée. Vous pouvez afficher ces noms dans les réglages.
diagram-marks = Une bille en main, les trous où elle peut sauter, et le trou d’arrivée.
help-levels = Plateaux et niveaux
help-levels-text =
    Chaque plateau a trois niveaux. Le Défi est le jeu traditionnel : un plateau plein, avec un seul trou vide.
    Facile et Standard ont moins de billes, et vous proposent autant de problèmes que vous voulez. Tous ont une solution. Sur le petit triangle, ces deux niveaux n’ont pas de trou d’arrivée : une seule bille, n’importe où, vaut Parfait.
    Votre partie est gardée pour chaque plateau et chaque niveau : vous pouvez en changer, et y revenir plus tard.
help-puzzles = Problème du jour et étoiles
help-puzzles-text =
    Le problème du jour est le même pour tous, et varie selon le jour de la semaine. On le résout en laissant une seule bille, ou en formant son dessin.
    Votre série est le nombre de jours de suite dont vous avez résolu le problème au plus tard le lendemain. Un jour manqué se rattrape donc le jour suivant. Vous pouvez aussi jouer les jours plus anciens, mais ils n’allongent pas la série.
    Les problèmes du jour, ceux de la collection et les vôtres rapportent jusqu’à trois étoiles : une s’il reste une seule bille, deux si elle est sur le trou d’arrivée, trois si en plus vous ne dépassez pas le par. Une étoile ne se perd jamais. Elle reste creuse tant que vous ne l’avez pas gagnée sans aide. Un essai se termine chaque fois qu’il ne reste aucun saut.
help-results = Les résultats et le par
help-results-text =
    Une seule bille vaut Parfait sur le trou d’arrivée, et Génial ailleurs. Deux billes valent Excellent, trois Très bien et quatre Bien. Ces mentions sont propres à l’application, et n’ont rien d’officiel.
    Une victoire est enregistrée aussitôt. Une défaite l’est quand vous passez à la suite avec « Terminer l’exercice », « Recommencer » ou « Nouveau ». Une partie compte une seule fois, pour sa meilleure fin : vous pouvez toujours annuler et viser mieux. Quitter un plateau où il reste un saut n’enregistre rien.
    Le par, comme au golf, est le nombre de coups à viser : celui de la plus courte solution que le jeu connaisse. Il n’est présenté comme le minimum que si c’est prouvé.
    Un résultat dit comment vous avez joué sur ce plateau, rien de plus. Ce n’est pas un record de vitesse : en Facile et en Standard, les temps viennent de problèmes différents.
help-hints = Indices, coach et analyse
help-hints-text =
    « Indice » montre un bon saut avec une flèche. Tant que vous pouvez finir sur le trou d’arrivée, il vous y mène. Sinon, il montre comment laisser une seule bille ailleurs.
    S’il n’est plus possible de finir avec une seule bille, l’indice vous dit combien vous pouvez en laisser au mieux, et vous montre comment. Il propose aussi de revenir au moment où vous pouviez encore gagner.
    « Au mieux » signifie qu’il est impossible de faire mieux. Sur un grand plateau, la recherche doit parfois s’arrêter avant la fin. Elle montre alors ce qu’elle a trouvé de mieux, et vous le dit.
    Le coach, à activer dans les réglages, juge chaque saut avant que vous le jouiez. Prenez une bille : un signe apparaît dans chaque trou où elle peut sauter. Une étoile veut dire que vous pourrez encore finir sur le trou d’arrivée. Un cercle veut dire que non, mais que vous gardez la meilleure fin à défaut. Un X annonce une moins bonne fin, et un point d’interrogation, que le coach ne sait pas.
    Après une partie, l’analyse s’ouvre sur l’erreur qui a le plus compté. Sa courbe descend à chaque saut qui vous a fait perdre une meilleure fin. Touchez un point pour comparer votre saut à un meilleur, ou essayez de le trouver vous-même.
help-helped = Ce qui compte comme une aide
help-helped-text =
    Une partie compte comme aidée si vous y avez utilisé un indice ou le coach, ou si elle a commencé au milieu d’une analyse ou d’une solution. Rien d’autre ne compte : ce que vous avez appris vous appartient.
help-statistics = Les statistiques
help-statistics-text =
    Vos chiffres ne comparent que les parties jouées sur un même plateau, à un même niveau. Finir avec une seule bille, n’importe où, est une victoire, et votre taux de réussite est la part des parties que vous gagnez.
    Une partie aidée compte dans votre taux de réussite. Elle ne peut battre ni votre meilleur temps ni votre record de coups, n’entre pas dans les classements, et ne figure pas dans les résultats envoyés à vos amis.
    Les problèmes du jour, la collection, les leçons et le jeu libre ne comptent pas dans ces chiffres.
help-learning = Apprendre, et jouer en vrai
help-learning-text =
    Problèmes est un parcours en chapitres, chacun avec une idée nouvelle. Les deux premiers contiennent les leçons, du premier saut à la croix anglaise entière.
    Vous bloquez sur un vrai plateau ? Ouvrez Mon plateau depuis l’accueil, et choisissez son image ou dessinez-le. Suivez la solution saut par saut, puis apprenez-la par étapes.
help-tips = Conseils
help-tips-text =
    Videz tôt le bout des branches, car une bille n’y a qu’une ou deux sorties. Gardez le centre pour la fin.
    Gardez vos billes groupées. Avant chaque saut, vérifiez qu’il n’en laisse pas une toute seule. Annulez autant que vous voulez.
    Échauffez-vous sur le triangle. Ses 13 sauts s’apprennent par cœur, et l’habitude de vider d’abord les coins sert aussi sur la croix anglaise.
    Retirez les billes par blocs de trois, comme sur l’image, plutôt que de réfléchir saut par saut.
diagram-three = Une bille fait l’aller-retour, et trois billes alignées disparaissent.
help-classes = Pourquoi certaines fins sont impossibles
help-classes-text =
    Notez les diagonales du plateau A, B, C, A, B, C, et comptez les billes sur chaque lettre. Un saut touche toujours un trou de chaque lettre : il en vide deux et remplit le troisième. Les trois nombres changent donc tous de un. S’ils étaient tous pairs, ils deviennent tous impairs, puis de nouveau tous pairs.
    Avec son centre vide, le plateau français a 12 billes sur chaque lettre : trois nombres pairs. Une seule bille donnerait 1, 0 et 0, qui ne sont ni tous pairs ni tous impairs. C’est donc impossible. Voilà pourquoi ce plateau commence avec son trou vide au-dessus du centre, et son trou d’arrivée à la même distance en dessous.
    En comptant aussi sur les autres diagonales, il ne reste que quelques trous où la dernière bille pourrait finir. Quand le trou d’arrivée est hors de portée, vous pouvez donc parfois finir dans l’un des autres.
    Les indices viennent d’une recherche faite par le jeu, qui gagne du temps grâce aux « fonctions pagodes ». On donne un poids à chaque trou, de sorte qu’aucun saut ne puisse augmenter le poids total des billes. Dès que ce total est inférieur au poids du trou d’arrivée, on ne peut plus y finir.
diagram-classes = Il y a 12 billes sur chaque lettre.
help-history = Un peu d’histoire
help-history-text =
    Les premières traces du jeu remontent à la cour de Louis XIV. Une gravure de Claude Auguste Berey, de 1697, montre Anne de Rohan-Chabot, princesse de Soubise, devant son solitaire. En août de la même année, le Mercure galant décrit le plateau, les règles et quelques problèmes.
    C’était le plateau français, à 37 trous. La croix anglaise, qui en a 33, s’est imposée ensuite.
    En 1912, Ernest Bergholt résout la croix anglaise en 18 coups. En 1964, John Beasley prouve qu’on ne peut pas faire moins.
help-questions = Questions
help-questions-text =
    Y a-t-il toujours une solution ? Oui, depuis tous les départs que le jeu propose. Mais un seul mauvais saut en chemin peut suffire à la perdre.
    Pourquoi le plateau français ne commence-t-il pas avec le centre vide ? Parce qu’on ne peut alors jamais finir avec une seule bille. Voyez « Pourquoi certaines fins sont impossibles ».
    Qu’est-ce qu’un coup ? Tous les sauts qu’une même bille fait à la suite. Changer de bille, c’est commencer un nouveau coup.
    Est-ce le jeu de cartes ? Non. Le jeu de cartes qu’on appelle solitaire ou réussite est le Klondike. Ici, c’est le solitaire à billes : leur seul point commun est de se jouer seul.
    Les indices me pénalisent-ils ? La partie compte toujours dans votre taux de réussite, mais pas pour les meilleurs temps, les classements ni les résultats envoyés à vos amis.
