## Each line of a text is a paragraph

help-rules = Les règles
help-rules-text =
    Laissez le moins de billes possible : une seule, et au mieux sur le trou d’arrivée, celui qui porte un double anneau.
    Une bille saute par-dessus une voisine, dans le trou vide situé juste derrière, et la voisine est prise. Sur les plateaux à mailles carrées, elle suit les rangées et les colonnes, jamais les diagonales. Sur les triangles et l’hexagone, elle suit les rangées et les deux obliques.
    La manche est finie quand il ne reste aucun saut.
diagram-jump = Un saut prend une bille.
diagram-chain = Trois sauts d’une même bille font un coup.
help-controls = Les commandes
help-controls-text =
    Touchez une bille puis un trou, ou faites-la glisser. Vous pouvez aussi ne toucher que le trou vide : si une seule bille peut y sauter, elle le fait.
    Annuler remonte jusqu’au départ. Juste après Recommencer ou Nouveau, il ramène la manche que vous venez de quitter.
    Le chronomètre part au premier saut. Il s’arrête en pause, sur un autre écran et hors de l’application.
    Au clavier, les flèches ou W, A, S et D déplacent le curseur, Espace ou Entrée agit comme un toucher, et Échap repose la bille. H demande un indice, Z, U ou Retour arrière annule, Y rétablit, R recommence et P met en pause.
help-marks = Les repères
help-marks-text =
    La bille en main est soulevée et cerclée, et chaque trou qu’elle peut atteindre porte un anneau pointé. Un trait de laiton retrace le dernier saut, une flèche montre un indice, et un anneau rouge barré, un saut refusé.
    Un trou se nomme par sa colonne et sa rangée, à partir de a1 en haut à gauche. Sur les triangles et l’hexagone, la lettre donne sa place dans la rangée. Les réglages peuvent afficher ces noms.
diagram-marks = Une bille en main, les trous à sa portée et le trou d’arrivée.
help-levels = Niveaux et problèmes
help-levels-text =
    Facile et Standard proposent autant de problèmes que vous voulez, et chacun a une solution. Sur le petit triangle, ils n’ont pas de trou d’arrivée : une seule bille, n’importe où, vaut Parfait. Le Défi est le plateau plein, moins une bille.
    Chaque plateau garde sa manche à chaque niveau : changez-en librement.
    Le problème du jour est le même pour tous, et se corse du lundi au dimanche. Il est résolu avec une seule bille, et votre série compte les jours résolus le jour même.
    Vous séchez sur un plateau en bois ? Recopiez sa position dans l’éditeur.
help-results = Les résultats
help-results-text =
    Une bille sur le trou d’arrivée vaut Parfait, et une bille ailleurs, Génial. Deux billes valent Excellent, trois Très bien et quatre Bien. Ces mentions sont propres à cette application, et n’ont rien d’officiel.
    Un Parfait est enregistré aussitôt. Tout autre résultat attend « Terminer l’exercice » : vous pouvez annuler ou recommencer sans rien enregistrer. Une victoire n’est jamais perdue : Recommencer l’enregistre.
    À côté de vos coups figure un nombre à viser. Il n’est dit « minimum » que si c’est prouvé.
    Un résultat ne décrit que ce plateau et n’est pas un record de vitesse : en Facile et en Standard, les temps viennent de problèmes différents.
help-hints = Indices, coach et analyse
help-hints-text =
    Un indice montre toujours un saut, et ne fait jamais perdre une partie qu’il sait gagner. Si le trou d’arrivée est hors de portée, il montre comment laisser une seule bille ailleurs. Si cela aussi est perdu, il montre comment en laisser le moins possible, et propose de revenir en arrière. « Au mieux » est prouvé. Sur les grands plateaux, la recherche peut atteindre sa limite : elle donne alors la meilleure suite trouvée.
    Le coach, dans les réglages, marque chaque trou à portée de votre bille. Une étoile préserve le trou d’arrivée, et un anneau la meilleure fin à défaut. Une croix fait moins bien, et un point d’interrogation signifie que le coach ne peut pas trancher.
    Après une partie, l’analyse s’ouvre sur l’erreur décisive. Son graphique descend à chaque saut qui a gâché la fin : touchez un point pour voir ce saut à côté d’un meilleur, puis retrouvez le bon vous-même.
    Les indices, le coach et la vue d’une solution comptent comme une aide, de même qu’annuler après une analyse. Au Défi, seule cette manche est concernée. Tout autre problème reste aidé quand vous le rejouez.
