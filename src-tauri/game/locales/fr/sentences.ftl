goal = Faites sauter une bille par-dessus sa voisine, dans un trou vide. { $aim }
aim-anywhere = Laissez une bille, n’importe où.
aim-target = Laissez une bille, dans l’anneau doré.
aim-pattern = Ne laissez qu’une bille par anneau doré.
marbles = { $count ->
    [one] { $count } bille
   *[other] { $count } billes
}
counter-marbles = { $count ->
    [one] bille
   *[other] billes
}
counter-moves = { $count ->
    [one] coup
   *[other] coups
}
begun = { $aim } « Annuler » ramène la partie précédente.
brought-back = Revoici votre partie.
paused = En pause
other-round-waits = « Annuler » ramène l’autre partie, jusqu’à votre prochain saut.
spoken-jumped = Vous avez sauté de { $from } en { $to }, par-dessus { $over }. Billes restantes : { $marbles }.
spoken-undone = Saut annulé, de { $from } en { $to }. Billes restantes : { $marbles }.
spoken-arrow = Sautez de { $from } en { $to }, par-dessus { $over }.

refusal-no-marble = Ce trou est vide.
refusal-occupied = Ce trou est occupé. La bille doit arriver dans un trou vide.
refusal-diagonal = Pas de diagonale ici : suivez une ligne ou une colonne.
refusal-not-in-line = Ces trous ne sont pas alignés.
refusal-gap = Une bille ne peut pas franchir un endroit sans trou.
refusal-too-short = Une bille ne glisse pas : elle saute par-dessus une autre.
refusal-too-far = Trop loin : arrivez juste derrière la bille sautée.
refusal-two-marbles = Sautez une seule bille à la fois.
refusal-nothing-to-jump = Aucune bille à sauter.
refusal-round-over = La partie était déjà finie.

searching = Recherche…
hint-target = Suivez la flèche. Vous pouvez encore gagner.
hint-elsewhere = Le trou d’arrivée est hors d’atteinte, mais la flèche laisse encore une seule bille.
hint-lost = Vous ne pouvez plus gagner d’ici. La flèche pointillée mène à { $marbles } billes, le minimum.
hint-lost-found = Vous ne pouvez plus gagner d’ici. La meilleure suite trouvée laisse { $marbles } billes.
hint-never = Ce problème est sans solution.
hint-never-found = Ce problème est sans solution. La flèche laisse { $marbles } billes.
hint-stuck = Vous ne pouvez plus gagner.
hint-unknown = Impossible de savoir si vous pouvez encore gagner.
hint-unknown-found = La recherche s’est arrêtée sans trouver de victoire. Sa meilleure suite laisse { $marbles } billes.
hint-one-found = La recherche s’est arrêtée sans atteindre le trou d’arrivée. La flèche laisse une bille.
rewind = { $jumps ->
    [one] Reculer d’un saut
   *[other] Reculer de { $jumps } sauts
}
rewound = Vous aviez joué le saut pointillé. Essayez autre chose.

end-on-target = Une bille, sur le trou d’arrivée.
end-off-target = Une bille, hors du trou d’arrivée.
end-one = Une seule bille.
end-pattern = Motif réussi.
end-pattern-missed = Billes hors des anneaux : { $count }.
end-stuck = Plus aucun saut possible.
grade-perfect = Parfait
grade-brilliant = Génial
grade-excellent = Excellent
grade-very-good = Très bien
grade-good = Bien
pattern-missed = Motif manqué
too-many = { $count ->
    [one] Une bille
   *[other] { $count } billes
} de trop
won-with-help = { $grade }, avec aide
fact-moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
fact-undone = Annulations : { $count }
fact-hints = Indices : { $count }
fact-grade = Mention : { $grade }
fact-off-target = Hors du trou d’arrivée
fact-recorded = Enregistré
fact-tries = Essais : { $count }
record-time = Meilleur temps ! C’était { $before }.
record-moves = Record de coups ! C’était { $before }.
record-marbles = Record de billes ! C’était { $before }.
record-run = Record, { $wins } victoires d’affilée !
record-streak = { $days } jours d’affilée !
record-look = { $stars } étoiles ! Nouveau style dans les réglages.
fact-moves-and-par = { $moves } (objectif : { $par })
par-fewest = Objectif atteint : on ne peut faire mieux.
par-matched = Objectif atteint : rien de mieux n’est connu.
par-beaten = Objectif battu !
bergholts-feat = 18 coups, le record imbattable de Bergholt !
next-named = Ensuite : { $name }
next-puzzle = Problème suivant
next-lesson = Leçon suivante
next-chapter = Chapitre suivant
yesterdays-puzzle = Problème d’hier
learn-to-play = Apprendre à jouer

progress-begun = En cours
progress-left = Encore { $count } billes
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}

rounds = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
trend-caption = Réussite sur les { $rounds } dernières parties.
trend-caption-so-far = Réussite après chaque partie.
reset-question = Effacer définitivement { rounds } de ce plateau et niveau ?

