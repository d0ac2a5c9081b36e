## Daily puzzles and the collection

solved = Risolto
tally = Risolti: { $solved } su { $all }
original = N. { $number }
full-board = Tavoliere pieno { $number }
figure-cross = La croce
figure-plus = Il segno più
figure-fireplace = Il caminetto
figure-pyramid = La piramide
figure-arrow = La freccia
figure-diamond = Il rombo
figure-mug = La tazza
figure-fish = Il pesce
figure-house = La casa
figure-key = La chiave
figure-boat = La barca
figure-tree = L’albero
figure-ring = L’anello
figure-cat = Il gatto
figure-butterfly = La farfalla
figure-heart = Il cuore
figure-tick = La spunta
figure-smile = Il sorriso
figure-letter-t = La lettera T
figure-dice = Il dado
figure-hourglass = La clessidra
figure-note = La nota
figure-goblet = Il calice
figure-umbrella = L’ombrello
figure-flag = La bandiera
figure-anchor = L’ancora
free-play = Gioco libero
remove-question = Rimuovere «{ $name }» dai tuoi schemi, con la sua partita? Non si può annullare.
next-daily = Nuovo schema del giorno tra meno di { $hours ->
    [one] un’ora
   *[other] { $hours } ore
}.
streak-start = Risolvilo oggi per iniziare una serie.
streak-keep = Risolvi lo schema di oggi per allungare la tua serie.
streak-make-up = Risolvi lo schema di ieri entro mezzanotte per salvare la serie.
streak-mark = { $days } giorni
streak-again = Un giorno può sfuggire. Inizia una nuova serie con lo schema di oggi.
solved-late = Risolto in ritardo: non conta per la serie.
daily-gentle = Lunedì leggero
daily-shape = Martedì delle forme
daily-diagonals = Mercoledì diagonale
daily-star = Giovedì stellato
daily-picture = Venerdì in figura
daily-sweep = Sabato della catena
daily-large = Grande domenica
tomorrow = Domani
endless = Senza fine
endless-level = Forme nuove · livello { $level }
chapter-jumps = Salti
chapter-jumps-idea = Salta, concatena i salti e finisci sul traguardo.
chapter-blocks = Blocchi
chapter-blocks-idea = Togli tre o sei biglie per volta e lascia il resto com’era.
chapter-shapes = Forme
chapter-shapes-idea = Ogni forma ha angoli da cui è difficile uscire: svuotali per primi.
chapter-bridges = Ponti
chapter-bridges-idea = Una biglia ne richiede un’altra per passare il ponte. Lasciane una, sul traguardo.
chapter-stars = Stelle
chapter-stars-idea = Qui si salta in sei direzioni: lungo le righe e le due oblique.
chapter-diagonals = Diagonali
chapter-diagonals-idea = Qui si salta anche in diagonale, lungo le linee incise.
chapter-pictures = Disegni
chapter-pictures-idea = Finisci sul disegno: una biglia in ogni anello dorato, e nessun’altra.
chapter-sweeps = Catene
chapter-sweeps-idea = Per tre stelle, finisci con una biglia che ne salta tante di fila.
chapter-complete = Capitolo «{ $title }» completato: { $won } stelle su { $all }.
star-second = Per la seconda stella, finisci sul traguardo.
star-third = Per la terza stella, risolvilo in { $moves ->
    [one] una sola mossa
   *[other] { $moves } mosse
}.
tile-stars-1 = Punta al traguardo
tile-stars-2 = Punta a { $moves ->
    [one] una sola mossa
   *[other] { $moves } mosse
}
tile-stars-3 = Par raggiunto
best-marbles = Record: { $marbles } biglie

## Setting up