help-statistics = Les statistiques
help-statistics-text =
    Les chiffres ne comparent que les manches d’un même plateau à un même niveau. Une manche qui finit avec une seule bille, n’importe où, est une réussite.
    Une manche aidée compte dans votre taux de réussite, mais n’établit aucun meilleur temps, n’entre dans aucun classement et n’est jamais partagée.
    Les problèmes du jour, la collection, les leçons et le jeu libre restent hors de ces chiffres.
help-tips = Conseils
help-tips-text =
    Videz tôt le bout des bras : ils n’ont qu’une ou deux sorties. Gardez le centre pour la fin.
    N’isolez aucune bille. Gardez-les groupées, et regardez ce que chaque saut laisse derrière lui. Annulez autant que vous voulez.
    Échauffez-vous sur le triangle. Ses 13 sauts s’apprennent par cœur, et l’habitude d’y vider d’abord les coins sert aussi sur la croix.
    Pensez par blocs de trois plutôt que saut par saut.
diagram-three = Une bille fait l’aller et le retour, et trois disparaissent.
help-classes = Les fins impossibles
help-classes-text =
    Marquez les diagonales A, B, C, A, B, C. Trois trous alignés portent toujours les trois lettres : un saut change donc d’une unité chacun des trois comptes de billes. S’ils sont tous pairs, ils deviennent tous impairs, puis de nouveau tous pairs.
    Avec son centre vide, le plateau français a 12 billes sur chaque lettre. Une dernière bille donnerait 1, 0 et 0, qui ne sont ni tous pairs ni tous impairs. C’est donc impossible ! Voilà pourquoi ce plateau part de d2, avec son symétrique d6 pour trou d’arrivée.
    Le même compte sur les autres diagonales ne laisse que quelques trous où finir. Quand le trou d’arrivée est hors de portée, une seule bille ailleurs reste donc parfois possible.
    Les indices viennent de la recherche de l’application, abrégée par des fonctions pagodes. Chacune donne aux trous des poids tels qu’aucun saut ne peut augmenter le total des billes. Dès que ce total passe sous le poids du trou d’arrivée, celui-ci est perdu.
diagram-classes = 12 billes sur chaque lettre.
help-history = Un peu d’histoire
help-history-text =
    Les premières traces du jeu remontent à la cour de Louis XIV. En 1697, Claude Auguste Berey grave Anne de Rohan-Chabot, princesse de Soubise, avec son solitaire, et en août le Mercure galant publie le plateau, les règles et quelques problèmes.
    C’était le plateau français, à 37 trous. La croix anglaise, qui en a 33, s’est imposée ensuite.
    En 1912, Ernest Bergholt résout la croix en 18 coups, et en 1964 John Beasley prouve qu’on ne peut pas faire mieux.
help-questions = Questions
help-questions-text =
    Tous les plateaux ont-ils une solution ? Tous les départs que le jeu propose, oui, mais pas toutes les positions en chemin.
    Pourquoi le plateau français ne part-il pas du centre ? De là, il n’a pas de solution : voyez « Les fins impossibles ».
    Qu’est-ce qu’un coup ? Tous les sauts qu’une même bille fait à la suite.
    Est-ce le jeu de cartes ? Non. Ils n’ont en commun que le nom, et de se jouer seul.
    Les indices comptent-ils ? La manche compte dans votre taux de réussite, mais ni pour les meilleurs temps, ni pour les classements, ni pour les chiffres partagés.
