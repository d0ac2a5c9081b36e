## Under the board

goal-target = Toca una canica y hazla saltar sobre otra hasta un hoyo vacío. Deja solo una, en el anillo dorado.
goal-anywhere = Toca una canica y hazla saltar sobre otra hasta un hoyo vacío. Deja solo una, donde sea.
goal-pattern = Haz saltar las canicas hasta formar la figura: una en cada anillo dorado y ninguna más.
aim-anywhere = Deja una sola canica, donde sea.
aim-target = Deja una sola canica, en la meta.
aim-pattern = Deja una canica en cada anillo dorado.
marbles = { $count ->
    [one] { $count } canica
   *[other] { $count } canicas
}
counter-marbles = { $count ->
    [one] canica
   *[other] canicas
}
counter-moves = { $count ->
    [one] jugada
   *[other] jugadas
}
begun = { $aim } «Deshacer» recupera la anterior.
brought-back = Esta es tu partida anterior.
paused = En pausa.
other-round-waits = Si no saltas, «Deshacer» recupera la otra partida.
spoken-jumped = Saltaste de { $from } a { $to }, por encima de { $over }. Canicas que quedan: { $marbles }.
spoken-undone = Deshiciste el salto de { $from } a { $to }, por encima de { $over }. Canicas que quedan: { $marbles }.
spoken-arrow = Salta de { $from } a { $to }, por encima de { $over }.

## Refusals

refusal-no-marble = En ese hoyo no hay ninguna canica.
refusal-occupied = Ese hoyo está ocupado. La canica debe caer en uno vacío.
refusal-diagonal = En diagonal no: salta en horizontal o en vertical.
refusal-not-in-line = Esos hoyos no están en la misma fila ni en la misma columna.
refusal-not-in-line-triangular = Esos hoyos no están en la misma fila ni en la misma diagonal.
refusal-not-in-line-diagonal = Esos hoyos no están en la misma fila, columna ni diagonal.
refusal-not-in-line-gap = Una canica no puede saltar por donde no hay hoyo.
refusal-too-short = Una canica no se desliza: debe saltar sobre otra.
refusal-too-far = Muy lejos: debe caer justo tras la canica saltada.
refusal-too-far-two-marbles = Solo se puede saltar una canica a la vez.
refusal-nothing-to-jump = En medio no hay ninguna canica que saltar.
refusal-round-over = La partida había acabado: no quedaban más canicas que las de la figura.

## Hints

searching = Buscando un camino…
hint-target = Sigue la flecha. Aún puedes ganar.
hint-elsewhere = La meta ya no se alcanza, pero la flecha aún deja una sola canica.
hint-lost = Desde aquí no puedes ganar. El camino de puntos acaba con { $marbles } canicas, el mínimo.
hint-lost-found = Desde aquí no puedes ganar. El mejor camino encontrado deja { $marbles } canicas.
hint-never = Este puzle no tenía solución desde el principio.
hint-never-found = Este puzle nunca pudo acabar con una canica. La flecha deja { $marbles } canicas.
hint-stuck = Ya no puedes dejar una sola canica.
hint-go-back = Antes, en esta partida, aún podías ganar.
hint-pattern-lost = Ya no puedes formar la figura.
pattern-never = La figura no se puede formar desde este inicio.
hint-unknown = No se pudo comprobar si aún puedes ganar.
hint-unknown-found = La búsqueda se detuvo sin hallar una victoria. Su mejor camino deja { $marbles } canicas.
hint-one-found = La búsqueda se detuvo sin llegar a la meta. Con la flecha queda una canica.
rewind = { $jumps ->
    [one] Retroceder un salto
   *[other] Retroceder { $jumps } saltos
}
rewound = Aquí hiciste el salto punteado. Prueba otro.

## Results

