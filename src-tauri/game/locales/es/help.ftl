help-rules = Las reglas
help-rules-text =
    Deja una sola canica, mejor en la meta: el anillo dorado.
    Una canica salta sobre su vecina, que se retira, hasta el hoyo vacío de detrás. Sigue una fila, una columna o las oblicuas de un triángulo. La partida acaba cuando ninguna puede saltar.
    Las líneas grabadas permiten diagonales. Varios anillos piden una canica cada uno.
diagram-jump = Cada salto retira una canica.
diagram-chain = Tres saltos de una canica: una jugada.
help-controls = Los controles
help-controls-text =
    Toca una canica y luego un hoyo, o arrástrala. Si solo una llega a un hoyo, basta tocarlo.
    «Deshacer» anula también «Reiniciar» y «Nuevo». Toca el reloj para pausar.
    Teclas: flechas o WASD mueven, Espacio o Intro toca, Esc suelta. H pista, Z deshacer, Y rehacer, R reiniciar, P pausa.
help-marks = Las marcas
help-marks-text =
    Un punto en un anillo indica dónde puede caer tu canica. Una línea dorada es tu última jugada; una flecha dorada, una pista; una de puntos, una pista que no gana. Un anillo rojo rechaza un salto.
    En Ajustes puedes mostrar los nombres de los hoyos: una letra para la columna y un número para la fila.
diagram-marks = Una canica en la mano y la meta.
help-levels = Tableros y niveles
help-levels-text =
    Desafío es el tablero lleno menos una canica. Fácil y Normal dan puzles menores. Cada tablero y nivel conserva su partida.
help-puzzles = Rachas y estrellas
help-puzzles-text =
    El puzle del día es igual para todos, y cada día de la semana tiene su tipo. Tu racha cuenta los días seguidos que resolviste antes de acabar el día siguiente.
    Un puzle da una estrella por una sola canica, dos en la meta y tres en el par. Una estrella queda hueca hasta que la ganas sin ayuda.
help-results = Resultados y par
help-results-text =
    Una canica en la meta es Perfecto; en otro hoyo, Genial. Dos son Excelente; tres, Muy bien; cuatro, Bien. La escala es propia de la app. El par es el número de jugadas de la solución más corta conocida.
    Una victoria se registra al momento; una derrota, cuando pasas a otra cosa. Cada partida cuenta una vez, con su mejor final. Los tiempos no son récords de velocidad: en Fácil y Normal los puzles varían.
help-hints = Pistas, entrenador y análisis
help-hints-text =
    «Pista» muestra un salto ganador o, si no lo hay, el mejor final que queda y hasta dónde retroceder. Avisa si la búsqueda se interrumpió.
    El entrenador, en Ajustes, valora cada salto antes de que lo hagas. Tras una partida, «Análisis» muestra el error decisivo.
    Una partida es «con ayuda» si usaste una pista o el entrenador, o la empezaste a mitad de un análisis o una solución.
help-statistics = Estadísticas y amigos
help-statistics-text =
    Las estadísticas comparan un mismo tablero y nivel. Una canica, donde sea, es victoria.
    «Compartir» reta a un amigo. Las respuestas se ordenan por jugadas y tiempo.
help-learning = Aprender
help-learning-text =
    «Puzles» enseña una idea por capítulo y tiene ejercicios. «Mi tablero» resuelve un tablero real o dibujado y enseña su solución.
help-tips = Consejos
help-tips-text =
    Vacía pronto los extremos de los brazos: tienen pocas salidas. Deja el centro para el final.
    Mantén juntas las canicas y mira qué deja cada salto. Deshaz sin miedo.
    Calienta con el triángulo: aprende sus 13 saltos, y vacía primero las esquinas.
help-blocks = Bloques de tres
help-blocks-text =
    Tres canicas en línea se retiran sin alterar el resto. En un extremo necesitas una cuarta canica a un lado y un hoyo vacío al otro.
diagram-three = La cuarta canica va y vuelve.
help-classes = Finales imposibles
help-classes-text =
    Marca las diagonales por turno con A, B, C y cuenta las canicas de cada letra. Un salto cambia las tres cuentas en uno: si empiezan todas pares, siguen todas pares o todas impares.
    Una sola canica daría 1, 0 y 0. Por eso el tablero francés no se gana desde el centro: empieza por encima y acaba otro tanto por debajo. Ese cálculo deja pocos hoyos a la última canica; puede quedar alguno cuando la meta se pierde.
    Las pistas vienen de la búsqueda del juego, que usa funciones pagoda: pesos en los hoyos cuyo total ningún salto aumenta. Si el total baja del peso de la meta, la meta está perdida.
diagram-classes = El tablero francés: 12 canicas por letra.
help-history = Historia
help-history-text =
    Los primeros rastros son de la corte de Luis XIV. En 1697, Claude Auguste Berey grabó a Anne de Rohan-Chabot, princesa de Soubise, con el juego, y el Mercure galant de agosto describió tablero, reglas y problemas.
    Era el tablero francés, de 37 hoyos. La cruz inglesa, de 33, se impuso. Ernest Bergholt la resolvió en 18 jugadas en 1912, mínimo probado por John Beasley en 1964.
help-questions = Preguntas
help-questions-text =
    ¿Todo tablero tiene solución? Desde cada inicio que da el juego, sí, pero no tras cualquier salto.
    ¿Por qué el tablero francés no empieza en el centro? Nadie puede ganar desde ahí, como se explica arriba.
    ¿Qué es una jugada? Todos los saltos seguidos de una misma canica.
    ¿Es el juego de cartas? No, ese es el Klondike.
    ¿Cuentan las pistas? Una partida con ayuda cuenta en tu tasa de éxito, pero no para récords, clasificaciones ni las cifras de tus amigos.
