## Under the board

goal-target = Tippe eine Murmel an und spring über eine andere in ein leeres Loch. Lass nur eine übrig, im Goldring.
goal-anywhere = Tippe eine Murmel an und spring über eine andere in ein leeres Loch. Lass nur eine übrig, egal wo.
goal-pattern = Spring, bis die Murmeln das Muster bilden: eine in jedem Goldring und sonst keine.
aim-anywhere = Lass nur eine Murmel übrig, egal wo.
aim-target = Lass nur eine Murmel übrig, im Ziel.
aim-pattern = Lass in jedem Goldring eine Murmel.
marbles = { $count ->
    [one] { $count } Murmel
   *[other] { $count } Murmeln
}
counter-marbles = { $count ->
    [one] Murmel
   *[other] Murmeln
}
counter-moves = { $count ->
    [one] Zug
   *[other] Züge
}
begun = { $aim } „Rückgängig“ holt die vorige zurück.
brought-back = Hier ist deine vorige Partie.
paused = Pause.
other-round-waits = Solange du nicht springst, holt „Rückgängig“ die andere Partie zurück.
spoken-jumped = Du bist von { $from } über { $over } nach { $to } gesprungen. Übrige Murmeln: { $marbles }.
spoken-undone = Du hast den Sprung von { $from } über { $over } nach { $to } zurückgenommen. Übrige Murmeln: { $marbles }.
spoken-arrow = Spring von { $from } über { $over } nach { $to }.

## Refusals

refusal-no-marble = In diesem Loch liegt keine Murmel.
refusal-occupied = Dieses Loch ist besetzt. Spring in ein leeres.
refusal-diagonal = Nicht diagonal: Spring waagrecht oder senkrecht.
refusal-not-in-line = Diese Löcher liegen nicht in derselben Reihe oder Spalte.
refusal-not-in-line-triangular = Das ist keine gerade Linie: Spring waagrecht oder schräg.
refusal-not-in-line-diagonal = Das ist keine gerade Linie: Spring waagrecht, senkrecht oder diagonal.
refusal-not-in-line-gap = Eine Murmel kann nicht über eine Stelle ohne Loch springen.
refusal-too-short = Schieben geht nicht. Spring über eine andere Murmel.
refusal-too-far = Zu weit: Lande direkt hinter der Nachbarmurmel.
refusal-too-far-two-marbles = Spring immer nur über eine Murmel.
refusal-nothing-to-jump = Da liegt keine Murmel zum Überspringen.
refusal-round-over = Die Partie war vorbei, denn es blieben nicht mehr Murmeln, als das Muster hat.

## Hints

searching = Suche läuft…
hint-target = Folge dem Pfeil. Du kannst noch gewinnen.
hint-elsewhere = Das Ziel ist unerreichbar, aber der Pfeil lässt noch eine Murmel übrig.
hint-lost = Von hier kannst du nicht gewinnen. Der gepunktete Weg endet mit { $marbles } Murmeln, weniger geht nicht.
hint-lost-found = Von hier kannst du nicht gewinnen. Der beste gefundene Weg lässt { $marbles } Murmeln.
hint-never = Dieses Rätsel war von Anfang an nicht lösbar.
hint-never-found = Dieses Rätsel konnte nie mit einer Murmel enden. Der Pfeil lässt { $marbles } Murmeln übrig.
hint-stuck = Gewinnen kannst du nicht mehr.
hint-go-back = Früher in der Partie konntest du noch gewinnen.
hint-pattern-lost = Das Muster ist nicht mehr erreichbar.
pattern-never = Aus dieser Startstellung lässt sich das Muster nicht bilden.
hint-unknown = Ob du noch gewinnen kannst, blieb unklar.
hint-unknown-found = Die Suche endete ohne Sieg. Der beste gefundene Weg lässt { $marbles } Murmeln.
hint-one-found = Die Suche endete ohne Weg ins Ziel. Mit dem Pfeil bleibt eine Murmel.
rewind = { $jumps ->
    [one] Einen Sprung zurück
   *[other] { $jumps } Sprünge zurück
}
rewound = Hier kam dein gestrichelter Sprung. Versuch einen anderen.

