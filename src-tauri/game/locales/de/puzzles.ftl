## Daily puzzles and the collection

solved = Gelöst
tally = { $solved } von { $all } gelöst
original = Nr. { $number }
full-board = Volles Brett { $number }
figure-cross = Das Kreuz
figure-plus = Das Plus
figure-fireplace = Der Kamin
figure-pyramid = Die Pyramide
figure-arrow = Der Pfeil
figure-diamond = Die Raute
free-play = Freies Spiel
remove-question = Dieses Rätsel mit { $marbles } Murmeln samt Partie aus deiner Sammlung entfernen? Das ist endgültig.
next-daily = Neues Tagesrätsel in unter { $hours ->
    [one] einer Stunde
   *[other] { $hours } Stunden
}.
streak-start = Löse es heute und starte eine Serie.
streak-keep = Löse das heutige Rätsel, damit deine Serie weitergeht.
streak-make-up = Löse das Rätsel von gestern bis Mitternacht, damit deine Serie bleibt.
streak-mark = { $days } Tage
streak-again = Einen Tag verpasst? Das kommt vor. Starte heute eine neue Serie.
solved-late = Zu spät gelöst, zählt also nicht für die Serie.
chapter-1 = Erste Schritte
chapter-2 = Zum Aufwärmen
chapter-3 = Den Dreh finden
chapter-4 = Vorausdenken
chapter-5 = Halbzeit
chapter-6 = Qual der Wahl
chapter-7 = Geduld
chapter-8 = Harte Nüsse
chapter-9 = Für Profis
chapter-10 = Meisterklasse
chapter-complete = „{ $title }“ ist geschafft, mit { $won } von { $all } Sternen.
kept-page = Seite { $number }
star-second = Für zwei Sterne muss die letzte Murmel ins Ziel.
star-third = Für drei Sterne löse es in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}.
tile-stars-0 = Par { $moves }
tile-stars-1 = Jetzt ins Ziel
tile-stars-2 = Jetzt in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
tile-stars-3 = Par erreicht
best-marbles = Bisher: { $marbles } Murmeln

## The editor

draft-empty = Setze mindestens zwei Murmeln.
draft-target = { $marbles } Murmeln. Das Rätsel ist lösbar.
draft-elsewhere = { $marbles } Murmeln. Eine einzige kann übrig bleiben, aber nicht im Ziel.
draft-lost = { $marbles } Murmeln. Das Rätsel ist unlösbar.
draft-unknown = { $marbles } Murmeln. Ob das Rätsel lösbar ist, konnte die Suche nicht klären.
kept = Unter Rätsel gespeichert, in Meine Rätsel.
discarded = Rätsel entfernt.
too-many-kept = Du kannst höchstens { $limit } Rätsel speichern. Entferne zuerst eines.
nothing-to-play = Hier ist kein Sprung möglich.

## My board

copied-lost = { $marbles } Murmeln. Es bleibt mehr als eine übrig, aber du kannst den besten Weg ansehen.
copied-unknown = { $marbles } Murmeln. Sieh dir den besten gefundenen Weg an.
empty-hole-any = Jedes Loch eignet sich. Ist dieses leer, kann die letzte Murmel { $count ->
    [one] im Loch mit Ring
   *[other] in jedem der { $count } Löcher mit Ring
} landen.
empty-hole-marked = Die markierten Löcher eignen sich. Ist dieses leer, kann die letzte Murmel { $count ->
    [one] im Loch mit Ring
   *[other] in jedem der { $count } Löcher mit Ring
} landen.
last-holes = Die letzte Murmel kann { $count ->
    [one] im Loch mit Ring
   *[other] in jedem der { $count } Löcher mit Ring
} landen.
empty-hole-impossible = Ist dieses Loch leer, bleibt immer mehr als eine Murmel übrig. Mit jedem markierten Loch geht es auf.
empty-hole-unsolved = Für dieses Loch wurde keine Lösung gefunden. Mit jedem markierten Loch geht es auf.
guide-jump = Sprung { $number } von { $all }
guide-finished = Fertig
guide-first = Spring { $way }, wie der Pfeil zeigt. Nimm die übersprungene Murmel vom Brett.
guide-other-marble = Spring { $way }.
guide-same-marble = Dieselbe Murmel: Spring { $way }.
guide-spoken = Von { $from } über { $over } nach { $to }.
guide-left = { $marbles ->
    [one] Eine Murmel ist übrig.
   *[other] { $marbles } Murmeln sind übrig, keine kann springen.
}
guide-leaves-one = Am Ende bleibt eine Murmel
guide-leaves-target = Am Ende bleibt eine Murmel im Ziel
guide-leaves-elsewhere = Es bleibt eine Murmel, aber nicht im Ziel
guide-leaves-fewest = Es bleiben { $marbles } Murmeln, weniger geht nicht
guide-leaves-found = Es bleiben { $marbles } Murmeln (bester gefundener Weg)
way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts
way-up-left = nach links oben
way-up-right = nach rechts oben
way-down-left = nach links unten
way-down-right = nach rechts unten

## Codes and notation

code-of-puzzle = Dieser Code enthält das Rätsel. Wer ihn einfügt, kann es spielen.
code-of-round = Dieser Code enthält das Rätsel und { $jumps ->
    [one] deinen ersten Sprung
   *[other] deine { $jumps } Sprünge
}.
paste-too-long = Dieser Text ist zu lang (über { $kilobytes } kB). Füge nur den Teil mit dem Rätsel ein.
paste-nothing-found = In diesem Text wurde kein Rätsel gefunden. Füge die ganze Nachricht ein, samt Link oder Code. Der Code beginnt mit MS2.
paste-mistyped = Dieser Code ist fehlerhaft oder unvollständig. Prüfe ihn oder lass ihn dir noch einmal schicken.
paste-newer = Dieser Code stammt aus einer neueren Version. Aktualisiere zuerst die App.
paste-start-full = Beginnt mit einem leeren Loch ({ $hole }).
paste-start = Beginnt mit { $count ->
    [one] { $count } Murmel
   *[other] { $count } Murmeln
}.
paste-no-jump = Noch kein Sprung gespielt.
paste-jumps = { $count ->
    [one] { $count } Sprung gespielt
   *[other] { $count } Sprünge gespielt
}, { $left ->
    [one] { $left } Murmel übrig
   *[other] { $left } Murmeln übrig
}.
paste-left-out = Steht auch im Text, wurde aber nicht gespielt: { $words }.
paste-unknown-notation = Das Spiel kann diese Zeichnung oder Schreibweise nicht lesen. Gib für jeden Sprung an, wo er beginnt und wo er endet, etwa d2-d4 oder 4-1.
paste-ambiguous = Dieser Text ist nicht eindeutig, es passen zu viele Rätsel. Füge immer nur eines ein.
link-without-code = Dieser Link enthält kein Rätsel. Ein Rätsel-Link endet mit einem Code, der mit MS2 beginnt.
