goal = Haz saltar una canica sobre su vecina hasta un hoyo vacío. { $aim }
aim-anywhere = Deja una canica, donde sea.
aim-target = Deja una canica, en el anillo dorado.
aim-pattern = Deja solo una canica por anillo dorado.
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
brought-back = Aquí está tu partida.
paused = En pausa
other-round-waits = Si no saltas, «Deshacer» recupera la otra partida.
spoken-jumped = Saltaste de { $from } a { $to }, por encima de { $over }. Canicas que quedan: { $marbles }.
spoken-undone = Deshecho: de { $from } a { $to }. Restantes: { $marbles }.
spoken-arrow = Salta de { $from } a { $to }, sobre { $over }.

refusal-no-marble = Ese hoyo está vacío.
refusal-occupied = Ese hoyo está ocupado. La canica debe caer en uno vacío.
refusal-diagonal = En diagonal no: salta en horizontal o en vertical.
refusal-not-in-line = Esos hoyos no están en línea.
refusal-gap = Una canica no puede saltar por donde no hay hoyo.
refusal-too-short = Una canica no se desliza: debe saltar sobre otra.
refusal-too-far = Muy lejos: debe caer justo tras la canica saltada.
refusal-two-marbles = Salta una sola canica cada vez.
refusal-nothing-to-jump = No hay canica que saltar.
refusal-round-over = La partida ya había acabado.

searching = Buscando…
hint-target = Sigue la flecha. Aún puedes ganar.
hint-elsewhere = La meta ya no se alcanza, pero la flecha aún deja una sola canica.
hint-lost = Desde aquí no puedes ganar. El camino de puntos acaba con { $marbles } canicas, el mínimo.
hint-lost-found = Desde aquí no puedes ganar. El mejor camino encontrado deja { $marbles } canicas.
hint-never = Este puzle no tiene solución.
hint-never-found = Este puzle no tiene solución. La flecha deja { $marbles } canicas.
hint-stuck = Ya no puedes ganar.
hint-unknown = No se pudo comprobar si aún puedes ganar.
hint-unknown-found = La búsqueda se detuvo sin hallar una victoria. Su mejor camino deja { $marbles } canicas.
hint-one-found = La búsqueda se detuvo sin llegar a la meta. Con la flecha queda una canica.
rewind = { $jumps ->
    [one] Retroceder un salto
   *[other] Retroceder { $jumps } saltos
}
rewound = Aquí hiciste el salto punteado. Prueba otro.

end-on-target = Una canica, en la meta.
end-off-target = Una canica, fuera de la meta.
end-one = Una sola canica.
end-pattern = Figura lograda.
end-pattern-missed = Canicas fuera de los anillos: { $count }.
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
fact-undone = Deshechos: { $count }
fact-hints = Pistas: { $count }
fact-grade = Nota: { $grade }
fact-off-target = Fuera de la meta
fact-recorded = Registrado
fact-tries = Intentos: { $count }
record-time = ¡Mejor tiempo! Antes: { $before }.
record-moves = ¡Récord de jugadas! Antes: { $before }.
record-marbles = ¡Menos canicas que nunca! Antes: { $before }.
record-run = ¡Récord: { $wins } victorias seguidas!
record-streak = ¡{ $days } días seguidos!
record-look = ¡{ $stars } estrellas! Nuevo estilo en Ajustes.
fact-moves-and-par = { $moves } (par { $par })
par-fewest = Par logrado: es lo mínimo posible.
par-matched = Par logrado: es lo mínimo conocido.
par-beaten = ¡Bajo par!
bergholts-feat = ¡18 jugadas: el récord imbatible de Bergholt!
next-named = Siguiente: { $name }
next-puzzle = Siguiente puzle
next-lesson = Siguiente lección
next-chapter = Siguiente capítulo
yesterdays-puzzle = Puzle de ayer
learn-to-play = Aprender a jugar

progress-begun = En curso
progress-left = Quedan { $count } canicas
wins = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}

rounds = { $count ->
    [one] { $count } partida
   *[other] { $count } partidas
}
trend-caption = Éxito en las últimas { $rounds } partidas.
trend-caption-so-far = Éxito tras cada partida.
reset-question = ¿Borrar para siempre { rounds } de este tablero y nivel?

notice-newer-version = Tus partidas guardadas son de una versión más reciente, así que no se modificarán. Actualiza la aplicación: hasta entonces, puede que no se guarde lo que juegues.
notice-unreadable = Tus partidas guardadas no se pueden leer; el juego no las modificará y lo seguirá intentando. Hasta entonces, quizá no se guarde nada.
notice-disk-full = No se puede guardar: el almacenamiento está lleno. Sigue jugando; todo se guardará en cuanto haya espacio.
notice-cannot-save = Ahora no se puede guardar. El juego reintenta.
notice-partly-lost = Se apartó un archivo de partidas dañado. Se conserva todo lo que se pudo leer, pero puede faltar algo.
notice-recovered = Un archivo dañado se sustituyó por su copia.
notice-no-backup = Partida guardada, pero sin segunda copia.
not-saved = No se hizo ningún cambio, porque ahora mismo no se puede guardar. Revisa si queda espacio en el dispositivo.

