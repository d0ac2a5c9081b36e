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
figure-mug = La taza
figure-fish = El pez
figure-house = La casa
figure-key = La llave
figure-boat = El barco
figure-tree = El árbol
figure-ring = El anillo
figure-cat = El gato
figure-butterfly = La mariposa
figure-heart = El corazón
figure-tick = El visto
figure-smile = La sonrisa
figure-letter-t = La letra T
figure-dice = El dado
figure-hourglass = El reloj de arena
figure-note = La nota
figure-goblet = La copa
figure-umbrella = El paraguas
figure-flag = La bandera
figure-anchor = El ancla
free-play = Juego libre
remove-question = ¿Quitar «{ $name }» de tus puzles, con su partida? No se puede deshacer.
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
daily-gentle = Lunes suave
daily-shape = Martes de formas
daily-diagonals = Miércoles diagonal
daily-star = Jueves de estrellas
daily-picture = Viernes de dibujo
daily-sweep = Sábado de barrido
daily-large = Gran domingo
tomorrow = Mañana
endless = Sin fin
endless-level = Formas nuevas · nivel { $level }
chapter-jumps = Saltos
chapter-jumps-idea = Salta, encadena saltos y acaba en la meta.
chapter-blocks = Bloques
chapter-blocks-idea = Quita tres o seis canicas de una vez y deja el resto como estaba.
chapter-shapes = Formas
chapter-shapes-idea = Cada forma tiene rincones de difícil salida: vacíalos primero.
chapter-bridges = Puentes
chapter-bridges-idea = Una canica necesita otra para cruzar el puente. Deja una, en la meta.
chapter-stars = Estrellas
chapter-stars-idea = Aquí se salta en seis direcciones: por las filas y las dos oblicuas.
chapter-diagonals = Diagonales
chapter-diagonals-idea = Aquí también se salta en diagonal, por las líneas grabadas.
chapter-pictures = Dibujos
chapter-pictures-idea = Acaba en el dibujo: una canica en cada aro dorado y ninguna más.
chapter-sweeps = Barridos
chapter-sweeps-idea = Para tres estrellas, acaba con una canica que salte muchas seguidas.
chapter-complete = Capítulo «{ $title }» completado: { $won } de { $all } estrellas.
star-second = Para la segunda estrella, acaba en la meta.
star-third = Para la tercera estrella, resuélvelo en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}.
tile-stars-1 = Ahora, acaba en la meta
tile-stars-2 = Ahora, en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}
tile-stars-3 = Par logrado
best-marbles = Récord: { $marbles } canicas

## Setting up

draft-target = Se puede ganar
draft-elsewhere = Puede quedar una, fuera de la meta
draft-lost = No se puede ganar
draft-unknown = No se encontró solución
draft-par = Se puede ganar, en { $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
}
draft-no-jump = Aún no hay ningún salto
draft-with-empty-hole = Se puede ganar, con un hoyo vacío
draft-no-empty-hole = Sin solución conocida con un solo hoyo vacío
paint-holes = Desliza el dedo para dibujar hoyos, o borrarlos.
paint-marbles = Toca o desliza para poner y quitar canicas.
paint-target = Toca el hoyo donde debe acabar la última canica.
paint-pattern = Toca cada hoyo que deba acabar con una canica.
kept = Guardado en Puzles, en Mis puzles.
discarded = Se quitó el puzle de la colección.
too-many-kept = Puedes guardar hasta { $limit } puzles. Quita uno primero.
nothing-to-play = En este puzle no hay ningún salto posible.

## My board

empty-hole-any = Toca el hoyo que empieza vacío. Sirve cualquiera.
empty-hole-marked = Toca el hoyo que empieza vacío. Sirven los marcados.
empty-hole-ask = Toca el hoyo que empieza vacío.
empty-hole-not-centre = Vale cualquier hoyo marcado, pero nadie puede ganar con el centro vacío.
why-impossible = Marca los hoyos con A, B, C, a franjas. Con el hoyo vacío que se ve, las letras tienen { $a }, { $b } y { $c } canicas. Cada salto quita una a dos letras y da una a la tercera, así que las cuentas siguen todas pares o todas impares. Una última canica daría 1, 0 y 0: ni lo uno ni lo otro.
holes = { $count ->
    [one] { $count } hoyo
   *[other] { $count } hoyos
}
solution-jump = Salto { $number } de { $all }
solution-first = Salta { $way }, siguiendo la flecha.
solution-other-marble = Salta { $way }.
solution-same-marble = Misma canica: salta { $way }.
solution-holes = De { $from } a { $to }, por encima de { $over }.
solution-left = { $marbles ->
    [one] Queda una canica
   *[other] Quedan { $marbles } canicas
}
solution-wins = Gana en { $jumps ->
    [one] un salto
   *[other] { $jumps } saltos
} ({ $moves ->
    [one] una jugada
   *[other] { $moves } jugadas
})
solution-learn-about = Apréndela de pocos saltos en pocos saltos.
solution-leaves-elsewhere = Quedará una canica, pero no en la meta
solution-leaves-fewest = Quedarán { $marbles } canicas, el mínimo posible
solution-leaves-found = Quedarán { $marbles } canicas: no encontramos nada mejor
way-up = hacia arriba
way-down = hacia abajo
way-left = hacia la izquierda
way-right = hacia la derecha
way-up-left = hacia arriba a la izquierda
way-up-right = hacia arriba a la derecha
way-down-left = hacia abajo a la izquierda
way-down-right = hacia abajo a la derecha

## Codes and notation

paste-too-long = El texto es demasiado largo (más de { $kilobytes } kB). Pega solo la parte que contiene el puzle.
paste-nothing-found = No se encontró ningún puzle en este texto. Pega un mensaje entero, o saltos escritos como d2-d4 o 4-1.
paste-mistyped = Este código está mal escrito o incompleto. Revísalo o pídelo otra vez.
paste-newer = Este código es de una versión más reciente. Actualiza primero la aplicación.
paste-start-full = Empieza con un hoyo vacío.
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
paste-unknown-notation = No se puede leer este dibujo o notación. Escribe el inicio y el final de cada salto, como d2-d4 o 4-1.
paste-ambiguous = Este texto encaja con demasiados puzles. Pégalos de uno en uno.
link-without-code = Este enlace no contiene ningún puzle. El enlace de un puzle acaba en un código que empieza por MS2.
