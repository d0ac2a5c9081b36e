## Lessons

lesson-number = Lección { $number } de { $all }
puzzle-number = Puzle { $number } de { $all }
lesson-completed = Completada
lesson-first-jump = El primer salto
lesson-first-jump-done = Queda una sola canica: has ganado.
lesson-chains = Saltos en cadena
lesson-chains-done = Cinco saltos con la misma canica son una sola jugada.
lesson-target = La meta
lesson-target-done = Una sola canica, en la meta: ese es el objetivo del juego.
lesson-stranding = Ninguna aislada
lesson-stranding-done = Acerca las canicas lejanas mientras tengan otra al lado.
lesson-three = El bloque de tres
lesson-three-done = Tres canicas menos, y la cuarta está de vuelta en su lugar.
lesson-six = El bloque de seis
lesson-six-done = Seis canicas menos, y todo lo demás sigue igual.
lesson-arm = Vaciar un brazo
lesson-arm-done = Así vaciarás tres de los cuatro brazos del tablero.
lesson-ell = El bloque en L
lesson-ell-done = Ya conoces todos los bloques necesarios para resolver la cruz inglesa.
lesson-triangle = El triángulo
lesson-triangle-done = Solo trece saltos: puedes aprenderlos de memoria.
lesson-cross-guided = Cruz guiada
lesson-cross-guided-done = Ahora inténtalo sin las flechas.
lesson-cross-alone = Cruz sin guía
lesson-cross-alone-done = Resolviste el tablero lleno.
step-first-jump = Toca la canica y luego el hoyo. Salta sobre su vecina.
step-second-jump = Cada salto retira una canica. Deja solo una.
step-chain = Sigue saltando con la misma canica: es una sola jugada.
step-target = Termina en la meta: el hoyo del anillo doble.
step-stranding = Una canica aislada ya no se puede retirar. Mantenlas juntas y acaba en la meta.
step-three-out = Una cuarta canica retira tres en línea. Primero, salta con la marcada sobre el extremo de la línea.
step-three-fill = Ahora salta desde el otro extremo al hoyo libre.
step-three-back = Por último, devuelve la cuarta canica al hoyo marcado.
step-six = También salen seis canicas juntas. Sigue las flechas: el hoyo marcado empieza y acaba con una canica.
step-arm = Un brazo es un bloque de seis. Vacíalo: el hoyo marcado empieza y acaba con una canica.
step-ell = Estas seis canicas forman una L. La del hoyo marcado salta primero y vuelve al final.
step-with-arrows = Sigue las flechas y recuerda los saltos.
step-from-memory = Ahora los mismos saltos, de memoria.
step-whole-solution = Ahora toda la solución, de memoria.
lesson-with-arrows-done = ¿Puedes repetirlo sin flechas?
lesson-from-memory-done = Ya te sabes esta etapa.
lesson-whole-solution-done = Te la sabes de memoria.
by-heart = De memoria
whole-solution = Toda la solución
next-stage = Siguiente etapa
next-from-memory = Sin flechas
next-alone = Jugar de verdad
stage-number = Etapa { $number } de { $all }
stage-named = Etapa { $number } de { $all } · { $name }
stage-opening = La apertura
stage-three = Un bloque de tres
stage-arm = Un brazo
stage-ell = Una L
stage-finish = El final
stage-right-corner = La esquina derecha
stage-left-corner = La esquina izquierda
stage-gather = Hacia arriba
stage-sweep = La última cadena
step-opening = En el triángulo se salta en horizontal y también en diagonal. Sigue las flechas.
step-right-corner = Vacía pronto las esquinas. Empieza por la marcada.
step-left-corner = Ahora la esquina izquierda. Haz antes sitio abajo.
step-gather = Lleva hacia arriba las canicas que quedan.
step-sweep = La canica de arriba salta sobre las otras tres y vuelve a su lugar.
step-three = Vacía el tablero bloque a bloque. Primero, las tres rodeadas: la canica marcada va y vuelve.
step-finish = Un último salto, al centro.
stray-other-marble = Otra canica empieza una segunda jugada. Sigue con la primera.
stray-chain-ends = Desde ahí, esta canica no puede saltar todas las demás.
stray-stranded = La canica marcada quedó aislada: ninguna la alcanzará.
stray-away-from-block = Vacía primero el bloque rodeado.
stray-block-spoilt = Ya no se puede vaciar el bloque sin alterar el resto.
stray-target-lost = Tras ese salto ya no puedes acabar en la meta.
stray-off-the-path = Ese salto vale, pero se sale de la solución.

## Drills