## Results

end-on-target = Nur eine Murmel, und sie liegt im Ziel.
end-off-target = Nur eine Murmel, aber nicht im Ziel.
end-one = Nur eine Murmel ist übrig.
end-pattern = Die Murmeln bilden das Muster.
end-pattern-missed = { $count ->
    [one] Eine Murmel liegt außerhalb der Ringe.
   *[other] { $count } Murmeln liegen außerhalb der Ringe.
}
end-stuck = Keine Murmel kann mehr springen.
grade-perfect = Perfekt
grade-brilliant = Brillant
grade-excellent = Ausgezeichnet
grade-very-good = Sehr gut
grade-good = Gut
pattern-missed = Muster verfehlt
too-many = { $count ->
    [one] Eine Murmel
   *[other] { $count } Murmeln
} zu viel
won-with-help = { $grade }, mit Hilfe
fact-moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
fact-undone = { $count ->
    [0] 0× rückgängig
    [one] { $count }× rückgängig
   *[other] { $count }× rückgängig
}
fact-hints = { $count ->
    [0] ohne Tipp
    [one] { $count } Tipp
   *[other] { $count } Tipps
}
fact-helped = mit Hilfe
fact-grade = Note: { $grade }
fact-off-target = Nicht im Ziel
fact-recorded = gewertet
fact-tries = { $count ->
    [one] { $count } Versuch
   *[other] { $count } Versuche
}
record-time = Neue Bestzeit! Bisher: { $before }.
record-moves = Neuer Zugrekord! Bisher: { $before }.
record-marbles = So wenige Murmeln wie nie! Bisher: { $before }.
record-run = { $wins } Siege in Folge! Dein Rekord lag bei { $before }.
record-streak = { $days } Tage in Folge!
record-look = { $stars } Sterne! In den Einstellungen wartet ein neuer Stil.
fact-moves-and-par = { $moves } (Par { $par })
par-fewest = Par erreicht: Mit weniger Zügen geht es nicht.
par-matched = Par erreicht: Das Spiel kennt nichts Kürzeres.
par-beaten = Unter Par! Einen so kurzen Weg kannte das Spiel nicht.
bergholts-feat = Das Kreuz in 18 Zügen! Das ist Bergholts Rekord, und besser geht es nicht.
next-named = Weiter: { $name }
next-try-again = Neuer Versuch
next-puzzle = Nächstes Rätsel
next-lesson = Nächste Lektion
next-chapter = Nächstes Kapitel
yesterdays-puzzle = Rätsel von gestern
learn-to-play = Spielen lernen

## The chooser

progress-paused = Pausiert
progress-begun = Begonnen
wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}

## Statistics

rounds = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
trend-caption = Deine Erfolgsquote über die letzten { $rounds } Partien.
trend-caption-so-far = Deine Erfolgsquote nach jeder Partie.
reset-question = { $rounds ->
    [one] Die gewertete Partie für dieses Brett und diese Stufe löschen?
   *[other] Die { $rounds } gewerteten Partien für dieses Brett und diese Stufe löschen?
} Das ist endgültig.
reset-done = Diese Statistik ist gelöscht.

## Saves

notice-newer-version = Dein Spielstand stammt aus einer neueren Version und bleibt unverändert. Aktualisiere die App. Was du bis dahin spielst, wird vielleicht nicht gespeichert.
notice-unreadable = Dein Spielstand lässt sich nicht lesen und bleibt unverändert. Das Spiel versucht es weiter. Bis es klappt, wird vielleicht nichts gespeichert.
notice-disk-full = Speichern ist nicht möglich: Der Speicher ist voll. Spiel ruhig weiter. Sobald Platz ist, wird gespeichert.
notice-cannot-save = Speichern ist gerade nicht möglich. Spiel ruhig weiter. Es wird so bald wie möglich nachgeholt.
notice-partly-lost = Ein beschädigter Spielstand wurde beiseitegelegt. Alles Lesbare ist erhalten, aber es könnte etwas fehlen.
notice-recovered = Ein beschädigter Spielstand wurde beiseitegelegt. Es geht mit der letzten intakten Kopie weiter.
notice-no-backup = Dein Spielstand ist gespeichert, aber seine Kopie lässt sich nicht anlegen.
not-saved = Nichts wurde geändert, weil Speichern gerade nicht möglich ist. Prüfe, ob auf dem Gerät noch Platz ist.

