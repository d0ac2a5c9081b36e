goal = Spring mit einer Murmel über ihre Nachbarin in ein leeres Loch. { $aim }
aim-anywhere = Lass eine Murmel übrig, egal wo.
aim-target = Lass eine Murmel übrig, im Goldring.
aim-pattern = Lass nur in den Goldringen Murmeln.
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
brought-back = Deine Partie ist zurück.
paused = Pausiert
other-round-waits = Bis du springst, holt „Rückgängig“ die andere Partie.
spoken-jumped = Du bist von { $from } über { $over } nach { $to } gesprungen. Übrige Murmeln: { $marbles }.
spoken-undone = Zurückgenommen: { $from } nach { $to }. Übrig: { $marbles }.
spoken-arrow = Spring von { $from } über { $over } nach { $to }.

refusal-no-marble = Dieses Loch ist leer.
refusal-occupied = Dieses Loch ist besetzt. Spring in ein leeres.
refusal-diagonal = Nicht diagonal: Spring waagrecht oder senkrecht.
refusal-not-in-line = Diese Löcher liegen auf keiner Linie.
refusal-gap = Eine Murmel kann nicht über eine Stelle ohne Loch springen.
refusal-too-short = Schieben geht nicht. Spring über eine andere Murmel.
refusal-too-far = Zu weit: Lande direkt hinter der Nachbarmurmel.
refusal-two-marbles = Spring immer nur über eine Murmel.
refusal-nothing-to-jump = Da liegt keine Murmel zum Überspringen.
refusal-round-over = Die Partie war schon vorbei.

searching = Suche läuft…
hint-target = Folge dem Pfeil. Du kannst noch gewinnen.
hint-elsewhere = Das Ziel ist unerreichbar, aber der Pfeil lässt noch eine Murmel übrig.
hint-lost = Von hier kannst du nicht gewinnen. Der gepunktete Weg endet mit { $marbles } Murmeln, weniger geht nicht.
hint-lost-found = Von hier kannst du nicht gewinnen. Der beste gefundene Weg lässt { $marbles } Murmeln.
hint-never = Dieses Rätsel ist unlösbar.
hint-never-found = Dieses Rätsel ist unlösbar. Der Pfeil lässt { $marbles } Murmeln.
hint-stuck = Gewinnen geht nicht mehr.
hint-unknown = Ob du noch gewinnen kannst, blieb unklar.
hint-unknown-found = Die Suche endete ohne Sieg. Der beste gefundene Weg lässt { $marbles } Murmeln.
hint-one-found = Die Suche endete ohne Weg ins Ziel. Mit dem Pfeil bleibt eine Murmel.
rewind = { $jumps ->
    [one] Einen Sprung zurück
   *[other] { $jumps } Sprünge zurück
}
rewound = Hier kam dein gestrichelter Sprung. Versuch einen anderen.

end-on-target = Eine Murmel, im Ziel.
end-off-target = Eine Murmel, aber nicht im Ziel.
end-one = Nur eine Murmel.
end-pattern = Das Muster steht.
end-pattern-missed = Murmeln außerhalb der Ringe: { $count }.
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
fact-undone = Rückgängig: { $count }
fact-hints = Tipps: { $count }
fact-grade = Note: { $grade }
fact-off-target = Nicht im Ziel
fact-recorded = Gewertet
fact-tries = Versuche: { $count }
record-time = Neue Bestzeit! Bisher: { $before }.
record-moves = Neuer Zugrekord! Bisher: { $before }.
record-marbles = So wenige Murmeln wie nie! Bisher: { $before }.
record-run = Rekord: { $wins } Siege in Folge!
record-streak = { $days } Tage in Folge!
record-look = { $stars } Sterne! Neuer Stil in den Einstellungen.
fact-moves-and-par = { $moves } (Par { $par })
par-fewest = Par erreicht: Kürzer geht es nicht.
par-matched = Par erreicht: Kürzeres ist nicht bekannt.
par-beaten = Unter Par!
bergholts-feat = 18 Züge: Bergholts unschlagbarer Rekord!
next-named = Weiter: { $name }
next-puzzle = Nächstes Rätsel
next-lesson = Nächste Lektion
next-chapter = Nächstes Kapitel
yesterdays-puzzle = Rätsel von gestern
learn-to-play = Spielen lernen

progress-begun = Begonnen
progress-left = Noch { $count } Murmeln
wins = { $count ->
    [one] { $count } Sieg
   *[other] { $count } Siege
}

rounds = { $count ->
    [one] { $count } Partie
   *[other] { $count } Partien
}
trend-caption = Erfolgsquote über { $rounds } Partien.
trend-caption-so-far = Erfolgsquote nach jeder Partie.
reset-question = { rounds } dieses Bretts und dieser Stufe endgültig löschen?

notice-newer-version = Dein Spielstand stammt aus einer neueren Version und bleibt unverändert. Aktualisiere die App. Was du bis dahin spielst, wird vielleicht nicht gespeichert.
notice-unreadable = Dein Spielstand lässt sich nicht lesen und bleibt unverändert. Das Spiel versucht es weiter. Bis es klappt, wird vielleicht nichts gespeichert.
notice-disk-full = Speichern ist nicht möglich: Der Speicher ist voll. Spiel ruhig weiter. Sobald Platz ist, wird gespeichert.
notice-cannot-save = Speichern geht gerade nicht. Das Spiel versucht es weiter.
notice-partly-lost = Ein beschädigter Spielstand wurde beiseitegelegt. Alles Lesbare ist erhalten, aber es könnte etwas fehlen.
notice-recovered = Ein beschädigter Spielstand wurde durch seine Kopie ersetzt.
notice-no-backup = Gespeichert, aber ohne zweite Kopie.
not-saved = Nichts wurde geändert, weil Speichern gerade nicht möglich ist. Prüfe, ob auf dem Gerät noch Platz ist.