drill-progress = { $solved ->
    [0] Nivel { $level } de { $all }
    [one] Nivel { $level } de { $all } · { $solved } resuelto
   *[other] Nivel { $level } de { $all } · { $solved } resueltos
}
drill-level-up = ¡Bien hecho! Subes al nivel { $level }.
drill-level-down = Resuelto. El siguiente es más fácil, de nivel { $level }.
drill-winning-jump-title = El salto ganador
drill-winning-jump-task = Solo un salto lleva aún a una sola canica. ¿Cuál?
drill-winning-jump-wrong = Ese salto no lleva a una sola canica.
drill-winning-jump-solved = ¡Ese es!
drill-clear-block-title = Vacía el bloque
drill-clear-block-task = Vacía el bloque rodeado y acaba con canicas solo en los hoyos marcados.
drill-clear-block-wrong = Ese salto no lleva a los hoyos marcados.
drill-clear-block-solved = El bloque está vacío, y todo lo demás sigue igual.
drill-one-move-title = En una sola jugada
drill-one-move-task = Salta todas las demás con una sola canica.
drill-one-move-solved = ¡Una sola canica, en una sola jugada!

## Reviews and solutions

review-start = Al empezar
review-step = Salto { $number } de { $all }
review-before = Antes del salto { $number } de { $all }
review-spoken-step = { $title }: de { $from } a { $to }
review-spoken-mistake = { $title }. Jugaste { $played }
review-spoken-better = { $title }. Jugaste { $played }, y era mejor { $better }
# $finish is a number of marbles, or the next message.
review-at-best = Mínimo: { $finish }
review-best-found = Mejor encontrado: { $finish }
review-off-target = 1, fuera de la meta
review-pattern-possible = Figura posible
review-pattern-lost = Figura imposible
review-pattern-not-found = Sin camino hallado
review-summary = { $count ->
    [one] Un solo salto estropeó el final: el número { $number }. Toca el punto del gráfico para verlo.
   *[other] { $count } saltos empeoraron el final, sobre todo el número { $number }. Toca un punto del gráfico para ver uno.
}
review-flawless = Acertaste todos los saltos.
review-wasted = El salto { $number } fue el primero en perder una jugada.
review-over-par = Ganaste en { $moves } jugadas. «Solución» muestra cómo hacerlo en { $par }.
review-hopeless = No fallaste ningún salto: esta posición no daba para más.
review-unknown = La búsqueda se detuvo sin hallar un salto mejor.
review-last-holes = { $count ->
    [0] Con esta posición inicial es imposible dejar una sola canica.
   *[other] Con esta posición inicial, la última canica no puede acabar en la meta, solo en un hoyo marcado.
}
mistake-lost-game = Tu salto (flecha punteada) te costó la victoria.
mistake-at-best = Tras tu salto (flecha punteada), quedarían al menos { $marbles } canicas.
mistake-best-found = Tras tu salto (flecha punteada), el mejor camino encontrado deja { $marbles } canicas.
mistake-lost-target = Tu salto (flecha punteada) te cerró el camino a la meta.
mistake-target-not-found = Tras tu salto (flecha punteada), no se encontró ningún camino a la meta.
mistake-lost-pattern = Tu salto (flecha punteada) hizo imposible la figura.
mistake-pattern-not-found = Tras tu salto (flecha punteada), no se encontró ningún camino a la figura.
mistake-wasted = Tu salto (flecha punteada) te costó el par.
reason-no-jump = Ya no había más saltos posibles.
reason-stranded = { $count ->
    [one] La canica marcada quedó aislada.
   *[other] Las canicas marcadas quedaron aisladas.
}
reason-landed-alone = Tu canica cayó donde ninguna podía alcanzarla.
reason-doomed-pair = Después podías alcanzar como mucho una de las dos canicas marcadas.
reason-rescue-spoilt = Estropeó una forma de recoger la canica marcada, que queda atrás aun con el mejor juego.
reason-left-behind = Aun jugando lo mejor posible sobra una canica: la marcada, u otra si la recoges.
reason-ends-elsewhere = La mejor continuación { $count ->
    [one] acaba en el hoyo marcado
   *[other] acaba con canicas en los hoyos marcados, donde ninguna puede saltar
}.
reason-more-moves = Después hacían falta al menos { $moves } jugadas. Encadenando más saltos bastan { $par }.
watch-the-rescue = El mejor camino recoge primero la canica marcada, en { $jumps ->
    [one] un salto
   *[other] { $jumps } saltos
}. Trae las canicas lejanas mientras tengan otras cerca.
exercise-ask = Jugaste el salto punteado. Busca uno que conserve el mejor final.
exercise-right = ¡Sí! Así conservas el mejor final.
exercise-wrong = No, ese también lo pierde. Prueba otro.
exercise-same = Ese es el salto que hiciste. Prueba otro.
exercise-unknown = No se pudo comprobar si ese salto sirve. Prueba otro.
solution-none = No se encontró ninguna solución.
