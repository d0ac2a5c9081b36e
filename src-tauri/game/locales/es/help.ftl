## Each line of a text is a paragraph

help-rules = Las reglas
help-rules-text =
    Deja una sola canica, mejor aún en la meta: el anillo doble.
    Una canica salta sobre su vecina hasta el hoyo vacío de detrás, y la vecina se retira. Sigue una fila o una columna, o una oblicua en los tableros triangulares. La partida acaba cuando ninguna puede saltar.
    Si el tablero tiene líneas grabadas, valen también las diagonales. Si hay varios anillos dorados, deja una canica en cada uno.
diagram-jump = Cada salto retira una canica.
diagram-chain = Tres saltos de una canica: una jugada.
help-controls = Los controles
help-controls-text =
    Toca una canica y luego un hoyo, o arrástrala. Si solo una canica llega a un hoyo, basta con tocarlo.
    «Deshacer» retira un salto, o un «Reiniciar» o «Nuevo» sin querer. El reloj arranca con el primer salto; tócalo para pausar.
    Teclado: flechas o W, A, S, D para moverte, Espacio o Intro para tocar, Esc para soltar. H: pista, Z: deshacer, Y: rehacer, R: reiniciar, P: pausa.
help-marks = Las marcas del tablero
help-marks-text =
    Un punto en un anillo indica dónde puede caer tu canica. Una línea dorada es tu última jugada; una flecha dorada, una pista; una de puntos, una pista que no gana. Un anillo rojo rechaza un salto.
    En Ajustes puedes mostrar los nombres de los hoyos: una letra para la columna y un número para la fila.
diagram-marks = Una canica en la mano y la meta.
help-levels = Tableros y niveles
help-levels-text =
    Desafío es el juego tradicional: un tablero lleno con un hoyo vacío. Fácil y Normal dan puzles nuevos con menos canicas. Cada tablero y nivel conserva su partida.
help-puzzles = Puzle del día y estrellas
help-puzzles-text =
    El puzle del día es igual para todos, y cada día de la semana tiene su tipo. Tu racha cuenta los días seguidos que resolviste antes de acabar el día siguiente.
    Un puzle da una estrella por una sola canica, dos en la meta y tres en el par. Una estrella queda hueca hasta que la ganas sin ayuda.
help-results = Los resultados y el par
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
    Las estadísticas comparan partidas del mismo tablero y nivel. Una sola canica, donde sea, es una victoria.
    «Compartir» envía tu resultado como un reto. Quien responde entra en la tabla de ese puzle, por jugadas y luego por tiempo.
help-learning = Aprender y jugar en un tablero real
help-learning-text =
    «Puzles» es un camino de capítulos, cada uno con una idea nueva. ¿Se te resiste un tablero real? Elígelo o dibújalo en «Mi tablero», sigue su solución y apréndela por etapas.
help-tips = Consejos
help-tips-text =
    Vacía pronto los extremos de los brazos: solo tienen una o dos salidas. Deja el centro para el final.
    Mantén juntas las canicas y mira qué deja atrás cada salto. Deshaz sin miedo.
    Calienta con el triángulo. Sus 13 saltos se aprenden de memoria, y vaciar primero las esquinas ayuda también en la cruz.
help-blocks = Bloques de tres
help-blocks-text =
    Tres canicas en línea se retiran sin alterar el resto. En un extremo necesitas una cuarta canica a un lado y un hoyo vacío al otro.
diagram-three = La cuarta canica va y vuelve.
help-classes = Por qué hay finales imposibles
help-classes-text =
    Marca las diagonales por turno con A, B, C y cuenta las canicas de cada letra. Un salto cambia las tres cuentas en uno: si empiezan todas pares, siguen todas pares o todas impares.
    Una sola canica daría 1, 0 y 0. Por eso el tablero francés no se gana desde el centro: empieza por encima y acaba otro tanto por debajo. Ese cálculo deja pocos hoyos a la última canica; puede quedar alguno cuando la meta se pierde.
    Las pistas vienen de la búsqueda del juego, que usa funciones pagoda: pesos en los hoyos cuyo total ningún salto aumenta. Si el total baja del peso de la meta, la meta está perdida.
diagram-classes = El tablero francés: 12 canicas por letra.
help-history = Historia
help-history-text =
    Las primeras noticias del juego vienen de la corte de Luis XIV. Un grabado de Claude Auguste Berey, de 1697, muestra a Anne de Rohan-Chabot, princesa de Soubise, con un tablero. En agosto de ese año, la revista Mercure galant describió el tablero, las reglas y algunos problemas.
    Era el tablero francés, de 37 hoyos. Con el tiempo se impuso la cruz inglesa, que tiene 33.
    En 1912, Ernest Bergholt resolvió la cruz inglesa en 18 jugadas. En 1964, John Beasley demostró que no se puede hacer en menos.
help-questions = Preguntas
help-questions-text =
    ¿Todo tablero tiene solución? Desde cada inicio que da el juego, sí, pero no tras cualquier salto.
    ¿Por qué el tablero francés no empieza en el centro? Nadie puede ganar desde ahí, como se explica arriba.
    ¿Qué es una jugada? Todos los saltos seguidos de una misma canica.
    ¿Es el juego de cartas? No, ese es el Klondike.
    ¿Cuentan las pistas? Una partida con ayuda cuenta en tu tasa de éxito, pero no para récords, clasificaciones ni las cifras de tus amigos.
