## Lessons

lesson-number = Lezione { $number } di { $all }
puzzle-number = Schema { $number } di { $all }
lesson-completed = Completata
lesson-first-jump = Il primo salto
lesson-first-jump-done = Resta una sola biglia: hai vinto.
lesson-chains = Più salti, una mossa
lesson-chains-done = Cinque salti con la stessa biglia contano come una sola mossa.
lesson-target = Il traguardo
lesson-target-done = Una sola biglia, sul traguardo: è lo scopo del gioco.
lesson-stranding = Non isolare le biglie
lesson-stranding-done = Recupera le biglie lontane prima che restino isolate.
lesson-three = Il blocco da tre
lesson-three-done = Tre biglie in meno, e la quarta è tornata al suo posto.
lesson-six = Il blocco da sei
lesson-six-done = Sei biglie in meno, e tutto il resto è come prima.
lesson-arm = Svuotare un braccio
lesson-arm-done = Svuoterai così tre dei quattro bracci del tavoliere.
lesson-ell = Il blocco a L
lesson-ell-done = Ora conosci tutti i blocchi che servono per risolvere la croce inglese.
lesson-triangle = Il triangolo
lesson-triangle-done = Solo tredici salti: puoi impararli a memoria.
lesson-cross-guided = La croce con le frecce
lesson-cross-guided-done = Ora prova senza le frecce.
lesson-cross-alone = La croce senza frecce
lesson-cross-alone-done = Hai risolto il tavoliere pieno.
step-first-jump = Tocca la biglia, poi il foro. Salta oltre quella vicina.
step-second-jump = Ogni salto toglie una biglia. Lasciane una sola.
step-chain = Continua con la stessa biglia: la mossa è una sola.
step-target = Finisci sul traguardo: il foro con il doppio anello.
step-stranding = Una biglia isolata non si toglie più. Tienile unite e finisci sul traguardo.
step-three-out = Una quarta biglia ne toglie tre in fila. Prima, con quella segnata salta l’inizio della fila.
step-three-fill = Ora salta dall’altra estremità nel foro liberato.
step-three-back = Infine riporta la quarta biglia nel foro segnato.
step-six = Anche sei biglie vanno via insieme. Segui le frecce: il foro segnato inizia e finisce con una biglia.
step-arm = Un braccio è un blocco da sei. Svuotalo: il foro segnato ha una biglia all’inizio e alla fine.
step-ell = Queste sei biglie formano una L. Quella del foro segnato salta per prima e torna per ultima.
step-with-arrows = Segui le frecce e ricorda i salti.
step-from-memory = Ora gli stessi salti, a memoria.
step-whole-solution = Ora tutta la soluzione, a memoria.
lesson-with-arrows-done = Riesci a rifarlo senza frecce?
lesson-from-memory-done = Questa tappa la sai.
lesson-whole-solution-done = La sai a memoria.
by-heart = A memoria
whole-solution = Tutta la soluzione
next-stage = Prossima tappa
next-from-memory = Senza frecce
next-alone = Gioca sul serio
stage-number = Tappa { $number } di { $all }
stage-named = Tappa { $number } di { $all } · { $name }
stage-opening = L’apertura
stage-three = Un blocco da tre
stage-arm = Un braccio
stage-ell = Una L
stage-finish = Il finale
stage-right-corner = L’angolo destro
stage-left-corner = L’angolo sinistro
stage-gather = Verso la cima
stage-sweep = L’ultima catena
step-opening = Sul triangolo le biglie saltano in orizzontale, ma anche in obliquo. Segui le frecce.
step-right-corner = Svuota presto gli angoli. Comincia da quello segnato.
step-left-corner = Ora l’angolo sinistro. Prima fai posto in basso.
step-gather = Fai risalire verso la punta le biglie rimaste.
step-sweep = La biglia in cima salta le ultime tre e torna al suo posto.
step-three = Svuota il tavoliere blocco per blocco. Prima le tre contornate: la biglia segnata va e torna.
step-finish = Un ultimo salto, nel foro centrale.
stray-other-marble = Un’altra biglia inizia una seconda mossa. Resta con la prima.
stray-chain-ends = Da lì questa biglia non può saltare tutte le altre.
stray-stranded = La biglia segnata è isolata: nessun’altra può raggiungerla.
stray-away-from-block = Svuota prima il blocco contornato.
stray-block-spoilt = Ora il blocco non si svuota senza disturbare il resto.
stray-target-lost = Dopo quel salto non puoi più finire sul traguardo.
stray-off-the-path = Quel salto è permesso, ma esce dalla soluzione.

## Drills