## Exports and imports

file-results = murmel-solitaer-ergebnisse
file-backup = murmel-solitaer-backup
file-history = murmel-solitaer-verlauf
file-saved = Die Datei ist gespeichert.
search-failed = Die Suche konnte nicht beendet werden. Vielleicht hat das Gerät zu wenig Speicher.
file-downloading = Wird die Datei nicht geladen, nutze „Als Text kopieren“.
file-not-read = Diese Datei konnte nicht gelesen werden. Liegt sie in der Cloud, lade sie zuerst herunter.
file-not-saved = Die Datei ließ sich dort nicht speichern. Prüfe den Platz oder wähle einen anderen Ordner.
not-copied = Die Zwischenablage hat den Text abgelehnt. Versuch es noch einmal.
bring-nothing = Dein Spielstand ist nicht in der Zwischenablage. Öffne im bisherigen Browser die Einstellungen, tippe auf „Mitnehmen“ und versuch es erneut.
copied = Kopiert und bereit zum Einfügen.
bad-name = Gib einen Namen mit 1 bis { $limit } Zeichen ein.
imported = { $rounds ->
    [one] { $rounds } Partie
   *[other] { $rounds } Partien
} von { $name } importiert.
already-imported = Diese Ergebnisse von { $name } hast du schon alle.
own-results = Das sind deine eigenen Ergebnisse. Auf ein anderes Gerät bringst du sie mit einem Backup.
restored = { $rounds ->
    [0] Backup importiert.
    [one] Backup importiert: { $rounds } neue Partie.
   *[other] Backup importiert: { $rounds } neue Partien.
}
removed = { $name } wurde entfernt.
import-too-large = Nichts importiert: Erlaubt sind höchstens { $megabytes } MB.
import-too-much = Nichts importiert: Darin steht weit mehr, als ein Mensch gespielt haben kann.
import-check-failed = Nichts importiert: Die Prüfung konnte nicht abgeschlossen werden. Beende andere Apps und versuch es noch einmal.
import-not-an-export = Das sind weder Ergebnisse noch ein Backup, wie das Spiel sie speichert, und für ein Rätsel ist es zu lang (über { $kilobytes } kB).
import-newer = Nichts importiert: Die Daten stammen aus einer neueren Version. Aktualisiere zuerst die App.
import-cut-short = Nichts importiert: Das Ende fehlt. Kopiere oder sende alles noch einmal vollständig.
import-altered = Nichts importiert: Es wurde unterwegs verändert, wie Mailprogramme es tun. Nutze „Datei speichern“ und sende sie als Anhang.
import-impossible = Nichts importiert: Partie { $number } kann nicht stimmen. { $cause }
fault-unfinished = Sie endet, obwohl noch ein Sprung möglich ist.
fault-wrong-level = Ihre Startstellung passt nicht zu ihrer Stufe.
fault-unknown-board = „{ $word }“ ist kein Brett dieses Spiels.
fault-unknown-hole = „{ $word }“ ist kein Loch dieses Bretts.
fault-large-board = Ein Brett hat höchstens { $holes } Löcher in { $side } Reihen und { $side } Spalten.
fault-bad-drawing = Die Reihen dieses Bretts passen nicht zueinander oder haben kein Loch.
fault-not-a-jump = „{ $word }“ ist kein Sprung. Gib zwei Löcher an, etwa d2-d4.
fault-refused = Sprung { $number } ({ $jump }) ist nicht erlaubt. { $reason }
remove-person-question = { $name } samt { $rounds ->
    [one] einer Partie
   *[other] { $rounds } Partien
} aus deiner Gruppe entfernen? Das ist endgültig.
erased = Alles ist gelöscht. Das Spiel ist wie neu.
version = Version { $version }

