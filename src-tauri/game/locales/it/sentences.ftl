## Under the board

goal-target = Tocca una biglia e falla saltare oltre quella vicina, in un foro vuoto. Lasciane una sola, sull’anello dorato.
goal-anywhere = Tocca una biglia e falla saltare oltre quella vicina, in un foro vuoto. Lasciane una sola, dove vuoi.
goal-pattern = Fai saltare le biglie fino a formare la figura: una in ogni anello dorato e nessun’altra.
aim-anywhere = Lascia una sola biglia, dove vuoi.
aim-target = Lascia una sola biglia, sul traguardo.
aim-pattern = Lascia una biglia in ogni anello dorato.
marbles = { $count ->
    [one] { $count } biglia
   *[other] { $count } biglie
}
counter-marbles = { $count ->
    [one] biglia
   *[other] biglie
}
counter-moves = { $count ->
    [one] mossa
   *[other] mosse
}
begun = { $aim } «Annulla» recupera la partita di prima.
brought-back = Ecco la partita di prima.
paused = In pausa.
other-round-waits = Finché non salti, «Annulla» recupera l’altra partita.
spoken-jumped = Hai mosso da { $from } a { $to }, saltando { $over }. Biglie rimaste: { $marbles }.
spoken-undone = Hai annullato il salto da { $from } a { $to }, sopra { $over }. Biglie rimaste: { $marbles }.
spoken-arrow = Muovi da { $from } a { $to }, saltando { $over }.

## Refusals

refusal-no-marble = In quel foro non c’è una biglia.
refusal-occupied = Quel foro è occupato. Devi arrivare in un foro vuoto.
refusal-diagonal = Niente diagonali: salta in orizzontale o in verticale.
refusal-not-in-line = Quei fori non sono sulla stessa riga o colonna.
refusal-not-in-line-triangular = Fori non allineati: salta in orizzontale o in obliquo.
refusal-not-in-line-diagonal = Fori non allineati: salta in orizzontale, in verticale o in diagonale.
refusal-not-in-line-gap = Una biglia non può saltare dove manca un foro.
refusal-too-short = Non basta spostare la biglia: deve saltarne un’altra.
refusal-too-far = Troppo lontano: fermati subito dopo la biglia saltata.
refusal-too-far-two-marbles = Puoi saltare solo una biglia alla volta.
refusal-nothing-to-jump = In mezzo non c’è una biglia da saltare.
refusal-round-over = La partita era finita: non restavano più biglie di quelle della figura.

## Hints

searching = Ricerca in corso…
hint-target = Segui la freccia. Puoi ancora vincere.
hint-elsewhere = Il traguardo è perso, ma la freccia lascia ancora una sola biglia.
hint-lost = Da qui non puoi vincere. La strada a puntini finisce con { $marbles } biglie, il minimo.
hint-lost-found = Da qui non puoi vincere. La strada migliore trovata lascia { $marbles } biglie.
hint-never = Questo schema non permette di finire con una biglia.
hint-never-found = Questo schema non poteva finire con una biglia. La freccia lascia { $marbles } biglie.
hint-stuck = Non puoi più finire con una biglia.
hint-go-back = Prima, in questa partita, potevi ancora vincere.
hint-pattern-lost = Non puoi più formare la figura.
pattern-never = Da questa partenza non si può formare la figura.
hint-unknown = La ricerca non sa dire se puoi ancora vincere.
hint-unknown-found = La ricerca si è fermata senza trovare una vittoria. La sua strada migliore lascia { $marbles } biglie.
hint-one-found = La ricerca si è fermata prima del traguardo. Con la freccia resta una biglia.
rewind = { $jumps ->
    [one] Torna indietro di un salto
   *[other] Torna indietro di { $jumps } salti
}
rewound = Qui avevi fatto il salto tratteggiato. Provane un altro.

## Results

