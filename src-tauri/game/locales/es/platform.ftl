app-summary = El solitario de tablero, con pistas que nunca fallan
app-description = Salta canicas hasta dejar una. Nueve tableros, un puzle diario, lecciones y pistas. Sin conexión ni cuenta.
app-keywords = senku;comesolo;solitario;canicas;bolitas;puzle;puzzle;rompecabezas;tablero;
photo-library-purpose = El juego solo abre el archivo elegido, nunca tus fotos.
update-advice =
    Hace falta actualizar
    El componente web es demasiado antiguo.
    En Android, actualiza Android System WebView y Chrome. Si no, el sistema.
start-failed = La descarga falló. Comprueba la conexión.
no-webassembly = El juego necesita WebAssembly. En iPhone, desactiva el modo de aislamiento para este sitio.
no-javascript = El juego necesita JavaScript.
game-stopped = El juego se detuvo. Quizá falte memoria.
saves-erased = El navegador borró tu progreso. Importa una copia en Ajustes.
other-tab = El juego está abierto en otra pestaña.
play-in-this-tab = Jugar aquí
