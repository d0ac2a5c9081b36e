## Lessons

lesson-number = Lektion { $number } von { $all }
puzzle-number = Rätsel { $number } von { $all }
lesson-completed = Geschafft
lesson-first-jump = Der erste Sprung
lesson-first-jump-done = Nur eine Murmel übrig: Das ist ein Sieg.
lesson-chains = Viele Sprünge, ein Zug
lesson-chains-done = Fünf Sprünge mit derselben Murmel zählen nur als ein Zug.
lesson-target = Das Ziel
lesson-target-done = Eine Murmel, und die im Ziel: Darum geht es in diesem Spiel.
lesson-stranding = Lass keine Murmel allein
lesson-stranding-done = Hol abgelegene Murmeln heran, solange noch andere neben ihnen liegen.
lesson-three = Der Dreierblock
lesson-three-done = Drei Murmeln sind weg, die vierte ist wieder an ihrem Platz.
lesson-six = Der Sechserblock
lesson-six-done = Sechs Murmeln sind weg, alles andere ist wie vorher.
lesson-arm = Einen Arm leeren
lesson-arm-done = So leerst du später drei der vier Arme des Bretts.
lesson-ell = Der L-Block
lesson-ell-done = Jetzt kennst du alle Blöcke, die du für das englische Kreuz brauchst.
lesson-triangle = Das Dreieck
lesson-triangle-done = Nur dreizehn Sprünge: Die kannst du dir merken.
lesson-cross-guided = Das Kreuz mit Pfeilen
lesson-cross-guided-done = Versuch es jetzt ohne Pfeile.
lesson-cross-alone = Das Kreuz ohne Pfeile
lesson-cross-alone-done = Das volle Brett ist gelöst.
step-first-jump = Tippe auf die Murmel, dann auf das Loch. Sie springt über ihre Nachbarin.
step-second-jump = Jeder Sprung entfernt eine Murmel. Lass nur eine übrig.
step-chain = Spring mit derselben Murmel weiter. Das ist alles ein Zug.
step-target = Ende im Ziel: Das ist das Loch mit dem Doppelring.
step-stranding = Eine einsame Murmel lässt sich nie entfernen. Halte sie zusammen und ende im Ziel.
step-three-out = Eine vierte Murmel räumt drei in einer Linie ab. Spring zuerst mit der markierten über das Ende der Linie.
step-three-fill = Spring nun vom anderen Ende in das frei gewordene Loch.
step-three-back = Spring zuletzt mit der vierten Murmel zurück ins markierte Loch.
step-six = Auch sechs Murmeln gehen zusammen. Folge den Pfeilen: Im markierten Loch liegt anfangs und am Ende eine Murmel.
step-arm = Ein Arm ist ein Sechserblock. Leere ihn so, dass das markierte Loch am Anfang und am Ende besetzt ist.
step-ell = Diese sechs Murmeln bilden ein L. Die Murmel im markierten Loch springt zuerst hinaus und zuletzt zurück.
step-with-arrows = Folge den Pfeilen und merke dir die Sprünge.
step-from-memory = Jetzt dieselben Sprünge, aus dem Kopf.
step-whole-solution = Jetzt die ganze Lösung, aus dem Kopf.
lesson-with-arrows-done = Schaffst du das auch ohne Pfeile?
lesson-from-memory-done = Diese Etappe sitzt.
lesson-whole-solution-done = Du kannst sie auswendig.
by-heart = Auswendig
whole-solution = Die ganze Lösung
next-stage = Nächste Etappe
next-from-memory = Ohne Pfeile
next-alone = Jetzt im Ernst
stage-number = Etappe { $number } von { $all }
stage-named = Etappe { $number } von { $all } · { $name }
stage-opening = Die Eröffnung
stage-three = Ein Dreierblock
stage-arm = Ein Arm
stage-ell = Ein L
stage-finish = Der Schluss
stage-right-corner = Die rechte Ecke
stage-left-corner = Die linke Ecke
stage-gather = Nach oben
stage-sweep = Die letzte Kette
step-opening = Auf dem Dreieck springen die Murmeln waagrecht und auch schräg. Folge den Pfeilen.
step-right-corner = Leere die Ecken früh. Beginne mit der markierten.
step-left-corner = Nun die linke Ecke. Mach zuerst unten Platz.
step-gather = Bring die übrigen Murmeln hinauf Richtung Spitze.
step-sweep = Die oberste Murmel springt über die letzten drei zurück an ihren Platz.
step-three = Leere das Brett Block für Block. Zuerst die drei umrandeten: Die markierte Murmel springt hin und zurück.
step-finish = Noch ein letzter Sprung, in die Mitte.
stray-other-marble = Eine andere Murmel beginnt einen zweiten Zug. Bleib bei der ersten.
stray-chain-ends = Von dort kann diese Murmel nicht alle anderen überspringen.
stray-stranded = Die markierte Murmel ist isoliert: Keine kommt mehr zu ihr.
stray-away-from-block = Räum zuerst den umrandeten Block ab.
stray-block-spoilt = Nun lässt sich der Block nicht abräumen, ohne den Rest zu stören.
stray-target-lost = Nach diesem Sprung kannst du nicht mehr im Ziel enden.
stray-off-the-path = Der Sprung ist erlaubt, verlässt aber die Lösung.

## Drills

