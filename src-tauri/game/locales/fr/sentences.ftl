## Under the board

goal-target = Faites sauter une bille par-dessus sa voisine, dans un trou vide. N’en gardez qu’une, sur l’anneau doré.
goal-anywhere = Faites sauter une bille par-dessus sa voisine, dans un trou vide. N’en gardez qu’une, n’importe où.
goal-pattern = Faites sauter les billes pour former le motif : une dans chaque anneau doré, et aucune ailleurs.
aim-anywhere = Laissez une seule bille, n’importe où.
aim-target = Finissez sur le trou d’arrivée.
aim-pattern = Laissez une bille dans chaque anneau doré.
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
brought-back = Revoici la partie précédente.
paused = En pause.
other-round-waits = « Annuler » ramène l’autre partie, jusqu’à votre prochain saut.
spoken-jumped = Vous avez sauté de { $from } en { $to }, par-dessus { $over }. Billes restantes : { $marbles }.
spoken-undone = Vous avez annulé le saut de { $from } en { $to }, par-dessus { $over }. Billes restantes : { $marbles }.
spoken-arrow = Sautez de { $from } en { $to }, par-dessus { $over }.

## Refusals

refusal-no-marble = Il n’y a pas de bille dans ce trou.
refusal-occupied = Ce trou est occupé. La bille doit arriver dans un trou vide.
refusal-diagonal = Pas de diagonale ici : suivez une ligne ou une colonne.
refusal-not-in-line = Ces trous ne sont ni sur la même ligne ni sur la même colonne.
refusal-not-in-line-triangular = Ces trous ne sont pas alignés : suivez une ligne ou une oblique.
refusal-not-in-line-diagonal = Ces trous ne sont pas alignés : suivez une ligne, une colonne ou une diagonale.
refusal-not-in-line-gap = Une bille ne peut pas franchir un endroit sans trou.
refusal-too-short = Une bille ne glisse pas : elle doit en sauter une autre.
refusal-too-far = Trop loin : arrivez juste derrière la bille sautée.
refusal-too-far-two-marbles = On ne peut sauter qu’une bille à la fois.
refusal-nothing-to-jump = Il n’y a pas de bille à sauter entre les deux.
refusal-round-over = La partie était finie : il ne restait pas plus de billes que dans le motif.

## Hints

searching = Recherche en cours…
hint-target = Suivez la flèche. Vous pouvez encore gagner.
hint-elsewhere = Le trou d’arrivée est hors d’atteinte, mais la flèche laisse encore une seule bille.
hint-lost = Vous ne pouvez plus gagner d’ici. La flèche pointillée mène à { $marbles } billes, le minimum.
hint-lost-found = Vous ne pouvez plus gagner d’ici. La meilleure suite trouvée laisse { $marbles } billes.
hint-never = Ce problème n’a jamais permis de finir à une bille.
hint-never-found = Ce problème n’a jamais permis de finir à une bille. La flèche laisse { $marbles } billes.
hint-stuck = Vous ne pouvez plus finir à une bille.
hint-go-back = Plus tôt dans la partie, vous pouviez encore gagner.
hint-pattern-lost = Vous ne pouvez plus former le motif.
pattern-never = Ce départ ne permet pas de former le motif.
hint-unknown = Impossible de savoir si vous pouvez encore gagner.
hint-unknown-found = La recherche s’est arrêtée sans trouver de victoire. Sa meilleure suite laisse { $marbles } billes.
hint-one-found = La recherche s’est arrêtée sans atteindre le trou d’arrivée. La flèche laisse une bille.
rewind = { $jumps ->
    [one] Reculer d’un saut
   *[other] Reculer de { $jumps } sauts
}
rewound = Ici, vous aviez joué le saut en pointillé. Essayez-en un autre.

## Results

end-on-target = Une seule bille, sur le trou d’arrivée.
end-off-target = Une seule bille, mais pas sur le trou d’arrivée.
end-one = Il ne reste qu’une bille.
end-pattern = Les billes forment le motif.
end-pattern-missed = { $count ->
    [one] Une bille est hors des anneaux.
   *[other] { $count } billes sont hors des anneaux.
}
end-stuck = Plus aucune bille ne peut sauter.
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
fact-undone = { $count ->
    [0] sans annulation
    [one] { $count } annulation
   *[other] { $count } annulations
}
fact-hints = { $count ->
    [0] sans indice
    [one] { $count } indice
   *[other] { $count } indices
}
fact-helped = avec aide
fact-grade = Mention : { $grade }
fact-off-target = Hors du trou d’arrivée
fact-recorded = enregistré
fact-tries = { $count ->
    [one] { $count } essai
   *[other] { $count } essais
}
record-time = Meilleur temps ! C’était { $before }.
record-moves = Record de coups ! C’était { $before }.
record-marbles = Record de billes restantes ! C’était { $before }.
record-run = { $wins } victoires d’affilée ! Votre record était de { $before }.
record-streak = { $days } jours d’affilée !
record-look = { $stars } étoiles ! Un nouveau style vous attend dans les réglages.
fact-moves-and-par = { $moves } (par : { $par })
par-fewest = Dans le par : impossible de faire en moins de coups.
par-matched = Dans le par : le jeu ne connaît pas plus court.
par-beaten = Vous battez le par ! Le jeu ne connaissait pas aussi court.
bergholts-feat = La croix en 18 coups ! C’est le record de Bergholt, et nul ne peut le battre.
next-named = Ensuite : { $name }
next-try-again = Réessayer
next-puzzle = Problème suivant
next-lesson = Leçon suivante
next-chapter = Chapitre suivant
yesterdays-puzzle = Problème d’hier
learn-to-play = Apprendre à jouer

