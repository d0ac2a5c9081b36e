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
free-play = Gioco libero
remove-question = Rimuovere dalla raccolta questo schema di { $marbles } biglie e la sua partita? Non potrai recuperarli.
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
chapter-1 = Primi passi
chapter-2 = Riscaldamento
chapter-3 = Prenderci la mano
chapter-4 = Giocare d’anticipo
chapter-5 = A metà strada
chapter-6 = Scelte difficili
chapter-7 = Pazienza
chapter-8 = Ossi duri
chapter-9 = Per esperti
chapter-10 = Per maestri
chapter-complete = Capitolo «{ $title }» completato: { $won } stelle su { $all }.
kept-page = Pagina { $number }
star-second = Per la seconda stella, finisci sul traguardo.
star-third = Per la terza stella, risolvilo in { $moves ->
    [one] una sola mossa
   *[other] { $moves } mosse
}.
tile-stars-0 = Par { $moves }
tile-stars-1 = Punta al traguardo
tile-stars-2 = Punta a { $moves ->
    [one] una sola mossa
   *[other] { $moves } mosse
}
tile-stars-3 = Par raggiunto
best-marbles = Record: { $marbles } biglie

## The editor

draft-empty = Metti almeno due biglie.
draft-target = { $marbles } biglie. Si può risolvere.
draft-elsewhere = { $marbles } biglie. Può restarne una sola, ma non sul traguardo.
draft-lost = { $marbles } biglie. Impossibile lasciarne una sola.
draft-unknown = { $marbles } biglie. La ricerca ha raggiunto il limite senza una risposta.
kept = Salvato in Schemi, tra I miei schemi.
discarded = Schema rimosso.
too-many-kept = Puoi salvare fino a { $limit } schemi. Prima rimuovine uno.
nothing-to-play = Questo schema non ha salti possibili.

## My board

copied-lost = { $marbles } biglie. Ne resterà più di una, ma puoi vedere il finale migliore.
copied-unknown = { $marbles } biglie. Puoi vedere il miglior finale che riusciamo a trovare.
empty-hole-any = Puoi partire da qualsiasi foro. Da questo puoi finire { $count ->
    [one] nel foro cerchiato
   *[other] in uno dei { $count } fori cerchiati
}.
empty-hole-marked = Puoi partire dai fori segnati. Da questo puoi finire { $count ->
    [one] nel foro cerchiato
   *[other] in uno dei { $count } fori cerchiati
}.
last-holes = L’ultima biglia può finire { $count ->
    [one] nel foro cerchiato
   *[other] in uno dei { $count } fori cerchiati
}.
empty-hole-impossible = Da questo foro è impossibile finire con una sola biglia. Parti da un foro segnato.
empty-hole-unsolved = Da questo foro non abbiamo trovato come finire con una sola biglia. Parti da un foro segnato.
guide-jump = Salto { $number } di { $all }
guide-finished = Fine
guide-first = Salta { $way }, seguendo la freccia. Togli la biglia che hai saltato.
guide-other-marble = Salta { $way }.
guide-same-marble = Stessa biglia: salta { $way }.
guide-spoken = Da { $from } a { $to }, saltando { $over }.
guide-left = { $marbles ->
    [one] Resta una sola biglia.
   *[other] Restano { $marbles } biglie e nessuna può saltare.
}
guide-leaves-one = Resterà una sola biglia
guide-leaves-target = Resterà una biglia, sul traguardo
guide-leaves-elsewhere = Resterà una biglia, ma non sul traguardo
guide-leaves-fewest = Resteranno { $marbles } biglie, il minimo possibile
guide-leaves-found = Resteranno { $marbles } biglie, il minimo che abbiamo trovato
way-up = verso l’alto
way-down = verso il basso
way-left = verso sinistra
way-right = verso destra
way-up-left = in alto a sinistra
way-up-right = in alto a destra
way-down-left = in basso a sinistra
way-down-right = in basso a destra

## Codes and notation

code-of-puzzle = Questo codice contiene lo schema: chi lo riceve può incollarlo nel gioco.
code-of-round = Questo codice contiene lo schema e { $jumps ->
    [one] il tuo primo salto
   *[other] i tuoi { $jumps } salti
}.
paste-too-long = Il testo è troppo lungo (oltre { $kilobytes } kB). Incolla solo la parte con lo schema.
paste-nothing-found = Nessuno schema trovato in questo testo. Incolla l’intero messaggio, con il link o il codice che inizia con MS2.
paste-mistyped = Questo codice è sbagliato o incompleto. Controllalo o fattelo rimandare.
paste-newer = Questo codice viene da una versione più recente. Prima aggiorna l’app.
paste-start-full = Si parte con un solo foro vuoto ({ $hole }).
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
paste-unknown-notation = Il gioco non riesce a leggere questo disegno o questo modo di scrivere i salti. Indica partenza e arrivo di ogni salto, per esempio d2-d4 o 4-1.
paste-ambiguous = Questo testo corrisponde a troppi schemi. Incollane uno alla volta.
link-without-code = Questo link non contiene schemi. Il link di uno schema termina con un codice che inizia con MS2.
