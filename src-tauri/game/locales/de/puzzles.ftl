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
figure-mug = Die Tasse
figure-fish = Der Fisch
figure-house = Das Haus
figure-key = Der Schlüssel
figure-boat = Das Boot
figure-tree = Der Baum
figure-ring = Der Ring
figure-cat = Die Katze
figure-butterfly = Der Falter
figure-heart = Das Herz
figure-tick = Das Häkchen
figure-smile = Das Lächeln
figure-letter-t = Das T
figure-dice = Der Würfel
figure-hourglass = Die Sanduhr
figure-note = Die Note
figure-goblet = Der Kelch
figure-umbrella = Der Schirm
figure-flag = Die Fahne
figure-anchor = Der Anker
free-play = Freies Spiel
remove-question = „{ $name }“ samt Partie aus deinen Rätseln entfernen? Das lässt sich nicht rückgängig machen.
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
daily-gentle = Sanfter Montag
daily-shape = Formen-Dienstag
daily-diagonals = Diagonal-Mittwoch
daily-star = Sternen-Donnerstag
daily-picture = Bilder-Freitag
daily-sweep = Ketten-Samstag
daily-large = Großer Sonntag
tomorrow = Morgen
endless = Ohne Ende
endless-level = Neue Formen · Stufe { $level }
chapter-jumps = Sprünge
chapter-jumps-idea = Springe, bilde Ketten und ende im Ziel.
chapter-blocks = Blöcke
chapter-blocks-idea = Räume drei oder sechs Murmeln auf einmal ab und lass den Rest, wie er war.
chapter-shapes = Formen
chapter-shapes-idea = Jede Form hat Ecken, aus denen man schwer herauskommt: Leere sie zuerst.
chapter-bridges = Brücken
chapter-bridges-idea = Eine Murmel braucht eine zweite für die Brücke. Lass eine übrig, im Ziel.
chapter-stars = Sterne
chapter-stars-idea = Hier springen Murmeln in sechs Richtungen: entlang der Reihen und beider Schrägen.
chapter-diagonals = Diagonalen
chapter-diagonals-idea = Hier springen Murmeln auch diagonal, entlang der Linien.
chapter-pictures = Bilder
chapter-pictures-idea = Ende mit dem Bild: eine Murmel in jedem goldenen Ring, und sonst keine.
chapter-sweeps = Ketten
chapter-sweeps-idea = Für drei Sterne springt am Ende eine Murmel über viele nacheinander.
chapter-complete = „{ $title }“ ist geschafft, mit { $won } von { $all } Sternen.
star-second = Für zwei Sterne muss die letzte Murmel ins Ziel.
star-third = Für drei Sterne löse es in { $moves ->
    [one] einem Zug
   *[other] { $moves } Zügen
}.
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
empty-hole-not-centre = Es geht von jedem markierten Loch, aber mit leerer Mitte gewinnt niemand.
why-impossible = Beschrifte die Löcher streifenweise mit A, B, C. Mit dem gezeigten leeren Loch haben die Buchstaben { $a }, { $b } und { $c } Murmeln. Jeder Sprung nimmt zwei Buchstaben eine und gibt dem dritten eine. Die Zahlen bleiben also alle gerade oder alle ungerade. Eine letzte Murmel ergäbe 1, 0 und 0: keins von beidem.
holes = { $count ->
    [one] { $count } Loch
   *[other] { $count } Löcher
}
solution-jump = Sprung { $number } von { $all }
solution-first = Spring { $way }, dem Pfeil nach.
solution-other-marble = Spring { $way }.
solution-same-marble = Dieselbe Murmel: Spring { $way }.
solution-holes = Von { $from } über { $over } nach { $to }.
solution-left = { $marbles ->
    [one] Eine Murmel
   *[other] { $marbles } Murmeln
} übrig
solution-wins = Gewinnt in { $jumps ->
    [one] einem Sprung
   *[other] { $jumps } Sprüngen
} ({ $moves ->
    [one] ein Zug
   *[other] { $moves } Züge
})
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
paste-start-full = Beginnt mit einem leeren Loch.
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
paste-unknown-notation = Diese Zeichnung oder Schreibweise ist nicht lesbar. Schreib Start und Ende jedes Sprungs, etwa d2-d4 oder 4-1.
paste-ambiguous = Dieser Text ist nicht eindeutig, es passen zu viele Rätsel. Füge immer nur eines ein.
link-without-code = Dieser Link enthält kein Rätsel. Ein Rätsel-Link endet mit einem Code, der mit MS2 beginnt.