## The chooser

progress-paused = En pause
progress-begun = En cours
wins = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}

## Statistics

rounds = { $count ->
    [one] { $count } partie
   *[other] { $count } parties
}
trend-caption = Votre taux de réussite sur les { $rounds } dernières parties.
trend-caption-so-far = Votre taux de réussite après chaque partie.
reset-question = { $rounds ->
    [one] Effacer la partie enregistrée pour ce plateau et ce niveau ?
   *[other] Effacer les { $rounds } parties enregistrées pour ce plateau et ce niveau ?
} C’est définitif.
reset-done = Ces statistiques sont effacées.

## Saves

notice-newer-version = Vos données viennent d’une version plus récente et restent intactes. Mettez l’application à jour : d’ici là, vos parties risquent de ne pas être enregistrées.
notice-unreadable = Vos données sont illisibles et restent intactes. Le jeu réessaie. D’ici là, vos parties risquent de ne pas être enregistrées.
notice-disk-full = Enregistrement impossible : le stockage est plein. Continuez à jouer, tout sera enregistré dès qu’il y aura de la place.
notice-cannot-save = Enregistrement impossible pour le moment. Continuez à jouer, tout sera enregistré dès que possible.
notice-partly-lost = Un fichier endommagé a été mis de côté. Tout ce qui était lisible est conservé, mais il peut manquer quelque chose.
notice-recovered = Un fichier endommagé a été mis de côté : le jeu a repris sa dernière copie intacte.
notice-no-backup = Votre partie est enregistrée, mais sa copie de secours ne peut pas être écrite.
not-saved = Rien n’a été modifié, car l’enregistrement est impossible pour le moment. Vérifiez qu’il reste de la place sur l’appareil.

## Exports and imports

file-results = solitaire-a-billes-resultats
file-backup = solitaire-a-billes-sauvegarde
file-history = solitaire-a-billes-historique
file-saved = Le fichier est enregistré.
search-failed = La recherche n’a pas pu aboutir. L’appareil manque peut-être de mémoire.
file-downloading = Si le fichier ne se télécharge pas, utilisez « Copier le texte ».
file-not-read = Ce fichier n’a pas pu être lu. S’il est en ligne, téléchargez-le d’abord.
file-not-saved = Le fichier n’a pas pu être enregistré là. Vérifiez qu’il reste de la place, ou choisissez un autre dossier.
not-copied = Le presse-papiers a refusé le texte. Réessayez.
bring-nothing = Votre progression n’est pas dans le presse-papiers. Dans le navigateur où vous avez joué, ouvrez les réglages, touchez « La transférer », puis réessayez.
copied = Copié, et prêt à coller.
bad-name = Saisissez un nom de 1 à { $limit } caractères.
imported = { $name } : { $rounds ->
    [one] { $rounds } partie importée
   *[other] { $rounds } parties importées
}.
already-imported = Vous avez déjà tous ces résultats de { $name }.
own-results = Ce sont vos propres résultats. Pour les transférer sur un autre appareil, utilisez une sauvegarde.
restored = { $rounds ->
    [0] Sauvegarde importée.
    [one] Sauvegarde importée : { $rounds } nouvelle partie.
   *[other] Sauvegarde importée : { $rounds } nouvelles parties.
}
removed = { $name } ne fait plus partie de vos amis.
import-too-large = Rien n’a été importé : la limite est de { $megabytes } Mo.
import-too-much = Rien n’a été importé : ce contenu dépasse de loin ce qu’une personne peut avoir joué.
import-check-failed = Rien n’a été importé : la vérification n’a pas pu aboutir. Fermez d’autres applications, puis réessayez.
import-not-an-export = Ce ne sont ni des résultats ni une sauvegarde tels que le jeu les enregistre, et c’est trop long pour un problème (plus de { $kilobytes } ko).
import-newer = Rien n’a été importé : ce contenu vient d’une version plus récente. Mettez d’abord l’application à jour.
import-cut-short = Rien n’a été importé : il manque la fin. Copiez ou envoyez de nouveau le tout.
import-altered = Rien n’a été importé : le contenu a été modifié en route, comme le font les messageries. Enregistrez un fichier, et envoyez-le en pièce jointe.
import-impossible = Rien n’a été importé : la partie { $number } est impossible. { $cause }
fault-unfinished = Elle s’arrête alors qu’il reste un saut.
fault-wrong-level = Sa position de départ ne correspond pas à son niveau.
fault-unknown-board = « { $word } » n’est pas un plateau de ce jeu.
fault-unknown-hole = « { $word } » n’est pas un trou de ce plateau.
fault-large-board = Un plateau a au plus { $holes } trous, sur { $side } lignes et { $side } colonnes.
fault-bad-drawing = Les lignes de ce plateau sont décalées, ou n’ont aucun trou.
fault-not-a-jump = « { $word } » n’est pas un saut. Écrivez deux trous, comme d2-d4.
fault-refused = Le saut { $number } ({ $jump }) est refusé. { $reason }
remove-person-question = Retirer { $name } et { $rounds ->
    [0] ses résultats
    [one] sa partie
   *[other] ses { $rounds } parties
} de votre groupe ? C’est définitif.
erased = Tout est effacé. Le jeu est comme neuf.
version = Version { $version }