file-results = murmel-solitaer-ergebnisse
file-backup = murmel-solitaer-backup
file-history = murmel-solitaer-verlauf
file-saved = Datei gespeichert.
search-failed = Die Suche konnte nicht beendet werden. Vielleicht hat das Gerät zu wenig Speicher.
file-downloading = Lädt nichts, nutze „Als Text kopieren“.
file-not-read = Diese Datei konnte nicht gelesen werden. Liegt sie in der Cloud, lade sie zuerst herunter.
file-not-saved = Datei nicht gespeichert. Schaff Platz oder wechsle den Ordner.
not-copied = Die Zwischenablage lehnte ab. Versuch es erneut.
bring-nothing = Kein Spielstand kopiert. Tippe im bisherigen Browser unter Einstellungen auf „Mitnehmen“.
copied = Kopiert, bereit zum Einfügen.
bad-name = Höchstens { $limit } Zeichen.
imported = { $rounds ->
    [one] { $rounds } Partie
   *[other] { $rounds } Partien
} von { $name } importiert.
restored = { $rounds ->
    [0] Backup importiert.
    [one] Backup importiert: { $rounds } neue Partie.
   *[other] Backup importiert: { $rounds } neue Partien.
}
already-imported = Das hast du schon alles.
own-results = Das sind deine Ergebnisse. Übertrage sie per Backup.
removed = Entfernt.
not-imported = Nichts importiert. { $cause }
import-too-large = Erlaubt sind { $megabytes } MB.
import-too-much = So viel kann niemand gespielt haben.
import-check-failed = Die Prüfung schlug fehl. Beende andere Apps.
import-not-an-export = Das sind weder Ergebnisse noch ein Backup, wie das Spiel sie speichert, und für ein Rätsel ist es zu lang (über { $kilobytes } kB).
import-cut-short = Das Ende fehlt. Kopiere alles erneut.
import-altered = Es wurde unterwegs verändert, wie Mailprogramme es tun. Nutze „Datei speichern“ und sende sie als Anhang.
import-impossible = Partie { $number } ist unmöglich. { $cause }
fault-unfinished = Ein Sprung ist noch möglich.
fault-wrong-level = Ihre Startstellung passt nicht zu ihrer Stufe.
fault-unknown-board = Unbekanntes Brett: { $word }.
fault-unknown-hole = Unbekanntes Loch: { $word }.
fault-large-board = Ein Brett hat höchstens { $holes } Löcher in { $side } Reihen und { $side } Spalten.
fault-bad-drawing = Die Reihen dieses Bretts passen nicht zueinander oder haben kein Loch.
fault-not-a-jump = „{ $word }“ ist kein Sprung wie d2-d4.
fault-refused = Sprung { $number } ({ $jump }) ist nicht erlaubt. { $reason }
remove-person-question = { $name } samt Ergebnissen endgültig entfernen?
erased = Gelöscht.
version = Version { $version }

csv-date = Datum
csv-grade = Note
csv-moves = Züge
csv-seconds = Zeit (s)
csv-undone = Sprünge rückgängig
csv-hints = Tipps
csv-start = Start
csv-jumps = Sprünge
csv-yes = ja
csv-no = nein

unnamed-friend = Unbekannt
import-results-of = Ergebnisse von { $name }
import-backup-of = Backup von { $name }
import-holds = Beendete Partien: { $count }
import-new-friend = Sie bleiben von deinen getrennt.
import-whose = Wessen Backup ist das?
import-adds = Es fügt hinzu:
import-adds-if-own = Ist es deines, kommt hinzu:
import-adds-results = Ergebnisse: { $count }
import-adds-rounds = Laufende Partien: { $count }
import-left-out = Laufende Partien ausgelassen, da dieses Gerät eigene hat: { $count }
import-adds-solved = Gelöste Rätsel und Lektionen: { $count }
import-adds-drills = Fortschritt im Training
import-adds-kept = Gespeicherte Rätsel: { $count }
import-adds-friends = Freunde: { $count }
import-adds-settings = Hier nicht geänderte Einstellungen
import-confirm = Importieren
import-as-own = Als meines importieren
import-as-friend = Als Freund hinzufügen

share-streak = 🔥 Serie: { $days }
share-code = Du bist dran! Füge dies im Spiel ein:
share-link = Du bist dran:
shared = Ans Teilen-Menü übergeben.
signed = Deine nächsten Nachrichten tragen deinen Namen.
to-beat = Zu schlagen: { $name } · { $outcome }
link-breaks-rules = Dieses Ergebnis verletzt die Regeln.
link-day-to-come = Dieses Ergebnis liegt in der Zukunft. Prüfe das Datum.
link-too-many-friends = Höchstens { $limit } Freunde. Entferne jemanden.
paste-code-left-out = Ein Code bleibt außen vor. { $cause }
import-more = Weitere Ergebnisse folgen.
