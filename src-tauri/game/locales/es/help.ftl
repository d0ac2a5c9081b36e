## Each line of a text is a paragraph

help-rules = Las reglas
help-rules-text =
    El objetivo es dejar una sola canica en el tablero. Lo ideal es dejarla en la meta: el hoyo del anillo doble.
    Una canica salta sobre la de al lado y cae en el hoyo vacío que hay justo detrás. La canica saltada se retira.
    Se salta en horizontal o en vertical, no en diagonal. La excepción son los triángulos y el hexágono, donde se salta en horizontal o en diagonal.
    La partida acaba cuando ninguna canica puede saltar.
    Dos tipos de puzle cambian estas reglas. Si el tablero tiene líneas grabadas, puedes saltar por todas ellas, también en diagonal. Si hay varios anillos dorados, debes dejar una canica en cada uno, y la partida acaba cuando quedan tantas como anillos.
diagram-jump = Cada salto retira una canica.
diagram-chain = Varios saltos seguidos con la misma canica cuentan como una sola jugada.
help-controls = Los controles
help-controls-text =
    Toca una canica y luego el hoyo donde debe caer, o arrástrala hasta él. También puedes tocar directamente el hoyo vacío: si solo una canica puede saltar allí, lo hará.
    «Deshacer» retrocede salto a salto, hasta el principio si quieres. «Reiniciar» vuelve a empezar el mismo puzle, y «Nuevo» te da otro. Si tocas uno de los dos sin querer, «Deshacer» recupera tu partida, siempre que no hayas vuelto a saltar.
    El reloj arranca con tu primer salto. Se detiene si lo tocas para hacer una pausa, abres otra pantalla o sales de la aplicación.
    Con el teclado, muévete por el tablero con las flechas o con W, A, S y D. Espacio o Enter equivalen a un toque, y Esc suelta la canica. Usa H para pedir una pista; Z, U o Retroceso para deshacer; la tecla Y para rehacer; R para reiniciar, y P para pausar.
help-marks = Las marcas del tablero
help-marks-text =
    La canica que eliges se levanta y queda rodeada por un anillo. En cada hoyo al que puede saltar aparece un anillo con un punto. Si no puede saltar, unas flechitas señalan las que sí pueden.
    Una fina línea dorada señala tu última jugada. Las pistas se muestran con una flecha dorada, o con una fina de puntos si ya no ganan. Un anillo rojo tachado indica que el salto no está permitido, y el texto bajo el tablero explica por qué.
    Los hoyos también tienen nombre, aunque solo lo necesitas para anotar una solución. La letra es la columna y el número es la fila, contando desde arriba a la izquierda. En los triángulos y el hexágono, la letra es el lugar dentro de la fila. Puedes mostrar los nombres desde «Ajustes».
diagram-marks = La canica elegida, los hoyos a los que puede saltar y la meta.
help-levels = Tableros y niveles
help-levels-text =
    Cada tablero tiene tres niveles. Desafío es el juego tradicional: el tablero lleno, con un solo hoyo vacío.
    Fácil y Normal tienen menos canicas y te dan un puzle nuevo siempre que quieras. Todos tienen solución. En el triángulo pequeño, estos dos niveles no tienen meta: dejar una sola canica en cualquier hoyo ya es un «Perfecto».
    Cada tablero y nivel guarda su propia partida, así que puedes cambiar a otro y volver más tarde.
help-puzzles = Puzle del día y estrellas
help-puzzles-text =
    El puzle diario es el mismo para todos y cambia según el día de la semana. Se resuelve dejando una canica o formando su dibujo.
    Tu racha es el número de días seguidos cuyo puzle has resuelto, como tarde, al día siguiente. Así, un día perdido se recupera mañana. También puedes jugar días anteriores, pero no suman a la racha.
    Los puzles del día, los de la colección y los tuyos dan hasta tres estrellas: una si dejas una sola canica, dos si queda en la meta y tres si, además, no te pasas del par. Una estrella nunca se pierde. Queda hueca hasta que la ganas sin ayuda. Un intento acaba cada vez que te quedas sin saltos.
help-results = Los resultados y el par
help-results-text =
    Si dejas una sola canica en la meta, obtienes «Perfecto»; si queda en otro hoyo, «Genial». Con dos canicas obtienes «Excelente»; con tres, «Muy bien», y con cuatro, «Bien». Estas calificaciones son propias de la aplicación, no una escala oficial.
    Una victoria se registra al instante. Una derrota, cuando sigues adelante con «Terminar», «Reiniciar» o «Nuevo». Cada partida cuenta una vez, por su mejor final, así que siempre puedes deshacer y buscar uno mejor. Dejar un tablero en el que aún hay saltos no registra nada.
    El par, como en el golf, es la marca que hay que igualar: el número de jugadas de la solución más corta que conoce el juego. Solo se dice que es el mínimo posible cuando está demostrado.
    Un resultado dice cómo te fue en ese tablero, y nada más. No es un récord de velocidad: en Fácil y Normal, los tiempos son de puzles distintos.