file-results = solitario-de-canicas-resultados
file-backup = solitario-de-canicas-copia-de-seguridad
file-history = solitario-de-canicas-historial
file-saved = Archivo guardado.
search-failed = La búsqueda no ha podido terminar. Puede que al dispositivo le falte memoria.
file-downloading = Si nada se descarga, copia el texto.
file-not-read = No se ha podido leer ese archivo. Si está en la nube, descárgalo primero.
file-not-saved = Archivo no guardado. Libera espacio o cambia de carpeta.
not-copied = El portapapeles lo rechazó. Reinténtalo.
bring-nothing = No hay progreso copiado. Donde jugabas, toca «Llevarlo» en Ajustes.
copied = Copiado, listo para pegar.
bad-name = Máximo { $limit } caracteres.
imported = { $rounds ->
    [one] Se importó { $rounds } partida
   *[other] Se importaron { $rounds } partidas
} de { $name }.
restored = { $rounds ->
    [0] Copia importada.
    [one] Copia importada: { $rounds } partida nueva.
   *[other] Copia importada: { $rounds } partidas nuevas.
}
already-imported = Ya tienes todo esto.
own-results = Estos resultados son tuyos. Trasládalos con una copia.
removed = Quitado.
not-imported = No se importó nada. { $cause }
import-too-large = El límite es { $megabytes } MB.
import-too-much = Nadie puede haber jugado tanto.
import-check-failed = La verificación falló. Cierra otras aplicaciones y reinténtalo.
import-not-an-export = No son resultados ni una copia de seguridad tal como los guarda el juego, y es demasiado largo para un puzle (más de { $kilobytes } kB).
import-cut-short = Falta el final. Cópialo entero.
import-altered = El contenido cambió por el camino, como ocurre con el correo. Usa «Guardar un archivo» y envíalo como adjunto.
import-impossible = Partida { $number } imposible. { $cause }
fault-unfinished = Aún queda un salto.
fault-wrong-level = Su posición inicial no corresponde a su nivel.
fault-unknown-board = Tablero desconocido: { $word }.
fault-unknown-hole = Hoyo desconocido: { $word }.
fault-large-board = Un tablero tiene como máximo { $holes } hoyos, en { $side } filas y { $side } columnas.
fault-bad-drawing = Las filas de este tablero no encajan o no tienen ningún hoyo.
fault-not-a-jump = «{ $word }» no es un salto como d2-d4.
fault-refused = Salto { $number } ({ $jump }) rechazado. { $reason }
remove-person-question = ¿Quitar para siempre a { $name } y sus resultados?
erased = Borrado.
version = Versión { $version }

csv-date = Fecha
csv-grade = Calificación
csv-moves = Jugadas
csv-seconds = Tiempo (s)
csv-undone = Saltos deshechos
csv-hints = Pistas
csv-start = Posición inicial
csv-jumps = Saltos
csv-yes = sí
csv-no = no

unnamed-friend = Un amigo
import-results-of = Resultados de { $name }
import-backup-of = Copia de { $name }
import-holds = Partidas terminadas: { $count }
import-new-friend = Se guardan aparte de las tuyas.
import-whose = ¿De quién es esta copia?
import-adds = Añade:
import-adds-if-own = Si es tuya, añade:
import-adds-results = Resultados: { $count }
import-adds-rounds = Partidas en curso: { $count }
import-left-out = Partidas en curso omitidas, pues este dispositivo tiene las suyas: { $count }
import-adds-solved = Puzles y lecciones resueltos: { $count }
import-adds-drills = Progreso en Práctica
import-adds-kept = Puzles guardados: { $count }
import-adds-friends = Amigos: { $count }
import-adds-settings = Ajustes no cambiados aquí
import-confirm = Importar
import-as-own = Es mía: importarla
import-as-friend = Es de un amigo

share-streak = 🔥 Racha: { $days }
share-code = ¡Te toca! Pega esto en el juego:
share-link = Te toca:
shared = Pasado al menú de compartir.
signed = Tus próximos mensajes llevarán tu nombre.
to-beat = A batir: { $name } · { $outcome }
link-breaks-rules = Este resultado incumple las reglas.
link-day-to-come = Este resultado es del futuro. Revisa la fecha.
link-too-many-friends = Máximo { $limit } amigos. Quita uno.
paste-code-left-out = Se omite un código. { $cause }
import-more = Siguen más resultados.