notice-newer-version = Vos données viennent d’une version plus récente et restent intactes. Mettez l’application à jour : d’ici là, vos parties risquent de ne pas être enregistrées.
notice-unreadable = Vos données sont illisibles et restent intactes. Le jeu réessaie. D’ici là, vos parties risquent de ne pas être enregistrées.
notice-disk-full = Enregistrement impossible : le stockage est plein. Continuez à jouer, tout sera enregistré dès qu’il y aura de la place.
notice-cannot-save = Enregistrement impossible pour l’instant. Le jeu réessaie.
notice-partly-lost = Un fichier endommagé a été mis de côté. Tout ce qui était lisible est conservé, mais il peut manquer quelque chose.
notice-recovered = Fichier endommagé remplacé par sa dernière copie intacte.
notice-no-backup = Partie enregistrée, mais sans copie de secours.
not-saved = Rien n’a été modifié, car l’enregistrement est impossible pour le moment. Vérifiez qu’il reste de la place sur l’appareil.

file-results = solitaire-a-billes-resultats
file-backup = solitaire-a-billes-sauvegarde
file-history = solitaire-a-billes-historique
file-saved = Fichier enregistré.
search-failed = La recherche n’a pas pu aboutir. L’appareil manque peut-être de mémoire.
file-downloading = Si rien ne se télécharge, copiez le texte.
file-not-read = Ce fichier n’a pas pu être lu. S’il est en ligne, téléchargez-le d’abord.
file-not-saved = Fichier non enregistré. Libérez de l’espace ou changez de dossier.
not-copied = Le presse-papiers a refusé. Réessayez.
bring-nothing = Aucune progression copiée. Là où vous jouiez, touchez « La transférer » dans Réglages.
copied = Copié, prêt à coller.
bad-name = Au plus { $limit } caractères.
imported = { $name } : { $rounds ->
    [one] { $rounds } partie importée
   *[other] { $rounds } parties importées
}.
restored = { $rounds ->
    [0] Sauvegarde importée.
    [one] Sauvegarde importée : { $rounds } nouvelle partie.
   *[other] Sauvegarde importée : { $rounds } nouvelles parties.
}
already-imported = Vous avez déjà tout cela.
own-results = Ce sont vos résultats. Transférez-les par une sauvegarde.
removed = Retiré.
not-imported = Rien n’est importé. { $cause }
import-too-large = La limite est { $megabytes } Mo.
import-too-much = Personne ne peut avoir autant joué.
import-check-failed = Vérification échouée. Fermez d’autres applications, puis réessayez.
import-not-an-export = Ce ne sont ni des résultats ni une sauvegarde tels que le jeu les enregistre, et c’est trop long pour un problème (plus de { $kilobytes } ko).
import-cut-short = La fin manque. Recopiez le tout.
import-altered = Le contenu a été modifié en route, comme le font les messageries. Enregistrez un fichier, et envoyez-le en pièce jointe.
import-impossible = Partie { $number } impossible. { $cause }
fault-unfinished = Il reste un saut.
fault-wrong-level = Sa position de départ ne correspond pas à son niveau.
fault-unknown-board = Plateau inconnu : { $word }.
fault-unknown-hole = Trou inconnu : { $word }.
fault-large-board = Un plateau a au plus { $holes } trous, sur { $side } lignes et { $side } colonnes.
fault-bad-drawing = Les lignes de ce plateau sont décalées, ou n’ont aucun trou.
fault-not-a-jump = « { $word } » n’est pas un saut comme d2-d4.
fault-refused = Saut { $number } ({ $jump }) refusé. { $reason }
remove-person-question = Retirer définitivement { $name } et ses résultats ?
erased = Effacé.
version = Version { $version }

csv-date = Date
csv-grade = Mention
csv-moves = Coups
csv-seconds = Temps (s)
csv-undone = Sauts annulés
csv-hints = Indices
csv-start = Départ
csv-jumps = Sauts
csv-yes = oui
csv-no = non

unnamed-friend = Un ami
import-results-of = Résultats de { $name }
import-backup-of = Sauvegarde de { $name }
import-holds = Parties terminées : { $count }
import-new-friend = Elles restent séparées des vôtres.
import-whose = À qui est cette sauvegarde ?
import-adds = Elle ajoute :
import-adds-if-own = Si elle est à vous, elle ajoute :
import-adds-results = Résultats : { $count }
import-adds-rounds = Parties en cours : { $count }
import-left-out = Parties en cours écartées, cet appareil ayant les siennes : { $count }
import-adds-solved = Problèmes et leçons résolus : { $count }
import-adds-drills = Progrès à l’entraînement
import-adds-kept = Problèmes enregistrés : { $count }
import-adds-friends = Amis : { $count }
import-adds-settings = Réglages non modifiés ici
import-confirm = Importer
import-as-own = Elle est à moi : importer
import-as-friend = Ajouter comme celle d’un ami

share-streak = 🔥 Série : { $days }
share-code = À vous ! Collez ce message dans le jeu :
share-link = À vous :
shared = Transmis au menu de partage.
signed = Vos prochains envois porteront votre nom.
to-beat = À battre : { $name } · { $outcome }
link-breaks-rules = Ce résultat enfreint les règles.
link-day-to-come = Ce résultat vient du futur. Vérifiez la date.
link-too-many-friends = Au plus { $limit } amis. Retirez-en un.
paste-code-left-out = Un code est écarté. { $cause }
import-more = D’autres résultats suivent.