drill-progress = { $solved ->
    [0] Livello { $level } di { $all }
    [one] Livello { $level } di { $all } · { $solved } risolto
   *[other] Livello { $level } di { $all } · { $solved } risolti
}
drill-level-up = Complimenti! Passi al livello { $level }.
drill-level-down = Risolto. Il prossimo è più facile, al livello { $level }.
drill-winning-jump-title = Trova il salto vincente
drill-winning-jump-task = Un solo salto porta ancora a una sola biglia. Quale?
drill-winning-jump-wrong = Quel salto non porta a una sola biglia.
drill-winning-jump-solved = È quello giusto!
drill-clear-block-title = Svuota il blocco
drill-clear-block-task = Svuota il blocco contornato e finisci con biglie solo nei fori segnati.
drill-clear-block-wrong = Quel salto non porta ai soli fori segnati.
drill-clear-block-solved = Il blocco è vuoto, e tutto il resto è come prima.
drill-one-move-title = Finisci in una mossa
drill-one-move-task = Salta tutte le altre con una sola biglia.
drill-one-move-solved = Una sola biglia, in una sola mossa!

## Reviews and solutions

review-start = La partenza
review-step = Salto { $number } di { $all }
review-before = Prima del salto { $number } di { $all }
review-spoken-step = { $title }: da { $from } a { $to }
review-spoken-mistake = { $title }. Hai giocato { $played }
review-spoken-better = { $title }. Hai giocato { $played }, ma era meglio { $better }
# $finish is a number of marbles, or the next message.
review-at-best = Minimo: { $finish }
review-best-found = Minimo trovato: { $finish }
review-off-target = una, fuori traguardo
review-pattern-possible = Figura possibile
review-pattern-lost = Figura impossibile
review-pattern-not-found = Nessuna strada trovata
review-summary = { $count ->
    [one] Un solo salto ha rovinato il finale: il numero { $number }. Tocca il punto sul grafico per vederlo.
   *[other] { $count } salti hanno peggiorato il finale, soprattutto il numero { $number }. Tocca i punti sul grafico per vederli.
}
review-flawless = Tutti i salti erano giusti.
review-wasted = Il salto { $number } è il primo a sprecare una mossa.
review-over-par = Hai vinto in { $moves } mosse. «Soluzione» mostra come farlo in { $par }.
review-hopeless = Nessun errore: da questa partenza non si può fare di meglio.
review-unknown = La ricerca si è fermata senza trovare un salto migliore.
review-last-holes = { $count ->
    [0] Da questa partenza è impossibile lasciare una sola biglia.
   *[other] Da questa partenza l’ultima biglia non può finire sul traguardo, ma solo in un foro segnato.
}
mistake-lost-game = Il tuo salto (tratteggiato) ti è costato la vittoria.
mistake-at-best = Dopo il tuo salto (tratteggiato) sarebbero rimaste almeno { $marbles } biglie.
mistake-best-found = Dopo il tuo salto (tratteggiato), la strada migliore trovata lascia { $marbles } biglie.
mistake-lost-target = Il tuo salto (tratteggiato) ha reso irraggiungibile il traguardo.
mistake-target-not-found = Dopo il tuo salto (tratteggiato) non è stata trovata una strada per il traguardo.
mistake-lost-pattern = Il tuo salto (tratteggiato) ha reso impossibile la figura.
mistake-pattern-not-found = Dopo il tuo salto (tratteggiato) non è stata trovata una strada per la figura.
mistake-wasted = Il tuo salto (tratteggiato) ti è costato il par.
reason-no-jump = Non restavano altri salti.
reason-stranded = { $count ->
    [one] Hai isolato per sempre la biglia segnata.
   *[other] Hai isolato per sempre le biglie segnate.
}
reason-landed-alone = La tua biglia è rimasta isolata per sempre.
reason-doomed-pair = Dopo potevi raggiungere al massimo una delle due biglie segnate.
reason-rescue-spoilt = Ha rovinato un modo per recuperare la biglia segnata, che resta indietro anche giocando al meglio.
reason-left-behind = Anche giocando al meglio resta indietro una biglia: quella segnata, o un’altra se la recuperi.
reason-ends-elsewhere = Il seguito migliore { $count ->
    [one] finisce nel foro segnato
   *[other] finisce con biglie nei fori segnati, dove nessuna può saltare
}.
reason-more-moves = Dopo servivano almeno { $moves } mosse. Concatenando più salti ne bastano { $par }.
watch-the-rescue = La strada migliore recupera prima la biglia segnata, in { $jumps ->
    [one] un salto
   *[other] { $jumps } salti
}. Riporta le biglie lontane finché ne hanno altre vicine.
exercise-ask = Hai giocato il salto tratteggiato. Trovane uno che conservi il finale migliore.
exercise-right = Sì! Così conservi il finale migliore.
exercise-wrong = No, anche questo lo perde. Provane un altro.
exercise-same = È il salto che avevi fatto. Provane un altro.
exercise-unknown = La ricerca non sa dire se quel salto funziona. Provane un altro.
solution-none = Nessuna soluzione trovata.