help-hints = Pistas, entrenador y análisis
help-hints-text =
    «Pista» señala un buen salto con una flecha. Si aún puedes acabar en la meta, te lleva hacia ella. Si ya no es posible, te muestra cómo dejar una sola canica en otro hoyo.
    Si ya no puedes dejar una sola canica, «Pista» te dice cuántas quedarán como mínimo y te muestra el camino. También te ofrece retroceder hasta donde aún podías ganar.
    «Mínimo» quiere decir que no hay forma de hacerlo mejor. En un tablero grande, puede que la búsqueda tenga que parar antes de tiempo. En ese caso te avisa y te muestra el mejor camino que haya encontrado.
    El entrenador, que se activa en «Ajustes», evalúa cada salto antes de que lo hagas. Elige una canica y verás una señal en cada hoyo al que puede saltar. Una estrella indica que aún podrás acabar en la meta. Un círculo, que no llegarás a la meta, pero sí al mejor de los demás finales. Una X anuncia un final peor, y un signo de interrogación, que el entrenador no lo sabe.
    Después de una partida, el análisis se abre en el error más importante. Su gráfico baja con cada salto que empeoró tu mejor final posible. Toca un punto para comparar tu salto con otro mejor, o intenta encontrarlo por tu cuenta.
help-helped = Qué cuenta como ayuda
help-helped-text =
    Una partida cuenta como jugada con ayuda si usaste en ella una pista o el entrenador, o si empezó a mitad de un análisis o de una solución. Nada más cuenta: lo que has aprendido es tuyo.
help-statistics = Estadísticas
help-statistics-text =
    Tus estadísticas solo comparan partidas del mismo tablero y el mismo nivel. Acabar con una sola canica, en cualquier hoyo, es una victoria, y tu tasa de éxito es el porcentaje de partidas que ganas.
    Una partida con ayuda cuenta para tu tasa de éxito. En cambio, no vale como récord de tiempo ni de jugadas, no entra en las clasificaciones y no se incluye en los resultados que envías a tus amigos.
    Los puzles del día, la colección, las lecciones y el juego libre no cuentan para estas cifras.
help-learning = Aprender y jugar en un tablero real
help-learning-text =
    Puzles es un camino de capítulos, cada uno con una idea nueva. Los dos primeros tienen las lecciones, del primer salto a la cruz inglesa entera.
    ¿Te atascas en un tablero de verdad? Abre Mi tablero y elige su imagen o dibújalo. Sigue la solución salto a salto y apréndela luego por etapas.
help-tips = Consejos
help-tips-text =
    Vacía pronto los extremos de los brazos, porque allí una canica solo tiene una o dos salidas. Deja el centro para el final.
    Mantén las canicas juntas. Antes de cada salto, fíjate en que ninguna quede aislada. Puedes deshacer todas las veces que quieras.
    Practica primero con el triángulo. Sus 13 saltos se pueden aprender de memoria, y la costumbre de vaciar primero las esquinas también sirve en la cruz inglesa.
    Retira las canicas en bloques de tres, como en la imagen, en vez de pensar salto a salto.
diagram-three = Una canica salta de ida y vuelta, y desaparecen tres en línea.
help-classes = Por qué hay finales imposibles
help-classes-text =
    Marca las diagonales del tablero con las letras A, B, C, A, B, C y cuenta las canicas de cada letra. En un salto siempre interviene un hoyo de cada letra: dos se vacían y el tercero se llena. Así, cada uno de los tres totales sube o baja una unidad. Si todos eran pares, pasan a ser todos impares, y luego otra vez pares.
    Con el centro vacío, el tablero francés tiene 12 canicas en cada letra: tres números pares. Con una sola canica, los totales serían 1, 0 y 0, que no son ni todos pares ni todos impares. Es imposible, y por eso este tablero empieza con el hoyo vacío por encima del centro y tiene la meta a la misma distancia por debajo.
    Si se cuentan también las otras diagonales, quedan muy pocos hoyos donde podría acabar la última canica. Así que, cuando ya no llegas a la meta, quizá aún puedas acabar en uno de los otros.
    El propio juego calcula las pistas mediante una búsqueda, y ahorra tiempo con las llamadas funciones pagoda. A cada hoyo se le da un peso, de modo que ningún salto pueda aumentar el peso total de las canicas. En cuanto ese total es menor que el peso de la meta, ya no se puede acabar en ella.
diagram-classes = Hay 12 canicas en cada letra.
help-history = Historia
help-history-text =
    Las primeras noticias del juego vienen de la corte de Luis XIV. Un grabado de Claude Auguste Berey, de 1697, muestra a Anne de Rohan-Chabot, princesa de Soubise, con un tablero. En agosto de ese año, la revista Mercure galant describió el tablero, las reglas y algunos problemas.
    Era el tablero francés, de 37 hoyos. Con el tiempo se impuso la cruz inglesa, que tiene 33.
    En 1912, Ernest Bergholt resolvió la cruz inglesa en 18 jugadas. En 1964, John Beasley demostró que no se puede hacer en menos.
help-questions = Preguntas
help-questions-text =
    ¿Todos los tableros tienen solución? Sí, desde todas las posiciones iniciales que te da el juego. Pero un solo mal salto puede dejarte sin ella.
    ¿Por qué el tablero francés no empieza con el centro vacío? Porque así nunca se puede dejar una sola canica. La explicación está en «Por qué hay finales imposibles».
    ¿Qué es una jugada? Todos los saltos seguidos que da una misma canica. Al saltar con otra, empieza una jugada nueva.
    ¿Es el solitario de cartas? No. Este es el solitario de tablero, también llamado senku o comesolo. Lo único que tienen en común es que se juegan a solas.
    ¿Me perjudica pedir pistas? La partida sigue contando para tu tasa de éxito, pero no para los mejores tiempos, las clasificaciones ni los resultados que envías a tus amigos.