end-on-target = Queda una sola canica y está en la meta.
end-off-target = Queda una sola canica, pero no en la meta.
end-one = Queda una sola canica.
end-pattern = Las canicas forman la figura.
end-pattern-missed = { $count ->
    [one] Hay una canica fuera de los anillos.
   *[other] Hay { $count } canicas fuera de los anillos.
}
end-stuck = Ninguna canica puede saltar.
grade-perfect = Perfecto
grade-brilliant = Genial
grade-excellent = Excelente
grade-very-good = Muy bien
grade-good = Bien
pattern-missed = No es la figura
too-many = { $count ->
    [one] Sobra una canica
   *[other] Sobran { $count } canicas
}
won-with-help = { $grade }, con ayuda
fact-moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
fact-undone = { $count ->
    [0] sin deshacer
    [one] { $count } salto deshecho
   *[other] { $count } saltos deshechos
}
fact-hints = { $count ->
    [0] sin pistas
    [one] { $count } pista
   *[other] { $count } pistas
}
fact-helped = con ayuda
fact-grade = Nota: { $grade }
fact-off-target = Fuera de la meta
fact-recorded = registrado
fact-tries = { $count ->
    [one] { $count } intento
   *[other] { $count } intentos
}
record-time = ¡Mejor tiempo! Antes: { $before }.
record-moves = ¡Récord de jugadas! Antes: { $before }.
record-marbles = ¡Menos canicas que nunca! Antes: { $before }.
record-run = ¡{ $wins } victorias seguidas! Tu récord era { $before }.
record-streak = ¡{ $days } días seguidos!
record-look = ¡{ $stars } estrellas! Tienes un estilo nuevo en Ajustes.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = Par logrado: no se puede hacer en menos jugadas.
par-matched = Par logrado: el juego no conoce un camino mejor.
par-beaten = ¡Bajo par! El juego no conocía un camino tan corto.
bergholts-feat = ¡La cruz en 18 jugadas! Es el récord de Bergholt, y nadie puede batirlo.
next-named = Siguiente: { $name }
next-try-again = Reintentar
next-puzzle = Siguiente puzle
next-lesson = Siguiente lección
next-chapter = Siguiente capítulo
yesterdays-puzzle = Puzle de ayer
learn-to-play = Aprender a jugar

## The chooser

progress-paused = En pausa
progress-begun = En curso
wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}

## Statistics

rounds = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
trend-caption = Tu tasa de éxito en las últimas { $rounds } partidas.
trend-caption-so-far = Tu tasa de éxito tras cada partida.
reset-question = { $rounds ->
    [one] ¿Borrar la única partida registrada en este tablero y nivel?
   *[other] ¿Borrar las { $rounds } partidas registradas en este tablero y nivel?
} No se puede deshacer.
reset-done = Estas estadísticas se han borrado.

## Saves

notice-newer-version = Tus partidas guardadas son de una versión más reciente, así que no se modificarán. Actualiza la aplicación: hasta entonces, puede que no se guarde lo que juegues.
notice-unreadable = Tus partidas guardadas no se pueden leer; el juego no las modificará y lo seguirá intentando. Hasta entonces, quizá no se guarde nada.
notice-disk-full = No se puede guardar: el almacenamiento está lleno. Sigue jugando; todo se guardará en cuanto haya espacio.
notice-cannot-save = Ahora mismo no se puede guardar. Sigue jugando; todo se guardará en cuanto sea posible.
notice-partly-lost = Se apartó un archivo de partidas dañado. Se conserva todo lo que se pudo leer, pero puede faltar algo.
notice-recovered = Se apartó un archivo de partidas dañado. El juego usa la última copia en buen estado.
notice-no-backup = Tu partida está guardada, pero no se puede crear su segunda copia.
not-saved = No se hizo ningún cambio, porque ahora mismo no se puede guardar. Revisa si queda espacio en el dispositivo.

## Exports and imports

file-results = solitario-de-canicas-resultados
file-backup = solitario-de-canicas-copia-de-seguridad
file-history = solitario-de-canicas-historial
file-saved = Archivo guardado.
search-failed = La búsqueda no ha podido terminar. Puede que al dispositivo le falte memoria.
file-downloading = Si el archivo no se descarga, usa «Copiar como texto».
file-not-read = No se ha podido leer ese archivo. Si está en la nube, descárgalo primero.
file-not-saved = No se pudo guardar el archivo ahí. Comprueba que hay espacio o elige otra carpeta.
not-copied = El portapapeles rechazó el texto. Inténtalo de nuevo.
bring-nothing = Tu progreso no está en el portapapeles. En el navegador donde jugabas, abre Ajustes, toca «Llevarlo» e inténtalo de nuevo.
copied = Copiado y listo para pegar.
bad-name = Escribe un nombre de 1 a { $limit } caracteres.
imported = { $rounds ->
    [one] Se importó { $rounds } partida
   *[other] Se importaron { $rounds } partidas
} de { $name }.
already-imported = Ya tienes todos estos resultados de { $name }.
own-results = Estos resultados son tuyos. Para pasarlos a otro dispositivo, usa una copia de seguridad.
restored = { $rounds ->
    [0] Copia importada.
    [one] Copia importada: { $rounds } partida nueva.
   *[other] Copia importada: { $rounds } partidas nuevas.
}
removed = Has quitado a { $name }.
import-too-large = No se importó nada: el límite es de { $megabytes } MB.
import-too-much = No se importó nada: contiene mucho más de lo que una persona podría haber jugado.
import-check-failed = No se importó nada: no se pudo completar la verificación. Cierra otras aplicaciones y vuelve a intentarlo.
import-not-an-export = No son resultados ni una copia de seguridad tal como los guarda el juego, y es demasiado largo para un puzle (más de { $kilobytes } kB).
import-newer = No se importó nada: el contenido es de una versión más reciente. Actualiza primero la aplicación.
import-cut-short = No se importó nada: falta el final. Vuelve a copiarlo o enviarlo entero.
import-altered = No se importó nada: cambió por el camino, como ocurre con el correo. Usa «Guardar un archivo» y envíalo como adjunto.
import-impossible = No se importó nada: la partida { $number } es imposible. { $cause }
fault-unfinished = Acaba cuando aún queda un salto posible.
fault-wrong-level = Su posición inicial no corresponde a su nivel.
fault-unknown-board = «{ $word }» no es un tablero de este juego.
fault-unknown-hole = «{ $word }» no es un hoyo de este tablero.
fault-large-board = Un tablero tiene como máximo { $holes } hoyos, en { $side } filas y { $side } columnas.
fault-bad-drawing = Las filas de este tablero no encajan o no tienen ningún hoyo.
fault-not-a-jump = «{ $word }» no es un salto. Escribe dos hoyos, como en d2-d4.
fault-refused = El salto { $number } ({ $jump }) no es válido. { $reason }
remove-person-question = ¿Quitar de tu grupo a { $name }, junto con { $rounds ->
    [0] sus resultados
    [one] su partida
   *[other] sus { $rounds } partidas
}? No se puede deshacer.
erased = Todo borrado. El juego está como nuevo.
version = Versión { $version }