drill-progress = { $solved ->
    [0] Stufe { $level } von { $all }
    [one] Stufe { $level } von { $all } · { $solved } gelöst
   *[other] Stufe { $level } von { $all } · { $solved } gelöst
}
drill-level-up = Gut gemacht! Weiter mit Stufe { $level }.
drill-level-down = Gelöst. Die nächste ist leichter, auf Stufe { $level }.
drill-winning-jump-title = Finde den Sprung zum Sieg
drill-winning-jump-task = Nur ein Sprung führt noch zu einer Murmel. Welcher?
drill-winning-jump-wrong = Dieser Sprung führt nicht zu einer Murmel.
drill-winning-jump-solved = Das ist er!
drill-clear-block-title = Räum den Block ab
drill-clear-block-task = Leere den umrandeten Block. Am Ende liegen Murmeln genau in den markierten Löchern.
drill-clear-block-wrong = Dieser Sprung führt nicht zu den markierten Löchern.
drill-clear-block-solved = Der Block ist weg, alles andere ist wie vorher.
drill-one-move-title = Schaff es in einem Zug
drill-one-move-task = Überspring mit einer Murmel alle anderen.
drill-one-move-solved = Nur eine Murmel übrig, in einem Zug!

## Reviews and solutions

review-start = Der Start
review-step = Sprung { $number } von { $all }
review-before = Vor Sprung { $number } von { $all }
review-spoken-step = { $title }: von { $from } nach { $to }
review-spoken-mistake = { $title }. Du hast { $played } gespielt
review-spoken-better = { $title }. Du hast { $played } gespielt, besser war { $better }
# $finish is a number of marbles, or the next message.
review-at-best = Bestenfalls: { $finish }
review-best-found = Gefunden: { $finish }
review-off-target = eine, nicht im Ziel
review-pattern-possible = Muster erreichbar
review-pattern-lost = Muster unerreichbar
review-pattern-not-found = Kein Weg gefunden
review-summary = { $count ->
    [one] Ein Sprung hat das Ergebnis verdorben: Sprung { $number }. Tippe auf den Punkt in der Kurve.
   *[other] { $count } Sprünge haben das Ergebnis verschlechtert, vor allem Sprung { $number }. Tippe auf einen Punkt der Kurve.
}
review-flawless = Jeder Sprung war richtig.
review-wasted = Sprung { $number } verschenkte als erster einen Zug.
review-over-par = Du hast in { $moves } Zügen gewonnen. „Lösung“ zeigt, wie es in { $par } geht.
review-hopeless = An deinen Sprüngen lag es nicht: Dieser Start gibt nicht mehr her.
review-unknown = Die Suche endete, ohne einen besseren Sprung zu finden.
review-last-holes = { $count ->
    [0] Bei diesem Start bleibt immer mehr als eine Murmel übrig.
   *[other] Bei diesem Start kann die letzte Murmel nie im Ziel landen, nur in einem markierten Loch.
}
mistake-lost-game = Dein Sprung (gestrichelt) kostete den Sieg.
mistake-at-best = Nach deinem Sprung (gestrichelt) blieben bestenfalls { $marbles } Murmeln übrig.
mistake-best-found = Nach deinem Sprung (gestrichelt) ließ der beste gefundene Weg { $marbles } Murmeln übrig.
mistake-lost-target = Dein Sprung (gestrichelt) machte das Ziel unerreichbar.
mistake-target-not-found = Nach deinem Sprung (gestrichelt) wurde kein Weg ins Ziel gefunden.
mistake-lost-pattern = Dein Sprung (gestrichelt) machte das Muster unerreichbar.
mistake-pattern-not-found = Nach deinem Sprung (gestrichelt) wurde kein Weg zum Muster gefunden.
mistake-wasted = Dein Sprung (gestrichelt) kostete das Par.
reason-no-jump = Danach war kein Sprung mehr möglich.
reason-stranded = { $count ->
    [one] Die markierte Murmel blieb isoliert.
   *[other] Die markierten Murmeln blieben isoliert.
}
reason-landed-alone = Deine Murmel war danach für immer isoliert.
reason-doomed-pair = Danach war höchstens eine der zwei markierten Murmeln erreichbar.
reason-rescue-spoilt = Er verbaute einen Weg, die markierte Murmel zu holen. Selbst bei bestem Spiel bleibt sie liegen.
reason-left-behind = Selbst bei bestem Spiel bleibt nun eine Murmel liegen: die markierte oder, holst du sie, eine andere.
reason-ends-elsewhere = Die beste Fortsetzung { $count ->
    [one] endet im markierten Loch
   *[other] endet mit Murmeln in den markierten Löchern, die nicht mehr springen können
}.
reason-more-moves = Danach brauchte es mindestens { $moves } Züge. Mit längeren Sprungketten reichen { $par }.
watch-the-rescue = Der bessere Weg holt zuerst die markierte Murmel, in { $jumps ->
    [one] einem Sprung
   *[other] { $jumps } Sprüngen
}. Hol ferne Murmeln, solange andere in der Nähe sind.
exercise-ask = Du hast den gestrichelten Sprung gespielt. Finde einen, der das beste Ergebnis erhält.
exercise-right = Ja! So bleibt das beste Ergebnis möglich.
exercise-wrong = Nein, auch der verspielt es. Versuch einen anderen.
exercise-same = Genau so bist du gesprungen. Versuch es anders.
exercise-unknown = Ob dieser Sprung gut ist, kann die Suche nicht klären. Versuch es anders.
solution-none = Keine Lösung gefunden.