## The spreadsheet

csv-player = Name
csv-date = Datum
csv-board = Brett
csv-level = Stufe
csv-marbles = Murmeln übrig
csv-grade = Note
csv-moves = Züge
csv-seconds = Zeit (s)
csv-undone = Sprünge rückgängig
csv-hints = Tipps
csv-hinted = Mit Hilfe
csv-start = Start
csv-jumps = Sprünge
csv-yes = ja
csv-no = nein

## Before an import

unnamed-friend = Unbekannt
import-results-of = Ergebnisse von { $name }
import-backup-of = Backup von { $name }
import-backup-unnamed = Backup
import-holds = { $count ->
    [0] Keine beendete Partie
    [one] Eine beendete Partie
   *[other] { $count } beendete Partien
}.
import-new-friend = Du siehst sie in der Statistik neben deinen eigenen. Deine Ergebnisse bleiben, wie sie sind.
import-adds-to = { $count ->
    [0] Keine neue Partie
    [one] Eine neue Partie
   *[other] { $count } neue Partien
} für { $name }. Deine Ergebnisse bleiben, wie sie sind.
import-whose = Ist das dein Backup? Ergebnisse von Freunden bleiben von deinen getrennt.
import-brings = Es fügt hinzu:
import-brings-if-own = Ist es deines, kommt Folgendes hinzu:
import-adds-results = { $count ->
    [one] Ein Ergebnis
   *[other] { $count } Ergebnisse
} in deiner Statistik.
import-adds-rounds = { $count ->
    [one] Eine laufende Partie
   *[other] { $count } laufende Partien
}.
import-left-out = { $count ->
    [one] Eine laufende Partie wird nicht übernommen, weil du hier auf diesem Brett spielst.
   *[other] { $count } laufende Partien werden nicht übernommen, weil du hier auf diesen Brettern spielst.
} Die Partien auf diesem Gerät bleiben, wie sie sind.
import-adds-solved = { $count ->
    [one] Ein gelöstes Rätsel oder eine geschaffte Lektion
   *[other] { $count } gelöste Rätsel und Lektionen
}.
import-adds-drills = Dein Fortschritt im Training.
import-adds-kept = { $count ->
    [one] Ein Rätsel, das
   *[other] { $count } Rätsel, die
} du gespeichert hast.
import-adds-friends = Die Ergebnisse { $count ->
    [one] einer anderen Person
   *[other] von { $count } anderen Personen
}.
import-adds-settings = Deine Einstellungen, soweit du sie hier nicht geändert hast.
import-adds-nothing = Alle Partien und Ergebnisse daraus sind schon auf diesem Gerät.
import-confirm = Importieren
import-as-own = Als meines importieren
import-as-friend = Von jemand anderem: Ergebnisse hinzufügen
import-as-known-friend = Bei { $name } hinzufügen

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage in Folge
}
share-code = Du bist dran! Füge diese Nachricht im Spiel ein:
share-link = Du bist dran:
shared = Deine Nachricht wurde an das Teilen-Menü übergeben.
signed = Was du ab jetzt sendest, trägt deinen Namen.
to-beat = Zu schlagen: { $name } · { $outcome }
link-breaks-rules = Dieses Ergebnis verstößt gegen die Spielregeln und wurde nicht übernommen.
link-day-to-come = Dieses Ergebnis gehört zu einem künftigen Tag. Prüfe das Datum deines Geräts.
link-too-many-friends = Du kannst bis zu { $limit } Freunde haben. Entferne zuerst jemanden.
paste-code-left-out = Ein Code bleibt außen vor. { $cause }
import-more = Dieser Text enthält weitere Ergebnisse. Sie kommen als Nächstes.