## The spreadsheet

csv-player = Nombre
csv-date = Fecha
csv-board = Tablero
csv-level = Nivel
csv-marbles = Canicas restantes
csv-grade = Calificación
csv-moves = Jugadas
csv-seconds = Tiempo (s)
csv-undone = Saltos deshechos
csv-hints = Pistas
csv-hinted = Con ayuda
csv-start = Posición inicial
csv-jumps = Saltos
csv-yes = sí
csv-no = no

## Before an import

unnamed-friend = Un amigo
import-results-of = Resultados de { $name }
import-backup-of = Copia de seguridad de { $name }
import-backup-unnamed = Copia de seguridad
import-holds = { $count ->
    [0] Ninguna partida terminada
    [one] Una partida terminada
   *[other] { $count } partidas terminadas
}.
import-new-friend = Verás sus resultados en las estadísticas, junto a los tuyos, que no cambian.
import-adds-to = { $count ->
    [0] Ninguna partida nueva
    [one] Una partida nueva
   *[other] { $count } partidas nuevas
} de { $name }. Tus resultados no cambian.
import-whose = ¿Es tuya esta copia? Los resultados de un amigo se guardan aparte.
import-brings = Añade:
import-brings-if-own = Si es tuya, se añade esto:
import-adds-results = { $count ->
    [one] Un resultado
   *[other] { $count } resultados
} en tus estadísticas.
import-adds-rounds = { $count ->
    [one] Una partida
   *[other] { $count } partidas
} en curso.
import-left-out = { $count ->
    [one] Una partida en curso queda fuera, porque ya juegas en ese tablero.
   *[other] { $count } partidas en curso quedan fuera, porque ya juegas en esos tableros.
} Las partidas de este dispositivo no cambian.
import-adds-solved = { $count ->
    [one] Un puzle resuelto o una lección completada
   *[other] { $count } puzles y lecciones completados
}.
import-adds-drills = Tu progreso en «Práctica».
import-adds-kept = { $count ->
    [one] Un puzle
   *[other] { $count } puzles
} que guardaste.
import-adds-friends = Los resultados de { $count ->
    [one] un amigo
   *[other] { $count } amigos
}.
import-adds-settings = Tus ajustes, salvo los que hayas cambiado aquí.
import-adds-nothing = Este dispositivo ya tiene todas las partidas y los resultados de la copia.
import-confirm = Importar
import-as-own = Es mía: importarla
import-as-friend = Es de un amigo: añadir sus resultados
import-as-known-friend = Añadir a los resultados de { $name }

## The message for a friend

share-streak = 🔥 { $days ->
    [one] { $days } día
   *[other] { $days } días seguidos
}
share-code = ¡Te toca! Pega este mensaje en el juego:
share-link = Te toca:
shared = Tu mensaje está listo para compartir.
signed = Lo que envíes desde ahora llevará tu nombre.
to-beat = A batir: { $name } · { $outcome }
link-breaks-rules = Este resultado incumple las reglas del juego y no se ha guardado.
link-day-to-come = Este resultado es de un día que aún no ha llegado. Revisa la fecha de tu dispositivo.
link-too-many-friends = Puedes tener hasta { $limit } amigos. Quita uno primero.
paste-code-left-out = Se omite un código. { $cause }
import-more = Este texto contiene más resultados. Vienen después.