draft-target = Si può vincere
draft-elsewhere = Può restarne una, fuori dal traguardo
draft-lost = Non si può vincere
draft-unknown = Nessuna soluzione trovata
draft-par = Si può vincere, in { $moves ->
    [one] una mossa
   *[other] { $moves } mosse
}
draft-no-jump = Non c’è ancora nessun salto
draft-with-empty-hole = Si può vincere, con un foro vuoto
draft-no-empty-hole = Nessuna soluzione trovata con un solo foro vuoto
paint-holes = Scorri il dito per disegnare fori, o cancellarli.
paint-marbles = Tocca o scorri per mettere e togliere biglie.
paint-target = Tocca il foro dove deve finire l’ultima biglia.
paint-pattern = Tocca ogni foro che alla fine deve avere una biglia.
kept = Salvato in Schemi, tra I miei schemi.
discarded = Schema rimosso.
too-many-kept = Puoi salvare fino a { $limit } schemi. Prima rimuovine uno.
nothing-to-play = Questo schema non ha salti possibili.

## My board

empty-hole-any = Tocca il foro vuoto alla partenza. Vanno bene tutti.
empty-hole-marked = Tocca il foro vuoto alla partenza. Vanno bene quelli segnati.
empty-hole-ask = Tocca il foro vuoto alla partenza.
empty-hole-not-centre = Va bene ogni foro segnato, ma con il centro vuoto nessuno può vincere.
why-impossible = Segna i fori con A, B, C, a strisce. Con il foro vuoto mostrato, le lettere hanno { $a }, { $b } e { $c } biglie. Ogni salto ne toglie una a due lettere e ne dà una alla terza: i numeri restano tutti pari o tutti dispari. Un’ultima biglia darebbe 1, 0 e 0: né l’uno né l’altro.
holes = { $count ->
    [one] { $count } foro
   *[other] { $count } fori
}
solution-jump = Salto { $number } di { $all }
solution-first = Salta { $way }, seguendo la freccia.
solution-other-marble = Salta { $way }.
solution-same-marble = Stessa biglia: salta { $way }.
solution-holes = Da { $from } a { $to }, saltando { $over }.
solution-left = { $marbles ->
    [one] Resta una biglia
   *[other] Restano { $marbles } biglie
}
solution-wins = Vince in { $jumps ->
    [one] un salto
   *[other] { $jumps } salti
} ({ $moves ->
    [one] una mossa
   *[other] { $moves } mosse
})
solution-learn-about = Imparala pochi salti alla volta.
solution-leaves-elsewhere = Resterà una biglia, ma non sul traguardo
solution-leaves-fewest = Resteranno { $marbles } biglie, il minimo possibile
solution-leaves-found = Resteranno { $marbles } biglie, il minimo che abbiamo trovato
way-up = verso l’alto
way-down = verso il basso
way-left = verso sinistra
way-right = verso destra
way-up-left = in alto a sinistra
way-up-right = in alto a destra
way-down-left = in basso a sinistra
way-down-right = in basso a destra

## Codes and notation

paste-too-long = Il testo è troppo lungo (oltre { $kilobytes } kB). Incolla solo la parte con lo schema.
paste-nothing-found = In questo testo non c’è nessuno schema. Incolla un messaggio intero, o salti scritti come d2-d4 o 4-1.
paste-mistyped = Questo codice è sbagliato o incompleto. Controllalo o fattelo rimandare.
paste-newer = Questo codice viene da una versione più recente. Prima aggiorna l’app.
paste-start-full = Inizia con un foro vuoto.
paste-start = Si parte con { $count ->
    [one] { $count } biglia
   *[other] { $count } biglie
}.
paste-no-jump = Ancora nessun salto.
paste-jumps = { $count ->
    [one] { $count } salto fatto
   *[other] { $count } salti fatti
}, { $left ->
    [one] { $left } biglia rimasta
   *[other] { $left } biglie rimaste
}.
paste-left-out = Parti del testo ignorate: { $words }.
paste-unknown-notation = Questo disegno o notazione non è leggibile. Scrivi inizio e fine di ogni salto, come d2-d4 o 4-1.
paste-ambiguous = Questo testo corrisponde a troppi schemi. Incollane uno alla volta.
link-without-code = Questo link non contiene schemi. Il link di uno schema termina con un codice che inizia con MS2.
