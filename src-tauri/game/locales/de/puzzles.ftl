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

## Setting up

draft-target = Es ist lösbar
draft-elsewhere = Eine Murmel geht, aber nicht im Ziel
draft-lost = Es ist unlösbar
draft-unknown = Keine Lösung gefunden
draft-par = Es ist lösbar, in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
draft-no-jump = Noch ist kein Sprung möglich
draft-with-empty-hole = Mit einem leeren Loch ist es lösbar
draft-no-empty-hole = Mit nur einem leeren Loch keine Lösung gefunden
paint-holes = Zeichne Löcher mit dem Finger, oder wische sie weg.
paint-marbles = Tippe oder wische, um Murmeln zu setzen und zu nehmen.
paint-target = Tippe auf das Loch für die letzte Murmel.
paint-pattern = Tippe auf jedes Loch, das am Ende besetzt sein soll.
kept = Unter Rätsel gespeichert, in Meine Rätsel.
discarded = Rätsel entfernt.
too-many-kept = Du kannst höchstens { $limit } Rätsel speichern. Entferne zuerst eines.
nothing-to-play = Hier ist kein Sprung möglich.

## My board

empty-hole-any = Tippe auf das Loch, das leer beginnt. Jedes eignet sich.
empty-hole-marked = Tippe auf das Loch, das leer beginnt. Die markierten eignen sich.
empty-hole-ask = Tippe auf das Loch, das leer beginnt.
empty-hole-not-centre = Jedes markierte Loch kann leer beginnen. Die Mitte nicht: Von dort kann niemand gewinnen.
why-impossible = Beschrifte die Löcher streifenweise mit A, B, C. Mit dem gezeigten leeren Loch haben die Buchstaben { $a }, { $b } und { $c } Murmeln. Jeder Sprung nimmt zwei Buchstaben eine und gibt dem dritten eine. Die Zahlen bleiben also alle gerade oder alle ungerade. Eine letzte Murmel ergäbe 1, 0 und 0: keins von beidem.
holes = { $count ->
    [one] { $count } Loch
   *[other] { $count } Löcher
}
solution-jump = Sprung { $number } von { $all }
solution-first = Spring { $way }, wie der Pfeil zeigt. Nimm die übersprungene Murmel vom Brett.
solution-other-marble = Spring { $way }.
solution-same-marble = Dieselbe Murmel: Spring { $way }.
solution-holes = Von { $from } über { $over } nach { $to }.
solution-left = { $marbles ->
    [one] Eine Murmel
   *[other] { $marbles } Murmeln
} übrig
solution-leaves-one = Eine Murmel, in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
solution-leaves-target = Endet im Ziel, in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
solution-makes-pattern = Bildet das Muster, in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}
solution-learn-about = Lerne sie, immer ein paar Sprünge auf einmal.
solution-leaves-elsewhere = Es bleibt eine Murmel, aber nicht im Ziel
solution-leaves-fewest = Es bleiben { $marbles } Murmeln, weniger geht nicht
solution-leaves-found = Es bleiben { $marbles } Murmeln (bester gefundener Weg)
way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts
way-up-left = nach links oben
way-up-right = nach rechts oben
way-down-left = nach links unten
way-down-right = nach rechts unten

## Codes and notation

paste-too-long = Dieser Text ist zu lang (über { $kilobytes } kB). Füge nur den Teil mit dem Rätsel ein.
paste-nothing-found = In diesem Text wurde kein Rätsel gefunden. Füge eine ganze Nachricht ein, oder Sprünge wie d2-d4 oder 4-1.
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