## The spreadsheet

csv-player = Nom
csv-date = Date
csv-board = Plateau
csv-level = Niveau
csv-marbles = Billes restantes
csv-grade = Mention
csv-moves = Coups
csv-seconds = Temps (s)
csv-undone = Sauts annulés
csv-hints = Indices
csv-hinted = Avec aide
csv-start = Départ
csv-jumps = Sauts
csv-yes = oui
csv-no = non

## Before an import

unnamed-friend = Un ami
import-results-of = Résultats de { $name }
import-backup-of = Sauvegarde de { $name }
import-backup-unnamed = Sauvegarde
import-holds = { $count ->
    [0] Aucune partie terminée
    [one] Une partie terminée
   *[other] { $count } parties terminées
}.
import-new-friend = Vous les verrez à côté des vôtres dans les statistiques. Vos résultats ne changent pas.
import-adds-to = { $count ->
    [0] Aucune nouvelle partie
    [one] Une nouvelle partie
   *[other] { $count } nouvelles parties
} pour { $name }. Vos résultats ne changent pas.
import-whose = Cette sauvegarde est-elle à vous ? Les résultats d’un ami restent séparés des vôtres.
import-brings = Elle ajoute :
import-brings-if-own = Si elle est à vous, elle ajoute :
import-adds-results = { $count ->
    [one] Un résultat
   *[other] { $count } résultats
} dans vos statistiques.
import-adds-rounds = { $count ->
    [one] Une partie
   *[other] { $count } parties
} en cours.
import-left-out = { $count ->
    [one] Une partie en cours n’est pas reprise, car vous jouez déjà sur ce plateau.
   *[other] { $count } parties en cours ne sont pas reprises, car vous jouez déjà sur ces plateaux.
} Les parties de cet appareil restent telles quelles.
import-adds-solved = { $count ->
    [one] Un problème résolu ou une leçon terminée
   *[other] { $count } problèmes résolus ou leçons terminées
}.
import-adds-drills = Votre progression à l’entraînement.
import-adds-kept = { $count ->
    [one] Un problème que vous avez gardé
   *[other] { $count } problèmes que vous avez gardés
}.
import-adds-friends = Les résultats { $count ->
    [one] d’un ami
   *[other] de { $count } amis
}.
import-adds-settings = Vos réglages, sauf ceux que vous avez modifiés ici.
import-adds-nothing = Cet appareil a déjà toutes ses parties et tous ses résultats.
import-confirm = Importer
import-as-own = Elle est à moi : importer
import-as-friend = Ajouter comme résultats d’un ami
import-as-known-friend = Ajouter aux résultats de { $name }

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } jour
   *[other] { $days } jours d’affilée
}
share-code = À vous ! Collez ce message dans le jeu :
share-link = À vous :
shared = Votre message a été transmis au menu de partage.
signed = Vos prochains envois porteront votre nom.
to-beat = À battre : { $name } · { $outcome }
link-breaks-rules = Ce résultat enfreint les règles du jeu : il n’a pas été gardé.
link-day-to-come = Ce résultat porte sur un jour à venir. Vérifiez la date de votre appareil.
link-too-many-friends = Vous pouvez avoir jusqu’à { $limit } amis. Retirez-en un d’abord.
paste-code-left-out = Un code est écarté. { $cause }
import-more = Ce texte contient d’autres résultats. Ils viennent ensuite.
