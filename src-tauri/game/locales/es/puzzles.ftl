## Daily puzzles and the collection

solved = Resuelto
tally = Resueltos: { $solved } de { $all }
original = N.º { $number }
full-board = Tablero lleno { $number }
figure-cross = La cruz
figure-plus = El signo más
figure-fireplace = La chimenea
figure-pyramid = La pirámide
figure-arrow = La flecha
figure-diamond = El rombo
free-play = Juego libre
remove-question = ¿Quitar de tu colección este puzle de { $marbles } canicas, junto con su partida? No se puede deshacer.
next-daily = Nuevo puzle del día en menos de { $hours ->
    [one] una hora
   *[other] { $hours } horas
}.
streak-start = Resuélvelo hoy para empezar una racha.
streak-keep = Resuelve el puzle de hoy para mantener tu racha.
streak-make-up = Resuelve el puzle de ayer antes de medianoche para mantener tu racha.
streak-mark = { $days } días
streak-again = A cualquiera se le pasa un día. Empieza otra racha con el puzle de hoy.
solved-late = Resuelto demasiado tarde: no suma a la racha.
chapter-1 = Primeros pasos
chapter-2 = Calentamiento
chapter-3 = Con soltura
chapter-4 = Pensar antes
chapter-5 = A medio camino
chapter-6 = Dilemas
chapter-7 = Paciencia
chapter-8 = Duros de roer
chapter-9 = Para expertos
chapter-10 = Para maestros
chapter-complete = Capítulo «{ $title }» completado: { $won } de { $all } estrellas.
kept-page = Página { $number }
star-second = Para la segunda estrella, acaba en la meta.
star-third = Para la tercera estrella, resuélvelo en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}.
tile-stars-0 = Par { $moves }
tile-stars-1 = Ahora, acaba en la meta
tile-stars-2 = Ahora, en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}
tile-stars-3 = Par logrado
best-marbles = Récord: { $marbles } canicas

## The editor

draft-empty = Coloca al menos dos canicas.
draft-target = { $marbles } canicas. Tiene solución.
draft-elsewhere = { $marbles } canicas. Se puede dejar una sola, pero no en la meta.
draft-lost = { $marbles } canicas. Es imposible dejar solo una.
draft-unknown = { $marbles } canicas. La búsqueda llegó a su límite sin dar una respuesta.
kept = Guardado en Puzles, en Mis puzles.
discarded = Se quitó el puzle de la colección.
too-many-kept = Puedes guardar hasta { $limit } puzles. Quita uno primero.
nothing-to-play = En este puzle no hay ningún salto posible.

## My board

copied-lost = { $marbles } canicas. No puedes dejar solo una, pero sí ver el mejor final.
copied-unknown = { $marbles } canicas. Puedes ver el mejor final que encontremos.
empty-hole-any = Sirve cualquier hoyo. Con este, la última canica puede acabar en { $count ->
    [one] el hoyo con anillo
   *[other] uno de los { $count } hoyos con anillo
}.
empty-hole-marked = Sirve cualquier hoyo marcado. Con este, la última canica puede acabar en { $count ->
    [one] el hoyo con anillo
   *[other] uno de los { $count } hoyos con anillo
}.
last-holes = La última canica puede acabar en { $count ->
    [one] el hoyo con anillo
   *[other] uno de los { $count } hoyos con anillo
}.
empty-hole-impossible = Con este hoyo es imposible dejar una sola canica. Los hoyos marcados sí sirven.
empty-hole-unsolved = Con este hoyo no hemos encontrado cómo dejar una sola canica. Los hoyos marcados sí sirven.
guide-jump = Salto { $number } de { $all }
guide-finished = Terminado
guide-first = Salta { $way }, siguiendo la flecha. Retira la canica sobre la que saltas.
guide-other-marble = Salta { $way }.
guide-same-marble = Misma canica: salta { $way }.
guide-spoken = De { $from } a { $to }, por encima de { $over }.
guide-left = { $marbles ->
    [one] Queda una sola canica.
   *[other] Quedan { $marbles } canicas y ninguna puede saltar.
}
guide-leaves-one = Quedará una sola canica
guide-leaves-target = Quedará una canica, en la meta
guide-leaves-elsewhere = Quedará una canica, pero no en la meta
guide-leaves-fewest = Quedarán { $marbles } canicas, el mínimo posible
guide-leaves-found = Quedarán { $marbles } canicas: no encontramos nada mejor
way-up = hacia arriba
way-down = hacia abajo
way-left = hacia la izquierda
way-right = hacia la derecha
way-up-left = hacia arriba a la izquierda
way-up-right = hacia arriba a la derecha
way-down-left = hacia abajo a la izquierda
way-down-right = hacia abajo a la derecha

## Codes and notation

code-of-puzzle = Este código contiene el puzle: quien lo pegue podrá jugarlo.
code-of-round = Este código contiene el puzle y { $jumps ->
    [one] tu primer salto
   *[other] tus { $jumps } saltos
}.
paste-too-long = El texto es demasiado largo (más de { $kilobytes } kB). Pega solo la parte que contiene el puzle.
paste-nothing-found = No se encontró ningún puzle en este texto. Pega el mensaje entero, con su enlace o su código, que empieza por MS2.
paste-mistyped = Este código está mal escrito o incompleto. Revísalo o pídelo otra vez.
paste-newer = Este código es de una versión más reciente. Actualiza primero la aplicación.
paste-start-full = Empieza con un solo hoyo vacío ({ $hole }).
paste-start = Empieza con { $count ->
    [one] { $count } canica
   *[other] { $count } canicas
}.
paste-no-jump = Aún no hay ningún salto.
paste-jumps = Tras { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}, { $left ->
    [one] queda { $left } canica
   *[other] quedan { $left } canicas
}.
paste-left-out = También está en el texto, pero no se jugó: { $words }.
paste-unknown-notation = El juego no entiende este dibujo o esta forma de anotar los saltos. Escribe dónde empieza y dónde acaba cada salto, como en d2-d4 o 4-1.
paste-ambiguous = Este texto encaja con demasiados puzles. Pégalos de uno en uno.
link-without-code = Este enlace no contiene ningún puzle. El enlace de un puzle acaba en un código que empieza por MS2.