end-on-target = Una sola biglia, sul traguardo.
end-off-target = Una sola biglia, ma non sul traguardo.
end-one = Resta una sola biglia.
end-pattern = Le biglie formano la figura.
end-pattern-missed = { $count ->
    [one] Una biglia è fuori dagli anelli.
   *[other] { $count } biglie sono fuori dagli anelli.
}
end-stuck = Nessuna biglia può saltare.
grade-perfect = Perfetto
grade-brilliant = Geniale
grade-excellent = Ottimo
grade-very-good = Molto bene
grade-good = Bene
pattern-missed = Figura mancata
too-many = { $count ->
    [one] Una biglia
   *[other] { $count } biglie
} di troppo
won-with-help = { $grade }, con aiuto
fact-moves = { $count ->
    [one] { $count } mossa
   *[other] { $count } mosse
}
fact-undone = { $count ->
    [0] 0 salti annullati
    [one] { $count } salto annullato
   *[other] { $count } salti annullati
}
fact-hints = { $count ->
    [0] senza indizi
    [one] { $count } indizio
   *[other] { $count } indizi
}
fact-helped = con aiuto
fact-grade = Voto: { $grade }
fact-off-target = Fuori traguardo
fact-recorded = registrato
fact-tries = { $count ->
    [one] { $count } tentativo
   *[other] { $count } tentativi
}
record-time = Miglior tempo! Prima era { $before }.
record-moves = Mai così poche mosse! Il record era { $before }.
record-marbles = Mai così poche biglie! Il record era { $before }.
record-run = { $wins } vittorie di fila! Il record era { $before }.
record-streak = { $days } giorni di fila!
record-look = { $stars } stelle! C’è un nuovo stile nelle impostazioni.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = Par raggiunto: meglio di così non si può.
par-matched = Par raggiunto: il gioco non sa fare di meglio.
par-beaten = Par battuto! Il gioco non conosceva una via così breve.
bergholts-feat = La croce in 18 mosse! È il record di Bergholt, e nessuno può batterlo.
next-named = Prova: { $name }
next-try-again = Riprova
next-puzzle = Prossimo schema
next-lesson = Prossima lezione
next-chapter = Prossimo capitolo
yesterdays-puzzle = Schema di ieri
learn-to-play = Impara a giocare

## The chooser

progress-paused = In pausa
progress-begun = In corso
wins = { $count ->
    [one] { $count } vittoria
   *[other] { $count } vittorie
}

## Statistics

rounds = { $count ->
    [one] { $count } partita
   *[other] { $count } partite
}
trend-caption = Il tuo tasso di successo nelle ultime { $rounds } partite.
trend-caption-so-far = Il tuo tasso di successo dopo ogni partita.
reset-question = { $rounds ->
    [one] Cancellare l’unica partita registrata su questo tavoliere a questo livello?
   *[other] Cancellare le { $rounds } partite registrate su questo tavoliere a questo livello?
} L’operazione è definitiva.
reset-done = Queste statistiche sono cancellate.

## Saves

notice-newer-version = I tuoi salvataggi vengono da una versione più recente e restano intatti. Aggiorna l’app: fino ad allora le tue partite potrebbero non essere salvate.
notice-unreadable = Non è possibile leggere i tuoi salvataggi, che restano intatti. Il gioco continua a provare. Fino ad allora, le partite potrebbero non essere salvate.
notice-disk-full = Impossibile salvare: la memoria è piena. Continua pure: il gioco salverà appena ci sarà spazio.
notice-cannot-save = Al momento è impossibile salvare. Continua pure: il gioco salverà appena potrà.
notice-partly-lost = Un salvataggio danneggiato è stato messo da parte. Tutto ciò che era leggibile è stato recuperato, ma potrebbe mancare qualcosa.
notice-recovered = Un salvataggio danneggiato è stato messo da parte: ora è in uso l’ultima copia integra.
notice-no-backup = La partita è salvata, ma non è possibile crearne la seconda copia.
not-saved = Non è stato modificato nulla, perché al momento è impossibile salvare. Controlla che ci sia spazio sul dispositivo.

## Exports and imports

file-results = solitario-con-biglie-risultati
file-backup = solitario-con-biglie-backup
file-history = solitario-con-biglie-cronologia
file-saved = File salvato.
search-failed = La ricerca non è riuscita a finire. Forse il dispositivo ha poca memoria.
file-downloading = Se il file non si scarica, usa «Copia come testo».
file-not-read = Impossibile leggere quel file. Se è nel cloud, prima scaricalo.
file-not-saved = Impossibile salvare lì il file. Controlla lo spazio o scegli un’altra cartella.
not-copied = Gli appunti hanno rifiutato il testo. Riprova.
bring-nothing = I progressi non sono negli appunti. Nel browser dove giocavi, apri le impostazioni, tocca «Trasferiscili» e riprova.
copied = Copiato e pronto da incollare.
bad-name = Inserisci un nome da 1 a { $limit } caratteri.
imported = Hai importato { $rounds ->
    [one] { $rounds } partita
   *[other] { $rounds } partite
} di { $name }.
already-imported = Hai già tutti questi risultati di { $name }.
own-results = Questi risultati sono i tuoi. Per trasferirli su un altro dispositivo, usa un backup.
restored = { $rounds ->
    [0] Backup importato.
    [one] Backup importato: { $rounds } nuova partita.
   *[other] Backup importato: { $rounds } nuove partite.
}
removed = Hai rimosso { $name }.
import-too-large = Importazione non riuscita: il limite è di { $megabytes } MB.
import-too-much = Importazione non riuscita: ci sono molte più partite di quante se ne possano giocare.
import-check-failed = Importazione non riuscita: non è stato possibile completare la verifica. Chiudi le altre app e riprova.
import-not-an-export = Non sono risultati né un backup come li salva il gioco, ed è troppo lungo per uno schema (oltre { $kilobytes } kB).
import-newer = Importazione non riuscita: il contenuto viene da una versione più recente. Prima aggiorna l’app.
import-cut-short = Importazione non riuscita: manca la parte finale. Copia o invia di nuovo tutto il contenuto.
import-altered = Importazione non riuscita: è stato modificato per strada, come fa la posta. Usa «Salva un file» e invialo come allegato.
import-impossible = Importazione non riuscita: la partita { $number } è impossibile. { $cause }
fault-unfinished = Finisce quando c’è ancora un salto possibile.
fault-wrong-level = La sua posizione di partenza non corrisponde al livello.
fault-unknown-board = «{ $word }» non è un tavoliere di questo gioco.
fault-unknown-hole = «{ $word }» non è un foro di questo tavoliere.
fault-large-board = Un tavoliere ha al massimo { $holes } fori, su { $side } righe e { $side } colonne.
fault-bad-drawing = Le righe di questo tavoliere non sono allineate o non hanno fori.
fault-not-a-jump = «{ $word }» non è un salto. Scrivi due fori, per esempio d2-d4.
fault-refused = Il salto { $number } ({ $jump }) non è consentito. { $reason }
remove-person-question = Rimuovere dal gruppo { $name } e { $rounds ->
    [0] i suoi risultati
    [one] la sua partita
   *[other] le sue { $rounds } partite
}? L’operazione è definitiva.
erased = È stato cancellato tutto. Il gioco è come nuovo.
version = Versione { $version }

