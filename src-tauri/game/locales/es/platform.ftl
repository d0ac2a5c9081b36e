# What the platforms show outside the game. After a change: node src-tauri/packaging/localise.js

app-summary = El solitario de tablero, con pistas que nunca fallan
app-description = Salta con una canica sobre otra hasta que solo quede una. El clásico solitario, también llamado senku, con nueve tableros, un puzle cada día, lecciones y pistas. Se juega sin conexión y sin crear una cuenta.
app-keywords = senku;comesolo;solitario;canicas;bolitas;puzle;puzzle;rompecabezas;tablero;
photo-library-purpose = El juego nunca accede a tus fotos. Solo abre el archivo que elijas para importar.
update-advice =
    Hace falta una actualización
    El componente web de este dispositivo es demasiado antiguo para Solitario de canicas.
    En Android, actualiza Android System WebView y Chrome en Play Store. En otros dispositivos, instala las actualizaciones del sistema. Después, vuelve a abrir el juego.
start-failed = No se ha podido descargar el juego. Comprueba la conexión.
no-webassembly = El juego necesita WebAssembly, que está desactivado en este navegador. En un iPhone, desactiva el modo de aislamiento para este sitio.
no-javascript = El juego necesita JavaScript.
game-stopped = El juego se ha detenido. Puede que al dispositivo le falte memoria.
saves-erased = El navegador ha borrado los datos de este sitio y, con ellos, tu progreso. Si tienes una copia de seguridad, puedes importarla en los ajustes.
other-tab = El juego está abierto en otra pestaña.
play-in-this-tab = Jugar aquí