## The spreadsheet

csv-player = Nome
csv-date = Data
csv-board = Tavoliere
csv-level = Livello
csv-marbles = Biglie rimaste
csv-grade = Giudizio
csv-moves = Mosse
csv-seconds = Tempo (s)
csv-undone = Salti annullati
csv-hints = Indizi
csv-hinted = Con aiuto
csv-start = Partenza
csv-jumps = Salti
csv-yes = sì
csv-no = no

## Before an import

unnamed-friend = Un amico
import-results-of = Risultati di { $name }
import-backup-of = Backup di { $name }
import-backup-unnamed = Backup
import-holds = { $count ->
    [0] Nessuna partita conclusa
    [one] Una partita conclusa
   *[other] { $count } partite concluse
}.
import-new-friend = Nelle statistiche vedrai i suoi risultati accanto ai tuoi, che non cambiano.
import-adds-to = { $count ->
    [0] Nessuna nuova partita
    [one] Una nuova partita
   *[other] { $count } nuove partite
} per { $name }. I tuoi risultati non cambiano.
import-whose = Questo backup è tuo? I risultati di un amico restano separati dai tuoi.
import-brings = Aggiunge:
import-brings-if-own = Se è tuo, aggiungi:
import-adds-results = { $count ->
    [one] Un risultato
   *[other] { $count } risultati
} nelle tue statistiche.
import-adds-rounds = { $count ->
    [one] Una partita
   *[other] { $count } partite
} in corso.
import-left-out = { $count ->
    [one] Una partita in corso resta esclusa, perché stai già giocando su quel tavoliere.
   *[other] { $count } partite in corso restano escluse, perché stai già giocando su quei tavolieri.
} Le partite di questo dispositivo non cambiano.
import-adds-solved = { $count ->
    [one] Uno schema risolto o una lezione completata
   *[other] { $count } fra schemi risolti e lezioni completate
}.
import-adds-drills = I tuoi progressi nell’Allenamento.
import-adds-kept = { $count ->
    [one] Uno schema
   *[other] { $count } schemi
} che hai salvato.
import-adds-friends = I risultati di { $count ->
    [one] un amico
   *[other] { $count } amici
}.
import-adds-settings = Le tue impostazioni, tranne quelle che hai cambiato qui.
import-adds-nothing = Su questo dispositivo ci sono già tutte le partite e tutti i risultati del backup.
import-confirm = Importa
import-as-own = È mio: importalo
import-as-friend = È di un amico: aggiungi i suoi risultati
import-as-known-friend = Aggiungi ai risultati di { $name }

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } giorno
   *[other] { $days } giorni di fila
}
share-code = Tocca a te! Incolla questo messaggio nel gioco:
share-link = Tocca a te:
shared = Messaggio inviato al menu di condivisione.
signed = Ciò che invii da ora avrà il tuo nome.
to-beat = Da battere: { $name } · { $outcome }
link-breaks-rules = Questo risultato viola le regole del gioco e non è stato tenuto.
link-day-to-come = Questo risultato è di un giorno futuro. Controlla la data del dispositivo.
link-too-many-friends = Puoi avere fino a { $limit } amici. Prima rimuovine uno.
paste-code-left-out = Un codice è escluso. { $cause }
import-more = Questo testo contiene altri risultati. Vengono dopo.
